#include <math.h>
#include <string.h>

#include "engine/builtin.h"
#include "roll/world.h"
#include "sim/roll/parking_plan.h"
#include "support/check.h"
#include "support/fixture.h"

static struct parking_rules level_rules(struct world *world, double energy_budget)
{
    world->trial.goal = 10.0;
    return (struct parking_rules){world->trial, 9.5, 10.5, 2.8, energy_budget, 60};
}

static struct parking play_out(const struct parking_rules *rules, int push)
{
    struct parking parking = parking_begin(rules);
    while (parking.state == PARKING_ON)
        parking_tick(&parking, push);
    return parking;
}

TEST(the_bot_wins_every_built_in_parking_level)
{
    int levels = 0;

    for (const struct builtin *level = builtin_next("roll", NULL); level;
         level = builtin_next("roll", level), levels++) {
        /* The test of the diving game's medals plays its levels. */
        if (strncmp(level->description, "Diving", strlen("Diving")) == 0)
            continue;
        const char *json = run_command("roll %s --bot --format json", level->name).out;
        assert_contains(json, "\"reached_goal\": true");
        assert_contains(json, "\"rest\"");
        assert_at_most(json_field(json, "time"), 30.0);
    }
    assert_at_least(levels, 8);
}

/* At 2 m/s² each way, 10 m from rest to rest take 2 sqrt(5) s. */
TEST(on_level_ground_the_bot_accelerates_and_brakes_at_the_limit)
{
    struct world *world = WORLD(0.1, POINT(-1, 0), POINT(20, 0));
    const struct parking_rules rules = level_rules(world, 100.0);
    const struct parking_plan plan = parking_plan(&rules);
    struct parking parking = parking_begin(&rules);

    while (parking.state == PARKING_ON)
        parking_tick(&parking, parking_plan_push(&plan, &parking));
    assert_int_equal(parking.state, PARKING_WON);
    assert_near(parking.ball.time, 2.0 * sqrt(5.0), 0.17);
    assert_relative(parking.ball.push_work, 2.8 * parking.ball.centre.x, 1e-9);
    world_free(world);
}

TEST(the_energy_budget_becomes_motion_and_is_never_exceeded)
{
    struct world *world = WORLD(0.1, POINT(-1, 0), POINT(20, 0));
    const struct parking_rules rules = level_rules(world, 2.8);
    const struct parking parking = play_out(&rules, 1);

    assert_int_equal(parking.state, PARKING_OVER_THE_END);
    assert_at_most(parking.ball.push_work, 2.8);
    assert_relative(parking.ball.speed, sqrt(2.0 * 2.8 / 1.4), 1e-4);
    world_free(world);
}

TEST(the_game_ends_when_the_goal_is_out_of_reach_or_time_is_up)
{
    struct world *world = WORLD(0.1, POINT(-9, 4), ROUNDED(0, 0, 3), POINT(12, 5));
    const struct parking_rules rules = level_rules(world, 1.0);

    assert_int_equal(play_out(&rules, 1).state, PARKING_OUT_OF_ENERGY);
    assert_int_equal(play_out(&rules, 0).state, PARKING_OUT_OF_TIME);
    world_free(world);
}

TEST(a_body_that_is_wedged_ends_the_game_at_once)
{
    const char *json = run_command("roll ravine --bot=still --format json").out;
    assert_contains(json, "\"outcome\": \"stuck\"");
    assert_at_most(json_field(json, "time"), 5.0);
}

TEST(a_terrain_without_a_goal_or_an_energy_budget_is_given_them)
{
    assert_contains(
        run_command("roll %s --bot --format json", scratch_file("a.csv", "0,0\n9,1\n")).out,
        "\"rest\"");
    assert_contains(
        run_command("roll --sine 0.2,2 --resistance 0.02 --time 20 --bot --format json").out,
        "\"rest\"");
    assert_refused(run_command("roll course --goal 0.2 --bot --format json"),
                   "start lies in the goal");
}

TEST(a_person_wins_with_the_keys_and_the_time_is_kept)
{
    const char *level =
        scratch_file("flat.txt", "start 1\ngoal 6\ngoal-width 3\nstore 20\n0,0\n12,0\n");
    struct stage *stage = stage_open("roll %s --play --glyphs ascii", level);

    stage_press(stage, KEY_CODE_ENTER);
    stage_type(stage, "L");
    stage_wait(stage, 1.5);
    assert_contains(stage_screen(stage), ">@@");
    for (int tap = 0; tap < 20; tap++) {
        stage_press(stage, KEY_CODE_LEFT);
        stage_wait(stage, 0.1);
    }
    assert_contains(stage_screen(stage), "Stopped in the goal");
    stage_close(stage);

    stage = stage_open("roll %s --play", level);
    stage_press(stage, KEY_CODE_ENTER);
    assert_contains(stage_screen(stage), "best ");
    stage_close(stage);
}

TEST(the_screen_is_as_reviewed)
{
    assert_picture(run_command("roll ravine --bot --ticks 100 --format text").out,
                   "roll/pictures/game");
}

static void point_at(struct stage *stage, enum event_kind kind, int column)
{
    stage_send(stage, (struct event){.kind = kind, .button = BUTTON_LEFT, .cell = {column, 9}});
    stage_wait(stage, 0.3);
}

TEST(the_mouse_pushes_towards_the_pointer_while_its_button_is_down)
{
    struct stage *stage = stage_open("roll meadow --play --glyphs ascii");

    stage_press(stage, KEY_CODE_ENTER);
    point_at(stage, EVENT_MOUSE_PRESS, 20);
    assert_contains(stage_screen(stage), ">@@");
    point_at(stage, EVENT_MOUSE_MOVE, 0);
    assert_contains(stage_screen(stage), "@@<");
    point_at(stage, EVENT_MOUSE_RELEASE, 0);
    assert_null(strstr(stage_screen(stage), "@@<"));
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_wins_every_built_in_parking_level),
        cmocka_unit_test(on_level_ground_the_bot_accelerates_and_brakes_at_the_limit),
        cmocka_unit_test(the_energy_budget_becomes_motion_and_is_never_exceeded),
        cmocka_unit_test(the_game_ends_when_the_goal_is_out_of_reach_or_time_is_up),
        cmocka_unit_test(a_body_that_is_wedged_ends_the_game_at_once),
        cmocka_unit_test(a_terrain_without_a_goal_or_an_energy_budget_is_given_them),
        cmocka_unit_test(a_person_wins_with_the_keys_and_the_time_is_kept),
        cmocka_unit_test(the_screen_is_as_reviewed),
        cmocka_unit_test(the_mouse_pushes_towards_the_pointer_while_its_button_is_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
