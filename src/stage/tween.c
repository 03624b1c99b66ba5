#include "stage/tween.h"

#include "stage/look.h"
#include "stage/stage.h"

static pf_vec2 parent_position(const pfi_entity *entity)
{
    return entity->parent ? entity->parent->position : (pf_vec2){0, 0};
}

void pfi_tween_begin(pfi_tween *tween, const pfi_entity *entity)
{
    const pfi_look *look = pfi_look_seen(entity);
    tween->from = (pfi_tween_values){.scale = look->scale,
                                     .rotation = look->rotation,
                                     .opacity = look->opacity,
                                     .number = tween->number ? *tween->number : 0,
                                     .tint = look->tint,
                                     .flash = look->flash};
    if (entity) {
        pf_vec2 parent = parent_position(entity);
        tween->from.position =
            (pf_vec2){entity->position.x - parent.x, entity->position.y - parent.y};
    }
    tween->begun = true;
}

/* Exact at both ends, and all the way if they are equal. */
static double mix(double from, double to, double share)
{
    return share == 1 ? to : from + (to - from) * share;
}

static pf_vec2 mix_vec2(pf_vec2 from, pf_vec2 to, double share)
{
    return (pf_vec2){pfi_limit(mix(from.x, to.x, share)), pfi_limit(mix(from.y, to.y, share))};
}

static pf_color mix_color(pf_color from, pf_color to, double share)
{
    pf_color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double channel = mix(from >> shift & 255, to >> shift & 255, share);
        mixed |= (pf_color)(pfi_clamp(channel, 0, 255) + 0.5) << shift;
    }
    return mixed;
}

/* A flash of no strength has no colour worth passing through. */
static pf_color mix_flash(pf_color from, pf_color to, double share)
{
    if (share == 0 || share == 1)
        return share == 0 ? from : to;
    return mix_color(from >> 24 ? from : to & 0xffffff, to >> 24 ? to : from & 0xffffff, share);
}

void pfi_tween_apply(const pfi_tween *tween, pfi_entity *entity, double progress, bool jump)
{
    const pfi_tween_values *from = &tween->from;
    const pfi_tween_values *to = &tween->to;
    double share = pf_ease(tween->easing, progress);
    if (tween->parts & PFI_TWEEN_NUMBER)
        *tween->number = mix(from->number, to->number, share);
    if (!entity)
        return;
    if (tween->parts & PFI_TWEEN_POSITION) {
        pf_vec2 parent = parent_position(entity);
        pf_vec2 at = mix_vec2(from->position, to->position, share);
        pfi_entity_place(entity, (pf_vec2){pfi_limit(parent.x + at.x), pfi_limit(parent.y + at.y)},
                         jump);
    }
    if (tween->parts & PFI_TWEEN_SCALE)
        entity->look->scale = mix_vec2(from->scale, to->scale, share);
    if (tween->parts & PFI_TWEEN_ROTATION)
        entity->look->rotation = mix(from->rotation, to->rotation, share);
    if (tween->parts & PFI_TWEEN_OPACITY)
        entity->look->opacity = pfi_clamp(mix(from->opacity, to->opacity, share), 0, 1);
    if (tween->parts & PFI_TWEEN_TINT)
        entity->look->tint = mix_color(from->tint, to->tint, share);
    if (tween->parts & PFI_TWEEN_FLASH)
        entity->look->flash = mix_flash(from->flash, to->flash, share);
}

unsigned pfi_tweens_clash(const pfi_tween *a, const pfi_tween *b)
{
    unsigned both = a->parts & b->parts;
    return a->number == b->number ? both : both & ~(unsigned)PFI_TWEEN_NUMBER;
}

static uint64_t hash_values(uint64_t hash, const pfi_tween_values *values)
{
    hash = pfi_hash_vec2(pfi_hash_vec2(hash, values->position), values->scale);
    hash = pfi_hash_double(pfi_hash_double(hash, values->rotation), values->opacity);
    return pfi_hash_add(pfi_hash_double(hash, values->number),
                        (uint64_t)values->tint << 32 | values->flash);
}

uint64_t pfi_tween_hash(const pfi_tween *tween, uint64_t hash)
{
    hash = pfi_hash_add(hash, pfi_pair_key((int)tween->parts, (int)tween->easing << 2 |
                                                                  tween->back_and_forth << 1 |
                                                                  tween->begun));
    return tween->parts ? hash_values(hash_values(hash, &tween->from), &tween->to) : hash;
}
