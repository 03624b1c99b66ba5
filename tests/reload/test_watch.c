/* Watches on the system's files, whose times are set by hand. */
#include "import/folder.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

static void date(const char *path, time_t seconds)
{
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){{seconds, 0}, {seconds, 0}}, 0),
                     0);
}

static void save(const char *path, const char *text, time_t seconds)
{
    write_text(path, "%s", text);
    date(path, seconds);
}

static void read_under(pf_watch *watch, void **state, const char *path)
{
    pf_watch_begin(watch);
    pf_data_release(pf_data_load(((watched *)*state)->context, path));
    pf_watch_end(watch);
}

static pf_watch *watch_file(void **state, const char *path)
{
    pf_watch *watch = pf_watch_create(((watched *)*state)->context);
    read_under(watch, state, path);
    assert_false(pf_watch_poll(watch));
    return watch;
}

static void assert_one_change(pf_watch *watch)
{
    assert_false(pf_watch_poll(watch));
    assert_true(pf_watch_poll(watch));
    assert_false(pf_watch_poll(watch));
}

static void a_change_is_told_once_it_has_settled(void **state)
{
    save("a", "one", 100);
    pf_watch *watch = watch_file(state, "a");
    save("a", "t", 101);
    assert_false(pf_watch_poll(watch));
    save("a", "two", 102);
    assert_one_change(watch);
    save("a", "an older one", 50);
    assert_one_change(watch);
    pf_watch_destroy(watch);
}

static void a_second_save_in_the_same_second_is_seen(void **state)
{
    save("a", "one", 100);
    pf_watch *watch = watch_file(state, "a");
    save("a", "two", 101);
    assert_one_change(watch);
    save("a", "six", 101);
    assert_one_change(watch);
    for (int i = 0; i < 50; i++)
        assert_false(pf_watch_poll(watch));
    pf_watch_destroy(watch);
}

static void a_save_by_renaming_is_one_change(void **state)
{
    save("a", "one", 100);
    pf_watch *watch = watch_file(state, "a");
    save("a.part", "two", 101);
    assert_int_equal(rename("a", "a.old"), 0);
    assert_false(pf_watch_poll(watch));
    assert_int_equal(rename("a.part", "a"), 0);
    assert_one_change(watch);
    pf_watch_destroy(watch);
}

static void a_missing_file_is_waited_for_by_every_watch_that_has_begun(void **state)
{
    pf_watch *outer = pf_watch_create(((watched *)*state)->context);
    pf_watch_begin(outer);
    pf_watch *inner = watch_file(state, "a");
    pf_watch_end(outer);
    read_under(NULL, state, "b");
    assert_string_equal(pf_watch_error(outer), "a: no such file");
    save("b", "", 100);
    assert_false(pf_watch_poll(outer));
    save("a", "", 100);
    assert_one_change(inner);
    assert_one_change(outer);
    assert_string_equal(pf_watch_error(outer), "");
    pf_watch_begin(inner);
    pf_watch_destroy(inner);
    read_under(outer, state, "b");
    pf_watch_destroy(outer);
}

static void a_world_with_a_pattern_watches_its_folder(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    write_text("w/a.world", "{'patterns':[{'regexp':'m(.)_(.)','multiplierX':9,'multiplierY':9}]}");
    date("w", 100);
    pf_watch *watch = pf_watch_create(context);
    pf_watch_begin(watch);
    pf_world_release(pf_world_load(context, "w/a.world"));
    pf_watch_end(watch);
    write_text("w/m1_2", "%s", "");
    assert_one_change(watch);
    pf_watch_destroy(watch);
}

static void of_very_many_files_each_has_its_turn(void **state)
{
    pf_watch *watch = pf_watch_create(((watched *)*state)->context);
    char path[32];
    for (int i = 0; i < 2500; i++) {
        snprintf(path, sizeof path, "%d", i);
        read_under(watch, state, path);
    }
    save(path, "", 100);
    assert_false(pf_watch_poll(watch) || pf_watch_poll(watch));
    assert_one_change(watch);
    pf_watch_destroy(watch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_change_is_told_once_it_has_settled),
        folder_test(a_second_save_in_the_same_second_is_seen),
        folder_test(a_save_by_renaming_is_one_change),
        folder_test(a_missing_file_is_waited_for_by_every_watch_that_has_begun),
        folder_test(a_world_with_a_pattern_watches_its_folder),
        folder_test(of_very_many_files_each_has_its_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
