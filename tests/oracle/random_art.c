#include "random_art.h"

typedef enum art_class {
    ART_OPAQUE,
    ART_MASKED,
    ART_EMPTY,
    ART_BLENDED
} art_class;

/* Entry 0 of an image's palette is transparent, and with soft art the last few are part so. */
enum {
    SOFT_ENTRIES = 3,
    ENTRIES_IN_A_TILE = 4
};

static void choose_palette(trial *t, model_image *image)
{
    image->palette_size = chance(t, 70) ? roll(t, 10, 24) : roll(t, 25, PALETTE_SIZE);
    for (int i = 1; i < image->palette_size; i++) {
        bool soft = t->mood.rates[SOFT_ART] && i >= image->palette_size - SOFT_ENTRIES;
        image->palette.colors[i] = soft ? random_color(t) : random_opaque_color(t);
    }
}

static uint32_t random_texel(trial *t, const model_image *image, int first_entry, bool soft)
{
    if (!image->palette_size)
        return soft ? random_color(t) : PF_RGB(random_bits(&t->random));
    return (uint32_t)(soft ? image->palette_size - roll(t, 1, SOFT_ENTRIES)
                           : first_entry + roll(t, 0, ENTRIES_IN_A_TILE - 1));
}

/* Holes come as empty borders, as long runs and as specks, since each is stored its own way. */
static void paint_part(trial *t, model_image *image, pf_rect part, art_class kind)
{
    int last_start = image->palette_size - SOFT_ENTRIES - ENTRIES_IN_A_TILE;
    int first_entry = image->palette_size ? roll(t, 1, last_start) : 0;
    bool holes = kind == ART_MASKED || (kind == ART_BLENDED && chance(t, 70));
    int left = holes && chance(t, 40) ? roll(t, 0, part.width / 2) : 0;
    int top = holes && chance(t, 40) ? roll(t, 0, part.height / 2) : 0;
    int right = part.width - (holes && chance(t, 40) ? roll(t, 0, part.width / 3) : 0);
    int bottom = part.height - (holes && chance(t, 40) ? roll(t, 0, part.height / 3) : 0);
    int switch_rate = holes ? 1 << roll(t, 0, 6) : 0;
    bool in_hole = false;
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++) {
            in_hole ^= chance(t, switch_rate);
            bool empty =
                kind == ART_EMPTY || in_hole || x < left || y < top || x >= right || y >= bottom;
            bool soft = kind == ART_BLENDED && chance(t, 60);
            image->texels[(part.y + y) * image->width + part.x + x] =
                empty ? 0 : random_texel(t, image, first_entry, soft);
        }
}

static art_class random_class(trial *t)
{
    if (uses(t, SOFT_ART))
        return ART_BLENDED;
    if (chance(t, 70))
        return ART_MASKED;
    return chance(t, 70) ? ART_OPAQUE : ART_EMPTY;
}

static model_image *begin_image(trial *t, int width, int height)
{
    model_image *image = &t->model.images[t->model.image_count++];
    image->width = width;
    image->height = height;
    image->texels = test_calloc((size_t)width * (size_t)height, sizeof *image->texels);
    if (uses(t, PALETTES))
        choose_palette(t, image);
    paint_part(t, image, (pf_rect){0, 0, width, height}, random_class(t));
    return image;
}

static void give_image(trial *t, model_image *image)
{
    pf_image_desc desc = {.width = image->width, .height = image->height};
    size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *indices = test_malloc(count);
    if (image->palette_size) {
        for (size_t i = 0; i < count; i++)
            indices[i] = (uint8_t)image->texels[i];
        desc.indices = indices;
        desc.palette = image->palette.colors;
        desc.palette_size = image->palette_size;
    } else {
        desc.colors = image->texels;
    }
    image->given = pf_image_create(t->watch.context, &desc);
    assert_non_null(image->given);
    test_free(indices);
}

static void choose_animations(trial *t, model_tileset *tileset)
{
    for (int id = 0; id < tileset->tile_count && tileset->animation_count < MAX_ANIMATIONS; id++) {
        if (!uses(t, ANIMATION) || chance(t, 40))
            continue;
        model_animation *animation = &tileset->animations[tileset->animation_count++];
        animation->id = id;
        animation->frame_count = roll(t, 1, MAX_FRAMES);
        for (int i = 0; i < animation->frame_count; i++) {
            animation->frames[i].id = roll(t, 0, tileset->tile_count - 1);
            animation->frames[i].milliseconds = chance(t, 10) ? 0 : 10 * roll(t, 1, 15);
        }
    }
}

/* Chooses how the tiles behave, and makes the library's tileset. */
static void give_tileset(trial *t, model_tileset *tileset)
{
    tileset->offset = (pf_point){0, 0};
    if (uses(t, ODD_TILES)) {
        tileset->offset.x = roll(t, -9, 9);
        tileset->offset.y = roll(t, -9, 9);
    }
    tileset->fit_cells = uses(t, ODD_TILES) && chance(t, 70);
    tileset->keep_aspect = chance(t, 50);
    tileset->animation_count = 0;
    choose_animations(t, tileset);

    pf_tile_animation_desc animations[MAX_ANIMATIONS];
    for (int i = 0; i < tileset->animation_count; i++) {
        const model_animation *animation = &tileset->animations[i];
        animations[i] =
            (pf_tile_animation_desc){animation->id, animation->frames, animation->frame_count};
    }
    pf_tileset_desc desc = {.image = tileset->image->given,
                            .tile_width = tileset->tile_width,
                            .tile_height = tileset->tile_height,
                            .margin = tileset->margin,
                            .spacing = tileset->spacing,
                            .offset = tileset->offset,
                            .fit_cells = tileset->fit_cells,
                            .keep_aspect = tileset->keep_aspect,
                            .tile_animations = animations,
                            .tile_animation_count = tileset->animation_count};
    tileset->given = pf_tileset_create(t->watch.context, &desc);
    assert_non_null(tileset->given);
}

static void add_tileset(trial *t, int width, int height)
{
    model_tileset *tileset = &t->model.tilesets[t->model.tileset_count++];
    int rows = width > 64 ? 1 : roll(t, 2, 3);
    *tileset = (model_tileset){.tile_width = width, .tile_height = height};
    tileset->columns = roll(t, 3, 4);
    tileset->tile_count = rows * tileset->columns;
    if (chance(t, 30)) {
        tileset->margin = roll(t, 0, 1);
        tileset->spacing = roll(t, 0, 2);
    }
    pf_point step = {width + tileset->spacing, height + tileset->spacing};
    int border = 2 * tileset->margin - tileset->spacing;
    tileset->image = begin_image(t, tileset->columns * step.x + border, rows * step.y + border);
    for (int id = 0; id < tileset->tile_count; id++) {
        pf_rect part = {tileset->margin + id % tileset->columns * step.x,
                        tileset->margin + id / tileset->columns * step.y, width, height};
        paint_part(t, tileset->image, part, id < OPAQUE_TILES ? ART_OPAQUE : random_class(t));
    }
    give_image(t, tileset->image);
    give_tileset(t, tileset);
}

static void add_lone_image(trial *t, int least_side, int most_side)
{
    int width = roll(t, least_side, most_side);
    give_image(t, begin_image(t, width, roll(t, least_side, most_side)));
}

void add_first_art(trial *t)
{
    for (int left = roll(t, 1, 3); left > 0; left--) {
        int width = 8 << roll(t, 0, 2);
        int height = width;
        if (chance(t, 45)) {
            width = roll(t, 3, 36);
            height = roll(t, 3, 28);
        }
        add_tileset(t, width, height);
    }
    if (chance(t, 30)) {
        /* The same image, cut the same way, in a tileset that behaves otherwise. */
        model_tileset *twin = &t->model.tilesets[t->model.tileset_count++];
        *twin = t->model.tilesets[0];
        give_tileset(t, twin);
    }
    add_lone_image(t, 1, 40);
    if (t->mood.rates[BIG_ART]) {
        add_lone_image(t, 129, 280);
        if (chance(t, 40))
            add_tileset(t, roll(t, 129, 150), 131);
    }
}

static model_tileset *held_tileset(trial *t)
{
    for (;;) {
        model_tileset *tileset = &t->model.tilesets[roll(t, 0, t->model.tileset_count - 1)];
        /* Big tiles are slow for the reference, so they are chosen less often. */
        if (tileset->given && (tileset->tile_width <= 64 || chance(t, 20)))
            return tileset;
    }
}

void replace_art(trial *t)
{
    if (t->model.image_count == MAX_ART || t->model.tileset_count == MAX_ART)
        return;
    model_tileset *old = held_tileset(t);
    note(t, "release tileset %d and its image", (int)(old - t->model.tilesets));
    pf_tileset_release(old->given);
    pf_image_release(old->image->given);
    old->given = NULL;
    old->image->given = NULL;
    add_tileset(t, old->tile_width, old->tile_height);
}

const model_tileset *random_tileset(trial *t)
{
    return held_tileset(t);
}

model_image *random_image(trial *t)
{
    for (;;) {
        model_image *image = &t->model.images[roll(t, 0, t->model.image_count - 1)];
        if (image->given)
            return image;
    }
}

const model_tileset *random_tileset_for(trial *t, const pf_grid *grid)
{
    int start = roll(t, 0, t->model.tileset_count - 1);
    for (int i = 0; i < t->model.tileset_count; i++) {
        const model_tileset *tileset = &t->model.tilesets[(start + i) % t->model.tileset_count];
        if (tileset->given && tileset->tile_width == grid->cell_width &&
            tileset->tile_height == grid->cell_height)
            return tileset;
    }
    return random_tileset(t);
}

model_tile random_tile(trial *t, const model_tileset *tileset)
{
    int id = roll(t, 0, tileset->tile_count - 1);
    return (model_tile){tileset, id, random_flips(t)};
}

pf_tile given_tile(model_tile tile)
{
    return (pf_tile){tile.tileset ? tile.tileset->given : NULL, tile.id, tile.flips};
}

const pf_image *given_image(const model_image *image)
{
    return image ? image->given : NULL;
}

pf_palette given_palette(const model_palette *palette)
{
    return palette ? palette->handle : (pf_palette){0};
}
