/* The controller, its stability, its variants and its tuning. */
#include "base/maths.h"
#include "base/rng.h"
#include "hoop/scenarios.h"
#include "sim/hoop/loop.h"
#include "sim/hoop/tune.h"

static void assert_leans(struct hoop_scenario scenario, double time, double lean)
{
    assert_near(sample_of(scenario, time).state.lean, lean, 1e-8);
}

TEST(the_planar_loop_matches_the_reference)
{
    assert_leans(walking(HOOP_PLANAR, 8, 10, 1), 0.1, 0.0329830293);
    assert_leans(walking(HOOP_PLANAR, 8, 10, 1), 0.5, -0.0105772609);
    assert_leans(walking(HOOP_PLANAR, 8, 10, 1), 1.0, -0.00341764324);
    assert_leans(walking(HOOP_PLANAR, 8, 0, 0.04), 1.0, -0.0455021266);
    assert_leans(walking(HOOP_PLANAR, 8, 0, 0.04), 5.0, 0.0277012159);
}

TEST(the_full_loop_matches_the_reference)
{
    assert_leans(walking(HOOP_FULL, 8, 10, 1), 0.1, 0.0329995798);
    assert_leans(walking(HOOP_FULL, 8, 10, 1), 0.5, -0.00997972658);
    assert_leans(walking(HOOP_FULL, 8, 10, 1), 1.0, -0.00321163995);
    assert_leans(walking(HOOP_FULL, 8, 0, 0.04), 1.0, -0.0430070074);
    assert_leans(walking(HOOP_FULL, 8, 0, 0.04), 5.0, 0.0391427849);
}

TEST(a_righted_hoop_runs_on_a_circle_under_a_steady_torque)
{
    const struct hoop_sample end = sample_of(walking(HOOP_FULL, 8, 10, 1), 20.0);
    assert_near(end.torque, -0.00400499854, 1e-10);
    assert_near(0.3 * end.state.roll_rate / end.state.yaw_rate, 3.00374953, 1e-7);
}

static void assert_stable_between(double kp, double ki, double least_kd, double most_kd)
{
    const struct hoop_scenario scenario = walking(HOOP_PLANAR, 0, 0, 0);
    const struct hoop_loop loop = hoop_loop_of(&scenario, 0.2);
    assert_false(hoop_loop_decays(&loop, (struct pid_gains){kp, ki, least_kd * (1 - 1e-7)}, 0));
    assert_true(hoop_loop_decays(&loop, (struct pid_gains){kp, ki, least_kd * (1 + 1e-7)}, 0));
    assert_true(hoop_loop_decays(&loop, (struct pid_gains){kp, ki, most_kd * (1 - 1e-7)}, 0));
    assert_false(hoop_loop_decays(&loop, (struct pid_gains){kp, ki, most_kd * (1 + 1e-7)}, 0));
}

TEST(the_stable_range_of_kd_is_exact)
{
    assert_stable_between(80, 5, 0.430008512, 12.6864086);
    assert_stable_between(8, 0, 0.040195041, 13.4320552);
}

/* 13.107 is the limit for one semi-implicit Euler step a sample; a held torque's is lower. */
TEST(chatter_begins_at_the_held_torques_limit_and_not_at_eulers)
{
    assert_int_equal(figures_of(walking(HOOP_PLANAR, 80, 0, 12.6)).outcome, HOOP_SETTLES);
    assert_int_equal(figures_of(walking(HOOP_PLANAR, 80, 0, 12.9)).outcome, HOOP_CHATTERS);
    assert_int_equal(figures_of(walking(HOOP_PLANAR, 80, 0, 13.10735)).outcome, HOOP_CHATTERS);
}

TEST(a_very_short_period_gives_the_continuous_loop)
{
    struct hoop_scenario scenario = walking(HOOP_PLANAR, 0, 0, 0);
    scenario.period = 1e-7;
    const struct hoop_loop loop = hoop_loop_of(&scenario, 0.0);
    const double most_ki = (8.0 - 1.47) / 0.0675;
    assert_true(hoop_loop_decays(&loop, (struct pid_gains){8, 0.999 * most_ki, 1}, 0));
    assert_false(hoop_loop_decays(&loop, (struct pid_gains){8, 1.001 * most_ki, 1}, 0));
    assert_near(hoop_loop_decay_rate(&loop, (struct pid_gains){8, 0, 1}), 1 / (2 * 0.0675), 1e-3);
}

/* The growth of those rates that have no offset to settle on. */
static double simulated_growth(struct hoop_scenario scenario)
{
    struct hoop_motion motion = hoop_motion_start(&scenario);
    double peaks[3] = {0.0};
    while (!hoop_motion_is_over(&motion)) {
        double *peak = &peaks[min_int(floor_int(3.0 * motion.time / scenario.duration), 2)];
        const double yaw_rate = scenario.hoop.yaw_drag > 0.0 ? motion.state.yaw_rate : 0.0;
        *peak = fmax(*peak, hypot(motion.state.lean_rate, yaw_rate));
        hoop_motion_step(&motion, INFINITY);
    }
    return log(peaks[2] / peaks[1]) / (scenario.duration / 3.0);
}

TEST(the_linear_loop_predicts_the_simulation_for_any_hoop)
{
    struct rng rng = rng_seeded(3);
    int stable = 0;
    int unstable = 0;

    for (int i = 0; i < 150; i++) {
        struct hoop_scenario scenario = free_hoop(rng_between(&rng, 0.0, 2.0), 0.0);
        struct hoop *hoop = &scenario.hoop;
        hoop->model = i % 3 ? HOOP_FULL : HOOP_PLANAR;
        hoop->mass = rng_between(&rng, 0.1, 5.0);
        hoop->radius = rng_between(&rng, 0.1, 1.0);
        hoop->yaw_drag = i % 2 * rng_between(&rng, 0.0, 2.0) * hoop_lean_inertia(hoop);
        scenario.period = rng_between(&rng, 0.005, 0.08);
        scenario.lean = 1e-14;
        scenario.gains.kp = hoop_weight_torque(hoop) * rng_between(&rng, 0.0, 8.0);
        scenario.gains.ki = (i % 5 < 2) * scenario.gains.kp * rng_between(&rng, 0.0, 3.0);
        scenario.gains.kd = scenario.gains.kp * rng_between(&rng, 0.0, 0.1);

        const struct hoop_loop loop = hoop_loop_of(&scenario, scenario.speed);
        const double decay = hoop_loop_decay_rate(&loop, scenario.gains);
        if (fabs(decay) < 0.4)
            continue;
        scenario.duration = 21.0 / fabs(decay);
        assert_relative(-simulated_growth(scenario), decay, 0.2);
        *(decay > 0.0 ? &stable : &unstable) += 1;
    }
    assert_at_least(stable, 30);
    assert_at_least(unstable, 30);
}

TEST(anti_windup_stops_the_sum_only_while_it_would_deepen_saturation)
{
    struct pid pid = {.gains = {1, 1, 0}, .period = 1, .limit = 2, .anti_windup = true};
    pid_sample(&pid, 0.5);
    assert_near(pid.output, 1.0, 0.0);
    pid_sample(&pid, 5.0);
    assert_near(pid.output, 2.0, 0.0);
    assert_near(pid.sum, 0.5, 0.0);
    pid.sum = 10.0;
    pid_sample(&pid, -1.0);
    assert_near(pid.output, 2.0, 0.0);
    assert_near(pid.sum, 9.0, 0.0);
}

TEST(anti_windup_lessens_the_overshoot_from_a_deep_lean)
{
    struct hoop_scenario scenario = walking(HOOP_PLANAR, 8, 20, 1);
    scenario.lean = 0.9;
    const double wound_up = figures_of(scenario).overshoot;
    scenario.anti_windup = true;
    assert_at_most(figures_of(scenario).overshoot, wound_up / 2.0);
}

TEST(adapted_gains_keep_the_stiffness_and_then_the_damping_ratio)
{
    const struct hoop hoop = hoop_scenario_default().hoop;
    const struct pid_gains gains = {8, 10, 1};

    assert_near(pid_adapted(gains, &hoop, 0.01, 0.2, 0.2).kp, 8.0, 0.0);
    assert_near(pid_adapted(gains, &hoop, 0.01, 0.0, 1.0).kp, 8.0 - 4 * 0.5, 1e-12);
    const struct pid_gains fast = pid_adapted(gains, &hoop, 0.01, 0.0, 3.0);
    assert_near(fast.kp, 2 * 1.47, 1e-12);
    assert_near(fast.kd, sqrt((1.47 + 18.0) / (8.0 - 1.47)), 1e-12);

    const struct hoop planar = walking(HOOP_PLANAR, 0, 0, 0).hoop;
    assert_near(pid_adapted(gains, &planar, 0.01, 0.0, 3.0).kd, 1.0, 0.0);
}

TEST(adapting_keeps_up_a_slowing_hoop_that_fixed_gains_drop)
{
    struct hoop_scenario scenario = coasting();
    scenario.gains = (struct pid_gains){1, 0, 0.5};
    assert_int_equal(figures_of(scenario).outcome, HOOP_FALLS);
    scenario.adaptive = true;
    assert_int_equal(figures_of(scenario).outcome, HOOP_SETTLES);
}

static struct hoop_run tuned(struct hoop_scenario scenario)
{
    struct error err;
    assert_true(hoop_tune(&scenario, &scenario.gains, &err));
    return figures_of(scenario);
}

TEST(tuning_settles_hoops_of_many_sizes_in_0_4_s_within_the_torque_limit)
{
    struct rng rng = rng_seeded(20);
    for (int i = 0; i < effort(8, 20); i++) {
        struct hoop_scenario scenario = walking(HOOP_PLANAR, 0, 0, 0);
        scenario.hoop.mass = i < 4 ? (i % 2 ? 5.0 : 0.1) : rng_between(&rng, 0.1, 5.0);
        scenario.hoop.radius = i < 4 ? (i / 2 ? 1.0 : 0.1) : rng_between(&rng, 0.1, 1.0);
        const struct hoop_run run = tuned(scenario);
        assert_at_most(run.settle_time, 0.4);
        assert_near(run.saturated_fraction, 0.0, 0.0);
    }
}

TEST(tuning_copes_with_speed_a_side_torque_an_upright_start_and_long_periods)
{
    struct hoop_scenario scenario = walking(HOOP_FULL, 0, 0, 0);
    scenario.speed = 2.0;
    assert_at_most(tuned(scenario).settle_time, 0.4);

    scenario = walking(HOOP_PLANAR, 0, 0, 0);
    scenario.side_torque = 0.1;
    scenario.lean = 0.0;
    assert_int_equal(tuned(scenario).outcome, HOOP_SETTLES);

    scenario = walking(HOOP_PLANAR, 0, 0, 0);
    scenario.period = 0.2;
    assert_int_equal(tuned(scenario).outcome, HOOP_SETTLES);
}

TEST(tuning_holds_a_light_hoop_that_the_push_speeds_up_long_after_it_has_settled)
{
    struct hoop_scenario scenario = walking(HOOP_FULL, 0, 0, 0);
    scenario.hoop.mass = 0.13;
    scenario.hoop.radius = 0.1;
    const struct hoop_run run = tuned(scenario);
    assert_int_equal(run.outcome, HOOP_SETTLES);
    assert_near(run.saturated_fraction, 0.0, 0.0);
}

TEST(tuning_says_when_the_period_is_hopeless)
{
    struct hoop_scenario scenario = walking(HOOP_PLANAR, 0, 0, 0);
    struct error err;
    scenario.period = 1.0;
    assert_false(hoop_tune(&scenario, &scenario.gains, &err));
    assert_contains(err.message, "period 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_planar_loop_matches_the_reference),
        cmocka_unit_test(the_full_loop_matches_the_reference),
        cmocka_unit_test(a_righted_hoop_runs_on_a_circle_under_a_steady_torque),
        cmocka_unit_test(the_stable_range_of_kd_is_exact),
        cmocka_unit_test(chatter_begins_at_the_held_torques_limit_and_not_at_eulers),
        cmocka_unit_test(a_very_short_period_gives_the_continuous_loop),
        cmocka_unit_test(the_linear_loop_predicts_the_simulation_for_any_hoop),
        cmocka_unit_test(anti_windup_stops_the_sum_only_while_it_would_deepen_saturation),
        cmocka_unit_test(anti_windup_lessens_the_overshoot_from_a_deep_lean),
        cmocka_unit_test(adapted_gains_keep_the_stiffness_and_then_the_damping_ratio),
        cmocka_unit_test(adapting_keeps_up_a_slowing_hoop_that_fixed_gains_drop),
        cmocka_unit_test(tuning_settles_hoops_of_many_sizes_in_0_4_s_within_the_torque_limit),
        cmocka_unit_test(tuning_copes_with_speed_a_side_torque_an_upright_start_and_long_periods),
        cmocka_unit_test(
            tuning_holds_a_light_hoop_that_the_push_speeds_up_long_after_it_has_settled),
        cmocka_unit_test(tuning_says_when_the_period_is_hopeless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
