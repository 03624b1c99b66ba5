/* Checks and keeps what an effect is set to. Views find out for themselves what that changes. */
#include "render/effects/effect.h"

#include "render/invalidate.h"

#include <playfield/maths.h>

enum {
    MOST_ENTRIES = 1 << 20
};

pf_matrix pf_matrix_turn(pf_vec2 pivot, double degrees, pf_vec2 scale)
{
    double cosine = pf_cos(degrees);
    double sine = pf_sin(degrees);
    pf_matrix made = {.xx = cosine / scale.x,
                      .xy = sine / scale.x,
                      .yx = -sine / scale.y,
                      .yy = cosine / scale.y};
    made.x0 = pivot.x - made.xx * pivot.x - made.xy * pivot.y;
    made.y0 = pivot.y - made.yx * pivot.x - made.yy * pivot.y;
    return made;
}

/* Zero if the numbers are all finite, and otherwise NaN. */
static double taint_of(const pf_matrix *matrix)
{
    return (matrix->xx * 0 + matrix->xy * 0) + (matrix->x0 * 0 + matrix->yx * 0) +
           (matrix->yy * 0 + matrix->y0 * 0);
}

static pf_row_desc row_at(const pf_effect_desc *desc, size_t row_size, int index)
{
    if (row_size == sizeof(pf_row_desc))
        return desc->rows[index];
    pf_row_desc row;
    pfi_read_desc(&row, sizeof row, (const char *)desc->rows + (size_t)index * row_size, row_size);
    return row;
}

static const char *fault_in(const pf_effect_desc *desc)
{
    if (desc->row_count < 0 || desc->column_count < 0 || desc->column_width < 0 || desc->mosaic < 0)
        return "a count, the width of columns or the mosaic is negative";
    if (!desc->rows != !desc->row_count || !desc->columns != !desc->column_count)
        return "rows and columns need both an array and a count";
    if (taint_of(&desc->matrix) != 0)
        return "the matrix is not finite";
    return desc->floor && pfi_matrix_given(&desc->matrix) ? "give a matrix or a floor, not both"
                                                          : NULL;
}

static bool entries_allowed(const pf_scene *scene, const pf_effect_desc *desc, size_t row_size,
                            const char *caller)
{
    if (desc->row_count > MOST_ENTRIES || desc->column_count > MOST_ENTRIES ||
        desc->mosaic > PF_MAX_MOSAIC)
        return pfi_fail(scene->context, PF_ERROR_LIMIT,
                        "%s: the limits are %d rows, as many columns, and a mosaic of %d", caller,
                        MOST_ENTRIES, PF_MAX_MOSAIC);
    for (int i = 0; i < desc->row_count; i++) {
        pf_row_desc row = row_at(desc, row_size, i);
        if (taint_of(&row.matrix) != 0 || !pfi_finite(row.scroll))
            return pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: row %d is not finite", caller,
                            i);
        if (row.palette.id && !pfi_palettes_accept(&scene->palettes, row.palette, caller))
            return false;
    }
    for (int i = 0; i < desc->column_count; i++)
        if (!isfinite(desc->columns[i]))
            return pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: column %d is not finite",
                            caller, i);
    return true;
}

static bool has_window(const pf_effect_desc *desc)
{
    return desc->window.x || desc->window.y || desc->window.width || desc->window.height;
}

static bool bends(const pf_effect_desc *desc)
{
    return desc->rows || desc->columns || desc->mosaic > 1 || desc->floor ||
           pfi_matrix_given(&desc->matrix);
}

/* There is room for the rows and the columns. */
static void take(pfi_effect *effect, const pf_effect_desc *desc, size_t row_size)
{
    effect->rows.count = (size_t)desc->row_count;
    for (int i = 0; i < desc->row_count; i++)
        effect->rows.items[i] = row_at(desc, row_size, i);
    effect->columns.count = (size_t)desc->column_count;
    for (int i = 0; i < desc->column_count; i++)
        effect->columns.items[i] = pfi_round(desc->columns[i]);
    effect->first_row = desc->first_row;
    effect->column_width = pfi_max(desc->column_width, 1);
    effect->mosaic = pfi_max(desc->mosaic, 1);
    effect->matrix = pfi_matrix_given(&desc->matrix) ? desc->matrix : (pf_matrix){.xx = 1, .yy = 1};
    pf_rect window = desc->window;
    effect->window = (pfi_box){pfi_coordinate(window.x), pfi_coordinate(window.y),
                               pfi_coordinate((int64_t)window.x + window.width),
                               pfi_coordinate((int64_t)window.y + window.height)};
    effect->has_floor = desc->floor;
    effect->has_window = has_window(desc);
    effect->in_world = desc->in_world;
    effect->bends = bends(desc);
    effect->frame = 0;
    effect->stamp++;
}

bool pfi_effect_set(pf_scene *scene, pfi_layer *layer, const pf_effect_desc *desc,
                    pfi_effect_sizes sizes, const char *caller)
{
    pf_context *context = scene->context;
    pf_effect_desc given;
    pfi_read_desc(&given, sizeof given, desc, sizes.effect);
    pfi_floor_view floor = {0};
    const char *fault = fault_in(&given);
    if (!fault && given.floor)
        fault = pfi_floor_read(&floor, given.floor, sizes.floor);
    if (fault)
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: %s", caller, fault);
    if (!entries_allowed(scene, &given, sizes.row, caller))
        return false;
    pfi_effect *effect = NULL;
    if (bends(&given) || has_window(&given)) {
        effect = layer->effect ? layer->effect : pfi_alloc(context, 1, sizeof *effect);
        if (!effect || !PFI_RESERVE(context, effect->rows, (size_t)given.row_count) ||
            !PFI_RESERVE(context, effect->columns, (size_t)given.column_count)) {
            pfi_effect_destroy(context, layer->effect ? NULL : effect);
            return false;
        }
    }
    if (pfi_layer_bends(layer) != bends(&given))
        pfi_invalidate_layer(scene, layer);
    if (effect) {
        take(effect, &given, sizes.row);
        effect->floor = floor;
    } else {
        pfi_effect_destroy(context, layer->effect);
    }
    layer->effect = effect;
    return true;
}

bool pf_layer_set_effect_sized(pf_scene *scene, pf_layer layer, const pf_effect_desc *desc,
                               size_t desc_size, size_t row_size, size_t floor_size)
{
    const char *caller = "pf_layer_set_effect";
    pfi_layer *found = pfi_layer_find(scene, layer, caller);
    return found && pfi_effect_set(scene, found, desc,
                                   (pfi_effect_sizes){desc_size, row_size, floor_size}, caller);
}

pfi_box pfi_effect_window(const pfi_layer *layer, pf_point scroll)
{
    if (!layer->effect || !layer->effect->has_window)
        return PFI_NO_WINDOW;
    pf_point origin = pfi_effect_origin(layer, scroll);
    pfi_box window =
        pfi_box_overlap(pfi_box_moved(layer->effect->window, -origin.x, -origin.y), PFI_NO_WINDOW);
    return pfi_box_empty(window) ? (pfi_box){0} : window;
}

bool pfi_effect_uses_palette(const pfi_effect *effect, pf_palette palette)
{
    for (size_t i = 0; effect && i < effect->rows.count; i++)
        if (effect->rows.items[i].palette.id == palette.id)
            return true;
    return false;
}

void pfi_effect_destroy(pf_context *context, pfi_effect *effect)
{
    if (!effect)
        return;
    pfi_free(context, effect->rows.items);
    pfi_free(context, effect->columns.items);
    pfi_free(context, effect);
}
