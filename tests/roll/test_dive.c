/* The diving game: its physics, its endings, its medals, generated hills and its picture. */
#include <stdio.h>
#include <stdlib.h>

#include "arcade/medals.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"
#include "engine/match.h"
#include "sim/roll/dive.h"
#include "support/check.h"
#include "support/fixture.h"

static struct run play_ground(const char *lines, const char *bot)
{
    char text[512];
    snprintf(text, sizeof text, "rules dive\nresistance 0.05\n%s", lines);
    return run_command("roll %s --bot=%s", scratch_file("ground.txt", text), bot);
}

TEST(every_level_has_fair_medals)
{
    assert_all_medals_are_fair("roll", 0);
}

TEST(generated_hills_have_fair_medals)
{
    assert_medals_are_fair("roll --generate", true, effort(2, 20));
}

/* The time to the finish if each of the novice's presses comes up to `slack` ticks later still. */
static double sloppy_time(const char *level, int seed, int tolerance)
{
    struct stage *stage = stage_open("roll %s --bot=still", level);
    struct rng rng = rng_seeded((uint64_t)seed);
    struct match match;
    struct error err;
    int64_t memory = 0, press_tick = -1;

    assert_true(match_begin(&match, stage->launch, &err));
    while (!match.status.is_over) {
        if (match.tick > press_tick && match.game->novice(match.state, match.tick, &memory).taps.y)
            press_tick = match.tick + NOVICE_DELAY_TICKS + rng_below(&rng, tolerance);
        match_tick(&match, (struct game_input){.dy = (int8_t)(match.tick == press_tick ? -1 : 0)});
    }
    const double time = match.status.is_won ? match.status.results[0] : INFINITY;
    match_end(&match);
    stage_close(stage);
    return time;
}

TEST(a_slow_and_uneven_newcomer_wins_the_first_level_within_a_minute_and_is_told_how)
{
    for (int seed = 1; seed <= effort(8, 20); seed++)
        assert_at_most(sloppy_time("downs", seed, 2 * TICKS_PER_SECOND / 5), 60.0);
    assert_contains(run_command("roll --bot=still --ticks 30").out, "Press Down");
}

TEST(a_dive_adds_the_work_of_the_extra_weight_and_ends_at_the_bottom)
{
    const double gravity = 9.8, radius = 0.1, amplitude = 1.0, wavenumber = 0.2;
    struct roll_terrain terrain = roll_terrain_sine(amplitude, wavenumber);
    struct roll_track track = roll_track_new(&terrain, radius);
    const struct dive_rules rules = {
        .trial = {.physics = {&track, body_inertia(BODY_BALL), gravity, .friction = 1.0},
                  .release = {.x = M_PI / 2.0 / wavenumber, .speed = 1.0, .spin = 1.0},
                  .time = 60.0,
                  .goal = 1000.0},
        .water = -INFINITY,
    };
    struct dive dive = dive_begin(&rules);
    const double before = roll_ball_total_energy(&dive.ball, &rules.trial.physics);

    dive_tick(&dive, DIVE_KEY_DOWN);
    while (dive.is_diving && dive.state == DIVE_ON)
        dive_tick(&dive, DIVE_KEY_NONE);
    assert_near(dive.ball.centre.x, 1.5 * M_PI / wavenumber, 0.4);
    assert_relative(roll_ball_total_energy(&dive.ball, &rules.trial.physics) - before,
                    (DIVE_GRAVITY_FACTOR - 1.0) * gravity * 2.0 * amplitude, 1e-3);
    roll_track_free(&track);
}

TEST(the_mark_is_where_a_dive_lands_and_up_pulls_out)
{
    const double gravity = 9.8, drop = 20.0, speed = 3.0;
    struct roll_terrain terrain = roll_terrain_sine(0.0, 1.0);
    struct roll_track track = roll_track_new(&terrain, 0.1);
    const struct dive_rules rules = {
        .trial = {.physics = {&track, body_inertia(BODY_BALL), gravity, .restitution = 0.5},
                  .release = {.speed = speed, .drop = drop},
                  .time = 60.0,
                  .goal = 1000.0},
        .water = -INFINITY,
    };
    struct dive dive = dive_begin(&rules);
    assert_near(dive_landing(&dive).centre.x,
                speed * sqrt(2.0 * drop / (DIVE_GRAVITY_FACTOR * gravity)), 1e-6);
    dive_tick(&dive, DIVE_KEY_DOWN);
    dive_tick(&dive, DIVE_KEY_UP);
    assert_near(dive.ball.velocity.y,
                -(DIVE_GRAVITY_FACTOR + 1.0) * gravity / DIVE_TICKS_PER_SECOND, 1e-9);
    roll_track_free(&track);
}

TEST(a_run_says_how_it_ended)
{
    static const char *const cases[][2] = {
        {"start 8\n0,5\n10,0\n20,5\n", "Stuck in a valley: press Down to dive"},
        {"water 1\n0,5\n10,0,5\n20,2\n", "fell into a lake"},
        {"start 1\n0,0\n10,5\n", "back over the end"},
        {"0,5\n10,0\n", "Finished"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(play_ground(cases[i][0], "still").out, cases[i][1]);
    assert_refused(play_ground("start 5\ngoal 2\n0,5\n10,0\n", "still"),
                   "to the right of the start");
}

TEST(a_seed_gives_one_terrain_for_the_study_and_the_game)
{
    char *first = memory_copy_string(run_command("roll --generate --seed 4 --format csv").out);
    assert_string_equal(run_command("roll --generate --seed 4 --format csv").out, first);
    assert_string_not_equal(run_command("roll --generate --seed 5 --format csv").out, first);
    free(first);
    for (int seed = 1; seed <= 20; seed++)
        assert_int_equal(run_command("roll --generate=60 --seed %d --time 0.1", seed).status,
                         OUTCOME_DONE);
    assert_refused(run_command("roll --generate --sine 1,1"), "name no other");
    assert_refused(run_command("roll %s --generate", scratch_file("own.txt", "0,1\n1,0\n")),
                   "name no other");
}

TEST(a_recording_of_generated_hills_replays)
{
    const char *path = scratch_path("hills.rec");
    const double time = json_field(
        run_command("roll --generate=4 --bot=novice --record %s --format json", path).out, "time");
    const char *json = run_command("replay %s --format json", path).out;
    assert_contains(json, "\"verified\": true");
    assert_near(json_field(json, "time"), time, 0.0);
}

TEST(options_of_the_parking_game_choose_its_first_level)
{
    assert_contains(run_command("roll --bot --ticks 1").out, "downs");
    assert_contains(run_command("roll --bot --ticks 1 --store 20").out, "meadow");
    assert_contains(run_command("roll --bot --ticks 1 --rules park").out, "meadow");
}

TEST(the_screen_is_as_reviewed)
{
    assert_picture(run_command("roll lakes --bot=novice --ticks 520 --size 80x24").out,
                   "roll/pictures/dive");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_has_fair_medals),
        cmocka_unit_test(generated_hills_have_fair_medals),
        cmocka_unit_test(
            a_slow_and_uneven_newcomer_wins_the_first_level_within_a_minute_and_is_told_how),
        cmocka_unit_test(a_dive_adds_the_work_of_the_extra_weight_and_ends_at_the_bottom),
        cmocka_unit_test(the_mark_is_where_a_dive_lands_and_up_pulls_out),
        cmocka_unit_test(a_run_says_how_it_ended),
        cmocka_unit_test(a_seed_gives_one_terrain_for_the_study_and_the_game),
        cmocka_unit_test(a_recording_of_generated_hills_replays),
        cmocka_unit_test(options_of_the_parking_game_choose_its_first_level),
        cmocka_unit_test(the_screen_is_as_reviewed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
