/* Sounds, dust and lettering that several parts use. */
#include "beacon.h"

void play_at(pf_game *game, const char *sound, pf_entity source)
{
    pf_sound_play(game, sound, &(pf_sound_desc){.entity = source, .vary = 0.06, .reach = 48});
}

void shake(pf_game *game, double pixels)
{
    if (pf_value_number(game, "option.shake", 1) != 0)
        pf_camera_shake(game, 0, pixels, 0.1 * pixels);
}

void raise_dust(pf_game *game, pf_vec2 at, int count)
{
    pf_particles_burst(game, &(pf_particles_desc){.position = {at.x, at.y - 1},
                                                  .area = {6, 0},
                                                  .count = count,
                                                  .life = 0.4,
                                                  .speed = PF_SET(45),
                                                  .direction = -90,
                                                  .spread = PF_SET(170),
                                                  .drag = 4,
                                                  .color = PF_SET(0xc0aab6cc),
                                                  .size = PF_SET(3),
                                                  .end_size = PF_SET(1)});
}

void scatter(pf_game *game, pf_vec2 at, int count, pf_color color)
{
    pf_particles_burst(game, &(pf_particles_desc){.position = at,
                                                  .count = count,
                                                  .life = 0.7,
                                                  .speed = PF_SET(130),
                                                  .gravity = {0, 160},
                                                  .drag = 3,
                                                  .color = PF_SET(color),
                                                  .end_color = PF_SET(color),
                                                  .size = PF_SET(3),
                                                  .end_size = PF_SET(0)});
}

void draw_centered(pf_canvas *screen, double y, pf_color color, const char *text)
{
    pf_text_set_style(screen, &(pf_text_style_desc){.align_x = PF_TEXT_CENTER,
                                                    .outline = INK,
                                                    .markup = PF_MARKUP_EVERYWHERE});
    pf_draw_text(screen, (pf_vec2){WIDTH / 2.0, y}, color, "%s", text);
}

void draw_panel(const pf_game *game, pf_canvas *screen, pf_vec2 corner, pf_vec2 size)
{
    pf_draw_panel(
        screen, corner, size,
        &(pf_panel_desc){.tile.tileset = pf_game_tileset(game, "sprites/panel.aseprite")});
}
