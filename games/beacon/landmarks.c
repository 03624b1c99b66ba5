/* Lamps, which are the checkpoints; sparks; signs; the sea; and the beacon's lens. */
#include "beacon.h"

#include <stdio.h>
#include <string.h>

static void shine(pf_game *game, pf_entity self, double height, double radius, double brightness)
{
    pf_light_create(game, &(pf_light_desc){.entity = self,
                                           .position = {0, -height},
                                           .radius = PF_SET(radius),
                                           .color = PF_SET(GLOW),
                                           .brightness = PF_SET(brightness),
                                           .no_shadows = true});
}

static void lamp_keep(pf_keeper *store, void *lit)
{
    pf_keep_bool(store, "lit", lit);
}

static void lamp_light(pf_game *game, pf_entity self)
{
    pf_entity_play(game, self, "lit");
    shine(game, self, 32, 72, 0.4);
}

static void lamp_spawn(pf_game *game, pf_entity self)
{
    sense_keeper(game, self);
    if (*(bool *)pf_entity_data(game, self, "Lamp"))
        lamp_light(game, self);
}

static void lamp_enter(pf_game *game, pf_entity self, pf_entity keeper)
{
    pf_vec2 foot = pf_entity_position(game, self);
    bool *lit = pf_entity_data(game, self, "Lamp");
    if (!keeper_set_home(game, keeper, foot))
        return;
    if (!*lit)
        lamp_light(game, self);
    *lit = true;
    scatter(game, (pf_vec2){foot.x, foot.y - 32}, 20, FLAME);
    pf_sound_play(game, "sounds/lamp.ogg", NULL);
    pf_state_send(game, "save", NULL, 0);
}

static void spark_spawn(pf_game *game, pf_entity self)
{
    sense_keeper(game, self);
    shine(game, self, 0, 28, 0.3);
}

static void spark_enter(pf_game *game, pf_entity self, pf_entity keeper)
{
    (void)keeper;
    /* One after another, they climb the pentatonic scale. */
    static const double pitches[] = {1, 9 / 8.0, 4 / 3.0, 3 / 2.0};
    int found = (int)pf_value_number(game, "sparks", 0);
    pf_sound_play(game, "sounds/spark.ogg", &(pf_sound_desc){.pitch = pitches[found & 3]});
    tally(game, "sparks");
    scatter(game, pf_entity_position(game, self), 12, FLAME);
    pf_entity_destroy(game, self);
}

static void sign_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    if (!pf_query_body(game, self, KEEPER, NULL, 0))
        return;
    const char *words = pf_properties_string(pf_entity_properties(game, self), "text", "");
    const char *mark = strstr(words, "{jump}");
    char key[64], text[256];
    pf_action_label(game, JUMP, key, sizeof key);
    if (mark) {
        snprintf(text, sizeof text, "%.*s{#ffd75e}%s{/}%s", (int)(mark - words), words, key,
                 mark + strlen("{jump}"));
        words = text;
    }
    pf_vec2 size =
        pf_text_measure(words, &(pf_text_style_desc){.markup = PF_MARKUP_EVERYWHERE}).size;
    pf_canvas *screen = pf_canvas_screen(canvas);
    draw_panel(game, screen, (pf_vec2){(WIDTH - size.x) / 2 - 12, 24},
               (pf_vec2){size.x + 24, size.y + 14});
    draw_centered(screen, 30, FOAM, words);
}

/* Its waves are children, side by side along its width. */
static void sea_spawn(pf_game *game, pf_entity self)
{
    pf_vec2 size = pf_entity_object(game, self)->size;
    pf_entity_set_visible(game, self, false);
    for (int x = 0; x < size.x; x += 64) {
        pf_entity wave = pf_entity_spawn(
            game, &(pf_entity_desc){.class_name = "Wave", .position = {x, 0}, .parent = self});
        pf_entity_set_depth(game, wave, 2);
    }
    pf_body_add(
        game, self,
        &(pf_body_desc){.kind = PF_BODY_SENSOR, .box = {0, 10, size.x, size.y}, .mask = KEEPER});
}

static void sea_enter(pf_game *game, pf_entity self, pf_entity keeper)
{
    (void)self;
    play_at(game, "sounds/splash.ogg", keeper);
    scatter(game, pf_entity_position(game, keeper), 24, FOAM);
    keeper_hurt(game, keeper);
}

static void lens_enter(pf_game *game, pf_entity self, pf_entity keeper)
{
    pf_vec2 foot = pf_entity_position(game, self);
    keeper_cheer(game, keeper);
    pf_entity_play(game, self, "lit");
    shine(game, self, 34, 260, 0.4);
    pf_emitter_create(game, &(pf_particles_desc){.position = {foot.x, foot.y - 34},
                                                 .count = 80,
                                                 .rate = 50,
                                                 .life = 2,
                                                 .speed = PF_SET(140),
                                                 .drag = 1,
                                                 .color = PF_SET(FLAME),
                                                 .blend = PF_BLEND_ADD});
    shake(game, 4);
    pf_music_stop(game, 0.5);
    pf_sound_play(game, "sounds/beacon.ogg", NULL);
    pf_state_send(game, "save", NULL, 0);
    pf_timer_start(game, &(pf_timer_desc){.seconds = 3, .message = "lit"});
}

void register_landmarks(pf_game *game)
{
    pf_class_register(game,
                      &(pf_class_desc){.name = "Lamp",
                                       .data_size = sizeof(bool),
                                       .spawn = lamp_spawn,
                                       .enter = lamp_enter,
                                       .keep = lamp_keep,
                                       .sheet = pf_game_tileset(game, "sprites/lamp.aseprite")});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Spark",
                                       .spawn = spark_spawn,
                                       .enter = spark_enter,
                                       .sheet = pf_game_tileset(game, "sprites/spark.aseprite"),
                                       .animation = "burn"});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Sign",
                                       .spawn = sense_keeper,
                                       .draw = sign_draw,
                                       .sheet = pf_game_tileset(game, "sprites/sign.aseprite")});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Sea", .spawn = sea_spawn, .enter = sea_enter});
    pf_class_register(game, &(pf_class_desc){.name = "Wave",
                                             .sheet = pf_game_tileset(game, "sprites/sea.aseprite"),
                                             .animation = "waves"});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Lens",
                                       .spawn = sense_keeper,
                                       .enter = lens_enter,
                                       .sheet = pf_game_tileset(game, "sprites/lens.aseprite")});
}
