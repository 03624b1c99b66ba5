/* The cells of tile layers, decoded while their file is parsed, straight into the chunks that the
 * map will keep. */
#ifndef PFI_IMPORT_TILED_TILE_DATA_H
#define PFI_IMPORT_TILED_TILE_DATA_H

#include "content/catalog.h"
#include "content/cells.h"
#include "import/tiled/node.h"

/* A cell's code with the file's own tile id where the catalog's number belongs. */
static inline uint32_t pfi_code_of_gid(uint32_t gid)
{
    static const uint8_t flips_reversed[16] = {0, 8, 4, 12, 2, 10, 6, 14,
                                               1, 9, 5, 13, 3, 11, 7, 15};
    uint32_t id = gid << PFI_FLIP_BITS;
    return id ? id | flips_reversed[gid >> 28] : 0;
}

/* Where a line of the file starts among the cells of a layer, counted in the order of the file. */
typedef struct pfi_line_start {
    uint64_t cell;
    int line;
} pfi_line_start;

/* A rectangle of cells that the file gives in one run: a whole layer, or a chunk. */
typedef struct pfi_run {
    pf_rect cells;
    uint64_t first;
} pfi_run;

typedef struct pfi_tile_data {
    struct pfi_tile_data *next;
    pfi_cells cells; /* of codes from pfi_code_of_gid */
    uint64_t count;
    PFI_ARRAY(pfi_run) runs;
    PFI_ARRAY(pfi_line_start) lines;
} pfi_tile_data;

/* The line of the file that gave a cell. */
int pfi_tile_data_line(const pfi_tile_data *data, int column, int row);
void pfi_tile_data_free_all(pfi_document *document);

typedef enum pfi_encoding {
    PFI_ONE_BY_ONE,
    PFI_CSV,
    PFI_BASE64
} pfi_encoding;

enum {
    PFI_CODE_BATCH = 4096
};

/* Reads one run after another. Starts zeroed, but for `context`. */
typedef struct pfi_run_reader {
    pf_context *context;
    pfi_node *layer; /* NULL between runs */
    pfi_encoding encoding;
    int compression;
    bool may_end_early; /* as a list of <tile> elements may, in Tiled */
    pf_rect cells;
    uint64_t written;
    int line;
    uint64_t number; /* CSV: what the last piece of text ended with, if `in_number` */
    bool in_number;
    PFI_ARRAY(char) base64;
    size_t code_count;
    uint32_t codes[PFI_CODE_BATCH];
} pfi_run_reader;

/* `format` has the encoding and the compression. `chunk` is NULL for a whole layer. */
bool pfi_run_begin(pfi_run_reader *reader, pfi_node *layer, const pfi_node *format,
                   const pfi_node *chunk, int line);
/* A piece of CSV or base64, which may end anywhere. */
bool pfi_run_add_text(pfi_run_reader *reader, const char *text, size_t size, int line);
bool pfi_run_add_gid(pfi_run_reader *reader, uint32_t gid, int line);
/* Does nothing between runs. */
bool pfi_run_end(pfi_run_reader *reader);
void pfi_run_reader_free(pfi_run_reader *reader);

#endif
