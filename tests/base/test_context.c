/* Descriptors, errors and the log. */
#include "base/context.h"
#include "support/testing.h"

#include <string.h>

static void fields_that_an_older_descriptor_lacks_take_their_defaults(void **state)
{
    (void)state;
    pf_context_desc desc = {.max_file_bytes = 7, .max_json_bytes = 8, .max_nesting = 9};
    pf_context *context = pf_context_create_sized(&desc, offsetof(pf_context_desc, max_json_bytes));
    assert_int_equal(context->settings.max_file_bytes, 7);
    assert_int_equal(context->settings.max_json_bytes, 128 << 20);
    assert_int_equal(context->settings.max_nesting, 100);
    pf_context_destroy(context);
}

static void fields_that_a_newer_descriptor_adds_are_ignored(void **state)
{
    (void)state;
    struct {
        pf_context_desc desc;
        unsigned char later[4096];
    } newer = {.desc = {.max_nesting = 9}};
    memset(newer.later, 0xff, sizeof newer.later);
    pf_context *context = pf_context_create_sized(&newer.desc, sizeof newer);
    assert_int_equal(context->settings.max_nesting, 9);
    assert_int_equal(pf_context_error(context), PF_OK);
    pf_context_destroy(context);
}

static void no_descriptor_gives_the_documented_limits(void **state)
{
    (void)state;
    pf_context *context = pf_context_create(NULL);
    assert_int_equal(context->settings.max_file_bytes, 1 << 30);
    assert_int_equal(context->settings.max_json_bytes, 128 << 20);
    assert_int_equal(context->settings.max_image_pixels, 268435456);
    assert_int_equal(context->settings.max_map_cells, 268435456);
    assert_int_equal(context->settings.max_nesting, 100);
    pf_context_destroy(context);
}

static void an_option_can_be_left_out_or_set_to_zero(void **state)
{
    (void)state;
    assert_true(pfi_opt_number((pf_opt_number){0}, 1) == 1);
    assert_true(pfi_opt_number((pf_opt_number)PF_SET(0), 1) == 0);
    assert_true(pfi_opt_number((pf_opt_number){.value = 0.5}, 1) == 0.5);
    assert_true(pfi_opt_vec2((pf_opt_vec2){0}, (pf_vec2){1, 1}).x == 1);
    assert_true(pfi_opt_vec2((pf_opt_vec2)PF_SET(0, 0), (pf_vec2){1, 1}).x == 0);
    assert_true(pfi_opt_vec2((pf_opt_vec2){.y = 2}, (pf_vec2){1, 1}).x == 0);
    assert_int_equal(pfi_opt_color((pf_opt_color){0}, 7), 7);
    assert_int_equal(pfi_opt_color((pf_opt_color)PF_SET(0), 7), 0);
    assert_int_equal(pfi_opt_color((pf_opt_color){.value = 3}, 7), 3);
}

static void an_error_is_logged_and_stays_until_cleared(void **state)
{
    watched *watch = *state;
    assert_false(pfi_fail(watch->context, PF_ERROR_FORMAT, "tile %d is odd", 3));
    pfi_log(watch->context, PF_LOG_WARNING, "only a %s", "warning");
    assert_string_equal(watch->log, "tile 3 is odd\nonly a warning\n");
    assert_int_equal(watch->errors, 1);
    assert_int_equal(watch->warnings, 1);
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_FORMAT);
    assert_string_equal(pf_context_error_message(watch->context), "tile 3 is odd");

    pf_context_clear_error(watch->context);
    assert_int_equal(pf_context_error(watch->context), PF_OK);
    assert_string_equal(pf_context_error_message(watch->context), "");
}

static void a_message_is_one_line_of_bounded_length(void **state)
{
    watched *watch = *state;
    pfi_report(watch->context, PF_ERROR_FORMAT, "%s", "a\r\nb\x1b[2J\x7f caf\xc3\xa9 %s");
    assert_string_equal(watch->log, "a??b?[2J? caf\xc3\xa9 %s\n");
    pfi_report(watch->context, PF_ERROR_FORMAT, "%5000s", "end");
    assert_int_equal(strlen(pf_context_error_message(watch->context)), 1023);
}

static void held_errors_give_the_first_with_its_place(void **state)
{
    watched *watch = *state;
    pfi_hold_errors(watch->context);
    assert_true(pfi_release_errors(watch->context));

    pfi_hold_errors(watch->context);
    pfi_report(watch->context, PF_ERROR_LIMIT, "the cause");
    pfi_place_error(watch->context, "a.tmx", 12);
    pfi_report(watch->context, PF_ERROR_FORMAT, "a consequence");
    assert_int_equal(watch->errors, 0);
    assert_false(pfi_release_errors(watch->context));
    assert_string_equal(watch->log, "a.tmx:12: the cause\n");
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_LIMIT);
}

static void a_missing_object_does_not_hide_why_it_is_missing(void **state)
{
    watched *watch = *state;
    pfi_report_missing(watch->context, "first", "image");
    pfi_report_missing(watch->context, "second", "tileset");
    pfi_report_missing(NULL, "third", "map");
    assert_string_equal(watch->log, "first: no image was given\n");
}

static void *no_memory(void *user, void *memory, size_t size)
{
    (void)user, (void)memory, (void)size;
    return NULL;
}

static void expect_out_of_memory(void *user, pf_log_level level, const char *message)
{
    ++*(int *)user;
    assert_int_equal(level, PF_LOG_ERROR);
    assert_contains(message, "out of memory");
}

static void a_context_that_could_not_be_made_still_answers(void **state)
{
    (void)state;
    int lines = 0;
    pf_context *context = pf_context_create(
        &(pf_context_desc){.user = &lines, .allocate = no_memory, .log = expect_out_of_memory});
    assert_null(context);
    assert_int_equal(lines, 1);
    pf_context_clear_error(context);
    assert_int_not_equal(pf_context_error(context), PF_OK);
    assert_string_equal(pf_context_error_message(context), "there is no context");
    pf_context_destroy(context);
}

static void a_loop_logs_a_message_once_until_the_error_is_cleared(void **state)
{
    watched *watch = *state;
    watch->context->in_loop = true;
    for (int frame = 0; frame < 3; frame++)
        for (int i = 0; i < PFI_REMEMBERED_ERRORS; i++)
            pfi_report(watch->context, PF_ERROR_ARGUMENT, "entity %d has no body", i);
    assert_int_equal(watch->errors, PFI_REMEMBERED_ERRORS);
    pfi_report(watch->context, PF_ERROR_FORMAT, "one more");
    pfi_report(watch->context, PF_ERROR_ARGUMENT, "entity 7 has no body");
    assert_int_equal(watch->errors, PFI_REMEMBERED_ERRORS + 1);
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_ARGUMENT);
    assert_string_equal(pf_context_error_message(watch->context), "entity 7 has no body");

    pf_context_clear_error(watch->context);
    pfi_report(watch->context, PF_ERROR_FORMAT, "one more");
    assert_int_equal(watch->errors, PFI_REMEMBERED_ERRORS + 2);

    watch->context->in_loop = false;
    pfi_report(watch->context, PF_ERROR_FORMAT, "one more");
    assert_int_equal(watch->errors, PFI_REMEMBERED_ERRORS + 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_that_an_older_descriptor_lacks_take_their_defaults),
        cmocka_unit_test(fields_that_a_newer_descriptor_adds_are_ignored),
        cmocka_unit_test(no_descriptor_gives_the_documented_limits),
        cmocka_unit_test(an_option_can_be_left_out_or_set_to_zero),
        watched_test(an_error_is_logged_and_stays_until_cleared),
        watched_test(a_message_is_one_line_of_bounded_length),
        watched_test(held_errors_give_the_first_with_its_place),
        watched_test(a_missing_object_does_not_hide_why_it_is_missing),
        cmocka_unit_test(a_context_that_could_not_be_made_still_answers),
        watched_test(a_loop_logs_a_message_once_until_the_error_is_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
