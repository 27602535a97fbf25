/* Scores by player, games that are ranked apart, and the limit on a player's disk. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/rng.h"
#include "engine/storage/daily.h"
#include "engine/storage/leaderboard.h"
#include "engine/storage/scores_by_player.h"
#include "serve/visitors.h"

static struct session session_of(const char *name)
{
    return (struct session){.is_kiosk = true, .state_dir = home_path(""), .player_name = name};
}

static struct score_table the_table(void)
{
    return (struct score_table){.game = "centipede", .name = "arcade, easy"};
}

static struct score_table fetch(const char *name)
{
    struct session session = session_of(name);
    struct score_table table = the_table();
    leaderboard_fetch(&session, &table);
    return table;
}

static bool enter(const char *name, double result, uint64_t id)
{
    static const struct recording recording = {.header = {.game = "centipede", .revision = 1}};
    struct session session = session_of(name);
    struct score_table table = the_table();
    const struct score score = leaderboard_new_score(&session, result, SCORE_NOBODY, id);
    return leaderboard_add(&session, &table, &score, &recording);
}

TEST(each_player_has_one_row_with_their_best_and_knows_their_rank)
{
    enum { PLAYERS = 12 };
    double best[PLAYERS] = {0};
    char name[16];
    struct rng rng = rng_seeded(7);
    home_new();
    for (int i = 0; i < 4 * PLAYERS; i++) {
        const double result = 100.0 * rng_below(&rng, 1000) + i + 1;
        snprintf(name, sizeof name, "p%d", i % PLAYERS);
        assert_true(enter(name, result, (uint64_t)i + 1));
        best[i % PLAYERS] = result > best[i % PLAYERS] ? result : best[i % PLAYERS];
    }
    for (int player = 0; player < PLAYERS; player++) {
        int rank = 1;
        for (int other = 0; other < PLAYERS; other++)
            rank += best[other] > best[player];
        snprintf(name, sizeof name, "p%d", player);
        const struct score_table table = fetch(name);
        assert_int_equal(table.length, PLAYERS);
        assert_int_equal(table.own_rank, rank);
        assert_near(table.own.result, best[player], 0);

        const char *json = visitor_run(name, "scores --format json").out;
        assert_int_equal(visitor_count(json, "\"rank\""), rank > 10 ? 11 : 10);
        assert_int_equal(visitor_count(json, "\"time\""), 4);
        assert_null(strstr(json, "\"recording\": null"));
    }
    assert_int_equal(home_count_files(home_path("players/p0/recordings")), 1);
    assert_int_equal(visitor_count(run_command("scores --all --format csv").out, "\n"),
                     PLAYERS + 1);
}

static bool enter_twice(int player)
{
    char name[16];
    snprintf(name, sizeof name, "p%d", player);
    const bool is_entered = enter(name, player + 1, (uint64_t)player + 1);
    return enter(name, player + 1, (uint64_t)player + 1) && is_entered;
}

TEST(players_who_finish_at_once_lose_no_score_and_none_counts_twice)
{
    pid_t players[24];
    home_new();
    for (size_t i = 0; i < COUNT_OF(players); i++)
        players[i] = process_fork(enter_twice, (int)i);
    for (size_t i = 0; i < COUNT_OF(players); i++)
        assert_true(process_succeeded(players[i]));
    assert_int_equal(fetch("p0").length, COUNT_OF(players));
    assert_int_equal(fetch("p0").own_rank, COUNT_OF(players));
    assert_int_equal(visitor_count(visitor_run("p3", "scores --format json").out, "\"time\""), 1);
}

TEST(version_1_scores_keep_their_places_among_the_players)
{
    home_new();
    char *old = memory_copy_string(home_read(SOURCE_DIR "/tests/arcade/version-1.scores"));
    const char *path = home_write("scores", old);
    assert_true(enter("ada", 30000, 11) && enter("Bob Ross", 24310, 12));
    const char *text = visitor_run("ada", "scores").out;
    assert_contains(text, "1  ada            30000");
    assert_contains(text, "2  BOB            24310");
    assert_contains(text, "3  Bob Ross       24310");
    assert_contains(text, "roll: ski jump #2");
    assert_string_equal(home_read(path), old);
    free(old);
}

TEST(a_damaged_row_is_kept_and_a_newer_table_is_left_alone)
{
    home_new();
    const struct score_table table = the_table();
    char *path = scores_by_player_path(home_path(""), &table);
    const char *name = strstr(path, "tables/");
    home_write(name, "cellcade standings 1\ntable centipede highest points arcade, easy\n"
                     "90 2026-01-01 ../x 0000000000000001\n"
                     "70 2026-01-01 eve 0000000000000002\n"
                     "60 2026-01-01 bob 00000");
    assert_true(enter("ada", 80, 3));
    assert_int_equal(fetch("eve").own_rank, 2);
    assert_int_equal(fetch("eve").length, 2);
    assert_contains(home_read(path), "60 2026-01-01 bob 00000\n");

    home_write(name, "cellcade standings 2\n");
    assert_false(enter("ada", 85, 4));
    assert_string_equal(home_read(path), "cellcade standings 2\n");
    assert_contains(run_command("scores").errors, "needs a newer cellcade");

    home_write(name, "cellcade standings 1\ntable centipede highest points renamed\n"
                     "70 2026-01-01 eve 0000000000000002\n");
    assert_contains(run_command("scores").errors, "the table 'renamed' belongs in a file named");
    free(path);
}

TEST(files_that_a_host_has_emptied_or_saved_with_a_byte_order_mark_still_work)
{
    home_new();
    const struct score_table table = the_table();
    char *path = scores_by_player_path(home_path(""), &table);
    const char *name = strstr(path, "tables/");
    home_write(name, "");
    home_write("players/ada/history", "");
    assert_true(enter("ada", 10, 1) && enter("ada", 20, 2));
    assert_int_equal(visitor_count(visitor_run("ada", "scores --format json").out, "\"time\""), 2);

    home_write(name, "\xef\xbb\xbf"
                     "cellcade standings 1\r\ntable centipede highest points arcade, easy\r\n"
                     "70 2026-01-01 eve 0000000000000003 Eve \r\n");
    assert_true(enter("ada", 80, 4));
    assert_int_equal(fetch("eve").own_rank, 2);
    assert_string_equal(fetch("eve").own.player, "Eve");

    home_write("server/bans", "");
    home_write("players/ada/daily", "");
    assert_int_equal(run_command("serve --list-players").status, OUTCOME_DONE);
    assert_contains(visitor_run("ada", "daily").out, "first attempt counts");
    home_write("players/ada/daily", "cellcade daily 1\n\n  9999-01-01\n");
    assert_contains(visitor_run("ada", "daily").out, "no attempt left");
    free(path);
}

TEST(a_visitor_is_not_asked_for_initials_and_can_replay_the_game_from_the_table)
{
    home_new();
    struct stage *stage = visitor_open("grace-hopper", "centipede --lives 2");
    const double score = visitor_play_out(stage);
    assert_shows(stage, "> 1  grace-hopper");
    stage_close(stage);
    assert_near(json_field(run_command("scores --format json").out, "result"), score, 0);

    stage = visitor_open("bob", "scores");
    stage_type(stage, "\r");
    assert_shows(stage, "REPLAY");
    stage_close(stage);
}

TEST(guests_share_one_row)
{
    home_new();
    assert_true(enter("guest-1", 10, 1) && enter("guest-2", 20, 2));
    assert_int_equal(fetch("guest-3").length, 1);
    assert_string_equal(fetch("guest-3").own.player, "guest");
}

TEST(a_chosen_seed_is_ranked_apart_even_after_it_is_resumed_without_one)
{
    home_new();
    struct stage *stage = visitor_open("ada", "centipede --lives 2 --seed 4");
    stage_type(stage, "\r");
    stage_wait(stage, 1.0);
    stage_close(stage);
    stage = visitor_open("ada", "centipede");
    stage_type(stage, "\r");
    visitor_play_out(stage);
    stage_close(stage);
    const char *csv = run_command("scores --format csv").out;
    assert_int_equal(visitor_count(csv, "centipede,"), 1);
    assert_contains(csv, ", chosen seed\",1,");
}

TEST(the_daily_seed_changes_at_midnight_utc_and_is_fixed_for_good)
{
    const time_t midnight = 1798156800; /* 2026-12-25T00:00:00Z */
    const struct score_category before = daily_at(midnight - 1), first = daily_at(midnight),
                                last = daily_at(midnight + 86399);
    assert_string_equal(before.day, "2026-12-24");
    assert_string_equal(last.day, "2026-12-25");
    assert_int_not_equal(daily_seed(&before), daily_seed(&first));
    assert_int_equal(daily_seed(&first), 322290605); /* FNV-1a of the day, modulo 10^9 */
}

TEST(only_the_first_daily_attempt_counts_and_settings_do_not_change_it)
{
    home_new();
    home_write("players/bob/settings", "cellcade settings 1\nlives 5\nrules swarm\n");
    struct stage *stage = visitor_open("ada", "daily");
    assert_hides(stage, "Practice");
    assert_hides(stage, "two players");
    const double score = visitor_play_out(stage);
    visitor_play_out(stage);
    assert_shows(stage, "Practice");
    stage_close(stage);
    stage = visitor_open("bob", "daily");
    assert_near(visitor_play_out(stage), score, 0);
    stage_close(stage);

    const char *json = visitor_run("ada", "daily --format json").out;
    assert_int_equal(visitor_count(json, "\"rank\""), 2);
    assert_contains(json, "\"has_attempt\": false");
    json = visitor_run("ada", "scores --format json").out;
    assert_int_equal(visitor_count(strstr(json, "history"), "\"daily "), 1);
    assert_int_equal(visitor_count(strstr(json, "history"), "chosen seed"), 1);
    assert_contains(visitor_run("eve", "daily --format json").out, "\"has_attempt\": true");
    assert_contains(visitor_run("guest-1", "daily --format json").out, "\"has_attempt\": false");
}

TEST(at_home_a_daily_attempt_can_be_suspended_and_counts_if_it_is_restarted)
{
    home_new();
    struct stage *stage = stage_open("daily");
    stage_type(stage, "2\r");
    stage_wait(stage, 8.0);
    stage_close(stage);
    stage = stage_open("daily");
    assert_hides(stage, "Practice");
    stage_type(stage, "\rr");
    assert_shows(stage, "count as it stands");
    stage_type(stage, "y");
    stage_close(stage);
    const char *json = run_command("daily --format json").out;
    assert_int_equal(visitor_count(json, "\"rank\""), 1);
    assert_at_least(json_field(json, "result"), 1);
    assert_null(strstr(json, "\"recording\": null"));
}

TEST(a_player_whose_disk_is_used_up_is_told_and_takes_no_more)
{
    enum { BYTES = 1100000 };
    home_new();
    char *filler = memory_new(BYTES + 1, 1);
    struct rng rng = rng_seeded(1);
    for (int i = 0; i < BYTES; i++)
        filler[i] = (char)(1 + rng_below(&rng, 255));
    home_write("players/ada/filler", filler);
    free(filler);

    struct stage *stage = visitor_open("ada", "centipede --max-disk 1");
    stage_type(stage, "\r");
    stage_wait(stage, 3.0);
    stage_type(stage, "q");
    assert_shows(stage, "fill the 1 MB");
    assert_shows(stage, "It is not saved");
    stage_close(stage);
    assert_int_equal(home_count_files(home_path("players/ada/suspended")), 0);
    stage = visitor_open("bob", "centipede --max-disk 1");
    stage_type(stage, "\r");
    stage_wait(stage, 3.0);
    stage_type(stage, "q");
    assert_shows(stage, "It is saved");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_has_one_row_with_their_best_and_knows_their_rank),
        cmocka_unit_test(players_who_finish_at_once_lose_no_score_and_none_counts_twice),
        cmocka_unit_test(version_1_scores_keep_their_places_among_the_players),
        cmocka_unit_test(a_damaged_row_is_kept_and_a_newer_table_is_left_alone),
        cmocka_unit_test(files_that_a_host_has_emptied_or_saved_with_a_byte_order_mark_still_work),
        cmocka_unit_test(
            a_visitor_is_not_asked_for_initials_and_can_replay_the_game_from_the_table),
        cmocka_unit_test(guests_share_one_row),
        cmocka_unit_test(a_chosen_seed_is_ranked_apart_even_after_it_is_resumed_without_one),
        cmocka_unit_test(the_daily_seed_changes_at_midnight_utc_and_is_fixed_for_good),
        cmocka_unit_test(only_the_first_daily_attempt_counts_and_settings_do_not_change_it),
        cmocka_unit_test(at_home_a_daily_attempt_can_be_suspended_and_counts_if_it_is_restarted),
        cmocka_unit_test(a_player_whose_disk_is_used_up_is_told_and_takes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
