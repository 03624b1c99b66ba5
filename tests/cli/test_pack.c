#include "shell.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static void assert_same_picture(shell *sh, const char *first, const char *second)
{
    const pf_data *a = pf_data_load(sh->watch.context, first);
    const pf_data *b = pf_data_load(sh->watch.context, second);
    assert_int_equal(a->size, b->size);
    assert_memory_equal(a->bytes, b->bytes, a->size);
    pf_data_release(a);
    pf_data_release(b);
}

static void a_pack_is_drawn_as_its_sources_were(void **state)
{
    shell *sh = *state;
    write_file("map.tmx",
               MAP("", LAYER("", "1,2,0,3") "<objectgroup><object gid='3' x='2' y='7'/>"
                                            "<object gid='2' x='1' y='6'/></objectgroup>"));
    write_file("notes.txt", "mine");
    assert_int_equal(run(sh, "render", "map.tmx", "-o", ".loose.png"), 0);
    assert_int_equal(run(sh, "pack", "map.tmx", "-o", "map.pack"), 0);
    assert_string_equal(sh->out, "map.pack: 2 files, 0 warnings.\n");
    assert_string_equal(sh->err, "");
    assert_int_equal(run(sh, "pack", ".", "-o", "all.pack"), 0);
    assert_false(remove("map.tmx") || remove("tiles.tsx") || remove("tiles.png"));
    const char *const paths[] = {"map.pack", "all.pack", "all.pack/map.tmx"};
    for (int i = 0; i < COUNT(paths); i++) {
        assert_int_equal(run(sh, "render", paths[i], "-o", "packed.png"), 0);
        assert_same_picture(sh, ".loose.png", "packed.png");
    }
    assert_int_equal(run(sh, "check", "all.pack"), 0);
    assert_contains(sh->out, "all.pack/map.tmx: orthogonal map, 2x2 cells");
    assert_contains(sh->out, "all.pack/notes.txt: data\n");
}

static size_t size_of(const char *path)
{
    struct stat file;
    assert_int_equal(stat(path, &file), 0);
    return (size_t)file.st_size;
}

static void a_pack_for_zipping_has_its_data_plain(void **state)
{
    shell *sh = *state;
    char notes[4000] = "";
    memset(notes, 'a', sizeof notes - 1);
    write_file("notes.txt", notes);
    write_file("map.tmx", MAP("", LAYER("", "1,2,0,3")));
    assert_int_equal(run(sh, "pack", ".", "-o", "usual.pack"), 0);
    assert_int_equal(run(sh, "pack", ".", "-o", "plain.pack", "--for-zipping"), 0);
    assert_true(size_of("usual.pack") < sizeof notes);
    assert_true(size_of("plain.pack") > sizeof notes);
    const pf_data *data = pf_data_load(sh->watch.context, "plain.pack/notes.txt");
    assert_string_equal(data->bytes, notes);
    pf_data_release(data);
    assert_int_equal(run(sh, "render", "usual.pack", "-o", "usual.png"), 0);
    assert_int_equal(run(sh, "render", "plain.pack", "-o", "plain.png"), 0);
    assert_same_picture(sh, "usual.png", "plain.png");
}

static void a_damaged_pack_is_not_drawn(void **state)
{
    shell *sh = *state;
    write_file("map.tmx", MAP("", LAYER("", "1,2,0,3")));
    assert_int_equal(run(sh, "pack", "map.tmx", "-o", "map.pack"), 0);
    FILE *file = fopen("map.pack", "r+b");
    assert_non_null(file);
    fseek(file, 50, SEEK_SET); /* in the first piece, which is the chunk */
    fputc(0xaa, file);
    fclose(file);
    assert_int_equal(run(sh, "render", "map.pack", "-o", "out.png"), 1);
    assert_one_message(sh,
                       "map.pack: the pack is damaged: the piece at byte 48 fails its checksum");
    assert_int_equal(run(sh, "check", "map.pack"), 1);
    assert_one_message(sh, "fails its checksum");
}

static void mistakes_are_told(void **state)
{
    shell *sh = *state;
    assert_int_equal(run(sh, "pack", "tiles.tsx"), 2);
    assert_one_message(sh, "-o OUT.pack");
    assert_int_equal(run(sh, "pack", "tiles.tsx", "-o", "game.zip"), 2);
    assert_one_message(sh, "ends in .pack");
    assert_int_equal(run(sh, "pack", "lost.tmx", "-o", "game.pack"), 1);
    assert_one_message(sh, "lost.tmx: no such file");
    assert_int_equal(run(sh, "pack", ".", "-o", "game.pack"), 0);
    assert_int_equal(run(sh, "render", "game.pack", "-o", "out.png"), 1);
    assert_one_message(sh, "game.pack: the pack was not made from one map or world");
    assert_int_equal(run(sh, "pack", "game.pack", "-o", "again.pack"), 1);
    assert_one_message(sh, "game.pack: only loose files can be packed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_pack_is_drawn_as_its_sources_were),
        shell_test(a_pack_for_zipping_has_its_data_plain),
        shell_test(a_damaged_pack_is_not_drawn),
        shell_test(mistakes_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
