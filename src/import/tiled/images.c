#include "import/pictures/pictures.h"
#include "import/text.h"
#include "import/tiled/build.h"

#include <string.h>

/* 0 if there is none. Unlike other colours, it may lack its "#". */
static pf_color read_color_key(const pfi_node *node)
{
    const char *text = pfi_node_string(node, "trans");
    pf_color key = 0;
    if (!pfi_parse_color(text, &key))
        key = pfi_node_color(node, "trans", 0);
    return key ? PF_RGB(key) : 0;
}

static const pf_image *read_embedded(const pfi_node *node, const char *base64, pf_color key)
{
    pfi_arena *arena = &node->document->arena;
    size_t size = strlen(base64);
    char *bytes = pfi_arena_copy(arena, base64, size, 1);
    if (!bytes || !pfi_decode_base64(bytes, &size)) {
        pfi_document_report(node->document, node->line, PF_ERROR_FORMAT,
                            "the embedded picture is not valid base64");
        return NULL;
    }
    pfi_image *image = pfi_picture_decode(arena->context, bytes, size, "the embedded picture");
    if (!image)
        pfi_node_blame(node, "source");
    else if (key)
        pfi_picture_clear_color(image, key);
    return image ? &image->record : NULL;
}

static const pf_image *read_file(const pfi_node *node, pf_color key)
{
    const char *path = pfi_node_path(node, "source", &node->document->arena);
    if (!pfi_node_ok(node))
        return NULL;
    const pf_image *image = pfi_load_picture(node->document->load, path, key);
    if (!image)
        pfi_node_blame(node, "source");
    return image;
}

const pf_image *pfi_read_image(const pfi_node *node, bool with_color_key)
{
    if (!node)
        return NULL;
    pf_color key = with_color_key ? read_color_key(node) : 0;
    const char *source = pfi_node_string(node, "source");
    const char *base64 = strncmp(source, "data:", 5) == 0 ? strchr(source, ',') : NULL;
    const pfi_node *data = pfi_node_find(node->first, "data");
    const char *text = pfi_node_string(data, "text");
    if (!pfi_node_ok(node))
        return NULL;
    if (base64)
        return read_embedded(node, base64 + 1, key);
    return *source ? read_file(node, key) : data ? read_embedded(node, text, key) : NULL;
}
