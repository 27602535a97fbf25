#include <stdlib.h>
#include <string.h>

#include "arcade/home.h"
#include "base/memory.h"
#include "engine/runner/runner_state.h"

static struct stage *stage;

static const struct runner *runner(void)
{
    return (const struct runner *)stage->scene;
}

static void open_title(const char *options)
{
    home_new();
    stage = stage_open("centipede --seed 1 --lives 2 %s", options);
}

static void start(const char *options)
{
    open_title(options);
    stage_type(stage, "\r");
}

static void assert_at_rest(void)
{
    const int64_t tick = runner()->match.tick;
    stage_wait(stage, 3.0);
    assert_int_equal(stage->wake_us, WAKE_NEVER);
    assert_int_equal(runner()->match.tick, tick);
    assert_false(stage->scene->is_live);
}

TEST(space_starts_a_game_of_sixty_ticks_a_second)
{
    open_title("");
    assert_shows(stage, "Press Enter or space");
    assert_hides(stage, "SCORE");
    stage_type(stage, " ");
    stage_wait(stage, 5.0);
    assert_shows(stage, "SCORE");
    assert_int_equal(runner()->match.tick, 300);
    assert_true(stage->scene->is_live);
    assert_int_equal(stage->scene->mouse, MOUSE_MOTION);
    stage_close(stage);
}

TEST(a_late_waking_skips_no_tick_but_a_long_stop_pauses)
{
    start("");
    stage->scene->type->advance(stage->scene, stage->now_us += 500000);
    assert_int_equal(runner()->match.tick, 30);
    stage->scene->type->advance(stage->scene, stage->now_us += 4000000);
    assert_int_equal(runner()->match.tick, 30);
    assert_shows(stage, "PAUSED");
    stage_close(stage);
}

TEST(p_the_key_list_and_an_interruption_each_pause)
{
    start("");
    stage_type(stage, "p");
    assert_shows(stage, "PAUSED");
    assert_at_rest();
    stage_type(stage, "p?");
    assert_shows(stage, "list the keys");
    assert_shows(stage, "Ctrl-T");
    assert_at_rest();
    stage_type(stage, "q\r");
    assert_true(stage->scene->is_live);
    stage_send(stage, (struct event){.kind = EVENT_INTERRUPTED});
    assert_shows(stage, "PAUSED");
    assert_at_rest();
    stage_close(stage);
}

TEST(a_pause_ends_a_run)
{
    start("");
    stage_type(stage, "D");
    stage_wait(stage, 0.1);
    assert_true(runner()->match.input.dx > 0);
    stage_send(stage, (struct event){.kind = EVENT_INTERRUPTED});
    stage_type(stage, "p");
    stage_wait(stage, 0.1);
    assert_int_equal(runner()->match.input.dx, 0);
    stage_close(stage);
}

TEST(f_switches_autofire_and_g_the_glyphs)
{
    start("");
    stage_wait(stage, 0.1);
    assert_true(runner()->match.input.fire);
    stage_type(stage, "fg");
    stage_wait(stage, 0.1);
    assert_false(runner()->match.input.fire);
    assert_int_not_equal(stage->session.glyphs, GLYPHS_ASCII);
    stage_close(stage);
}

TEST(quitting_and_restarting_ask_first)
{
    start("");
    stage_wait(stage, 1.0);
    stage_press(stage, KEY_CODE_ESCAPE);
    assert_shows(stage, "Quit this game?");
    assert_at_rest();
    stage_type(stage, "an");
    assert_true(stage->scene->is_live);

    stage_type(stage, "r");
    assert_shows(stage, "Start again?");
    assert_int_equal(runner()->match.tick, 60);
    stage_type(stage, "y");
    assert_int_equal(runner()->match.tick, 0);
    assert_int_equal(home_count_files(home_path("suspended")), 0);

    stage_type(stage, "rq");
    stage_send(stage, (struct event){.kind = EVENT_KEY, .key = 'q', .is_repeat = true});
    assert_false(stage->scene->is_done);
    stage_type(stage, "q");
    assert_true(stage->scene->is_done);
    stage_close(stage);
}

TEST(each_game_has_a_new_seed_unless_one_was_given)
{
    start("");
    assert_int_equal(options_seed(runner()->match.options, "seed"), 1);
    stage_close(stage);
    stage = stage_open("centipede");
    stage_type(stage, "\r");
    const uint64_t first = options_seed(runner()->match.options, "seed");
    stage_type(stage, "ry");
    assert_int_not_equal(options_seed(runner()->match.options, "seed"), first);
    stage_close(stage);
}

TEST(a_small_screen_pauses_says_what_is_needed_and_lets_q_through)
{
    start("");
    stage->size = (struct point){40, 10};
    assert_shows(stage, "needs 62x");
    stage_type(stage, "p");
    assert_at_rest();
    stage->size = (struct point){12, 2};
    assert_shows(stage, "Needs 62x");
    stage->size = (struct point){80, 24};
    assert_shows(stage, "PAUSED");
    stage->size = (struct point){1, 1};
    stage_type(stage, "q");
    assert_true(stage->scene->is_done);
    stage_close(stage);
}

TEST(the_attract_mode_shows_no_score)
{
    open_title("");
    stage_wait_for(stage, "DEMO");
    stage_wait(stage, 15.0);
    assert_true(runner()->attract.status.results[0] > 0.0);
    assert_shows(stage, "SCORE          0");
    stage->size = (struct point){64, 30};
    assert_shows(stage, "SCORE 0 ");
    stage_close(stage);
}

TEST(the_attract_mode_plays_and_stops_a_minute_after_the_last_key)
{
    open_title("");
    stage_wait_for(stage, "DEMO");
    stage_wait(stage, 1.0);
    assert_true(runner()->attract.tick >= 60);
    stage_type(stage, "x");
    assert_hides(stage, "DEMO");
    stage_wait(stage, 59.0);
    assert_shows(stage, "DEMO");
    stage_wait(stage, 1.1);
    assert_hides(stage, "DEMO");
    assert_at_rest();
    assert_int_equal(home_count_files(home_path("")), 0);
    stage_close(stage);
}

TEST(a_whole_game_ends_in_the_table_with_a_recording_that_checks)
{
    char options[512];
    snprintf(options, sizeof options, "--record %s", scratch_path("whole.rec"));
    start(options);
    stage_wait_for(stage, "takes first place");
    const double score = runner()->match.status.results[0];
    assert_at_rest();
    stage_type(stage, "qz\177a!dxx\r");
    assert_shows(stage, "> 1  QAD");
    assert_at_rest();
    assert_false(stage->session.rings_bell);
    stage_type(stage, "q");
    assert_true(stage->scene->is_done);
    stage_close(stage);

    assert_int_equal(home_count_files(home_path("suspended")), 0);
    assert_near(json_field(run_command("scores --format json").out, "result"), score, 0);
    const char *paths[] = {home_only_file(home_path("recordings")), scratch_path("whole.rec")};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const struct run run = run_command("replay %s --format json", paths[i]);
        assert_int_equal(run.status, OUTCOME_DONE);
        assert_near(json_field(run.out, "score"), score, 0);
    }

    stage = stage_open("centipede --lives 2 --seed 9");
    assert_shows(stage, "by QAD");
    stage_wait_for(stage, "HIGH SCORES");
    stage_close(stage);
    stage = stage_open("centipede --lives 3 --seed 9");
    assert_hides(stage, "QAD");
    stage_close(stage);
    stage = stage_open("scores");
    stage_type(stage, "\r");
    assert_shows(stage, "REPLAY");
    stage_type(stage, "q");
    assert_shows(stage, "> 1  QAD");
    stage_close(stage);
}

TEST(two_players_each_give_initials_and_a_hang_up_loses_neither)
{
    open_title("--name grace");
    stage_type(stage, "2");
    stage_wait_for(stage, "Player 1: ");
    assert_shows(stage, "G   R   A");
    stage_press(stage, KEY_CODE_UP);
    stage_press(stage, KEY_CODE_RIGHT);
    stage_press(stage, KEY_CODE_DOWN);
    stage_type(stage, "\r");
    assert_shows(stage, "Player 2: ");
    stage_close(stage);

    const char *table = run_command("scores").out;
    assert_contains(table, "HQA");
    assert_contains(table, "___");
}

TEST(keys_still_being_tapped_at_the_last_death_are_not_initials)
{
    start("");
    for (int tap = 0; runner()->phase == PHASE_PLAYING; tap++) {
        stage_type(stage, tap % 2 ? "a" : "d");
        stage_wait(stage, 0.2);
    }
    for (int tap = 0; tap < 6; tap++) {
        stage_type(stage, "ad");
        stage_press(stage, KEY_CODE_UP);
        stage_wait(stage, 0.4);
    }
    assert_shows(stage, " played");
    assert_hides(stage, "Type your initials");
    stage_wait(stage, 0.4);
    assert_shows(stage, "Type your initials");
    assert_shows(stage, "_   _   _");
    assert_at_rest();
    stage_type(stage, "ada\r");
    assert_shows(stage, "> 1  ADA");
    stage_close(stage);
}

TEST(the_bell_rings_if_it_is_wanted)
{
    home_new();
    home_write("settings", "bell\n");
    stage = stage_open("centipede --seed 1 --lives 2");
    stage_type(stage, "\r");
    stage_wait(stage, 0.5);
    assert_false(stage->session.rings_bell);
    stage_wait_for(stage, "GAME OVER");
    assert_true(stage->session.rings_bell);
    stage_close(stage);
}

TEST(without_a_home_play_goes_on_and_scores_last_for_the_visit)
{
    home_new();
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("HOME");
    stage = stage_open("centipede --seed 1 --lives 2");
    assert_shows(stage, "set HOME");
    stage_type(stage, "\r");
    stage_wait(stage, 1.0);
    stage_type(stage, "q");
    assert_shows(stage, "It is not saved");
    stage_type(stage, "n");
    stage_wait_for(stage, "first place");
    stage_type(stage, "abc\r ");
    assert_shows(stage, "> 1  ABC");
    stage_type(stage, "\r");
    stage_wait_for(stage, "second place");
    assert_shows(stage, "A   B   C");
    stage_close(stage);
}

TEST(the_bot_plays_at_once_and_leaves_no_score)
{
    open_title("--bot --ticks 400");
    stage_wait(stage, 1.0);
    stage_send(stage, (struct event){.kind = EVENT_INTERRUPTED});
    stage_type(stage, "lh");
    assert_shows(stage, "BOT");
    assert_int_equal(runner()->match.tick, 360);
    stage_wait_for(stage, "THE END");
    assert_int_equal(runner()->match.tick, 400);
    stage_type(stage, "r");
    assert_int_equal(runner()->match.tick, 0);
    stage_close(stage);
    assert_int_equal(home_count_files(home_path("")), 0);
}

TEST(a_short_game_keeps_its_best_result_without_asking)
{
    home_new();
    stage = stage_open("hoop level-1 --play --name ada");
    assert_shows(stage, "Enter or space starts");
    assert_at_rest();
    stage_type(stage, "\rD");
    stage_wait_for(stage, "play again");
    assert_shows(stage, "> 1  ADA");
    stage_close(stage);
    assert_contains(run_command("scores").out, "hoop: ");
}

/* The bot takes the person's seat for a whole attempt. */
static void play_as_the_bot(void)
{
    struct match *match = &((struct runner *)stage->scene)->match;
    stage_type(stage, "\r");
    while (!match->status.is_over)
        match_tick(match, runner()->game->expert(match->state));
    stage_wait_for(stage, "play again");
}

TEST(winning_a_built_in_level_offers_the_next_until_the_last)
{
    home_new();
    stage = stage_open("roll lakes --play");
    for (const struct builtin *level = builtin_next("roll", builtin_find("roll", "lakes")); level;
         level = builtin_next("roll", level)) {
        play_as_the_bot();
        assert_shows(stage, "n next level");
        stage_type(stage, "n");
        assert_shows(stage, "Enter or space starts");
        assert_shows(stage, level->name);
        assert_int_equal(runner()->table.count, 0);
    }
    play_as_the_bot();
    assert_true(runner()->match.status.is_won);
    assert_hides(stage, "next level");
    stage_close(stage);
}

TEST(the_next_level_is_as_it_would_be_if_opened_by_name)
{
    static const char *const cases[][3] = {{"hoop", "level-1", "level-2"},
                                           {"maze", "first-roll", "switchback"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        home_new();
        stage = stage_open("%s %s --play --seed 1", cases[i][0], cases[i][2]);
        char *expected = memory_copy_string(stage_screen(stage));
        stage_close(stage);
        stage = stage_open("%s %s --play --seed 1", cases[i][0], cases[i][1]);
        play_as_the_bot();
        stage_type(stage, "n");
        assert_string_equal(stage_screen(stage), expected);
        stage_close(stage);
        free(expected);
    }
}

TEST(losing_a_level_does_not_offer_the_next)
{
    home_new();
    stage = stage_open("hoop --play");
    stage_type(stage, "\rD");
    stage_wait_for(stage, "play again");
    assert_false(runner()->match.status.is_won);
    assert_hides(stage, "next level");
    stage_type(stage, "n");
    assert_shows(stage, "play again");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(space_starts_a_game_of_sixty_ticks_a_second),
        cmocka_unit_test(a_late_waking_skips_no_tick_but_a_long_stop_pauses),
        cmocka_unit_test(p_the_key_list_and_an_interruption_each_pause),
        cmocka_unit_test(a_pause_ends_a_run),
        cmocka_unit_test(f_switches_autofire_and_g_the_glyphs),
        cmocka_unit_test(quitting_and_restarting_ask_first),
        cmocka_unit_test(each_game_has_a_new_seed_unless_one_was_given),
        cmocka_unit_test(a_small_screen_pauses_says_what_is_needed_and_lets_q_through),
        cmocka_unit_test(the_attract_mode_shows_no_score),
        cmocka_unit_test(the_attract_mode_plays_and_stops_a_minute_after_the_last_key),
        cmocka_unit_test(a_whole_game_ends_in_the_table_with_a_recording_that_checks),
        cmocka_unit_test(two_players_each_give_initials_and_a_hang_up_loses_neither),
        cmocka_unit_test(keys_still_being_tapped_at_the_last_death_are_not_initials),
        cmocka_unit_test(the_bell_rings_if_it_is_wanted),
        cmocka_unit_test(without_a_home_play_goes_on_and_scores_last_for_the_visit),
        cmocka_unit_test(the_bot_plays_at_once_and_leaves_no_score),
        cmocka_unit_test(a_short_game_keeps_its_best_result_without_asking),
        cmocka_unit_test(winning_a_built_in_level_offers_the_next_until_the_last),
        cmocka_unit_test(the_next_level_is_as_it_would_be_if_opened_by_name),
        cmocka_unit_test(losing_a_level_does_not_offer_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
