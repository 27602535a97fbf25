/* cellcade roll as it is typed: files, reports, pictures and the viewer. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

static struct run run_file(const char *text, const char *options)
{
    return run_command("roll %s %s", scratch_file("ground.csv", text), options);
}

static const char *last_line(const char *text)
{
    const char *line = text + strlen(text) - 1;
    while (line > text && line[-1] != '\n')
        line--;
    return line;
}

TEST(on_the_course_the_ball_turns_back_and_the_report_gives_the_speed_it_needed)
{
    const struct run run = run_command("roll course --format json");
    const double speed = json_field(run.out, "launch_speed");

    assert_int_equal(run.status, OUTCOME_DONE);
    assert_contains(run.out, "\"left\"");
    assert_relative(json_field(run.out, "t"), 2.61493055, 1e-8);
    assert_true(isnan(json_field(run.out, "goal_time")));
    assert_at_least(speed, sqrt(2.0 * 9.8 * (0.3 + 0.05 * 10.0) / 1.4) * 0.9);

    assert_at_most(
        json_field(run_command("roll course --speed %.9g --format json", speed).out, "goal_time"),
        20.0);
    assert_true(isnan(json_field(
        run_command("roll course --speed %.9g --format json", speed - 1e-6).out, "goal_time")));
}

TEST(the_example_rolls_flies_and_bounces)
{
    const char *json = run_command("roll --format json").out;
    assert_at_least(json_field(json, "flight_time"), 1.0);
    assert_at_least(json_field(json, "impacts"), 5.0);
    assert_at_most(json_field(json, "balance_error"), 1e-9);
}

TEST(csv_starts_at_zero_in_joules_and_ends_with_the_last_instant)
{
    const char *csv = run_command("roll course --mass 1 --sample 1 --format csv").out;

    assert_contains(csv, "t,x,y,vx,vy,spin,energy,mode,potential,translational,rotational,lost,"
                         "normal_force,friction_force\n"
                         "0,-0.0099503719,0.099503719,0.99503719,0.099503719,1,1.67513645,roll,");
    assert_contains(last_line(csv), "2.61493055,-0.0099503719,");
}

TEST(sampling_does_not_change_the_motion)
{
    char *coarse = memory_copy_string(run_command("roll hills --sample 5 --format csv").out);
    const char *fine = run_command("roll hills --sample 0.125 --format csv").out;

    for (const char *row = strtok(coarse, "\n"); row; row = strtok(NULL, "\n"))
        assert_contains(fine, row);
    free(coarse);
}

TEST(a_sine_takes_nothing_from_the_example)
{
    const char *json = run_command("roll --sine 0.5,1 --start 2.5 --mass 1 --format json").out;

    assert_relative(json_field(json, "energy"), 3.84224118, 1e-8);
    assert_true(isnan(json_field(json, "reached_goal")));
    assert_true(isnan(json_field(json, "launch_speed")));
}

TEST(euler_is_reported_beside_the_accurate_run)
{
    const char *json =
        run_command("roll --sine 0.5,1 --start 2.5 --integrator euler --format json").out;

    assert_at_least(json_field(json, "balance_error"), 0.01);
    assert_at_most(json_field(strstr(json, "\"accurate\""), "balance_error"), 1e-9);
}

TEST(in_a_race_the_time_grows_with_the_root_of_one_plus_the_inertia)
{
    static const double inertias[] = {0.4, 0.5, 2.0 / 3.0, 1.0};
    const char *json =
        strstr(run_file("0,3\n4,0\n", "--race --goal 4 --format json").out, "\"race\"");

    for (size_t i = 0; i < COUNT_OF(inertias); i++) {
        json = strstr(json + 1, "\"body\"");
        assert_relative(json_field(json, "goal_time"), sqrt(10.0 * (1.0 + inertias[i]) / 5.88),
                        1e-8);
    }
    assert_contains(last_line(run_command("roll ramp --format csv").out), ",roll,ring,");
}

TEST(a_terrain_reads_the_same_however_it_was_saved)
{
    static const char *const forms[] = {
        "\xef\xbb\xbfMy hill\r\n\r\nx;height\r\n0;1,5\r\n2,5;0\r\n4;0,25",
        "\"\",\"x\",\"height\"\n\"1\",0,1.5\n\"2\",2.5,0\n\"3\",4,0.25\n",
        "n,distance_m,Elevation (m)\n1,0,1.5\n2,2.5,0\n3,4,0.25\n",
        "1 0 1.5\n2 2.5 0\n3 4 2.5e-1\n",
        "# a level\nBODY ball\n  0\t1.5\n  2.5\t0\t0\n  4\t0.25\n",
        "sep=;\nx;height\n0;1,5\n2,5;0\n4;0,25\n",
        "height,x\n1.5,0\n0,2.5\n0.25,4\n",
        "0,1.5\n2.5,0\n2.5,0\n4,0.25\n",
        "x,height,slope\n0,1.5,0.6\n2.5,0,0.1\n4,0.25,0\n",
        "Distance (km),Elevation in cm\n0,150\n0.0025,0\n0.004,25\n",
        "distance;height\nmm;m\n0;1,5\n2500;0\n4000;0,25\n",
        "# x_cm height_m\n0 1.5\n250 0\n400 0.25\n",
        "pos_cm,level_m\n0,1.5\n250,0\n400,0.25\n",
        ("speed\tnote\televation gain\tAltitudeMeters\tDistanceMeters\n"
         "9\tthe top\t0\t1.5\t0\n9\t\t0\t0\t2.5\n9\tend\t7\t0.25\t4\n"),
        "northing,easting,z\n10,10,1.5\n11.5,12,0\n11.5,12,0.1\n13,12,0.25\n",
    };
    char *expected = memory_copy_string(run_file("0,1.5\n2.5,0\n4,0.25\n", "--format json").out);

    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(run_file(forms[i], "--format json").out, expected);
    free(expected);
}

/* A thousandth of a degree is 111.195 m northwards, and half that eastwards at latitude 60. */
TEST(a_track_becomes_the_heights_along_it)
{
    static const char *const forms[] = {
        "n,latitude,longitude,elevation_m,remark\n0,59.999,20,50,a post\n1,60,20,,\n"
        "2,60,20.001,50,\"gate, shut\"\n",
        "time,lon,lat,ele\n2020-05-01T10:00:00Z,20,59.999,50\n2020-05-01T10:01:00Z,20,60,50\n"
        "2020-05-01T10:02:00Z,20.001,60,50\n",
        "<?xml version='1.0'?>\n<!-- <trkpt lat='0' lon='0'/> -->\n<g:gpx><g:desc>\ntime "
        "3\n</g:desc>"
        "<g:wpt lat='1' lon='1'><g:ele>9</g:ele></g:wpt><g:trk><g:trkseg>\n"
        "<g:trkpt lon='20'\n lat='59.999'><g:ele>\n50 </g:ele><x><ele>7</ele></x></g:trkpt>"
        "<g:trkpt lat='60' lon='20'/></g:trkseg><g:trkseg>"
        "<g:trkpt lat='60' lon='20.001'><g:ele>50</g:ele></g:trkpt></g:trkseg></g:trk></g:gpx>",
        "<gpx><rte><rtept lat=\"59.999\" lon=\"20\"><ele>50</ele></rtept><rtept lat=\"60\" "
        "lon=\"20\"/><rtept lat=\"60\" lon=\"20.001\"><ele>50</ele></rtept></rte></gpx>",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const struct run run = run_file(forms[i], "--speed 10 --format json");
        assert_string_equal(run.errors, "");
        assert_relative(json_field(run.out, "x"), 1.5 * 111.195, 1e-6);
        assert_near(json_field(run.out, "y"), 50.1, 1e-9);
    }
    assert_contains(run_file(forms[2], "").out, "1 incomplete point left out");
    assert_refused(run_file("<gpx><wpt lat='1' lon='1'/></gpx>", ""), "no point has an <ele>");
    assert_refused(run_file("<gpx>\n<wpt lat='1' lon='1'><ele>1</ele></wpt>", ""), "cut short");
    assert_refused(run_file("<gpx>\n<wpt lat='1'/></gpx>", ""), "csv:2: a point has no lon");
    assert_refused(run_file("<kml></kml>", ""), "not GPX");
    assert_refused(run_file("lat,lon,ele\n1,2,3\n95,2,3\n", ""), "csv:3: latitude 95");
}

static const char *sampled(struct vec2 (*curve)(double), int count)
{
    static char text[1 << 14];
    int length = 0;
    for (int i = 0; i < count; i++) {
        const struct vec2 point = curve((double)i / (count - 1));
        length += snprintf(text + length, 40, "%.12g,%.12g\n", point.x, point.y);
    }
    return text;
}

static struct vec2 parabola(double share)
{
    return vec2(4.0 * share - 2.0, pow(4.0 * share - 2.0, 2.0) / 4.0);
}

/* Unevenly sampled. */
static struct vec2 bowl(double share)
{
    return vec2(sin(share * share + share - 1.0), -cos(share * share + share - 1.0));
}

static struct vec2 cycloid(double share)
{
    return vec2(M_PI * share - sin(M_PI * share), 1.0 + cos(M_PI * share));
}

TEST(a_smoothed_terrain_costs_no_energy)
{
    const char *options = "--start -1.5 --friction 5 --format json";
    assert_at_least(json_field(run_file(sampled(parabola, 101), options).out, "energy_lost"), 0.1);

    const struct run run =
        run_command("roll %s --smooth %s", scratch_file("p.csv", sampled(parabola, 101)), options);
    assert_near(json_field(run.out, "t"), 20.0, 0.0);
    assert_near(json_field(run.out, "energy_lost"), 0.0, 1e-9);
}

/* After one period of a swing of 0.5 rad in a bowl of radius 1, it is back where it started. */
TEST(samples_of_a_circle_are_smoothed_to_that_circle)
{
    const struct run run =
        run_file(sampled(bowl, 7), "--smooth --start 0.479425539 --time 2.28866786 --format json");
    assert_near(json_field(run.out, "x"), 0.9 * sin(0.5), 1e-7);
    assert_near(json_field(run.out, "vx"), 0.0, 1e-6);
}

TEST(a_body_does_not_balance_on_the_end_of_a_steep_start)
{
    const struct run run = run_file(sampled(cycloid, 300), "--format json");
    assert_contains(run.out, "\"right\"");
    assert_near(json_field(run.out, "t"), 1.17, 0.02);
}

/* A sliding point takes pi sqrt(a / g) on the cycloid, and sqrt(2 L / (g sin)) on the line. */
TEST(the_cycloid_beats_the_straight_line)
{
    const struct run run =
        run_command("roll straight cycloid --radius 0.0001 --friction 0 --format json");
    const char *second = strstr(run.out, "\"cycloid\"");
    assert_non_null(second);
    assert_relative(json_field(run.out, "finish_time"), sqrt((M_PI * M_PI + 4.0) / 9.8), 1e-4);
    assert_relative(json_field(second, "finish_time"), M_PI / sqrt(9.8), 1e-3);
    assert_near(json_field(run.out, "place"), 2, 0);
    assert_near(json_field(second, "place"), 1, 0);

    assert_picture(run_command("roll cycloid straight").out, "roll/pictures/terrains");
    assert_contains(last_line(run_command("roll cycloid straight --format csv").out),
                    ",straight\n");
    assert_refused(run_command("roll cycloid straight --race"), "bodies race on one terrain");
    assert_refused(run_command("roll course straight --goal 9"), "straight: goal 9 is off");
}

/* On a slope of 3 in 4, N = 4/5 m g, and rolling needs 2/7 of the pull, 3/5 m g, from friction. */
TEST(the_csv_has_the_parts_of_the_energy_and_the_forces)
{
    static const struct {
        double friction, force, speed, spin;
    } cases[] = {{1.0, -3.36, 4.2, 4.2}, {0.1, -1.568, 5.096, 1.96}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct run run =
            run_command("roll %s --mass 2 --time 1 --friction %g --format csv",
                        scratch_file("slope.csv", "0,6\n8,0\n"), cases[i].friction);
        const double speed = cases[i].speed, spin = cases[i].spin;
        const double drop = 0.6 * speed / 2.0, kinetic = speed * speed + 0.4 * spin * spin;
        const double expected[] = {19.6 * (6.08 - drop),  speed * speed, 0.4 * spin * spin,
                                   19.6 * drop - kinetic, 15.68,         cases[i].force};
        const char *field = strpbrk(last_line(run.out), "lp");
        for (size_t j = 0; j < COUNT_OF(expected); j++) {
            field = strchr(field, ',') + 1;
            assert_near(strtod(field, NULL), expected[j], 1e-6);
        }
    }
}

TEST(an_option_overrides_the_level)
{
    const char *level = "speed 2\n0,0\n10,0\n";
    assert_relative(json_field(run_file(level, "--format json").out, "t"), 5.0, 1e-9);
    assert_relative(json_field(run_file(level, "--speed 4 --format json").out, "t"), 2.5, 1e-9);
}

TEST(a_bad_terrain_is_refused_with_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"0,0\n2,1\n1,0\n", "ground.csv:3: x must increase, but 1 follows 2"},
        {"0,0\n2,1\n2,0\n", "for a cliff"},
        {"x,y\n0,0\n", "ground.csv:2: this is the only point"},
        {"0,0\n1\n2,0\n", "ground.csv:2: "},
        {"0,0\n1,nan\n", "ground.csv:2: "},
        {"0,0\n1,2e7\n", "ground.csv:2: height 20000000 is out of range"},
        {"-1,1\n0,0,-1\n1,1\n", "ground.csv:2: radius -1 is negative"},
        {"-1,1\n0,0,2\n1,1\n",
         "ground.csv:2: radius 2 is too large for this corner; at most 1.41421"},
        {"0,0,0\n1,1,0.5\n2,3,0\n", "could be x or a row number"},
        {"x,y,z\n5,0,1\n6,1,2\n", "ground.csv:1: x, y and a height are a map"},
        {"a,b,z\n5,0,1\n6,1,2\n", "ground.csv:1: the third column is named like a height"},
        {"level,x\n0,0\n1,2\n", "ground.csv:1: the columns must be in the order x,height"},
        {"frcition 0.2\n0,0\n1,0\n", "friction"},
        {"sine 1,1\n0,0\n1,0\n", "ground.csv:2: a terrain has points or a sine"},
        {"0,0\n1,0\nsped 2\n", "ground.csv:3: unknown key 'sped'; did you mean 'speed'?"},
        {"goal 7\n0,0\n1,0\n", "goal 7 is off the terrain"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(run_file(cases[i][0], ""), cases[i][1]);
}

TEST(impossible_options_are_refused)
{
    assert_refused(run_command("roll --sine 1,4"), "give one under 0.0625");
    assert_refused(run_command("roll tour --sine 1,1"), "points or a sine, not both");
    assert_refused(run_command("roll course --start -1"), "start -1 is off the terrain");
    assert_refused(run_command("roll --integrator euler --step 1e-7"), "limit of 10000000 steps");
    assert_refused(run_command("roll --sine 0.5,1 --time 1e7 --format json"), "limit of 100000000");
}

TEST(the_summary_says_why_no_speed_will_do)
{
    assert_contains(run_file("0,0\n5,0\n5.000001,3\n9,3\n", "--goal 8 --friction 0").out,
                    "it never gets past x");
    assert_contains(run_file("0,0\n9000,0\n", "--goal 8000 --time 2").out,
                    "the time runs out at x 2000 m");
}

TEST(pictures_are_as_reviewed)
{
    assert_picture(run_command("roll").out, "roll/pictures/tour");
    assert_picture(run_command("roll ramp").out, "roll/pictures/race");
    assert_picture(run_command("roll hills --time 3 --glyphs braille").out, "roll/pictures/hills");
    assert_picture(run_command("roll bowl --integrator euler --size 80x40").out,
                   "roll/pictures/euler");
    assert_picture(run_command("roll ice --view energy").out, "roll/pictures/energy");
}

TEST(on_the_screen_the_ball_spins_as_time_is_scrubbed)
{
    struct stage *stage = stage_open("roll course --glyphs ascii");
    char spokes[8] = "";

    for (int step = 0; step < 30; step++) {
        const char *screen = strchr(stage_screen(stage), '\n');
        const char spoke = strchr(screen, '(')[1];
        if (!strchr(spokes, spoke))
            spokes[strlen(spokes)] = spoke;
        stage_type(stage, ".");
    }
    assert_string_equal(spokes, "|/-\\");
    stage_close(stage);
}

TEST(keys_change_the_run_at_once)
{
    struct stage *stage = stage_open("roll course --color always --glyphs braille");

    assert_contains(stage_screen(stage), "ball leaves to the left");
    stage_type(stage, "t");
    assert_contains(stage_screen(stage), "Reaches the goal");
    stage_type(stage, "b");
    assert_contains(stage_screen(stage), "cylinder ");
    stage_type(stage, "c");
    assert_contains(stage_screen(stage), " ring ");
    stage_type(stage, "ce");
    assert_contains(stage_screen(stage), "by Euler");
    stage_type(stage, "vv");
    assert_contains(stage_screen(stage), "translational");
    stage_type(stage, "V++++++++");
    assert_contains(stage_screen(stage), "Height (m) ");
    stage_close(stage);
}

TEST(a_click_moves_the_goal)
{
    struct stage *stage = stage_open("roll course");

    stage_send(stage,
               (struct event){.kind = EVENT_MOUSE_PRESS, .button = BUTTON_RIGHT, .cell = {9, 5}});
    assert_contains(stage_screen(stage), "Reaches the goal");
    stage_close(stage);
}

TEST(a_radius_need_not_be_named_in_the_header_or_named_radius)
{
    static const char *const forms[] = {
        "x,height\n0,1\n1,0,0.5\n2,1\n",
        "x,height\n0,1,0\n1,0,0.5\n2,1,0\n",
        "x,y,fillet\n0,1,0\n1,0,0.5\n2,1,0\n",
    };
    char *expected = memory_copy_string(run_file("0,1\n1,0,0.5\n2,1\n", "--format json").out);

    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(run_file(forms[i], "--format json").out, expected);
    free(expected);
    assert_near(
        json_field(run_file("x,h,corner\n0,0,0\n1,1,0.2\n2,3,0\n", "--format json").out, "x"),
        -0.1 * sqrt(0.5), 1e-9);
}

TEST(a_ball_dropped_on_an_end_or_a_summit_bounces_on_the_spot)
{
    static const char *const cases[][2] = {
        {"0,0\n5,0\n", "--drop 1 --format json"},
        {"0,-1\n7.3,0\n9,-3\n", "--drop 1 --start 7.3 --format json"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *json = run_file(cases[i][0], cases[i][1]).out;
        assert_near(json_field(json, "impacts"), 13.0, 0.0);
        assert_relative(json_field(json, "t"), 2.53075906, 1e-8);
    }
}

TEST(exactly_at_its_limits_a_ball_still_rolls_or_rests)
{
    assert_contains(run_file("0,70\n100,0\n", "--friction 0.2 --time 1 --format json").out,
                    "\"roll\"");
    assert_contains(run_file("0,0.3\n3,0\n", "--resistance 0.1 --format json").out, "\"rest\"");
}

TEST(a_run_that_ends_at_once_says_what_to_do)
{
    assert_contains(run_file("0,0\n5,1\n", "").out, "rolls off the end where it starts");
    assert_contains(run_file("0,0\n5,0\n", "").out, "give a speed");
}

TEST(a_narrow_band_of_speeds_is_found)
{
    const char *stairs = "roll stairs --resistance 0.15 --format json";
    const double speed = json_field(run_command("%s", stairs).out, "launch_speed");

    assert_at_most(speed, 1.75);
    assert_at_most(json_field(run_command("%s --speed %.9g", stairs, speed).out, "goal_time"),
                   20.0);
    assert_true(isnan(json_field(run_command("%s --speed 1.75", stairs).out, "goal_time")));
}

TEST(on_a_small_screen_the_list_of_keys_wraps_and_loses_nothing)
{
    struct stage *stage = stage_open("roll course");

    stage->size = (struct point){72, 18};
    stage_type(stage, "?");
    assert_contains(stage_screen(stage), "next body");
    assert_contains(stage_screen(stage), "dragging");
    assert_contains(stage_screen(stage), "go back");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            on_the_course_the_ball_turns_back_and_the_report_gives_the_speed_it_needed),
        cmocka_unit_test(the_example_rolls_flies_and_bounces),
        cmocka_unit_test(csv_starts_at_zero_in_joules_and_ends_with_the_last_instant),
        cmocka_unit_test(sampling_does_not_change_the_motion),
        cmocka_unit_test(a_sine_takes_nothing_from_the_example),
        cmocka_unit_test(euler_is_reported_beside_the_accurate_run),
        cmocka_unit_test(in_a_race_the_time_grows_with_the_root_of_one_plus_the_inertia),
        cmocka_unit_test(a_terrain_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_track_becomes_the_heights_along_it),
        cmocka_unit_test(a_smoothed_terrain_costs_no_energy),
        cmocka_unit_test(samples_of_a_circle_are_smoothed_to_that_circle),
        cmocka_unit_test(a_body_does_not_balance_on_the_end_of_a_steep_start),
        cmocka_unit_test(the_cycloid_beats_the_straight_line),
        cmocka_unit_test(the_csv_has_the_parts_of_the_energy_and_the_forces),
        cmocka_unit_test(an_option_overrides_the_level),
        cmocka_unit_test(a_bad_terrain_is_refused_with_its_line_and_cause),
        cmocka_unit_test(impossible_options_are_refused),
        cmocka_unit_test(the_summary_says_why_no_speed_will_do),
        cmocka_unit_test(pictures_are_as_reviewed),
        cmocka_unit_test(on_the_screen_the_ball_spins_as_time_is_scrubbed),
        cmocka_unit_test(keys_change_the_run_at_once),
        cmocka_unit_test(a_click_moves_the_goal),
        cmocka_unit_test(a_radius_need_not_be_named_in_the_header_or_named_radius),
        cmocka_unit_test(a_ball_dropped_on_an_end_or_a_summit_bounces_on_the_spot),
        cmocka_unit_test(exactly_at_its_limits_a_ball_still_rolls_or_rests),
        cmocka_unit_test(a_run_that_ends_at_once_says_what_to_do),
        cmocka_unit_test(a_narrow_band_of_speeds_is_found),
        cmocka_unit_test(on_a_small_screen_the_list_of_keys_wraps_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
