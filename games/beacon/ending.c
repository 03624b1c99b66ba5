/* The ending: the beacon sweeps the sea, and the boat comes in. */
#include "beacon.h"

#include <math.h>

enum {
    ARRIVAL_TICKS = 300
};

static void beam_spawn(pf_game *game, pf_entity self)
{
    pf_entity_set_blend(game, self, PF_BLEND_ADD);
    pf_tween_start(game, &(pf_tween_desc){.entity = self,
                                          .scale = PF_SET(-1, 1),
                                          .seconds = 3,
                                          .easing = PF_EASE_IN_OUT_CUBIC,
                                          .back_and_forth = true,
                                          .times = PF_FOREVER});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "Halo", .parent = self});
}

static void boat_spawn(pf_game *game, pf_entity self)
{
    pf_vec2 at = pf_entity_position(game, self);
    pf_entity_face(game, self, -1);
    pf_tween_start(game, &(pf_tween_desc){.entity = self,
                                          .position = PF_SET(176, at.y),
                                          .seconds = 7,
                                          .easing = PF_EASE_OUT_SINE});
}

static bool ending_init(pf_game *game)
{
    static const pf_entity_desc things[] = {
        {.class_name = "Beam", .position = {56, 54}},
        {.class_name = "Boat", .position = {WIDTH + 30, 206}, .layer = "Entities"},
        {0}};
    pf_music_play(game, "sounds/shore.ogg", &(pf_music_desc){.fade = 1});
    return pf_stage_load(game, &(pf_stage_desc){.map = "beacon.ldtk#Title", .entities = things}) &&
           style_menu(game, (pf_vec2){296, 150}, 0);
}

static pf_answer ending_update(pf_game *game)
{
    int *ticks = pf_state_data(game);
    *ticks += *ticks < ARRIVAL_TICKS;
    return PF_STAY;
}

static pf_answer ending_menu(pf_game *game)
{
    if (*(int *)pf_state_data(game) < ARRIVAL_TICKS)
        return PF_STAY;
    double seconds = pf_value_number(game, "ticks", 0) * pf_game_tick_seconds(game);
    pf_menu_label(game, "Sparks: %.0f of %d", pf_value_number(game, "sparks", 0), ALL_SPARKS);
    pf_menu_label(game, "Tumbles: %.0f", pf_value_number(game, "tumbles", 0));
    pf_menu_label(game, "Time: %.0f:%02.0f", floor(seconds / 60), floor(fmod(seconds, 60)));
    if (pf_menu_button(game, "Good night"))
        return pf_state_switch(game, "title", &(pf_change_desc){.fade = 0.6});
    return PF_STAY;
}

static void ending_draw(const pf_game *game, pf_canvas *screen)
{
    int ticks = *(const int *)pf_state_const_data(game);
    pf_text_set_style(screen, &(pf_text_style_desc){.align_x = PF_TEXT_CENTER,
                                                    .outline = INK,
                                                    .reveal = PF_SET(fmax(ticks - 60, 0) / 4)});
    pf_draw_text(screen, (pf_vec2){224, 84}, FLAME,
                 "The beacon burns,\nand the last boat comes home.");
}

void register_ending(pf_game *game)
{
    pf_class_register(game,
                      &(pf_class_desc){.name = "Beam",
                                       .spawn = beam_spawn,
                                       .sheet = pf_game_tileset(game, "sprites/beam.aseprite")});
    pf_class_register(
        game,
        &(pf_class_desc){.name = "Halo", .sheet = pf_game_tileset(game, "sprites/halo.aseprite")});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Boat",
                                       .spawn = boat_spawn,
                                       .sheet = pf_game_tileset(game, "sprites/boat.aseprite"),
                                       .animation = "sail"});
    pf_state_register(game, &(pf_state_desc){.name = "ending",
                                             .data_size = sizeof(int),
                                             .init = ending_init,
                                             .update = ending_update,
                                             .menu = ending_menu,
                                             .draw = ending_draw});
}
