#include <stdlib.h>
#include <string.h>

#include "arcade/home.h"
#include "base/memory.h"
#include "base/rng.h"
#include "engine/storage/playback.h"
#include "modes/centipede/game.h"
#include "modes/centipede/mode.h"

#define HEADING "cellcade recording 1\ngame centipede 1\n"

/* A game of 4,000 ticks, with random inputs and enough lives to last. */
static const char *recorded(void)
{
    static char *text;
    if (text)
        return text;
    struct error err;
    struct match match;
    struct options *options = launch_options(&centipede_mode);
    assert_true(options_set(options, "seed", "18446744073709551615", FROM_USER, &err));
    assert_true(options_set(options, "players", "2", FROM_USER, &err));
    assert_true(options_set(options, "lives", "5", FROM_USER, &err));
    struct launch *launch = launch_open_level(&centipede_mode, NULL, options, &err);
    assert_true(match_begin(&match, launch, &err));
    match_record(&match, launch);
    struct rng rng = rng_seeded(1);
    struct game_input input = {0};
    while (match.tick < 4000) {
        if (match.tick % 25 == 0)
            input = (struct game_input){(int8_t)(rng_below(&rng, 9) - 4), 0, true};
        match_tick(&match, input);
    }
    assert_false(match.status.is_over);
    assert_true(recording_save(match_recording(&match), scratch_path("random.rec"), &err));
    match_end(&match);
    launch_close(launch);
    return text = memory_copy_string(home_read(scratch_path("random.rec")));
}

static struct run verify(const char *text)
{
    return run_command("replay %s --format json", scratch_file("game.rec", text));
}

/* With the first `from` overwritten by `to`. */
static struct run verify_changed(const char *from, const char *to)
{
    char *text = memory_copy_string(recorded());
    char *at = strstr(text, from);
    assert_non_null(at);
    while (*to)
        *at++ = *to++;
    const struct run run = verify(text);
    free(text);
    return run;
}

TEST(a_replay_ends_as_the_bots_game_did)
{
    for (int swarm = 0; swarm < 2; swarm++) {
        const char *path = scratch_path("bot.rec");
        const struct run bot =
            run_command("centipede --bot --ticks 700 --rules %s --record %s --format json",
                        swarm ? "swarm" : "arcade", path);
        assert_near(json_field(bot.out, "ticks"), 700, 0);
        char *members = memory_copy_string(bot.out);
        *strrchr(members, '"') = '\0';

        const struct run replay = run_command("replay %s --format json", path);

        assert_int_equal(replay.status, OUTCOME_DONE);
        assert_contains(members, "\"hash\": ");
        assert_contains(replay.out, members);
        assert_contains(replay.out, "\"verified\": true");
        assert_contains(replay.out, "\"departs_at\": null");
        free(members);
    }
}

TEST(the_bot_reports_in_text_and_csv)
{
    assert_contains(run_command("centipede --bot --ticks 9 --seed 4").out, "9 ticks   seed 4");
    const char *csv = run_command("centipede --bot --ticks 2 --seed 4 --format csv").out;
    assert_contains(csv, "tick,dx,dy,fire,result,result_2\n0,0,0,0,0,\n1,");
    assert_contains(csv, "\n2,");
    assert_null(strstr(csv, "\n3,"));
}

TEST(a_game_of_no_ticks_is_a_recording_too)
{
    const char *path = scratch_path("none.rec");
    run_command("centipede --bot --ticks 0 --record %s", path);
    assert_contains(run_command("replay %s", path).out, "verified");
}

TEST(options_that_make_no_sense_are_refused_before_the_game)
{
    assert_refused(run_command("centipede --format json"), "add --bot");
    assert_refused(run_command("centipede --ticks 5"), "add --bot");
    assert_refused(run_command("centipede --bot --ticks 10368001 --record %s", scratch_path("x")),
                   "48 hours");
    assert_refused(run_command("centipede --bot --record %s", scratch_path("no/x")),
                   "cannot write");
    assert_refused(run_command("centipede --bot --record -"), "name a file");
}

TEST(a_changed_input_departs_at_the_end_of_its_row)
{
    assert_int_equal(verify(recorded()).status, OUTCOME_DONE);
    char *text = memory_copy_string(recorded());
    char *fire = strstr(strstr(text, "\n1800 "), " 0 1 ");
    fire[3] = '0';
    const struct run run = verify(text);
    assert_int_equal(run.status, OUTCOME_NO);
    assert_near(json_field(run.out, "departs_at"), 1800, 0);
    assert_contains(run.errors, "game.rec: departs at tick 1800; it last agreed at tick 17");
    assert_contains(run_command("replay %s", scratch_path("game.rec")).out, "departs at tick 1800");

    struct stage *stage = stage_open("replay %s", scratch_path("game.rec"));
    stage_press(stage, KEY_CODE_END);
    assert_shows(stage, "departs at tick 1800");
    stage_close(stage);
    free(text);
}

TEST(changed_settings_and_a_changed_end_depart)
{
    assert_at_most(json_field(verify_changed("seed 18", "seed 17").out, "departs_at"), 60);
    assert_at_most(json_field(verify_changed("lives 5", "lives 4").out, "departs_at"), 60);
    const struct run run = verify_changed("end 4000", "end 4001");
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.errors, "tick 4000: the game does not end as recorded");
}

TEST(what_is_no_recording_is_refused_by_place_and_cause)
{
    static const char *const cases[][2] = {
        {"hello\n", "game.rec: not a recording file"},
        {"cellcade recording 3\n", "game.rec:1: version 3 needs a newer cellcade"},
        {"cellcade recording 1\nseed 1\n", "no line \"game"},
        {HEADING "game centipede 1\n", "game.rec:3: expected one line"},
        {HEADING "seed\n", "game.rec:3: expected a setting"},
        {HEADING "seed 1\n60 0 0 1 00000000\n", "cut short after tick 60"},
        {HEADING "seed 1\n60 0 0 1 000", "game.rec:4: a row is damaged"},
        {HEADING "seed 1\n60 128 0 1 00000000\n", "game.rec:4: a row is damaged"},
        {HEADING "seed 1\n6 0 0 1 00000000\n6 0 0 1 00000000\n", "does not come after tick 6"},
        {HEADING "seed 1\n6 0 0 1 00000000\nlives 5\n", "game.rec:5: 'lives' is not a tick"},
        {HEADING "seed 1\n10368001 0 0 1 00000000\n", "limit of a recording, 48 hours"},
        {HEADING "seed 1\nend 0 12\n", "game.rec:4: the end is damaged"},
        {HEADING "end 0 0000000000000000\n", "no seed"},
        {HEADING "lives 9\nend 0 0000000000000000\n", "game.rec:3: lives: 9 is out of range"},
        {HEADING "end 0 0000000000000000\nMy best\n1 0 0 0 00000000\n",
         "game.rec:5: this comes after"},
        {HEADING "end 0 0000000000000000\n" HEADING, "game.rec:4: this comes after"},
        {HEADING "record /x\nend 0 0000000000000000\n", "'record' is not a setting"},
        {"cellcade recording 1\ngame centipede 99\nseed 1\nend 0 0000000000000000\n",
         "newer cellcade"},
        {"cellcade recording 1\ngame scores 1\nend 0 0000000000000000\n", "not a game that is"},
        {"cellcade recording 1\ngame chess 1\nend 0 0000000000000000\n", "not a game that is"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(verify(cases[i][0]), cases[i][1]);
}

TEST(the_users_settings_do_not_change_a_replay)
{
    const char *text = recorded();
    home_new();
    home_write("settings", "rules swarm\nbonus 20000\nseed 3\n");
    assert_int_equal(verify(text).status, OUTCOME_DONE);
    home_new();
}

TEST(seeking_anywhere_gives_the_state_that_playing_does)
{
    struct error err;
    struct recording recording;
    struct match match;
    struct input input = input_from_memory("game", recorded(), strlen(recorded()));
    assert_true(recording_parse(&recording, &input, &err));
    assert_true(match_begin_recorded(&match, &recording, &centipede_mode, &err));
    struct source *playback = playback_new(&recording);
    static uint64_t hashes[4001];
    do
        hashes[match.tick] = centipede_game.hash(match.state);
    while (source_step(playback, &match, &err) == SOURCE_READY);

    const int ticks[] = {3999, 3600, 3599, 0, 4000, 1, 3601, 777};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        assert_int_equal(source_seek(playback, &match, ticks[i], &err),
                         ticks[i] < 4000 ? SOURCE_READY : SOURCE_END);
        assert_int_equal(match.tick, ticks[i]);
        assert_int_equal(centipede_game.hash(match.state), hashes[ticks[i]]);
    }
    source_free(playback);
    match_end(&match);
    recording_free(&recording);
    input_free(&input);
}

TEST(a_watcher_can_pause_step_skip_and_change_speed)
{
    struct stage *stage = stage_open("replay %s", scratch_file("game.rec", recorded()));
    stage_wait(stage, 1.0);
    stage_type(stage, "p");
    assert_shows(stage, "0:01 of 1:06, tick 60 ");
    assert_int_equal(stage->wake_us, WAKE_NEVER);
    stage_type(stage, "..,l");
    assert_shows(stage, "tick 361 ");
    stage_type(stage, ">h");
    assert_shows(stage, "tick 3661 ");
    stage_type(stage, "<++p");
    stage_wait(stage, 1.0);
    assert_shows(stage, "x4");
    stage_type(stage, "----");
    stage_wait(stage, 1.0);
    stage_type(stage, " ");
    assert_shows(stage, "tick 316 ");

    stage_press(stage, KEY_CODE_END);
    assert_shows(stage, "THE END");
    stage_type(stage, ",");
    assert_shows(stage, "PAUSED  1:06 of 1:06, tick 3999 ");
    stage_type(stage, "r?");
    assert_shows(stage, "back by one tick");
    stage_type(stage, "x");
    assert_shows(stage, "tick 0 ");
    stage_type(stage, "q");
    assert_true(stage->scene->is_done);
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_ends_as_the_bots_game_did),
        cmocka_unit_test(the_bot_reports_in_text_and_csv),
        cmocka_unit_test(a_game_of_no_ticks_is_a_recording_too),
        cmocka_unit_test(options_that_make_no_sense_are_refused_before_the_game),
        cmocka_unit_test(a_changed_input_departs_at_the_end_of_its_row),
        cmocka_unit_test(changed_settings_and_a_changed_end_depart),
        cmocka_unit_test(what_is_no_recording_is_refused_by_place_and_cause),
        cmocka_unit_test(the_users_settings_do_not_change_a_replay),
        cmocka_unit_test(seeking_anywhere_gives_the_state_that_playing_does),
        cmocka_unit_test(a_watcher_can_pause_step_skip_and_change_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
