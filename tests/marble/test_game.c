/* The marble's game: its levels, its endings and its controls. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/medals.h"
#include "base/maths.h"
#include "base/memory.h"
#include "modes/marble/game.h"
#include "modes/marble/game_view.h"
#include "modes/marble/mode.h"
#include "support/check.h"
#include "support/fixture.h"

static const char *const levels[] = {"garden", "causeway", "ramps", "half-pipe", "jump",
                                     "ridge",  "run-up",   "tail",  "snake",     "gauntlet"};

struct opened_level {
    struct launch *launch;
    struct marble_play *play;
};

static struct opened_level open_level(const char *name)
{
    struct error err;
    struct launch *launch = launch_open_level(&marble_mode, builtin_find("marble", name),
                                              launch_options(&marble_mode), &err);
    assert_non_null(launch);
    struct marble_play *play = marble_game.create(launch->subject.data, launch->options, 1, &err);
    assert_non_null(play);
    return (struct opened_level){launch, play};
}

static void close_level(struct opened_level opened)
{
    marble_game.destroy(opened.play);
    launch_close(opened.launch);
}

/* Plays a copy to its end, with one key down for so many ticks. */
static struct game_status hold(const struct marble_play *play, struct point key, int ticks)
{
    struct marble_play *copy = memory_copy(play, 1, marble_game.state_size);
    for (int tick = 0; !marble_game.status(copy).is_over; tick++)
        marble_game.tick(
            copy, marble_game.steer(copy, &(struct game_steering){
                                              .held = tick < ticks ? key : (struct point){0, 0}}));
    const struct game_status status = marble_game.status(copy);
    free(copy);
    return status;
}

/* Seventeen runs a level take long, so a quick check tries all the keys on two levels only. */
TEST(the_medals_of_every_level_are_fair)
{
    if (effort(false, true)) {
        assert_all_medals_are_fair("marble", 0);
        return;
    }
    assert_medals_are_fair("marble causeway", true, 0);
    assert_medals_are_fair("marble jump", false, 0);
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        assert_near(
            json_field(run_command("marble %s --bot --format json", levels[i]).out, "medal"),
            MEDAL_GOLD, 0.0);
}

/* Recordings depend on these. If one changes, the rules or a level have. */
TEST(the_rules_have_not_changed)
{
    static const char *const pins[][2] = {{"garden", "e3071f07e8471133"},
                                          {"jump", "50e93627418bcb3b"},
                                          {"tail --ticks 200", "01643b10a1a7bdf5"}};
    for (size_t i = 0; i < COUNT_OF(pins); i++)
        assert_contains(run_command("marble %s --bot --format json", pins[i][0]).out, pins[i][1]);
}

TEST(the_novice_wins_the_first_three_behind_the_expert)
{
    for (int i = 0; i < 3; i++) {
        const double expert =
            json_field(run_command("marble %s --bot=expert --format json", levels[i]).out, "time");
        const struct run run = run_command("marble %s --bot=novice --format json", levels[i]);
        assert_contains(run.out, "\"goal\"");
        assert_at_least(json_field(run.out, "time"), 1.1 * expert);
        assert_at_most(json_field(run.out, "time"), 30.0);
    }
}

TEST(a_run_that_is_lost_or_stuck_ends_and_says_why)
{
    const struct opened_level causeway = open_level("causeway"), garden = open_level("garden");
    const struct game_status sunk = hold(causeway.play, (struct point){-1, 0}, 1000);
    const struct game_status stuck = hold(garden.play, (struct point){-1, 0}, 100000);
    assert_contains(sunk.verdict, "water");
    assert_at_most(sunk.results[0], 3.0);
    assert_contains(stuck.verdict, "Stuck");
    assert_at_most(stuck.results[0], 15.0);
    close_level(causeway);
    close_level(garden);
}

TEST(keys_and_the_mouse_push_along_the_screen)
{
    const struct opened_level opened = open_level("garden");
    const struct point screen = {80, 24}, corner = {0, 0};
    const struct vec2 before = marble_play_offset_to(opened.play, corner, screen);
    for (int tick = 0; tick < 30; tick++)
        marble_game.tick(opened.play,
                         marble_game.steer(opened.play, &(struct game_steering){.held = {0, 1}}));
    const struct vec2 after = marble_play_offset_to(opened.play, corner, screen);
    assert_near(after.x, before.x, 1e-3);
    assert_at_most(after.y, before.y - 0.3);

    const struct game_input input = marble_game.steer(
        opened.play, &(struct game_steering){
                         .fire = true, .is_pointing = true, .pointer = {79, 23}, .screen = screen});
    assert_true(input.dx > 0 && input.dy < 0);
    close_level(opened);
}

/* Cells of 30 m, as in a survey, and neither a start nor a goal. */
TEST(any_height_map_plays_and_its_recording_replays)
{
    char text[20000] = "cell_size 30\n";
    for (int i = 0; i < 40 * 40; i++) {
        const struct point cell = {i % 40, i / 40};
        snprintf(text + strlen(text), 12, "%.0f%c",
                 900.0 + 25.0 * sin(cell.x / 4.0) * cos(cell.y / 5.0), cell.x == 39 ? '\n' : ' ');
    }
    const char *record = scratch_path("mountain.rec");
    struct run run = run_command("marble %s --bot --record %s --format json",
                                 scratch_file("mountain.txt", text), record);
    const double time = json_field(run.out, "time");
    assert_contains(run.out, "\"goal\"");
    assert_at_most(time, 60.0);
    run = run_command("replay %s --format json", record);
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_near(json_field(run.out, "time"), time, 0.0);
}

TEST(a_generated_course_is_recorded_with_its_seed)
{
    const char *record = scratch_path("generated.rec");
    const double time = json_field(
        run_command("marble --generate 48x32 --seed 4 --bot --record %s --format json", record).out,
        "time");
    assert_near(json_field(run_command("replay %s --format json", record).out, "time"), time, 0.0);
}

TEST(a_leap_matches_its_picture)
{
    const struct opened_level opened = open_level("jump");
    const struct marble_ball *ball = &marble_attempt_marble(&opened.play->attempt)->balls[0];
    while (ball->mode != MARBLE_FLY || ball->velocity.z > -3.0)
        marble_game.tick(opened.play, marble_game.expert(opened.play));
    assert_picture(
        run_command("marble jump --bot --seed 1 --ticks %d", opened.play->attempt.ticks).out,
        "marble/pictures/game");
    close_level(opened);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_medals_of_every_level_are_fair),
        cmocka_unit_test(the_rules_have_not_changed),
        cmocka_unit_test(the_novice_wins_the_first_three_behind_the_expert),
        cmocka_unit_test(a_run_that_is_lost_or_stuck_ends_and_says_why),
        cmocka_unit_test(keys_and_the_mouse_push_along_the_screen),
        cmocka_unit_test(any_height_map_plays_and_its_recording_replays),
        cmocka_unit_test(a_generated_course_is_recorded_with_its_seed),
        cmocka_unit_test(a_leap_matches_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
