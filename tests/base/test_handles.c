#include "base/handles.h"
#include "support/testing.h"

static uint64_t take(pfi_handles *handles)
{
    uint32_t slot = pfi_handles_take(handles);
    assert_int_not_equal(slot, PFI_NONE);
    return pfi_handles_id(handles, slot);
}

static void a_handle_stays_dead_when_its_slot_is_used_again(void **state)
{
    watched *watch = *state;
    pfi_handles set;
    pfi_handles_init(&set, watch->context, "thing");
    uint64_t first = take(&set);
    assert_int_equal(pfi_handles_find(&set, first, "use"), 0);
    for (int i = 0; i < 1000; i++) {
        pfi_handles_give_back(&set, 0);
        assert_false(pfi_handles_alive(&set, pfi_handles_id(&set, 0)));
        assert_int_equal(pfi_handles_find(&set, take(&set), "use"), 0);
        assert_false(pfi_handles_alive(&set, first));
    }
    assert_int_equal(watch->errors, 0);
    pfi_handles_free(&set);
}

static void a_handle_of_another_set_does_not_pass(void **state)
{
    watched *watch = *state;
    pfi_handles ours;
    pfi_handles theirs;
    pfi_handles_init(&ours, watch->context, "thing");
    pfi_handles_init(&theirs, watch->context, "thing");
    uint64_t own = take(&ours);
    assert_false(pfi_handles_alive(&ours, take(&theirs)));
    assert_false(pfi_handles_alive(&ours, take(&theirs))); /* a slot that ours lacks */
    pfi_handles_free(&theirs);

    pfi_handles_free(&ours);
    pfi_handles_init(&ours, watch->context, "thing"); /* at the same address */
    take(&ours);
    assert_false(pfi_handles_alive(&ours, own));
    pfi_handles_free(&ours);
}

static void a_stale_handle_is_logged_once_and_always_sets_the_error(void **state)
{
    watched *watch = *state;
    pfi_handles set;
    pfi_handles_init(&set, watch->context, "thing");
    uint64_t stale[] = {take(&set), take(&set)};
    pfi_handles_give_back(&set, 0);
    pfi_handles_give_back(&set, 1);
    for (int i = 0; i < 6; i++) {
        pf_context_clear_error(watch->context);
        assert_int_equal(pfi_handles_find(&set, stale[i % 2], "use"), PFI_NONE);
        assert_int_equal(pf_context_error(watch->context), PF_ERROR_ARGUMENT);
        assert_contains(pf_context_error_message(watch->context),
                        "use: the thing has been destroyed");
    }
    assert_int_equal(watch->errors, 2);
    pfi_handles_free(&set);
}

static void endless_stale_handles_stop_being_logged(void **state)
{
    watched *watch = *state;
    pfi_handles set;
    pfi_handles_init(&set, watch->context, "thing");
    for (int i = 0; i < 1000; i++) {
        uint64_t id = take(&set);
        pfi_handles_give_back(&set, 0);
        assert_int_equal(pfi_handles_find(&set, id, "use"), PFI_NONE);
    }
    assert_int_equal(watch->errors, 256);
    pfi_handles_free(&set);
}

static void a_null_handle_does_not_hide_the_failure_that_gave_it(void **state)
{
    watched *watch = *state;
    pfi_handles set;
    pfi_handles_init(&set, watch->context, "thing");
    watch->fail_at = watch->allocations + 2;
    assert_int_equal(pfi_handles_take(&set), PFI_NONE);
    assert_int_equal(pfi_handles_find(&set, 0, "use"), PFI_NONE);
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_MEMORY);

    pf_context_clear_error(watch->context);
    assert_int_equal(pfi_handles_take(&set), 0);
    assert_int_equal(pfi_handles_find(&set, 0, "use"), PFI_NONE);
    assert_string_equal(pf_context_error_message(watch->context), "use: the thing handle is null");
    pfi_handles_free(&set);
}

static void giving_back_allocates_nothing(void **state)
{
    watched *watch = *state;
    pfi_handles set;
    pfi_handles_init(&set, watch->context, "thing");
    for (uint32_t slot = 0; slot < 500; slot++)
        assert_int_equal(pfi_handles_take(&set), slot);
    long allocations = watch->allocations;
    for (uint32_t slot = 0; slot < 500; slot++)
        pfi_handles_give_back(&set, slot);
    for (int i = 0; i < 500; i++)
        assert_in_range(pfi_handles_take(&set), 0, 499);
    assert_int_equal(watch->allocations, allocations);
    pfi_handles_free(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(a_handle_stays_dead_when_its_slot_is_used_again),
        watched_test(a_handle_of_another_set_does_not_pass),
        watched_test(a_stale_handle_is_logged_once_and_always_sets_the_error),
        watched_test(endless_stale_handles_stop_being_logged),
        watched_test(a_null_handle_does_not_hide_the_failure_that_gave_it),
        watched_test(giving_back_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
