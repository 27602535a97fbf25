/* The hoop command as a user meets it: scenarios, files, reports, pictures and keys. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

static double field(const char *arguments, const char *key)
{
    const struct run run = run_command("hoop %s --format json", arguments);
    assert_int_equal(run.status, OUTCOME_DONE);
    return json_field(run.out, key);
}

static void assert_outcome(const char *arguments, const char *outcome)
{
    char quoted[32];
    snprintf(quoted, sizeof quoted, "\"%s\"", outcome);
    const char *found = strstr(run_command("hoop %s --format json", arguments).out, "\"outcome\"");
    assert_non_null(found);
    assert_ptr_equal(strstr(found, quoted), strchr(found + strlen("\"outcome\""), '"'));
}

/* The number in `column` of the CSV row that starts with `time`. */
static double csv_value(const char *csv, const char *time, int column)
{
    char start[32];
    snprintf(start, sizeof start, "\n%s,", time);
    const char *at = strstr(csv, start);
    for (; at && column > 0; column--)
        at = strchr(at + 1, ',');
    assert_non_null(at);
    return strtod(at + 1, NULL);
}

TEST(each_scenario_does_what_its_name_says)
{
    assert_outcome("", "settles");
    assert_outcome("oscillates", "oscillates");
    assert_outcome("chatters", "chatters");
    assert_outcome("offset", "offset");
    assert_outcome("self-stabilises", "wobbles");
    assert_outcome("classic-1", "chatters");
    assert_outcome("classic-2", "oscillates");
    assert_near(field("falls", "fall_time"), 0.866872386, 1e-8);
    assert_near(field("coasts", "fall_time"), 8.4585625, 1e-7);
    assert_near(field("classic-3", "fall_time"), 0.846684804, 1e-8);
}

TEST(the_outcome_is_measured_and_the_note_goes_when_it_may_not_hold)
{
    assert_outcome("settles --model planar --kp 1 --ki 0", "falls");
    assert_outcome("offset --ki 10", "settles");
    assert_outcome("classic-3 --model full --time 10", "wobbles");
    assert_contains(run_command("hoop").out, "Look for");
    assert_null(strstr(run_command("hoop --kp 1").out, "Look for"));
}

TEST(json_has_null_for_what_did_not_happen)
{
    assert_true(isnan(field("", "fall_time")));
    assert_true(isnan(field("", "seed")));
    assert_true(isnan(field("falls", "settle_time")));
    assert_near(field("", "critical_speed"), 0.85732141, 1e-8);
    assert_near(field("--lean 10", "peak_lean_rad"), M_PI / 18.0, 1e-8);
}

TEST(csv_runs_from_zero_to_the_final_instant_whatever_the_spacing)
{
    const char *csv = run_command("hoop --format csv --time 1").out;
    assert_contains(
        csv,
        "t,lean_rad,lean_rate,speed,heading_rad,x,y,torque,energy,p_term,i_term,d_term,target_rad\n"
        "0,0.05,0,0.2,0,0,0,-0.405,1.48816288,-0.4,-0.005,0,0\n");
    assert_near(csv_value(csv, "0.02", 7), -0.335002643, 1e-8);
    assert_near(csv_value(csv, "0.5", 1), -0.00997972658, 1e-9);

    csv = run_command("hoop --format csv --time 1 --sample 0.0337").out;
    assert_near(csv_value(csv, "1", 1), -0.00321163995, 1e-9);
    assert_near(csv_value(run_command("hoop classic-1 --format csv").out, "20", 3), 28.6, 1e-7);
    assert_contains(run_command("hoop falls --format csv").out, "\n0.86687238");
}

TEST(scenarios_are_overlaid_without_mixing_their_settings)
{
    const char *json = run_command("hoop offset falls --mass 1 --format json").out;
    assert_contains(json, "\"runs\"");
    assert_near(json_field(json, "kp"), 8.0, 0.0);
    assert_near(json_field(strstr(json, "\"falls\""), "fall_time"), 0.866872386, 1e-8);

    const char *csv = run_command("hoop settles falls --format csv --time 1").out;
    assert_contains(csv, ",torque,energy,scenario,p_term,i_term,d_term,target_rad\n");
    assert_contains(csv, ",settles,-0.4,-0.005,0,0\n0.01,");
}

TEST(bumps_follow_the_seed)
{
    const double peak = field("--lean 0 --bumps --seed 5", "peak_lean_rad");
    assert_at_least(peak, 0.001);
    assert_near(field("--lean 0 --bumps 3 --seed 5", "peak_lean_rad"), peak, 0.0);
    assert_true(field("--lean 0 --bumps --seed 6", "peak_lean_rad") != peak);
    assert_near(field("--bumps --seed 5", "seed"), 5.0, 0.0);
    assert_contains(run_command("hoop --bumps --seed 5").out, "seed 5");
    assert_contains(run_command("hoop settles falls --bumps --seed 5").out, "seed 5");
}

TEST(tuned_gains_are_reported_and_give_the_same_run_when_typed)
{
    const char *hoop = "--model planar --mass 3 --radius 0.9";
    const char *json = run_command("hoop %s --kp 1 --tune --format json", hoop).out;
    const double settle_time = json_field(json, "settle_time");
    char typed[200];

    snprintf(typed, sizeof typed, "%s --kp %.9g --ki %.9g --kd %.9g", hoop, json_field(json, "kp"),
             json_field(json, "ki"), json_field(json, "kd"));
    assert_at_most(settle_time, 0.4);
    assert_near(field(typed, "settle_time"), settle_time, 0.0);
}

TEST(the_summary_warns_of_slipping_and_lifting)
{
    assert_contains(run_command("hoop classic-1 --model full").out, "friction");
    assert_contains(run_command("hoop classic-2 --model full").out, "lift off at 2.06 s");
    assert_contains(run_command("hoop --lean 30 --lean-rate 600").out, "would lift off at 0 s");
    assert_contains(run_command("hoop --friction 0.1").out, "more friction");
    assert_null(strstr(run_command("hoop").out, "friction"));
}

TEST(a_users_scenario_is_read_with_its_pushes_in_any_order)
{
    const char *path = scratch_file("mine.txt", "My hoop\r\n\r\nMODEL planar\r\nkp = 8\r\nkd 1\r\n"
                                                "push_from 2 0 # coast\r\npush-from 1 3\r\n"
                                                "note Mind the gap\r\ntime 4");
    assert_near(csv_value(run_command("hoop %s --format csv", path).out, "4", 3), 3.0, 1e-9);
    assert_contains(run_command("hoop %s", path).out, "Mind the gap");
    assert_near(json_field(run_command("hoop %s --kp 9 --format json", path).out, "kp"), 9.0, 0.0);
}

static void assert_file_refused(const char *text, const char *cause)
{
    assert_refused(run_command("hoop %s", scratch_file("bad.txt", text)), cause);
}

TEST(a_bad_scenario_is_refused_with_its_place_and_cause)
{
    assert_file_refused("kp 8\nmass 0\n", "bad.txt:2: ");
    assert_file_refused("kp 8\nradious 2\n", "radius");
    assert_file_refused("kp 8\nwhat is this\nkd 1\n", "bad.txt:2: ");
    assert_file_refused("push_from 1\n", "push_from TIME FORCE");
    assert_file_refused("push_from -1 2\n", "negative");
    assert_file_refused("push_from 1 1e30\n", "too great");
    assert_file_refused("push_from 1 2\npush_from 1 3\n", "disagree");
    assert_file_refused("Dear diary\n", "no settings");
}

TEST(impossible_hoops_are_refused_by_name)
{
    static const char *const names[] = {"mass", "radius", "period", "gravity"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_refused(run_command("hoop --%s 0", names[i]), names[i]);
        assert_refused(run_command("hoop --%s -1", names[i]), names[i]);
    }
    assert_refused(run_command("hoop --kp nan"), "kp");
    assert_refused(run_command("hoop --period 1e-7"), "10000000");
    assert_refused(run_command("hoop settles falls --speed 1e6"), "settles: ");
    assert_refused(run_command("hoop --yaw-drag 1000"), "yaw-drag 1000");
    assert_refused(run_command("hoop --tune --period 2"), "period");
    assert_refused(run_command("hoop settles falls --play"), "one scenario");
}

TEST(pictures_are_as_reviewed)
{
    assert_picture(run_command("hoop").out, "hoop/settles");
    assert_picture(run_command("hoop coasts").out, "hoop/coasts");
    assert_picture(run_command("hoop offset oscillates falls").out, "hoop/overlay");
    assert_picture(run_command("hoop oscillates --kd 0.5 --view map").out, "hoop/map");
}

TEST(extreme_runs_draw_whole_axes_in_every_view)
{
    static const char *const views[] = {"all", "map", "lean", "torque", "speed", "track"};
    static const char *const extremes[] = {"--lean 0 --speed 0",
                                           "--lean 90",
                                           "--kp 1e15 --kd -1e15",
                                           "--period 1e6",
                                           "--time 1e-6",
                                           "--mass 1e6 --radius 1e4",
                                           "--speed -40 --time 0.1",
                                           "--side-torque 1e9",
                                           "--adaptive --push 1 --time 3",
                                           "offset falls --lean -72",
                                           "--lean 1e-300 --time 2"};

    for (size_t i = 0; i < COUNT_OF(views) * COUNT_OF(extremes); i++) {
        const struct run run = run_command("hoop %s --view %s", extremes[i / COUNT_OF(views)],
                                           views[i % COUNT_OF(views)]);
        assert_int_equal(run.status, OUTCOME_DONE);
        assert_contains(run.out, "+--");
        assert_null(strstr(run.out, "nan"));
        assert_null(strstr(run.out, "inf"));
    }
}

TEST(the_hoop_moves_with_the_cursor)
{
    struct stage *stage = stage_open("hoop falls");
    assert_contains(stage_screen(stage), " 2.9 deg");
    stage_wait(stage, 1.0);
    assert_contains(stage_screen(stage), " 72.0 deg");
    stage_type(stage, "<<<");
    assert_picture(stage_screen(stage), "hoop/falling");
    stage_close(stage);
}

TEST(a_slight_lean_is_drawn_larger_and_never_reads_minus_zero)
{
    struct stage *stage = stage_open("hoop --lean -0.01");
    assert_contains(stage_screen(stage), " 0.0 deg, drawn x10");
    stage_close(stage);
}

TEST(the_torque_limit_is_labelled_on_the_axis_or_said_to_be_off_it)
{
    assert_contains(run_command("hoop chatters").out, "-1.47+");
    assert_contains(run_command("hoop").out, "limit 1.47, off the scale");
}

TEST(a_hoop_that_outruns_its_controller_is_plotted_whole_and_explained)
{
    const char *picture = run_command("hoop --mass 0.12 --radius 0.1 --kp 2 --ki 20 --kd 0.07").out;
    assert_contains(picture, "the loop is unstable");
    assert_null(strstr(picture, "first"));
}

TEST(the_time_axis_grows_to_keep_the_cursor_in_sight)
{
    struct stage *stage = stage_open("hoop");
    assert_contains(stage_screen(stage), "first 3 of 20");
    stage_wait(stage, 4.0);
    assert_contains(stage_screen(stage), "first 6 of 20");
    stage_type(stage, "z");
    assert_null(strstr(stage_screen(stage), "first"));
    stage_close(stage);
}

TEST(keys_change_the_run_and_leave_a_copy_of_the_last)
{
    struct stage *stage = stage_open("hoop offset");
    stage->size = (struct point){140, 45};
    assert_null(strstr(stage_screen(stage), "before"));
    stage_type(stage, "]");
    assert_contains(stage_screen(stage), "Kp 10 Ki 0");
    assert_contains(stage_screen(stage), "before");
    stage_type(stage, "t");
    assert_contains(stage_screen(stage), "settles in 0.1");
    assert_contains(stage_screen(stage), "planar");
    stage_type(stage, "muf");
    assert_null(strstr(stage_screen(stage), "planar"));
    assert_contains(stage_screen(stage), "anti-windup");
    assert_contains(stage_screen(stage), "adapted to");
    stage_type(stage, "vvV");
    assert_contains(stage_screen(stage), "[X] is stable");
    stage_close(stage);
}

TEST(the_tune_key_says_when_it_finds_nothing)
{
    struct stage *stage = stage_open("hoop --period 2");
    stage_type(stage, "t");
    assert_contains(stage_screen(stage), "found no gains");
    stage_close(stage);
}

TEST(a_click_on_the_map_takes_those_gains)
{
    const struct point top_right = {75, 3};
    struct stage *stage = stage_open("hoop --view map");
    stage_send(stage,
               (struct event){.kind = EVENT_MOUSE_PRESS, .button = BUTTON_LEFT, .cell = top_right});
    stage_send(stage, (struct event){.kind = EVENT_MOUSE_RELEASE, .cell = top_right});
    assert_contains(stage_screen(stage), "[X] is unstable");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_scenario_does_what_its_name_says),
        cmocka_unit_test(the_outcome_is_measured_and_the_note_goes_when_it_may_not_hold),
        cmocka_unit_test(json_has_null_for_what_did_not_happen),
        cmocka_unit_test(csv_runs_from_zero_to_the_final_instant_whatever_the_spacing),
        cmocka_unit_test(scenarios_are_overlaid_without_mixing_their_settings),
        cmocka_unit_test(bumps_follow_the_seed),
        cmocka_unit_test(tuned_gains_are_reported_and_give_the_same_run_when_typed),
        cmocka_unit_test(the_summary_warns_of_slipping_and_lifting),
        cmocka_unit_test(a_users_scenario_is_read_with_its_pushes_in_any_order),
        cmocka_unit_test(a_bad_scenario_is_refused_with_its_place_and_cause),
        cmocka_unit_test(impossible_hoops_are_refused_by_name),
        cmocka_unit_test(pictures_are_as_reviewed),
        cmocka_unit_test(extreme_runs_draw_whole_axes_in_every_view),
        cmocka_unit_test(the_hoop_moves_with_the_cursor),
        cmocka_unit_test(a_slight_lean_is_drawn_larger_and_never_reads_minus_zero),
        cmocka_unit_test(the_torque_limit_is_labelled_on_the_axis_or_said_to_be_off_it),
        cmocka_unit_test(a_hoop_that_outruns_its_controller_is_plotted_whole_and_explained),
        cmocka_unit_test(the_time_axis_grows_to_keep_the_cursor_in_sight),
        cmocka_unit_test(keys_change_the_run_and_leave_a_copy_of_the_last),
        cmocka_unit_test(the_tune_key_says_when_it_finds_nothing),
        cmocka_unit_test(a_click_on_the_map_takes_those_gains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
