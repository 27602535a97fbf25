/* Poles, margins and responses, and the target, delay, noise and filter that they describe. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/rng.h"
#include "hoop/scenarios.h"
#include "sim/hoop/margins.h"
#include "sim/hoop/poles.h"
#include "sim/hoop/response.h"
#include "support/fixture.h"

static const char *json_of(const char *arguments)
{
    const struct run run = run_command("hoop %s --format json", arguments);
    assert_int_equal(run.status, OUTCOME_DONE);
    return run.out;
}

/* The slowest pole is real, and a pair follows it. */
static void assert_loop(const char *arguments, const double expected[7])
{
    const char *json = json_of(arguments);
    const double poles[] = {expected[0], 0.0, expected[1], expected[2], expected[1], -expected[2]};
    const char *at = strstr(json, "\"poles\"");
    assert_non_null(at);
    for (int i = 0; i < 6; i++) {
        char *end;
        assert_near(strtod(at + strcspn(at, "-0123456789"), &end), poles[i], 1e-6);
        at = end;
    }
    assert_contains(json, "\"stable\": true");
    assert_near(json_field(json, "gain_margin_low"), expected[3], 1e-6);
    assert_near(json_field(json, "gain_margin_high"), expected[4], 1e-6);
    assert_near(json_field(json, "phase_margin_deg"), expected[5], 1e-6);
    assert_near(json_field(json, "crossover"), expected[6], 1e-6);
}

TEST(poles_and_margins_match_the_reference)
{
    assert_loop("--model planar", (double[]){-2.096318, -7.367279, 5.475609, 0.268248, 12.466902,
                                             53.296585, 15.271748});
    assert_loop(
        "", (double[]){-2.046593, -7.391290, 5.627996, 0.258375, 12.466255, 53.376341, 15.343401});
    assert_loop(
        "--model planar --delay 0.03",
        (double[]){-2.052149, -10.933564, 15.590975, 0.294927, 2.202681, 27.046383, 15.271748});
}

TEST(the_delay_margin_is_where_the_hoop_stops_settling)
{
    assert_near(json_field(json_of("--model planar"), "delay_margin"), 0.060910, 1e-6);
    assert_contains(json_of("--model planar --delay 0.06 --time 60"), "\"outcome\": \"settles\"");
    assert_contains(json_of("--model planar --delay 0.06"), "\"stable\": true");

    const char *json = json_of("--model planar --delay 0.07");
    assert_contains(json, "\"stable\": false");
    assert_true(isnan(json_field(json, "settle_time")));
    assert_true(isnan(json_field(json, "delay_margin")));
    assert_at_most(json_field(json, "phase_margin_deg"), 0.0);
}

TEST(the_step_response_matches_the_reference)
{
    const struct hoop_scenario scenario = walking(HOOP_PLANAR, 8, 10, 1);
    const struct hoop_step_response step = hoop_step_response(&scenario, 0.0);
    assert_near(step.points[10].y, 1.110441, 1e-6);
    assert_near(step.points[50].y, 1.175538, 1e-6);
    assert_near(step.points[100].y, 1.042322, 1e-6);
    assert_near(step.peak.x, 0.23, 1e-12);
    assert_near(step.peak.y, 1.433893, 1e-6);
    assert_near(step.final, 1.0, 1e-12);
    free(step.points);

    const char *path = scratch_file("step.txt", "model planar\nkp 8\nki 10\nkd 1\nlean 0\n"
                                                "target_from 0.5 0.00001 rad\n");
    assert_near(json_field(json_of(path), "overshoot"), 0.433893, 1e-3);
    assert_contains(run_command("hoop %s --format csv", path).out, "\n0.6,1.11044");
}

/* Whether a tiny lean has grown, from the middle third of the run to the last. */
static bool grows(struct hoop_scenario scenario, double rate)
{
    scenario.lean = 1e-12;
    scenario.duration = fmin(9.0 / rate, 300.0);
    struct hoop_motion motion = hoop_motion_start(&scenario);
    double peaks[3] = {0.0};
    motion.step_fraction = 0.2;
    while (!hoop_motion_is_over(&motion)) {
        double *peak = &peaks[min_int(floor_int(3.0 * motion.time / scenario.duration), 2)];
        *peak = fmax(*peak, fabs(motion.state.lean_rate));
        hoop_motion_step(&motion, INFINITY);
    }
    return motion.fallen || peaks[2] > peaks[1];
}

static void assert_simulation(struct hoop_scenario scenario, double factor, double more_delay,
                              bool is_stable)
{
    struct hoop_poles poles;
    scenario.gains = pid_scaled(scenario.gains, factor);
    scenario.delay += more_delay;
    const struct hoop_loop loop = hoop_loop_of(&scenario, scenario.speed);
    hoop_poles(&poles, &loop, scenario.gains);
    assert_int_equal(poles.at[0].x < 0.0, is_stable);
    assert_near(-poles.at[0].x, hoop_loop_decay_rate(&loop, scenario.gains), 1e-6);
    assert_int_equal(grows(scenario, fabs(poles.at[0].x)), !is_stable);
}

TEST(the_margins_are_where_any_simulated_hoop_turns_unstable)
{
    struct rng rng = rng_seeded(17);
    int tried = 0;
    const int trials = effort(16, 40);
    for (int i = 0; i < trials; i++) {
        struct hoop_scenario scenario = free_hoop(rng_between(&rng, 0.0, 1.5), 0.0);
        scenario.hoop.model = i % 3 ? HOOP_FULL : HOOP_PLANAR;
        scenario.period = rng_between(&rng, 0.002, 0.02);
        scenario.delay = i % 2 * rng_between(&rng, 0.0, 0.04);
        scenario.derivative_filter = (i % 5 < 2) * rng_between(&rng, 0.0, 0.02);
        scenario.gains.kp = rng_between(&rng, 4.0, 12.0);
        scenario.gains.ki = (i % 4 > 0) * rng_between(&rng, 5.0, 15.0);
        scenario.gains.kd = rng_between(&rng, 0.6, 1.4);

        const struct hoop_loop loop = hoop_loop_of(&scenario, scenario.speed);
        const struct hoop_margins margins = hoop_margins(&loop, scenario.gains);
        if (!margins.is_stable)
            continue;
        assert_simulation(scenario, 0.98 * margins.gain_high, 0.0, true);
        assert_simulation(scenario, 1.02 * margins.gain_high, 0.0, false);
        assert_simulation(scenario, 1.0, 0.95 * margins.delay, true);
        assert_simulation(scenario, 1.0, 1.05 * margins.delay, false);
        if (margins.gain_low > 0.0) {
            assert_simulation(scenario, 1.05 * margins.gain_low, 0.0, true);
            assert_simulation(scenario, 0.95 * margins.gain_low, 0.0, false);
        }
        tried++;
    }
    assert_at_least(tried, 0.75 * trials);
}

TEST(a_delay_of_many_short_periods_gives_the_continuous_loop)
{
    struct hoop_scenario scenario = walking(HOOP_PLANAR, 8, 10, 1);
    struct hoop_poles poles;
    scenario.period = 1e-4;
    scenario.delay = 0.025;
    const struct hoop_loop loop = hoop_loop_of(&scenario, 0.0);
    hoop_poles(&poles, &loop, scenario.gains);
    assert_int_equal(poles.count, 254);
    for (int i = 0; i < 3; i++) {
        const double complex s = poles.at[i].x + I * poles.at[i].y;
        const double complex open = (8 + 10 / s + s) * cexp(-0.025 * s) / (0.0675 * s * s - 1.47);
        assert_near(cabs(1.0 + open), 0.0, 0.01);
    }
    assert_refused(run_command("hoop --delay 2.6"), "over 250 periods");
}

TEST(a_hoop_without_control_has_its_own_poles_and_no_margins)
{
    assert_contains(json_of("falls --model planar --delay 1"),
                    "\"poles\": [[4.66666667, 0], [-4.66666667, 0]]");
    const char *json = json_of("self-stabilises");
    assert_contains(json, "[[0, 9.835687");
    assert_contains(json, "\"stable\": false");
    assert_true(isnan(json_field(json, "phase_margin_deg")));
}

TEST(a_held_lean_steers_the_hoop_to_that_side)
{
    struct hoop_scenario scenario = walking(HOOP_FULL, 8, 10, 1);
    scenario.lean = 0.0;
    scenario.target = 0.1;
    const struct hoop_run run = figures_of(scenario);
    assert_int_equal(run.outcome, HOOP_SETTLES);
    assert_near(run.last.state.lean, 0.1, 1e-6);
    assert_relative(run.last.state.yaw_rate, -2.0 * 0.1 * 0.2 / 0.3, 0.02);
}

TEST(a_torque_waits_out_the_delay_and_keeps_within_its_limit)
{
    struct hoop_scenario scenario = walking(HOOP_PLANAR, 8, 0, 0);
    scenario.delay = 0.025;
    assert_near(sample_of(scenario, 0.0249).torque, 0.0, 0.0);
    assert_near(sample_of(scenario, 0.0251).torque, -0.4, 1e-15);
    scenario.torque_limit = 0.3;
    assert_near(sample_of(scenario, 0.0251).torque, -0.3, 0.0);

    /* Holding a lean of 0.05 takes m g R sin(0.05) = 0.07347. */
    assert_contains(json_of("--model planar --torque-limit 0.073"), "\"falls\"");
    assert_contains(json_of("--model planar --torque-limit 0.08 --anti-windup"),
                    "\"fallen\": false");
}

TEST(a_kick_adds_to_the_lean_rate_and_the_plot_reaches_it)
{
    const char *path = scratch_file("kick.txt", "lean 0\nmodel planar\nkp 8\nkd 1\n"
                                                "kick 4.005 20\nkick 4.005 10 deg/s\n");
    assert_contains(run_command("hoop %s --format csv --sample 0.005", path).out,
                    "\n4.005,0,0.523598776,");
    assert_at_least(json_field(json_of(path), "settle_time"), 4.1);
    assert_refused(run_command("hoop %s", scratch_file("bad.txt", "target_from 1 80\n")),
                   "bad.txt:1: target_from lean 80 is too great");
    assert_refused(run_command("hoop %s", scratch_file("rate.txt", "target_from 1 2 deg/s\n")),
                   "target_from TIME DEGREES");
}

static double spread_of_d_term(struct hoop_scenario scenario)
{
    struct hoop_motion motion = hoop_motion_start(&scenario);
    double sum = 0.0;
    for (int i = 1; i <= 2000; i++)
        sum += square(hoop_motion_at(&motion, i * scenario.period).terms.d);
    return sqrt(sum / 2000);
}

TEST(noise_has_the_stated_size_and_the_filter_calms_the_d_term)
{
    struct hoop_scenario scenario = free_hoop(0.0, 20.0);
    scenario.hoop.gravity = 1e-12; /* so that the hoop stays still */
    scenario.gains.kd = 1.0;
    scenario.noise = 0.01;
    assert_relative(spread_of_d_term(scenario), sqrt(2.0), 0.05);
    scenario.derivative_filter = 0.04; /* the variance is 2 (1 - a)^2 / (1 + a), with a = 0.8 */
    assert_relative(spread_of_d_term(scenario), sqrt(2.0 * 0.04 / 1.8), 0.05);

    const double distance = json_field(json_of("--noise 0.2 --seed 4"), "overshoot");
    assert_near(json_field(json_of("--noise 0.2 --seed 4"), "overshoot"), distance, 0.0);
    assert_true(json_field(json_of("--noise 0.2 --seed 5"), "overshoot") != distance);
    assert_near(json_field(json_of("--noise 0.2 --seed 5"), "seed"), 5.0, 0.0);
}

TEST(the_tables_agree_with_the_closed_forms)
{
    const char *csv = run_command("hoop --model planar --ki 0 --table bode --format csv").out;
    char *end;
    assert_contains(csv, "frequency,gain_db,phase_deg\n0.1,");
    assert_near(strtod(strstr(csv, "\n0.1,") + 5, &end), 20.0 * log10(8.0 / 1.47), 0.01);
    assert_near(strtod(end + 1, NULL), -180.0 + to_degrees(0.1 / 8.0 - 0.1 * 0.005), 0.01);

    csv = run_command("hoop --model planar --ki 0 --table map --format csv").out;
    int stable = 0;
    for (const char *row = strchr(csv, '\n'); row[1]; row = strchr(row + 1, '\n')) {
        const double kp = strtod(row, &end);
        const double kd = strtod(end + strlen(",0,"), &end);
        if (end[1] == '1')
            assert_true(kp > 1.47 && kd > 0.0049 * kp && kd < 2 * 0.0675 / 0.01);
        stable += end[1] == '1';
    }
    assert_at_least(stable, 500);
    assert_contains(run_command("hoop --model planar --table step --format csv").out,
                    "0.1,1.11044");
    assert_contains(run_command("hoop --model planar --table poles --format csv").out,
                    "\n-2.09631");
}

TEST(the_views_of_the_loop_are_as_reviewed)
{
    assert_picture(run_command("hoop --model planar --view poles").out, "hoop/poles");
    assert_picture(run_command("hoop --model planar --view bode").out, "hoop/bode");
    assert_picture(run_command("hoop --model planar --view step").out, "hoop/step");
    assert_contains(run_command("hoop falls --view bode").out, "no loop");
}

TEST(the_views_of_the_loop_follow_the_gains)
{
    struct stage *stage = stage_open("hoop --model planar --view bode");
    assert_contains(stage_screen(stage), "phase margin 53.3 deg");
    stage_type(stage, "]");
    assert_null(strstr(stage_screen(stage), "phase margin 53.3 deg"));
    assert_contains(stage_screen(stage), "before");
    stage_type(stage, "[v");
    assert_contains(stage_screen(stage), "peak 1.43 at 0.23 s");
    stage_close(stage);
}

TEST(tuning_settles_small_hoops_and_delayed_ones)
{
    const char *json =
        run_command("hoop --tune --mass 0.05 --radius 0.05 --time %d --format json", effort(5, 20))
            .out;
    assert_at_most(json_field(json, "settle_time"), 0.4);
    assert_near(json_field(json, "push"), 0.05 * 0.05 * 9.8, 1e-12);
    assert_at_most(json_field(json_of("--tune --mass 0.001 --radius 0.01"), "settle_time"), 0.4);
    assert_contains(run_command("hoop --tune --mass 0.001 --radius 0.01").out, "--push 0.00049");
    assert_at_most(json_field(json_of("--tune --delay 0.1"), "settle_time"), 5.0);
}

TEST(gains_that_come_from_the_scenario_are_named_beside_typed_ones)
{
    assert_contains(run_command("hoop --kp 8 --kd 1").out, "Kp 8 Ki 10 Kd 1 (Ki from settles)");
    assert_contains(run_command("hoop --help").out, "default 10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poles_and_margins_match_the_reference),
        cmocka_unit_test(the_delay_margin_is_where_the_hoop_stops_settling),
        cmocka_unit_test(the_step_response_matches_the_reference),
        cmocka_unit_test(the_margins_are_where_any_simulated_hoop_turns_unstable),
        cmocka_unit_test(a_delay_of_many_short_periods_gives_the_continuous_loop),
        cmocka_unit_test(a_hoop_without_control_has_its_own_poles_and_no_margins),
        cmocka_unit_test(a_held_lean_steers_the_hoop_to_that_side),
        cmocka_unit_test(a_torque_waits_out_the_delay_and_keeps_within_its_limit),
        cmocka_unit_test(a_kick_adds_to_the_lean_rate_and_the_plot_reaches_it),
        cmocka_unit_test(noise_has_the_stated_size_and_the_filter_calms_the_d_term),
        cmocka_unit_test(the_tables_agree_with_the_closed_forms),
        cmocka_unit_test(the_views_of_the_loop_are_as_reviewed),
        cmocka_unit_test(the_views_of_the_loop_follow_the_gains),
        cmocka_unit_test(tuning_settles_small_hoops_and_delayed_ones),
        cmocka_unit_test(gains_that_come_from_the_scenario_are_named_beside_typed_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
