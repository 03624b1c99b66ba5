/* Makes art, or finds it made. */
#include "render/art_store.h"

#include "content/catalog.h"
#include "content/image.h"
#include "content/tileset.h"

enum {
    MIRRORINGS = PF_FLIP_X | PF_FLIP_Y | PF_FLIP_DIAGONAL,
    LEAST_BLOCK_WIDTH = 128,
    LEAST_BLOCK_HEIGHT = 32
};

static pf_point offset_in_cell(const pf_tileset *tileset, const pf_tile_info *tile, pf_point size)
{
    pf_vec2 scale = pfi_fitting_scale(tile->rect, (pf_vec2){size.x, size.y}, tileset->keep_aspect);
    return (pf_point){pfi_round(tileset->offset.x * scale.x),
                      pfi_round(tileset->offset.y * scale.y)};
}

static pf_point size_in_cell(const pf_tileset *tileset, const pf_tile_info *tile,
                             const pf_grid *grid)
{
    return tileset->fit_cells ? (pf_point){grid->cell_width, grid->cell_height}
                              : (pf_point){tile->rect.width, tile->rect.height};
}

pfi_box pfi_tile_reach(const pf_tileset *tileset, const pf_tile_info *tile, const pf_grid *grid)
{
    if (!tile || !tile->image)
        return (pfi_box){0};
    pf_point size = size_in_cell(tileset, tile, grid);
    pf_point offset = offset_in_cell(tileset, tile, size);
    int side = pfi_max(size.x, size.y);
    int turning = grid->orientation == PF_HEXAGONAL ? side : 0;
    return pfi_box_moved((pfi_box){-turning, -side - turning, side + turning, turning}, offset.x,
                         offset.y);
}

bool pfi_tile_accept(pf_context *context, pf_tile tile, const char *caller)
{
    return !tile.tileset || pfi_tileset_index(tile.tileset, tile.id) >= 0 ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: tileset \"%s\" has no tile %d", caller,
                    tile.tileset->name, tile.id);
}

static pfi_art begin(const pfi_art_key *key, const pf_tile_info *tile)
{
    pfi_art art = {.picture = {.cover = PFI_EMPTY}, .taken = true, .key = *key};
    pfi_tileset_retain(key->tileset);
    pfi_image_retain(key->image);
    if (tile && tile->image) {
        bool on_its_side = key->flips & PF_FLIP_DIAGONAL && !key->hexagonal;
        art.from_foot = offset_in_cell(key->tileset, tile, key->size);
        art.from_foot.y -= on_its_side ? key->size.x : key->size.y;
    }
    return art;
}

static pfi_picture_recipe recipe_of(const pfi_art_key *key, const pf_tile_info *tile)
{
    pfi_picture_recipe recipe = {
        .image = key->image, .size = key->size, .flips = key->flips & MIRRORINGS};
    if (key->image) {
        recipe.rect = (pf_rect){0, 0, key->image->width, key->image->height};
        recipe.repeats = true;
    } else if (tile) {
        recipe.image = tile->image;
        recipe.rect = tile->rect;
        recipe.keep_aspect = key->tileset->keep_aspect;
    }
    if (key->hexagonal) {
        recipe.flips &= ~PF_FLIP_DIAGONAL;
        recipe.degrees =
            (key->flips & PF_FLIP_DIAGONAL ? 60 : 0) + (key->flips & PF_TURN_120 ? 120 : 0);
    }
    return recipe;
}

static bool begin_job(pfi_art_store *store, pfi_art_job *job, const pfi_art_key *key,
                      const pfi_warp *warp, pfi_box reach)
{
    const pf_tile_info *tile = key->tileset ? pf_tileset_find_tile(key->tileset, key->id) : NULL;
    pfi_picture_recipe recipe = recipe_of(key, tile);
    if (warp) {
        recipe.warp = *warp;
        recipe.reach = reach;
    }
    job->writer = (pfi_picture_writer){0};
    if (recipe.image && !pfi_picture_begin(store->context, &job->writer, &recipe))
        return false;
    job->art = begin(key, tile);
    job->art.image = recipe.image;
    return true;
}

bool pfi_art_job_begin(pfi_art_store *store, pfi_art_job *job, const pfi_art_key *key)
{
    return begin_job(store, job, key, NULL, (pfi_box){0});
}

bool pfi_art_job_begin_warped(pfi_art_store *store, pfi_art_job *job, uint32_t art,
                              const pfi_warp *warp, pfi_box reach)
{
    pfi_art_key key = store->all.items[art].key;
    key.warping = store->warpings = store->warpings % UINT32_MAX + 1;
    return begin_job(store, job, &key, warp, reach);
}

uint32_t pfi_art_job_finish(pfi_art_store *store, pfi_art_job *job)
{
    uint32_t index = pfi_art_find(store, &job->art.key);
    if (index != PFI_NONE) { /* a cell or a call could not wait */
        pfi_art_job_abandon(store, job);
        return index;
    }
    pfi_art art = job->art;
    job->art = (pfi_art){0};
    pfi_picture_write(&job->writer, pfi_picture_rows_left(&job->writer));
    bool made = pfi_picture_finish(store->context, &job->writer, &art.picture, &art.used);
    art.reach = art.picture.ink;
    art.solid = art.picture.cover == PFI_OPAQUE;
    if (art.picture.lookups)
        pfi_art_recolor(store, &art);
    return pfi_art_admit(store, &art, made);
}

void pfi_art_job_abandon(pfi_art_store *store, pfi_art_job *job)
{
    pfi_picture_abandon(store->context, &job->writer);
    pfi_art_release(store, &job->art);
}

static uint32_t obtain_still(pfi_art_store *store, const pfi_art_key *key)
{
    uint32_t index = pfi_art_find(store, key);
    pfi_art_job job;
    return index == PFI_NONE && pfi_art_job_begin(store, &job, key)
               ? pfi_art_job_finish(store, &job)
               : index;
}

static pfi_art_key key_of_frame(pfi_art_key key, const pf_tile_frame *frame)
{
    key.id = frame->id;
    key.frame = pf_tileset_find_tile(key.tileset, frame->id)->frame_count > 0;
    return key;
}

static bool make_animated(pfi_art_store *store, pfi_art *art, const pf_tile_info *tile)
{
    art->frames = pfi_alloc(store->context, (size_t)tile->frame_count, sizeof *art->frames);
    if (!art->frames)
        return false;
    art->frame_count = tile->frame_count;
    for (int i = 0; i < tile->frame_count; i++) {
        pfi_art_key key = key_of_frame(art->key, &tile->frames[i]);
        art->frames[i] = obtain_still(store, &key);
        if (art->frames[i] == PFI_NONE)
            return false;
        art->reach = pfi_box_union(art->reach, store->all.items[art->frames[i]].reach);
    }
    art->solid = pfi_art_frames_solid(store, art);
    pfi_art_show_frame(store, art);
    return true;
}

/* `grid` is NULL for a sprite. */
static pfi_art_key key_of_tile(pf_tile tile, const pf_tile_info *info, const pf_grid *grid,
                               bool still)
{
    bool hexagonal = grid && grid->orientation == PF_HEXAGONAL;
    return (pfi_art_key){.tileset = tile.tileset,
                         .id = tile.id,
                         .flips = tile.flips & (hexagonal ? PFI_ALL_FLIPS : MIRRORINGS),
                         .size = grid ? size_in_cell(tile.tileset, info, grid)
                                      : (pf_point){info->rect.width, info->rect.height},
                         .hexagonal = hexagonal,
                         .frame = still && info->frame_count};
}

static pfi_art_key key_of_image(const pf_image *image, unsigned flips)
{
    return (pfi_art_key){
        .image = image, .flips = flips & MIRRORINGS, .size = {image->width, image->height}};
}

static uint32_t obtain_tile(pfi_art_store *store, pf_tile tile, const pf_grid *grid, bool still)
{
    const pf_tile_info *info = pf_tileset_find_tile(tile.tileset, tile.id);
    if (!info || !info->image)
        return PFI_NO_ART;
    pfi_art_key key = key_of_tile(tile, info, grid, still);
    if (still || !info->frame_count)
        return obtain_still(store, &key);
    uint32_t index = pfi_art_find(store, &key);
    if (index != PFI_NONE)
        return index;
    pfi_art art = begin(&key, info);
    return pfi_art_admit(store, &art, make_animated(store, &art, info));
}

uint32_t pfi_art_for_cell(pfi_art_store *store, pf_tile tile, const pf_grid *grid)
{
    return obtain_tile(store, tile, grid, false);
}

uint32_t pfi_art_for_figure(pfi_art_store *store, pfi_subject subject)
{
    if (subject.image) {
        pfi_art_key key = key_of_image(subject.image, subject.tile.flips);
        return obtain_still(store, &key);
    }
    uint32_t art = subject.still ? PFI_NO_ART : pfi_art_recent(store, subject.tile);
    if (art != PFI_NO_ART)
        return art;
    art = obtain_tile(store, subject.tile, NULL, subject.still);
    if (art != PFI_NONE && !subject.still) {
        pfi_recent_art *places = pfi_art_recent_places(store, subject.tile);
        places[1] = places[0];
        places[0] = (pfi_recent_art){subject.tile, art};
    }
    return art;
}

bool pfi_art_lacks(pfi_art_store *store, pfi_subject subject, pfi_art_key *missing)
{
    const pf_tile_info *info = pf_tileset_find_tile(subject.tile.tileset, subject.tile.id);
    if (!subject.image && (!info || !info->image))
        return false;
    pfi_art_key key = subject.image ? key_of_image(subject.image, subject.tile.flips)
                                    : key_of_tile(subject.tile, info, NULL, subject.still);
    *missing = key;
    if (pfi_art_find(store, &key) != PFI_NONE)
        return false;
    if (subject.image || subject.still || !info->frame_count)
        return true;
    for (int i = 0; i < info->frame_count; i++) {
        *missing = key_of_frame(key, &info->frames[i]);
        uint32_t index = pfi_art_find(store, missing);
        if (index == PFI_NONE)
            return true;
        store->all.items[index].needed = true;
    }
    return false;
}

static int block_length(int length, int least)
{
    return (least + length - 1) / length * length;
}

uint32_t pfi_art_for_layer(pfi_art_store *store, const pf_image *image, bool repeat_x,
                           bool repeat_y)
{
    if (!image)
        return PFI_NO_ART;
    /* A long thin image gets fewer copies, to keep its block small. */
    int width = image->height > 4 * LEAST_BLOCK_WIDTH ? LEAST_BLOCK_WIDTH / 4 : LEAST_BLOCK_WIDTH;
    int height = image->width > 4 * LEAST_BLOCK_WIDTH ? 1 : LEAST_BLOCK_HEIGHT;
    pfi_art_key key = {.image = image,
                       .size = {block_length(image->width, repeat_x ? width : 1),
                                block_length(image->height, repeat_y ? height : 1)}};
    return obtain_still(store, &key);
}
