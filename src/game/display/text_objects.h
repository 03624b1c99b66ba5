/* The text objects of maps. */
#ifndef PFI_GAME_DISPLAY_TEXT_OBJECTS_H
#define PFI_GAME_DISPLAY_TEXT_OBJECTS_H

#include "stage/look.h"
#include <playfield/draw.h>

/* One that has been given a picture shows that instead. */
static inline bool pfi_shows_text(const pfi_entity *entity)
{
    return entity->look && !entity->look->tile.tileset && entity->object && entity->object->text;
}

/* More than the pixels that its text can lie from it. */
double pfi_text_object_reach(const pf_object *object);
/* The canvas has the entity at 0,0. */
void pfi_text_object_draw(const pf_game *game, const pfi_entity *entity, pf_canvas canvas);

#endif
