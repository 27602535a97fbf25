/* What the level games share: medals, the ghost, trying again, the daily course and copies. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/home.h"
#include "base/memory.h"
#include "engine/course.h"
#include "engine/runner/runner_state.h"
#include "modes/modes.h"

/* One tap rolls the ball into the goal in about a second and a half. */
#define SHORT_ROLL "maze first-roll --play --start 45,9 "

static struct runner *runner_of(const struct stage *stage)
{
    return (struct runner *)stage->scene;
}

static void win(struct stage *stage, const char *keys)
{
    stage_type(stage, keys);
    stage_wait_for(stage, "Home!");
}

static void win_as_the_expert(struct stage *stage)
{
    struct match *match = &runner_of(stage)->match;
    stage_type(stage, "\r");
    while (!match->status.is_over)
        match_tick(match, match->game->expert(match->state));
    stage_wait_for(stage, "play again");
}

TEST(a_result_earns_the_best_medal_that_it_reaches)
{
    const struct medals times = {30, 20, 10}, points = {10, 20, 30}, none = {0};
    assert_int_equal(medals_earned(&times, LOWEST_WINS, 30.001), MEDAL_NONE);
    assert_int_equal(medals_earned(&times, LOWEST_WINS, 30.0004), MEDAL_BRONZE);
    assert_int_equal(medals_earned(&times, LOWEST_WINS, 20.0), MEDAL_SILVER);
    assert_int_equal(medals_earned(&times, LOWEST_WINS, 1.0), MEDAL_GOLD);
    assert_int_equal(medals_earned(&times, LOWEST_WINS, NAN), MEDAL_NONE);
    assert_int_equal(medals_earned(&points, HIGHEST_WINS, 29.0), MEDAL_SILVER);
    assert_int_equal(medals_earned(&none, HIGHEST_WINS, 29.0), MEDAL_NONE);
}

TEST(medals_must_be_whole_and_in_order)
{
    assert_refused(run_command("maze demo --bot --gold 5"), "all three");
    assert_refused(run_command("maze demo --bot --bronze 5 --silver 6 --gold 7"), "out of order");
}

TEST(the_json_of_a_bot_gives_its_medal_only_once_it_has_finished)
{
    static const char *const bots[] = {"=still", "=novice", "=expert --ticks 60", "=expert"};
    static const int medals[] = {0, 1, 0, 3};
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        const struct run run = run_command("maze first-roll --bot%s --format json", bots[i]);
        assert_near(json_field(run.out, "medal"), medals[i], 0);
    }
}

TEST(a_medal_is_announced_once_and_then_the_next_is_shown)
{
    home_new();
    struct stage *stage = stage_open(SHORT_ROLL "--bronze 9 --silver 0.2 --gold 0.1");
    assert_shows(stage, ". bronze 9 s   . silver 0.2 s   . gold 0.1 s");
    win(stage, "\rd");
    assert_shows(stage, "a bronze medal!");
    assert_shows(stage, "* bronze 9 s   . silver 0.2 s");
    stage_type(stage, "r");
    assert_shows(stage, "silver 0.2 s");
    win(stage, "d");
    assert_hides(stage, "medal!");
    stage_close(stage);
}

TEST(the_list_of_levels_shows_the_medals_held_and_what_the_next_takes)
{
    home_new();
    home_write("scores", "cellcade scores 1\ntable maze lowest s First roll, rules 2\n"
                         "13.5 ADA 2026-01-01 0000000000000001\n"
                         "table maze lowest s Switchback\n"
                         "9 ADA 2026-01-01 0000000000000002\nend\n");
    struct stage *stage = stage_open("%s", "");
    for (int i = 0; i < 10 && !strstr(stage_screen(stage), "> Labyrinth"); i++)
        stage_press(stage, KEY_CODE_DOWN);
    stage_press(stage, KEY_CODE_ENTER);
    stage_wait(stage, 0.2);
    assert_shows(stage, "first-roll     **. gold 7 s");
    assert_shows(stage, "switchback     ... bronze 55 s");
    stage_press(stage, KEY_CODE_END);
    assert_shows(stage, "> Daily course");
    stage_press(stage, KEY_CODE_ENTER);
    assert_shows(stage, "daily 2");
    stage_close(stage);
}

TEST(trying_again_is_one_key_and_starts_from_the_same_state)
{
    home_new();
    struct stage *stage = stage_open("maze switchback --play");
    const struct match *match = &runner_of(stage)->match;
    const uint64_t first = match->game->hash(match->state);
    stage_type(stage, "\rdd");
    stage_wait(stage, 1.0);
    assert_int_not_equal(match->game->hash(match->state), first);
    stage_type(stage, "r");
    assert_int_equal(runner_of(stage)->phase, PHASE_PLAYING);
    assert_int_equal(match->game->hash(match->state), first);
    stage_close(stage);
}

TEST(the_ghost_is_the_best_run_in_step_however_long_either_waited)
{
    home_new();
    struct stage *stage = stage_open(SHORT_ROLL "--bronze 9 --silver 0.2 --gold 0.1");
    const struct runner *runner = runner_of(stage);
    stage_type(stage, "\r");
    assert_hides(stage, "ghost");
    stage_wait(stage, 2.0);
    win(stage, "d");
    for (int attempt = 0; attempt < 2; attempt++) {
        stage_type(stage, "r");
        stage_wait(stage, 0.5 * attempt);
        stage_type(stage, "d");
        stage_wait(stage, 0.75);
        assert_shows(stage, "ghost your best");
        assert_int_equal(runner->game->hash(ghost_state(&runner->ghost)),
                         runner->game->hash(runner->match.state));
    }
    stage_close(stage);
}

TEST(after_gold_the_ghost_is_the_optimum)
{
    home_new();
    struct stage *stage = stage_open("maze first-roll --play");
    win_as_the_expert(stage);
    assert_shows(stage, "a gold medal!");
    stage_type(stage, "rs");
    stage_wait(stage, 1.0);
    assert_shows(stage, "ghost optimum");
    assert_shows(stage, "%");
    stage_close(stage);
}

static struct stage *visit(const char *name)
{
    return stage_open(SHORT_ROLL "--bronze 9 --silver 0.2 --gold 0.1 --kiosk --state-dir %s "
                                 "--name %s",
                      scratch_path("host"), name);
}

TEST(on_a_host_the_ghost_is_the_visitor_one_place_above)
{
    static const char *const visits[][3] = {{"ada", "\rdd", ""},
                                            {"bob", "\rd", "ada"},
                                            {"cy", "\rd", "bob"},
                                            {"bob", "\rd", "ada"},
                                            {"ada", "\rd", "your best"}};
    for (size_t i = 0; i < COUNT_OF(visits); i++) {
        struct stage *stage = visit(visits[i][0]);
        assert_string_equal(runner_of(stage)->ghost.name, visits[i][2]);
        win(stage, visits[i][1]);
        stage_close(stage);
    }
}

static uint64_t daily_hash(uint64_t seed)
{
    struct error err;
    struct match match;
    struct launch *launch = course_open_daily(mode_find("maze"), seed, &err);
    assert_true(launch && match_begin(&match, launch, &err) && medals_exist(&match.medals));
    while (!match.status.is_over)
        match_tick(&match, match.game->expert(match.state));
    assert_int_equal(match_medal(&match), MEDAL_GOLD);
    const uint64_t hash = match.game->hash(match.state);
    match_end(&match);
    launch_close(launch);
    return hash;
}

TEST(the_daily_course_follows_from_the_day_and_leaves_centipedes_attempt_alone)
{
    assert_int_equal(daily_hash(1), daily_hash(1));
    assert_int_not_equal(daily_hash(1), daily_hash(2));

    home_new();
    struct stage *stage = stage_open("daily maze");
    stage_type(stage, "\rd");
    stage_wait(stage, 0.5);
    stage_type(stage, "rp");
    assert_hides(stage, "Practice");
    stage_close(stage);
    assert_contains(run_command("daily --format json").out, "\"has_attempt\": true");
    assert_contains(run_command("daily maze --format text").out, "best run of the day");
    assert_refused(run_command("daily mazes --format text"), "'mazes' is not a game");
    assert_refused(run_command("daily route --format text"), "route has no daily course");
}

TEST(a_recording_of_a_course_that_departs_names_drift_as_a_cause)
{
    const char *path = scratch_file("drift.rec", "cellcade recording 2\ngame maze 2\nseed 1\n"
                                                 "level demo\n5 127 0 0 00000000\n"
                                                 "end 5 0000000000000000\n");
    const struct run run = run_command("replay %s --format json", path);
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.errors, "departs at tick 5");
    assert_contains(run.errors, "drifts on this machine");
}

TEST(every_built_in_level_can_be_copied_but_over_no_file)
{
    const char *path = scratch_path("copy");
    for (const struct builtin *level = builtins; level->mode; level++) {
        if (!mode_find(level->mode))
            continue;
        remove(path);
        assert_string_equal(run_command("%s %s --copy %s", level->mode, level->name, path).errors,
                            "");
        struct input copy;
        struct error err;
        assert_true(input_load(&copy, path, &err));
        assert_int_equal(copy.size, level->size);
        assert_memory_equal(copy.bytes, level->bytes, level->size);
        input_free(&copy);
    }
    assert_refused(run_command("maze demo --copy %s", path), "exists already");
    remove(path);
    assert_refused(run_command("maze --generate 3x3 --copy %s", path), "no level to copy");
    assert_refused(run_command("centipede --copy %s", path), "no level to copy");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_earns_the_best_medal_that_it_reaches),
        cmocka_unit_test(medals_must_be_whole_and_in_order),
        cmocka_unit_test(the_json_of_a_bot_gives_its_medal_only_once_it_has_finished),
        cmocka_unit_test(a_medal_is_announced_once_and_then_the_next_is_shown),
        cmocka_unit_test(the_list_of_levels_shows_the_medals_held_and_what_the_next_takes),
        cmocka_unit_test(trying_again_is_one_key_and_starts_from_the_same_state),
        cmocka_unit_test(the_ghost_is_the_best_run_in_step_however_long_either_waited),
        cmocka_unit_test(after_gold_the_ghost_is_the_optimum),
        cmocka_unit_test(on_a_host_the_ghost_is_the_visitor_one_place_above),
        cmocka_unit_test(the_daily_course_follows_from_the_day_and_leaves_centipedes_attempt_alone),
        cmocka_unit_test(a_recording_of_a_course_that_departs_names_drift_as_a_cause),
        cmocka_unit_test(every_built_in_level_can_be_copied_but_over_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
