#include "import/tiled/tile_data.h"

#include "import/inflate.h"
#include "import/text.h"

#include <string.h>

enum {
    UNCOMPRESSED = -1,
    ZSTD = 2 /* after zlib and gzip */
};

#define refuse(reader, error, format, ...)                                                         \
    pfi_document_fail((reader)->layer->document, (reader)->line, error, "layer \"%s\": " format,   \
                      pfi_node_string((reader)->layer, "name"), __VA_ARGS__)

int pfi_tile_data_line(const pfi_tile_data *data, int column, int row)
{
    uint64_t cell = 0;
    for (size_t i = 0; i < data->runs.count; i++) {
        pfi_run run = data->runs.items[i];
        if (pfi_box_holds(pfi_box_of_rect(run.cells), (pfi_box){column, row, column + 1, row + 1}))
            cell = run.first + (uint64_t)(row - run.cells.y) * (uint64_t)run.cells.width +
                   (uint64_t)(column - run.cells.x);
    }
    int line = 0;
    for (size_t i = 0; i < data->lines.count && data->lines.items[i].cell <= cell; i++)
        line = data->lines.items[i].line;
    return line;
}

void pfi_tile_data_free_all(pfi_document *document)
{
    pf_context *context = document->load->context;
    for (pfi_tile_data *data = document->tile_data; data; data = data->next) {
        pfi_cells_free(context, &data->cells);
        pfi_free(context, data->runs.items);
        pfi_free(context, data->lines.items);
    }
}

static uint32_t little_endian(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint64_t area_of(pf_rect cells)
{
    return (uint64_t)cells.width * (uint64_t)cells.height;
}

static bool note_line(pfi_run_reader *reader, int line)
{
    pfi_tile_data *data = reader->layer->tile_data;
    pfi_line_start start = {data->count + reader->written + reader->code_count, line};
    if (line == reader->line)
        return true;
    reader->line = line;
    if (data->lines.count && data->lines.items[data->lines.count - 1].cell == start.cell)
        data->lines.count--;
    return PFI_PUSH(reader->context, data->lines, start);
}

static bool read_format(pfi_run_reader *reader, const pfi_node *format)
{
    const char *encoding = pfi_node_string(format, "encoding");
    const char *compression = pfi_node_string(format, "compression");
    int known = pfi_word_index("csv base64", encoding);
    if (*encoding && known < 0)
        return refuse(reader, PF_ERROR_FORMAT, "the encoding \"%.60s\" is unknown", encoding);
    reader->encoding = (pfi_encoding)(known + 1);
    reader->may_end_early = !*encoding && pfi_node_is(format, "data");
    reader->compression = pfi_word_index("zlib gzip zstd", compression);
    if (reader->encoding == PFI_BASE64 && *compression && reader->compression == UNCOMPRESSED)
        return refuse(reader, PF_ERROR_FORMAT, "the compression \"%.60s\" is unknown", compression);
    return true;
}

static int read_cell_position(const pfi_node *node, const char *name)
{
    return pfi_node_int(node, name, 0, -PF_MAX_COORDINATE, PF_MAX_COORDINATE);
}

static bool read_place(pfi_run_reader *reader, const pfi_node *chunk)
{
    const pfi_node *layer = reader->layer;
    const pfi_node *sized = chunk ? chunk : layer;
    pf_rect cells = {
        read_cell_position(layer, "x") + read_cell_position(sized, chunk ? "x" : "startx"),
        read_cell_position(layer, "y") + read_cell_position(sized, chunk ? "y" : "starty"),
        pfi_node_int(sized, "width", 0, 0, PF_MAX_COORDINATE),
        pfi_node_int(sized, "height", 0, 0, PF_MAX_COORDINATE)};
    reader->cells = cells;
    /* A long, thin run takes the memory of one that is a chunk wide. */
    if (pfi_max(cells.width, cells.height) > PFI_CHUNK_SIDE && area_of(cells))
        cells = (pf_rect){0, 0, pfi_max(cells.width, PFI_CHUNK_SIDE),
                          pfi_max(cells.height, PFI_CHUNK_SIDE)};
    pfi_load *load = layer->document->load;
    load->cells += area_of(cells);
    if (load->cells > load->context->settings.max_map_cells)
        return pfi_node_fail(sized, "width", PF_ERROR_LIMIT,
                             "layer \"%s\": %dx%d cells take the map past the limit of %llu",
                             pfi_node_string(layer, "name"), reader->cells.width,
                             reader->cells.height,
                             (unsigned long long)load->context->settings.max_map_cells);
    return pfi_load_ok(load);
}

bool pfi_run_begin(pfi_run_reader *reader, pfi_node *layer, const pfi_node *format,
                   const pfi_node *chunk, int line)
{
    pfi_document *document = layer->document;
    if (!layer->tile_data) {
        layer->tile_data = pfi_arena_alloc(&document->arena, 1, sizeof *layer->tile_data);
        if (!layer->tile_data)
            return false;
        layer->tile_data->next = document->tile_data;
        document->tile_data = layer->tile_data;
    }
    pfi_tile_data *data = layer->tile_data;
    reader->layer = layer;
    reader->written = reader->number = 0;
    reader->code_count = reader->base64.count = 0;
    reader->in_number = false;
    reader->line = 0;
    return note_line(reader, line) && read_format(reader, format) && read_place(reader, chunk) &&
           PFI_PUSH(reader->context, data->runs, (pfi_run){reader->cells, data->count});
}

static bool write_codes(pfi_run_reader *reader)
{
    pf_rect cells = reader->cells;
    if (reader->code_count > area_of(cells) - reader->written)
        return refuse(reader, PF_ERROR_FORMAT, "there are more tiles than its %dx%d cells",
                      cells.width, cells.height);
    for (size_t done = 0; done < reader->code_count;) {
        int column = (int)(reader->written % (uint64_t)cells.width);
        int row = (int)(reader->written / (uint64_t)cells.width);
        int count = pfi_min(cells.width - column, (int)(reader->code_count - done));
        if (!pfi_cells_write(reader->context, &reader->layer->tile_data->cells, cells.x + column,
                             cells.y + row, reader->codes + done, count))
            return false;
        done += (size_t)count;
        reader->written += (size_t)count;
    }
    reader->code_count = 0;
    return true;
}

static bool add_gid(pfi_run_reader *reader, uint32_t gid)
{
    reader->codes[reader->code_count++] = pfi_code_of_gid(gid);
    return reader->code_count < PFI_CODE_BATCH || write_codes(reader);
}

bool pfi_run_add_gid(pfi_run_reader *reader, uint32_t gid, int line)
{
    if (reader->encoding == PFI_BASE64)
        return refuse(reader, PF_ERROR_FORMAT, "%s", "its tiles are not in base64, as it says");
    return note_line(reader, line) && add_gid(reader, gid);
}

/* Eight characters, with each digit turned into its value. */
static uint64_t digits_at(const char *at)
{
    const uint8_t *bytes = (const uint8_t *)at;
    return (little_endian(bytes) | (uint64_t)little_endian(bytes + 4) << 32) ^ 0x3030303030303030U;
}

/* A bit for each of 64 characters that is not a digit. */
static uint64_t find_separators(const char *at)
{
    uint64_t found = 0;
    for (int i = 0; i < 64; i += 8) {
        uint64_t digits = digits_at(at + i);
        uint64_t others =
            (((digits & 0x7f7f7f7f7f7f7f7fU) + 0x7676767676767676U) | digits) & 0x8080808080808080U;
        found |= (others >> 7) * 0x0102040810204080U >> 56 << i;
    }
    return found;
}

/* Takes ids of up to seven digits and their commas, while there is room in the batch. The commas
 * are found first, so that no id waits for the one before it, and no branch depends on its length.
 */
static const char *add_short_ids(pfi_run_reader *reader, const char *at, const char *end)
{
    size_t count = reader->code_count;
    uint64_t separators = 0;
    for (int taken = 1; taken && !separators && end - at >= 72 && count < PFI_CODE_BATCH - 32;
         at += taken) {
        taken = 0;
        for (separators = find_separators(at); separators; separators &= separators - 1) {
            int comma = pfi_lowest_bit(separators);
            int length = comma - taken;
            if (length < 1 || length > 7 || at[comma] != ',')
                break;
            uint64_t digits = digits_at(at + taken) << (64 - 8 * length);
            /* Each product joins neighbours: into pairs, fours and all eight. */
            digits = digits * (10 << 8 | 1) >> 8 & 0x00ff00ff00ff00ffU;
            digits = digits * (100 << 16 | 1) >> 16 & 0x0000ffff0000ffffU;
            digits = digits * ((uint64_t)10000 << 32 | 1) >> 32;
            reader->codes[count++] = pfi_cell_code((uint32_t)digits, 0);
            taken = comma + 1;
        }
    }
    reader->code_count = count;
    return at;
}

static bool add_csv(pfi_run_reader *reader, const char *at, const char *end)
{
    uint64_t number = reader->number;
    bool in_number = reader->in_number;
    for (; at < end; at++) {
        if (!in_number && (at = add_short_ids(reader, at, end)) == end)
            break;
        if (pfi_is_digit(*at)) {
            number = number * 10 + (uint64_t)(*at - '0');
            in_number = true;
            if (number > UINT32_MAX)
                return refuse(reader, PF_ERROR_FORMAT, "%s",
                              "a tile id is out of range: it takes more than 32 bits");
            continue;
        }
        if (*at != ',' && !pfi_is_space(*at))
            return refuse(reader, PF_ERROR_FORMAT, "\"%.*s\" is not a tile id",
                          end - at < 12 ? (int)(end - at) : 12, at);
        if (in_number && !add_gid(reader, (uint32_t)number))
            return false;
        number = 0;
        in_number = false;
    }
    reader->number = number;
    reader->in_number = in_number;
    return true;
}

bool pfi_run_add_text(pfi_run_reader *reader, const char *text, size_t size, int line)
{
    if (reader->encoding == PFI_CSV)
        return note_line(reader, line) && add_csv(reader, text, text + size);
    if (reader->encoding == PFI_ONE_BY_ONE)
        return refuse(reader, PF_ERROR_FORMAT, "%s", "its tiles are text, but it has no encoding");
    if (!PFI_RESERVE(reader->context, reader->base64, reader->base64.count + size + 1))
        return false;
    memcpy(reader->base64.items + reader->base64.count, text, size);
    reader->base64.count += size;
    return true;
}

static bool add_bytes(void *taker, const uint8_t *bytes, size_t size)
{
    pfi_run_reader *reader = taker;
    for (; size >= 4; size -= 4, bytes += 4)
        if (!add_gid(reader, little_endian(bytes)))
            return false;
    return !size || refuse(reader, PF_ERROR_FORMAT, "%s", "its data ends in the middle of a tile");
}

static bool add_base64(pfi_run_reader *reader)
{
    size_t size = reader->base64.count;
    if (!pfi_decode_base64(reader->base64.items, &size))
        return refuse(reader, PF_ERROR_FORMAT, "%s", "its data is not valid base64");
    const uint8_t *bytes = (const uint8_t *)reader->base64.items;
    if (reader->compression == UNCOMPRESSED)
        return add_bytes(reader, bytes, size);
    const char *cause = reader->compression == ZSTD
                            ? pfi_inflate_zstd(bytes, size, add_bytes, reader)
                            : pfi_inflate_zlib(bytes, size, add_bytes, reader);
    return cause ? refuse(reader, PF_ERROR_FORMAT, "its data cannot be decompressed: %s", cause)
                 : pfi_node_ok(reader->layer);
}

bool pfi_run_end(pfi_run_reader *reader)
{
    if (!reader->layer)
        return true;
    if ((reader->in_number && !add_gid(reader, (uint32_t)reader->number)) ||
        (reader->base64.count && !add_base64(reader)) || !write_codes(reader))
        return false;
    if (reader->written < area_of(reader->cells) && reader->may_end_early)
        pfi_node_warn(reader->layer, "",
                      "layer \"%s\" has fewer tiles than cells, so the last cells are empty",
                      pfi_node_string(reader->layer, "name"));
    else if (reader->written < area_of(reader->cells))
        return refuse(reader, PF_ERROR_FORMAT, "there are only %llu tiles for its %dx%d cells",
                      (unsigned long long)reader->written, reader->cells.width,
                      reader->cells.height);
    reader->layer->tile_data->count += reader->written;
    reader->layer = NULL;
    return true;
}

void pfi_run_reader_free(pfi_run_reader *reader)
{
    pfi_free(reader->context, reader->base64.items);
}
