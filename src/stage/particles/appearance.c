/* How a particle is drawn at a moment of its life. */
#include "content/tileset.h"
#include "stage/stage.h"

enum {
    SQUARE_SIZE = 2
};

pf_vec2 pfi_particle_own_size(pf_tile tile)
{
    const pf_tile_info *info = pf_tileset_find_tile(tile.tileset, tile.id);
    if (!info || !info->image)
        return (pf_vec2){SQUARE_SIZE, SQUARE_SIZE};
    return tile.flips & PF_FLIP_DIAGONAL ? (pf_vec2){info->rect.height, info->rect.width}
                                         : (pf_vec2){info->rect.width, info->rect.height};
}

static pf_color color_between(const pf_color ends[2], double part)
{
    uint32_t weight = (uint32_t)pfi_round(part * 256);
    pf_color color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t sum =
            (ends[0] >> shift & 255) * (256 - weight) + (ends[1] >> shift & 255) * weight;
        color |= (sum + 128) >> 8 << shift;
    }
    return color;
}

pf_sprite_desc pfi_particle_sprite(const pfi_stage *stage, const pfi_particle *particle,
                                   double progress, const pf_image *const squares[PFI_SQUARES])
{
    const pfi_particle_style *style = &particle->emitter->style;
    double behind = stage->ticked && particle->age ? 1 - progress : 0;
    double seconds = behind * stage->cast->tick_seconds;
    double part = (particle->age - behind) / particle->life;
    double size = style->sizes[0] + (style->sizes[1] - style->sizes[0]) * part;
    pf_sprite_desc sprite = {.tile = style->tile,
                             .position = {particle->position.x - particle->velocity.x * seconds,
                                          particle->position.y - particle->velocity.y * seconds},
                             .tint = PF_SET(color_between(style->colors, part)),
                             .blend = style->blend,
                             .depth = style->depth};
    if (style->tile.tileset) {
        sprite.tile = pfi_tile_latest(style->tile);
        pf_vec2 own = pfi_particle_own_size(sprite.tile);
        sprite.origin = (pf_vec2){own.x / 2, own.y / 2};
        sprite.scale = (pf_opt_vec2)PF_SET(size / own.x, size / own.x);
        return sprite;
    }
    /* Whole pixels, so that a square stays one. */
    int side = pfi_round(size);
    double half = side >> 1;
    bool has_own = side >= 1 && side <= PFI_SQUARES;
    sprite.image = squares[has_own ? side - 1 : 0];
    sprite.position = (pf_vec2){sprite.position.x - half, sprite.position.y - half};
    sprite.scale = (pf_opt_vec2)PF_SET(has_own ? 1 : side, has_own ? 1 : side);
    return sprite;
}
