/* A scene's sprites. */
#ifndef PFI_RENDER_SPRITES_H
#define PFI_RENDER_SPRITES_H

#include "base/handles.h"
#include "render/figure.h"

/* What each frame reads of a sprite that is awake, kept small. */
typedef struct pfi_sprite {
    pf_point at;
    pf_point shown_at;   /* at the last commit */
    pfi_box reach;       /* from its position; empty if it draws nothing */
    uint64_t changed_at; /* the commit that last saw it change */
    uint32_t art;
    bool shown;   /* the last commit saw it with its present looks */
    bool plain;   /* pfi_figure_plain, and not animated */
    bool small;   /* plain, seen, and with one stencil */
    bool resting; /* see crowd.h */
} pfi_sprite;

/* The rest of it. */
typedef struct pfi_sprite_detail {
    pfi_figure figure;
    pfi_pose pose;
    pfi_subject subject;             /* its tileset and its image are held */
    struct pfi_transform *transform; /* if it is over the budget of affine rows */
    uint64_t birth;                  /* counts up, to break ties of depth */
    int depth;
    bool hidden;
    bool queued; /* in the budget's list, so the figure may show an older subject */
    uint32_t layer;
    uint32_t place;          /* awake: in its crowd's list */
    uint32_t next, previous; /* resting: in its bucket */
} pfi_sprite_detail;

typedef struct pfi_sprites {
    pfi_handles handles;
    PFI_ARRAY(pfi_sprite) all;
    PFI_ARRAY(pfi_sprite_detail) details;
    uint64_t births;
} pfi_sprites;

static inline pfi_box pfi_sprite_shown_box(const pfi_sprite *sprite)
{
    return pfi_box_moved(sprite->reach, sprite->shown_at.x, sprite->shown_at.y);
}

/* Makes a live sprite all that a descriptor says. On failure it is left as it was. */
bool pfi_sprite_renew(pf_scene *scene, pf_sprite sprite, const pf_sprite_desc *desc);

/* Makes a sprite that was just created lie over those that it ties with if its `order` is higher,
 * whenever they were made. It is below 2^62. Sprites that were given none lie under it. */
void pfi_sprite_set_order(pf_scene *scene, pf_sprite sprite, uint64_t order);

/* Shows art that a sprite has waited for. */
void pfi_sprite_show_art(pf_scene *scene, uint32_t slot, uint32_t art);

/* Shows art that has the scaling and turning in it. */
void pfi_sprite_show_transformed(pf_scene *scene, uint32_t slot, uint32_t art);

uint64_t pfi_sprite_order(const pf_scene *scene, pf_sprite sprite);

/* Frees a slot, with no regard for its layer or for what was drawn. */
void pfi_sprites_discard(pfi_sprites *sprites, uint32_t slot);
void pfi_sprites_free(pfi_sprites *sprites);

#endif
