/* What the parts of Beacon share. Its classes have the names of the entities in beacon.ldtk. */
#ifndef BEACON_H
#define BEACON_H

#include <playfield/playfield.h>

enum {
    WIDTH = 384,
    HEIGHT = 216,
    ALL_SPARKS = 39 /* in all the rooms */
};

enum action {
    LEFT,
    RIGHT,
    DOWN,
    JUMP,
    PAUSE,
    ACTION_COUNT
};

/* The keeper's body is on a layer of its own, so whatever heeds that alone meets no one else. */
#define KEEPER 2U

#define INK PF_RGB(0x0b0e1f)
#define FOAM PF_RGB(0xcdf0e2)
#define FLAME PF_RGB(0xffd75e)
#define GLOW PF_RGB(0xffb860)
#define SLOT "night"

void register_keeper(pf_game *game);
void register_creatures(pf_game *game);
void register_devices(pf_game *game);
void register_landmarks(pf_game *game);
void register_menus(pf_game *game);
void register_night(pf_game *game);
void register_ending(pf_game *game);

/* keeper.c. Those that act do nothing while the keeper is out of play. */
void keeper_hurt(pf_game *game, pf_entity self);
/* Throws the keeper up: less far if it is not `sure`, and the jump is not held. */
void keeper_launch(pf_game *game, pf_entity self, double speed, bool sure);
/* Whether the keeper has come down on top of the other's body. */
bool keeper_lands_on(const pf_game *game, pf_entity self, pf_entity other);
/* False if that is where the keeper would come back to already. */
bool keeper_set_home(pf_game *game, pf_entity self, pf_vec2 home);
void keeper_cheer(pf_game *game, pf_entity self);

/* devices.c */
/* Gives an entity a body that only hears of the keeper. */
void sense_keeper(pf_game *game, pf_entity self);
/* Sends it to its point "to" and back, for ever. */
void patrol(pf_game *game, pf_entity self);

/* effects.c */
void play_at(pf_game *game, const char *sound, pf_entity source);
void shake(pf_game *game, double pixels);
void raise_dust(pf_game *game, pf_vec2 at, int count);
void scatter(pf_game *game, pf_vec2 at, int count, pf_color color);
void draw_centered(pf_canvas *screen, double y, pf_color color, const char *text);
void draw_panel(const pf_game *game, pf_canvas *screen, pf_vec2 corner, pf_vec2 size);

/* menus.c: for the current state, or before the game starts for all. */
bool style_menu(pf_game *game, pf_vec2 center, pf_color backdrop);

/* night.c: adds one to a value of the save. */
void tally(pf_game *game, const char *name);

#endif
