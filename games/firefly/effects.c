/* Small sights and sounds that everything uses. */
#include "firefly.h"

#include <stdio.h>

void sound(pf_game *game, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "sounds/%s.ogg", name);
    pf_sound_play(game, path, &(pf_sound_desc){.vary = 0.03, .limit = 2});
}

void shake(pf_game *game, double pixels)
{
    if (!tally(game, "option.steady"))
        pf_camera_shake(game, 0, pixels, 0.25);
}

void scatter(pf_game *game, pf_entity from, pf_color color, int count)
{
    pf_vec2 at = pf_entity_position(game, from);
    pf_particles_burst(game, &(pf_particles_desc){.position = {at.x, at.y - 8},
                                                  .area = {8, 8},
                                                  .count = count,
                                                  .speed = PF_SET(90),
                                                  .drag = 4,
                                                  .gravity = {0, 60},
                                                  .color = PF_SET(color),
                                                  .end_color = PF_SET(color),
                                                  .size = PF_SET(3),
                                                  .end_size = PF_SET(1),
                                                  .depth = 1});
}

void flash(pf_game *game, pf_entity entity)
{
    pf_entity_set_flash(game, entity, CREAM);
    pf_tween_start(game,
                   &(pf_tween_desc){.entity = entity, .flash = PF_SET(0x00fff5e6), .seconds = 0.2});
}

void shine(pf_game *game, pf_light light, double brightness)
{
    int64_t step = pf_game_ticks(game) / 6 + light.id;
    double flicker = 1 + 0.04 * pf_sin((double)(step * step % 360) * 37);
    bool dark = pf_stage_ambient(game) != PF_RGB(0xffffff);
    pf_light_set_brightness(game, light, dark ? brightness * flicker : 0);
}

void draw_icon(const pf_game *game, pf_canvas *canvas, pf_vec2 center, const char *name)
{
    pf_tile tile = pf_tileset_named_tile(pf_game_tileset(game, "art/icons.tsx"), name);
    pf_draw_tile(canvas, (pf_vec2){center.x - 6, center.y - 5}, tile);
}
