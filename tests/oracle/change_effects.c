#include "changes.h"
#include "reference_effect.h"

/* Where a view's top-left corner lies among the effect's rows and columns. */
static pf_vec2 corner_of(trial *t, const model_layer *layer)
{
    if (!layer->effect.in_world)
        return (pf_vec2){0, 0};
    spot first = area_in_view(layer, &random_view(t)->model).first;
    return (pf_vec2){(double)first.x + layer->offset.x, (double)first.y + layer->offset.y};
}

static double random_scale(trial *t)
{
    static const double scales[] = {1, 1, -1, 2, 4.0 / 3, 3, 16, 5000, 0.5, 1.5, -2.5, 0.8};
    return chance(t, 60) ? scales[roll(t, 0, COUNT(scales) - 1)] : roll(t, 700, 9000) / 1000.0;
}

static pf_matrix random_matrix(trial *t, pf_vec2 corner, double least_scale)
{
    pf_vec2 pivot = random_near(t, (pf_vec2){corner.x + 30, corner.y + 30}, 30);
    double degrees = chance(t, 50) ? 45 * roll(t, 0, 7) : roll(t, 0, 3599) / 10.0;
    double scale = least_scale * random_scale(t);
    return pf_matrix_turn(pivot, degrees,
                          (pf_vec2){scale, chance(t, 70) ? scale : least_scale * random_scale(t)});
}

static void choose_rows(trial *t, model_layer *layer, int first, int count)
{
    int scroll_rate = chance(t, 70) ? 100 : 0;
    int matrix_rate = chance(t, 25) ? 60 : 0;
    int palette_rate = uses(t, PALETTES) ? 60 : 0;
    int looks_rate = chance(t, 35) ? 50 : 0;
    int change_rate = chance(t, 50) ? 90 : 15;
    pf_vec2 corner = corner_of(t, layer);
    pf_matrix matrix = random_matrix(t, corner, 1);
    model_row row = {.tint = WHITE};
    for (int i = first; i < first + count; i++) {
        if (chance(t, change_rate)) {
            row.scroll = chance(t, scroll_rate) ? random_near(t, (pf_vec2){0, 0}, 9) : (pf_vec2){0};
            row.matrix = chance(t, matrix_rate) ? matrix : (pf_matrix){0};
            row.palette = chance(t, palette_rate) ? random_palette(t) : NULL;
            row.tint = chance(t, looks_rate) ? random_color(t) : WHITE;
            row.flash = chance(t, looks_rate) ? random_color(t) : 0;
        }
        layer->effect.rows[i] = row;
    }
    if (matrix_rate && chance(t, 30)) /* one row that leaps over whole pages */
        layer->effect.rows[first].matrix = random_matrix(t, corner, 1.0 / 30);
}

static void choose_window(trial *t, model_layer *layer)
{
    pf_vec2 corner = random_near(t, corner_of(t, layer), 30);
    int width = roll(t, -2, 120);
    layer->effect.window = (pf_rect){(int)corner.x + 15, (int)corner.y + 15, width, roll(t, 0, 90)};
}

static void choose_floor(trial *t, model_layer *layer)
{
    pf_floor_desc *floor = &layer->effect.floor;
    floor->eye = random_place(t, layer, 0);
    floor->eye = (pf_vec2){floor->eye.x + layer->offset.x, floor->eye.y + layer->offset.y};
    floor->angle = roll(t, 0, 719) / 2.0;
    floor->height = roll(t, 2, 20);
    floor->horizon = random_near(t, (pf_vec2){40, 10}, 20);
    floor->focal_length = roll(t, 30, 60);
    floor->range = roll(t, 30, 90);
    floor->fog = chance(t, 50) ? random_color(t) : 0;
    layer->effect.has_floor = true;
}

static void choose_effect(trial *t, model_layer *layer)
{
    model_effect *effect = &layer->effect;
    *effect = (model_effect){.in_world = chance(t, 45)};
    if (chance(t, 30))
        choose_window(t, layer);
    if (chance(t, 20))
        return;
    int shape = roll(t, 0, 99);
    if (shape < 30)
        effect->matrix = random_matrix(t, corner_of(t, layer), 1);
    else if (shape < 42)
        choose_floor(t, layer);
    if (chance(t, 55)) {
        effect->first_row = (int)corner_of(t, layer).y + roll(t, -10, 25);
        effect->row_count = roll(t, 1, MAX_ROWS);
        choose_rows(t, layer, 0, effect->row_count);
    }
    if (chance(t, 22)) {
        effect->column_count = roll(t, 1, MAX_COLUMNS);
        effect->column_width = roll(t, 0, 12);
        for (int i = 0; i < effect->column_count; i++)
            effect->columns[i] = roll(t, -40, 40) / 4.0;
    }
    if (chance(t, 18))
        effect->mosaic = roll(t, 0, 9);
}

/* Changes a little, so that the rest must be kept. */
static void nudge_effect(trial *t, model_layer *layer)
{
    model_effect *effect = &layer->effect;
    int what = roll(t, 0, 4);
    if (what == 0 && effect->row_count) {
        int first = roll(t, 0, effect->row_count - 1);
        choose_rows(t, layer, first, roll(t, 1, effect->row_count - first));
    } else if (what == 1 && effect->column_count) {
        int column = roll(t, 0, effect->column_count - 1);
        effect->columns[column] += roll(t, -2, 2);
    } else if (what == 2 && effect->window.width) {
        effect->window.x += roll(t, -3, 3);
        effect->window.height += roll(t, -3, 3);
    } else if (what == 3) {
        effect->floor.angle += 2.5;
        effect->first_row += roll(t, -2, 2);
    }
}

void set_layer_effect(trial *t)
{
    model_layer *layer = random_layer(t);
    const model_effect *effect = &layer->effect;
    if ((effect_bends(effect) || effect->window.width) && chance(t, 70))
        nudge_effect(t, layer);
    else
        choose_effect(t, layer);
    pf_row_desc rows[MAX_ROWS];
    for (int i = 0; i < effect->row_count; i++) {
        const model_row *row = &effect->rows[i];
        rows[i] = (pf_row_desc){row->scroll, row->matrix, given_palette(row->palette),
                                .flash = row->flash};
        if (row->tint != WHITE)
            rows[i].tint = (pf_opt_color)PF_SET(row->tint);
    }
    note(t, "layer %llx: set %d rows, %d columns, mosaic %d, window %d, matrix %g, floor %d%s",
         (unsigned long long)layer->handle.id, effect->row_count, effect->column_count,
         effect->mosaic, effect->window.width, effect->matrix.xx, effect->has_floor,
         effect->in_world ? ", in the world" : "");
    pf_layer_set_effect(t->scene, layer->handle,
                        &(pf_effect_desc){.rows = effect->row_count ? rows : NULL,
                                          .row_count = effect->row_count,
                                          .first_row = effect->first_row,
                                          .columns = effect->column_count ? effect->columns : NULL,
                                          .column_count = effect->column_count,
                                          .column_width = effect->column_width,
                                          .mosaic = effect->mosaic,
                                          .window = effect->window,
                                          .matrix = effect->matrix,
                                          .floor = effect->has_floor ? &effect->floor : NULL,
                                          .in_world = effect->in_world});
}
