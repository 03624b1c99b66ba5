/* The property test is sharp enough: it notices when any one rule of damage is left out. */
#include "trial.h"

#include "render/damage_rules.h"

enum {
    MOST_SEEDS = 300
};

static bool passes_without(int seed, film *expected, int rule)
{
    trial *t = trial_begin(seed, NULL);
    if (rule < PFI_RULE_COUNT)
        pfi_scene_omit_rule(t->scene, (pfi_damage_rule)rule);
    bool passed = trial_run(t, expected);
    trial_end(t);
    return passed;
}

static void every_omitted_rule_is_caught(void **state)
{
    (void)state;
    bool caught[PFI_RULE_COUNT] = {false};
    int uncaught = PFI_RULE_COUNT;
    for (int seed = 1; uncaught && seed <= MOST_SEEDS; seed++) {
        film expected = {0};
        /* A seed that fails with every rule in place would show nothing. */
        bool sound = passes_without(seed, &expected, PFI_RULE_COUNT);
        for (int rule = 0; sound && rule < PFI_RULE_COUNT; rule++)
            if (!caught[rule] && !passes_without(seed, &expected, rule)) {
                print_message("Seed %d catches rule %d.\n", seed, rule);
                caught[rule] = true;
                uncaught--;
            }
        film_clear(&expected);
    }
    for (int rule = 0; rule < PFI_RULE_COUNT; rule++)
        if (!caught[rule])
            print_error("No seed catches rule %d.\n", rule);
    assert_int_equal(uncaught, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_omitted_rule_is_caught)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
