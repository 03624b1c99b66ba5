/* The village after dark, behind the title and at the ending. */
#include "firefly.h"

typedef struct mote {
    pf_vec2 home;
    double phase, pace;
    pf_light light;
} mote;

typedef struct ending {
    int ticks;
} ending;

static const char *const last_words[] = {
    "So the lights came home to Mossbury,\nand nobody went to bed at all.",
    "The Moth King came too, at the back.\nBur lent him a candle of his own.",
};

enum {
    PAGE_TIME = 300,
    PAGES = sizeof last_words / sizeof *last_words
};

static void mote_spawn(pf_game *game, pf_entity self)
{
    mote *me = pf_entity_data(game, self, "mote");
    me->home = pf_entity_position(game, self);
    me->phase = pf_random_range(game, 0, 3600);
    me->pace = pf_random_range(game, 0.5, 1.1);
    me->light = pf_light_create(game, &(pf_light_desc){.entity = self,
                                                       .radius = PF_SET(22),
                                                       .color = PF_SET(FIREFLY_GREEN),
                                                       .no_shadows = true});
}

static void mote_tick(pf_game *game, pf_entity self)
{
    mote *me = pf_entity_data(game, self, "mote");
    me->phase += me->pace;
    pf_entity_set_position(game, self,
                           (pf_vec2){me->home.x + 26 * pf_sin(me->phase * 0.7),
                                     me->home.y + 14 * pf_sin(me->phase * 1.3)});
    pf_light_set_brightness(game, me->light, 0.26 + 0.14 * pf_sin(me->phase * 3));
}

static void mote_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    (void)game;
    (void)self;
    pf_draw_circle(canvas, (pf_vec2){0, 0}, 2, 0x70e0ff80);
    pf_draw_circle(canvas, (pf_vec2){0, 0}, 1, PF_RGB(0xffffe0));
}

bool load_night(pf_game *game, int fireflies)
{
    if (!pf_stage_load(game, &(pf_stage_desc){.map = VALE, .load_padding = PF_SET(96)}))
        return false;
    pf_vec2 green = pf_entity_position(game, pf_entity_find(game, "green"));
    pf_camera_jump_to(game, 0, (pf_vec2){green.x, green.y - 22});
    pf_stage_set_ambient(game, PF_RGB(0x4c5490));
    for (int i = 0; i < fireflies; i++) {
        pf_vec2 at = {.x = green.x + pf_random_range(game, -150, 150)};
        at.y = green.y + pf_random_range(game, -100, 60);
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "mote", .position = at});
    }
    pf_music_play(game, "music/dusk.ogg", &(pf_music_desc){.fade = 1});
    return true;
}

static bool ending_init(pf_game *game)
{
    return load_night(game, 30 + 5 * tally(game, "strays"));
}

static pf_answer ending_update(pf_game *game)
{
    ending *now = pf_state_data(game);
    if (++now->ticks > PAGES * PAGE_TIME &&
        (pf_action_pressed(game, STRIKE) || pf_action_pressed(game, PAUSE)))
        return pf_state_switch(game, "title", &(pf_change_desc){.fade = 1});
    return PF_STAY;
}

static void ending_draw(const pf_game *game, pf_canvas *screen)
{
    int ticks = ((const ending *)pf_state_const_data(game))->ticks;
    int seconds = tally(game, "ticks") / 60;
    const pf_vec2 foot = {WIDTH / 2.0, HEIGHT - 34};
    pf_text_style_desc style = {
        .align_x = PF_TEXT_CENTER, .outline = INK, .reveal = PF_SET(ticks % PAGE_TIME / 2.0)};
    if (ticks < PAGES * PAGE_TIME) {
        pf_text_set_style(screen, &style);
        pf_draw_text(screen, foot, CREAM, "%s", last_words[ticks / PAGE_TIME]);
        return;
    }
    style.reveal = (pf_opt_number){0};
    pf_text_set_style(screen, &style);
    pf_draw_text(screen, foot, CREAM, "%d of %d strays found, in %d:%02d\nThank you for playing",
                 tally(game, "strays"), STRAYS, seconds / 60, seconds % 60);
    style.scale = 2;
    pf_text_set_style(screen, &style);
    pf_draw_text(screen, (pf_vec2){WIDTH / 2.0, 14}, GOLD, "The End");
}

void register_night(pf_game *game)
{
    pf_class_register(game, &(pf_class_desc){.name = "mote",
                                             .data_size = sizeof(mote),
                                             .spawn = mote_spawn,
                                             .tick = mote_tick,
                                             .draw = mote_draw});
    pf_state_register(game, &(pf_state_desc){.name = "ending",
                                             .data_size = sizeof(ending),
                                             .init = ending_init,
                                             .update = ending_update,
                                             .draw = ending_draw});
}
