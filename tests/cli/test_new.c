/* tests/install builds what `playfield new` writes. These are its refusals and its quoting. */
#include "cli/shell.h"
#include "support/scratch.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void the_title_is_the_folders_name(void **state)
{
    shell *sh = *state;
    assert_int_equal(run(sh, "new", "games/my game/"), 0);
    assert_string_equal(sh->err, "");
    assert_contains(scratch_read("games/my game/main.c"), ".title = \"my game\"");
    assert_contains(scratch_read("games/my game/README.md"), "# my game\n");
    assert_contains(scratch_read("games/my game/.gitignore"), "/build");

    assert_int_equal(mkdir("empty", 0777), 0);
    assert_int_equal(run(sh, "new", "empty/.", "--template=top-down"), 0);
    assert_contains(scratch_read("empty/CMakeLists.txt"), "TITLE \"empty\"");
    assert_int_equal(run(sh, "check", "empty/assets/level.tmx"), 0);
    assert_string_equal(sh->err, "");
}

static void a_title_stays_text(void **state)
{
    shell *sh = *state;
    assert_int_equal(run(sh, "new", "a", "--title", "\"\\${x};?\?/*/\n1 %s <b>&[é]\xff@title@"), 0);
    assert_contains(scratch_read("a/main.c"),
                    "\"\\\"\\\\${x};?\\?/*/\\0121 %s <b>&[é]\\377@title@\",");
    assert_contains(scratch_read("a/CMakeLists.txt"),
                    "\"\\\"\\\\\\${x};?\?/*/\\n1 %s <b>&[é]\xff@title@\")");
    assert_contains(scratch_read("a/README.md"),
                    "# \"\\\\\\${x};?\?/\\*/&#10;1 %s &lt;b>&amp;\\[é\\]&#65533;@title@\n");
}

static void a_path_that_cmake_misreads_is_warned_of(void **state)
{
    static const char *const cases[][2] = {
        {"a;b", "has ; in it"},   {"a: b/game", "has : in it"},    {"\"a\"", "has \" in it"},
        {"${a}", "has ${ in it"}, {"a\nb", "has a line break in"}, {"a[b", "square bracket"}};
    shell *sh = *state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(run(sh, "new", cases[i][0], "-t", "blank"), 0);
        assert_contains(sh->err, cases[i][1]);
    }
    assert_int_equal(run(sh, "new", "it's $5 [a] (b) #1 <é>", "-t", "blank"), 0);
    assert_string_equal(sh->err, "");
}

static void what_is_there_is_left_alone(void **state)
{
    shell *sh = *state;
    assert_int_equal(mkdir("used", 0777), 0);
    write_file("used/.hidden", "mine");
    assert_int_equal(run(sh, "new", "used"), 1);
    assert_one_message(sh, "used is not empty");
    assert_false(scratch_exists("used/main.c"));
    assert_int_equal(run(sh, "new", "used/.hidden"), 1);
    assert_one_message(sh, "Not a directory");
    assert_int_equal(run(sh, "new", "used/.hidden/deeper"), 1);
    assert_one_message(sh, "Not a directory");
    assert_contains(scratch_read("used/.hidden"), "mine");
}

static void wrong_usage_makes_nothing(void **state)
{
    shell *sh = *state;
    assert_int_equal(run(sh, "new"), 2);
    assert_one_message(sh, "give a folder");
    assert_int_equal(run(sh, "new", "my", "game"), 2);
    assert_int_equal(run(sh, "new", "my", "--template", "common"), 2);
    assert_one_message(sh, "choose platformer, top-down or blank");
    assert_false(scratch_exists("my"));
}

/* The limit lets the small files through, and stops the first large one. */
static int run_with_little_room(shell *sh, const char *folder)
{
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){8000, before.rlim_max}), 0);
    int status = run(sh, "new", folder);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
    return status;
}

static void a_failure_leaves_nothing(void **state)
{
    shell *sh = *state;
    assert_int_equal(run_with_little_room(sh, "a/b"), 1);
    assert_one_message(sh, "File too large");
    assert_false(scratch_exists("a"));

    assert_int_equal(mkdir("empty", 0777), 0);
    assert_int_equal(run_with_little_room(sh, "empty"), 1);
    assert_int_equal(rmdir("empty"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_title_is_the_folders_name),
        shell_test(a_title_stays_text),
        shell_test(what_is_there_is_left_alone),
        shell_test(wrong_usage_makes_nothing),
        shell_test(a_failure_leaves_nothing),
        shell_test(a_path_that_cmake_misreads_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
