/* Random changes. Each is made in the model and through the public API, and is noted. */
#ifndef ORACLE_CHANGES_H
#define ORACLE_CHANGES_H

#include "random_art.h"

/* Fills an empty scene. */
void populate_scene(trial *t);
/* Makes one step's changes. */
void change_scene(trial *t);

/* change_views.c */
void add_view(trial *t);
void advance_cameras(trial *t);
void steer_camera(trial *t);
void jump_camera(trial *t);
void edit_views(trial *t);

/* change_layers.c */
void add_layer(trial *t);
void edit_layers(trial *t);
void restyle_layer(trial *t);
void set_layer_image(trial *t);
void set_layer_palette(trial *t);
void set_layer_parallax(trial *t);
void set_layer_sort(trial *t);

/* change_effects.c */
void set_layer_effect(trial *t);

/* change_tiles.c */
pf_grid random_grid(trial *t);
void fill_layer(trial *t, model_layer *layer);
void edit_tiles(trial *t);

/* change_sprites.c */
model_sprite random_sprite(trial *t, const model_layer *layer, int margin);
pf_sprite_desc given_sprite(const model_sprite *sprite);
void add_sprite(trial *t);
void move_sprite(trial *t);
void move_many_sprites(trial *t);
void edit_sprite(trial *t);
void restyle_sprite(trial *t);
void turn_sprite(trial *t);
void set_sprite_palette(trial *t);

/* change_calls.c */
void edit_calls(trial *t);

/* change_palettes.c */
/* A palette for a sprite or a layer, or NULL. */
const model_palette *random_palette(trial *t);
void edit_palettes(trial *t);
void set_time(trial *t);

#endif
