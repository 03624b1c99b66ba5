/* TMX, TSX and TX, streamed through expat into nodes. */
#include "import/text.h"
#include "import/tiled/document.h"
#include "import/tiled/tile_data.h"

#include <expat.h>
#include <string.h>

enum {
    BLOCK_SIZE = 1 << 16,
    MAX_BLOCK_SIZE = 1 << 29,
    SPARE_DEPTH = 32
};

typedef struct xml_reader {
    pfi_document *document;
    XML_Parser parser;
    const char *wanted;        /* the name of a root that is worth reading */
    pfi_node *node;            /* the innermost that is open */
    PFI_ARRAY(bool) made_node; /* for each open element */
    PFI_ARRAY(char) text;
    pfi_run_reader run;
} xml_reader;

static int line_of(const xml_reader *xml)
{
    XML_Size line = XML_GetCurrentLineNumber(xml->parser);
    return line < INT32_MAX ? (int)line : INT32_MAX;
}

/* Expat may make a few more calls after it is told to stop. */
static bool running(const xml_reader *xml)
{
    const pfi_node *root = xml->document->root;
    if (pfi_load_ok(xml->document->load) && (!root || pfi_node_is(root, xml->wanted)))
        return true;
    XML_StopParser(xml->parser, XML_FALSE);
    return false;
}

/* The <data> of a tile layer that a node is, or is a chunk of. */
static pfi_node *tile_data_around(pfi_node *node)
{
    if (node && node->parent && pfi_node_is(node, "chunk"))
        node = node->parent;
    return node && node->parent && pfi_node_is(node, "data") && pfi_node_is(node->parent, "layer")
               ? node
               : NULL;
}

/* A run starts at its first tile, since a <data> may turn out to hold chunks instead. */
static bool start_run(xml_reader *xml, pfi_node *data)
{
    return xml->run.layer || pfi_run_begin(&xml->run, data->parent, data,
                                           xml->node == data ? NULL : xml->node, line_of(xml));
}

static void add_tile_element(xml_reader *xml, pfi_node *data, const XML_Char **attributes)
{
    pfi_attribute gid = {.name = "gid", .value = "0", .line = line_of(xml)};
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "gid") == 0 && *attributes[1])
            gid.value = attributes[1];
    const pfi_node tile = {.document = xml->document, .name = "tile", .attributes = &gid};
    if (start_run(xml, data))
        pfi_run_add_gid(&xml->run, pfi_node_gid(&tile, "gid"), gid.line);
}

static void add_node(xml_reader *xml, const XML_Char *name, const XML_Char **attributes)
{
    int line = line_of(xml);
    pfi_node *node =
        pfi_run_end(&xml->run) ? pfi_node_add(xml->document, xml->node, name, line) : NULL;
    if (!node)
        return;
    while (*attributes &&
           pfi_node_set(node, attributes[0], attributes[1], strlen(attributes[1]), line))
        attributes += 2;
    node->used = tile_data_around(node);
    xml->node = node;
    xml->text.count = 0;
}

static void XMLCALL start_element(void *user, const XML_Char *name, const XML_Char **attributes)
{
    xml_reader *xml = user;
    if (!running(xml))
        return;
    pf_context *context = xml->run.context;
    /* Groups and properties have their own limit. This one is for elements that mean nothing. */
    if (xml->made_node.count > 3 * (uint64_t)context->settings.max_nesting + SPARE_DEPTH) {
        pfi_document_report(xml->document, line_of(xml), PF_ERROR_LIMIT,
                            "elements are nested past the limit of %zu", xml->made_node.count);
        return;
    }
    pfi_node *data = strcmp(name, "tile") == 0 ? tile_data_around(xml->node) : NULL;
    bool wrapper =
        xml->node && pfi_word_index("properties animation wangsets terraintypes", name) >= 0;
    if (!PFI_PUSH(context, xml->made_node, !data && !wrapper))
        return;
    if (data)
        add_tile_element(xml, data, attributes);
    else if (!wrapper)
        add_node(xml, name, attributes);
    running(xml);
}

/* The attribute that the text inside an element stands for, or NULL. */
static const char *text_attribute(const pfi_node *node)
{
    if (pfi_node_is(node, "text") || pfi_node_is(node, "data"))
        return "text";
    return pfi_node_is(node, "property") || pfi_node_is(node, "item") ? "value" : NULL;
}

static void XMLCALL end_element(void *user, const XML_Char *name)
{
    xml_reader *xml = user;
    (void)name;
    if (!running(xml) || !xml->made_node.items[--xml->made_node.count])
        return;
    pfi_node *node = xml->node;
    const char *attribute = xml->text.count ? text_attribute(node) : NULL;
    if (attribute && !pfi_node_attribute(node, attribute))
        pfi_node_set(node, attribute, xml->text.items, xml->text.count, node->line);
    pfi_run_end(&xml->run);
    xml->text.count = 0;
    xml->node = node->parent;
}

static void XMLCALL take_text(void *user, const XML_Char *text, int length)
{
    xml_reader *xml = user;
    size_t size = (size_t)length;
    if (!running(xml))
        return;
    pfi_node *data = tile_data_around(xml->node);
    if (data) {
        bool in_csv = xml->run.layer && xml->run.encoding == PFI_CSV;
        for (; size && !in_csv && pfi_is_space(*text); size--)
            text++;
        if (size && start_run(xml, data))
            pfi_run_add_text(&xml->run, text, size, line_of(xml));
    } else if (size && text_attribute(xml->node) &&
               PFI_RESERVE(xml->run.context, xml->text, xml->text.count + size)) {
        memcpy(xml->text.items + xml->text.count, text, size);
        xml->text.count += size;
    }
}

/* Old maps name a DTD, which is never read. Declarations of their own could expand without end. */
static void XMLCALL start_doctype(void *user, const XML_Char *name, const XML_Char *system_id,
                                  const XML_Char *public_id, int has_declarations)
{
    xml_reader *xml = user;
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations)
        pfi_document_report(xml->document, line_of(xml), PF_ERROR_FORMAT,
                            "a DOCTYPE with entities or other declarations is not supported");
    running(xml);
}

/* Expat knows UTF-8, UTF-16 and Latin-1. Of any other encoding, this gives it the ASCII. */
static int XMLCALL describe_encoding(void *user, const XML_Char *name, XML_Encoding *encoding)
{
    (void)user, (void)name;
    for (int byte = 0; byte < 256; byte++)
        encoding->map[byte] = byte < 128 ? byte : -1;
    return XML_STATUS_OK;
}

static void report_syntax(const xml_reader *xml)
{
    enum XML_Error error = XML_GetErrorCode(xml->parser);
    if (xml->document->root && !xml->node) /* Tiled reads no farther than the end of the root */
        pfi_load_warn(xml->document->load, xml->document->path, line_of(xml),
                      "what follows the last closing tag is ignored");
    else if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
             error == XML_ERROR_PARTIAL_CHAR || error == XML_ERROR_UNCLOSED_CDATA_SECTION)
        pfi_document_report(xml->document, line_of(xml), PF_ERROR_FORMAT, "the file is cut short");
    else
        pfi_document_report(xml->document, line_of(xml),
                            error == XML_ERROR_NO_MEMORY ? PF_ERROR_MEMORY : PF_ERROR_FORMAT,
                            "bad XML or UTF-8 at column %lu: %s",
                            (unsigned long)XML_GetCurrentColumnNumber(xml->parser) + 1,
                            XML_ErrorString(error));
}

static void feed(xml_reader *xml, const pfi_file *file)
{
    for (uint64_t offset = 0; offset < file->size && pfi_load_ok(xml->document->load);) {
        /* Expat scans an unfinished token anew with each block, so a long one gets longer blocks.
         */
        XML_Index parsed = XML_GetCurrentByteIndex(xml->parser);
        uint64_t size = BLOCK_SIZE + (parsed > 0 ? offset - (uint64_t)parsed : offset);
        size = size < MAX_BLOCK_SIZE ? size : MAX_BLOCK_SIZE;
        size = size < file->size - offset ? size : file->size - offset;
        void *block = XML_GetBuffer(xml->parser, (int)size);
        if (block && !pfi_file_read(file, offset, block, (size_t)size))
            return;
        offset += size;
        if (!block ||
            XML_ParseBuffer(xml->parser, (int)size, offset == file->size) != XML_STATUS_OK) {
            if (XML_GetErrorCode(xml->parser) != XML_ERROR_ABORTED)
                report_syntax(xml);
            return;
        }
    }
}

void pfi_parse_xml(pfi_document *document, const pfi_file *file, const char *wanted)
{
    xml_reader xml = {.document = document,
                      .parser = XML_ParserCreate(NULL),
                      .wanted = wanted,
                      .run.context = file->context};
    if (!xml.parser) {
        pfi_document_report(document, 1, PF_ERROR_MEMORY, "out of memory");
        return;
    }
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, take_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, start_doctype);
    XML_SetUnknownEncodingHandler(xml.parser, describe_encoding, NULL);
    feed(&xml, file);
    XML_ParserFree(xml.parser);
    pfi_run_reader_free(&xml.run);
    pfi_free(file->context, xml.made_node.items);
    pfi_free(file->context, xml.text.items);
}
