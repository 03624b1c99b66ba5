/* Maps that are written to be loaded. Each call ends the program if it fails. */
#ifndef BENCH_LOAD_MAP_FILES_H
#define BENCH_LOAD_MAP_FILES_H

#include <stdio.h>

enum {
    SHEET_TILES = 256
};

#define SHEET_NAME "load-sheet.png"

/* Writes the picture that the maps' tilesets use, into BUILD_FOLDER. */
void write_sheet(void);

FILE *begin_file(const char *path);
void end_file(FILE *file);

/* The map's opening tag, for `side` by `side` cells of 16 pixels. */
void put_tmx_head(FILE *file, int side);
/* The map's tileset of that number, from 0. */
void put_tmx_tileset(FILE *file, int number);
/* Random tiles of the first `tileset_count` tilesets, with commas between and a line to a row. */
void put_cells(FILE *file, int side, int tileset_count);
void put_tmx_layer(FILE *file, int number, int side, int tileset_count);

#endif
