#include "render/sprites.h"

#include "content/image.h"
#include "content/tileset.h"
#include "render/invalidate.h"
#include "render/kernels/rounding.h"
#include "render/transforms.h"

#include <string.h>

static pfi_layer *layer_of(const pf_scene *scene, uint32_t slot)
{
    return scene->layers.items[scene->sprites.details.items[slot].layer];
}

static uint32_t find(const pf_scene *scene, pf_sprite sprite, const char *caller)
{
    return scene ? pfi_handles_find(&scene->sprites.handles, sprite.id, caller) : PFI_NONE;
}

/* Brings the part that frames read up to the detail. */
static void refresh(pf_scene *scene, uint32_t slot)
{
    pfi_sprite *sprite = &scene->sprites.all.items[slot];
    const pfi_sprite_detail *detail = &scene->sprites.details.items[slot];
    sprite->reach = detail->hidden ? (pfi_box){0} : detail->figure.reach;
    sprite->art = detail->figure.art;
    sprite->plain = pfi_figure_plain(&detail->figure) && !scene->art.all.items[sprite->art].frames;
    sprite->small = sprite->plain && !pfi_box_empty(sprite->reach) &&
                    scene->art.all.items[sprite->art].picture.stencils &&
                    sprite->reach.right - sprite->reach.left <= PFI_STENCIL_SIDE &&
                    sprite->reach.bottom - sprite->reach.top <= PFI_STENCIL_SIDE;
}

/* Poses a draft with the art of its subject or, if it `waits` for that, with the art that it has.
 */
static bool choose_art(pf_scene *scene, pfi_sprite_detail *draft, bool *waits)
{
    *waits = pfi_budget_delays(scene, draft->subject);
    uint32_t art = *waits ? draft->figure.art : pfi_art_for_figure(&scene->art, draft->subject);
    if (art == PFI_NONE || (*waits && !pfi_budget_reserve(scene)))
        return false;
    pfi_figure_pose(&draft->figure, &scene->art, art, &draft->pose);
    return true;
}

pf_sprite pf_sprite_create_sized(pf_scene *scene, const pf_sprite_desc *desc, size_t desc_size)
{
    pf_sprite_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pfi_layer *layer = pfi_layer_find(scene, given.layer, "pf_sprite_create");
    if (!layer)
        return (pf_sprite){0};
    pfi_sprites *sprites = &scene->sprites;
    pfi_sprite_detail detail = {.subject = pfi_subject_of(&given),
                                .depth = given.depth,
                                .hidden = given.hidden,
                                .layer = layer->slot};
    uint32_t slot = PFI_NONE;
    bool waits;
    if (pfi_figure_describe(&detail.figure, &detail.pose, &scene->art, &given,
                            "pf_sprite_create") &&
        choose_art(scene, &detail, &waits) &&
        PFI_RESERVE(scene->context, sprites->all, sprites->all.count + 1) &&
        PFI_RESERVE(scene->context, sprites->details, sprites->all.count + 1) &&
        pfi_crowd_reserve(scene->context, &layer->crowd, sprites))
        slot = pfi_handles_take(&sprites->handles);
    if (slot == PFI_NONE)
        return (pf_sprite){0};
    pfi_tileset_retain(given.tile.tileset);
    pfi_image_retain(given.image);
    detail.birth = ++sprites->births;
    sprites->all.count = sprites->details.count = sprites->handles.checks.count;
    sprites->details.items[slot] = detail;
    if (scene->budget.settings.affine_rows)
        pfi_transforms_defer(scene, slot, &sprites->details.items[slot].figure, &(pfi_figure){0});
    sprites->all.items[slot] =
        (pfi_sprite){.at = {pfi_round(given.position.x), pfi_round(given.position.y)}};
    refresh(scene, slot);
    pfi_crowd_add(&layer->crowd, sprites, slot);
    if (waits)
        pfi_budget_enqueue(scene, slot);
    return (pf_sprite){pfi_handles_id(&sprites->handles, slot)};
}

/* Takes a sprite off the views, before it changes. The next commit puts it back. */
static void withdraw(pf_scene *scene, uint32_t slot)
{
    pfi_sprite *sprite = &scene->sprites.all.items[slot];
    pfi_layer *layer = layer_of(scene, slot);
    if (sprite->resting)
        pfi_crowd_wake(&layer->crowd, &scene->sprites, slot);
    if (sprite->shown)
        pfi_invalidate_box(scene, layer, pfi_sprite_shown_box(sprite), PFI_RULE_SPRITE_WITHDRAWN);
    sprite->shown = false;
}

void pfi_sprites_discard(pfi_sprites *sprites, uint32_t slot)
{
    pf_tileset_release(sprites->details.items[slot].subject.tile.tileset);
    pf_image_release(sprites->details.items[slot].subject.image);
    sprites->all.items[slot].art = PFI_NO_ART;
    pfi_handles_give_back(&sprites->handles, slot);
}

void pf_sprite_destroy(pf_scene *scene, pf_sprite sprite)
{
    uint32_t slot = sprite.id ? find(scene, sprite, __func__) : PFI_NONE;
    if (slot == PFI_NONE)
        return;
    withdraw(scene, slot);
    pfi_crowd_remove(&layer_of(scene, slot)->crowd, &scene->sprites, slot);
    pfi_sprites_discard(&scene->sprites, slot);
    scene->art.lost_users = true;
}

void pfi_sprites_free(pfi_sprites *sprites)
{
    pfi_free(sprites->handles.context, sprites->all.items);
    pfi_free(sprites->handles.context, sprites->details.items);
    pfi_handles_free(&sprites->handles);
}

PFI_INLINE bool move(pf_scene *scene, pf_sprite handle, pf_vec2 position, const char *caller)
{
    uint32_t slot = pfi_handles_find(&scene->sprites.handles, handle.id, caller);
    if (slot == PFI_NONE)
        return false;
    pfi_sprite *sprite = &scene->sprites.all.items[slot];
    if (!pfi_round_usual(position, &sprite->at)) {
        if (!pfi_position_accept(scene->context, position, caller))
            return false;
        sprite->at = (pf_point){pfi_round(position.x), pfi_round(position.y)};
    }
    if (sprite->resting &&
        (sprite->at.x != sprite->shown_at.x || sprite->at.y != sprite->shown_at.y))
        pfi_crowd_wake(&layer_of(scene, slot)->crowd, &scene->sprites, slot);
    return true;
}

bool pf_sprite_set_position(pf_scene *scene, pf_sprite sprite, pf_vec2 position)
{
    return scene && move(scene, sprite, position, __func__);
}

/* Moves sprites from `next` on while there is nothing unusual, and returns where it stopped. */
static size_t move_usual(const pfi_sprites *all, const pf_sprite *handles, const pf_vec2 *positions,
                         size_t next, size_t count)
{
    const pfi_handles alive = all->handles;
    pfi_sprite *sprites = all->all.items;
    for (; next < count && pfi_handles_alive(&alive, handles[next].id); next++) {
        pfi_sprite *sprite = &sprites[(uint32_t)handles[next].id];
        if (sprite->resting || !pfi_round_usual(positions[next], &sprite->at))
            break;
    }
    return next;
}

bool pf_sprite_set_positions(pf_scene *scene, const pf_sprite *sprites, const pf_vec2 *positions,
                             int count)
{
    if (scene && count < 0)
        return pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: the count is negative", __func__);
    if (!scene || (count && (!sprites || !positions))) {
        pfi_report_missing(scene ? scene->context : NULL, __func__, "array");
        return false;
    }
    bool all_moved = true;
    for (size_t i = 0, end = (size_t)count; i < end; i++) {
        i = move_usual(&scene->sprites, sprites, positions, i, end);
        all_moved &= i == end || move(scene, sprites[i], positions[i], __func__);
    }
    return all_moved;
}

/* A sprite's settings, as a call changes them. */
typedef struct edit {
    uint32_t slot;
    pfi_sprite_detail draft;
} edit;

static bool begin(const pf_scene *scene, pf_sprite sprite, edit *change, const char *caller)
{
    change->slot = find(scene, sprite, caller);
    if (change->slot == PFI_NONE)
        return false;
    change->draft = scene->sprites.details.items[change->slot];
    if (change->draft.transform)
        pfi_transforms_recall(scene, change->slot, &change->draft.figure);
    return true;
}

/* Always true. */
static bool show(pf_scene *scene, const edit *change)
{
    pfi_sprite_detail *detail = &scene->sprites.details.items[change->slot];
    const pfi_sprite_detail *draft = &change->draft;
    detail->pose = draft->pose;
    if (memcmp(&detail->figure, &draft->figure, sizeof draft->figure) == 0 &&
        detail->depth == draft->depth && detail->hidden == draft->hidden)
        return true;
    withdraw(scene, change->slot);
    layer_of(scene, change->slot)->crowd.deep_count +=
        (size_t)(draft->depth != 0) - (detail->depth != 0);
    scene->art.lost_users |= detail->figure.art != draft->figure.art;
    detail->figure = draft->figure;
    detail->depth = draft->depth;
    detail->hidden = draft->hidden;
    refresh(scene, change->slot);
    return true;
}

/* Always true. */
static bool apply(pf_scene *scene, edit *change)
{
    if (scene->budget.settings.affine_rows || change->draft.transform)
        pfi_transforms_defer(scene, change->slot, &change->draft.figure,
                             &scene->sprites.details.items[change->slot].figure);
    return show(scene, change);
}

void pfi_sprite_show_transformed(pf_scene *scene, uint32_t slot, uint32_t art)
{
    edit change = {slot, scene->sprites.details.items[slot]};
    pfi_figure_pose(&change.draft.figure, &scene->art, art, &(pfi_pose){.scale = {1, 1}});
    show(scene, &change);
}

static bool apply_pose(pf_scene *scene, edit *change, const char *caller)
{
    pfi_sprite_detail *draft = &change->draft;
    if (!pfi_pose_accept(scene->context, &draft->pose, caller))
        return false;
    pfi_figure_pose(&draft->figure, &scene->art, draft->figure.art, &draft->pose);
    return apply(scene, change);
}

/* Always true. */
static bool apply_subject(pf_scene *scene, edit *change, bool waits)
{
    pfi_subject *subject = &scene->sprites.details.items[change->slot].subject;
    pfi_tileset_retain(change->draft.subject.tile.tileset);
    pfi_image_retain(change->draft.subject.image);
    pf_tileset_release(subject->tile.tileset);
    pf_image_release(subject->image);
    *subject = change->draft.subject;
    if (waits)
        pfi_budget_enqueue(scene, change->slot);
    return apply(scene, change);
}

static bool apply_picture(pf_scene *scene, edit *change, pf_tile tile, const pf_image *image,
                          const char *caller)
{
    change->draft.subject.tile = tile;
    change->draft.subject.image = image;
    bool waits;
    return pfi_tile_accept(scene->context, tile, caller) &&
           choose_art(scene, &change->draft, &waits) && apply_subject(scene, change, waits);
}

void pfi_sprite_show_art(pf_scene *scene, uint32_t slot, uint32_t art)
{
    edit change = {slot, scene->sprites.details.items[slot]};
    pfi_figure_pose(&change.draft.figure, &scene->art, art, &change.draft.pose);
    apply(scene, &change);
}

bool pf_sprite_set_tile(pf_scene *scene, pf_sprite sprite, pf_tile tile)
{
    edit change;
    return begin(scene, sprite, &change, __func__) &&
           apply_picture(scene, &change, tile, NULL, __func__);
}

bool pf_sprite_set_image(pf_scene *scene, pf_sprite sprite, const pf_image *image)
{
    edit change;
    return begin(scene, sprite, &change, __func__) &&
           apply_picture(scene, &change, (pf_tile){.flips = change.draft.subject.tile.flips}, image,
                         __func__);
}

bool pf_sprite_set_flips(pf_scene *scene, pf_sprite sprite, unsigned flips)
{
    edit change;
    if (!begin(scene, sprite, &change, __func__))
        return false;
    pf_tile tile = {change.draft.subject.tile.tileset, change.draft.subject.tile.id, flips};
    return apply_picture(scene, &change, tile, change.draft.subject.image, __func__);
}

bool pf_sprite_set_origin(pf_scene *scene, pf_sprite sprite, pf_vec2 origin)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.pose.origin = origin;
    return found && apply_pose(scene, &change, __func__);
}

bool pf_sprite_set_rotation(pf_scene *scene, pf_sprite sprite, double degrees)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.pose.rotation = degrees;
    return found && apply_pose(scene, &change, __func__);
}

bool pf_sprite_set_scale(pf_scene *scene, pf_sprite sprite, pf_vec2 scale)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.pose.scale = scale;
    return found && apply_pose(scene, &change, __func__);
}

bool pf_sprite_set_opacity(pf_scene *scene, pf_sprite sprite, double opacity)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.figure.looks.opacity = pfi_opacity_level(opacity);
    return found && pfi_looks_accept(scene->context, opacity, PF_BLEND_NORMAL, __func__) &&
           apply(scene, &change);
}

bool pf_sprite_set_tint(pf_scene *scene, pf_sprite sprite, pf_color tint)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.figure.looks.tint = tint;
    return found && apply(scene, &change);
}

bool pf_sprite_set_flash(pf_scene *scene, pf_sprite sprite, pf_color flash)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.figure.looks.flash = flash;
    return found && apply(scene, &change);
}

bool pf_sprite_set_blend(pf_scene *scene, pf_sprite sprite, pf_blend blend)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.figure.looks.blend = (uint16_t)blend;
    return found && pfi_looks_accept(scene->context, 1, blend, __func__) && apply(scene, &change);
}

bool pf_sprite_set_palette(pf_scene *scene, pf_sprite sprite, pf_palette palette)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.figure.looks.palette = palette;
    return found && pfi_palettes_accept(&scene->palettes, palette, __func__) &&
           apply(scene, &change);
}

bool pf_sprite_set_depth(pf_scene *scene, pf_sprite sprite, int depth)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.depth = depth;
    return found && apply(scene, &change);
}

bool pf_sprite_set_visible(pf_scene *scene, pf_sprite sprite, bool visible)
{
    edit change;
    bool found = begin(scene, sprite, &change, __func__);
    change.draft.hidden = !visible;
    return found && apply(scene, &change);
}

bool pf_sprite_set_layer(pf_scene *scene, pf_sprite sprite, pf_layer layer)
{
    uint32_t slot = find(scene, sprite, __func__);
    pfi_layer *to = slot == PFI_NONE ? NULL : pfi_layer_find(scene, layer, __func__);
    if (!to || to == layer_of(scene, slot))
        return to;
    if (!pfi_crowd_reserve(scene->context, &to->crowd, &scene->sprites))
        return false;
    withdraw(scene, slot);
    pfi_crowd_remove(&layer_of(scene, slot)->crowd, &scene->sprites, slot);
    scene->sprites.details.items[slot].layer = to->slot;
    pfi_crowd_add(&to->crowd, &scene->sprites, slot);
    return true;
}

bool pfi_sprite_renew(pf_scene *scene, pf_sprite sprite, const pf_sprite_desc *desc)
{
    edit change;
    if (!begin(scene, sprite, &change, __func__))
        return false;
    change.draft.subject = pfi_subject_of(desc);
    change.draft.depth = desc->depth;
    change.draft.hidden = desc->hidden;
    bool waits;
    return pfi_figure_describe(&change.draft.figure, &change.draft.pose, &scene->art, desc,
                               __func__) &&
           choose_art(scene, &change.draft, &waits) &&
           pf_sprite_set_layer(scene, sprite, desc->layer) &&
           apply_subject(scene, &change, waits) && move(scene, sprite, desc->position, __func__);
}

void pfi_sprite_set_order(pf_scene *scene, pf_sprite sprite, uint64_t order)
{
    uint32_t slot = (uint32_t)sprite.id;
    scene->sprites.details.items[slot].birth = order | (uint64_t)1 << 62;
    layer_of(scene, slot)->crowd.shuffled = true;
}

uint64_t pfi_sprite_order(const pf_scene *scene, pf_sprite sprite)
{
    return scene->sprites.details.items[(uint32_t)sprite.id].birth ^ (uint64_t)1 << 62;
}
