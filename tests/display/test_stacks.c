/* Render stacks on the CPU. */
#include "display/viewer.h"

#undef WHITE /* the oracle has its own */
#include "oracle/reference_color.h"

#include <math.h>
#include <string.h>

#define PASSES(...)                                                                                \
    .passes = (pf_pass_desc[])                                                                     \
    {                                                                                              \
        __VA_ARGS__,                                                                               \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }
#define FRAMEBUFFERS(...)                                                                          \
    .framebuffers = (pf_framebuffer_desc[])                                                        \
    {                                                                                              \
        {.name = "main"}, __VA_ARGS__,                                                             \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }
#define SET_STACK(game, ...) pf_state_set_render_stack((game), &(pf_render_stack_desc){__VA_ARGS__})

static void draw_dot(const pf_game *game, pf_canvas *canvas)
{
    assert_false(pf_game_set_shader((pf_game *)game, NULL));
    pf_draw_rect(canvas, (pf_vec2){3, 1}, (pf_vec2){1, 1}, GREEN);
}

static void a_stack_that_adds_nothing_costs_nothing(void **state)
{
    viewer *with = *state;
    add_tile_entity(with, "thing", RED_TILE, 20, 20);
    assert_true(SET_STACK(with->game, FRAMEBUFFERS({.name = "unread"}),
                          PASSES({.kind = PF_PASS_DRAW, .to = "unread", .draw = draw_dot})));
    see_after(with, 1);
    pf_camera_move_to(with->game, 0, (pf_vec2){WIDTH / 2.0 + 2, HEIGHT / 2.0}, 0);
    assert_in_range(see_after(with, 1), 1, 2 * HEIGHT + 2 * TILE * TILE);
    assert_int_equal(with->frame->slide.x, -2);
    assert_int_equal(with->watch->errors, 0);
}

static void a_view_shows_its_camera_and_its_layers(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "marks"});
    pf_entity mark = add_tile_entity(with, "thing", RED_TILE, 1000, 1000);
    pf_entity_set_layer(game, mark, "marks");
    add_tile_entity(with, "thing", GREEN_TILE, 1008, 1000);
    assert_true(pf_camera_set_offscreen(game, 1, 32, 16));
    pf_camera_jump_to(game, 1, (pf_vec2){1000, 1000});
    assert_true(
        SET_STACK(game, PASSES({.kind = PF_PASS_VIEW, .camera = 1, .viewport = {0, 0, 32, 16}})));
    assert_int_equal(pf_camera_at(game, (pf_vec2){1, 1}), 0);
    see_after(with, 1);
    assert_rect(find_color(with, GREEN), 24, 8, 8, 8);

    assert_true(SET_STACK(game, PASSES({.kind = PF_PASS_VIEW,
                                        .camera = 1,
                                        .viewport = {64, 32, 64, 32},
                                        .layers = (const char *[]){"none", "marks", NULL}})));
    pf_layer_set_mask(pf_stage_scene(game), pf_scene_find_layer(pf_stage_scene(game), "marks"), 0);
    see_after(with, 1);
    assert_rect(find_color(with, RED), 96, 48, 16, 16);
    assert_int_equal(count_color(with, GREEN), 0);
    assert_int_equal(see_after(with, 1), 0);
    long allocations = with->watch->allocations;
    pf_entity_set_position(game, mark, (pf_vec2){999, 1000});
    assert_int_equal(see_after(with, 1), 18 * 16);
    assert_int_equal(with->watch->allocations, allocations);

    pf_camera_set_viewport(game, 1, (pf_rect){0});
    see_after(with, 1);
    assert_int_equal(count_color(with, BLACK), WIDTH * HEIGHT);
}

static void an_overlay_keeps_its_resolution_and_fades_with_the_rest(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    pf_state_register(game, &(pf_state_desc){.name = "first"});
    add_tile_entity(with, "thing", RED_TILE, 0, 0);
    assert_true(SET_STACK(game, FRAMEBUFFERS({"ui", 2 * WIDTH, 2 * HEIGHT, true}),
                          PASSES({.kind = PF_PASS_DRAW, .to = "ui", .draw = draw_dot})));
    pf_game_tick(game);
    const pf_frame *frame = pf_game_render(game, 1);
    assert_int_equal(frame->width, 2 * WIDTH);
    const pf_pixel *row = frame->pixels + frame->pitch;
    assert_true(row[2] == RED && row[3] == GREEN && row[15] == RED && row[16] == BLACK);
    pf_state_switch(game, "first", &(pf_change_desc){.fade = 2 / 60.0, .fade_color = PF_SET(BLUE)});
    pf_game_tick(game);
    frame = pf_game_render(game, 1);
    assert_int_equal(frame->pixels[frame->pitch + 3], 0xff007f80);
    see_after(with, 9);
    assert_int_equal(with->frame->width, WIDTH);
}

static void the_highest_drawn_state_with_a_stack_has_its_way(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    pf_state_register(game, &(pf_state_desc){.name = "level"});
    pf_state_register(game, &(pf_state_desc){.name = "pause", .draws_below = true});
    pf_state_register(game, &(pf_state_desc){.name = "menu"});
    assert_true(
        SET_STACK(game, PASSES({.kind = PF_PASS_VIEW}, {.kind = PF_PASS_DRAW, .draw = draw_dot})));
    pf_game_tick(game);
    pf_state_push(game, "pause", NULL);
    see_after(with, 1);
    assert_int_equal(count_color(with, GREEN), 1);
    assert_true(SET_STACK(game, PASSES({.kind = PF_PASS_VIEW})));
    see(with, 1);
    assert_int_equal(count_color(with, GREEN), 0);
    assert_true(pf_state_set_render_stack(game, NULL));
    pf_snapshot *paused = pf_game_snapshot(game);
    for (int i = 0; i < 2; i++) {
        pf_state_push(game, "menu", NULL);
        see_after(with, 1);
        assert_int_equal(count_color(with, GREEN), 0);
        assert_true(pf_game_restore(game, paused));
        see(with, 1);
        assert_int_equal(count_color(with, GREEN), 1);
    }
}

static void assert_refusal(const viewer *with, bool result, const char *message)
{
    assert_false(result);
    assert_contains(pf_context_error_message(with->watch->context), message);
    pf_context_clear_error(with->watch->context);
}

#define REFUSED(message, ...) assert_refusal(with, SET_STACK(with->game, __VA_ARGS__), message)

static void cycles_and_missing_inputs_are_refused(void **state)
{
    viewer *with = *state;
    assert_true(SET_STACK(with->game, PASSES({.kind = PF_PASS_DRAW, .draw = draw_dot})));
    REFUSED("passes[0]: it reads \"b\", which is drawn only afterwards: that is a cycle",
            FRAMEBUFFERS({.name = "a"}, {.name = "b"}),
            PASSES({.kind = PF_PASS_COMPOSE, .to = "a", .from = "b"},
                   {.kind = PF_PASS_COMPOSE, .to = "b", .from = "a"}));
    REFUSED("a cycle", FRAMEBUFFERS({.name = "a"}),
            PASSES({.kind = PF_PASS_COMPOSE, .to = "a", .from = "a"}));
    REFUSED("no pass draws into", FRAMEBUFFERS({.name = "a"}),
            PASSES({.kind = PF_PASS_COMPOSE, .from = "a"}));
    REFUSED("\"x\", which is not a framebuffer", PASSES({.kind = PF_PASS_COMPOSE, .from = "x"}));
    REFUSED("draws into \"x\"", PASSES({.kind = PF_PASS_VIEW, .to = "x"}));
    pf_shader *shader = pf_game_shader(with->game, "sharp");
    REFUSED("\"y\", which is not", PASSES({.kind = PF_PASS_SHADER,
                                           .shader = shader,
                                           .textures = (const char *[]){"y", NULL}}));
    REFUSED("may read 8",
            PASSES({.kind = PF_PASS_SHADER,
                    .shader = shader,
                    .textures = (const char *[]){"", "", "", "", "", "", "", "", NULL}}));
    REFUSED("replaces all",
            PASSES({.kind = PF_PASS_SHADER, .shader = shader, .blend = PF_BLEND_ADD}));
    REFUSED("no shader", PASSES({.kind = PF_PASS_SHADER}));
    REFUSED("needs `draw`", PASSES({.kind = PF_PASS_DRAW}));
    REFUSED("needs `from`", PASSES({.kind = PF_PASS_COMPOSE}));
    REFUSED("no kind", PASSES({.draw = draw_dot}));
    REFUSED("no camera 8", PASSES({.kind = PF_PASS_VIEW, .camera = 8}));
    REFUSED("not within", PASSES({.kind = PF_PASS_VIEW, .viewport = {1, 0, INT32_MAX, 1}}));
    REFUSED("not finite", PASSES({.kind = PF_PASS_VIEW, .opacity = PF_SET(NAN)}));
    REFUSED("two framebuffers", FRAMEBUFFERS({.name = "main"}));
    REFUSED("from 1 to 16384", FRAMEBUFFERS({.name = "a", .width = -1}));
    REFUSED("cannot be an overlay",
            .framebuffers = (pf_framebuffer_desc[]){{.name = "a", .overlay = true}, {0}});
    pf_pass_desc many[PF_MAX_PASSES + 2] = {0};
    for (int i = 0; i <= PF_MAX_PASSES; i++)
        many[i].kind = PF_PASS_VIEW;
    REFUSED("more than 64 passes", .passes = many);
    see_after(with, 1);
    assert_int_equal(count_color(with, GREEN), 1);
    assert_true(SET_STACK(with->game, .passes = many + 1));
    see(with, 1);
}

/* Random stacks, against framebuffers that are plain arrays. */

enum {
    BUFFERS = 4,
    PASS_COUNT = 9
};

typedef struct plain_buffer {
    int width, height;
    pf_pixel pixels[HEIGHT][WIDTH];
} plain_buffer;

static pf_rect patch;
static const pf_color patch_color = 0xc040a0f0;

static void draw_patch(const pf_game *game, pf_canvas *canvas)
{
    (void)game;
    pf_draw_rect(canvas, (pf_vec2){patch.x, patch.y}, (pf_vec2){patch.width, patch.height},
                 patch_color);
}

static void fill(plain_buffer *buffer, pf_rect area, pf_pixel pixel)
{
    for (int y = area.y; y < area.y + area.height && y < buffer->height; y++)
        for (int x = area.x; x < area.x + area.width && x < buffer->width; x++)
            buffer->pixels[y][x] = pixel;
}

static void run_plainly(plain_buffer *buffers, const pf_pass_desc *pass)
{
    static plain_buffer source;
    pf_rect place = pass->viewport;
    if (pass->kind == PF_PASS_SHADER)
        return;
    if (pass->kind == PF_PASS_COMPOSE) {
        source = buffers[*pass->from - '0'];
    } else {
        source = (plain_buffer){.width = place.width, .height = place.height};
        fill(&source, patch, premultiplied(patch_color));
    }
    ink pen = {.tint = WHITE,
               .opacity = (int)floor(pass->opacity.value * 255 + 0.5),
               .blend = pass->blend};
    for (int y = 0; y < place.height; y++)
        for (int x = 0; x < place.width; x++) {
            pf_pixel *under = &buffers[*pass->to - '0'].pixels[place.y + y][place.x + x];
            *under = ink_apply(&pen,
                               source.pixels[(2 * y + 1) * source.height / (2 * place.height)]
                                            [(2 * x + 1) * source.width / (2 * place.width)],
                               *under);
        }
}

static const char *const names[BUFFERS] = {"0", "1", "2", "3"};

static pf_pass_desc random_pass(pf_game *game, uint64_t *seed, const pf_framebuffer_desc *to,
                                int drawn)
{
    int kind = random_int(seed, 0, 6);
    pf_pass_desc pass = {.to = to->name, .from = names[random_int(seed, 0, drawn - 1)]};
    pass.kind = kind == 0 ? PF_PASS_SHADER : kind < 3 ? PF_PASS_DRAW : PF_PASS_COMPOSE;
    if (pass.kind == PF_PASS_SHADER) {
        pass.shader = pf_game_shader(game, "crt");
        return pass;
    }
    pass.draw = draw_patch;
    pass.viewport = (pf_rect){0, 0, to->width, to->height};
    if (random_int(seed, 0, 2)) {
        pass.viewport.x = random_int(seed, 0, to->width / 2);
        pass.viewport.width = random_int(seed, 1, to->width - pass.viewport.x);
        pass.viewport.height = random_int(seed, 1, to->height);
    }
    pass.blend = random_int(seed, 0, 1) ? (pf_blend)random_int(seed, 0, PF_BLEND_EXCLUSION)
                                        : PF_BLEND_NORMAL;
    pass.opacity = (pf_opt_number)PF_SET(random_int(seed, 0, 1) ? 1 : random_int(seed, 0, 4) / 4.0);
    return pass;
}

static void assert_as_plain(const viewer *with, const pf_render_stack_desc *stack, pf_rect tile)
{
    static plain_buffer buffers[BUFFERS];
    for (int i = 0; i < BUFFERS; i++)
        buffers[i] = (plain_buffer){.width = stack->framebuffers[i].width,
                                    .height = stack->framebuffers[i].height};
    fill(buffers, (pf_rect){0, 0, WIDTH, HEIGHT}, BLACK);
    fill(buffers, tile, RED);
    for (int i = 0; i < PASS_COUNT; i++)
        run_plainly(buffers, &stack->passes[i]);
    assert_memory_equal(with->glass, buffers[0].pixels, sizeof with->glass);
}

static void random_stacks_equal_plain_arrays(void **state)
{
    viewer *with = *state;
    pf_entity thing = add_tile_entity(with, "thing", RED_TILE, 0, 0);
    for (uint64_t trial = 0; trial < 40; trial++) {
        uint64_t seed = trial;
        pf_framebuffer_desc framebuffers[BUFFERS + 1] = {0};
        pf_pass_desc passes[PASS_COUNT + 1] = {0};
        for (int i = 0; i < BUFFERS; i++) {
            framebuffers[i] =
                (pf_framebuffer_desc){.name = names[i], .width = WIDTH, .height = HEIGHT};
            if (i && random_int(&seed, 0, 2)) {
                framebuffers[i].width = random_int(&seed, 1, WIDTH);
                framebuffers[i].height = random_int(&seed, 1, HEIGHT);
            }
        }
        for (int i = 0, drawn = 1; i < PASS_COUNT; i++) {
            int to = i >= PASS_COUNT - 2 ? 0 : random_int(&seed, 0, drawn - (drawn == BUFFERS));
            passes[i] = random_pass(with->game, &seed, &framebuffers[to], drawn);
            drawn += to == drawn;
        }
        pf_render_stack_desc stack = {framebuffers, passes};
        assert_true(pf_state_set_render_stack(with->game, &stack));
        for (int frame = 0; frame < 4; frame++) {
            patch = (pf_rect){frame * 3, frame, 5 + (int)trial, 20};
            pf_rect tile = {40 + frame / 2 * 5, 30, TILE, TILE};
            pf_entity_set_position(with->game, thing, (pf_vec2){tile.x, tile.y});
            see_after(with, 1);
            assert_as_plain(with, &stack, tile);
        }
        assert_int_equal(see(with, 1), 0);
    }
}

static void survives_each_allocation_failing(void **state)
{
    viewer *with = *state;
    see_after(with, 1);
    const pf_framebuffer_desc framebuffers[] = {
        {.name = "main"}, {.name = "ui", .overlay = true}, {0}};
    const pf_pass_desc passes[] = {
        {.kind = PF_PASS_VIEW, .layers = (const char *[]){"a", NULL}},
        {.kind = PF_PASS_SHADER, .shader = pf_game_shader(with->game, "crt")},
        {.kind = PF_PASS_DRAW, .to = "ui", .draw = draw_patch},
        {0}};
    patch = (pf_rect){0, 0, 2, 3};
    bool failed = true;
    for (long failing = 1; failed; failing++) {
        with->watch->fail_at = with->watch->allocations + failing;
        bool set =
            pf_state_set_render_stack(with->game, &(pf_render_stack_desc){framebuffers, passes});
        pf_game_open_window(with->game, 1, &(pf_game_window_desc){.passes = &(pf_pass_desc){0}});
        pf_game_render(with->game, 1);
        failed = with->watch->allocations >= with->watch->fail_at;
        with->watch->fail_at = 0;
        const pf_frame *frame = pf_game_render(with->game, 1);
        assert_int_equal(frame->pixels[0] != BLACK, set);
        pf_state_set_render_stack(with->game, NULL);
        pf_game_render(with->game, 1);
    }
}

/* Other windows, as the simulation has them. */

static void a_window_has_its_own_stack_and_ends_with_its_state(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    pf_state_register(game, &(pf_state_desc){.name = "level"});
    const pf_game_window_desc desc = {.width = 20, .height = 12, PASSES({.kind = PF_PASS_VIEW})};
    add_tile_entity(with, "thing", RED_TILE, 0, 0);
    assert_true(pf_game_open_window(game, 1, &desc));
    pf_game_tick(game);
    uint64_t hash = pf_game_hash(game);
    assert_true(pf_game_open_window(game, 2, &desc));
    assert_int_not_equal(pf_game_hash(game), hash);
    pf_snapshot *both = pf_game_snapshot(game);
    pf_state_push(game, "level", NULL);
    pf_game_tick(game);
    assert_int_equal(pf_game_render_window(game, 1, 1)->pixels[0], BLACK);
    const pf_frame *frame = pf_game_render_window(game, 2, 1);
    assert_true(frame->width == 20 && frame->pixels[0] == RED && frame->pixels[1] == BLACK);

    pf_game_restore(game, both);
    pf_state_switch(game, "level", NULL);
    pf_game_tick(game);
    assert_true(pf_game_window_is_open(game, 1) && !pf_game_window_is_open(game, 2));
    assert_int_equal(pf_game_render_window(game, 1, 1)->pixels[0], BLACK);
    assert_refusal(with, pf_game_render_window(game, 2, 1), "window 2 is not open");
    pf_game_restore(game, both);
    assert_int_equal(pf_game_render_window(game, 2, 1)->pixels[0], RED);
    assert_refusal(with, pf_game_open_window(game, 0, &desc), "no window 0");
    assert_refusal(with, pf_game_close_window(game, PF_MAX_WINDOWS), "no window 8");
    assert_refusal(with, pf_game_open_window(game, 3, &(pf_game_window_desc){.scale = -1}),
                   "scale");
    assert_refusal(with,
                   pf_game_send_event(game, &(pf_event){.type = PF_EVENT_CLOSE, .game_window = 8}),
                   "game_window");
}

static uint64_t play_with_windows(const viewer *with, const char *record, const char *replay)
{
    static const pf_event events[] = {{.type = PF_EVENT_FOCUS_GAINED, .game_window = 2},
                                      {.type = PF_EVENT_MOUSE_MOVE, .game_window = 3},
                                      {.type = PF_EVENT_CLOSE, .game_window = 3}};
    pf_game *game = pf_game_create(&(pf_game_desc){.headless = true,
                                                   .verify = true,
                                                   .record = record,
                                                   .replay = replay,
                                                   .context = with->watch->context});
    assert_true(pf_game_open_window(game, 2, NULL) && pf_game_open_window(game, 3, NULL));
    for (int i = 0; i < COUNT(events); i++) {
        assert_true(pf_game_window_is_open(game, 3));
        if (record)
            pf_game_send_event(game, &events[i]);
        pf_game_tick(game);
    }
    assert_true(pf_input_focused_window(game) == 2 && pf_input_mouse_window(game) == 3);
    assert_true(pf_game_window_is_open(game, 2) && !pf_game_window_is_open(game, 3));
    uint64_t hash = pf_game_hash(game);
    pf_game_destroy(game);
    return hash;
}

static void the_focus_and_closing_replay(void **state)
{
    viewer *with = *state;
    uint64_t recorded = play_with_windows(with, "w.replay", NULL);
    assert_int_equal(play_with_windows(with, NULL, "w.replay"), recorded);
    assert_int_equal(with->watch->errors + with->watch->warnings, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(a_stack_that_adds_nothing_costs_nothing),
        viewer_test(a_view_shows_its_camera_and_its_layers),
        viewer_test(an_overlay_keeps_its_resolution_and_fades_with_the_rest),
        viewer_test(the_highest_drawn_state_with_a_stack_has_its_way),
        viewer_test(cycles_and_missing_inputs_are_refused),
        viewer_test(random_stacks_equal_plain_arrays),
        viewer_test(survives_each_allocation_failing),
        viewer_test(a_window_has_its_own_stack_and_ends_with_its_state),
        viewer_test(the_focus_and_closing_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
