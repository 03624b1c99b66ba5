#include "cli/shell.h"

#include <unistd.h>

static void help_and_version_go_to_standard_output(void **state)
{
    shell *sh = *state;
    assert_int_equal(run(sh, "--version"), 0);
    assert_string_equal(sh->out, "playfield " PF_VERSION "\n");
    assert_int_equal(run(sh, "--help"), 0);
    assert_contains(sh->out, "  render ");
    assert_contains(sh->out, "  check ");
    assert_int_equal(run(sh, "render", "map.tmx", "-h"), 0);
    assert_contains(sh->out, "--region X,Y,W,H");
    assert_int_equal(run(sh, "check", "--help"), 0);
    assert_contains(sh->out, "Usage: playfield check FILE");
    assert_string_equal(sh->err, "");
}

static void wrong_usage_exits_with_two(void **state)
{
    static const struct {
        const char *message, *arguments[6];
    } cases[] = {
        {"give a command", {NULL}},
        {"no command draw", {"draw"}},
        {"no command a?b", {"a\nb"}},
        {"no option --verbose", {"--verbose"}},
        {"give a file", {"check"}},
        {"give a file", {"check", ""}},
        {"not both a and b", {"check", "a", "b"}},
        {"no option -o", {"check", "a", "-o", "b"}},
        {"no option --out=b", {"render", "a", "--out=b"}},
        {"-o OUT.png", {"render", "a"}},
        {"--output needs a value", {"render", "a", "-o"}},
        {"--output needs a value", {"render", "a", "--output="}},
        {"--output is given twice", {"render", "a", "-ob", "-oc"}},
        {"four whole numbers", {"render", "a", "-ob", "--region=1,2,3"}},
        {"four whole numbers", {"render", "a", "-ob", "--region=1,2,3,4,5"}},
        {"four whole numbers", {"render", "a", "-ob", "--region=1,,3,4"}},
        {"four whole numbers", {"render", "a", "-ob", "--region=0.5,0,3,4"}},
        {"four whole numbers", {"render", "a", "-ob", "--region=0,0,4294967297,1"}},
        {"is empty", {"render", "a", "-ob", "--region=0,0,0,1"}},
        {"is empty", {"render", "a", "-ob", "--region=0,0,1,-1"}},
        {"past the limit", {"render", "a", "-ob", "--region=0,0,32769,1"}},
        {"past the limit", {"render", "a", "-ob", "--region=0,0,32768,32768"}},
        {"from 0,0", {"render", "a", "-ob", "--region=2147483647,0,1,1"}},
        {"from 0,0", {"render", "a", "-ob", "--region=0,-2147483648,1,1"}},
    };
    shell *sh = *state;
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(run_with(sh, cases[i].arguments), 2);
        assert_one_message(sh, cases[i].message);
        assert_string_equal(sh->out, "");
    }
}

static void a_file_may_look_like_an_option(void **state)
{
    shell *sh = *state;
    write_file("-é map.tmx", MAP("", ""));
    assert_int_equal(run(sh, "check", "--", "-é map.tmx"), 0);
    assert_contains(sh->out, "-é map.tmx: orthogonal map");
}

static void a_failed_write_to_standard_output_is_an_error(void **state)
{
    shell *sh = *state;
    if (access("/dev/full", W_OK) != 0)
        skip();
    sh->output_file = "/dev/full";
    assert_int_equal(run(sh, "check", "tiles.tsx"), 1);
    assert_one_message(sh, "standard output");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(help_and_version_go_to_standard_output),
        shell_test(wrong_usage_exits_with_two),
        shell_test(a_file_may_look_like_an_option),
        shell_test(a_failed_write_to_standard_output_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
