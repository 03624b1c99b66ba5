#include "support/testing.h"

#include <math.h>

static void right_angles_are_exact(void **state)
{
    (void)state;
    static const double sines[] = {0, 1, 0, -1};
    static const double whole_turns[] = {0, -1, 3, -1e6, 1e12};
    for (int i = 0; i < COUNT(whole_turns); i++)
        for (int quarter = 0; quarter < 4; quarter++) {
            double degrees = 360 * whole_turns[i] + 90 * quarter;
            assert_true(pf_sin(degrees) == sines[quarter]);
            assert_true(pf_cos(degrees) == sines[(quarter + 1) % 4]);
        }
}

/* Within half a turn, rounding the radians costs libm less than half of the bound. */
static void assert_near_libm(double degrees)
{
    double radians = remainder(degrees, 360) * (M_PI / 180);
    if (!(fabs(pf_sin(degrees) - sin(radians)) <= 1e-15 &&
          fabs(pf_cos(degrees) - cos(radians)) <= 1e-15))
        fail_msg("too far from libm at %.17g degrees", degrees);
}

static void other_angles_are_within_the_bound(void **state)
{
    (void)state;
    for (int eighths = -720 * 8; eighths <= 720 * 8; eighths++) {
        assert_near_libm(eighths / 8.0);
        assert_near_libm(nextafter(eighths / 8.0, 0));
    }
    uint64_t seed = 1;
    for (int i = 0; i < 100000; i++) {
        double digits = random_bits(&seed) - 2147483648.0;
        assert_near_libm(ldexp(digits, random_int(&seed, -60, 30)));
    }
    assert_near_libm(1.7e308);
}

/* Replays depend on these, so even a more accurate result would be a fault. */
static void the_bits_are_the_same_on_every_machine(void **state)
{
    (void)state;
    static const struct {
        double degrees, sine, cosine;
    } cases[] = {
        {0.001, 0x1.24d15211536dap-16, 0x1.fffffffeb111dp-1},
        {1, 0x1.1df0b2b89dd1ep-6, 0x1.ffec097f5af8ap-1},
        {30, 0x1.fffffffffffffp-2, 0x1.bb67ae8584cabp-1},
        {45, 0x1.6a09e667f3bcdp-1, 0x1.6a09e667f3bccp-1},
        {123.456, 0x1.ab2a9b25a9ab9p-1, -0x1.1a43870d371f9p-1},
        {-200.25, 0x1.626c8282f1408p-2, -0x1.e05a9d625af0fp-1},
        {1000000000000000.0, -0x1.f838b8c811c17p-1, 0x1.63a1a7e0b738ap-3},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_true(pf_sin(cases[i].degrees) == cases[i].sine);
        assert_true(pf_cos(cases[i].degrees) == cases[i].cosine);
    }
}

static void an_angle_that_is_not_finite_gives_nan(void **state)
{
    (void)state;
    const double angles[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < COUNT(angles); i++)
        assert_true(isnan(pf_sin(angles[i])) && isnan(pf_cos(angles[i])));
}

static void atan2_is_exact_at_eighths_and_near_libm_elsewhere(void **state)
{
    (void)state;
    const double x[] = {-1, 0, 1, 1, 1, 0, -1, -1};
    const double y[] = {-1, -1, -1, 0, 1, 1, 1, 0};
    for (int i = 0; i < 8; i++)
        assert_true(pf_atan2(7 * y[i], 7 * x[i]) == -135 + 45 * i);
    assert_true(pf_atan2(0, 0) == 0 && isnan(pf_atan2(NAN, 1)) && isnan(pf_atan2(1, INFINITY)));
    uint64_t seed = 1;
    for (int i = 0; i < 100000; i++) {
        double across = random_bits(&seed) - 2147483648.0;
        double down = random_bits(&seed) - 2147483648.0;
        down = ldexp(down, i % 2 ? 0 : random_int(&seed, -40, 40));
        assert_true(fabs(pf_atan2(down, across) - atan2(down, across) * (180 / M_PI)) <= 1e-13);
    }
    assert_true(pf_atan2(3, 4) == 0x1.26f58ce59e23cp+5);
}

static void vectors_have_lengths_and_directions(void **state)
{
    (void)state;
    const pf_vec2 from = {1, 2};
    const pf_vec2 to = {-2, 6};
    assert_true(pf_vec2_length((pf_vec2){5, -12}) == 13 && pf_vec2_distance(from, to) == 5);
    assert_true(pf_vec2_direction(from, to).x == -0.6 && pf_vec2_direction(from, to).y == 0.8);
    assert_true(pf_vec2_length(pf_vec2_direction(to, to)) == 0);
    assert_true(pf_vec2_polar(90, 3).x == 0 && pf_vec2_polar(90, 3).y == 3);
}

static void easings_run_from_0_to_1_without_a_jump(void **state)
{
    (void)state;
    for (pf_easing easing = PF_EASE_LINEAR; easing <= PF_EASE_IN_OUT_BOUNCE; easing++) {
        assert_true(pf_ease(easing, -1) == 0 && pf_ease(easing, NAN) == 0 &&
                    pf_ease(easing, 1) == 1);
        for (int i = 0; i < 10000; i++)
            assert_true(fabs(pf_ease(easing, (i + 1) / 1e4) - pf_ease(easing, i / 1e4)) < 0.003);
    }
    assert_true(pf_ease(PF_EASE_IN_QUAD, 0.5) == 0.25 && pf_ease(PF_EASE_OUT_CUBIC, 0.5) == 0.875);
    assert_true(pf_ease(PF_EASE_IN_OUT_QUAD, 0.75) == 0.875);
    assert_true(fabs(pf_ease(PF_EASE_OUT_SINE, 1.0 / 3) - 0.5) < 1e-15);
    assert_true(fabs(pf_ease(PF_EASE_IN_EXPO, 0.73) - (exp2(7.3) - 1) / 1023) < 1e-15);
    assert_true(fabs(pf_ease(PF_EASE_OUT_BACK, 0.58) - 1.1) < 1e-4);
    assert_true(fabs(pf_ease(PF_EASE_OUT_BOUNCE, 1.5 / 2.75) - 0.75) < 1e-15);
    assert_true(pf_ease(PF_EASE_OUT_ELASTIC, 0.15) == 0x1.5a590fddf46c5p+0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_angles_are_exact),
        cmocka_unit_test(other_angles_are_within_the_bound),
        cmocka_unit_test(the_bits_are_the_same_on_every_machine),
        cmocka_unit_test(an_angle_that_is_not_finite_gives_nan),
        cmocka_unit_test(atan2_is_exact_at_eighths_and_near_libm_elsewhere),
        cmocka_unit_test(vectors_have_lengths_and_directions),
        cmocka_unit_test(easings_run_from_0_to_1_without_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
