/* A JSON file: what kind it is, and its text through jansson into nodes. */
#include "import/json.h"

#include "import/tiled/document.h"
#include "import/tiled/json_nodes.h"
#include "import/tiled/tiled.h"

#include <string.h>

/* As in Tiled, the keys decide: the "type" came with 1.0, and other writers put anything there.
 * The first that is there counts, and a map or a tileset may have those after its own. */
static const struct {
    const char *key, *kind;
} signs[] = {{"layers", "map"},        {"orientation", "map"}, {"object", "template"},
             {"tilewidth", "tileset"}, {"tiles", "tileset"},   {"maps", "world"},
             {"patterns", "world"}};

/* NULL if it is none of Tiled's. */
static const char *kind_of(pfi_json_cursor root)
{
    for (size_t i = 0; i < PFI_COUNT(signs); i++)
        if (pfi_json_find(root, signs[i].key).at)
            return signs[i].kind;
    const char *type = pfi_json_find(root, "type").at;
    return type && strncmp(type, "\"world\"", 7) == 0 ? "world" : NULL;
}

bool pfi_tiled_json_starts(const char *text)
{
    return kind_of(pfi_json_start(text));
}

static void read_text(pfi_document *document, char *text, size_t size, const char *wanted)
{
    pfi_json_cursor cursor = pfi_json_start(text);
    const char *kind = kind_of(cursor);
    pfi_node *root = pfi_node_add(document, NULL, kind ? kind : "other JSON", cursor.line);
    /* Text of no known kind is parsed too, since bad syntax may be the reason. */
    if (!root || (kind && !pfi_node_is(root, wanted)))
        return;
    json_t *object = pfi_json_parse(document->load, document->path, 1, text, size);
    if (object && kind)
        pfi_json_to_nodes(root, object, cursor);
    json_decref(object);
}

void pfi_parse_json(pfi_document *document, const pfi_file *file, const char *wanted)
{
    char *text =
        pfi_json_read_text(document->load, file, "; save it as TMX, or with compressed layers");
    if (text)
        read_text(document, text, (size_t)file->size, wanted);
    pfi_free(file->context, text);
}
