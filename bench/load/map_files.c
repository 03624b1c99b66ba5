#include "load/map_files.h"

#include "dice.h"
#include "memory.h"

#include <playfield/playfield.h>

#include <stdlib.h>

enum {
    SHEET_SIDE = 256
};

void write_sheet(void)
{
    static pf_color colors[SHEET_SIDE * SHEET_SIDE];
    dice grain = {1};
    for (int i = 0; i < SHEET_SIDE * SHEET_SIDE; i++) /* with holes, so that no layer is hidden */
        colors[i] = i % 5 ? PF_RGB((pf_color)dice_below(&grain, 1 << 24)) : 0;
    pf_context *context = required(pf_context_create(NULL));
    const pf_image *sheet = pf_image_create(
        context, &(pf_image_desc){.width = SHEET_SIDE, .height = SHEET_SIDE, .colors = colors});
    if (!pf_image_save_png(sheet, BUILD_FOLDER "/" SHEET_NAME))
        exit(EXIT_FAILURE);
    pf_image_release(sheet);
    pf_context_destroy(context);
}

FILE *begin_file(const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

void end_file(FILE *file)
{
    if (ferror(file) || fclose(file) != 0) {
        perror("playfield-bench: writing a map");
        exit(EXIT_FAILURE);
    }
}

void put_tmx_head(FILE *file, int side)
{
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" "
            "orientation=\"orthogonal\" width=\"%d\" height=\"%d\" tilewidth=\"16\" "
            "tileheight=\"16\">\n",
            side, side);
}

void put_tmx_tileset(FILE *file, int number)
{
    fprintf(file,
            "<tileset firstgid=\"%d\" name=\"set %d\" tilewidth=\"16\" tileheight=\"16\" "
            "tilecount=\"%d\" columns=\"16\"><image source=\"" SHEET_NAME "\"/></tileset>\n",
            1 + number * SHEET_TILES, number, SHEET_TILES);
}

void put_cells(FILE *file, int side, int tileset_count)
{
    dice pick = {2};
    for (int cell = 1; cell <= side * side; cell++)
        fprintf(file, "%d%s%s", 1 + dice_below(&pick, tileset_count * SHEET_TILES),
                cell < side * side ? "," : "", cell % side ? "" : "\n");
}

void put_tmx_layer(FILE *file, int number, int side, int tileset_count)
{
    fprintf(file,
            "<layer id=\"%d\" name=\"layer %d\" width=\"%d\" height=\"%d\">\n"
            "<data encoding=\"csv\">\n",
            1 + number, number, side, side);
    put_cells(file, side, tileset_count);
    fputs("</data></layer>\n", file);
}
