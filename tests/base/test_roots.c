#include "base/ode.h"
#include "base/roots.h"

#include <math.h>

#include "support/check.h"

static int calls;

static double cosine(const void *context, double x)
{
    (void)context;
    calls++;
    return cos(x);
}

static double cliff(const void *context, double x)
{
    calls++;
    return x < *(const double *)context ? 1e-9 : -1e9;
}

static void oscillator(const void *model, const double *state, double *rate)
{
    (void)model;
    rate[0] = state[1];
    rate[1] = -state[0];
}

static double error_after_one_second(int steps)
{
    double state[] = {0.0, 1.0};
    for (int i = 0; i < steps; i++)
        ode_rk4(oscillator, NULL, 2, state, 1.0 / steps, state);
    return hypot(state[0] - sin(1.0), state[1] - cos(1.0));
}

TEST(a_smooth_root_takes_few_steps)
{
    calls = 0;
    const struct root_bracket found =
        root_narrow(cosine, NULL, (struct root_bracket){0.0, 3.0}, 1e-13);
    assert_near(found.after, M_PI / 2.0, 1e-13);
    assert_true(cos(found.before) >= 0.0 && cos(found.after) < 0.0);
    assert_at_most(calls, 15);
}

TEST(a_bracket_may_run_backwards)
{
    const struct root_bracket found =
        root_narrow(cosine, NULL, (struct root_bracket){0.0, -3.0}, 1e-9);
    assert_near(found.after, -M_PI / 2.0, 1e-9);
}

TEST(a_jump_is_narrowed_to_neighbouring_doubles)
{
    const double edge = 0.7;
    calls = 0;
    const struct root_bracket found =
        root_narrow(cliff, &edge, (struct root_bracket){0.0, 1.0}, 0.0);
    assert_true(found.after == edge && found.before == nextafter(edge, 0.0));
    assert_at_most(calls, 3 * 56);
}

TEST(halving_the_step_divides_the_error_by_sixteen)
{
    assert_relative(error_after_one_second(10) / error_after_one_second(20), 16.0, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_smooth_root_takes_few_steps),
        cmocka_unit_test(a_bracket_may_run_backwards),
        cmocka_unit_test(a_jump_is_narrowed_to_neighbouring_doubles),
        cmocka_unit_test(halving_the_step_divides_the_error_by_sixteen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
