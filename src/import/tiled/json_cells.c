#include "import/tiled/json_cells.h"

#include "import/tiled/tile_data.h"

static bool add_array(pfi_run_reader *reader, const json_t *array, pfi_json_cursor cursor)
{
    pfi_json_enter(&cursor);
    for (size_t i = 0, count = json_array_size(array); i < count; i++) {
        const json_t *value = json_array_get(array, i);
        double gid = json_is_number(value) ? json_number_value(value) : 0.5;
        pfi_json_cursor start = cursor;
        size_t length = pfi_json_skip(&cursor);
        if (gid < INT32_MIN || gid > UINT32_MAX || gid != (double)(int64_t)gid)
            return pfi_document_fail(reader->layer->document, start.line, PF_ERROR_FORMAT,
                                     "layer \"%s\": %.*s is not a tile id",
                                     pfi_node_string(reader->layer, "name"),
                                     length < 24 ? (int)length : 24, start.at);
        if (!pfi_run_add_gid(reader, (uint32_t)(int64_t)gid, start.line))
            return false;
    }
    return true;
}

static bool read_run(pfi_run_reader *reader, const pfi_json_cells *run)
{
    bool chunk = pfi_node_is(run->node, "chunk");
    pfi_node *layer = chunk ? run->node->parent : run->node;
    int line = run->cursor.line;
    if (!pfi_node_is(layer, "layer"))
        return true;
    if (!json_is_array(run->data) && !json_is_string(run->data))
        return pfi_document_fail(layer->document, line, PF_ERROR_FORMAT,
                                 "\"data\" should be an array or a string");
    run->node->used |= chunk;
    return pfi_run_begin(reader, layer, layer, chunk ? run->node : NULL, line) &&
           (json_is_array(run->data) ? add_array(reader, run->data, run->cursor)
                                     : pfi_run_add_text(reader, json_string_value(run->data),
                                                        json_string_length(run->data), line)) &&
           pfi_run_end(reader);
}

void pfi_read_json_cells(pf_context *context, const pfi_json_cells *runs, size_t count)
{
    pfi_run_reader reader = {.context = context};
    for (size_t i = 0; i < count && read_run(&reader, &runs[i]); i++)
        continue;
    pfi_run_reader_free(&reader);
}
