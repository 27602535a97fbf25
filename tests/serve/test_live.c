/* Who is playing, watching and racing, in simulated time. */
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/rng.h"
#include "engine/live/broadcast_reader.h"
#include "engine/live/follower.h"
#include "engine/runner/runner.h"
#include "modes/modes.h"
#include "serve/visitors.h"

static struct stage *start_game(const char *name, const char *command)
{
    struct stage *stage = visitor_open(name, command);
    stage_type(stage, "\r");
    return stage;
}

static void wait_together(struct stage *first, struct stage *second, double seconds)
{
    for (int step = 0; step < (int)(seconds * 100.0); step++) {
        stage_wait(first, 0.01);
        stage_wait(second, 0.01);
    }
}

TEST(who_lists_the_players_and_the_latest_results)
{
    home_new();
    assert_contains(run_command("who").out, "nobody");
    struct stage *ada = visitor_open("ada", "centipede --lives 2");
    assert_contains(run_command("who --format json").out, "\"playing\": []");
    const double score = visitor_play_out(ada);
    struct stage *bob = start_game("bob\033[2J", "centipede --seed 1");
    stage_wait(bob, 3.0);
    stage_type(bob, "p");

    const char *json = run_command("who --format json").out;
    assert_contains(json, "\"state\": \"paused\"");
    assert_near(json_field(json, "ticks"), 180, 0);
    assert_near(json_field(strstr(json, "latest"), "result"), score, 0);
    assert_contains(run_command("who --format csv").out, "ada,finished,centipede,");
    const char *text = run_command("who").out;
    assert_contains(text, "bob?[2J");
    assert_contains(text, "centipede, wave 1, 3 lives, paused");

    struct stage *menu = visitor_open("eve", "");
    assert_shows(menu, "PLAYING NOW");
    assert_shows(menu, "LATEST RESULTS");
    assert_shows(menu, "bob?");
    stage_close(bob);
    stage_wait(menu, 3.0);
    assert_hides(menu, "bob?");
    stage_close(menu);
    struct stage *eve = visitor_open("eve", "watch ada");
    stage_wait(eve, 1.0);
    assert_shows(eve, "ada has finished");
    stage_close(eve);
    stage_close(ada);
    assert_int_equal(home_count_files(home_path("live")), 0);
}

static bool play_and_die(int unused)
{
    (void)unused;
    stage_wait(start_game("ada", "centipede"), 1.0);
    return true;
}

TEST(a_player_whose_process_died_is_not_listed)
{
    home_new();
    assert_true(process_succeeded(process_fork(play_and_die, 0)));
    assert_int_equal(home_count_files(home_path("live")), 1);
    assert_contains(run_command("who").out, "nobody");
    assert_int_equal(home_count_files(home_path("live")), 0);
}

static void assert_is_followed_exactly(const char *command)
{
    home_new();
    struct stage *player = start_game("ada", command);
    struct broadcast_list games = broadcast_list_games(&player->session);
    struct recording heading;
    struct match match;
    struct error err;
    assert_int_equal(games.count, 1);
    struct source *follower = follower_new(&player->session, games.items[0].id, &heading, &err);
    assert_non_null(follower);
    assert_true(match_begin_recorded(&match, &heading, mode_find(heading.header.game), &err));

    const struct match *played = runner_match(player->scene);
    struct rng rng = rng_seeded(3);
    for (int turn = 0; turn < 60 && !played->status.is_over; turn++) {
        stage_press(player, (uint32_t) "adwsAD "[rng_below(&rng, 7)]);
        stage_wait(player, 0.01 * rng_below(&rng, 30));
        assert_int_not_equal(source_seek(follower, &match, INT32_MAX, &err), SOURCE_ERROR);
        assert_in_range(played->tick - match.tick, 0, TICKS_PER_SECOND / 10);
    }
    stage_type(player, "p");
    source_seek(follower, &match, INT32_MAX, &err);
    assert_int_equal(match.game->hash(match.state), played->game->hash(played->state));
    stage_close(player);
    assert_int_equal(source_poll(follower, &match, &err), SOURCE_END);
    source_free(follower);
    match_end(&match);
    recording_free(&heading);
    broadcast_list_free(&games);
}

TEST(every_kind_of_game_is_followed_to_the_same_state)
{
    static const char *const commands[] = {"centipede", "centipede --rules swarm", "hoop --play",
                                           "roll --play", "maze --play"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_is_followed_exactly(commands[i]);
}

TEST(a_watcher_joins_late_at_another_size_and_goes_on_to_the_next_game)
{
    home_new();
    struct stage *ada = start_game("ada", "centipede --seed 2");
    stage_wait(ada, 5.0);
    struct stage *bob = visitor_open("bob", "watch ADA");
    bob->size = (struct point){120, 40};
    wait_together(ada, bob, 1.0);
    assert_shows(bob, "LIVE ada");
    assert_shows(bob, "q back");
    assert_true(bob->scene->needs_no_keys);

    stage_type(ada, "p");
    wait_together(ada, bob, 0.5);
    assert_shows(bob, "ada has paused");
    assert_false(bob->scene->needs_no_keys);
    stage_type(ada, "ry");
    wait_together(ada, bob, 1.5);
    assert_hides(bob, "ada has");
    stage_close(ada);
    stage_wait(bob, 1.0);
    assert_shows(bob, "ada has left");
    stage_type(bob, "q");
    assert_true(bob->scene->is_done);
    stage_close(bob);
    assert_refused(visitor_run("bob", "watch ada"), "ada is not playing");
}

TEST(with_no_name_a_game_is_chosen_from_a_list_that_keeps_up)
{
    home_new();
    struct stage *eve = visitor_open("eve", "watch");
    assert_shows(eve, "Nobody is playing");
    stage_type(eve, "j\r");
    struct stage *ada = start_game("ada", "centipede"), *bob = start_game("bob", "centipede");
    stage_wait(eve, 1.5);
    stage_type(eve, "j\r");
    assert_shows(eve, "LIVE bob");
    stage_type(eve, "q");
    assert_shows(eve, "> bob");
    stage_close(eve);
    stage_close(ada);
    stage_close(bob);
}

TEST(two_race_on_one_seed_and_each_sees_the_other)
{
    home_new();
    home_write("players/bob/settings", "cellcade settings 1\nlives 5\n");
    struct stage *ada = visitor_open("ada", "race"), *eve = visitor_open("eve", "race zed");
    wait_together(ada, eve, 1.0);
    assert_shows(ada, "Waiting for a rival");
    assert_contains(run_command("who").out, "waits to race zed");
    struct stage *bob = visitor_open("bob", "race");
    bob->now_us = ada->now_us;
    struct stage *zoe = visitor_open("zoe", "race");
    wait_together(ada, bob, 0.5);
    assert_shows(ada, "ada against bob");
    assert_shows(bob, "bob against ada");
    assert_shows(zoe, "Waiting");
    stage_close(zoe);
    stage_close(eve);

    wait_together(ada, bob, 3.6);
    assert_shows(ada, " bob  ");
    assert_shows(ada, "wave 1, 3 lives");
    for (int second = 0; second < 600 && !strstr(stage_screen(ada), "played, wave"); second++)
        wait_together(ada, bob, 1.0);
    wait_together(ada, bob, 1.0);
    assert_shows(ada, "finished   A tie");
    assert_shows(bob, "finished   A tie");
    stage_close(ada);
    stage_close(bob);
    const char *csv = run_command("scores --format csv").out;
    assert_int_equal(visitor_count(csv, "centipede,"), 2);
    assert_null(strstr(csv, "chosen seed"));
}

TEST(a_rival_who_leaves_before_the_start_is_waited_for_again_and_after_it_loses)
{
    home_new();
    struct stage *ada = visitor_open("ada", "race"), *bob = visitor_open("bob", "race");
    wait_together(ada, bob, 1.0);
    stage_close(bob);
    stage_wait(ada, 1.0);
    assert_shows(ada, "Waiting");

    bob = visitor_open("bob", "race");
    wait_together(ada, bob, 3.6);
    stage_close(bob);
    stage_wait_for(ada, "You win!");
    stage_close(ada);
}

TEST(every_screen_of_these_is_drawn_at_any_size)
{
    static const char *const commands[] = {"watch ada", "race", "daily", "", "watch"};
    home_new();
    struct stage *ada = start_game("ada", "centipede"), *bob = start_game("bob", "centipede");
    stage_type(ada, "p");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct stage *stage = visitor_open("eve", commands[i]);
        for (int cols = 1; cols < 100; cols += 7)
            for (int rows = 1; rows < 40; rows += 3) {
                stage->size = (struct point){cols, rows};
                assert_int_equal(visitor_count(stage_screen(stage), "\n"), rows);
            }
        stage_close(stage);
    }
    stage_close(ada);
    stage_close(bob);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(who_lists_the_players_and_the_latest_results),
        cmocka_unit_test(a_player_whose_process_died_is_not_listed),
        cmocka_unit_test(every_kind_of_game_is_followed_to_the_same_state),
        cmocka_unit_test(a_watcher_joins_late_at_another_size_and_goes_on_to_the_next_game),
        cmocka_unit_test(with_no_name_a_game_is_chosen_from_a_list_that_keeps_up),
        cmocka_unit_test(two_race_on_one_seed_and_each_sees_the_other),
        cmocka_unit_test(
            a_rival_who_leaves_before_the_start_is_waited_for_again_and_after_it_loses),
        cmocka_unit_test(every_screen_of_these_is_drawn_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
