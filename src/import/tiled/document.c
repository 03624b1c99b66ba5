#include "import/tiled/document.h"

#include "import/text.h"
#include "import/tiled/tile_data.h"
#include "import/tiled/tiled.h"

#include <string.h>

/* What Tiled saves that is for the editor alone, or that follows from the rest. */
static const struct {
    const char *node, *names;
} unneeded[] = {
    {"map", "version tiledversion type compressionlevel editorsettings xmlns xmlns:xsi "
            "xsi:schemaLocation"},
    {"tileset", "version tiledversion type editorsettings backgroundcolor firstgid"},
    {"template", "type"},
    {"world", "type onlyShowAdjacentMaps gridWidth gridHeight"},
    {"layer", "type x y width height startx starty encoding compression"},
    {"objectgroup", "type x y width height"},
    {"imagelayer", "type x y width height"},
    {"group", "type x y width height"},
    {"data", "encoding compression"},
    {"image", "width height format trans id"},
};

static bool is_unneeded(const pfi_node *node, const char *name)
{
    for (size_t i = 0; i < PFI_COUNT(unneeded); i++)
        if (pfi_node_is(node, unneeded[i].node))
            return pfi_word_index(unneeded[i].names, name) >= 0;
    return false;
}

static void warn_of_unused(const pfi_node *node, const char *name)
{
    if (!is_unneeded(node, name))
        pfi_node_warn(node, name, "\"%.60s\" in the %s is not supported, and is ignored", name,
                      node->name);
}

static void warn_of_all_unused(const pfi_node *root)
{
    for (const pfi_node *node = root; node; node = pfi_node_after(node, root, node->used)) {
        if (!node->used && !is_unneeded(node->parent, node->name))
            pfi_node_warn(node, "", "\"%.60s\" in the %s is not supported, and is ignored",
                          node->name, node->parent->name);
        size_t count = 0; /* each warning looks its attribute up, so thousands would be slow */
        for (const pfi_attribute *at = node->attributes; node->used && at; at = at->next)
            if (!at->used && count++ < 100)
                warn_of_unused(node, at->name);
    }
}

/* The attribute with which a node names another file. */
static const char *reference_name(const pfi_node *node)
{
    return pfi_node_is(node, "object") ? "template"
           : pfi_node_is(node, "maps") ? "fileName"
                                       : "source";
}

/* The first character that is not a space or a part of a byte-order mark, or 0. */
static char first_character(const pfi_file *file)
{
    char block[256];
    for (uint64_t offset = 0; offset < file->size; offset += sizeof block) {
        size_t size =
            file->size - offset < sizeof block ? (size_t)(file->size - offset) : sizeof block;
        if (!pfi_file_read(file, offset, block, size))
            break;
        for (size_t i = 0; i < size; i++)
            if (!pfi_is_space(block[i]) &&
                (offset + i > 3 || !strchr("\xef\xbb\xbf\xfe\xff", block[i])))
                return block[i] ? block[i] : '?';
    }
    return 0;
}

static const char *noun_for(const char *kind)
{
    return strcmp(kind, "world") == 0 ? "map or world" : kind;
}

static void parse(pfi_document *document, const pfi_file *file, const char *kind)
{
    char first = first_character(file);
    if (first == '<')
        pfi_parse_xml(document, file, kind);
    else if (first == '{')
        pfi_parse_json(document, file, kind);
    else
        pfi_document_report(document, 1, PF_ERROR_FORMAT, "not a Tiled %s: %s", noun_for(kind),
                            first ? "it is neither XML nor a JSON object" : "the file is empty");
}

static bool open_file(const pfi_document *document, pfi_file *file)
{
    pf_context *context = document->load->context;
    for (const pfi_node *from = document->referrer; from; from = from->document->referrer)
        if (strcmp(from->document->path, document->path) == 0)
            return pfi_fail(context, PF_ERROR_FORMAT, "%s includes itself", document->path);
    return pfi_file_open(context, document->path, file);
}

static bool check_kind(const pfi_document *document, const char *kind)
{
    const pfi_node *root = document->root;
    if (pfi_word_index(PFI_DOCUMENT_KINDS, root->name) < 0)
        return pfi_node_fail(root, "", PF_ERROR_FORMAT, "not a Tiled %s: it holds \"%.60s\"",
                             noun_for(kind), root->name);
    return pfi_node_is(root, kind) || strcmp(kind, "file") == 0 ||
           (strcmp(kind, "world") == 0 && pfi_node_is(root, "map")) ||
           pfi_node_fail(root, "", PF_ERROR_FORMAT, "this is a %s, not a %s", root->name,
                         noun_for(kind));
}

pfi_node *pfi_document_open(pfi_document *document, const char *kind)
{
    document->arena = (pfi_arena){.context = document->load->context, .unmetered = true};
    const pfi_node *referrer = document->referrer;
    pfi_file file;
    if (!pfi_load_ok(document->load))
        return NULL;
    if (!open_file(document, &file)) {
        if (referrer)
            pfi_node_blame(referrer, reference_name(referrer));
        return NULL;
    }
    parse(document, &file, kind);
    pfi_file_close(&file);
    if (!document->root || !pfi_load_ok(document->load))
        return NULL;
    if (!check_kind(document, kind)) {
        if (referrer)
            pfi_node_blame(referrer, reference_name(referrer));
        return NULL;
    }
    document->root->used = pfi_node_is(document->root, kind);
    return document->root;
}

void pfi_document_close(pfi_document *document)
{
    if (document->root && document->root->used && pfi_load_ok(document->load))
        warn_of_all_unused(document->root);
    pfi_tile_data_free_all(document);
    pfi_arena_free(&document->arena);
}

pf_file_kind pfi_tiled_identify(pfi_load *load, const char *path)
{
    pfi_document document = {.load = load, .path = path};
    const pfi_node *root = pfi_document_open(&document, "file");
    int kind = root ? PF_FILE_MAP + pfi_word_index(PFI_DOCUMENT_KINDS, root->name) : PF_FILE_NONE;
    pfi_document_close(&document);
    return (pf_file_kind)kind;
}
