/* Reading through a user's hooks, which here serve one file from memory. */
#include "base/files.h"
#include "base/memory.h"
#include "support/testing.h"

#include <errno.h>
#include <string.h>

#define FOLDER "Art"
#define NAME "\xc3\x89t\xc3\xa9.png"
#define PATH FOLDER "/" NAME

/* The hooks' `user` is the watch, which comes first. */
typedef struct archive {
    watched watch;
    int open_count;
    int open_error, read_error;
} archive;

static const char content[] = "0123456789";

static int open_file(void *user, const char *path, void **file, uint64_t *size)
{
    archive *files = user;
    if (files->open_error)
        return files->open_error;
    if (strcmp(path, PATH) != 0)
        return ENOENT;
    files->open_count++;
    *file = (void *)content;
    *size = strlen(content);
    return 0;
}

static int read_file(void *user, void *file, uint64_t offset, void *buffer, size_t size)
{
    memcpy(buffer, (const char *)file + offset, size);
    return ((archive *)user)->read_error;
}

static void close_file(void *user, void *file)
{
    assert_ptr_equal(file, content);
    ((archive *)user)->open_count--;
}

static int list_folder(void *user, const char *folder, void (*visit)(void *, const char *),
                       void *visitor)
{
    (void)user;
    visit(visitor, "another");
    visit(visitor, strcmp(folder, FOLDER) == 0 ? NAME : FOLDER);
    return 0;
}

static pf_context *begin(archive *files, pf_context_desc desc)
{
    desc.file_open = open_file;
    desc.file_read = read_file;
    desc.file_close = close_file;
    *files = (archive){0};
    watch_begin(&files->watch, &desc);
    return files->watch.context;
}

static void end(archive *files)
{
    assert_int_equal(files->open_count, 0);
    watch_end(&files->watch);
}

static void a_file_is_read_in_part_or_whole(void **state)
{
    (void)state;
    archive files;
    pf_context *context = begin(&files, (pf_context_desc){.max_file_bytes = 10});
    pfi_file file;
    char part[4] = "";
    assert_true(pfi_file_open(context, PATH, &file));
    assert_true(pfi_file_read(&file, 6, part, 3));
    assert_string_equal(part, "678");
    char *whole = pfi_file_read_all(&file);
    assert_string_equal(whole, content);
    pfi_free(context, whole);
    pfi_file_close(&file);
    end(&files);
}

static void a_file_past_the_limit_is_refused_and_closed(void **state)
{
    (void)state;
    archive files;
    pf_context *context = begin(&files, (pf_context_desc){.max_file_bytes = 9});
    assert_false(pfi_file_open(context, PATH, &(pfi_file){0}));
    assert_int_equal(pf_context_error(context), PF_ERROR_LIMIT);
    assert_contains(files.watch.log, PATH ": 10 bytes are past the limit of 9");
    end(&files);
}

static void a_hooks_failure_names_the_file_and_the_cause(void **state)
{
    (void)state;
    archive files;
    pf_context *context = begin(&files, (pf_context_desc){0});
    pfi_file file;
    assert_true(pfi_file_open(context, PATH, &file));
    files.read_error = EIO;
    assert_null(pfi_file_read_all(&file));
    assert_int_equal(pf_context_error(context), PF_ERROR_IO);
    assert_contains(files.watch.log, PATH ": ");
    assert_contains(files.watch.log, strerror(EIO));
    pfi_file_close(&file);

    files.open_error = EACCES;
    assert_false(pfi_file_open(context, PATH, &file));
    assert_contains(pf_context_error_message(context), strerror(EACCES));
    end(&files);
}

static void the_list_hook_finds_a_name_in_another_case(void **state)
{
    (void)state;
    archive files;
    pf_context *context = begin(&files, (pf_context_desc){.file_list = list_folder});
    assert_false(pfi_file_open(context, "art/\xc3\xa9T\xc3\x89.PNG", &(pfi_file){0}));
    assert_int_equal(pf_context_error(context), PF_ERROR_NOT_FOUND);
    assert_contains(files.watch.log, "but there is " PATH);
    assert_false(pfi_file_open(context, "art/hiver.png", &(pfi_file){0}));
    assert_string_equal(pf_context_error_message(context), "art/hiver.png: no such file");
    end(&files);
}

static void missing_hooks_do_not_fall_back_on_the_systems_files(void **state)
{
    (void)state;
    archive files;
    pf_context *context = begin(&files, (pf_context_desc){0});
    assert_null(context->settings.file_list);
    assert_null(context->settings.file_time);
    assert_false(pfi_file_open(context, "art/" NAME, &(pfi_file){0}));
    assert_string_equal(files.watch.log, "art/" NAME ": no such file\n");
    end(&files);
}

static void count_complaint(void *user, pf_log_level level, const char *message)
{
    (void)level;
    *(int *)user += strstr(message, "together") != NULL;
}

static void the_first_three_hooks_come_together(void **state)
{
    (void)state;
    int complaints = 0;
    for (int given = 1; given < 7; given++)
        assert_null(
            pf_context_create(&(pf_context_desc){.user = &complaints,
                                                 .log = count_complaint,
                                                 .file_open = given & 1 ? open_file : NULL,
                                                 .file_read = given & 2 ? read_file : NULL,
                                                 .file_close = given & 4 ? close_file : NULL}));
    assert_int_equal(complaints, 6);
}

static void a_reference_is_resolved_from_its_file(void **state)
{
    watched *watch = *state;
    static const char *const cases[][3] = {
        {"a.tmx", "b.png", "b.png"},
        {"maps/a.tmx", "./art//b.png", "maps/art/b.png"},
        {"maps/a.tmx", "..\\art\\b.png", "art/b.png"},
        {"maps/a.tmx", "../../../b.png", "../../b.png"},
        {"../a.tmx", "../b.png", "../../b.png"},
        {"/maps/a.tmx", "../../b.png", "/b.png"},
        {"maps/a.tmx", "/art/b.png", "/art/b.png"},
        {"maps/a.tmx", "C:\\art\\..\\b.png", "C:/b.png"},
        {"maps/a.tmx", "..", "."},
        {"maps/a.tmx", "..b/.c", "maps/..b/.c"},
        {"maps/a.tmx", "scheme://x/../b.png", "scheme://x/../b.png"},
    };
    pfi_arena arena = {.context = watch->context};
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(pfi_path_resolve(&arena, cases[i][0], cases[i][1]), cases[i][2]);
    pfi_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_read_in_part_or_whole),
        cmocka_unit_test(a_file_past_the_limit_is_refused_and_closed),
        cmocka_unit_test(a_hooks_failure_names_the_file_and_the_cause),
        cmocka_unit_test(the_list_hook_finds_a_name_in_another_case),
        cmocka_unit_test(missing_hooks_do_not_fall_back_on_the_systems_files),
        cmocka_unit_test(the_first_three_hooks_come_together),
        watched_test(a_reference_is_resolved_from_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
