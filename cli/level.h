/* What a file shows, in a scene: a map, the maps of a world, or a sprite. */
#ifndef CLI_LEVEL_H
#define CLI_LEVEL_H

#include <playfield/playfield.h>

/* Which part of the file. All zero is the whole of it, standing still. */
typedef struct selection {
    const char *level; /* one map of a world */
    const char *layer; /* that layer alone */
    bool no_layers;    /* only the background of an LDtk level */
    bool has_frame;
    int frame;
    bool live; /* as in a game: with parallax, LDtk's entities, and a sprite's frames playing */
} selection;

typedef struct level {
    pf_scene *scene;
    bool is_world;
    pf_rect bounds;      /* a map's own, or those of the grids of a world's maps */
    int cell_width;      /* of the first map */
    pf_color background; /* of the first map that has one */
} level;

/* The caller destroys the scene. On failure there is none, and the cause has been logged. */
bool load_level(level *loaded, pf_context *context, const char *path, const selection *wanted);

/* The parts of that, for a tileset and for a picture, in sprite.c. */
bool add_frames(level *loaded, pf_context *context, const char *path, const selection *wanted);
bool add_picture(level *loaded, pf_context *context, const char *path);

/* The paths of all the worlds of an LDtk project that has several, as a list; or NULL. */
const pf_properties *worlds_beside(const pf_world *world);

#endif
