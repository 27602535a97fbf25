/* The slalom: its physics, its road files, its medals and its picture. */
#include <stdio.h>

#include "arcade/medals.h"
#include "base/maths.h"
#include "base/memory.h"
#include "modes/hoop/slalom_game.h"
#include "sim/hoop/slalom.h"
#include "support/check.h"
#include "support/fixture.h"

static const struct hoop hoop = {.mass = 1.0, .radius = 0.5, .gravity = 9.8};

static struct run play_road(const char *lines, const char *bot)
{
    char text[512];
    snprintf(text, sizeof text, "rules slalom\nspeed 7\n%s", lines);
    return run_command("hoop %s --bot=%s --format text", scratch_file("road.txt", text), bot);
}

TEST(every_level_has_fair_medals)
{
    assert_all_medals_are_fair("hoop", effort(5, 20));
}

TEST(generated_roads_have_fair_medals)
{
    assert_medals_are_fair("hoop --generate", false, 20);
}

TEST(a_newcomer_wins_the_first_level_within_a_minute_and_is_told_how)
{
    const char *json = run_command("hoop --bot=novice --format json").out;
    assert_contains(json, "\"finished\": true");
    assert_at_most(json_field(json, "time"), 60.0);
    assert_contains(run_command("hoop --bot=still --ticks 60").out, "Tap Left and Right to lean");
}

/* At the slalom's rate of turn, the full equations must find gravity's pull on the lean balanced.
 */
TEST(a_lean_turns_the_hoop_as_the_full_model_would)
{
    const double lean = 0.4, speed = 10.0, step = 1e-5;
    const struct slalom_rules rules = {.hoop = hoop};
    const double turn = -slalom_cornering(&rules, &(struct road_stretch){0}, tan(lean)) / speed;
    const union hoop_state turning = {
        .lean = lean, .roll_rate = speed / hoop.radius, .yaw_rate = turn * cos(lean)};
    const union hoop_state next =
        hoop_rk4_step(&hoop, &turning, &(struct hoop_inputs){.direction = 1}, step);
    const double unbalanced = square(hoop_topple_rate(&hoop)) * sin(lean);
    assert_near(next.lean_rate / step, 0.0, 0.005 * unbalanced);
}

TEST(an_upright_hoop_leaves_a_bend_along_its_tangent)
{
    const double radius = 50.0, ditch = radius + ROAD_HALF_WIDTH + ROAD_VERGE;
    struct road road = {0};
    road_extend(&road, (struct road_stretch){.curvature = 1.0 / radius}, 100.0);
    struct slalom slalom = slalom_begin(&(struct slalom_rules){&road, hoop, 8.0, 60.0});
    while (slalom.state == SLALOM_ON)
        slalom_tick(&slalom, (struct slalom_controls){0});
    assert_int_equal(slalom.state, SLALOM_DITCHED);
    assert_near(slalom.along, radius * acos(radius / ditch), 0.25);
    assert_near(road_lateral_shift(&road, 10.0, 30.0), square(20.0) / (2.0 * radius), 1e-12);
    road_free(&road);
}

TEST(a_run_says_how_it_ended)
{
    static const char *const cases[][2] = {
        {"right 80 40\n", "into the ditch"},
        {"straight 10\nstone 0.4\nstraight 10\n", "hit a stone"},
        {"descent -30\nstraight 100\n", "Too slow to stay up"},
        {"straight 9\ngate 0 2\ngate 0.9 2\ngate 1.1 2\nstone 0.6\nstraight 9\n",
         "Through 2 of 3 gates, 1 of them clean"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(play_road(cases[i][0], "still").out, cases[i][1]);
}

TEST(a_bend_that_holds_without_ice_does_not_with_it)
{
    assert_contains(play_road("descent 5\nright 60 20\n", "expert").out, "Through 0 of 0");
    assert_contains(play_road("descent 5\nice 60\nright 60 20\n", "novice").out, "ditch");
}

TEST(a_faulty_road_is_refused_by_line)
{
    static const char *const cases[][2] = {
        {"straight 10\nleft 20\n", ":4: "},
        {"straight 10\nleft 20 5\n", "the radius 5 is out of range"},
        {"straight 10\ngate 9 2\n", "the offset 9 is out of range"},
        {"straight 10\nstrait 20\ngate 0 2\n", "straight"},
        {"straight 10\nradius 30\n",
         "at 7 m/s this hoop topples at once; the slalom needs a speed over 8.57"},
        {"gate 0 2\n", "the road has no length"},
        {"straight 20000\nstraight 1\n", "too long"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(play_road(cases[i][0], "still"), cases[i][1]);
    assert_refused(run_command("hoop --generate"), "add --play");
}

TEST(a_road_needs_its_rules_from_the_file_or_the_command)
{
    const char *path = scratch_file("bare.txt", "speed 7\nstraight 30\ngate 0 3\nstraight 5\n");
    assert_refused(run_command("hoop %s --bot", path), "bare.txt:2: this lays out a road");
    assert_contains(run_command("hoop %s --bot --rules slalom", path).out, "Through 1 of 1");
}

TEST(a_title_in_another_scenario_is_no_road)
{
    const char *path = scratch_file("titled.txt", "Left lean test\nkp 8\n");
    assert_int_equal(run_command("hoop %s --time 0.1", path).status, OUTCOME_DONE);
}

TEST(a_tap_fades_a_held_key_builds_and_the_mouse_is_proportional)
{
    struct game_steering steering = {.taps = {1, -1}, .screen = {80, 24}};
    const struct game_input tapped = hoop_slalom_game.steer(NULL, &steering);
    assert_true(tapped.dx > 0 && tapped.dy < 0);

    steering.taps = (struct point){0, 0};
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        hoop_slalom_game.steer(NULL, &steering);
    assert_int_equal(hoop_slalom_game.steer(NULL, &steering).dx, 0);
    assert_int_equal(hoop_slalom_game.steer(NULL, &steering).dy, 0);

    steering.held.x = -1;
    for (int i = 0; i < TICKS_PER_SECOND / 2; i++)
        hoop_slalom_game.steer(NULL, &steering);
    const int full = -hoop_slalom_game.steer(NULL, &steering).dx;
    assert_true(full > tapped.dx);

    steering.is_pointing = true;
    steering.pointer.x = 53;
    assert_int_equal(hoop_slalom_game.steer(NULL, &steering).dx, full / 2);
}

TEST(a_recording_of_a_generated_road_replays)
{
    const char *path = scratch_path("road.rec");
    const double time = json_field(
        run_command("hoop --generate --bot=novice --record %s --format json", path).out, "time");
    const char *json = run_command("replay %s --format json", path).out;
    assert_contains(json, "\"verified\": true");
    assert_near(json_field(json, "time"), time, 0.0);
}

TEST(options_of_the_balancing_game_choose_its_first_level)
{
    assert_contains(run_command("hoop --bot --ticks 1 --speed 8").out, "lane");
    assert_contains(run_command("hoop --bot --ticks 1 --bumps=5").out, "level-1");
    assert_contains(run_command("hoop --bot --ticks 1 --rules balance").out, "level-1");
}

TEST(the_screen_is_as_reviewed)
{
    assert_picture(run_command("hoop stones --bot --ticks 420 --seed 1 --size 80x24").out,
                   "hoop/slalom");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_has_fair_medals),
        cmocka_unit_test(generated_roads_have_fair_medals),
        cmocka_unit_test(a_newcomer_wins_the_first_level_within_a_minute_and_is_told_how),
        cmocka_unit_test(a_lean_turns_the_hoop_as_the_full_model_would),
        cmocka_unit_test(an_upright_hoop_leaves_a_bend_along_its_tangent),
        cmocka_unit_test(a_run_says_how_it_ended),
        cmocka_unit_test(a_bend_that_holds_without_ice_does_not_with_it),
        cmocka_unit_test(a_faulty_road_is_refused_by_line),
        cmocka_unit_test(a_road_needs_its_rules_from_the_file_or_the_command),
        cmocka_unit_test(a_title_in_another_scenario_is_no_road),
        cmocka_unit_test(a_tap_fades_a_held_key_builds_and_the_mouse_is_proportional),
        cmocka_unit_test(a_recording_of_a_generated_road_replays),
        cmocka_unit_test(options_of_the_balancing_game_choose_its_first_level),
        cmocka_unit_test(the_screen_is_as_reviewed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
