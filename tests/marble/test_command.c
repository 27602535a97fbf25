/* `cellcade marble` as its users meet it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

#define TABLE "0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n"

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static const char *final_of(struct run run)
{
    const char *final = strstr(run.out, "\"final\"");
    assert_non_null(final);
    return final;
}

TEST(the_bowl_gives_the_reference_orbit)
{
    const char *final = final_of(run_command("marble bowl --time 5 --twist 20rad --format json"));
    assert_near(json_field(final, "x"), 1.25 + 0.383596023, 1e-6);
    assert_near(json_field(final, "y"), 1.25 + 0.295630235, 1e-6);
    assert_near(json_field(final, "twist"), 9.037652415, 1e-6);
}

TEST(csv_has_a_row_for_each_ball_and_ends_at_the_last_instant)
{
    const char *level = scratch_file("pair.txt", "ball 1.75 1.5 0 1\nball 2.25 1.5 0 -1\n" TABLE);
    const struct run run = run_command("marble %s --time 0.25 --sample 0.1 --format csv", level);
    assert_contains(run.out, "t,ball,x,y,z,vx,vy,vz,twist,qw,qx,qy,qz,energy,mode\n"
                             "0,0,1.75,1.5,0.1,0,1,0,0,1,0,0,0,0.84,roll\n0,1,2.25,");
    assert_int_equal(count_lines(run.out), 1 + 2 * 4);
    assert_contains(run.out, "\n0.25,1,");
    assert_near(json_field(run_command("marble %s --time 1 --format json", level).out, "tension"),
                0.5 * 5.6, 1e-6);
}

TEST(sampling_does_not_change_the_motion)
{
    char *row = memory_copy_string(
        strstr(run_command("marble hills --time 4 --sample 3 --format csv").out, "\n3,"));
    *strchr(row + 1, '\n') = '\0';
    assert_contains(run_command("marble hills --time 4 --sample 0.125 --format csv").out, row);
    free(row);
}

TEST(y_counts_up_from_the_last_row_of_the_file)
{
    const char *level = scratch_file("slope.txt", "3 3 3\n2 2 2\n1 1 1\n0 0 0\n");
    const struct run run = run_command("marble %s --start 1,2 --format json", level);
    assert_contains(run.out, "\"off_map\"");
    assert_near(json_field(final_of(run), "y"), -0.5 - 0.1 * M_SQRT1_2, 1e-6);
    assert_near(json_field(run.out, "time"), sqrt(2.0 * 2.5 * M_SQRT2 / (7.0 * M_SQRT1_2)), 1e-6);
}

TEST(each_ending_has_its_name)
{
    const char *level =
        scratch_file("table.txt", "0 0 0 0 0\n0 0 0 nan 0\n" TABLE "-1 -1 -1 -1 -1\n");
    assert_contains(run_command("marble %s --start 1,4 --format json", level).out, "\"rest\"");
    assert_contains(run_command("marble %s --start 1,5 --velocity 1,0 --format json", level).out,
                    "\"no_data\"");
    assert_contains(run_command("marble %s --start 1,0.8 --water -0.5 --format json", level).out,
                    "\"water\"");
    assert_contains(run_command("marble bowl --time 1 --format json").out, "\"time\"");
}

TEST(a_goal_is_reached_by_passing_within_a_radius)
{
    const char *level = scratch_file("table.txt", "start 0,1\nvelocity 2,0\n" TABLE);
    assert_near(
        json_field(run_command("marble %s --goal 3,1.06 --format json", level).out, "goal_time"),
        2.92 / 2.0, 1e-6);
    assert_true(isnan(
        json_field(run_command("marble %s --goal 3,1.11 --format json", level).out, "goal_time")));
}

TEST(links_are_laid_a_rod_apart_over_uneven_ground)
{
    const char *at = strstr(
        run_command("marble hills --links 5 --rod 0.8 --time 3 --format json").out, "\"balls\"");
    double before[3] = {0.0};
    for (int i = 0; i < 5; i++) {
        at = strstr(at + 1, "\"ball\"");
        assert_non_null(at);
        const double now[] = {json_field(at, "x"), json_field(at, "y"), json_field(at, "z")};
        if (i > 0)
            assert_near(hypot(hypot(now[0] - before[0], now[1] - before[1]), now[2] - before[2]),
                        0.8, 1e-6);
        memcpy(before, now, sizeof now);
    }
}

TEST(a_driver_that_cannot_arrive_answers_no)
{
    const char *level = scratch_file("moat.txt", "0 0 nan 0 0\n0 0 nan 0 0\n0 0 nan 0 0\n");
    const struct run run = run_command("marble %s --start 0,1 --goal 4,1 --drive fastest", level);
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.out, "cuts off the goal, and fastest plans no leaps");
}

TEST(fastest_follows_the_via_lines_where_a_leap_is_needed)
{
    const struct run run = run_command("marble jump --drive fastest --format json");
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_at_least(json_field(run.out, "flight_time"), 0.3);
    assert_at_most(hypot(json_field(final_of(run), "vx"), json_field(final_of(run), "vy")), 0.3);
    assert_contains(run_command("marble jump --drive fastest").out, "just follows the via lines");
}

TEST(the_isometric_figure_has_axes_and_a_legend)
{
    static const char *const words[] = {"x (m)", "y (m)", "height (m)", "on the ground"};
    const struct run run = run_command("marble bowl --time 0.5 --view isometric --format svg");
    for (size_t i = 0; i < COUNT_OF(words); i++)
        assert_contains(run.out, words[i]);
}

TEST(a_generated_course_is_driven_to_its_goal)
{
    const double fastest = json_field(
        run_command("marble --generate 32x32 --seed 3 --drive fastest --format json").out,
        "goal_time");
    const struct run run =
        run_command("marble --generate 32x32 --seed 3 --drive learned --format json");
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_contains(run.out, "\"goal\"");
    assert_near(json_field(run.out, "seed"), 3.0, 0.0);
    assert_at_most(json_field(run.out, "goal_time"), 2.0 * fastest);
}

TEST(a_trained_network_is_kept_and_used)
{
    const char *path = scratch_path("network.txt");
    const struct run run =
        run_command("marble --train %s --seed 2 --generations 2 --format csv", path);
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_int_equal(count_lines(run.out), 3);

    /* Two generations are far too few to get round a ridge, as the built-in network does. */
    assert_int_equal(run_command("marble --generate 32x32 --seed 3 --network %s", path).status,
                     OUTCOME_NO);
}

TEST(training_on_a_screen_shows_its_curve_and_keeps_what_it_has)
{
    const char *path = scratch_path("stopped.txt");
    struct stage *stage = stage_open("marble --train %s --seed 2 --generations 1", path);
    stage_wait(stage, 0.01);
    assert_contains(stage_screen(stage), "Runs that arrive");
    stage_press(stage, 'q');
    stage_close(stage);
    assert_int_not_equal(run_command("marble --generate 32x32 --time 1 --network %s", path).status,
                         OUTCOME_FAILED);
}

TEST(bad_input_is_refused_with_its_cause)
{
    static const struct {
        const char *lines, *options, *cause;
    } cases[] = {
        {"", "--start 9,1", "the start 9,1 is off the map, which runs from 0,0 to 4,3"},
        {"", "--goal 1,-2", "the goal 1,-2 is off the map"},
        {"", "--water 1", "under water"},
        {"", "--links 2 --rod 0.15", "at least two radii"},
        {"", "--drive learned", "needs a goal"},
        {"", "--links 2 --goal 3,2 --drive fastest", "plans for one ball"},
        {"", "--generate 32x32", "makes its own ground"},
        {"", "--generations 3", "add --train"},
        {"", "--train x", "makes its own courses"},
        {"ball 1 1 1\n", "", ":1: 'ball' has 3 values"},
        {"ball 1 y\n", "", "'y'"},
        {"ball 1 1\nball 1.1 1\n", "", "ball 1 at 1.1,1 is 0.1 m from ball 0"},
        {"start 2,2\nball 1 1\n", "", "leave out the 'start' line"},
        {"via 1 1 0\n", "", ":1: via: the speed"},
        {"via 1 1e9 2\n", "", "via 1 1e+09 is off the map"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "%s" TABLE, cases[i].lines);
        assert_refused(run_command("marble %s %s", scratch_file("bad.txt", text), cases[i].options),
                       cases[i].cause);
    }
}

TEST(a_damaged_network_is_refused)
{
    assert_refused(run_command("marble --network %s", scratch_file("n.txt", TABLE)),
                   "this is no network");
    assert_refused(
        run_command("marble --network %s", scratch_file("n.txt", "cellcade-network 2\n")),
        "version 2");
    assert_refused(
        run_command("marble --network %s", scratch_file("n.txt", "cellcade-network 1\nweight 1\n")),
        "cut short");
    assert_refused(
        run_command("marble --network %s", scratch_file("n.txt", "cellcade-network 1\nend\n")),
        "has 0 weights");
}

TEST(the_views_match_their_pictures)
{
    assert_picture(run_command("marble hills --time 6").out, "marble/pictures/hills");
    assert_picture(run_command("marble chain --time 5 --view above").out, "marble/pictures/above");
    assert_picture(
        run_command("marble --generate 48x32 --seed 2 --drive straight --time 3 --view plots").out,
        "marble/pictures/plots");
}

TEST(keys_turn_the_pages_and_change_the_driver)
{
    struct stage *stage =
        stage_open("marble bowl --velocity 0,0 --goal 1.25,1.25 --drive straight");
    assert_contains(stage_screen(stage), "straight arrives");
    stage_type(stage, "vv");
    assert_contains(stage_screen(stage), "x (m)");
    stage_press(stage, 'f');
    assert_contains(stage_screen(stage), "ball still moving");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bowl_gives_the_reference_orbit),
        cmocka_unit_test(csv_has_a_row_for_each_ball_and_ends_at_the_last_instant),
        cmocka_unit_test(sampling_does_not_change_the_motion),
        cmocka_unit_test(y_counts_up_from_the_last_row_of_the_file),
        cmocka_unit_test(each_ending_has_its_name),
        cmocka_unit_test(a_goal_is_reached_by_passing_within_a_radius),
        cmocka_unit_test(links_are_laid_a_rod_apart_over_uneven_ground),
        cmocka_unit_test(a_driver_that_cannot_arrive_answers_no),
        cmocka_unit_test(fastest_follows_the_via_lines_where_a_leap_is_needed),
        cmocka_unit_test(the_isometric_figure_has_axes_and_a_legend),
        cmocka_unit_test(a_generated_course_is_driven_to_its_goal),
        cmocka_unit_test(a_trained_network_is_kept_and_used),
        cmocka_unit_test(training_on_a_screen_shows_its_curve_and_keeps_what_it_has),
        cmocka_unit_test(bad_input_is_refused_with_its_cause),
        cmocka_unit_test(a_damaged_network_is_refused),
        cmocka_unit_test(the_views_match_their_pictures),
        cmocka_unit_test(keys_turn_the_pages_and_change_the_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
