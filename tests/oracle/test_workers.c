/* Frames that are shared among threads equal the reference's too. */
#include "trial.h"

#include "render/scene.h"

enum {
    SEEDS = 64,
    LEAST_SHARED_FRAMES = 100
};

static void shared_frames_equal_the_reference(void **state)
{
    (void)state;
    int shared_frames = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        trial *t = trial_begin(seed, NULL);
        t->mood.large_views = true;
        t->mood.steps = 20;
        t->scene->strip_area = 1 << 10;
        assert_true(pf_scene_set_workers(t->scene, 1 + seed % 3));
        assert_int_equal(t->scene->crew.count, 1 + seed % 3);
        film expected = {0};
        bool passed = trial_run(t, &expected);
        if (!passed)
            trial_report(t);
        if (t->scene->crew.shares.capacity)
            shared_frames += t->frames_taking[COMPOSED_IN_STRIPS];
        film_clear(&expected);
        trial_end(t);
        assert_true(passed);
    }
    assert_in_range(shared_frames, LEAST_SHARED_FRAMES, INT32_MAX);
}

static void the_number_of_workers_is_checked(void **state)
{
    (void)state;
    watched watch;
    watch_begin(&watch, NULL);
    pf_scene *scene = pf_scene_create(watch.context, NULL);
    assert_true(pf_scene_set_workers(scene, PF_MAX_WORKERS));
    assert_true(pf_scene_set_workers(scene, 2));
    assert_false(pf_scene_set_workers(scene, PF_MAX_WORKERS + 1));
    assert_false(pf_scene_set_workers(scene, -1));
    assert_int_equal(pf_context_error(watch.context), PF_ERROR_ARGUMENT);
    assert_int_equal(scene->crew.count, 2);
    pf_scene_destroy(scene);
    watch_end(&watch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(shared_frames_equal_the_reference),
                                       cmocka_unit_test(the_number_of_workers_is_checked)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
