/*
 * What a release stored must open whole in every later one. Each folder here holds files exactly as
 * that release wrote them, in real games, and is never regenerated. Only the levels were written
 * for the purpose, as a user's would be. The expected values are what that release printed.
 */
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "engine/runner/runner.h"
#include "engine/storage/daily.h"
#include "engine/storage/settings.h"
#include "serve/visitors.h"
#include "support/shell.h"

#define RELEASES SOURCE_DIR "/tests/releases/"

/* Makes a copy of that folder the state folder, and also the place of the settings. */
static void install(const char *folder)
{
    home_new();
    char script[4096];
    char *releases = realpath(RELEASES, NULL);
    assert_non_null(releases);
    snprintf(script, sizeof script, "to='%s'; cp -R '%s/%s/.' \"$to\" && chmod -R u+w \"$to\"",
             home_path(""), releases, folder);
    free(releases);
    assert_int_equal(shell_run(script).status, 0);
}

static const char *output_of(struct run run)
{
    assert_string_equal(run.errors, "");
    assert_int_equal(run.status, OUTCOME_DONE);
    return run.out;
}

/* The listing has rows that start like these, in this order, and `added` others. */
static void assert_scores(const char *const *rows, size_t count, size_t added)
{
    const char *csv = output_of(run_command("scores --all --format csv"));
    assert_int_equal(visitor_count(csv, "\n"), 1 + count + added);
    for (size_t i = 0; i < count; i++) {
        assert_contains(csv, rows[i]);
        csv = strstr(csv, rows[i]);
    }
}

struct game_end {
    const char *path;
    int score, ticks;
    const char *hash;
};

static void assert_verifies(const char *folder, const struct game_end *game)
{
    const char *json = output_of(run_command("replay '%s%s' --format json", folder, game->path));
    assert_contains(json, "\"verified\": true");
    assert_near(json_field(json, "score"), game->score, 0);
    assert_near(json_field(json, "ticks"), game->ticks, 0);
    assert_contains(json, game->hash);
}

/* The recording must also be the one that the listing gives for a score. */
static void assert_score_replays(const struct game_end *game)
{
    assert_contains(run_command("scores --all --format csv").out, home_path(game->path));
    assert_verifies(home_path(""), game);
}

/* Resumes the game that the title offers, checks it, and leaves it suspended again. */
static void assert_resumes(struct stage *stage, int score, int ticks, const char *hash)
{
    char text[64];
    snprintf(text, sizeof text, "> Resume (%d points", score);
    assert_shows(stage, text);
    stage_type(stage, "\r");
    const struct match *match = runner_match(stage->scene);
    snprintf(text, sizeof text, "%016" PRIx64, match->game->hash(match->state));
    assert_int_equal(match->tick, ticks);
    assert_string_equal(text, hash);
    assert_string_equal(stage->session.notice.message, "");
    stage_close(stage);
}

static void assert_preference(const struct stage *stage, const char *name, const char *value)
{
    assert_string_equal(options_typed(settings_preferences(&stage->session), name), value);
}

static void play_new_game(struct stage *stage)
{
    stage_type(stage, "n");
    stage_wait_for(stage, "GAME OVER");
    assert_string_equal(stage->session.notice.message, "");
    stage_close(stage);
}

static void assert_home_settings(void)
{
    struct stage *stage = stage_open("centipede --seed 1");
    assert_string_equal(stage->session.notice.message, "");
    assert_shows(stage, "5 lives, bonus 15000");
    assert_int_equal(stage->session.glyphs, GLYPHS_BLOCKS);
    assert_int_equal(stage->session.palette, PALETTE_COLOUR_BLIND);
    assert_preference(stage, "initials", "ADA");
    assert_preference(stage, "controls", "run");
    assert_preference(stage, "autofire", "off");
    assert_preference(stage, "bell", "on");
    assert_int_equal(settings_key(&stage->session, "key-left"), 'z');
    assert_int_equal(settings_key(&stage->session, "key-fire"), '#');
    stage_close(stage);
}

static void assert_home_games(void)
{
    assert_score_replays(
        &(struct game_end){"recordings/d8ac3b765c61ea13.rec", 2323, 3273, "256764ba7567c808"});
    assert_resumes(stage_open("centipede"), 305, 452, "898908685cad0e66");
}

TEST(a_home_from_1_0_opens_whole_before_and_after_it_is_written_to)
{
    static const char *const scores[] = {
        "centipede,\"arcade, easy, 2 lives, bonus 12000\",1,ADA,2323,points,2026-12-25,",
        "hoop,level-4 847d95e8,1,___,1.72,m,2026-12-25,",
        "hoop,level-5,1,___,2.546,m,2026-12-25,",
        "hoop,scenario.txt b5e0c457,1,___,7.889,m,2026-12-25,",
        "maze,Short hop 7e614214,1,ADA,1.95,s,2026-12-25,",
        "roll,terrain.txt 3ab7d16d,1,___,4.517,s,2026-12-25,"};
    install("1.0.0/home");
    assert_scores(scores, COUNT_OF(scores), 0);
    assert_home_settings();
    assert_home_games();

    struct stage *stage = stage_open("centipede --seed 1 --lives 2");
    settings_change(&stage->session, "mouse", "off");
    stage_type(stage, "f");
    play_new_game(stage);

    assert_scores(scores, COUNT_OF(scores), 1);
    assert_home_settings();
    assert_home_games();
}

static void assert_kiosk_games(void)
{
    static const struct game_end games[] = {
        {"recordings/e0f12ac9ae186ac0.rec", 3995, 3454, "1af4414a5fc15c2b"},
        {"recordings/503c47b8f658d9aa.rec", 3311, 4108, "6a24a182c83e7142"},
        {"recordings/4af6c79fa4d204b6.rec", 1593, 2572, "796541cc6882e87a"},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_score_replays(&games[i]);

    struct stage *stage = visitor_open("ada", "centipede");
    assert_preference(stage, "controls", "run");
    assert_preference(stage, "autofire", "off");
    assert_resumes(stage, 132, 333, "14bba1ea34b84415");

    stage = visitor_open("Bob Ross", "centipede");
    assert_preference(stage, "initials", "BOB");
    assert_preference(stage, "autofire", "on");
    assert_resumes(stage, 603, 273, "adca6c3447957ffe");

    assert_resumes(visitor_open("", "centipede"), 321, 212, "4e3497ade5a3a0d2");

    stage = visitor_open("newcomer", "centipede");
    assert_hides(stage, "Resume");
    stage_close(stage);
}

TEST(a_kiosk_from_1_0_opens_whole_for_each_player_before_and_after_it_is_written_to)
{
    static const char *const scores[] = {
        "centipede,\"arcade, easy, 2 lives, bonus 12000\",1,ADA,3995,points,2026-12-25,",
        "centipede,\"arcade, easy, 2 lives, bonus 12000\",2,BOB,3311,points,2026-12-25,",
        "centipede,\"arcade, easy, 2 lives, bonus 12000\",3,Z9Z,1593,points,2026-12-25,",
        "hoop,level-5,1,ADA,1.923,m,2026-12-25,"};
    install("1.0.0/kiosk");
    assert_scores(scores, COUNT_OF(scores), 0);
    assert_kiosk_games();

    /* One score goes to a table by player, and the other to the file that 1.0 wrote. */
    play_new_game(visitor_open("Bob Ross", "centipede --lives 2 --seed 1"));
    play_new_game(visitor_open("", "centipede --lives 2 --seed 2"));

    assert_scores(scores, COUNT_OF(scores), 2);
    assert_kiosk_games();
}

/* A table's name has a hash of the level and its options. If that changed, the best would vanish.
 */
TEST(each_level_still_finds_the_table_that_1_0_kept_for_it)
{
    static const char *const cases[][2] = {
        {"hoop level-5", "level-5: best 2.55 m"},
        {"hoop level-4 --speed 1", "level-4 847d95e8: best 1.72 m"},
        {"hoop scenario.txt", "scenario.txt b5e0c457: best 7.89 m"},
        {"roll terrain.txt", "terrain.txt 3ab7d16d: best 4.52 s"},
        /* The labyrinth's rules have changed, so its old tables are listed but take no new times.
         */
        {"maze board.txt --end-speed 15", "Short hop 7e614214, rules 2"},
    };
    install("1.0.0/home");
    const int start = open(".", O_RDONLY);
    assert_int_equal(chdir(RELEASES "1.0.0/levels"), 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct stage *stage = stage_open("%s --play", cases[i][0]);
        assert_shows(stage, cases[i][1]);
        stage_close(stage);
    }
    assert_int_equal(fchdir(start), 0);
    close(start);
}

TEST(levels_and_saved_mazes_give_what_they_gave_in_1_0)
{
    static const struct {
        const char *command, *file, *key;
        double value;
    } cases[] = {
        {"maze", "levels/board.txt", "time", 2.41666667},
        {"roll", "levels/terrain.txt", "goal_time", 4.38212579},
        {"route", "levels/heights.txt", "cost", 72.9206075},
        {"hoop", "levels/scenario.txt", "settle_time", 2.49704871},
        {"maze", "mazes/generated.txt", "length", 12},
        {"maze", "mazes/mouse.txt", "length", 78},
        {"maze", "mazes/diagonal.txt", "length", 8.65685425}, /* 11 without its line "moves 8" */
    };
    home_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *json = output_of(run_command("%s '%s1.0.0/%s' --format json", cases[i].command,
                                                 RELEASES, cases[i].file));
        assert_relative(json_field(json, cases[i].key), cases[i].value, 1e-6);
    }
}

/* These games keep to arithmetic that is the same with every compiler and machine. */
TEST(recordings_verify)
{
    static const struct game_end games[] = {
        {"arcade-bot.rec", 80029, 16000, "c857d02568f5c478"},
        {"arcade-two-players.rec", 4125, 10151, "69ee89ff9c9f8f8d"},
        {"swarm-bot.rec", 53217, 8000, "08c0aa7afc172c24"},
        {"swarm-two-players.rec", 11244, 9323, "1737555dc5eaabf4"},
    };
    static const char *const labyrinths[] = {"maze-novice.rec", "maze-carried.rec"};
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_verifies(RELEASES "1.0.0/recordings/", &games[i]);
    for (size_t i = 0; i < COUNT_OF(labyrinths); i++)
        assert_contains(
            output_of(run_command("replay '%s1.1.0/recordings/%s'", RELEASES, labyrinths[i])),
            "verified");
}

TEST(a_server_from_1_1_opens_whole)
{
    static const char *const scores[] = {"centipede,daily 2026-12-25,1,ADA,1946,points,2026-12-25,",
                                         "hoop,level-5,1,BOB,3.051,m,2026-12-25,",
                                         "hoop,level-5,2,ADA,2.805,m,2026-12-25,"};
    install("1.1.0/kiosk");
    assert_scores(scores, COUNT_OF(scores), 0);
    assert_score_replays(&(struct game_end){"players/ada/recordings/d14ad1a152cbc214.rec", 1946,
                                            2937, "ea290dbc433aae32"});
    assert_contains(run_command("scores").out, "Bob Ross");
    assert_int_equal(visitor_count(visitor_run("ada", "scores --format json").out, "\"time\""), 2);
    assert_int_equal(visitor_count(run_command("who --format json").out, "\"time\""), 3);

    const char *players = output_of(run_command("serve --list-players"));
    assert_contains(players, "SHA256:adaadaadaadaadaadaadaadaadaadaadaadaadaadaa\n");
    assert_contains(players, "SHA256:eveeveeveeveeveeveeveeveeveeveeveeveeveevee  banned\n");

    struct stage *stage = visitor_open("ada", "");
    assert_shows(stage, "Finals on Friday");
    assert_false(daily_has_attempt(&stage->session, &(struct score_category){.day = "2026-12-25"}));
    assert_true(daily_has_attempt(&stage->session, &(struct score_category){.day = "2026-12-26"}));
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_home_from_1_0_opens_whole_before_and_after_it_is_written_to),
        cmocka_unit_test(
            a_kiosk_from_1_0_opens_whole_for_each_player_before_and_after_it_is_written_to),
        cmocka_unit_test(each_level_still_finds_the_table_that_1_0_kept_for_it),
        cmocka_unit_test(levels_and_saved_mazes_give_what_they_gave_in_1_0),
        cmocka_unit_test(recordings_verify),
        cmocka_unit_test(a_server_from_1_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
