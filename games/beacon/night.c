/* The state in which the game is played. Each room's fields give its title, light and music. */
#include "beacon.h"

#include <stdio.h>

enum {
    BANNER_TICKS = 150
};

struct night {
    pf_rect room;
    char banner[48];
    int banner_ticks;
};

void tally(pf_game *game, const char *name)
{
    pf_value_set_number(game, name, pf_value_number(game, name, 0) + 1);
}

static void announce(struct night *night, const char *words)
{
    snprintf(night->banner, sizeof night->banner, "%s", words);
    night->banner_ticks = BANNER_TICKS;
}

static bool night_init(pf_game *game)
{
    return pf_stage_load(
        game, &(pf_stage_desc){.map = "beacon.ldtk", .load_padding = PF_SET(128), .saved = true});
}

/* Moves each channel by a few steps. */
static pf_color color_towards(pf_color from, pf_color to)
{
    pf_color color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int now = (int)(from >> shift & 255), gap = (int)(to >> shift & 255) - now;
        color |= (pf_color)(now + (gap > 4 ? 4 : gap < -4 ? -4 : gap)) << shift;
    }
    return color;
}

static void follow_room(pf_game *game, struct night *night)
{
    pf_rect rect;
    const pf_map *room =
        pf_stage_map_at(game, pf_entity_position(game, pf_entity_first(game, "Keeper")), &rect);
    if (!room)
        return;
    pf_color ambient = pf_properties_color(room->properties, "ambient", PF_RGB(0xffffff));
    pf_stage_set_ambient(game, night->room.width ? color_towards(pf_stage_ambient(game), ambient)
                                                 : ambient);
    if (night->room.width && rect.x == night->room.x && rect.y == night->room.y)
        return;
    night->room = rect;
    announce(night, pf_properties_string(room->properties, "title", ""));
    pf_music_play(game, pf_properties_string(room->properties, "music", NULL),
                  &(pf_music_desc){.fade = 1.5});
}

static pf_answer night_update(pf_game *game)
{
    struct night *night = pf_state_data(game);
    night->banner_ticks -= night->banner_ticks > 0;
    follow_room(game, night);
    tally(game, "ticks");
    if (pf_action_pressed(game, PAUSE) || !pf_input_has_focus(game))
        return pf_state_push(game, "pause", NULL);
    return PF_STAY;
}

static void night_message(pf_game *game, const pf_message *message)
{
    if (pf_message_is(message, "lit"))
        pf_state_switch(game, "ending",
                        &(pf_change_desc){.fade = 1, .fade_color = PF_SET(PF_RGB(0xfff4b8))});
    else if (!pf_save_write(game, SLOT, NULL))
        announce(pf_state_data(game), "The game could not be saved");
}

/* The pause menu gives a result to leave the game. */
static void night_resume(pf_game *game, pf_bytes leave)
{
    if (!leave.size)
        return;
    pf_save_write(game, SLOT, NULL);
    pf_state_switch(game, "title", NULL);
}

static void night_draw(const pf_game *game, pf_canvas *screen)
{
    const struct night *night = pf_state_const_data(game);
    pf_draw_tile(screen, (pf_vec2){0, -1},
                 (pf_tile){pf_game_tileset(game, "sprites/spark.aseprite"), 0, 0});
    pf_text_set_style(screen, &(pf_text_style_desc){.outline = INK});
    pf_draw_text(screen, (pf_vec2){20, 6}, FLAME, "%.0f/%d", pf_value_number(game, "sparks", 0),
                 ALL_SPARKS);
    /* It slides in from the top, and out again. */
    int from_end = night->banner_ticks < BANNER_TICKS / 2 ? night->banner_ticks
                                                          : BANNER_TICKS - night->banner_ticks;
    if (night->banner_ticks)
        draw_centered(screen, -14 + 20 * pf_ease(PF_EASE_OUT_CUBIC, from_end / 20.0), FOAM,
                      night->banner);
}

void register_night(pf_game *game)
{
    pf_state_register(game, &(pf_state_desc){.name = "night",
                                             .data_size = sizeof(struct night),
                                             .init = night_init,
                                             .update = night_update,
                                             .message = night_message,
                                             .resume = night_resume,
                                             .draw = night_draw});
}
