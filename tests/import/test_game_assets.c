#include "folder.h"

#include <stdio.h>

static pf_game *make_game(void **state)
{
    return pf_game_create(&(pf_game_desc){.context = ((watched *)*state)->context,
                                          .headless = true,
                                          .tick_rate = 10,
                                          .width = 8,
                                          .height = 8});
}

static void a_file_is_read_once(void **state)
{
    watched *watch = *state;
    pf_game *game = make_game(state);
    pf_animation_desc list[] = {{"run", .first = 1, .count = 2}, {0}};
    const pf_sheet_desc desc = {"tiles.png", 2, 2, .animations = list};
    const pf_image *image = pf_game_image(game, "tiles.png");
    const pf_tileset *tileset = pf_game_tileset(game, "tiles.tsx");
    const pf_tileset *sheet = pf_game_sheet(game, &desc);
    assert_true(image->width == 8 && tileset->tile_count == 8 && sheet->image == image);
    assert_int_equal(pf_tileset_find_animation(sheet, "run")->frames[1].id, 2);
    assert_int_equal(remove("tiles.png"), 0);
    long allocations = watch->allocations;
    assert_ptr_equal(pf_game_image(game, "tiles.png"), image);
    assert_ptr_equal(pf_game_tileset(game, "tiles.tsx"), tileset);
    assert_ptr_equal(pf_game_sheet(game, &desc), sheet);
    assert_int_equal(watch->allocations, allocations);
    assert_ptr_equal(pf_game_image(game, "./tiles.png"), image);

    list[0].first = 3;
    assert_int_equal(pf_game_sheet(game, &desc)->animations[0]->frames[0].id, 3);
    list[0].first = 7;
    assert_null(pf_game_sheet(game, &desc));
    assert_one_error(watch, PF_ERROR_ARGUMENT, "tiles.png: animation \"run\" names a tile");
    assert_null(pf_game_sheet(game, &(pf_sheet_desc){"tiles.png", .tile_width = 9}));
    assert_one_error(watch, PF_ERROR_ARGUMENT, "tiles.png: no whole tile fits");
    assert_null(pf_game_image(game, "lost.png"));
    assert_contains(watch->log, "lost.png");
    pf_game_destroy(game);
}

static void assets_go_with_their_state_unless_a_snapshot_has_them(void **state)
{
    pf_game *game = make_game(state);
    pf_state_register(game, &(pf_state_desc){.name = "a"});
    const pf_tileset *lasting = pf_game_tileset(game, "tiles.tsx");
    pf_game_tick(game);
    const pf_image *image = pf_game_image(game, "tiles.png");
    assert_int_equal(remove("tiles.png"), 0);
    pf_state_push(game, "a", NULL);
    pf_game_tick(game);
    assert_ptr_equal(pf_game_image(game, "tiles.png"), image);
    pf_state_pop(game, NULL);
    pf_game_tick(game);
    assert_ptr_equal(pf_game_image(game, "tiles.png"), image);

    pf_snapshot *snapshot = pf_game_snapshot(game);
    pf_state_switch(game, "a", NULL);
    pf_game_tick(game);
    assert_null(pf_game_image(game, "tiles.png"));
    assert_ptr_equal(pf_game_tileset(game, "tiles.tsx"), lasting);
    pf_game_restore(game, snapshot);
    assert_ptr_equal(pf_game_image(game, "tiles.png"), image);
    assert_int_equal(image->width, 8);
    pf_game_destroy(game);
}

static bool play_a_map(pf_game *game, pf_tile *shown, pf_pixel *pixel)
{
    const pf_tileset *sheet =
        pf_game_sheet(game, &(pf_sheet_desc){"tiles.png", 2, .tile_height = 2});
    if (!sheet || !pf_class_register(game, &(pf_class_desc){.name = "box", .sheet = sheet}) ||
        !pf_stage_load(game, &(pf_stage_desc){.map = "map.tmx"}) ||
        !pf_entity_play(game, pf_entity_find(game, "hero"), "run") || !pf_game_tick(game))
        return false;
    const pf_frame *frame = pf_game_render(game, 1);
    *shown = pf_entity_tile(game, pf_entity_find(game, "hero"));
    *pixel = frame ? frame->pixels[5 * frame->pitch + 5] : 0;
    return frame;
}

static void a_maps_objects_need_no_set_up_and_any_allocation_may_fail(void **state)
{
    watched *watch = *state;
    write_text("map.tmx", TMX
               "<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='tiles.png'/>"
               "<tile id='3' class='run'><animation><frame tileid='3' duration='100'/>"
               "<frame tileid='5' duration='100'/></animation></tile></tileset><objectgroup>"
               "<object id='1' name='hero' gid='2147483649' y='2' width='2' height='2'/>"
               "<object id='2' class='box' x='4' y='4' width='4' height='4'/></objectgroup></map>");
    pf_tile shown = {0};
    pf_pixel pixel = 0;
    for (long failing = 1, reached = 1; reached; failing++) {
        pf_game *game = make_game(state);
        watch->fail_at = watch->allocations + failing;
        bool played = play_a_map(game, &shown, &pixel);
        reached = watch->allocations >= watch->fail_at;
        assert_true(played || reached);
        watch->fail_at = 0;
        pf_game_destroy(game);
    }
    assert_true(shown.id == 5 && shown.flips == PF_FLIP_X);
    assert_int_equal(pixel, sheet_color(0, 0));
}

static void a_larger_picture_stands_where_the_maps_did(void **state)
{
    write_text("map.tmx", TMX TILES "<objectgroup><object id='1' name='a' gid='1' x='1' y='6' "
                                    "width='2' height='2'/></objectgroup></map>");
    pf_game *game = make_game(state);
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "map.tmx"}));
    pf_entity_set_sheet(game, pf_entity_find(game, "a"),
                        pf_game_sheet(game, &(pf_sheet_desc){"tiles.png", .tile_width = 4}));
    const pf_frame *frame = pf_game_render(game, 1);
    assert_int_equal(frame->pixels[2 * frame->pitch + 1], sheet_color(0, 0));
    assert_int_equal(frame->pixels[5 * frame->pitch + 4], sheet_color(5, 3));
    pf_game_destroy(game);
}

static void draw_lost_pictures(const pf_game *game, pf_canvas *screen)
{
    pf_draw_sprite(screen, &(pf_sprite_desc){.image = pf_game_image(game, "lost.png")});
    pf_draw_tile(screen, (pf_vec2){0}, (pf_tile){.tileset = pf_game_tileset(game, "lost.tsx")});
}

static void a_missing_file_is_logged_once_and_used_when_it_comes(void **state)
{
    watched *watch = *state;
    pf_game *game = make_game(state);
    pf_state_register(game, &(pf_state_desc){.name = "a", .draw = draw_lost_pictures});
    for (int i = 0; i < 3; i++)
        assert_true(pf_game_tick(game) && pf_game_render(game, 1));
    assert_string_equal(watch->log, "lost.png: no such file\nlost.tsx: no such file\n");
    assert_int_equal(rename("tiles.png", "lost.png"), 0);
    assert_int_equal(pf_game_render(game, 1)->pixels[0], sheet_color(0, 0));
    pf_game_destroy(game);
}

static void assert_cells_have_the_games_tileset(void **state, const char *assets)
{
    pf_game *game = pf_game_create(&(pf_game_desc){
        .context = ((watched *)*state)->context, .headless = true, .assets = assets});
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx"}));
    const pf_tileset *tiles = pf_game_tileset(game, "tiles.tsx");
    assert_non_null(tiles);
    assert_ptr_equal(pf_stage_tile(game, "L", (pf_vec2){1, 1}).tileset, tiles);
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "deep/b.tmx"}));
    assert_ptr_equal(pf_stage_tile(game, "L", (pf_vec2){1, 1}).tileset, tiles);
    assert_ptr_not_equal(pf_game_tileset(game, "copy.tsx"), tiles);
    pf_game_destroy(game);
}

static void maps_and_the_game_share_the_tileset_of_a_file(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    char text[1000];
    write_bytes("copy.tsx", text, read_bytes("tiles.tsx", text, sizeof text));
    write_text("a.tmx", TMX TILES LAYER("1,2,3,4") "</map>");
    write_text("deep/b.tmx",
               TMX "<tileset firstgid='1' source='../tiles.tsx'/>" LAYER("4,3,2,1") "</map>");
    assert_cells_have_the_games_tileset(state, NULL);
    pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = "all.pack"});
    assert_true(pf_pack_add(writer, ".") && pf_pack_finish(writer));
    assert_cells_have_the_games_tileset(state, "all.pack");
}

static void a_tileset_whose_picture_has_changed_is_not_shared(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    const pf_tileset *old = pf_tileset_load(context, "tiles.tsx");
    const pf_color white[32] = {PF_RGB(0xffffff)};
    write_picture(context, "tiles.png", 8, 4, white);
    const pf_tileset *fresh = pf_tileset_load(context, "tiles.tsx");
    assert_int_equal(fresh->image->pixels[0], white[0]);
    assert_int_equal(old->image->pixels[0], sheet_color(0, 0));
    pf_tileset_release(old);
    assert_ptr_equal(pf_tileset_load(context, "tiles.tsx"), fresh);
    pf_tileset_release(fresh);
    pf_tileset_release(fresh);
}

static void a_misspelled_solid_layer_is_warned_of(void **state)
{
    watched *watch = *state;
    write_text("a.tmx", TMX TILES LAYER("1,2,3,4") "</map>");
    pf_game *game = make_game(state);
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx", .solid_layer = "L"}));
    assert_string_equal(watch->log, "");
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx", .solid_layer = "l"}));
    assert_int_equal(watch->warnings, 1);
    assert_contains(watch->log, "the `solid_layer` is \"l\", but no layer");
    pf_game_destroy(game);
}

static const pf_tileset *load_with_sound(pf_context *context, const char *sound)
{
    write_text("steps.tsx",
               "<tileset tilewidth='2' tileheight='2'><properties><property name='step' "
               "type='file' value='%s'/></properties><image source='tiles.png'/></tileset>",
               sound);
    return pf_tileset_load(context, "steps.tsx");
}

static void a_tileset_whose_file_property_has_changed_is_not_shared(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    const pf_tileset *old = load_with_sound(context, "a.wav");
    const pf_tileset *fresh = load_with_sound(context, "b.wav");
    assert_string_equal(pf_properties_string(fresh->properties, "step", ""), "b.wav");
    pf_tileset_release(fresh);
    pf_tileset_release(old);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_file_is_read_once),
        folder_test(assets_go_with_their_state_unless_a_snapshot_has_them),
        folder_test(a_maps_objects_need_no_set_up_and_any_allocation_may_fail),
        folder_test(a_larger_picture_stands_where_the_maps_did),
        folder_test(a_missing_file_is_logged_once_and_used_when_it_comes),
        folder_test(maps_and_the_game_share_the_tileset_of_a_file),
        folder_test(a_tileset_whose_picture_has_changed_is_not_shared),
        folder_test(a_misspelled_solid_layer_is_warned_of),
        folder_test(a_tileset_whose_file_property_has_changed_is_not_shared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
