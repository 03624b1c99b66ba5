/* The default file hooks. Each test runs in an empty folder of its own. */
#include "base/files.h"
#include "base/memory.h"
#include "support/testing.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct folder {
    watched watch;
    const pf_context_desc *hooks;
    char name[32];
} folder;

static int enter_folder(void **state)
{
    folder *here = *state = test_calloc(1, sizeof *here);
    *here = (folder){.name = "system_files_XXXXXX"};
    watch_begin(&here->watch, NULL);
    here->hooks = &here->watch.context->settings;
    return mkdtemp(here->name) ? chdir(here->name) : -1;
}

static void remove_entry(void *visitor, const char *name)
{
    (void)visitor;
    assert_int_equal(unlink(name), 0);
}

static int leave_folder(void **state)
{
    folder *here = *state;
    bool failed =
        here->hooks->file_list(NULL, ".", remove_entry, NULL) || chdir("..") || rmdir(here->name);
    watch_end(&here->watch);
    test_free(here);
    return -failed;
}

#define folder_test(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

static int write_text(const folder *here, const char *path, const char *text)
{
    return here->hooks->file_write(NULL, path, text, strlen(text));
}

static void assert_holds(const folder *here, const char *path, const char *text)
{
    pfi_file file;
    assert_true(pfi_file_open(here->watch.context, path, &file));
    char *bytes = pfi_file_read_all(&file);
    assert_string_equal(bytes, text);
    pfi_free(here->watch.context, bytes);
    pfi_file_close(&file);
}

static void count_entry(void *visitor, const char *name)
{
    (void)name;
    ++*(int *)visitor;
}

static int entry_count(const folder *here)
{
    int count = 0;
    assert_int_equal(here->hooks->file_list(NULL, ".", count_entry, &count), 0);
    return count;
}

static void a_file_is_replaced_whole_and_keeps_its_mode(void **state)
{
    folder *here = *state;
    assert_int_equal(write_text(here, "save", "the older text"), 0);
    assert_int_equal(chmod("save", 0640), 0);
    pfi_file reader;
    assert_true(pfi_file_open(here->watch.context, "save", &reader));

    assert_int_equal(write_text(here, "save", "new"), 0);
    assert_holds(here, "save", "new");
    assert_int_equal(entry_count(here), 1);
    struct stat status;
    assert_int_equal(stat("save", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);

    char seen[15] = "";
    assert_true(pfi_file_read(&reader, 0, seen, 14));
    assert_string_equal(seen, "the older text");
    pfi_file_close(&reader);
}

static void a_write_that_fails_halfway_leaves_the_old_file(void **state)
{
    folder *here = *state;
    assert_int_equal(write_text(here, "save", "old"), 0);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    int error = write_text(here, "save", "more than four bytes");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    assert_int_equal(error, EFBIG);
    assert_holds(here, "save", "old");
    assert_int_equal(entry_count(here), 1);
    assert_int_equal(write_text(here, "nowhere/save", "new"), ENOENT);
}

static void a_write_leaves_another_draft_alone(void **state)
{
    folder *here = *state;
    assert_int_equal(write_text(here, "save.0.part", "another's"), 0);
    assert_int_equal(write_text(here, "save", "new"), 0);
    assert_holds(here, "save", "new");
    assert_holds(here, "save.0.part", "another's");
}

static void a_write_goes_through_a_link(void **state)
{
    folder *here = *state;
    assert_int_equal(write_text(here, "save", "old"), 0);
    assert_int_equal(symlink("save", "link"), 0);
    assert_int_equal(write_text(here, "link", "new"), 0);
    assert_holds(here, "save", "new");
}

static void a_write_goes_into_a_pipe(void **state)
{
    folder *here = *state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_int_equal(write_text(here, "pipe", "new"), 0);
    char seen[8] = "";
    assert_int_equal(read(reader, seen, sizeof seen), 3);
    assert_string_equal(seen, "new");
    close(reader);
}

static void only_a_regular_file_opens(void **state)
{
    folder *here = *state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_int_equal(write_text(here, "Save", ""), 0);
    static const char *const paths[] = {".", "pipe", "save", "Save/inside"};
    for (int i = 0; i < COUNT(paths); i++)
        assert_false(pfi_file_open(here->watch.context, paths[i], &(pfi_file){0}));
    assert_string_equal(here->watch.log,
                        ".: a folder, not a file\n"
                        "pipe: not a regular file\n"
                        "save: no such file, but there is Save, which differs only in letter case\n"
                        "Save/inside: no such file\n");
}

static void a_read_past_the_end_fails(void **state)
{
    folder *here = *state;
    assert_int_equal(write_text(here, "save", "abc"), 0);
    pfi_file file;
    char seen[3];
    assert_true(pfi_file_open(here->watch.context, "save", &file));
    assert_false(pfi_file_read(&file, 1, seen, 3));
    assert_int_equal(pf_context_error(here->watch.context), PF_ERROR_IO);
    pfi_file_close(&file);
}

static void a_files_time_is_in_nanoseconds(void **state)
{
    folder *here = *state;
    int64_t changed = 0;
    assert_int_equal(here->hooks->file_time(NULL, "save", &changed), ENOENT);
    assert_int_equal(write_text(here, "save", ""), 0);
    assert_int_equal(utimensat(AT_FDCWD, "save", (struct timespec[]){{0, 0}, {1000, 0}}, 0), 0);
    assert_int_equal(here->hooks->file_time(NULL, "save", &changed), 0);
    assert_int_equal(changed, 1000000000000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_file_is_replaced_whole_and_keeps_its_mode),
        folder_test(a_write_that_fails_halfway_leaves_the_old_file),
        folder_test(a_write_leaves_another_draft_alone),
        folder_test(a_write_goes_through_a_link),
        folder_test(a_write_goes_into_a_pipe),
        folder_test(only_a_regular_file_opens),
        folder_test(a_read_past_the_end_fails),
        folder_test(a_files_time_is_in_nanoseconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
