/* A level from a stranger reads nothing outside its folder. */
#include "import/folder.h"
#include "support/disk.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PICTURE(source) TMX "<imagelayer><image source='" source "'/></imagelayer></map>"
#define OUTSIDE "outside the folder to which reading is confined"

static watched *confined(void **state)
{
    watched *watch = *state;
    write_picture(watch->context, "levels/art/own.png", 1, 1, &(pf_color){PF_RGB(0xff0000)});
    write_picture(watch->context, "levels2/secret.png", 1, 1, &(pf_color){PF_RGB(0x00ff00)});
    assert_true(pf_context_confine(watch->context, "levels"));
    return watch;
}

static void assert_loads(watched *watch, const char *text)
{
    write_text("levels/a.tmx", "%s", text);
    const pf_map *map = pf_map_load(watch->context, "levels/a.tmx");
    assert_string_equal(watch->log, "");
    assert_non_null(map);
    pf_map_release(map);
}

static void assert_refused(watched *watch, const char *text)
{
    write_text("levels/a.tmx", "%s", text);
    assert_null(pf_map_load(watch->context, "levels/a.tmx"));
    assert_one_error(watch, PF_ERROR_CONFINED, OUTSIDE);
}

static void paths_that_stay_inside_work(void **state)
{
    watched *watch = confined(state);
    assert_int_equal(symlink("art", "levels/link"), 0);
    assert_loads(watch, PICTURE("art/own.png"));
    assert_loads(watch, PICTURE("../levels/art/./own.png"));
    assert_loads(watch, PICTURE("link/own.png"));
    assert_null(pf_image_load(watch->context, "levels/Art/Own.png"));
    assert_one_error(watch, PF_ERROR_NOT_FOUND, "there is levels/art/own.png");
}

static void no_spelling_leads_out(void **state)
{
    watched *watch = confined(state);
    char here[1024], text[2048];
    assert_non_null(getcwd(here, sizeof here));
    assert_refused(watch, PICTURE("../tiles.png"));
    assert_refused(watch, PICTURE("..\\tiles.png"));
    assert_refused(watch, PICTURE("../levels2/secret.png"));
    write_text("levels/x.pack/a folder", "%s", "");
    assert_refused(watch, PICTURE("x.pack/../../tiles.png"));
    assert_refused(watch, TMX "<tileset firstgid='1' source='../tiles.tsx'/></map>");
    assert_refused(watch, TMX "<objectgroup><object template='../a.tx'/></objectgroup></map>");
    for (int slashes = 0; slashes < 2; slashes++) {
        snprintf(text, sizeof text, PICTURE("%.*s%s/tiles.png"), slashes, "/", here);
        assert_refused(watch, text);
    }
}

static void no_link_leads_out(void **state)
{
    watched *watch = confined(state);
    assert_int_equal(symlink("../tiles.png", "levels/file.png"), 0);
    assert_int_equal(symlink("../levels2", "levels/folder"), 0);
    assert_refused(watch, PICTURE("file.png"));
    assert_refused(watch, PICTURE("folder/secret.png"));
    assert_null(pf_data_load(watch->context, "levels/folder/../tiles.png"));
    assert_one_error(watch, PF_ERROR_CONFINED, OUTSIDE);
}

static void an_error_does_not_tell_what_is_outside(void **state)
{
    watched *watch = confined(state);
    assert_int_equal(symlink("../levels2", "levels/folder"), 0);
    assert_refused(watch, PICTURE("../none.png"));
    assert_refused(watch, PICTURE("../Tiles.png"));
    assert_refused(watch, PICTURE("folder/none/none.png"));
    write_text("levels/a.tmx", PICTURE("Folder/Secret.png"));
    assert_null(pf_map_load(watch->context, "levels/a.tmx"));
    assert_null(strstr(watch->log, "secret"));
}

static void packs_and_worlds_are_confined_too(void **state)
{
    watched *watch = *state;
    write_text("map.tmx", TMX TILES "</map>");
    pf_pack_writer *writer = pf_pack_begin(watch->context, &(pf_pack_desc){.path = "game.pack"});
    pf_pack_add(writer, "map.tmx");
    assert_true(pf_pack_finish(writer));
    const pf_map *open = pf_map_load(watch->context, "game.pack");
    confined(state);
    assert_null(pf_map_load(watch->context, "game.pack/map.tmx"));
    assert_one_error(watch, PF_ERROR_CONFINED, OUTSIDE);
    write_text("levels/a.world", "{'maps':[{'fileName':'../map.tmx','x':0,'y':0}]}");
    const pf_world *world = pf_world_load(watch->context, "levels/a.world");
    assert_null(pf_world_load_map(world, 0));
    assert_one_error(watch, PF_ERROR_CONFINED, OUTSIDE);
    pf_world_release(world);

    assert_true(pf_context_allow(watch->context, "game.pack"));
    pf_map_release(pf_map_load(watch->context, "game.pack/map.tmx"));
    assert_string_equal(watch->log, "");
    assert_refused(watch, PICTURE("../tiles.png"));
    pf_map_release(open);
}

static void it_can_be_moved_and_lifted_and_spares_saves(void **state)
{
    watched *watch = confined(state);
    pf_game *game = pf_game_create(
        &(pf_game_desc){.context = watch->context, .headless = true, .saves = "saves"});
    assert_true(pf_save_write(game, "a", NULL) && pf_save_read(game, "a"));
    assert_false(pf_stage_load(game, &(pf_stage_desc){.map = "tiles.tsx"}));
    assert_one_error(watch, PF_ERROR_CONFINED, OUTSIDE);
    pf_game_destroy(game);

    assert_false(pf_context_confine(watch->context, "none"));
    assert_one_error(watch, PF_ERROR_IO, "none: No such file");
    assert_refused(watch, PICTURE("../tiles.png"));
    assert_true(pf_context_confine(watch->context, "."));
    assert_loads(watch, PICTURE("../tiles.png"));
    assert_true(pf_context_confine(watch->context, "levels2/"));
    assert_refused(watch, PICTURE("art/own.png"));
    assert_true(pf_context_confine(watch->context, NULL));
    assert_loads(watch, PICTURE("../tiles.png"));
    assert_false(pf_context_allow(watch->context, "levels"));
    assert_one_error(watch, PF_ERROR_ARGUMENT, "call pf_context_confine first");
}

static void a_games_own_hooks_are_confined_by_name(void **state)
{
    (void)state;
    static const char *const outside[] = {"b", "in/../b", "inn/a", "/in/a", "in/x.pack/../../b"};
    pf_context_desc desc = disk_hooks();
    watched watch;
    watch_begin(&watch, &desc);
    disk_put("in/a", "1", 1);
    assert_true(pf_context_confine(watch.context, "./in/"));
    pf_data_release(pf_data_load(watch.context, "in/a"));
    assert_int_equal(watch.errors, 0);
    for (int i = 0; i < COUNT(outside); i++) {
        disk_put(outside[i], "2", 1);
        assert_null(pf_data_load(watch.context, outside[i]));
        assert_one_error(&watch, PF_ERROR_CONFINED, OUTSIDE);
    }
    watch_end(&watch);
    disk_clear();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(paths_that_stay_inside_work),
        folder_test(no_spelling_leads_out),
        folder_test(no_link_leads_out),
        folder_test(an_error_does_not_tell_what_is_outside),
        folder_test(packs_and_worlds_are_confined_too),
        folder_test(it_can_be_moved_and_lifted_and_spares_saves),
        cmocka_unit_test(a_games_own_hooks_are_confined_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
