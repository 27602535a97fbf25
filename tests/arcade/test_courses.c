/* The games that are played on a level are recorded, replayed and suspended like Centipede. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/home.h"
#include "base/base64.h"
#include "base/memory.h"
#include "engine/runner/runner_state.h"
#include "engine/storage/suspended_games.h"

#define END "end 0 0000000000000000\n"

static const char *const courses[] = {"maze first-roll", "roll ravine", "hoop level-2"};

static const struct match *match_of(const struct stage *stage)
{
    return &((const struct runner *)stage->scene)->match;
}

static const char *path(void)
{
    return scratch_path("course.rec");
}

/* Gives the members of the bot's report, for the caller to free. */
static char *record(const char *command)
{
    const struct run bot =
        run_command("%s --bot --ticks 150 --record %s --format json", command, path());
    assert_string_equal(bot.errors, "");
    assert_true(json_field(bot.out, "ticks") > 20);
    char *members = memory_copy_string(bot.out);
    *strrchr(members, '"') = '\0';
    return members;
}

static void assert_replays_as(char *members)
{
    const struct run replay = run_command("replay %s --format json", path());
    assert_string_equal(replay.errors, "");
    assert_contains(replay.out, members);
    assert_contains(replay.out, "\"verified\": true");
    free(members);
}

TEST(a_built_in_level_is_named_and_not_embedded)
{
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        assert_replays_as(record(courses[i]));
        char line[64];
        snprintf(line, sizeof line, "\nlevel%s\n", strchr(courses[i], ' '));
        assert_contains(home_read(path()), line);
        assert_null(strstr(home_read(path()), "\ndata "));
    }
}

TEST(the_options_given_are_replayed_to_the_last_bit)
{
    static const char *const commands[] = {
        "maze courtyard --accel 3.00000000000000044 --ball-radius 0.2",
        "maze --generate 6x4 --loops", "roll --sine '0,25; 1' --friction 0.9 --body ring --time 30",
        "hoop level-1 --lean 0.012345678901234567rad --bumps --adaptive"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_replays_as(record(commands[i]));
}

TEST(a_level_overrides_a_setting_in_the_replay_as_it_did_in_the_game)
{
    home_new();
    home_write("settings", "gravity 7,5\ngoal 1\ntime 1\n");
    char *members = record("roll ravine");
    assert_contains(home_read(path()), "\ndefault gravity 7,5\n");
    home_new();
    home_write("settings", "gravity 3\n");
    assert_replays_as(members);
    home_new();
}

TEST(a_level_from_a_file_is_embedded_whatever_its_name_and_bytes)
{
    static const char picture[] = "P4 8 5\n\xff\x01\xfd\x01\xff";
    static const char utf16[] = "\xff\xfes\0p\0e\0e\0d\0 \0002\0\r\0\n\0";
    static const struct {
        const char *command, *bytes;
        size_t size;
    } cases[] = {{"maze", picture, sizeof picture - 1},
                 {"maze --walls %", "%%%%%%\n%S%E.%\n%....%\n%%%%%%\n", 28},
                 {"roll", "goal 8\r\n0,1\r\n4,0\r\n10,0.2", 24},
                 {"hoop", utf16, sizeof utf16 - 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *level = scratch_bytes("my #1 100% \xc3\xa9", cases[i].bytes, cases[i].size);
        char command[512];
        snprintf(command, sizeof command, "%s '%s'", cases[i].command, level);
        char *members = record(command);
        assert_int_equal(remove(level), 0);
        assert_contains(home_read(path()), "my%20%231%20100%25%20%C3%A9\ndata ");
        assert_replays_as(members);
    }
}

TEST(base64_gives_the_examples_of_rfc_4648_and_refuses_other_text)
{
    static const char *const texts[] = {"",         "Zg==",     "Zm8=",    "Zm9v",
                                        "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
    unsigned char bytes[8];
    size_t size;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char written[16] = "";
        FILE *out = fmemopen(written, sizeof written, "w");
        base64_write((const unsigned char *)"foobar", i, out);
        fclose(out);
        assert_string_equal(written, texts[i]);
        assert_true(base64_decode(texts[i], bytes, &size));
        assert_int_equal(size, i);
        assert_memory_equal(bytes, "foobar", i);
    }
    static const char *const damaged[] = {"Zg", "Z===", "Zg=a", "Zm9*"};
    for (size_t i = 0; i < COUNT_OF(damaged); i++)
        assert_false(base64_decode(damaged[i], bytes, &size));
}

TEST(a_damaged_header_is_refused_by_place_and_cause)
{
    static const char *const cases[][2] = {
        {"game roll 1\n", "no line \"level NAME\""},
        {"game roll 1\nlevel nowhere\n", "'nowhere' is not a built-in level of roll"},
        {"game roll 1\nlevel ice\nlevel ice\n", "bad.rec:4: expected one line"},
        {"game roll 1\nfile a%0\n", "bad.rec:3: expected one line"},
        {"game roll 1\nlevel ice\ndata Zm9v\n", "bad.rec:4: data must come after"},
        {"game roll 1\nfile a\ndata Zm9\n", "bad.rec:4: the level's data is damaged"},
        {"game roll 1\nfile a\n", "bad.rec: its level: a"},
        {"game roll 2\nlevel ice\n", "revision 2 of the rules needs a newer"},
        {"game roll 1\nlevel ice\nmass 0\n", "bad.rec:4: mass: 0 is out of range"},
        {"game maze 1\nlevel demo\nseed 1\nsave x\n", "'save' is not a setting"},
        {"game maze 1\nlevel demo\nseed 1\ndefault state-dir x\n", "'state-dir' is not a setting"},
        {"game centipede 1\nseed 1\nlevel ice\n", "has no levels"},
        {"game route 1\nlevel crater\n", "not a game"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "cellcade recording 2\n%s" END, cases[i][0]);
        assert_refused(run_command("replay %s", scratch_file("bad.rec", text)), cases[i][1]);
    }
    assert_refused(run_command("roll --record %s", path()), "add --play or --bot");
}

TEST(a_copy_of_the_state_plays_on_as_the_original_and_leaves_it_alone)
{
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        struct stage *stage = stage_open("%s --bot", courses[i]);
        stage_wait(stage, 0.5);
        const struct match *match = match_of(stage);
        const struct game *game = match->game;
        const uint64_t before = game->hash(match->state);
        void *copy = memory_copy(match->state, 1, game->state_size);
        for (int tick = 0; tick < 60; tick++)
            game->tick(copy, game->expert(copy));
        assert_int_equal(game->hash(match->state), before);
        stage_wait(stage, 1.0);
        assert_int_not_equal(game->hash(copy), before);
        assert_int_equal(game->hash(match->state), game->hash(copy));
        free(copy);
        stage_close(stage);
    }
}

TEST(only_the_keys_in_a_games_own_table_steer_it)
{
    home_new();
    struct stage *stage = stage_open("roll meadow --play");
    stage_type(stage, "\rDw");
    stage_wait(stage, 0.5);
    assert_int_equal(match_of(stage)->input.dx, 1);
    stage_type(stage, " ");
    stage_wait(stage, 0.1);
    assert_int_equal(match_of(stage)->input.dx, 0);
    stage_close(stage);
}

/* Plays half a second of a new attempt, and leaves it. Returns the hash. */
static uint64_t suspend(const char *command)
{
    struct stage *stage = stage_open("%s --play", command);
    stage_type(stage, "nd");
    stage_wait(stage, 0.5);
    const uint64_t hash = match_of(stage)->game->hash(match_of(stage)->state);
    stage_close(stage);
    return hash;
}

static bool is_offered(const char *command)
{
    struct stage *stage = stage_open("%s --play", command);
    const bool is = strstr(stage_screen(stage), "> Resume") != NULL;
    stage_close(stage);
    return is;
}

TEST(an_attempt_resumes_where_it_was_left_and_records_on)
{
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        home_new();
        const uint64_t hash = suspend(courses[i]);
        struct stage *stage = stage_open("%s --play --record %s", courses[i], path());
        stage_type(stage, "\r");
        assert_shows(stage, "PAUSED");
        assert_int_equal(match_of(stage)->game->hash(match_of(stage)->state), hash);
        stage_type(stage, "p");
        stage_wait(stage, 0.1);
        stage_close(stage);
        assert_contains(run_command("replay %s", path()).out, "verified");
        assert_near(json_field(run_command("replay %s --format json", path()).out, "ticks"), 36, 0);
    }
}

TEST(an_attempt_is_offered_only_on_the_very_same_course)
{
    home_new();
    char own[512];
    snprintf(own, sizeof own, "roll %s", scratch_file("own", "0,1\n9,0\n"));
    suspend("roll ravine --mass 2");
    suspend(own);
    assert_true(is_offered("roll ravine --mass 2"));
    assert_false(is_offered("roll ravine --mass 3"));
    assert_false(is_offered("roll ravine"));
    assert_false(is_offered("roll ice --mass 2"));
    assert_true(is_offered(own));
    scratch_file("own", "0,2\n9,0\n");
    assert_false(is_offered(own));
}

TEST(attempts_are_bounded_and_never_push_out_a_game_of_centipede)
{
    home_new();
    struct stage *stage = stage_open("centipede");
    stage_type(stage, "\r");
    stage_wait(stage, 1.0);
    stage_close(stage);
    suspend("roll ravine");
    suspend("roll ravine");
    assert_int_equal(home_count_files(home_path("suspended")), 2);
    for (int mass = 1; mass <= SUSPENDED_GAMES_MOST; mass++) {
        char command[64];
        snprintf(command, sizeof command, "roll ravine --mass %d", mass);
        suspend(command);
    }
    assert_int_equal(home_count_files(home_path("suspended")), 1 + SUSPENDED_GAMES_MOST);
    assert_false(is_offered("roll ravine"));
    assert_true(is_offered("roll ravine --mass 1"));
    stage = stage_open("centipede");
    assert_shows(stage, "and keep that one");
    stage_close(stage);
}

TEST(a_resumed_file_that_is_named_like_a_built_in_level_keeps_its_own_table)
{
    home_new();
    char before[4096];
    assert_non_null(getcwd(before, sizeof before));
    scratch_file("level-1", "speed 2\n");
    assert_int_equal(chdir(scratch_path(".")), 0);
    suspend("hoop level-1");
    struct stage *stage = stage_open("hoop level-1 --play");
    assert_int_equal(chdir(before), 0);
    stage_type(stage, "\r");
    assert_shows(stage, "PAUSED");
    assert_contains(((const struct runner *)stage->scene)->table.name, "level-1 ");
    stage_close(stage);
}

TEST(a_result_has_a_recording_and_the_closing_screen_plays_it)
{
    home_new();
    struct stage *stage = stage_open("hoop level-1 --play");
    stage_type(stage, "\rD");
    stage_wait_for(stage, "v replay");
    stage_type(stage, "v");
    assert_shows(stage, "REPLAY");
    stage_wait_for(stage, "r again");
    assert_hides(stage, "does not check");
    stage_type(stage, "q");
    assert_shows(stage, "play again");
    stage_close(stage);
    assert_int_equal(home_count_files(home_path("suspended")), 0);
    assert_contains(run_command("replay %s", home_only_file(home_path("recordings"))).out,
                    "verified");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_built_in_level_is_named_and_not_embedded),
        cmocka_unit_test(the_options_given_are_replayed_to_the_last_bit),
        cmocka_unit_test(a_level_overrides_a_setting_in_the_replay_as_it_did_in_the_game),
        cmocka_unit_test(a_level_from_a_file_is_embedded_whatever_its_name_and_bytes),
        cmocka_unit_test(base64_gives_the_examples_of_rfc_4648_and_refuses_other_text),
        cmocka_unit_test(a_damaged_header_is_refused_by_place_and_cause),
        cmocka_unit_test(a_copy_of_the_state_plays_on_as_the_original_and_leaves_it_alone),
        cmocka_unit_test(only_the_keys_in_a_games_own_table_steer_it),
        cmocka_unit_test(an_attempt_resumes_where_it_was_left_and_records_on),
        cmocka_unit_test(an_attempt_is_offered_only_on_the_very_same_course),
        cmocka_unit_test(attempts_are_bounded_and_never_push_out_a_game_of_centipede),
        cmocka_unit_test(a_resumed_file_that_is_named_like_a_built_in_level_keeps_its_own_table),
        cmocka_unit_test(a_result_has_a_recording_and_the_closing_screen_plays_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
