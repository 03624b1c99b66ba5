/* Fonts that are cut from a picture. */
#include "base/numbers.h"
#include "content/font.h"
#include "content/image.h"
#include "content/tileset.h"
#include "content/utf8.h"

typedef struct cutter {
    const pf_grid_font_desc *desc;
    pfi_font *font;
    const pf_image *image;
    int columns, rows;
    PFI_ARRAY(pfi_character) characters;
} cutter;

static bool column_is_clear(const pf_image *image, int x, pf_rect cell)
{
    for (int y = cell.y; y < cell.y + cell.height; y++)
        if (pfi_image_pixel_at(image, x, y))
            return false;
    return true;
}

static int space_width(const pf_grid_font_desc *desc)
{
    return desc->proportional ? desc->cell_width / 2 + 1 : desc->cell_width;
}

static bool add_cell(cutter *cut, int code, int column, int row)
{
    const pf_grid_font_desc *desc = cut->desc;
    pf_context *context = cut->font->arena.context;
    if (row >= cut->rows)
        return pfi_fail(context, PF_ERROR_ARGUMENT,
                        "%s: its %dx%d cells have no room for the character U+%04X", desc->path,
                        cut->columns, cut->rows, (unsigned)code);
    pf_rect rect = {desc->margin + column * (desc->cell_width + desc->spacing),
                    desc->margin + row * (desc->cell_height + desc->spacing), desc->cell_width,
                    desc->cell_height};
    for (; desc->proportional && rect.width && column_is_clear(cut->image, rect.x, rect); rect.x++)
        rect.width--;
    while (desc->proportional && rect.width &&
           column_is_clear(cut->image, rect.x + rect.width - 1, rect))
        rect.width--;
    pfi_character character = {.code = code,
                               .advance =
                                   rect.width ? rect.width + cut->font->gap : space_width(desc),
                               .rect = rect,
                               .offset.y = -cut->font->ascent};
    return PFI_PUSH(context, cut->characters, character);
}

static bool add_cells(cutter *cut)
{
    const char *text = cut->desc->characters;
    for (int i = 0; !text && i < cut->columns * cut->rows && i <= PFI_LAST_CODE - ' '; i++)
        if (!add_cell(cut, ' ' + i, i % cut->columns, i / cut->columns))
            return false;
    for (int column = 0, row = 0; text && *text;) {
        int code = pfi_utf8_next(&text);
        if (code == '\n' || column == cut->columns) {
            column = 0;
            row++;
        }
        if (code != '\n' && !add_cell(cut, code, column++, row))
            return false;
    }
    /* It counts only if the picture has no space of its own. */
    return PFI_PUSH(cut->font->arena.context, cut->characters,
                    (pfi_character){.code = ' ', .advance = space_width(cut->desc)});
}

static bool within_a_picture(int length, int least)
{
    return length >= least && length <= PF_MAX_IMAGE_SIDE;
}

static bool cut_font(cutter *cut)
{
    const pf_grid_font_desc *desc = cut->desc;
    pfi_font *font = cut->font;
    pf_context *context = font->arena.context;
    if (!within_a_picture(desc->cell_width, 1) || !within_a_picture(desc->cell_height, 1) ||
        !within_a_picture(desc->margin, 0) || !within_a_picture(desc->spacing, 0) ||
        !within_a_picture(desc->baseline, 0))
        return pfi_fail(context, PF_ERROR_ARGUMENT,
                        "%s: the font's cell size, margin, spacing or baseline is out of range",
                        desc->path);
    cut->image = pf_image_load(context, desc->path);
    if (!pfi_font_hold_image(font, cut->image))
        return false;
    cut->columns =
        pfi_tiles_that_fit(cut->image->width, desc->cell_width, desc->margin, desc->spacing);
    cut->rows =
        pfi_tiles_that_fit(cut->image->height, desc->cell_height, desc->margin, desc->spacing);
    if (!cut->columns || !cut->rows)
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: no cell of %dx%d fits in the picture",
                        desc->path, desc->cell_width, desc->cell_height);
    font->em = font->line_height = desc->cell_height;
    font->ascent = desc->baseline ? desc->baseline : desc->cell_height;
    font->gap = desc->proportional;
    font->page_count = 1;
    font->pages =
        pfi_arena_copy(&font->arena, &(pfi_font_page){cut->image}, 1, sizeof *font->pages);
    font->record.name = pfi_arena_string(&font->arena, desc->name);
    return font->pages && font->record.name && add_cells(cut) &&
           pfi_font_set_characters(font, cut->characters.items, cut->characters.count, desc->path);
}

const pf_font *pf_font_load_grid_sized(pf_context *context, const pf_grid_font_desc *desc,
                                       size_t desc_size)
{
    pf_grid_font_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!context || !given.path) {
        pfi_report_missing(context, "pf_font_load_grid", "path");
        return NULL;
    }
    cutter cut = {.desc = &given, .font = pfi_font_new(context)};
    if (!cut.font)
        return NULL;
    bool made = cut_font(&cut);
    pfi_free(context, cut.characters.items);
    return pfi_font_finish(cut.font, made, given.path);
}
