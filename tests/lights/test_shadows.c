/* Lights against the reference of rays.h, through any sequence of changes. */
#include "lights/rays.h"

#include <stdlib.h>
#include <string.h>

#define GROUND PF_RGB(0xf0c090)

enum {
    SHAPES = 7,
    LIGHTS = 3,
    BODIES = 4
};

static const pf_rect screen = {0, 0, WIDTH, HEIGHT};

/* Tiles that draw nothing: a block, a slope, a round pillar, a post, a wedge, a chip and a ledge
 * that is one-way. No edge passes through the middle of a pixel. */
static const pf_tileset *load_shapes(const viewer *with)
{
    static const pf_color clear[SHAPES * TILE * TILE];
    write_picture(with->watch->context, "clear.png", SHAPES * TILE, TILE, clear);
    write_text("shapes.tsx",
               "<tileset name='s' tilewidth='8' tileheight='8' tilecount='7' columns='7'>"
               "<image source='clear.png' width='56' height='8'/>"
               "<tile id='1'><objectgroup><object x='0' y='0'>"
               "<polygon points='0,8 8,8 8,0.3'/></object></objectgroup></tile>"
               "<tile id='2'><objectgroup><object x='0' y='0' width='8' height='8'>"
               "<ellipse/></object></objectgroup></tile>"
               "<tile id='3'><objectgroup><object x='3' y='0' width='1' height='8'/>"
               "</objectgroup></tile>"
               "<tile id='4'><objectgroup><object x='0' y='0'>"
               "<polygon points='0.1,1.2 7.9,3.13 2.3,7.77'/></object></objectgroup></tile>"
               "<tile id='5'><objectgroup><object x='7' y='7' width='1' height='1'/>"
               "</objectgroup></tile>"
               "<tile id='6'><properties><property name='one_way' type='bool' value='true'/>"
               "</properties></tile></tileset>");
    return pf_game_tileset(with->game, "shapes.tsx");
}

typedef struct trial {
    viewer *with;
    uint64_t seed;
    const pf_tileset *shapes;
    shining lights[LIGHTS];
    pf_light handles[LIGHTS];
    pf_entity bodies[BODIES];
    pf_point corner;
} trial;

static pf_vec2 somewhere(trial *of)
{
    int x = random_int(&of->seed, -30, WIDTH + 30);
    return (pf_vec2){x, random_int(&of->seed, -30, HEIGHT + 30)};
}

static void change_tile(trial *of)
{
    pf_tile tile = {of->shapes, random_int(&of->seed, -3, SHAPES - 1), 0};
    tile.flips = random_bits(&of->seed) & 7;
    tile.tileset = tile.id < -1 ? NULL : tile.tileset;
    tile.id = tile.id < 0 ? 0 : tile.id;
    assert_true(pf_stage_set_tile(of->with->game, "walls", somewhere(of), tile));
}

static void replace_light(trial *of, int index)
{
    pf_game *game = of->with->game;
    uint64_t *seed = &of->seed;
    shining *light = &of->lights[index];
    pf_vec2 at = somewhere(of);
    *light = (shining){.entity = index ? (pf_entity){0} : of->bodies[0], .spread = 360};
    at = index ? at : pf_entity_position(game, light->entity);
    light->at = (pf_point){(int)at.x, (int)at.y};
    light->radius = random_int(seed, 1, 80);
    light->depth = random_int(seed, 0, 12);
    light->color = PF_RGB(random_bits(seed) | 0x800000);
    light->brightness = random_int(seed, 2, 12) / 4.0;
    light->direction = random_int(seed, -400, 400);
    light->spread = random_int(seed, 0, 2) ? 360 : random_int(seed, 5, 355);
    light->no_shadows = !random_int(seed, 0, 9);
    pf_light_destroy(game, of->handles[index]);
    pf_light_desc desc = desc_of(game, light);
    of->handles[index] = pf_light_create(game, &desc);
}

static void begin(trial *of)
{
    pf_game *game = of->with->game;
    pf_stage_load(game, &(pf_stage_desc){.background = PF_SET(GROUND)});
    of->shapes = load_shapes(of->with);
    pf_stage_add_layer(game,
                       &(pf_stage_layer_desc){.name = "walls",
                                              .grid = {.cell_width = TILE, .cell_height = TILE},
                                              .solid = true});
    pf_stage_set_ambient(game, PF_RGB(0x102030));
    for (int i = 0; i < 100; i++)
        change_tile(of);
    for (int i = 0; i < BODIES; i++) {
        of->bodies[i] = pf_entity_spawn(
            game, &(pf_entity_desc){.class_name = "thing", .position = somewhere(of)});
        pf_body_add(game, of->bodies[i],
                    &(pf_body_desc){.kind = PF_BODY_SENSOR,
                                    .box = {-4, -3, 8, 6},
                                    .radius = i == 1 ? 6.2 : 0,
                                    .layers = i == 3 ? 1 : CASTERS,
                                    .casts_shadow = i != 3});
    }
    for (int i = 0; i < LIGHTS; i++)
        replace_light(of, i);
}

static void change_light(trial *of, int index)
{
    pf_game *game = of->with->game;
    shining *light = &of->lights[index];
    pf_light handle = of->handles[index];
    switch (random_int(&of->seed, index ? 0 : 1, 5)) {
    case 0:
        light->at.x += random_int(&of->seed, -9, 9);
        pf_light_set_position(game, handle, (pf_vec2){light->at.x + 0.4, light->at.y - 0.5});
        break;
    case 1:
        pf_light_set_radius(game, handle, light->radius = random_int(&of->seed, 0, 80));
        break;
    case 2:
        pf_light_set_color(game, handle, light->color = PF_RGB(random_bits(&of->seed)));
        break;
    case 3:
        pf_light_set_brightness(game, handle, light->brightness = random_int(&of->seed, 0, 2));
        break;
    case 4:
        pf_light_set_direction(game, handle, light->direction += 40);
        break;
    default:
        pf_light_set_spread(game, handle, light->spread = random_int(&of->seed, 1, 36) * 10);
    }
}

static void change(trial *of)
{
    pf_game *game = of->with->game;
    int index = random_int(&of->seed, 0, LIGHTS - 1);
    int kind = random_int(&of->seed, 0, 11);
    if (kind < 3) {
        for (int i = 0; i < 4; i++)
            change_tile(of);
    } else if (kind < 5) {
        pf_vec2 at = somewhere(of);
        pf_entity_set_position(game, of->bodies[index], at);
        of->lights[0].at = index ? of->lights[0].at : (pf_point){(int)at.x, (int)at.y};
    } else if (kind < 7) {
        of->corner.x += random_int(&of->seed, -8, 8) - of->corner.x / 4;
        of->corner.y += random_int(&of->seed, -8, 8) - of->corner.y / 4;
        pf_camera_jump_to(game, 0,
                          (pf_vec2){of->corner.x + WIDTH / 2.0, of->corner.y + HEIGHT / 2.0});
    } else if (kind == 7) {
        replace_light(of, index);
    } else if (kind == 8) {
        pf_stage_set_ambient(game, random_bits(&of->seed) & 0x3f3f3f);
    } else {
        change_light(of, index);
    }
}

static void equals_a_ray_to_each_pixel(void **state)
{
    int shadowed = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        trial now = {.with = *state, .seed = seed};
        pf_game *game = now.with->game;
        begin(&now);
        trial saved = now;
        pf_snapshot *snapshot = pf_game_snapshot(game);
        for (int step = 0; step < 25; step++) {
            if (step == 18) {
                assert_true(pf_game_restore(game, snapshot));
                saved.seed = now.seed;
                now = saved;
            }
            change(&now);
            see_after(now.with, step % 2);
            shadowed += assert_lit(now.with, screen, now.corner, GROUND, now.lights, LIGHTS);
        }
        pf_snapshot_destroy(snapshot);
        assert_int_equal(now.with->watch->errors, 0);
    }
    assert_true(shadowed > 300 * 1000);
}

static void each_half_of_a_split_screen_is_lit(void **state)
{
    trial now = {.with = *state, .seed = 77};
    pf_game *game = now.with->game;
    const pf_rect halves[] = {{0, 0, WIDTH / 2, HEIGHT}, {WIDTH / 2, 0, WIDTH / 2, HEIGHT}};
    begin(&now);
    for (int step = 0; step < 20; step++) {
        const pf_point corners[] = {{step, 0}, {70 - 3 * step, 10}};
        change(&now);
        for (int i = 0; i < 2; i++) {
            pf_camera_set_viewport(game, i, halves[i]);
            pf_camera_jump_to(game, i,
                              (pf_vec2){corners[i].x + WIDTH / 4.0, corners[i].y + HEIGHT / 2.0});
        }
        see_after(now.with, 1);
        for (int i = 0; i < 2; i++)
            assert_lit(now.with, halves[i], corners[i], GROUND, now.lights, LIGHTS);
    }
}

/* Single pixels make the most wedges that there can be. */
static void dust_and_lights_on_the_edges_of_walls(void **state)
{
    viewer *with = *state;
    uint64_t seed = 5;
    pf_stage_load(with->game, &(pf_stage_desc){.background = PF_SET(GROUND)});
    pf_tile block = {load_shapes(with), 0, 0};
    pf_stage_set_ambient(with->game, 0);
    pf_stage_add_layer(with->game,
                       &(pf_stage_layer_desc){.name = "walls",
                                              .grid = {.cell_width = 1, .cell_height = 1},
                                              .solid = true});
    for (int i = 0; i < 400; i++) {
        int x = random_int(&seed, 0, WIDTH);
        pf_stage_set_tile(with->game, "walls", (pf_vec2){x, random_int(&seed, 0, HEIGHT)}, block);
    }
    for (int i = 0; i < 36; i++)
        pf_stage_set_tile(with->game, "walls", (pf_vec2){80 + i % 6, 48 + (i - i % 6) / 6.0},
                          block);
    const pf_point places[] = {{80, 48}, {83, 48}, {80, 50}, {86, 51},
                               {82, 54}, {83, 51}, {40, 40}};
    for (int i = 0; i < COUNT(places); i++) {
        shining light = {places[i], 80, 4, WHITE, 1, .spread = 360};
        pf_light_desc desc = desc_of(with->game, &light);
        pf_light handle = pf_light_create(with->game, &desc);
        see(with, 1);
        assert_true(assert_lit(with, screen, (pf_point){0, 0}, GROUND, &light, 1) > 1000);
        pf_light_destroy(with->game, handle);
    }
}

static void no_light_passes_a_line(void **state)
{
    viewer *with = *state;
    write_text("room.tmx", "<map orientation='orthogonal' width='20' height='12' tilewidth='8' "
                           "tileheight='8' backgroundcolor='#ffffff'><objectgroup name='lines'>"
                           "<object id='1' x='60' y='30'><polyline points='0,0 21,0 40,17.3 38,40 "
                           "0,33 0,0'/></object></objectgroup></map>");
    pf_stage_load(with->game, &(pf_stage_desc){.map = "room.tmx", .solid_layer = "lines"});
    pf_stage_set_ambient(with->game, 0);
    pf_light_create(with->game, &(pf_light_desc){.position = {75, 50}});
    see(with, 1);
    pfi_box lit = {0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            lit = with->glass[y][x] == BLACK ? lit
                                             : pfi_box_union(lit, (pfi_box){x, y, x + 1, y + 1});
    assert_rect(pfi_box_to_rect(lit), 60, 30, 40, 40);
}

static void all_kernels_give_the_same_pixels(void **state)
{
    static pf_pixel first[HEIGHT][WIDTH];
    viewer *with = *state;
    for (int i = 0; i < 2; i++) {
        pf_game_destroy(with->game);
        setenv("PLAYFIELD_SIMD", "scalar", 1);
        if (i)
            unsetenv("PLAYFIELD_SIMD");
        with->game = pf_game_create(&(pf_game_desc){
            .width = WIDTH, .height = HEIGHT, .headless = true, .context = with->watch->context});
        pf_class_register(with->game, &(pf_class_desc){.name = "thing"});
        begin(&(trial){.with = with, .seed = 3});
        add_tile_entity(with, "thing", RED_TILE, 70, 40);
        see(with, 1);
        if (!i)
            memcpy(first, with->glass, sizeof first);
    }
    assert_memory_equal(first, with->glass, sizeof first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(equals_a_ray_to_each_pixel), viewer_test(each_half_of_a_split_screen_is_lit),
        viewer_test(dust_and_lights_on_the_edges_of_walls), viewer_test(no_light_passes_a_line),
        viewer_test(all_kernels_give_the_same_pixels)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
