/* The two models against closed forms, conserved quantities and an eighth-order integration. */
#include "base/maths.h"
#include "base/rng.h"
#include "hoop/scenarios.h"

/* The time at which a hoop released from rest in its lean is next back at its least lean. */
static double wobble_period(struct hoop_scenario scenario)
{
    struct hoop_motion motion = hoop_motion_start(&scenario);
    while (!hoop_motion_is_over(&motion)) {
        const struct hoop_sample before = hoop_motion_now(&motion);
        hoop_motion_step(&motion, INFINITY);
        const double rate = before.state.lean_rate;
        if (rate < 0.0 && motion.state.lean_rate >= 0.0)
            return lerp(before.time, motion.time, rate / (rate - motion.state.lean_rate));
    }
    return NAN;
}

TEST(a_small_lean_at_rest_grows_at_the_topple_rate)
{
    struct hoop_scenario scenario = free_hoop(0.0, 1.0);
    scenario.lean = 1e-8;
    assert_near(hoop_topple_rate(&scenario.hoop), 4.66666667, 1e-8);
    assert_near(acosh(sample_of(scenario, 1.0).state.lean / 1e-8), 4.66666667, 1e-7);
}

TEST(the_critical_speed_divides_growth_from_wobble)
{
    struct hoop_scenario scenario = free_hoop(0.85732141 * 1.01, 20.0);
    scenario.lean = 1e-7;
    assert_near(hoop_critical_speed(&scenario.hoop), 0.85732141, 1e-8);
    assert_at_most(figures_of(scenario).peak_lean, 2e-5);
    scenario.speed = 0.85732141 * 0.99;
    assert_at_least(figures_of(scenario).peak_lean, 0.05);
}

TEST(small_wobbles_have_the_linear_frequency)
{
    static const double frequencies[] = {2.8021156, 9.8356871, 15.6489261};
    for (int speed = 1; speed <= 3; speed++) {
        struct hoop_scenario scenario = free_hoop(speed, 5.0);
        scenario.lean = 1e-6;
        assert_relative(2.0 * M_PI / wobble_period(scenario), frequencies[speed - 1], 1e-7);
    }
}

TEST(a_fast_hoop_wobbles_and_a_slow_one_leans_deeply)
{
    assert_near(wobble_period(free_hoop(2.0, 5.0)), 0.63796224, 1e-7);
    assert_near(figures_of(free_hoop(2.0, 5.0)).peak_lean, 0.072462602, 1e-9);
    assert_near(wobble_period(free_hoop(0.7, 5.0)), 2.12713036, 1e-7);
    assert_near(figures_of(free_hoop(0.7, 5.0)).peak_lean, 0.780819961, 1e-8);
}

TEST(the_least_speed_that_recovers_is_found_to_six_digits)
{
    assert_int_equal(figures_of(free_hoop(0.345904166 - 1e-6, 3.0)).outcome, HOOP_FALLS);
    assert_int_not_equal(figures_of(free_hoop(0.345904166 + 1e-6, 3.0)).outcome, HOOP_FALLS);
}

TEST(a_steady_turn_keeps_its_lean_and_its_circle)
{
    const double radius = 3.9818571;
    struct hoop_scenario scenario = free_hoop(0.3 * 6.56687939, 5.0);
    scenario.lean = 0.2;
    struct hoop_motion motion = hoop_motion_start(&scenario);
    motion.state.yaw_rate = -0.492266073;

    const union hoop_state end = hoop_motion_at(&motion, 5.0).state;
    assert_near(end.lean, 0.2, 1e-8);
    assert_near(end.distance, 10.0, 1e-7);
    assert_near(hypot(end.x, end.y + radius), radius, 1e-6);

    /* Friction supplies the centre's acceleration round its smaller circle. */
    const struct hoop_inputs inputs = hoop_motion_inputs(&motion);
    const struct hoop_contact contact = hoop_contact(&scenario.hoop, &end, &inputs);
    assert_near(contact.load, 9.8, 1e-6);
    assert_near(contact.friction, square(2.0 / radius) * (radius - 0.3 * sin(0.2)), 1e-6);
}

TEST(falls_are_timed_to_the_instant)
{
    assert_near(figures_of(free_hoop(0.2, 5.0)).last.time, 0.866872386, 1e-8);
    assert_near(figures_of(classic(HOOP_PLANAR, 0, 0, 0)).last.time, 0.846684804, 1e-8);
    assert_near(figures_of(coasting()).last.time, 8.4585625, 1e-7);
    assert_near(to_degrees(figures_of(coasting()).last.state.lean), 72.0, 1e-12);
}

TEST(a_free_hoop_follows_the_reference_path)
{
    const struct hoop_scenario scenario = free_hoop(2.0, 5.0);
    const union hoop_state end = sample_of(scenario, 5.0).state;
    assert_near(hoop_energy(&scenario.hoop, &end), 3.46816288, 1e-8);
    assert_near(end.lean, 0.0553618526, 1e-8);
    assert_near(end.heading, -0.763698572, 1e-7);
    assert_near(end.x, 9.09995232, 1e-7);
    assert_near(end.y, -3.58424697, 1e-7);
}

static double energy_drift(struct hoop_scenario scenario)
{
    struct hoop_motion motion = hoop_motion_start(&scenario);
    const double start = hoop_energy(&scenario.hoop, &motion.state);
    double drift = 0.0;
    while (!hoop_motion_is_over(&motion)) {
        hoop_motion_step(&motion, INFINITY);
        drift = fmax(drift, fabs(hoop_energy(&scenario.hoop, &motion.state) / start - 1.0));
    }
    assert_false(motion.fallen);
    return drift;
}

TEST(a_free_hoop_keeps_its_energy_for_100_seconds)
{
    assert_at_most(energy_drift(free_hoop(0.7, 100.0)), 1e-8);
    assert_at_most(energy_drift(free_hoop(2.0, 100.0)), 1e-8);
}

TEST(any_hoop_at_any_period_moves_as_the_reference_does_to_scale)
{
    struct rng rng = rng_seeded(6);
    for (int i = 0; i < 30; i++) {
        struct hoop_scenario scenario = hoop_scenario_default();
        scenario.hoop.mass = pow(10.0, rng_between(&rng, -3.0, 3.0));
        scenario.hoop.radius = pow(10.0, rng_between(&rng, -3.0, 2.0));
        scenario.hoop.gravity = rng_between(&rng, 1.0, 30.0);
        const double length = scenario.hoop.radius / 0.3;
        const double time = sqrt(length * 9.8 / scenario.hoop.gravity);
        scenario.speed = 2.0 * length / time;
        scenario.duration = 5.0 * time;
        scenario.period = time * pow(10.0, rng_between(&rng, -3.0, 2.0));

        const union hoop_state end = figures_of(scenario).last.state;
        assert_near(end.lean, 0.0553618526, 1e-8);
        assert_near(end.y / length, -3.58424697, 1e-6);
    }
}

TEST(the_two_stage_push_gives_the_closed_form_speed)
{
    const struct hoop_scenario scenario = classic(HOOP_PLANAR, 80, 5, 15);
    const union hoop_state end = sample_of(scenario, 20.0).state;
    assert_near(hoop_speed(&scenario.hoop, &end), 28.6, 1e-9);
}

TEST(resistance_halts_the_hoop_and_holds_it_until_the_push_is_enough)
{
    static const struct hoop_event pushes[] = {{HOOP_EVENT_PUSH, 1.0, 0.2},
                                               {HOOP_EVENT_PUSH, 2.003, -0.745}};
    struct hoop_scenario scenario = walking(HOOP_PLANAR, 8, 0, 1);
    scenario.push = 0.0;
    scenario.events = pushes;
    scenario.event_count = 2;
    const double stopping_distance = square(0.2) / (0.05 * 9.8);

    assert_near(sample_of(scenario, 2.0).state.roll_rate, 0.0, 0.0);
    assert_near(sample_of(scenario, 2.0).state.x, stopping_distance, 1e-12);
    assert_near(sample_of(scenario, 3.003).state.x, stopping_distance - 0.25, 1e-12);
}

TEST(a_whirling_hoop_that_stops_rolling_never_gains_energy)
{
    struct hoop_scenario scenario = coasting();
    scenario.hoop.yaw_drag = 0.0;
    struct hoop_motion motion = hoop_motion_start(&scenario);
    bool has_stopped = false;

    while (!hoop_motion_is_over(&motion)) {
        const double before = hoop_energy(&scenario.hoop, &motion.state);
        hoop_motion_step(&motion, INFINITY);
        assert_at_most(hoop_energy(&scenario.hoop, &motion.state), before + 1e-10);
        if (motion.direction != 1 && !has_stopped)
            assert_near(to_degrees(motion.state.lean), 54.0, 0.5);
        has_stopped |= motion.direction != 1;
    }
    assert_true(has_stopped);
}

TEST(sampling_a_run_does_not_change_it)
{
    const struct hoop_scenario scenario = classic(HOOP_FULL, 80, 5, 15);
    struct hoop_motion watched = hoop_motion_start(&scenario);
    for (int i = 0; i < 4000; i++)
        hoop_motion_at(&watched, i * 0.00073);
    assert_near(hoop_motion_at(&watched, 3.0).state.lean, sample_of(scenario, 3.0).state.lean, 0.0);
}

TEST(bumps_are_smooth_bounded_and_follow_their_seed)
{
    const struct hoop_bumps bumps = {0.1, 0.5, 7};
    const struct hoop_bumps other = {0.1, 0.5, 8};
    double greatest = 0.0;

    assert_near(hoop_bumps_tilt(&bumps, 0.0), 0.0, 0.0);
    for (int i = -5000; i < 5000; i++) {
        const double tilt = hoop_bumps_tilt(&bumps, i * 0.01);
        assert_near(hoop_bumps_tilt(&bumps, (i + 1) * 0.01), tilt, 0.01);
        greatest = fmax(greatest, fabs(tilt));
    }
    assert_near(greatest, 0.095, 0.005);
    assert_true(hoop_bumps_tilt(&bumps, 3.0) != hoop_bumps_tilt(&other, 3.0));
}

TEST(a_controller_on_slow_bumps_cancels_their_torque)
{
    struct hoop_scenario scenario = walking(HOOP_PLANAR, 80, 400, 4);
    scenario.hoop.bumps.amplitude = 0.1;
    const double tilt = hoop_bumps_tilt(&scenario.hoop.bumps, 2.0);
    assert_at_least(fabs(tilt), 0.005);
    assert_near(sample_of(scenario, 10.0).torque, -1.47 * tilt, 2e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_lean_at_rest_grows_at_the_topple_rate),
        cmocka_unit_test(the_critical_speed_divides_growth_from_wobble),
        cmocka_unit_test(small_wobbles_have_the_linear_frequency),
        cmocka_unit_test(a_fast_hoop_wobbles_and_a_slow_one_leans_deeply),
        cmocka_unit_test(the_least_speed_that_recovers_is_found_to_six_digits),
        cmocka_unit_test(a_steady_turn_keeps_its_lean_and_its_circle),
        cmocka_unit_test(falls_are_timed_to_the_instant),
        cmocka_unit_test(a_free_hoop_follows_the_reference_path),
        cmocka_unit_test(a_free_hoop_keeps_its_energy_for_100_seconds),
        cmocka_unit_test(any_hoop_at_any_period_moves_as_the_reference_does_to_scale),
        cmocka_unit_test(the_two_stage_push_gives_the_closed_form_speed),
        cmocka_unit_test(resistance_halts_the_hoop_and_holds_it_until_the_push_is_enough),
        cmocka_unit_test(a_whirling_hoop_that_stops_rolling_never_gains_energy),
        cmocka_unit_test(sampling_a_run_does_not_change_it),
        cmocka_unit_test(bumps_are_smooth_bounded_and_follow_their_seed),
        cmocka_unit_test(a_controller_on_slow_bumps_cancels_their_torque),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
