/* What is measured and kept of a run. */
#include "base/maths.h"
#include "base/rng.h"
#include "hoop/scenarios.h"

TEST(outcomes_are_told_apart)
{
    struct hoop_scenario offset = walking(HOOP_PLANAR, 8, 0, 1);
    offset.side_torque = 0.1;
    struct hoop_scenario cut_short = walking(HOOP_FULL, 8, 10, 1);
    cut_short.duration = 1.0;

    assert_int_equal(figures_of(walking(HOOP_FULL, 8, 10, 1)).outcome, HOOP_SETTLES);
    assert_int_equal(figures_of(walking(HOOP_FULL, 8, 0, 0.04)).outcome, HOOP_OSCILLATES);
    assert_int_equal(figures_of(walking(HOOP_FULL, 80, 5, 15)).outcome, HOOP_CHATTERS);
    assert_int_equal(figures_of(walking(HOOP_FULL, 0, 0, 0)).outcome, HOOP_FALLS);
    assert_int_equal(figures_of(free_hoop(2.0, 20.0)).outcome, HOOP_WOBBLES);
    assert_int_equal(figures_of(cut_short).outcome, HOOP_UNSETTLED);
    assert_int_equal(figures_of(offset).outcome, HOOP_OFFSET);
    assert_near(to_degrees(figures_of(offset).last.state.lean), 0.88, 0.005);
}

TEST(settling_is_the_last_crossing_and_not_in_the_final_second)
{
    struct hoop_scenario scenario = walking(HOOP_FULL, 8, 10, 1);
    const double time = figures_of(scenario).settle_time;
    assert_near(time, 1.6, 0.05);
    assert_near(fabs(sample_of(scenario, time).state.lean), 0.001, 1e-7);

    scenario.duration = time + 0.99;
    assert_true(isnan(figures_of(scenario).settle_time));
    scenario.lean = 0.0;
    assert_near(figures_of(scenario).settle_time, 0.0, 0.0);
    assert_true(isnan(figures_of(scenario).overshoot));
}

TEST(overshoot_is_that_of_a_damped_spring_on_either_side)
{
    const double damping_ratio = 0.4 / (2.0 * sqrt((8.0 - 1.47) * 0.0675));
    struct hoop_scenario scenario = walking(HOOP_PLANAR, 8, 0, 0.4);
    scenario.period = 2e-5;
    scenario.duration = 0.5;
    for (int side = -1; side <= 1; side += 2) {
        scenario.lean = side * 0.01;
        assert_near(figures_of(scenario).overshoot,
                    exp(-M_PI * damping_ratio / sqrt(1.0 - square(damping_ratio))), 5e-4);
    }
}

TEST(chatter_is_at_the_limit_most_of_the_time)
{
    assert_near(figures_of(walking(HOOP_FULL, 80, 5, 15)).saturated_fraction, 0.85, 0.03);
    assert_near(figures_of(walking(HOOP_FULL, 8, 10, 1)).saturated_fraction, 0.0, 0.0);
}

TEST(slipping_and_lifting_are_noticed)
{
    struct hoop_scenario swinging = classic(HOOP_FULL, 300, 0, 0);
    swinging.duration = 5.0;
    struct hoop_scenario unaided = classic(HOOP_FULL, 0, 0, 0);
    unaided.duration = 3.0;

    assert_near(figures_of(classic(HOOP_FULL, 80, 5, 15)).metrics.slip_time, 14.9, 0.05);
    assert_near(figures_of(swinging).metrics.lift_time, 2.06, 0.011);
    assert_near(figures_of(unaided).peak_lean, 0.136, 0.001);
    assert_true(isnan(figures_of(unaided).metrics.lift_time));
}

TEST(a_long_trace_is_thinned_but_keeps_its_peaks_and_its_order)
{
    struct hoop_trace trace = {0};
    struct hoop_sample sample = {0};
    for (int i = 0; i < 200000; i++) {
        sample = (struct hoop_sample){.time = i, .state.lean = sin(i), .torque = cos(1.7 * i)};
        sample.state.lean += i == 777 ? 5.0 : 0.0;
        sample.torque -= i == 123456 ? 5.0 : 0.0;
        hoop_trace_add(&trace, &sample);
    }
    sample.time++;
    hoop_trace_finish(&trace, &sample);

    assert_in_range(trace.count, HOOP_TRACE_LIMIT / 4, HOOP_TRACE_LIMIT);
    for (size_t i = 1; i < trace.count; i++)
        assert_true(trace.samples[i - 1].time < trace.samples[i].time);
    assert_near(hoop_trace_at(&trace, 777).state.lean, sin(777) + 5.0, 0.0);
    assert_near(hoop_trace_at(&trace, 123456).torque, cos(1.7 * 123456) - 5.0, 0.0);
    assert_near(hoop_trace_at(&trace, 1e9).time, 200000, 0.0);
    hoop_trace_free(&trace);
}

TEST(a_hoop_that_starts_fallen_has_one_instant)
{
    struct hoop_scenario scenario = free_hoop(1.0, 5.0);
    scenario.lean = M_PI / 2.0;
    const struct hoop_run run = figures_of(scenario);
    assert_int_equal(run.outcome, HOOP_FALLS);
    assert_near(run.last.time, 0.0, 0.0);
    assert_near(run.saturated_fraction, 0.0, 0.0);
}

TEST(too_much_work_is_refused_by_name)
{
    struct hoop_scenario scenario = free_hoop(1.0, 20.0);
    struct hoop_run run;
    struct error err;

    scenario.period = 1e-6;
    assert_false(hoop_run(&run, &scenario, &err));
    assert_contains(err.message, "period");
    scenario = free_hoop(1e6, 20.0);
    assert_false(hoop_run(&run, &scenario, &err));
    assert_contains(err.message, "speed");
    scenario = free_hoop(1.0, 20.0);
    scenario.push = 1e9;
    assert_false(hoop_run(&run, &scenario, &err));
    assert_contains(err.message, "push");
}

static double wild(struct rng *rng, double least_power, double most_power)
{
    return (rng_below(rng, 3) - 1) * pow(10.0, rng_between(rng, least_power, most_power));
}

TEST(no_gains_speed_or_period_give_a_number_that_is_not_finite)
{
    struct rng rng = rng_seeded(11);
    for (int i = 0; i < 200; i++) {
        struct hoop_scenario scenario = free_hoop(wild(&rng, -3, 1.5), 1.0);
        scenario.hoop.model = i % 2 ? HOOP_FULL : HOOP_PLANAR;
        scenario.hoop.resistance = fabs(wild(&rng, -3, 1));
        scenario.hoop.yaw_drag = fabs(wild(&rng, -3, 0));
        scenario.hoop.bumps.amplitude = fabs(wild(&rng, -3, -0.2));
        scenario.gains.kp = wild(&rng, -3, 15);
        scenario.gains.ki = wild(&rng, -3, 15);
        scenario.gains.kd = wild(&rng, -3, 15);
        scenario.period = pow(10.0, rng_between(&rng, -3.5, 3));
        scenario.push = wild(&rng, -2, 1);
        scenario.side_torque = wild(&rng, -2, 6);
        scenario.adaptive = i % 3 == 0;
        scenario.anti_windup = i % 5 == 0;

        const struct hoop_run run = figures_of(scenario);
        for (int k = 0; k < HOOP_STATE_SIZE; k++)
            assert_true(isfinite(run.last.state.all[k]));
        assert_at_most(fabs(run.last.torque), 1.47 + 1e-12);
        assert_at_most(run.peak_lean, HOOP_FALLEN_LEAN + 1e-6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outcomes_are_told_apart),
        cmocka_unit_test(settling_is_the_last_crossing_and_not_in_the_final_second),
        cmocka_unit_test(overshoot_is_that_of_a_damped_spring_on_either_side),
        cmocka_unit_test(chatter_is_at_the_limit_most_of_the_time),
        cmocka_unit_test(slipping_and_lifting_are_noticed),
        cmocka_unit_test(a_long_trace_is_thinned_but_keeps_its_peaks_and_its_order),
        cmocka_unit_test(a_hoop_that_starts_fallen_has_one_instant),
        cmocka_unit_test(too_much_work_is_refused_by_name),
        cmocka_unit_test(no_gains_speed_or_period_give_a_number_that_is_not_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
