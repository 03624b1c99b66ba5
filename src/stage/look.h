/* How an entity looks. It is part of the simulation; the display turns it into a sprite. */
#ifndef PFI_STAGE_LOOK_H
#define PFI_STAGE_LOOK_H

#include "base/numbers.h"
#include "stage/entities.h"
#include <playfield/sprite.h>

/* The fields are those of pf_sprite_desc. */
struct pfi_look {
    pf_tile tile; /* may be none */
    pf_vec2 origin, scale;
    double rotation, opacity;
    pf_color tint, flash;
    pf_blend blend;
    pf_palette palette;
    int depth;
    bool hidden;
    bool still;        /* show the tile's own picture, even if it is animated */
    bool origin_given; /* otherwise the origin follows the tile */
    bool placeholder;  /* the tile and the origin are an editor's, until another tile is set */
    /* A given origin moves by this share of any change in the picture's size. */
    pf_vec2 anchor;
    pf_point size;
};

/* The entity's look, which is made plain and empty if it had none. NULL if memory runs out. */
pfi_look *pfi_look_of(pfi_entity *entity);
void pfi_look_remove(pfi_entity *entity);

/* For reading: a plain one if the entity is NULL or has none. */
const pfi_look *pfi_look_seen(const pfi_entity *entity);

/* Sets the tile, which exists or is none, keeps its tileset alive, and stops any animation. */
bool pfi_look_set_tile(pfi_entity *entity, pf_tile tile);
bool pfi_look_set_sheet(pfi_entity *entity, const pf_tileset *sheet);
/* Gives a new entity its class's sheet and animation, if there are any. */
bool pfi_look_of_class(pfi_entity *entity);
/* After the tile has changed: moves an origin that follows it. */
void pfi_look_align(const pfi_entity *entity);

uint64_t pfi_look_hash(const pfi_look *look, uint64_t hash);

/* From the object's position, before it is turned. */
pfi_area pfi_area_of_object(const pf_object *object);

/* From the entity's position: the box round those of its tile's shapes that have the name, or round
 * all if that is NULL. Rotation is left out. False if there are none. */
bool pfi_entity_shape_box(const pfi_entity *entity, const char *name, pfi_area *box);

/* From the entity's position: the box of its body, by the rule in body.h. False if it has none, or
 * that has no area. */
bool pfi_entity_default_box(const pfi_entity *entity, pfi_area *box);

#endif
