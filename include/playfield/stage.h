/* The stage: the layers, tiles and entities of the current state. */
#ifndef PLAYFIELD_STAGE_H
#define PLAYFIELD_STAGE_H

#include "entity.h"
#include "layer.h"

PF_BEGIN_API

/* What a stage starts with, and how it streams. */
typedef struct pf_stage_desc {
    const char *map;                /* a map or a world, from the game's assets */
    const pf_entity_desc *entities; /* an array, in any order */
    /* A layer of which every tile is a wall. Other tiles are walls by their shapes or properties.
     */
    const char *solid_layer;
    pf_opt_color background; /* default: the map's, or black */

    /* Streaming: see docs/streaming.md. Entities load within `load_padding` pixels of what a camera
     * sees, and unload beyond that and `unload_padding` more. Each is up to 65536, and by default
     * 128. With neither given, a stage of up to 4096 pixels a side counts as all in view. */
    pf_opt_number load_padding, unload_padding;
    /* How many waiting entities are tested against the load padding in a tick. Those in view load
     * at once regardless. Default: 256. */
    int polls_per_tick;
    /* With fewer spare milliseconds in a tick, nothing is read ahead or prepared. Default: 2. */
    pf_opt_number min_spare_ms;
    /* These spread the preparing of sprites' pictures over ticks, as in pf_budget_desc. Default:
     * each is prepared when it is first drawn. */
    int picture_rows, picture_wait_ticks;
    int affine_rows; /* as in pf_budget_desc; default: no limit */
    /* The ticks for which a dead particle, though hidden, still counts against the limits of its
     * emitter and of the stage. Up to a million. */
    int particle_removal_ticks;

    /* pf_save_write remembers this stage. It starts as the slot that was last read or written has
     * it, if that has the same `map`. */
    bool saved;
} pf_stage_desc;

/* Replaces all that is on the stage. Every object of the map becomes an entity, which acts if its
 * class is registered; an unknown class is warned of once. All that load together exist before any
 * `spawn` runs. From an entity's callback, the file is read at once and the change waits for the
 * end of the tick. If the file or an entry is bad, the stage stays as it was. */
#define pf_stage_load(game, ...)                                                                   \
    pf_stage_load_sized((game), (__VA_ARGS__), sizeof(pf_stage_desc), sizeof(pf_entity_desc))
PF_API bool pf_stage_load_sized(pf_game *game, const pf_stage_desc *desc, size_t desc_size,
                                size_t entity_size);

/* Who goes through a door, and to where. */
typedef struct pf_door_desc {
    const char *map;    /* a map or a world; default: the one that the stage is in */
    const char *object; /* the name of the object at which they arrive */
    /* Those that go, with their children. The first comes to the object's position, and the others
     * stand as they did from the first. */
    const pf_entity *entities;
    int entity_count; /* default: 1, if there are any */
    /* Seconds to fade to black before they go, as the stage ticks on; and as many back. */
    double fade;
} pf_door_desc;

/* Takes entities through a door. Unless the map is one of the same world, all else streams out, and
 * is as it was left when they come back; and no object of a permanent class that came along is made
 * there. It waits as pf_stage_load does. Fails if the file is bad or has no such object. */
#define pf_stage_enter(game, ...) pf_stage_enter_sized((game), (__VA_ARGS__), sizeof(pf_door_desc))
PF_API bool pf_stage_enter_sized(pf_game *game, const pf_door_desc *desc, size_t desc_size);

/* The pixels that its maps cover. Empty if it has none. */
PF_API pf_rect pf_stage_bounds(const pf_game *game);

/* The map that is at a position, such as the room that the player is in, which is read if need be.
 * NULL, with no error, if there is none. It lasts until the tick ends. Unless `rect` is NULL, that
 * gets the pixels of the stage that the map covers. */
PF_API const pf_map *pf_stage_map_at(const pf_game *game, pf_vec2 position, pf_rect *rect);

/* A record: what streaming has on the stage. */
typedef struct pf_stage_info {
    int entities; /* that are alive, children included */
    int waiting;  /* that are near enough to be polled */
    int maps;
    int load_padding, unload_padding;
    bool all_in_view; /* it is so small that all of it is loaded */
} pf_stage_info;

/* The current stage's counts. They hold until the next such call. */
PF_API const pf_stage_info *pf_stage_describe(const pf_game *game);

/* A layer to add in code. */
typedef struct pf_stage_layer_desc {
    const char *name;
    pf_grid grid;      /* give it a cell size for the layer to hold tiles */
    const char *below; /* the layer that it goes just under; default: it goes on top */
    pf_sort sort;
    bool solid;      /* every tile in it is a wall */
    bool hidden;     /* it is not drawn, nor are the entities in it; its walls still are walls */
    pf_point offset; /* where its 0,0 lies on the stage */
} pf_stage_layer_desc;

/* Adds an empty layer. Fails if the name is missing or taken, or `below` is unknown. */
#define pf_stage_add_layer(game, ...)                                                              \
    pf_stage_add_layer_sized((game), (__VA_ARGS__), sizeof(pf_stage_layer_desc))
PF_API bool pf_stage_add_layer_sized(pf_game *game, const pf_stage_layer_desc *desc,
                                     size_t desc_size);

/* These give and set the tile of the named layer at a position in pixels. Where maps lie side by
 * side, it is that of the map that is there, which is read if need be. Setting fails if no tile
 * layer there has the name, or the tileset has no such tile. A tile with no tileset empties the
 * cell. Setting applies the layer's tilings (tiling.h). */
PF_API pf_tile pf_stage_tile(const pf_game *game, const char *layer, pf_vec2 position);
PF_API bool pf_stage_set_tile(pf_game *game, const char *layer, pf_vec2 position, pf_tile tile);

PF_END_API

#endif
