/* Sound: music that cross-fades, an effect, and a loop that is heard from where its entity is. */
#include <playfield/playfield.h>

enum {
    CHIME,
    SWAP,
    MUTE
};

static void bee_spawn(pf_game *game, pf_entity self)
{
    pf_sound_play(game, "sounds/hum.wav", &(pf_sound_desc){.entity = self, .loop = true});
}

static void bee_tick(pf_game *game, pf_entity self)
{
    double degrees = (double)pf_game_ticks(game) * 0.6;
    pf_entity_set_position(game, self, (pf_vec2){120 + 220 * pf_sin(degrees), 100});
}

static pf_answer update(pf_game *game)
{
    bool *night = pf_state_data(game);
    *night ^= pf_action_pressed(game, SWAP);
    /* Music that is playing already goes on, so it can be asked for in every tick. */
    pf_music_play(game, *night ? "sounds/night.ogg" : "sounds/day.ogg",
                  &(pf_music_desc){.fade = 1.5});
    if (pf_action_pressed(game, CHIME))
        pf_sound_play(game, "sounds/chime.wav", &(pf_sound_desc){.vary = 0.05});
    if (pf_action_pressed(game, MUTE))
        pf_bus_set_volume(game, PF_BUS_MUSIC, 1 - pf_bus_volume(game, PF_BUS_MUSIC), 0.3);
    return PF_STAY;
}

static void draw(const pf_game *game, pf_canvas *canvas)
{
    const bool *night = pf_state_const_data(game);
    pf_draw_text(canvas, (pf_vec2){8, 8}, PF_RGB(0xffffff),
                 "Space: a chime\nEnter: music of the %s\nM: music is %s", *night ? "night" : "day",
                 pf_bus_volume(game, PF_BUS_MUSIC) > 0 ? "on" : "off");
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Sound",
                                                   .width = 240,
                                                   .height = 135,
                                                   .argc = argc,
                                                   .argv = argv,
                                                   .assets = ASSETS});
    pf_action_bind(game, CHIME, "key:space pad:south");
    pf_action_bind(game, SWAP, "key:enter pad:east");
    pf_action_bind(game, MUTE, "key:m pad:west");
    pf_game_sound(game, "sounds/chime.wav");
    pf_class_register(game, &(pf_class_desc){.name = "bee",
                                             .spawn = bee_spawn,
                                             .tick = bee_tick,
                                             .sheet = pf_game_tileset(game, "coin.tsx")});
    pf_state_register(
        game, &(pf_state_desc){
                  .name = "meadow", .data_size = sizeof(bool), .update = update, .draw = draw});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "bee"});
    return pf_game_run(game);
}
