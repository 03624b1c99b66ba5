/* The state in which the game is played, and its HUD. */
#include "firefly.h"

#include <string.h>

typedef struct play {
    bool resumes; /* from the slot, if there is one; or else it is a new journey */
} play;

bool is_playing(const pf_game *game)
{
    return strcmp(pf_state_name(game), "play") == 0;
}

bool save_journey(pf_game *game)
{
    bool saved = pf_save_write(game, SLOT, NULL);
    pf_value_set_number(game, saved ? "saved at" : "failed at", tally(game, "ticks"));
    return saved;
}

pf_answer set_out(pf_game *game, bool resumes)
{
    return pf_state_switch(game, "play",
                           &(pf_change_desc){.args = PF_BYTES((play){resumes}), .fade = 0.5});
}

static bool play_init(pf_game *game)
{
    const play *start = pf_state_data(game);
    bool resumed = start->resumes && pf_save_exists(game, SLOT) && pf_save_read(game, SLOT);
    if (!resumed)
        pf_save_reset(game);
    pf_value_set_number(game, "hearts", pf_value_number(game, "hearts", 4));
    pf_value_set_number(game, "health", tally(game, "hearts"));
    if (!pf_stage_load(game,
                       &(pf_stage_desc){.map = VALE, .load_padding = PF_SET(96), .saved = true}))
        return false;
    if (!resumed)
        pf_save_write(game, SLOT, NULL);
    return true;
}

static pf_answer play_update(pf_game *game)
{
    add_to(game, "ticks", 1);
    bool pauses = pf_action_pressed(game, PAUSE) && tally(game, "health");
    return pauses ? pf_state_push(game, "pause", NULL) : PF_STAY;
}

/* He wakes where he last saved. */
static void play_message(pf_game *game, const pf_message *message)
{
    if (pf_message_is(message, "fainted"))
        set_out(game, true);
}

/* The pause menu has a result only if he is leaving. */
static void play_resume(pf_game *game, pf_bytes result)
{
    if (result.size && save_journey(game))
        pf_state_switch(game, "title", &(pf_change_desc){.fade = 0.3});
}

static bool lately(const pf_game *game, const char *moment, int ticks)
{
    return tally(game, "ticks") - pf_value_number(game, moment, -ticks) < ticks;
}

static void draw_hint(const pf_game *game, pf_canvas *screen)
{
    const pf_vec2 foot = {WIDTH / 2.0, HEIGHT - 16};
    char strike[64];
    char dash[64];
    if (lately(game, "failed at", 240))
        pf_draw_text(screen, foot, PF_RGB(0xff8a78), "The journey could not be saved");
    else if (lately(game, "saved at", 100))
        pf_draw_text(screen, foot, GOLD, "Saved");
    else if (tally(game, "ticks") < 420)
        pf_draw_text(screen, foot, CREAM, "Talk, strike: %s\nDash: %s",
                     pf_action_label(game, STRIKE, strike, sizeof strike),
                     pf_action_label(game, DASH, dash, sizeof dash));
}

static void play_draw(const pf_game *game, pf_canvas *screen)
{
    for (int i = 0; i < tally(game, "hearts"); i++)
        draw_icon(game, screen, (pf_vec2){11 + 12 * i, 10},
                  i < tally(game, "health") ? "heart" : "no_heart");
    if (tally(game, "key"))
        draw_icon(game, screen, (pf_vec2){WIDTH - 54, 10}, "key");
    draw_icon(game, screen, (pf_vec2){WIDTH - 34, 10}, "firefly");
    pf_text_set_style(screen, &(pf_text_style_desc){.outline = INK});
    pf_draw_text(screen, (pf_vec2){WIDTH - 25, 4}, CREAM, "%d/%d", tally(game, "strays"), STRAYS);
    pf_text_set_style(screen, &(pf_text_style_desc){.align_x = PF_TEXT_CENTER,
                                                    .align_y = PF_TEXT_CENTER,
                                                    .outline = INK});
    if (tally(game, "glooms"))
        pf_draw_text(screen, (pf_vec2){WIDTH / 2.0, 10}, CREAM, "%d glooms", tally(game, "glooms"));
    if (tally(game, "king")) {
        pf_draw_rect(screen, (pf_vec2){WIDTH / 2.0 - 51, 7}, (pf_vec2){102, 6}, INK);
        pf_draw_rect(screen, (pf_vec2){WIDTH / 2.0 - 50, 8}, (pf_vec2){tally(game, "king"), 4},
                     PF_RGB(0xb49cf0));
    }
    draw_hint(game, screen);
}

void register_play(pf_game *game)
{
    pf_state_register(game, &(pf_state_desc){.name = "play",
                                             .data_size = sizeof(play),
                                             .init = play_init,
                                             .update = play_update,
                                             .resume = play_resume,
                                             .draw = play_draw,
                                             .message = play_message});
}
