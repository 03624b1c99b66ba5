/* Each limit is the game's to set: a file that just fits it loads, and one more is refused. */
#include "import/ldtk_files.h"

#include <string.h>

static bool loads(pf_context *context, const char *path)
{
    switch (pf_file_identify(context, path)) {
    case PF_FILE_MAP:
        pf_map_release(pf_map_load(context, path));
        break;
    case PF_FILE_WORLD: {
        const pf_world *world = pf_world_load(context, path);
        pf_map_release(pf_world_load_map(world, 0));
        pf_world_release(world);
        break;
    }
    case PF_FILE_TILESET:
        pf_tileset_release(pf_tileset_load(context, path));
        break;
    case PF_FILE_FONT:
        pf_font_release(pf_font_load(context, path));
        break;
    case PF_FILE_SOUND:
        pf_sound_release(pf_sound_load(context, path));
        break;
    case PF_FILE_NONE:
        break;
    default:
        pf_image_release(pf_image_load(context, path));
    }
    return pf_context_error(context) == PF_OK;
}

static void assert_divides(const char *path, pf_context_desc enough, pf_context_desc too_little)
{
    watched watch;
    watch_begin(&watch, &enough);
    loads(watch.context, path);
    assert_string_equal(pf_context_error_message(watch.context), "");
    watch_end(&watch);
    watch_begin(&watch, &too_little);
    if (loads(watch.context, path))
        fail_msg("%s loads", path);
    assert_contains(watch.log, "limit");
    if (pf_context_error(watch.context) != PF_ERROR_LIMIT)
        fail_msg("%s", watch.log);
    watch_end(&watch);
}

#define assert_needs(path, field, amount)                                                          \
    assert_divides(path, (pf_context_desc){.field = (amount)},                                     \
                   (pf_context_desc){.field = (amount)-1})

static void pack(watched *watch, const char *path)
{
    pf_pack_writer *writer = pf_pack_begin(watch->context, &(pf_pack_desc){.path = "a.pack"});
    pf_pack_add(writer, path);
    assert_true(pf_pack_finish(writer));
}

static void sizes_and_counts(void **state)
{
    (void)state;
    write_text("a.tmj", "%-200s", TMJ "'layers':[]}");
    assert_needs("a.tmj", max_json_bytes, 200);
    assert_needs("a.tmj", max_file_bytes, 200);
    assert_needs("tiles.png", max_image_pixels, 32);
    assert_needs("tiles.tsx", max_tiles, 8);
    assert_needs(FILES "hero.json", max_tiles, 3);
    assert_needs(FILES "level.tmx", max_map_cells, 12);
    assert_needs(FILES "text.fnt", max_font_characters, 2);
    assert_needs(TESTS "sound/files/coded/a-law.wav", max_sound_samples, 1200);
    write_text("a.tmx", TMX "<group><group><group/></group></group></map>");
    assert_needs("a.tmx", max_nesting, 3);
#define TILE "{'px':[0,0],'src':[0,0],'f':0,'t':0,'a':1}"
    write_text("a.ldtk", ONE_LEVEL(TILE_LAYER(2, "", TILE "," TILE "," TILE)));
    assert_needs("a.ldtk", max_stacked_tiles, 3);
}

static void they_hold_for_packs(void **state)
{
    pack(*state, "tiles.tsx");
    assert_needs("a.pack/tiles.tsx", max_tiles, 8);
    assert_needs("a.pack/tiles.tsx", max_image_pixels, 32);
    pack(*state, FILES "text.fnt");
    assert_needs("a.pack/text.fnt", max_font_characters, 2);
}

static void steps_of_a_pattern(void **state)
{
    (void)state;
    write_text("aaaaaaaaaaaa-1-2.tmx", TMX "</map>");
    write_text("a.world", "%s",
               "{'patterns':[{'regexp':'^(?:(?:a+)+b|a+)-(\\\\d)-(\\\\d)'}],'type':'world'}");
    assert_divides("a.world", (pf_context_desc){0}, (pf_context_desc){.max_pattern_steps = 100});
}

static void memory_is_counted_over_all_that_a_load_refers_to(void **state)
{
    watched *watch = *state;
    static pf_color colors[256 * 256];
    write_picture(watch->context, "a.png", 256, 256, colors);
    write_picture(watch->context, "b.png", 256, 256, colors);
    write_text("one.tmx", TMX "<imagelayer><image source='a.png'/></imagelayer></map>");
    write_text("two.tmx", TMX "<imagelayer><image source='a.png'/></imagelayer>"
                              "<imagelayer><image source='b.png'/></imagelayer></map>");
    const pf_context_desc for_one = {.max_load_bytes = 3 * sizeof colors / 2};
    assert_divides("two.tmx", (pf_context_desc){.max_load_bytes = 3 * sizeof colors}, for_one);

    watched tight;
    watch_begin(&tight, &for_one);
    for (int i = 0; i < 3; i++)
        assert_true(loads(tight.context, "one.tmx"));
    watch_end(&tight);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(sizes_and_counts),
        folder_test(they_hold_for_packs),
        folder_test(steps_of_a_pattern),
        folder_test(memory_is_counted_over_all_that_a_load_refers_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
