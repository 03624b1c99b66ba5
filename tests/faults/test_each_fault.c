/* Fails each allocation, and then each call of a file hook, in turn through a load, a hundred
 * ticks, a state change and a save. */
#include "support/disk.h"

#include <stdio.h>

enum {
    JUMP,
    TICKS = 100
};

typedef struct hero {
    int coins;
    pf_array trail;
} hero;

static const char map[] = "land.world";

static void keep_hero(pf_keeper *keeper, void *data)
{
    pf_keep_int(keeper, "coins", &((hero *)data)->coins);
}

static void spawn_coin(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_SENSOR, .radius = 2});
    pf_tween_start(game, &(pf_tween_desc){self, .rotation = PF_SET(90), .seconds = 0.1});
}

static void spawn_hero(pf_game *game, pf_entity self)
{
    hero *own = pf_entity_data(game, self, "hero");
    own->trail = pf_array_create(game, &(pf_array_desc){sizeof(pf_vec2), .entity = self});
    pf_entity_set_sheet(game, self, pf_game_tileset(game, "hero.json"));
    pf_entity_play(game, self, "走る");
    pf_body_add(game, self, &(pf_body_desc){.gravity = 40, .velocity = {30, 0}, .separation = 1});
    pf_light_create(game, &(pf_light_desc){.entity = self, .radius = PF_SET(6)});
    pf_emitter_create(game, &(pf_particles_desc){.entity = self, .rate = 10, .life = 0.1});
    pf_timer_start(game, &(pf_timer_desc){self, 0.2, PF_FOREVER, .message = "ring"});
    pf_camera_follow(game, self, NULL);
}

/* And not behind the door, where the layers are others. */
static bool is_at_home(const pf_game *game)
{
    return pf_stage_bounds(game).y < 0;
}

static void tick_hero(pf_game *game, pf_entity self)
{
    if (!pf_action_pressed(game, JUMP) || !is_at_home(game))
        return;
    pf_vec2 at = pf_entity_position(game, self);
    pf_array_push(game, ((hero *)pf_entity_data(game, self, "hero"))->trail, &at);
    pf_sound_play(game, "a.wav", &(pf_sound_desc){.entity = self, .loop = true});
    pf_stage_set_tile(game, "ground", (pf_vec2){4, 0},
                      (pf_tile){.tileset = pf_game_tileset(game, "tiles.tsx"), .id = 1});
    pf_path_find(game, &at, 1, &(pf_path_desc){.to = {8, 0}, .max_cells = 20});
    pf_flow_direction(game, &(pf_flow_desc){.from = at, .to = {8, 0}, .radius = 8});
    pf_query_box(game, (pf_box){0, 0, 9, 9}, 0, NULL, 0);
}

static void meet(pf_game *game, pf_entity self, pf_entity other)
{
    ((hero *)pf_entity_data(game, self, "hero"))->coins++;
    pf_entity_send(game, self, "took", &other, sizeof other);
    pf_entity_destroy(game, other);
}

static void hear(pf_game *game, pf_entity self, const pf_message *message)
{
    if (pf_message_is(message, "ring"))
        pf_particles_burst(game, &(pf_particles_desc){.entity = self, .count = 2, .life = 0.1});
}

static bool start_level(pf_game *game)
{
    pf_entity_desc child[] = {{.class_name = "route"}, {0}};
    pf_entity_desc listed[] = {{"hero", {2, -2}, .name = "hero", .children = child},
                               {"coin", .position = {7, -2}},
                               {"coin", .position = {50, 0}},
                               {0}};
    pf_stage_load(game, &(pf_stage_desc){map, listed, .load_padding = PF_SET(2),
                                         .unload_padding = PF_SET(2), .saved = true});
    pf_stage_set_ambient(game, PF_RGB(0x808080));
    pf_music_play(game, "a.wav", NULL);
    if (!is_at_home(game))
        return true;
    pf_stage_add_tiling(game, &(pf_tiling_desc){"grass", .layout = PF_TILING_WANG,
                                                .tileset = pf_game_tileset(game, "tiles.tsx"),
                                                .wang_set = "walls"});
    pf_stage_set_terrain(game, "grass", (pf_vec2){2, 2}, 1);
    return true;
}

static void draw_level(const pf_game *game, pf_canvas *canvas)
{
    pf_text_set_style(canvas, &(pf_text_style_desc){.font = pf_game_font(game, "text.fnt"),
                                                    .outline = PF_RGB(0)});
    pf_draw_text(canvas, (pf_vec2){1, 1}, PF_RGB(0xffffff), "A1");
    pf_draw_panel(canvas, (pf_vec2){0, 8}, (pf_vec2){12, 6},
                  &(pf_panel_desc){.image = pf_game_image(game, "tiles.png")});
}

static pf_answer pause_menu(pf_game *game)
{
    pf_menu_title(game, "Paused");
    pf_menu_binding(game, "Jump", JUMP);
    pf_menu_volume(game, "Music", PF_BUS_MUSIC);
    return PF_STAY;
}

/* Each is done again if it failed, as a game that can go on would. */
#define INSIST(call) assert_true((call) || (call))

static pf_game *set_up(pf_context *context, const char *assets)
{
    const pf_game_desc desc = {.width = 24,
                               .height = 16,
                               .assets = assets,
                               .context = context,
                               .record = "run.replay",
                               .headless = true,
                               .saves = "saves"};
    pf_game *game = pf_game_create(&desc);
    if (!game || pf_context_error(context)) {
        pf_game_destroy(game);
        game = pf_game_create(&desc);
    }
    INSIST(pf_action_bind(game, JUMP, "key:space"));
    INSIST(pf_action_set_name(game, JUMP, "jump"));
    INSIST(pf_class_register(game, &(pf_class_desc){.name = "route"}));
    INSIST(pf_class_register(game, &(pf_class_desc){.name = "Coin"}));
    INSIST(pf_class_register(game, &(pf_class_desc){.name = "coin", .spawn = spawn_coin}));
    INSIST(pf_class_register(game, &(pf_class_desc){"hero", sizeof(hero), spawn_hero, tick_hero,
                                                    .message = hear, .enter = meet,
                                                    .permanent = true, .keep = keep_hero}));
    INSIST(pf_state_register(game,
                             &(pf_state_desc){"level", .init = start_level, .draw = draw_level}));
    INSIST(pf_state_register(game,
                             &(pf_state_desc){"pause", .menu = pause_menu, .draws_below = true}));
    INSIST(pf_game_keep_history(game, 20, 20));
    return game;
}

static void run(pf_game *game, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % 20 < 2)
            pf_game_send_event(game, &(pf_event){tick % 20 ? PF_EVENT_KEY_UP : PF_EVENT_KEY_DOWN,
                                                 .key = PF_KEY_SPACE});
        assert_true(pf_game_tick(game));
        if (tick % 25 == 1)
            INSIST(pf_game_render(game, 1));
    }
}

static uint64_t picture_of(pf_game *game)
{
    const pf_frame *frame = pf_game_render(game, 1);
    assert_non_null(frame);
    uint64_t hash = 0;
    for (int i = 0; i < frame->width * frame->height; i++)
        hash = hash * 31 + frame->pixels[i / frame->width * frame->pitch + i % frame->width];
    return hash;
}

static void play(pf_game *game)
{
    run(game, TICKS);
    pf_game_rewind(game, 5);
    pf_entity player = pf_entity_find(game, "hero");
    pf_stage_enter(game, &(pf_door_desc){"game.ldtk", "μονέδα 🦊", .entities = &player});
    pf_state_push(game, "pause", &(pf_change_desc){.fade = 0.02});
    run(game, 4);
    INSIST(pf_value_set_string(game, "name", "Ada"));
    INSIST(pf_save_write(game, "a", "First"));
    if (!pf_save_write(game, "a", "Second")) /* and the first is still whole */
        assert_string_equal(pf_save_list(game)->slots[0]->label, "First");
    INSIST(pf_options_write(game));
    INSIST(pf_options_read(game));
    INSIST(pf_save_read(game, "a"));
    assert_string_equal(pf_value_string(game, "name", ""), "Ada");
    pf_state_switch(game, "level", NULL);
    run(game, 3);
}

/* With no more faults, a new level must be just what it is in a game that had none. */
static uint64_t start_afresh(pf_game *game)
{
    pf_context *context = pf_game_context(game);
    run(game, 4);
    pf_context_clear_error(context);
    assert_true(pf_save_reset(game));
    assert_int_equal(pf_state_switch(game, "level", NULL), PF_SWITCH);
    run(game, 3);
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = map}));
    assert_string_equal(pf_context_error_message(context), "");
    return picture_of(game);
}

typedef struct outcome {
    long allocations, file_calls; /* while faults could come */
    uint64_t hash, picture;
    char log[256]; /* its start */
} outcome;

static outcome play_with_fault(const char *assets, long allocation, long file_call)
{
    pf_context_desc desc = disk_hooks();
    desc.no_threads = true;
    watched watch;
    watch_begin(&watch, &desc);
    watch.allocations = 0;
    watch.fail_at = allocation;
    disk = (disk_meter){.fail_at = file_call};
    pf_game *game = set_up(watch.context, assets);
    play(game);
    outcome result = {watch.allocations, disk.calls, .hash = pf_game_hash(game)};
    snprintf(result.log, sizeof result.log, "%.255s", watch.log);
    if (!allocation && !file_call)
        assert_string_equal(watch.log, "");
    watch.fail_at = disk.fail_at = 0;
    result.picture = start_afresh(game);
    pf_game_destroy(game);
    watch_end(&watch);
    assert_int_equal(disk.open_files, 0);
    disk_tidy();
    return result;
}

static void fail_each(const char *assets)
{
    outcome clean = play_with_fault(assets, 0, 0);
    for (long n = 1; n <= clean.allocations + clean.file_calls; n++) {
        bool of_memory = n <= clean.allocations;
        outcome got =
            play_with_fault(assets, of_memory ? n : 0, of_memory ? 0 : n - clean.allocations);
        /* A read ahead that fails is only done again; and in a slow tick, it is not tried. */
        bool must_tell = of_memory ? got.allocations >= n : got.hash != clean.hash;
        if (must_tell && !*got.log)
            fail_msg("fault %ld was not reported", n);
        if (got.picture != clean.picture)
            fail_msg("fault %ld has left its mark: %s", n, got.log);
    }
    print_message("%ld allocations and %ld file calls\n", clean.allocations, clean.file_calls);
}

static void in_loose_files(void **state)
{
    (void)state;
    fail_each(NULL);
}

static void in_a_pack(void **state)
{
    (void)state;
    pf_context_desc desc = disk_hooks();
    pf_context *context = pf_context_create(&desc);
    pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = "game.pack"});
    static const char *const paths[] = {"land.world", "game.ldtk", "hero.json",
                                        "text.fnt",   "a.wav",     "tiles.png"};
    for (int i = 0; i < COUNT(paths); i++)
        pf_pack_add(writer, paths[i]);
    assert_true(pf_pack_finish(writer));
    pf_context_destroy(context);
    disk_keep();
    fail_each("./game.pack");
}

int main(void)
{
    disk_fill(FILES);
    const struct CMUnitTest tests[] = {cmocka_unit_test(in_loose_files),
                                       cmocka_unit_test(in_a_pack)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    disk_clear();
    return failures;
}
