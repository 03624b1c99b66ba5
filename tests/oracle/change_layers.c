#include "changes.h"

static void note_layer(trial *t, const model_layer *layer, const char *change)
{
    note(t, "layer %llx: %s", (unsigned long long)layer->handle.id, change);
}

static pf_layer handle_of(const model_layer *layer)
{
    return layer ? layer->handle : (pf_layer){0};
}

static pf_vec2 random_parallax(trial *t)
{
    static const double factors[] = {0, 0.25, 1.0 / 3, 0.5, 0.5, 0.75, 0.9, 1, 1.5, 2, -0.5};
    double x = factors[roll(t, 0, COUNT(factors) - 1)];
    return (pf_vec2){x, chance(t, 60) ? x : factors[roll(t, 0, COUNT(factors) - 1)]};
}

static pf_color random_tint(trial *t)
{
    return chance(t, 30) ? WHITE : chance(t, 50) ? random_opaque_color(t) : random_color(t);
}

/* An offset that brings the layer's 0,0, and so its image, near to a view. */
static pf_vec2 offset_into_view(trial *t, const model_layer *layer)
{
    pf_vec2 place = random_place(t, layer, 0);
    return (pf_vec2){layer->offset.x + place.x - 30, layer->offset.y + place.y - 30};
}

static void choose_looks(trial *t, model_layer *layer)
{
    layer->opacity = uses(t, LAYER_LOOKS) ? random_opacity(t) : 1;
    layer->tint = uses(t, LAYER_LOOKS) ? random_tint(t) : WHITE;
    layer->blend = uses(t, LAYER_LOOKS) ? random_blend(t) : PF_BLEND_NORMAL;
    layer->tint_mode = chance(t, 40) ? PF_TINT_WASH : PF_TINT_MULTIPLY;
    layer->palette = uses(t, PALETTES) && chance(t, 40) ? random_palette(t) : NULL;
    layer->visible = !uses(t, LAYER_EDITS) || chance(t, 80);
    layer->mask = uses(t, VIEW_EDITS) ? (uint32_t)roll(t, 1, 7) : 1;
}

static void choose_layout(trial *t, model_layer *layer)
{
    layer->overlay = t->model.layer_count > 0 && uses(t, OVERLAYS);
    if (chance(t, 80))
        layer->grid = random_grid(t);
    if (uses(t, REPEAT)) {
        layer->repeat_x = chance(t, 85);
        layer->repeat_y = chance(t, 65);
        bool staggered =
            layer->grid.orientation == PF_STAGGERED || layer->grid.orientation == PF_HEXAGONAL;
        int most = chance(t, 70) ? 8 : 40;
        layer->columns = roll(t, 1, most);
        layer->rows = roll(t, 1, most);
        if (staggered && layer->grid.stagger_x)
            layer->columns += layer->columns % 2;
        else if (staggered)
            layer->rows += layer->rows % 2;
    }
    layer->sort = uses(t, Y_SORT) ? PF_SORT_Y : PF_SORT_DEPTH;
    layer->parallax = uses(t, PARALLAX) ? random_parallax(t) : (pf_vec2){1, 1};
    if (uses(t, LAYER_IMAGES))
        layer->image = random_image(t);
    if (layer->image && !t->mood.rates[FAR_AWAY])
        layer->offset = offset_into_view(t, layer);
    else if (chance(t, 25))
        layer->offset = random_near(t, layer->offset, 40);
}

/* Defaults are left unsaid, so that they are tested too. */
static pf_layer_desc given_layer(const model_layer *layer, const model_layer *below)
{
    pf_layer_desc desc = {.grid = layer->grid,
                          .image = given_image(layer->image),
                          .repeat_x = layer->repeat_x,
                          .repeat_y = layer->repeat_y,
                          .columns = layer->columns,
                          .rows = layer->rows,
                          .overlay = layer->overlay,
                          .below = handle_of(below),
                          .sort = layer->sort,
                          .offset = layer->offset,
                          .tint_mode = layer->tint_mode,
                          .blend = layer->blend,
                          .palette = given_palette(layer->palette),
                          .hidden = !layer->visible,
                          .mask = layer->mask == 1 ? 0 : layer->mask};
    if (layer->parallax.x != 1 || layer->parallax.y != 1)
        desc.parallax = (pf_opt_vec2)PF_SET(layer->parallax.x, layer->parallax.y);
    if (layer->opacity != 1)
        desc.opacity = (pf_opt_number)PF_SET(layer->opacity);
    if (layer->tint != WHITE)
        desc.tint = (pf_opt_color)PF_SET(layer->tint);
    return desc;
}

static void set_parallax_origin(trial *t, model_layer *layer)
{
    layer->has_parallax_origin = true;
    layer->parallax_origin = random_near(t, chance(t, 50) ? t->home : (pf_vec2){0, 0}, 60);
    note_layer(t, layer, "set the parallax origin");
    pf_layer_set_parallax_origin(t->scene, layer->handle, layer->parallax_origin);
}

void add_layer(trial *t)
{
    model_layer *layer = test_calloc(1, sizeof *layer);
    choose_layout(t, layer);
    choose_looks(t, layer);
    const model_layer *below =
        t->model.layer_count && uses(t, LAYER_EDITS) ? random_layer(t) : NULL;
    pf_layer_desc desc = given_layer(layer, below);
    layer->handle = pf_layer_create(t->scene, &desc);
    model_place_layer(&t->model, layer, below);
    note_layer(t, layer, "create");
    if (uses(t, PARALLAX) && chance(t, 30))
        set_parallax_origin(t, layer);
    if (layer->grid.cell_width)
        fill_layer(t, layer);
}

static void reorder_layer(trial *t, model_layer *layer)
{
    const model_layer *below = random_layer(t);
    if (below == layer)
        below = NULL;
    note_layer(t, layer, "reorder");
    pf_layer_reorder(t->scene, layer->handle, handle_of(below));
    model_place_layer(&t->model, layer, below);
}

static void add_or_remove_layer(trial *t, model_layer *layer)
{
    if (t->model.layer_count == 1 || (t->model.layer_count < MAX_LAYERS && chance(t, 55))) {
        add_layer(t);
        return;
    }
    note_layer(t, layer, "destroy");
    pf_layer_destroy(t->scene, layer->handle);
    model_remove_layer(&t->model, layer);
}

void edit_layers(trial *t)
{
    model_layer *layer = random_layer(t);
    switch (roll(t, 0, 4)) {
    case 0:
        add_or_remove_layer(t, layer);
        break;
    case 1:
        reorder_layer(t, layer);
        break;
    case 2:
        layer->visible = chance(t, 65);
        note_layer(t, layer, layer->visible ? "show" : "hide");
        pf_layer_set_visible(t->scene, layer->handle, layer->visible);
        break;
    case 3:
        layer->offset = random_near(t, layer->offset, 5);
        note_layer(t, layer, "set the offset");
        pf_layer_set_offset(t->scene, layer->handle, layer->offset);
        break;
    default:
        layer->mask = random_mask(t);
        note_layer(t, layer, "set the mask");
        pf_layer_set_mask(t->scene, layer->handle, layer->mask);
    }
}

void restyle_layer(trial *t)
{
    model_layer *layer = random_layer(t);
    switch (roll(t, 0, 2)) {
    case 0:
        layer->opacity = random_opacity(t);
        note_layer(t, layer, "set the opacity");
        pf_layer_set_opacity(t->scene, layer->handle, layer->opacity);
        break;
    case 1:
        layer->tint = random_tint(t);
        note_layer(t, layer, "set the tint");
        pf_layer_set_tint(t->scene, layer->handle, layer->tint);
        break;
    default:
        layer->blend = random_blend(t);
        note_layer(t, layer, "set the blend mode");
        pf_layer_set_blend(t->scene, layer->handle, layer->blend);
    }
}

void set_layer_image(trial *t)
{
    model_layer *layer = random_layer(t);
    layer->image = chance(t, 70) ? random_image(t) : NULL;
    note_layer(t, layer, "set the image");
    pf_layer_set_image(t->scene, layer->handle, given_image(layer->image));
}

void set_layer_palette(trial *t)
{
    model_layer *layer = random_layer(t);
    layer->palette = random_palette(t);
    note_layer(t, layer, "set the palette");
    pf_layer_set_palette(t->scene, layer->handle, given_palette(layer->palette));
}

void set_layer_parallax(trial *t)
{
    model_layer *layer = random_layer(t);
    if (chance(t, 40)) {
        set_parallax_origin(t, layer);
        return;
    }
    layer->parallax = random_parallax(t);
    note_layer(t, layer, "set the parallax");
    pf_layer_set_parallax(t->scene, layer->handle, layer->parallax);
}

void set_layer_sort(trial *t)
{
    model_layer *layer = random_layer(t);
    layer->sort = chance(t, 60) ? PF_SORT_Y : PF_SORT_DEPTH;
    note_layer(t, layer, "set the sort");
    pf_layer_set_sort(t->scene, layer->handle, layer->sort);
}
