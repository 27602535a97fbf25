/* The real program, played in a pseudo-terminal. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "modes/centipede/sprite.h"
#include "support/fixture.h"
#include "support/pty_check.h"
#include "term/player.h"

#define expect(pty, condition, data) assert_on_screen(pty, pty_wait(pty, condition, data))

static struct pty *start_game(struct pty_setup setup)
{
    const char *const arguments[] = {"centipede", "--seed", "1"};
    if (!setup.arguments[0])
        memcpy(setup.arguments, arguments, sizeof arguments);
    struct pty *pty = pty_start(setup);
    assert_on_screen(pty, player_start_game(pty));
    return pty;
}

static void quit_game(struct pty *pty)
{
    pty_type(pty, "q");
    expect_text(pty, "Quit this game?");
    pty_type(pty, "y");
    expect_end(pty, PTY_EXITED, 0);
    pty_free(pty);
}

static void expect_gun(struct pty *pty, int x, int y)
{
    const struct point cell = {x, y};
    expect(pty, player_gun_is_at, &cell);
}

TEST(taps_move_the_gun_a_cell_shots_score_and_the_terminal_is_restored)
{
    struct pty *pty = start_game((struct pty_setup){0});
    const struct point start = player_gun(pty);
    pty_type(pty, PTY_LEFT);
    expect_gun(pty, start.x - 2, start.y);
    pty_type(pty, "dl");
    expect_gun(pty, start.x + 2, start.y);
    pty_type(pty, "\033OA");
    expect_gun(pty, start.x + 2, start.y - 1);
    expect(pty, player_has_beaten, &(long){0});
    quit_game(pty);
}

static bool has_key_flags(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->screen->key_flags[1] != 0;
}

/* No key repeats here, so a gun that waited for them would never arrive. */
TEST(a_held_key_a_run_and_the_mouse_each_keep_the_gun_moving)
{
    struct pty *pty = start_game((struct pty_setup){.kitty = true, .locale = "C.UTF-8"});
    expect(pty, has_key_flags, NULL);
    pty_type(pty, PTY_LEFT);
    expect(pty, player_gun_is_left_of, &(int){16});
    pty_type(pty, "\033[1;1:3DD");
    expect(pty, player_gun_is_right_of, &(int){30});
    assert_true(pty->screen->modes[1003]);
    pty_type(pty, "\033[<0;5;24M");
    expect(pty, player_gun_is_left_of, &(int){6});
    quit_game(pty);
}

static bool has_win32_keys(struct pty *pty, const void *wanted)
{
    return pty->screen->modes[9001] == *(const bool *)wanted;
}

TEST(win32_input_mode_holds_a_key_and_is_on_only_during_play)
{
    struct pty *pty = start_game((struct pty_setup){0});
    expect(pty, has_win32_keys, &(bool){true});
    pty_type(pty, "\033[37;75;0;1;256;1_");
    expect(pty, player_gun_is_left_of, &(int){16});
    pty_type(pty, "\033[37;75;0;0;256;1_\033[80;25;80;1;128;1_");
    expect_text(pty, "PAUSED");
    expect(pty, has_win32_keys, &(bool){false});
    quit_game(pty);
}

static bool has_mushrooms_of(struct pty *pty, const void *palette)
{
    const enum colour colour = sprite_new(SPRITE_MUSHROOM, 1, 0, 0).colour;
    const struct point at = pty_find(pty, "qp", 0);
    return at.x >= 0 && pty_screen_cell(pty->screen, at.x, at.y).fg.indexed.idx ==
                            palette_lookup(*(const enum palette *)palette, colour, 256);
}

TEST(a_light_background_brings_the_light_palette_unless_one_was_chosen)
{
    for (int is_chosen = 0; is_chosen < 2; is_chosen++) {
        struct pty *pty = start_game((struct pty_setup){
            .arguments = {"centipede", "--seed", "1", is_chosen ? "--palette=standard" : NULL}});
        expect(pty, has_mushrooms_of, &(enum palette){PALETTE_STANDARD});
        pty_type(pty, "\033]11;rgb:ffff/ffff/ffff\033\\p");
        expect_text(pty, "PAUSED");
        expect(pty, has_mushrooms_of,
               &(enum palette){is_chosen ? PALETTE_STANDARD : PALETTE_LIGHT});
        quit_game(pty);
    }
}

TEST(vte_gets_blocks_and_the_linux_console_and_a_vt220_get_ascii)
{
    static const char *const cases[][2] = {
        {"vte-256color", "▜▛"}, {"linux", "qp"}, {"vt220", "qp"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = start_game((struct pty_setup){.term = cases[i][0], .locale = "C.UTF-8"});
        expect_text(pty, cases[i][1]);
        quit_game(pty);
    }
}

TEST(two_held_keys_move_the_gun_diagonally)
{
    struct pty *pty = start_game((struct pty_setup){.kitty = true});
    expect(pty, has_key_flags, NULL);
    const struct point start = player_gun(pty);
    pty_type(pty, PTY_RIGHT PTY_UP);
    expect(pty, player_gun_is_right_of, &(int){start.x + 5});
    assert_at_most(player_gun(pty).y, start.y - 2);
    quit_game(pty);
}

TEST(a_paused_game_survives_shrinking_and_stopping_unchanged)
{
    struct pty *pty = start_game((struct pty_setup){0});
    pty_type(pty, "\033[O");
    expect_text(pty, "PAUSED");
    assert_true(pty_wait_for_rest(pty, 0.2));
    pty_type(pty, "\f"); /* even if the last frame was late, this one is whole */
    assert_true(pty_wait_for_rest(pty, 0.2));
    char before[81 * 24 + 1];
    snprintf(before, sizeof before, "%s", pty_text(pty));

    pty_resize(pty, 20, 4);
    expect_text(pty, "small");
    pty_resize(pty, 80, 24);
    expect_text(pty, before);

    pty_type(pty, "\032");
    assert_true(pty_wait_for_state(pty, PTY_STOPPED));
    assert_restored(pty);
    pty_signal(pty, SIGCONT);
    expect_text(pty, before);

    const struct point gun = player_gun(pty);
    pty_type(pty, "p" PTY_LEFT);
    expect_gun(pty, gun.x - 2, gun.y);
    quit_game(pty);
}

TEST(shrinking_pauses_a_live_game_and_q_still_works)
{
    struct pty *pty = start_game((struct pty_setup){0});
    pty_resize(pty, 20, 4);
    expect_text(pty, "small");
    pty_resize(pty, 120, 50);
    expect_text(pty, "PAUSED");
    pty_resize(pty, 20, 4);
    expect_text(pty, "small");
    pty_type(pty, "q");
    expect_end(pty, PTY_EXITED, 0);
    pty_free(pty);
}

TEST(a_game_cut_off_in_any_way_is_offered_again)
{
    enum { BY_KEYS = -1, BY_VANISHING = -2 };
    const int ways[] = {BY_KEYS, BY_VANISHING, SIGINT,  SIGTERM, SIGHUP,
                        SIGXCPU, SIGUSR1,      SIGPIPE, SIGALRM};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        char *home = pty_folder_new();
        struct pty *pty = start_game((struct pty_setup){.home = home});
        pty_type(pty, PTY_LEFT);
        expect(pty, player_gun_is_left_of, &(int){player_gun(pty).x});
        if (ways[i] == BY_KEYS) {
            pty_type(pty, "qy");
            expect_end(pty, PTY_EXITED, 0);
        } else if (ways[i] == BY_VANISHING) {
            pty_vanish(pty);
            assert_true(pty_wait_for_state(pty, PTY_EXITED));
        } else {
            pty_signal(pty, ways[i]);
            expect_end(pty, PTY_KILLED, ways[i]);
        }
        pty_free(pty);

        pty = pty_start((struct pty_setup){.arguments = {"centipede"}, .home = home});
        expect_text(pty, "Resume");
        pty_free(pty);
        pty_folder_free(home);
    }
}

/* Plays with the gun at rest, on a clock that does not wait. Returns the seconds played. */
static int play_offstage(const char *folder, int most_seconds)
{
    struct stage *stage = stage_open("centipede --seed 1 --lives 2 --state-dir %s", folder);
    int seconds = 0;
    stage_press(stage, KEY_CODE_ENTER);
    for (; seconds < most_seconds && !strstr(stage_screen(stage), "GAME OVER"); seconds++)
        stage_wait(stage, 1.0);
    stage_close(stage);
    return seconds;
}

/* A whole game takes a minute or more, so all but its last moments are played beforehand. */
TEST(a_game_is_played_from_the_menu_to_its_end_and_enters_the_score_table)
{
    const char *folder = scratch_path("state");
    const int length = play_offstage(scratch_path("rehearsal"), 3600);
    play_offstage(folder, length - 2);

    struct pty *pty = pty_start((struct pty_setup){.arguments = {"--state-dir", folder}});
    expect_text(pty, "Quit");
    assert_true(pty_wait_for_rest(pty, 0.2));
    pty_type(pty, "\r");
    expect_text(pty, "Resume");
    pty_type(pty, "\r");
    expect_text(pty, "PAUSED");
    pty_type(pty, "p");
    expect_text(pty, "initials");
    pty_type(pty, "ada\r");
    expect_text(pty, "play again");
    expect_text(pty, "ADA");
    pty_type(pty, "q");
    expect_text(pty, "Quit");
    pty_type(pty, "q");
    expect_end(pty, PTY_EXITED, 0);
    pty_free(pty);
}

TEST(the_game_plays_on_a_vt100_over_a_slow_line)
{
    struct pty *pty = start_game((struct pty_setup){.term = "vt100", .rate = 1920.0});
    pty_type(pty, "A");
    expect(pty, player_gun_is_left_of, &(int){20});
    quit_game(pty);
}

TEST(a_game_without_a_terminal_is_refused_in_one_line)
{
    struct pty *pty = pty_start((struct pty_setup){
        .program = "sh", .arguments = {"-c", "./cellcade centipede >/dev/null"}, .cols = 200});
    expect_end(pty, PTY_EXITED, 2);
    assert_int_equal(pty_find(pty, "ssh -t", 0).y, 0);
    pty_free(pty);

    pty = pty_start((struct pty_setup){.arguments = {"centipede"}, .term = "dumb", .cols = 200});
    expect_end(pty, PTY_EXITED, 2);
    assert_int_equal(pty_find(pty, "ssh -t", 0).y, 0);
    pty_free(pty);
}

TEST(a_viewer_reads_a_pipe_takes_keys_from_the_terminal_and_comes_to_rest)
{
    struct pty *pty = pty_start((struct pty_setup){
        .program = "sh",
        .arguments = {"-c", "printf '#####\\n#S E#\\n#####\\n' | ./cellcade maze -"}});
    expect_text(pty, "q back");
    assert_true(pty_wait_for_rest(pty, 0.3));
    pty_type(pty, "?");
    expect_text(pty, "zoom");
    pty_type(pty, "qq");
    expect_end(pty, PTY_EXITED, 0);
    pty_free(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taps_move_the_gun_a_cell_shots_score_and_the_terminal_is_restored),
        cmocka_unit_test(a_held_key_a_run_and_the_mouse_each_keep_the_gun_moving),
        cmocka_unit_test(win32_input_mode_holds_a_key_and_is_on_only_during_play),
        cmocka_unit_test(a_light_background_brings_the_light_palette_unless_one_was_chosen),
        cmocka_unit_test(vte_gets_blocks_and_the_linux_console_and_a_vt220_get_ascii),
        cmocka_unit_test(two_held_keys_move_the_gun_diagonally),
        cmocka_unit_test(a_paused_game_survives_shrinking_and_stopping_unchanged),
        cmocka_unit_test(shrinking_pauses_a_live_game_and_q_still_works),
        cmocka_unit_test(a_game_cut_off_in_any_way_is_offered_again),
        cmocka_unit_test(a_game_is_played_from_the_menu_to_its_end_and_enters_the_score_table),
        cmocka_unit_test(the_game_plays_on_a_vt100_over_a_slow_line),
        cmocka_unit_test(a_game_without_a_terminal_is_refused_in_one_line),
        cmocka_unit_test(a_viewer_reads_a_pipe_takes_keys_from_the_terminal_and_comes_to_rest),
    };
    return pty_run_tests("the tests of play in a terminal", tests, COUNT_OF(tests));
}
