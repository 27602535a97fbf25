/* --sweep: its runs are those that the values give one at a time. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"
#include "support/fixture.h"

static void assert_runs_alike(const char *command, const char *name, const char *first,
                              const char *second, const char *key)
{
    const double alone[] = {
        json_field(run_command("%s --%s %s --format json", command, name, first).out, key),
        json_field(run_command("%s --%s %s --format json", command, name, second).out, key)};
    const char *at =
        run_command("%s --sweep %s=%s,%s --format json", command, name, first, second).out;
    assert_contains(at, "\"runs\": [{");
    assert_true(alone[0] != alone[1]);
    for (int i = 0; i < 2; i++) {
        at = strstr(at + 1, "\"sweep_value\"");
        assert_non_null(at);
        assert_near(json_field(at, key), alone[i], 0.0);
    }
}

TEST(each_run_is_what_its_value_gives_alone_in_every_study)
{
    assert_runs_alike("hoop", "kd", "0.5", "2", "settle_time");
    assert_runs_alike("hoop", "lean", "-3", "0.1rad", "peak_lean_rad");
    assert_runs_alike("hoop --tune --model planar", "mass", "1", "2", "kp");
    assert_runs_alike("roll", "body", "ball", "ring", "x");
    assert_runs_alike("route", "climb-cost", "0", "9", "cost");
    assert_runs_alike("maze caves", "moves", "4", "8", "length");
    assert_runs_alike("maze --generate 9x9", "seed", "1", "3", "length");
    assert_runs_alike("maze", "planner", "grid", "shortest", "length");
    assert_runs_alike("maze first-roll", "accel", "1", "2", "time");
}

TEST(csv_has_one_header_and_the_value_in_a_last_column)
{
    const char *csv = run_command("hoop --sweep side_torque=-0.1,0.2 --time 0.01 --format csv").out;
    assert_contains(csv, ",target_rad,side_torque\n0,0.05,");
    assert_contains(csv, ",-0.1\n0.01,");
    assert_contains(csv, ",-0.1\n0,0.05,");
    assert_null(strstr(strchr(csv, '\n'), "lean"));
    assert_string_equal(csv + strlen(csv) - 5, ",0.2\n");
    assert_contains(run_command("hoop --sweep speed=1,2 --format csv").out, ",sweep_speed\n");
    assert_contains(run_command("hoop --sweep model=full,planar --format csv").out, ",planar\n");
}

TEST(the_runs_share_a_seed_that_nobody_gave)
{
    const char *json = run_command("hoop --bumps --sweep kp=8,9 --time 1 --format json").out;
    assert_near(json_field(strstr(json, "\"sweep_value\": 9"), "seed"), json_field(json, "seed"),
                0);
}

TEST(every_run_is_named_in_the_picture)
{
    const char *picture = run_command("hoop --sweep kd=0.3,1,3").out;
    assert_contains(picture, "*** kd 1");
    assert_contains(picture, "kd 3: settles in");
    picture = run_command("route --sweep climb-cost=0,9").out;
    assert_contains(picture, "climb-cost 0");
    assert_contains(picture, "climb-cost 9");
    assert_contains(run_command("maze --sweep moves=4,8").out, "\nmoves 8");
    assert_contains(run_command("roll --sweep speed=1,2,3,4,5 --size 20x12").out, "There is room");
    assert_contains(run_command("roll --sweep body=ball,ring --format svg").out, ">body ring<");
}

TEST(a_key_changes_every_run_and_leaves_the_swept_option_alone)
{
    char expected[64];
    snprintf(expected, sizeof expected, "kp 20: settles in %.3g s",
             json_field(run_command("hoop --kp 20 --ki 15 --format json").out, "settle_time"));
    struct stage *stage = stage_open("hoop --sweep kp=8,20");
    assert_null(strstr(stage_screen(stage), expected));
    stage_type(stage, "]");
    assert_contains(stage_screen(stage), expected);
    stage_close(stage);
}

TEST(a_sweep_draws_at_any_size)
{
    for (int size = 1; size < 60; size += 3)
        assert_int_equal(
            run_command("maze --sweep moves=4,8,4 --size %dx%d", size, size / 2 + 1).status,
            OUTCOME_DONE);
}

TEST(a_bad_sweep_is_refused_by_its_cause)
{
    assert_refused(run_command("hoop --sweep kp"), "not NAME=A,B,C");
    assert_refused(run_command("hoop --sweep kp=1,,2"), "value 2 is missing");
    assert_refused(run_command("hoop --sweep masss=1,2"), "did you mean 'mass'");
    assert_refused(run_command("hoop --sweep mass=1,-2"), "out of range");
    assert_refused(run_command("hoop --sweep delay=0,9"), "with delay 9: ");
    assert_refused(run_command("hoop --sweep program=a,b"), "cannot be swept");
    assert_refused(run_command("hoop --sweep kp=1,2 --play"), "not games");
    assert_refused(run_command("centipede --sweep lives=2,3"), "solves nothing");
    assert_refused(run_command("maze --sweep planner=grid,fastest --format csv"),
                   "different columns");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_run_is_what_its_value_gives_alone_in_every_study),
        cmocka_unit_test(csv_has_one_header_and_the_value_in_a_last_column),
        cmocka_unit_test(the_runs_share_a_seed_that_nobody_gave),
        cmocka_unit_test(every_run_is_named_in_the_picture),
        cmocka_unit_test(a_key_changes_every_run_and_leaves_the_swept_option_alone),
        cmocka_unit_test(a_sweep_draws_at_any_size),
        cmocka_unit_test(a_bad_sweep_is_refused_by_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
