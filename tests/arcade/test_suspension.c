#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/home.h"
#include "base/memory.h"
#include "engine/runner/runner_state.h"

static const struct match *match_of(const struct stage *stage)
{
    return &((const struct runner *)stage->scene)->match;
}

static uint64_t hash_of(const struct stage *stage)
{
    return match_of(stage)->game->hash(match_of(stage)->state);
}

static int suspended_games(void)
{
    return home_count_files(home_path("suspended"));
}

static struct stage *play(const char *options, double seconds)
{
    struct stage *stage = stage_open("centipede %s", options);
    assert_hides(stage, "Resume");
    stage_type(stage, "\rA");
    stage_wait(stage, seconds);
    return stage;
}

static struct stage *resume(const char *options)
{
    struct stage *stage = stage_open("centipede %s", options);
    assert_shows(stage, "> Resume");
    stage_type(stage, "\r");
    return stage;
}

/* Resumes the game on offer and throws it away. */
static int64_t take_tick(const char *options)
{
    struct stage *stage = resume(options);
    const int64_t tick = match_of(stage)->tick;
    stage_type(stage, "ry");
    stage_close(stage);
    return tick;
}

TEST(a_game_resumes_paused_at_the_same_tick_and_records_on)
{
    home_new();
    struct stage *stage = play("--rules swarm --lives 5", 3.5);
    const uint64_t hash = hash_of(stage);
    stage_close(stage);

    char options[512];
    snprintf(options, sizeof options, "--record %s", scratch_path("both.rec"));
    stage = resume(options);
    assert_shows(stage, "PAUSED");
    assert_int_equal(match_of(stage)->tick, 210);
    assert_int_equal(hash_of(stage), hash);
    stage_type(stage, "p");
    stage_wait(stage, 1.0);
    stage_close(stage);

    assert_int_equal(suspended_games(), 1);
    assert_contains(run_command("replay %s", scratch_path("both.rec")).out, "verified");
    assert_int_equal(take_tick(""), 270);
}

TEST(leaving_the_title_or_starting_a_new_game_keeps_the_saved_one)
{
    home_new();
    stage_close(play("", 1.0));
    stage_close(stage_open("centipede"));
    struct stage *stage = stage_open("centipede");
    stage_press(stage, KEY_CODE_DOWN);
    assert_shows(stage, "> New game");
    stage_type(stage, "\r");
    stage_wait(stage, 0.5);
    stage_close(stage);
    assert_int_equal(take_tick(""), 30);
    assert_int_equal(take_tick(""), 60);
    assert_int_equal(suspended_games(), 0);
}

static void add_game(const char *expected, double seconds)
{
    struct stage *stage = stage_open("centipede --seed 1");
    assert_shows(stage, expected);
    stage_type(stage, "n");
    stage_wait(stage, seconds);
    stage_close(stage);
}

/* The gun fires by itself, so with one seed a longer game has as many points or more. */
TEST(with_the_most_games_kept_the_least_valuable_is_deleted_once_a_new_one_is_saved)
{
    home_new();
    stage_close(play("--seed 1", 6.0));
    for (int kept = 1; kept < SUSPENDED_GAMES_MOST; kept++)
        add_game("and keep that one", kept == 7 ? 0.1 : 6.0);
    add_game("deletes the lowest-scoring of 20 saved", 0.0);
    assert_int_equal(suspended_games(), SUSPENDED_GAMES_MOST);
    add_game("deletes the lowest-scoring of 20 saved", 7.0);
    assert_int_equal(suspended_games(), SUSPENDED_GAMES_MOST);
    assert_int_equal(take_tick(""), 420);
    for (int kept = 1; kept < SUSPENDED_GAMES_MOST; kept++)
        assert_int_equal(take_tick(""), 360);
}

TEST(deleting_the_saved_game_brings_up_the_one_before)
{
    home_new();
    stage_close(play("--seed 1", 1.0));
    stage_close(play("--seed 2", 2.0));
    struct stage *stage = stage_open("centipede");
    stage_type(stage, "kk");
    assert_shows(stage, "> Resume");
    assert_shows(stage, "0:02 played");
    stage_type(stage, "jjj\r");
    assert_shows(stage, "> Resume");
    assert_shows(stage, "0:01 played");
    stage_type(stage, "\t\t\r");
    assert_shows(stage, "to play");
    stage_close(stage);
    assert_int_equal(suspended_games(), 0);
}

TEST(a_game_is_not_offered_against_the_options_given)
{
    home_new();
    stage_close(play("--rules arcade --seed 5", 1.0));
    stage_close(play("--rules swarm", 2.0));
    stage_close(play("--seed 6", 3.0));
    assert_int_equal(take_tick("--seed 5"), 60);
    assert_int_equal(take_tick(""), 180);
    assert_int_equal(take_tick("--rules swarm"), 120);
}

static int ready[2];

/* Plays that many tenths of a second. A negative number then loses its terminal's attention. */
static bool play_and_hang(int tenths)
{
    struct stage *stage = play("--lives 5", abs(tenths) / 10.0);
    if (tenths < 0)
        stage_send(stage, (struct event){.kind = EVENT_INTERRUPTED});
    return write(ready[1], "", 1) == 1 && pause();
}

static pid_t start_other_game(int tenths)
{
    char byte;
    assert_int_equal(pipe(ready), 0);
    const pid_t other = process_fork(play_and_hang, tenths);
    close(ready[1]);
    assert_int_equal(read(ready[0], &byte, 1), 1);
    close(ready[0]);
    return other;
}

TEST(kill_9_loses_less_than_five_seconds)
{
    for (int tenths = 50; tenths < 120; tenths += 23) {
        home_new();
        process_kill(start_other_game(tenths));
        assert_in_range(take_tick(""), (tenths - 49) * 6, tenths * 6);
    }
}

TEST(two_games_at_once_harm_neither)
{
    home_new();
    const pid_t other = start_other_game(40);
    stage_close(play("", 1.0));
    process_kill(other);
    assert_int_equal(take_tick(""), 60);
    assert_int_equal(take_tick(""), 240);
}

TEST(a_game_whose_link_has_stalled_can_be_taken_over)
{
    home_new();
    const pid_t other = start_other_game(-15);
    assert_int_equal(take_tick(""), 90);
    process_kill(other);
    assert_int_equal(suspended_games(), 0);
}

TEST(a_game_that_was_taken_over_stops_in_its_old_visit_which_says_so)
{
    home_new();
    struct stage *old = play("", 2.5);
    struct stage *new = resume("");
    stage_wait(old, 2.0);
    assert_shows(old, "taken over by another visit");
    assert_false(old->scene->is_live);
    stage_close(old);
    stage_type(new, "p");
    stage_wait(new, 1.0);
    stage_close(new);
    assert_int_equal(suspended_games(), 1);
    assert_int_equal(take_tick(""), 180);
}

TEST(a_game_is_resumed_as_it_is_by_then_and_not_as_it_was_offered)
{
    home_new();
    stage_close(play("", 1.0));
    struct stage *waiting = stage_open("centipede"), *first = resume("");
    stage_type(first, "p");
    stage_wait(first, 2.0);
    stage_close(first);
    stage_type(waiting, "\r");
    assert_int_equal(match_of(waiting)->tick, 180);
    stage_close(waiting);
    assert_int_equal(suspended_games(), 1);
}

TEST(a_game_whose_file_has_no_identity_in_its_name_resumes_and_keeps_one)
{
    home_new();
    stage_close(play("", 1.0));
    const char *old = home_path("suspended/01798156800.000000001-77.rec");
    assert_int_equal(rename(home_only_file(home_path("suspended")), old), 0);
    stage_close(resume(""));
    assert_int_equal(game_identity_of_file(home_only_file(home_path("suspended"))).id,
                     game_identity_of_file(old).id);
    assert_int_equal(take_tick(""), 60);
}

TEST(a_file_cut_within_a_row_resumes_from_the_row_before)
{
    home_new();
    stage_close(play("", 2.5));
    const char *path = home_only_file(home_path("suspended"));
    assert_int_equal(truncate(path, (off_t)strlen(home_read(path)) - 4), 0);
    assert_in_range(take_tick(""), 120, 149);
}

TEST(a_damaged_or_newer_game_is_reported_and_left_and_an_empty_one_cleared)
{
    static const char *const cases[][2] = {
        {"cellcade recording 7\n", "newer"},
        {"cellcade recording 1\ngame centipede 1\nseed 1\n9 0 0 0 00000000\n", "departs"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        home_new();
        home_write("suspended/0.rec", "");
        const char *path = home_write("suspended/1.rec", cases[i][0]);
        struct stage *stage = play("", 1.0);
        assert_contains(stage->session.notice.message, cases[i][1]);
        stage_close(stage);
        assert_int_equal(take_tick(""), 60);
        assert_int_equal(suspended_games(), 1);
        assert_string_equal(home_read(path), cases[i][0]);
    }
}

static bool play_on_a_full_disk(int room)
{
    process_fill_disk(room);
    struct stage *stage = resume("");
    stage_type(stage, "p");
    stage_wait(stage, 2.0);
    const bool went_on = match_of(stage)->tick == 180;
    stage_type(stage, "q");
    assert_shows(stage, "are not saved");
    stage_close(stage);
    return went_on;
}

TEST(a_full_disk_stops_no_play_and_loses_no_earlier_game)
{
    home_new();
    stage_close(play("", 1.0));
    assert_true(process_succeeded(process_fork(play_on_a_full_disk, 50)));
    assert_int_equal(suspended_games(), 1);
    assert_int_equal(take_tick(""), 60);
}

static bool die_at_the_initials(int unused)
{
    (void)unused;
    stage_wait_for(play("--seed 1 --lives 2", 0.0), "first place");
    return true;
}

TEST(a_score_that_was_not_yet_entered_survives_a_kill)
{
    home_new();
    assert_true(process_succeeded(process_fork(die_at_the_initials, 0)));
    struct stage *stage = resume("");
    stage_type(stage, "abc\r");
    assert_shows(stage, "> 1  ABC");
    stage_close(stage);
    assert_int_equal(suspended_games(), 0);
}

TEST(a_finished_game_that_is_opened_eight_times_is_scored_once)
{
    struct stage *stages[8];
    home_new();
    assert_true(process_succeeded(process_fork(die_at_the_initials, 0)));
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        stages[i] = stage_open("centipede");
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        stage_type(stages[i], i == 6 ? "\r\r" : "\r");
    assert_shows(stages[7], "taken over by another visit");
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        stage_close(stages[i]);
    const char *table = run_command("scores").out;
    assert_contains(table, "  1  ");
    assert_null(strstr(table, "  2  "));
    assert_int_equal(home_count_files(home_path("recordings")), 1);
}

/* Putting the file back is what a kill between the entry and its removal would leave. */
TEST(a_game_whose_entry_was_cut_short_is_not_scored_again)
{
    home_new();
    assert_true(process_succeeded(process_fork(die_at_the_initials, 0)));
    char *path = memory_copy_string(home_only_file(home_path("suspended")));
    assert_int_equal(link(path, home_path("copy")), 0);
    struct stage *stage = resume("");
    stage_type(stage, "abc\r");
    stage_close(stage);
    assert_int_equal(rename(home_path("copy"), path), 0);
    free(path);

    stage = resume("");
    assert_shows(stage, "> 1  ABC");
    stage_close(stage);
    assert_null(strstr(run_command("scores").out, "  2  "));
    assert_int_equal(suspended_games(), 0);
}

static bool enter_with_room_for_the_score_alone(int room)
{
    process_fill_disk(room);
    struct stage *stage = resume("");
    stage_type(stage, "abc\r");
    assert_shows(stage, "cannot write");
    stage_close(stage);
    return true;
}

TEST(a_game_stays_suspended_until_its_recording_is_safe)
{
    home_new();
    assert_true(process_succeeded(process_fork(die_at_the_initials, 0)));
    assert_true(process_succeeded(process_fork(enter_with_room_for_the_score_alone, 250)));
    assert_contains(run_command("scores").out, "1  ABC");
    assert_int_equal(suspended_games(), 1);

    stage_close(resume(""));
    assert_int_equal(suspended_games(), 0);
    assert_contains(run_command("replay %s", home_only_file(home_path("recordings"))).out,
                    "verified");
}

TEST(a_kiosk_keeps_games_apart_by_name_and_within_its_folder)
{
    static const char *const names[] = {"ada", "Ada", "../../ada", "."};
    home_new();
    char options[COUNT_OF(names)][512];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        snprintf(options[i], sizeof options[i], "--kiosk --state-dir %s --name %s",
                 home_path("kiosk"), names[i]);
        stage_close(play(options[i], 1.0 + (double)i));
    }
    assert_int_equal(home_count_files(home_path("")), 1);
    assert_int_equal(home_count_files(home_path("kiosk/players")), COUNT_OF(names));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(take_tick(options[i]), 60 * (i + 1));
}

TEST(a_kiosk_neither_reads_nor_writes_a_named_file)
{
    static const char *const commands[] = {"centipede --bot --ticks 1 --record", "replay", "maze",
                                           "maze --generate 3x3 --save", "maze --scen"};
    home_new();
    const char *path = home_write("named", "S.E\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_refused(
            run_command("%s %s --kiosk --state-dir %s", commands[i], path, home_path("kiosk")),
            "--kiosk opens no files");
    assert_string_equal(home_read(path), "S.E\n");
}

TEST(an_empty_name_is_no_name)
{
    home_new();
    stage_close(play("--name=", 1.0));
    assert_int_equal(take_tick(""), 60);
    assert_refused(run_command("scores --name"), "has no value");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_resumes_paused_at_the_same_tick_and_records_on),
        cmocka_unit_test(leaving_the_title_or_starting_a_new_game_keeps_the_saved_one),
        cmocka_unit_test(
            with_the_most_games_kept_the_least_valuable_is_deleted_once_a_new_one_is_saved),
        cmocka_unit_test(deleting_the_saved_game_brings_up_the_one_before),
        cmocka_unit_test(a_game_is_not_offered_against_the_options_given),
        cmocka_unit_test(kill_9_loses_less_than_five_seconds),
        cmocka_unit_test(two_games_at_once_harm_neither),
        cmocka_unit_test(a_game_whose_link_has_stalled_can_be_taken_over),
        cmocka_unit_test(a_game_that_was_taken_over_stops_in_its_old_visit_which_says_so),
        cmocka_unit_test(a_game_is_resumed_as_it_is_by_then_and_not_as_it_was_offered),
        cmocka_unit_test(a_game_whose_file_has_no_identity_in_its_name_resumes_and_keeps_one),
        cmocka_unit_test(a_file_cut_within_a_row_resumes_from_the_row_before),
        cmocka_unit_test(a_damaged_or_newer_game_is_reported_and_left_and_an_empty_one_cleared),
        cmocka_unit_test(a_full_disk_stops_no_play_and_loses_no_earlier_game),
        cmocka_unit_test(a_score_that_was_not_yet_entered_survives_a_kill),
        cmocka_unit_test(a_finished_game_that_is_opened_eight_times_is_scored_once),
        cmocka_unit_test(a_game_whose_entry_was_cut_short_is_not_scored_again),
        cmocka_unit_test(a_game_stays_suspended_until_its_recording_is_safe),
        cmocka_unit_test(a_kiosk_keeps_games_apart_by_name_and_within_its_folder),
        cmocka_unit_test(a_kiosk_neither_reads_nor_writes_a_named_file),
        cmocka_unit_test(an_empty_name_is_no_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
