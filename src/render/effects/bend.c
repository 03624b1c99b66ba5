/* Works out the lines and the columns of a bend, as docs/pixels.md says. */
#include "render/effects/bend.h"

#include "content/color.h"
#include "render/view.h"

#include <string.h>

#define MOST_FACTOR 1024.0

static int64_t fixed(double value, double limit)
{
    double raised = pfi_clamp(value, -limit, limit) * PFI_ONE_TEXEL + 0.5;
    int64_t whole = (int64_t)raised;
    return whole - ((double)whole > raised);
}

static double factor(double value)
{
    return pfi_clamp(value, -MOST_FACTOR, MOST_FACTOR);
}

/* Leaves out a fraction that no pixel depends on, so that lines that look the same are. */
static int64_t start_of(double at, int32_t step, int scroll)
{
    int64_t start = fixed(at, PF_MAX_COORDINATE) + (int64_t)scroll * PFI_ONE_TEXEL;
    return step % PFI_ONE_TEXEL ? start : start & -PFI_ONE_TEXEL;
}

static pfi_line line_at(const pf_scene *scene, const pfi_effect *effect, pf_point at,
                        pf_point scroll)
{
    static const pf_row_desc plain_row = {0};
    uint64_t index = (uint64_t)((int64_t)at.y - effect->first_row);
    const pf_row_desc *row = index < effect->rows.count ? &effect->rows.items[index] : &plain_row;
    pf_vec2 middle = {at.x + 0.5, at.y + 0.5};
    const pf_matrix *m = pfi_matrix_given(&row->matrix) ? &row->matrix : &effect->matrix;
    pf_matrix of_floor;
    pf_color fog = 0;
    if (effect->has_floor && m != &row->matrix) {
        if (!pfi_floor_row(&effect->floor, middle.y, &of_floor, &fog))
            return (pfi_line){0};
        m = &of_floor;
    }
    pfi_line line = {.du = (int32_t)fixed(m->xx, MOST_FACTOR),
                     .dv = (int32_t)fixed(m->yx, MOST_FACTOR),
                     .tint = pfi_opt_color(row->tint, PFI_WHITE),
                     .flash = row->flash >> 24 ? row->flash : fog};
    if (row->palette.id && pfi_palettes_get(&scene->palettes, row->palette))
        line.palette = row->palette;
    line.u = start_of(factor(m->xx) * middle.x + factor(m->xy) * middle.y + m->x0 + row->scroll.x,
                      line.du, scroll.x);
    line.v = start_of(factor(m->yx) * middle.x + factor(m->yy) * middle.y + m->y0 + row->scroll.y,
                      line.dv, scroll.y);
    return line.tint >> 24 ? line : (pfi_line){0};
}

static int block_start(int at, int mosaic)
{
    return mosaic > 1 ? at - pfi_floor_mod(at, mosaic) : at;
}

#define SWAP_ARRAYS(a, b)                                                                          \
    do {                                                                                           \
        unsigned char held[sizeof(a)];                                                             \
        memcpy(held, &(a), sizeof held);                                                           \
        (a) = (b);                                                                                 \
        memcpy(&(b), held, sizeof held);                                                           \
    } while (0)

/* What it had becomes the old lines and columns. */
static bool lay_out(const pf_scene *scene, const pfi_layer *layer, pfi_bend *bend, pf_point size,
                    pf_point scroll)
{
    const pfi_effect *effect = layer->effect;
    size_t column_count = effect->mosaic > 1 || effect->columns.count ? (size_t)size.x : 0;
    if (!PFI_RESERVE(scene->context, bend->old_lines, (size_t)size.y) ||
        !PFI_RESERVE(scene->context, bend->old_columns, column_count))
        return false;
    SWAP_ARRAYS(bend->lines, bend->old_lines);
    SWAP_ARRAYS(bend->columns, bend->old_columns);
    pf_point origin = pfi_effect_origin(layer, scroll);
    pf_point rest = {scroll.x - origin.x, scroll.y - origin.y};
    bend->lines.count = (size_t)size.y;
    for (int y = 0; y < size.y; y++)
        bend->lines.items[y] = line_at(
            scene, effect, (pf_point){origin.x, block_start(origin.y + y, effect->mosaic)}, rest);
    bend->columns.count = column_count;
    for (int x = 0; x < (int)column_count; x++) {
        int from = block_start(origin.x + x, effect->mosaic);
        bend->columns.items[x] = (pfi_column){.back = origin.x + x - from};
        if (effect->columns.count)
            bend->columns.items[x].down = effect->columns.items[pfi_floor_mod(
                pfi_floor_div(from, effect->column_width), (int)effect->columns.count)];
    }
    return true;
}

static bool same_bytes(const void *a, size_t a_size, const void *b, size_t b_size)
{
    return a_size == b_size && (!a_size || memcmp(a, b, a_size) == 0);
}

static bool laid_out_as_before(const pfi_bend *bend)
{
    return same_bytes(bend->lines.items, bend->lines.count * sizeof(pfi_line),
                      bend->old_lines.items, bend->old_lines.count * sizeof(pfi_line)) &&
           same_bytes(bend->columns.items, bend->columns.count * sizeof(pfi_column),
                      bend->old_columns.items, bend->old_columns.count * sizeof(pfi_column));
}

static pfi_box extent_of(const pfi_bend *bend, int width)
{
    pfi_box extent = {0, 0, width, (int)bend->trails.count};
    while (extent.top < extent.bottom && !bend->trails.items[extent.top].count)
        extent.top++;
    while (extent.top < extent.bottom && !bend->trails.items[extent.bottom - 1].count)
        extent.bottom--;
    return pfi_box_moved(extent, bend->scroll.x, bend->scroll.y);
}

/* Makes sure that the pages are those of the layer's image, palette and tiles. */
static bool follow_art(pf_view *view, const pfi_layer *layer, pfi_bend *bend, bool slides)
{
    if (!pfi_box_empty(bend->edited)) {
        if (slides && pfi_scene_obeys(view->scene, PFI_RULE_EFFECT_EDIT))
            pfi_bend_damage_edits(view, layer, bend);
        if (bend->pages.squares.count)
            pfi_pages_forget(&bend->pages, bend->edited);
        bend->edited = (pfi_box){0};
        bend->stale = true;
    }
    if (bend->pages.squares.count && bend->image_art == layer->image_art &&
        bend->palette.id == layer->looks.palette.id)
        return true;
    if (!pfi_pages_reset(view->scene->context, &bend->pages, pfi_pages_best_shift(layer)))
        return false;
    view->scene->art.lost_users = true;
    bend->image_art = layer->image_art;
    bend->palette = layer->looks.palette;
    return true;
}

bool pfi_bend_follow(pf_view *view, pfi_layer *layer, pfi_sight *sight, bool slides)
{
    pf_scene *scene = view->scene;
    if (!sight->bend) {
        sight->bend = pfi_alloc(scene->context, 1, sizeof *sight->bend);
        pfi_tile_cache_free(scene->context, &sight->tiles);
    }
    pfi_bend *bend = sight->bend;
    slides &= !view->buffers.damage.whole;
    if (!bend || !follow_art(view, layer, bend, slides))
        return false;
    pf_point size = {view->buffers.damage.frame.right, view->buffers.damage.frame.bottom};
    pf_point motion = pfi_sight_motion(sight);
    bend->stale |= !sight->drawn;
    if (!sight->drawn || motion.x || motion.y || bend->stamp != layer->effect->stamp ||
        bend->offset.x != layer->offset.x || bend->offset.y != layer->offset.y) {
        if (!lay_out(scene, layer, bend, size, sight->next_scroll))
            return false;
        if (slides)
            pfi_bend_damage_differences(view, layer, bend, motion);
        bend->stale = bend->stale || !laid_out_as_before(bend);
        bend->stamp = layer->effect->stamp;
        bend->offset = layer->offset;
    }
    if (bend->stale && !pfi_bend_trace(scene, layer, bend, size.x))
        return false;
    bend->stale = false;
    bend->scroll = sight->next_scroll;
    bend->extent = extent_of(bend, size.x);
    return true;
}

void pfi_bend_drop(pf_scene *scene, pfi_sight *sight)
{
    pfi_bend *bend = sight->bend;
    if (!bend)
        return;
    pfi_pages_free(scene->context, &bend->pages);
    pfi_free(scene->context, bend->lines.items);
    pfi_free(scene->context, bend->old_lines.items);
    pfi_free(scene->context, bend->columns.items);
    pfi_free(scene->context, bend->old_columns.items);
    pfi_free(scene->context, bend->trails.items);
    pfi_free(scene->context, bend->offsets.items);
    pfi_free(scene->context, bend);
    sight->bend = NULL;
    scene->art.lost_users = true;
}
