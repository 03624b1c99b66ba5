/* What the parts of Firefly share. All progress is in named values, so saves need no more code. */
#ifndef FIREFLY_H
#define FIREFLY_H

#include <playfield/playfield.h>

enum {
    WIDTH = 320,
    HEIGHT = 180,
    STRAYS = 6 /* the fireflies that got away */
};

enum action {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    STRIKE,
    DASH,
    PAUSE
};

/* The layers of bodies. */
enum {
    HERO = 1,
    FOE = 2,
    THING = 4,
    TALKER = 8,
    TRIGGER = 16
};

#define CREAM PF_RGB(0xfff5e6)
#define GOLD PF_RGB(0xffdc68)
#define INK PF_RGB(0x241a2e)
#define FIREFLY_GREEN PF_RGB(0xe0ff80)

#define SLOT "journey"
#define VALE "maps/vale.world"

/* The data of the message "blow". */
typedef struct blow {
    pf_vec2 from;
    bool whirl;
} blow;

/* NULL for any other message. */
static inline const blow *blow_in(const pf_message *message)
{
    return pf_message_is(message, "blow") ? message->data.data : NULL;
}

static inline int tally(const pf_game *game, const char *name)
{
    return (int)pf_value_number(game, name, 0);
}

static inline void add_to(pf_game *game, const char *name, int amount)
{
    pf_value_set_number(game, name, tally(game, name) + amount);
}

static inline pf_entity the_hero(const pf_game *game)
{
    return pf_entity_first(game, "hero");
}

void register_hero(pf_game *game);
void register_foes(pf_game *game);
void register_things(pf_game *game);
void register_barrow(pf_game *game);
void register_menus(pf_game *game);
void register_play(pf_game *game);
void register_talk(pf_game *game);
void register_night(pf_game *game);

/* hero.c */
void hurt_hero(pf_game *game, pf_vec2 from);

/* play.c */
bool is_playing(const pf_game *game);
pf_answer set_out(pf_game *game, bool resumes);
bool save_journey(pf_game *game);

/* talk.c: shows what an entity's properties have it say, and gives what they have it give. */
void start_talk(pf_game *game, pf_entity talker);
pf_panel_desc wooden_panel(const pf_game *game);

/* night.c: the village after dark, as a backdrop. */
bool load_night(pf_game *game, int fireflies);

/* effects.c */
void sound(pf_game *game, const char *name);
void shake(pf_game *game, double pixels);
void scatter(pf_game *game, pf_entity from, pf_color color, int count);
void flash(pf_game *game, pf_entity entity);
/* Gives a light that brightness in the dark, with a flicker, and none by day. */
void shine(pf_game *game, pf_light light, double brightness);
void draw_icon(const pf_game *game, pf_canvas *canvas, pf_vec2 center, const char *name);

#endif
