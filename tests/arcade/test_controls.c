#include "arcade/cabinet.h"
#include "engine/cabinet/controls.h"

static struct controls controls;
static struct steering seen;

static struct game_input note_steering(const void *state, struct steering *steering)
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
        cmocka_unit_test(the_mouse_points_until_a_key_is_pressed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
