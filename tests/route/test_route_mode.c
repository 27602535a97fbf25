#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

/* Level ground on two sides of a wall, with more of it on the right. */
static const char *walled(void)
{
    return scratch_file("walled.csv", "0,0,9,0,0,0\n0,0,9,0,0,0\n0,0,9,0,0,0\n0,0,9,0,0,0\n");
}

/* Level ground round a cell without data. */
static const char *holed(void)
{
    return scratch_file("holed.csv", "0,0,0,0,0\n0,0,NA,0,0\n0,0,0,0,0\n");
}

TEST(pictures_look_as_they_did)
{
    assert_picture(run_command("route").out, "route/passes");
    assert_picture(run_command("route crater --relief contours --glyphs braille").out,
                   "route/crater-contours");
    assert_picture(
        run_command("route passes --relief shaded --goal 76,24 --max-slope 25 --size 70x16").out,
        "route/no-route");
}

TEST(the_axes_count_whole_cells_and_give_way_on_a_small_screen)
{
    const char *picture = run_command("route %s", holed()).out;
    assert_contains(picture, "   2+");
    assert_contains(picture, "  2  ");
    assert_contains(picture, "column");
    assert_null(strstr(run_command("route %s --size 27x24", holed()).out, "column"));
}

TEST(colour_blocks_draw_the_ground_in_half_cells)
{
    const struct run run = run_command("route --glyphs blocks --color always");
    assert_contains(run.out, "████");
    assert_null(strstr(run.out, ",,,,"));
    assert_contains(run_command("route --glyphs blocks --color never").out, ",,,,");
}

TEST(dearer_climbing_trades_length_for_height)
{
    struct run run = run_command("route passes --format json --climb-cost 0");
    const double length = json_field(run.out, "length"), climb = json_field(run.out, "climb");
    run = run_command("route passes --format json --climb-cost 20");
    assert_true(json_field(run.out, "length") > length && json_field(run.out, "climb") < climb);
}

TEST(json_and_csv_give_every_cell)
{
    const char *ramp = scratch_file("ramp.csv", "cell-size 4\nstart 0,0\ngoal 2,0\n1,4,1\n");
    const struct run run = run_command("route %s --format json", ramp);
    assert_near(json_field(run.out, "cost"), 16, 1e-9);
    assert_near(json_field(run.out, "length"), 10, 1e-9);
    assert_near(json_field(run.out, "climb"), 3, 1e-9);
    assert_near(json_field(run.out, "launch_speed"), sqrt(10.0 / 7.0 * 9.8 * 3), 1e-7);
    assert_string_equal(run_command("route %s --format csv", ramp).out,
                        "x,y,height,distance,cost\n0,0,1,0,0\n1,0,4,5,11\n2,0,1,10,16\n");
}

TEST(no_route_is_status_one_with_every_key)
{
    struct run run = run_command("route %s --start 0,0 --goal 5,0 --format json", walled());
    assert_int_equal(run.status, OUTCOME_NO);
    assert_true(isnan(json_field(run.out, "cost")) && isnan(json_field(run.out, "launch_speed")));
    assert_contains(run.out, "[]");
    run = run_command("route %s --start 0,0 --goal 5,0", walled());
    assert_contains(run.out, "the start reaches 8 cells");
}

TEST(missing_ends_are_far_apart_and_joined)
{
    assert_contains(run_command("route %s", walled()).out, "from 3,0 to 5,3");
    assert_contains(run_command("route %s --start 0,0", walled()).out, "from 0,0 to 1,3");
    assert_contains(run_command("route %s --goal 0,0", walled()).out, "from 1,3 to 0,0");
    assert_contains(run_command("route %s", scratch_file("one.csv", "7\n")).out, "from 0,0 to 0,0");
}

TEST(a_bad_end_is_named)
{
    assert_refused(run_command("route %s --start 1,4", holed()), "start 1,4 is off the map");
    assert_refused(run_command("route %s --goal 2,1", holed()), "goal 2,1 has no data");
    assert_refused(run_command("route %s --goal 0.5,1", holed()), "whole numbers");
}

TEST(keys_move_the_ends_over_gaps_and_stop_at_the_edge)
{
    static const struct {
        const char *keys, *ends;
    } steps[] = {
        {"A", "from 0,0 to [3,1]"},  {"A", "from 0,0 to [1,1]"}, {"SSS", "from 0,0 to [1,2]"},
        {"eD", "from [1,0] to 1,2"}, {"x", "from [1,2] to 1,0"}, {"W", "from [1,1] to 1,0"},
    };
    struct stage *stage = stage_open("route %s --start 0,0 --goal 4,1", holed());
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        stage_type(stage, steps[i].keys);
        assert_contains(stage_screen(stage), steps[i].ends);
    }
    stage_close(stage);
}

TEST(clicks_place_the_ends)
{
    struct stage *stage = stage_open("route %s --start 0,0 --goal 0,3", walled());
    static const enum mouse_button buttons[] = {BUTTON_RIGHT, BUTTON_LEFT};
    static const char *const ends[] = {"from 3,0 to [0,3]", "from 3,0 to [3,0]"};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        stage_send(stage, (struct event){
                              .kind = EVENT_MOUSE_PRESS, .button = buttons[i], .cell = {34, 4}});
        stage_send(stage, (struct event){
                              .kind = EVENT_MOUSE_RELEASE, .button = buttons[i], .cell = {34, 4}});
        assert_contains(stage_screen(stage), ends[i]);
    }
    stage_close(stage);
}

TEST(one_end_is_brought_to_the_other_by_panning_there)
{
    struct stage *stage = stage_open("route passes --start 30,10 --goal 60,12");
    stage_type(stage, "++++++ce\r");
    assert_contains(stage_screen(stage), "from [60,12] to 60,12");
    stage_close(stage);
}

TEST(keys_change_the_climb_cost_the_relief_and_the_profile)
{
    struct stage *stage =
        stage_open("route %s --cell-size 4 --start 0,0", scratch_file("step.csv", "0,0,3\n"));
    assert_contains(stage_screen(stage), "cost 15");
    stage_type(stage, "]");
    assert_contains(stage_screen(stage), "cost 21");
    stage_type(stage, "v");
    assert_contains(stage_screen(stage), "shadow");
    stage_type(stage, "v");
    assert_contains(stage_screen(stage), "contours every");
    assert_contains(stage_screen(stage), "launched at");
    stage_type(stage, "b");
    assert_null(strstr(stage_screen(stage), "launched at"));
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_look_as_they_did),
        cmocka_unit_test(the_axes_count_whole_cells_and_give_way_on_a_small_screen),
        cmocka_unit_test(colour_blocks_draw_the_ground_in_half_cells),
        cmocka_unit_test(dearer_climbing_trades_length_for_height),
        cmocka_unit_test(json_and_csv_give_every_cell),
        cmocka_unit_test(no_route_is_status_one_with_every_key),
        cmocka_unit_test(missing_ends_are_far_apart_and_joined),
        cmocka_unit_test(a_bad_end_is_named),
        cmocka_unit_test(keys_move_the_ends_over_gaps_and_stop_at_the_edge),
        cmocka_unit_test(clicks_place_the_ends),
        cmocka_unit_test(one_end_is_brought_to_the_other_by_panning_there),
        cmocka_unit_test(keys_change_the_climb_cost_the_relief_and_the_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
