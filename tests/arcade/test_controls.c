#include <string.h>

#include "arcade/home.h"
#include "engine/runner/controls.h"

static struct controls controls;
static struct game_steering seen;

static struct game_input note_steering(const void *state, struct game_steering *steering)
{
    (void)state;
    seen = *steering;
    return (struct game_input){0};
}

static void tick(void)
{
    static const struct game GAME = {.steer = note_steering, .has_autofire = true};
    controls_input(&controls, &GAME, NULL, (struct point){80, 24});
}

#define assert_tick(held_x, held_y, taps_x, taps_y) \
    do {                                            \
        tick();                                     \
        assert_int_equal(seen.held.x, held_x);      \
        assert_int_equal(seen.held.y, held_y);      \
        assert_int_equal(seen.taps.x, taps_x);      \
        assert_int_equal(seen.taps.y, taps_y);      \
    } while (0)

static bool send(struct event event)
{
    return controls_handle(&controls, &event);
}

static bool press(uint32_t key)
{
    return send((struct event){.kind = EVENT_KEY, .key = key});
}

static void hold(uint32_t key)
{
    send((struct event){.kind = EVENT_KEY, .key = key, .will_release = true});
}

static void release(uint32_t key)
{
    send((struct event){.kind = EVENT_KEY_RELEASE, .key = key});
}

TEST(a_tap_counts_once_with_arrows_wasd_and_hjkl)
{
    controls = (struct controls){0};
    press(KEY_CODE_LEFT);
    press('a');
    press('h');
    press('w');
    assert_tick(0, 0, -3, 1);
    assert_tick(0, 0, 0, 0);
    assert_false(press('x'));
}

TEST(shift_runs_until_another_key)
{
    controls = (struct controls){0};
    send((struct event){.kind = EVENT_KEY, .key = KEY_CODE_RIGHT, .shift = true});
    for (int i = 0; i < 100; i++)
        assert_tick(1, 0, 0, 0);
    press('J');
    assert_tick(0, -1, 0, 0);
    press('a');
    assert_tick(0, 0, -1, 0);
    press('A');
    press('x');
    assert_tick(0, 0, 0, 0);
}

TEST(a_setting_swaps_tap_and_run)
{
    controls = (struct controls){.runs_without_shift = true};
    press('d');
    assert_tick(1, 0, 0, 0);
    assert_tick(1, 0, 0, 0);
    press('A');
    assert_tick(0, 0, -1, 0);
}

TEST(space_stops_a_run_and_fires_briefly)
{
    controls = (struct controls){0};
    press('D');
    press(' ');
    assert_tick(0, 0, 0, 0);
    assert_true(seen.fire);
    for (int i = 0; i < 10; i++)
        tick();
    assert_false(seen.fire);
    controls.autofire = true;
    tick();
    assert_true(seen.fire);
}

TEST(keys_that_report_release_are_held_and_make_diagonals)
{
    controls = (struct controls){0};
    hold(KEY_CODE_LEFT);
    hold(KEY_CODE_UP);
    hold(' ');
    assert_tick(-1, 1, -1, 1);
    hold(KEY_CODE_UP);
    for (int i = 0; i < 100; i++)
        assert_tick(-1, 1, 0, 0);
    assert_true(seen.fire);

    hold(KEY_CODE_RIGHT);
    assert_tick(1, 1, 1, 0);
    release(KEY_CODE_RIGHT);
    release(KEY_CODE_UP);
    release(' ');
    assert_tick(-1, 0, 0, 0);
    assert_false(seen.fire);
    controls_release(&controls);
    assert_tick(0, 0, 0, 0);
}

TEST(a_run_outlasts_the_release_of_its_key)
{
    controls = (struct controls){0};
    hold('D');
    release('d');
    assert_tick(1, 0, 0, 0);
}

TEST(the_players_own_keys_come_first)
{
    controls = (struct controls){.own_keys = {[CONTROL_LEFT] = 'q', [CONTROL_UP] = 'a'}};
    assert_true(press('q'));
    press('a');
    assert_tick(0, 0, -1, 1);
}

static void wait_ticks(int ticks)
{
    while (ticks-- > 0)
        tick();
}

TEST(a_repeating_key_is_held_and_taps_no_more)
{
    for (int period = 1; period <= 6; period++) {
        controls = (struct controls){0};
        press(KEY_CODE_LEFT);
        wait_ticks(30);
        press(KEY_CODE_LEFT);
        wait_ticks(period);
        for (int i = 0; i < 20 * period; i++) {
            if (i % period == 0)
                press(KEY_CODE_LEFT);
            assert_tick(-1, 0, 0, 0);
        }
        wait_ticks(3);
        assert_tick(0, 0, 0, 0);
    }
}

TEST(repeats_that_come_late_or_together_keep_the_hold)
{
    controls = (struct controls){0};
    for (int i = 0; i < 5; i++) {
        press('d');
        wait_ticks(2);
    }
    for (int i = 0; i < 40; i++) {
        if (i % 4 == 0) {
            press('d');
            press('d');
        }
        assert_tick(1, 0, 0, 0);
    }
    press('w');
    assert_tick(0, 0, 0, 1);
}

TEST(quick_taps_stay_taps)
{
    controls = (struct controls){0};
    for (int i = 0; i < 20; i++) {
        press('d');
        assert_tick(0, 0, 1, 0);
        wait_ticks(i < 10 ? 5 : 6 + i % 4);
    }
}

TEST(a_capital_from_caps_lock_is_a_tap)
{
    controls = (struct controls){0};
    send((struct event){.kind = EVENT_KEY, .key = 'A', .caps_lock = true});
    assert_tick(0, 0, -1, 0);

    /* Kitty tells of it only with the release. */
    hold('D');
    send((struct event){.kind = EVENT_KEY_RELEASE, .key = 'd', .caps_lock = true});
    assert_tick(0, 0, 0, 0);
}

TEST(caps_lock_is_guessed_where_the_terminal_does_not_tell)
{
    controls = (struct controls){0};
    press('P');
    controls_release(&controls);
    press('A');
    assert_tick(0, 0, -1, 0);
    press('a');
    press('D');
    assert_tick(1, 0, -1, 0);
    for (int i = 0; i < 2; i++) {
        wait_ticks(10);
        press('D');
    }
    assert_tick(0, 0, 1, 0);
}

TEST(holding_shift_and_a_letter_is_not_taken_for_caps_lock)
{
    controls = (struct controls){0};
    press('D');
    wait_ticks(15);
    for (int i = 0; i < 20; i++) {
        press('D');
        wait_ticks(2);
    }
    wait_ticks(30);
    assert_tick(1, 0, 0, 0);
}

TEST(a_shifted_symbol_does_not_stick_whichever_key_comes_up_first)
{
    for (int i = 0; i < 2; i++) {
        controls = (struct controls){.own_keys = {[CONTROL_LEFT] = '<'}};
        hold('<');
        release('f');
        assert_tick(-1, 0, -1, 0);
        release(i ? '<' : ',');
        assert_tick(0, 0, 0, 0);
    }
}

TEST(the_number_pad_and_cyrillic_letters_steer)
{
    controls = (struct controls){0};
    press('4');
    press('7');
    press(U'ц');
    assert_tick(0, 0, -2, 2);
    hold('3');
    assert_tick(1, -1, 1, -1);
    release('3');
    hold(U'в');
    assert_tick(1, 0, 1, 0);
    release(U'в');
    press(U'Ф');
    assert_tick(-1, 0, 0, 0);
}

/* A column every other tick. */
static void move_mouse(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        send((struct event){.kind = EVENT_MOUSE_MOVE, .cell = {i / 2, 9}});
        tick();
    }
}

TEST(the_mouse_takes_over_only_when_it_is_meant)
{
    controls = (struct controls){.uses_mouse = true};
    for (int brush = 0; brush < 5; brush++) {
        move_mouse(14);
        wait_ticks(20);
    }
    assert_false(seen.is_pointing);
    hold('a');
    move_mouse(100);
    assert_false(seen.is_pointing);
    release('a');
    move_mouse(50);
    assert_true(seen.is_pointing);

    controls_release(&controls);
    move_mouse(1);
    assert_true(seen.is_pointing);
}

TEST(the_title_teaches_what_the_terminal_can_do)
{
    struct stage *stage = stage_open("centipede");
    assert_shows(stage, "Shift runs");
    assert_shows(stage, "mouse");
    stage->session.terminal =
        (struct terminal_traits){.reports_releases = true, .lacks_mouse = true};
    assert_shows(stage, "hold arrows");
    assert_hides(stage, "mouse");
    stage_close(stage);
}

TEST(caps_lock_and_cyrillic_keys_pause_and_quit)
{
    struct stage *stage = stage_open("centipede");
    stage_type(stage, "\rP");
    assert_shows(stage, "PAUSED");
    stage_press(stage, U'й');
    assert_shows(stage, "Quit this game?");
    stage_close(stage);
}

TEST(the_mouse_points_until_a_key_is_pressed)
{
    const struct event drag = {.kind = EVENT_MOUSE_MOVE, .button = BUTTON_LEFT, .cell = {7, 9}};
    controls = (struct controls){0};
    assert_false(send(drag));
    controls.uses_mouse = true;
    send(drag);
    tick();
    assert_true(seen.is_pointing && seen.fire && seen.pointer.x == 7 && seen.pointer.y == 9);
    send((struct event){.kind = EVENT_MOUSE_RELEASE, .button = BUTTON_LEFT});
    press('a');
    tick();
    assert_false(seen.is_pointing || seen.fire);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_counts_once_with_arrows_wasd_and_hjkl),
        cmocka_unit_test(shift_runs_until_another_key),
        cmocka_unit_test(a_setting_swaps_tap_and_run),
        cmocka_unit_test(space_stops_a_run_and_fires_briefly),
        cmocka_unit_test(keys_that_report_release_are_held_and_make_diagonals),
        cmocka_unit_test(a_run_outlasts_the_release_of_its_key),
        cmocka_unit_test(the_players_own_keys_come_first),
        cmocka_unit_test(a_repeating_key_is_held_and_taps_no_more),
        cmocka_unit_test(repeats_that_come_late_or_together_keep_the_hold),
        cmocka_unit_test(quick_taps_stay_taps),
        cmocka_unit_test(a_capital_from_caps_lock_is_a_tap),
        cmocka_unit_test(caps_lock_is_guessed_where_the_terminal_does_not_tell),
        cmocka_unit_test(holding_shift_and_a_letter_is_not_taken_for_caps_lock),
        cmocka_unit_test(a_shifted_symbol_does_not_stick_whichever_key_comes_up_first),
        cmocka_unit_test(the_number_pad_and_cyrillic_letters_steer),
        cmocka_unit_test(the_mouse_takes_over_only_when_it_is_meant),
        cmocka_unit_test(the_title_teaches_what_the_terminal_can_do),
        cmocka_unit_test(caps_lock_and_cyrillic_keys_pause_and_quit),
        cmocka_unit_test(the_mouse_points_until_a_key_is_pressed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
