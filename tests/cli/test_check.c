#include "cli/shell.h"

static void summarises_a_map(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("", "<group name='all' opacity='0.5'>" LAYER(
                                      "name='ground' visible='0' parallaxx='0.25'",
                                      "0,0,1,2") "</group><objectgroup name='a&#10;b'>"
                                                 "<object id='1' x='1' y='1'/></objectgroup>"));
    assert_int_equal(run(sh, "check", "map.tmx"), 0);
    assert_string_equal(
        sh->out, "map.tmx: orthogonal map, 2x2 cells of 4x4, 8x8 pixels from 0,0\n"
                 "  tileset \"colours\": 3 tiles of 4x4\n"
                 "  layer \"all\": a group, opacity 0.5\n"
                 "    layer \"ground\": tiles in 2x1 cells from 0,1, parallax 0.25,1, hidden\n"
                 "  layer \"a?b\": 1 object\n"
                 "No errors, 0 warnings.\n");
    assert_string_equal(sh->err, "");
}

static void takes_tilesets_and_pictures(void **state)
{
    shell *sh = *state;
    assert_int_equal(run(sh, "check", "tiles.tsx"), 0);
    assert_contains(sh->out, "tiles.tsx: tileset \"colours\": 3 tiles of 4x4\n");
    assert_int_equal(run(sh, "check", "tiles.png"), 0);
    assert_contains(sh->out, "picture of 12x4");
    write_file("TEXT.PNG", "not a picture");
    assert_int_equal(run(sh, "check", "TEXT.PNG"), 1);
    assert_one_message(sh, "TEXT.PNG");
}

static void takes_fonts(void **state)
{
    shell *sh = *state;
    write_file("a.fnt", "info face=Dots size=4\ncommon lineHeight=5\npage id=0 file=tiles.png\n"
                        "char id=97 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=5\n");
    assert_int_equal(run(sh, "check", "a.fnt"), 0);
    assert_contains(sh->out, "a.fnt: font \"Dots\" of size 4, 1 character\n");
    assert_int_equal(run(sh, "render", "a.fnt", "-o", "a.png"), 1);
    assert_one_message(sh, "a.fnt: this is a font");
    write_file("b.TTF", "<html>Not found</html>");
    assert_int_equal(run(sh, "check", "b.TTF"), 1);
    assert_one_message(sh, "b.TTF: not a TrueType");
}

static void tells_the_kind_by_content(void **state)
{
    shell *sh = *state;
    write_file("set.json", "{\"name\": \"s\", \"tilewidth\": 4, \"tileheight\": 4, "
                           "\"image\": \"tiles.png\"}");
    assert_int_equal(run(sh, "check", "set.json"), 0);
    assert_contains(sh->out, "set.json: tileset \"s\": 3 tiles of 4x4\n");
    write_file("bat.xml", "<template><tileset firstgid='1' source='set.json'/>"
                          "<object name='bat' type='enemy' gid='2'/></template>");
    assert_int_equal(run(sh, "check", "bat.xml"), 0);
    assert_string_equal(sh->out, "bat.xml: template of object \"bat\", class \"enemy\"\n"
                                 "  tileset \"s\": 3 tiles of 4x4\n"
                                 "No errors, 0 warnings.\n");
    write_file("set.json", "{\"tilewidth\": 4, \"tileheight\": 4, \"image\": \"gone.png\"}");
    assert_int_equal(run(sh, "check", "set.json"), 1);
    assert_one_message(sh, "set.json:1: gone.png: no such file");
    assert_int_equal(run(sh, "check", "bat.xml"), 1);
    assert_one_message(sh, "set.json:1: gone.png: no such file");
    write_file("other.json", "{\"name\": \"s\"}");
    assert_int_equal(run(sh, "check", "other.json"), 1);
    assert_one_message(sh, "other.json:1: not a Tiled file");
}

static void loads_every_map_of_a_world(void **state)
{
    shell *sh = *state;
    write_file("a.tmx", MAP("", ""));
    write_file("two.world", "{\"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0},"
                            "{\"fileName\": \"b.tmx\", \"x\": 8, \"y\": 0}], \"type\": \"world\"}");
    assert_int_equal(run(sh, "check", "two.world"), 1);
    assert_one_message(sh, "b.tmx");
    write_file("b.tmx", MAP("", ""));
    assert_int_equal(run(sh, "check", "two.world"), 0);
    assert_contains(sh->out, "two.world: world of 2 maps\n");
    assert_contains(sh->out, "b.tmx: orthogonal map");
}

static void warnings_are_counted_and_do_not_fail(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("", "<hologram/>"));
    assert_int_equal(run(sh, "check", "map.tmx"), 0);
    assert_one_message(sh, "warning: map.tmx:3");
    assert_contains(sh->out, "No errors, 1 warning.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(summarises_a_map),
        shell_test(takes_tilesets_and_pictures),
        shell_test(takes_fonts),
        shell_test(tells_the_kind_by_content),
        shell_test(loads_every_map_of_a_world),
        shell_test(warnings_are_counted_and_do_not_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
