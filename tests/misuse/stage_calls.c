/* The calls on a stage and what is on it. */
#include "misuse/monkey.h"

#include <math.h>

#define NAME word("one|two|μονέδα 🦊")
#define CAMERA integer(0, 1)
#define ARRAY HANDLE(arrays)
#define LIGHT HANDLE(lights)
#define EMITTER HANDLE(emitters)
#define MASK ((uint32_t)integer(0, 3))
#define MAP word("level.tmx|land.world|game.ldtk|a.pack/map")
#define FOUND object((pf_entity[2]){{0}}), length(2)
#define CHILDREN                                                                                   \
    (roll(3) ? NULL : (pf_entity_desc[]){{.class_name = CLASS, .position = place()}, {0}})
#define PARTICLES                                                                                  \
    DESC(pf_particles_desc, place(), SOME_ENTITY, extent(), integer(0, 4), integer(0, 9),          \
         number(0, 60), number(0, 1), number(0, 0.2), maybe(0, 60), maybe(0, 1), number(0, 360),   \
         maybe(0, 360), place(), number(0, 1), flag() ? tile() : (pf_tile){0},                     \
         .size = maybe(0, 4), .end_size = maybe(0, 4), .blend = CHOICE(pf_blend, 2),               \
         .layer = roll(4) ? NULL : STAGE_LAYER)
#define FLOW DESC(pf_flow_desc, place(), place(), flag(), number(0, 16))

static void assert_finite(pf_vec2 vector)
{
    assert_true(isfinite(vector.x) && isfinite(vector.y));
}

/* It is no error under a doomed parent, or in a cleanup as the stage ends. */
static pf_entity spawn(const pf_entity_desc *desc)
{
    pf_entity made = pf_entity_spawn(GAME, desc);
    monkey.gave_null |= monkey.depth > 1 || (desc && desc->parent.id);
    return made;
}

static void the_stage(void)
{
    TRY(pf_stage_load(GAME, DESC(pf_stage_desc, MAP, CHILDREN, flag() ? NULL : STAGE_LAYER,
                                 .load_padding = maybe(0, 8), .unload_padding = maybe(0, 8),
                                 .polls_per_tick = integer(0, 2), .min_spare_ms = maybe(0, 1),
                                 .picture_rows = integer(0, 1), .picture_wait_ticks = integer(0, 1),
                                 .affine_rows = integer(0, 1),
                                 .particle_removal_ticks = integer(0, 2), .saved = flag())));
    TRY(pf_stage_enter(GAME, DESC(pf_door_desc, flag() ? "game.ldtk" : MAP, NAME,
                                  flag() ? NULL : (pf_entity[]){ENTITY, ENTITY}, length(2),
                                  flag() * number(0, 0.05))));
    LOOK(pf_stage_bounds(GAME), pf_stage_describe(GAME), pf_stage_ambient(GAME));
    LOOK(pf_stage_map_at(GAME, place(), object(&(pf_rect){0})));
    TRY(pf_stage_add_layer(GAME, DESC(pf_stage_layer_desc, word("made|two"), grid(),
                                      flag() ? NULL : STAGE_LAYER, CHOICE(pf_sort, 1), flag(),
                                      rarely(), {integer(0, 2), integer(0, 2)})));
    LOOK(pf_stage_tile(GAME, STAGE_LAYER, place()), pf_stage_terrain(GAME, STAGE_LAYER, place()));
    for (int often = 0; often < 3; often++)
        TRY(pf_stage_set_tile(GAME, STAGE_LAYER, place(), tile()));
    TRY(pf_stage_add_tiling(
        GAME,
        DESC(pf_tiling_desc, STAGE_LAYER, flag() ? NULL : STAGE_LAYER, rarely(),
             flag() ? PF_TILING_WANG : CHOICE(pf_tiling_layout, 3), TILESET, integer(0, 0),
             flag() ? NULL : (int[47]){integer(0, 2)}, flag() ? NULL : word("walls"), integer(0, 1),
             object(&(pf_tile_variant){integer(0, 2), integer(0, 3), number(0, 2)}), length(1),
             0)));
    TRY(pf_stage_retile(GAME, STAGE_LAYER, area()));
    TRY(pf_stage_set_terrain(GAME, STAGE_LAYER, place(), integer(0, 1)));
    TRY(pf_stage_set_ambient(GAME, color()));
    LOOK(pf_path_find(GAME, object((pf_vec2[2]){{0}}), length(2),
                      DESC(pf_path_desc, place(), place(), flag(), integer(1, 30))));
    LOOK(assert_finite(pf_flow_direction(GAME, FLOW)), pf_flow_cost(GAME, FLOW));
}

static void entities(void)
{
    TRY(pf_class_register(GAME, object((pf_class_desc[]){monkey_class(word("ape|two"))})));
    for (int often = 0; often < 8; often++)
        MAKE(entities, spawn(DESC(pf_entity_desc, CLASS, place(), integer(0, 9), NAME, CHILDREN,
                                  {object("1234567"), (size_t)roll(2) * 8}, flag(),
                                  roll(4) ? NULL : STAGE_LAYER, SOME_ENTITY)));
    DO(pf_entity_destroy(GAME, ENTITY));
    LOOK(pf_entity_alive(GAME, ENTITY), pf_entity_is(GAME, ENTITY, CLASS));
    LOOK(pf_entity_data(GAME, ENTITY, CLASS), pf_entity_const_data(GAME, ENTITY, CLASS));
    LOOK(pf_entity_class(GAME, ENTITY), pf_entity_name(GAME, ENTITY));
    LOOK(pf_entity_object(GAME, ENTITY), pf_entity_properties(GAME, ENTITY));
    LOOK(assert_finite(pf_entity_position(GAME, ENTITY)));
    LOOK(assert_finite(pf_entity_drawn_position(GAME, ENTITY)));
    TRY(pf_entity_set_position(GAME, ENTITY, place()));
    TRY(pf_entity_teleport(GAME, ENTITY, place()));
    TRY(pf_entity_set_permanent(GAME, ENTITY, flag()));
    LOOK(pf_entity_find(GAME, NAME), pf_entity_find_id(GAME, integer(0, 9)));
    LOOK(monkey.own.entities[roll(POOL)] = pf_entity_first(GAME, CLASS));
    LOOK(pf_entity_next(GAME, ENTITY, CLASS), pf_entity_count(GAME, CLASS));
    LOOK(pf_entity_parent(GAME, ENTITY), pf_entity_first_child(GAME, ENTITY));
    LOOK(pf_entity_next_sibling(GAME, ENTITY));
    TRY(pf_entity_send(GAME, ENTITY, NAME, object("ab"), rarely() ? SIZE_MAX : (size_t)roll(3)));
}

static void looks(void)
{
    TRY(pf_entity_set_tile(GAME, ENTITY, tile()));
    TRY(pf_entity_set_sheet(GAME, ENTITY, TILESET));
    TRY(pf_entity_play(GAME, ENTITY, word("走る")));
    TRY(pf_entity_restart(GAME, ENTITY, word("走る")));
    TRY(pf_entity_set_play_speed(GAME, ENTITY, number(0, 16)));
    TRY(pf_entity_set_flips(GAME, ENTITY, (unsigned)integer(0, 7)));
    TRY(pf_entity_face(GAME, ENTITY, number(-1, 1)));
    TRY(pf_entity_set_origin(GAME, ENTITY, place()));
    TRY(pf_entity_set_scale(GAME, ENTITY, extent()));
    TRY(pf_entity_set_rotation(GAME, ENTITY, number(0, 360)));
    TRY(pf_entity_set_opacity(GAME, ENTITY, number(0, 1)));
    TRY(pf_entity_set_tint(GAME, ENTITY, color()));
    TRY(pf_entity_set_flash(GAME, ENTITY, color()));
    TRY(pf_entity_set_blend(GAME, ENTITY, CHOICE(pf_blend, PF_BLEND_EXCLUSION)));
    TRY(pf_entity_set_palette(GAME, ENTITY, HANDLE(palettes)));
    TRY(pf_entity_set_depth(GAME, ENTITY, integer(-1, 1)));
    TRY(pf_entity_set_visible(GAME, ENTITY, roll(4)));
    TRY(pf_entity_set_layer(GAME, ENTITY, STAGE_LAYER));
    LOOK(pf_entity_tile(GAME, ENTITY), pf_entity_hit_box(GAME, ENTITY, word("body"), &(pf_box){0}));
    LOOK(pf_entity_animation(GAME, ENTITY), pf_entity_animation_finished(GAME, ENTITY));
    LOOK(assert_finite(pf_entity_scale(GAME, ENTITY)), pf_entity_rotation(GAME, ENTITY));
    LOOK(pf_entity_opacity(GAME, ENTITY), pf_entity_tint(GAME, ENTITY));
    LOOK(pf_entity_visible(GAME, ENTITY));
}

static void bodies(void)
{
    for (int often = 0; often < 6; often++)
        TRY(pf_body_add(GAME, ENTITY,
                        DESC(pf_body_desc, CHOICE(pf_body_kind, 3), roll(4) ? box() : (pf_box){0},
                             !roll(4) * number(1, 3), place(), flag() * number(-900, 900),
                             number(0, 200), number(0, 1), flag(), maybe(0, 85), maybe(0, 2),
                             !roll(4), flag() * number(0, 1), MASK, MASK, flag())));
    DO(pf_body_remove(GAME, ENTITY));
    TRY(pf_body_set_velocity(GAME, ENTITY, place()));
    TRY(pf_body_set_gravity(GAME, ENTITY, number(-900, 900)));
    TRY(pf_body_set_layers(GAME, ENTITY, MASK, MASK));
    DO(pf_body_set_box(GAME, ENTITY, box()));
    DO(assert_finite(pf_body_move_by(GAME, ENTITY, place())));
    DO(pf_body_drop(GAME, ENTITY));
    LOOK(pf_body_exists(GAME, ENTITY), assert_finite(pf_body_velocity(GAME, ENTITY)));
    LOOK(pf_body_box(GAME, ENTITY), pf_body_blocked_sides(GAME, ENTITY));
    LOOK(pf_body_on_ground(GAME, ENTITY), assert_finite(pf_body_ground_normal(GAME, ENTITY)));
    LOOK(pf_body_ground(GAME, ENTITY), assert_finite(pf_body_ground_velocity(GAME, ENTITY)));
    LOOK(pf_body_blocked_at(GAME, ENTITY, place()));
    LOOK(pf_query_box(GAME, box(), MASK, FOUND), pf_query_body(GAME, ENTITY, MASK, FOUND));
    LOOK(pf_query_circle(GAME, place(), number(0, 9), MASK, FOUND));
    LOOK(pf_query_nearest(GAME, place(), number(0, 30), MASK, SOME_ENTITY));
    LOOK(pf_query_wall_at(GAME, place()), pf_query_wall_in(GAME, box()));
    LOOK(pf_query_line_of_sight(GAME, place(), place()));
    LOOK(pf_query_ray(
        GAME, DESC(pf_ray_desc, place(), place(), MASK, SOME_ENTITY, flag(), flag(), flag())));
}

static void cameras_and_lights(void)
{
    TRY(pf_camera_follow(GAME, ENTITY,
                         DESC(pf_follow_desc, CAMERA, place(), maybe_vec2(0, 8), maybe_vec2(0, 8),
                              maybe(0, 1), flag(), maybe(0, 1), flag())));
    TRY(pf_camera_move_to(GAME, CAMERA, place(), number(0, 0.1)));
    TRY(pf_camera_jump_to(GAME, CAMERA, place()));
    TRY(pf_camera_set_bounds(GAME, CAMERA, area()));
    TRY(pf_camera_set_zoom(GAME, CAMERA, number(0.5, 2.5), number(0, 0.1)));
    TRY(pf_camera_shake(GAME, CAMERA, number(0, 4), number(0, 0.1)));
    TRY(pf_camera_set_viewport(GAME, CAMERA, area()));
    TRY(pf_camera_set_offscreen(GAME, CAMERA, integer(1, 20), integer(1, 20)));
    LOOK(assert_finite(pf_camera_center(GAME, CAMERA)), pf_camera_zoom(GAME, CAMERA));
    LOOK(pf_camera_rect(GAME, CAMERA), pf_camera_sliding(GAME, CAMERA),
         pf_camera_at(GAME, place()));
    LOOK(pf_camera_to_world(GAME, CAMERA, place()), pf_camera_to_screen(GAME, CAMERA, place()));
    for (int often = 0; often < 2; often++)
        MAKE(lights,
             pf_light_create(GAME, DESC(pf_light_desc, place(), SOME_ENTITY, {number(0, 16), true},
                                        .brightness = maybe(0, 2), .direction = number(0, 360),
                                        .spread = maybe(0, 360), .depth = maybe(0, 4),
                                        .bands = integer(0, 3))));
    DO(pf_light_alive(GAME, LIGHT), pf_light_destroy(GAME, LIGHT));
    TRY(pf_light_set_position(GAME, LIGHT, place()));
    TRY(pf_light_set_radius(GAME, LIGHT, number(0, 16)));
    TRY(pf_light_set_color(GAME, LIGHT, color()));
    TRY(pf_light_set_brightness(GAME, LIGHT, number(0, 2)));
    TRY(pf_light_set_direction(GAME, LIGHT, number(0, 360)));
    TRY(pf_light_set_spread(GAME, LIGHT, number(0, 360)));
}

static void belongings(void)
{
    MAKE(timers, pf_timer_start(GAME, DESC(pf_timer_desc, SOME_ENTITY, number(0, 0.05),
                                           integer(-1, 2), monkey_acts, NAME)));
    MAKE(timers,
         pf_tween_start(GAME, DESC(pf_tween_desc, ENTITY, maybe_vec2(0, 20), maybe_vec2(0, 2),
                                   maybe(0, 360), maybe(0, 1),
                                   .number = roll(3) ? NULL : pf_state_data(monkey.own.game),
                                   .number_to = number(0, 1), .seconds = number(0, 0.1),
                                   .delay = number(0, 0.02), .easing = CHOICE(pf_easing, 21),
                                   .back_and_forth = flag(), .times = integer(-1, 2),
                                   .callback = monkey_acts)));
    DO(pf_timer_left(GAME, HANDLE(timers)), pf_timer_cancel(GAME, HANDLE(timers)));
    for (int often = 0; often < 2; often++)
        MAKE(arrays,
             pf_array_create(GAME, DESC(pf_array_desc, rarely() ? SIZE_MAX : (size_t)roll(5),
                                        SOME_ENTITY, monkey_hashes)));
    DO(pf_array_destroy(GAME, ARRAY));
    LOOK(pf_array_count(GAME, ARRAY), pf_array_items(GAME, ARRAY),
         pf_array_const_items(GAME, ARRAY));
    TRY(pf_array_push(GAME, ARRAY, object("1234")));
    TRY(pf_array_insert(GAME, ARRAY, integer(0, 1), object("1234")));
    TRY(pf_array_remove(GAME, ARRAY, integer(0, 1)));
    TRY(pf_array_resize(GAME, ARRAY, rarely() ? INT32_MAX : length(4)));
    TRY(pf_particles_burst(GAME, PARTICLES));
    for (int often = 0; often < 3; often++)
        MAKE(emitters, pf_emitter_create(GAME, PARTICLES));
    LOOK(pf_particles_count(GAME), pf_emitter_alive(GAME, EMITTER));
    DO(pf_emitter_destroy(GAME, EMITTER));
    TRY(pf_emitter_burst(GAME, EMITTER, integer(0, 4)));
    TRY(pf_emitter_clear(GAME, EMITTER));
    TRY(pf_emitter_set_position(GAME, EMITTER, place()));
    TRY(pf_emitter_set_direction(GAME, EMITTER, number(0, 360)));
    TRY(pf_emitter_set_rate(GAME, EMITTER, number(0, 60)));
}

void stage_calls(void)
{
    the_stage();
    entities();
    looks();
    bodies();
    cameras_and_lights();
    belongings();
}
