/* After any changes, every set of kernels gives the reference's frame.
 * PLAYFIELD_SEEDS=N runs one seed, and PLAYFIELD_SEEDS=FIRST-LAST a range. */
#include "trial.h"

#include <stdlib.h>

enum {
    DEFAULT_SEEDS = 300,
    MOST_REPORTS = 5,
    LEAST_FRAMES_TAKING = 25
};

typedef struct progress {
    int seed; /* the one being run, or 0 */
    int frames_taking[SHORT_CUT_COUNT];
} progress;

static int find_kernels(const char **usable)
{
    static const char *const all[] = {"scalar", "sse2", "avx2", "avx512", "neon", "wasm"};
    watched watch;
    watch_begin(&watch, NULL);
    int count = 0;
    for (int i = 0; i < COUNT(all); i++) {
        pf_scene *scene = pf_scene_create(watch.context, &(pf_scene_desc){.simd = all[i]});
        if (scene)
            usable[count++] = all[i];
        pf_scene_destroy(scene);
    }
    watch_end(&watch);
    return count;
}

static void choose_seeds(int *first, int *last)
{
    const char *range = getenv("PLAYFIELD_SEEDS");
    *first = 1;
    *last = DEFAULT_SEEDS;
    if (!range)
        return;
    char *rest;
    *first = *last = (int)strtol(range, &rest, 10);
    if (*rest == '-')
        *last = (int)strtol(rest + 1, &rest, 10);
    if (*rest || *first < 1 || *last < *first)
        fail_msg("PLAYFIELD_SEEDS is \"%s\", not N or FIRST-LAST, counting from 1", range);
}

static bool seed_passes(progress *now, const char *const *kernels, int kernel_count)
{
    film expected = {0};
    bool passed = true;
    for (int i = 0; passed && i < kernel_count; i++) {
        trial *t = trial_begin(now->seed, kernels[i]);
        passed = trial_run(t, &expected);
        if (!passed)
            trial_report(t);
        for (int cut = 0; i == 0 && cut < SHORT_CUT_COUNT; cut++)
            now->frames_taking[cut] += t->frames_taking[cut];
        trial_end(t);
    }
    film_clear(&expected);
    return passed;
}

static void frames_equal_the_reference(void **state)
{
    progress *now = *state;
    const char *kernels[8];
    int kernel_count = find_kernels(kernels);
    assert_true(kernel_count > 0);
    int first;
    int last;
    choose_seeds(&first, &last);
    int failures = 0;
    for (now->seed = first; now->seed <= last && failures < MOST_REPORTS; now->seed++)
        failures += !seed_passes(now, kernels, kernel_count);
    now->seed = 0;
    assert_int_equal(failures, 0);
    for (int cut = 0; last - first + 1 >= DEFAULT_SEEDS && cut < SHORT_CUT_COUNT; cut++) {
        print_message("%d frames took short cut %d.\n", now->frames_taking[cut], cut);
        assert_true(now->frames_taking[cut] >= LEAST_FRAMES_TAKING);
    }
}

/* A crash or a leak leaves the test at once, with no report. */
static int name_unfinished_seed(void **state)
{
    const progress *now = *state;
    if (now->seed)
        print_error("Seed %d did not finish.\n", now->seed);
    return 0;
}

int main(void)
{
    progress now = {0};
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate_setup_teardown(
        frames_equal_the_reference, NULL, name_unfinished_seed, &now)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
