#include "desk.h"
#include "import/aseprite_files.h"
#include "platform/shader.h"

/* As games keep them. */
static const pf_image *kept_image;
static const pf_tileset *kept_sheet;
static const pf_font *kept_font;

static void draw_kept(const pf_game *game, pf_canvas *screen)
{
    (void)game;
    pf_draw_sprite(screen, &(pf_sprite_desc){.image = kept_image});
    pf_draw_tile(screen, (pf_vec2){20, 0}, (pf_tile){kept_sheet, 1, 0});
    pf_draw_panel(screen, (pf_vec2){60, 0}, (pf_vec2){9, 9}, &(pf_panel_desc){.image = kept_image});
    pf_text_set_style(screen, &(pf_text_style_desc){.font = kept_font});
    pf_draw_text(screen, (pf_vec2){40, 0}, PF_RGB(0xffffff), "a");
}

static void pictures_sheets_and_fonts_change_under_the_pointers_that_a_game_kept(void **state)
{
    pf_game *game = desk_begin(state, (pf_game_desc){0});
    write_plain_picture(game, "a.png", 8, 4, RED);
    char characters[] = "ab";
    const pf_sheet_desc cut = {.path = "a.png", .tile_width = 4};
    kept_image = pf_game_image(game, "a.png");
    kept_sheet = pf_game_sheet(game, &cut);
    kept_font = pf_game_grid_font(
        game, &(pf_grid_font_desc){
                  .path = "a.png", .cell_width = 4, .cell_height = 4, .characters = characters});
    characters[0] = 'x';
    pf_state_register(game, &(pf_state_desc){.name = "only", .draw = draw_kept});
    play_ticks(game, 1);
    for (int i = 0; i < 3; i++) {
        pf_color color = i % 2 ? GREEN : RED;
        for (int x = 0; x <= 60; x += 20)
            assert_int_equal(pixel_at(game, x, 1), color);
        write_bytes("a.png", "\x89PNG\r\n\x1a\n", 8);
        take_in(game);
        assert_contains(pfi_reload_fault(game), "a.png: ");
        assert_int_equal(pixel_at(game, 20, 1), color);
        write_plain_picture(game, "a.png", 12, 4, i % 2 ? RED : GREEN);
        reload(game);
    }
    assert_int_equal(kept_image->width, 8);
    assert_int_equal(pf_game_image(game, "a.png")->width, 12);
    assert_int_equal(pf_game_sheet(game, &cut)->tile_count, 3);
    pf_game_destroy(game);
}

/* Its tag "run" has all its frames. */
static void save_sprite(int frames, pf_color color)
{
    ase file;
    ase_begin(&file, 1, 1, 32, OPACITY_VALID);
    ase_layer(&file, VISIBLE, PICTURES, 0, 0, 255);
    ase_chunk(&file, 0x2018);
    ase_put(&file, "w........wwbw..........s", 1, 0, frames - 1, 0, 0, "run");
    for (int i = 0; i < frames; i++) {
        if (i)
            ase_frame(&file, 100);
        ase_dot(&file, 0, 0, 0, color);
    }
    ase_save(&file);
}

static void an_animation_goes_on_in_the_new_sprite_and_new_entities_have_it(void **state)
{
    save_sprite(4, RED);
    pf_game *game = desk_begin(state, (pf_game_desc){0});
    const pf_tileset *sprite = pf_game_tileset(game, "a.aseprite");
    pf_class_register(game, &(pf_class_desc){.name = "cat", .sheet = sprite, .animation = "run"});
    pf_entity cat =
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "cat", .position = {5, 5}});
    play_ticks(game, 20);
    assert_int_equal(pf_entity_tile(game, cat).id, 3);
    save_sprite(2, GREEN);
    reload(game);
    assert_int_equal(pf_entity_tile(game, cat).id, 1);
    assert_int_equal(pixel_at(game, 5, 5), GREEN);
    pf_entity_set_sheet(game, cat, sprite);
    assert_string_equal(pf_entity_animation(game, cat), "run");

    save_sprite(6, GREEN);
    reload(game);
    pf_entity kitten =
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "cat", .position = {9, 9}});
    play_ticks(game, 32);
    assert_int_equal(pf_entity_tile(game, kitten).id, 5);
    assert_int_equal(pixel_at(game, 9, 9), GREEN);
    assert_true(pf_entity_set_tile(game, cat, (pf_tile){sprite, 5, 0}));
    pf_game_destroy(game);
}

static void a_sheet_keeps_its_animations_and_is_refused_if_they_no_longer_fit(void **state)
{
    pf_game *game = desk_begin(state, (pf_game_desc){0});
    write_plain_picture(game, "a.png", 6, 2, RED);
    char name[] = "walk", event[] = "step";
    pf_animation_frame frames[] = {{0}, {2, 0, event}};
    const pf_tileset *sheet =
        pf_game_sheet(game, &(pf_sheet_desc){.path = "a.png",
                                             .tile_width = 2,
                                             .animations = (pf_animation_desc[]){
                                                 {name, .count = 2, .frames = frames}, {0}}});
    name[0] = event[0] = '\0';
    frames[1].id = 0;
    pf_entity thing = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing"});
    pf_entity_set_sheet(game, thing, sheet);
    write_plain_picture(game, "a.png", 6, 2, GREEN);
    reload(game);
    assert_int_equal(pixel_at(game, 0, 0), GREEN);
    const pf_animation *walk =
        pf_tileset_find_animation(pf_entity_tile(game, thing).tileset, "walk");
    assert_int_equal(walk->frames[1].id, 2);
    assert_string_equal(walk->frames[1].event, "step");
    write_plain_picture(game, "a.png", 4, 2, RED);
    take_in(game);
    assert_contains(pfi_reload_fault(game), "a.png");
    assert_int_equal(pixel_at(game, 0, 0), GREEN);
    pf_game_destroy(game);
}

static bool ask_for_tiles(pf_game *game)
{
    return pf_game_image(game, "tiles.png");
}

static void states_that_share_a_picture_go_on_sharing_it(void **state)
{
    pf_game *game = desk_begin(state, (pf_game_desc){0});
    pf_state_register(game, &(pf_state_desc){.name = "one", .init = ask_for_tiles});
    play_ticks(game, 1);
    pf_state_push(game, "one", NULL);
    play_ticks(game, 1);
    write_plain_picture(game, "tiles.png", 3, 3, RED);
    reload(game);
    const pf_image *above = pf_game_image(game, "tiles.png");
    pf_state_pop(game, NULL);
    play_ticks(game, 1);
    assert_ptr_equal(pf_game_image(game, "tiles.png"), above);
    assert_int_equal(above->width, 3);
    pf_game_destroy(game);
}

static void a_shader_takes_new_code_and_its_compiler_s_error_stays_until_the_next_save(void **state)
{
    pf_game *game = desk_begin(state, (pf_game_desc){0});
    write_text("a.glsl", "one");
    pf_shader *shader = pf_game_shader(game, "a.glsl");
    write_text("a.glsl", "two");
    reload(game);
    assert_ptr_equal(pf_game_shader(game, "a.glsl"), shader);
    assert_string_equal(shader->source, "two");
    pfi_report(game->context, PF_ERROR_FORMAT, "%s:1: as a window says it", shader->name);
    assert_true(pfi_reload_look(game));
    assert_contains(pfi_reload_fault(game), "a.glsl:1: ");
    write_text("a.glsl", "three");
    reload(game);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(pictures_sheets_and_fonts_change_under_the_pointers_that_a_game_kept),
        folder_test(an_animation_goes_on_in_the_new_sprite_and_new_entities_have_it),
        folder_test(a_sheet_keeps_its_animations_and_is_refused_if_they_no_longer_fit),
        folder_test(states_that_share_a_picture_go_on_sharing_it),
        folder_test(a_shader_takes_new_code_and_its_compiler_s_error_stays_until_the_next_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
