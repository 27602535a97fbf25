/* On a far link a key counts from the tick that was on the player's screen. */
#include <stdlib.h>
#include <string.h>

#include "arcade/far_link.h"
#include "arcade/home.h"
#include "base/maths.h"
#include "base/memory.h"
#include "sim/centipede/centipede.h"

enum { JITTER_MS = 20, PRESSES = 24, FIRST_PRESS = 150, PRESS_SPACING = 17 };

static struct far_link *far;

static struct match *match(void)
{
    return far_link_match(far);
}

static void start(const char *command, const char *settings, int trip_ms, int jitter_ms,
                  uint64_t seed)
{
    home_new();
    home_write("settings", settings);
    far = far_link_open(stage_open("%s", command), trip_ms, jitter_ms, seed);
    far_link_press(far, KEY_CODE_ENTER);
}

/* Until the player sees that tick, or a later one. Returns which. */
static int64_t wait_for_tick(int64_t tick)
{
    while (far->shown_tick < tick)
        assert_true(far_link_next_frame(far, 2.0));
    return far->shown_tick;
}

/* Taps left and right in turn, each within a tick of seeing its frame. Gives the ticks at which
 * the recording says that the taps took effect. */
static void tap_by_the_frames(const char *command, const char *settings, int trip_ms, uint64_t seed,
                              int effects[PRESSES])
{
    start(command, settings, trip_ms, JITTER_MS, seed);
    for (int i = 0; i < PRESSES; i++) {
        wait_for_tick(FIRST_PRESS + i * PRESS_SPACING);
        far_link_wait(far, i % 4 * 0.001);
        far_link_press(far, i % 2 ? KEY_CODE_RIGHT : KEY_CODE_LEFT);
    }
    far_link_wait(far, 1.0);
    const struct recording *recording = match_recording(match());
    int count = 0;
    for (size_t i = 1; i < recording->run_count && count < PRESSES; i++)
        if (sign_int(recording->runs[i].input.dx) == (count % 2 ? 1 : -1))
            effects[count++] = recording->runs[i - 1].last_tick + 1;
    assert_int_equal(count, PRESSES);
    far_link_close(far);
}

TEST(the_same_presses_take_effect_within_two_ticks_on_every_link)
{
    static const char *const commands[] = {"centipede --seed 1", "roll meadow --play"};
    static const int trips_ms[] = {0, 50, 150, 250};
    for (uint64_t seed = 0; seed < 4; seed++) {
        int effects[COUNT_OF(trips_ms)][PRESSES];
        for (size_t trip = 0; trip < COUNT_OF(trips_ms); trip++)
            tap_by_the_frames(commands[seed % 2], "", trips_ms[trip], seed, effects[trip]);
        for (int i = 0; i < PRESSES; i++)
            for (size_t trip = 0; trip < COUNT_OF(trips_ms); trip++)
                assert_in_range(effects[trip][i] - (FIRST_PRESS + i * PRESS_SPACING + 1), 0, 2);
    }
}

TEST(with_the_setting_off_a_press_is_late_by_the_round_trip)
{
    int effects[PRESSES];
    tap_by_the_frames("centipede --seed 1", "rewind off\n", 150, 1, effects);
    for (int i = 0; i < PRESSES; i++)
        assert_in_range(effects[i] - (FIRST_PRESS + i * PRESS_SPACING + 1), 7, 11);
}

TEST(a_key_goes_back_by_no_more_than_250_ms)
{
    start("centipede --seed 1", "", 400, 0, 1);
    const int64_t shown = wait_for_tick(FIRST_PRESS);
    far_link_press(far, 'p');
    far_link_wait(far, 1.0);
    assert_shows(far->stage, "PAUSED");
    assert_in_range(match()->tick - shown, 8, 9);
    far_link_close(far);
}

TEST(on_a_near_link_the_match_itself_is_drawn_and_probes_stay_few)
{
    start("centipede --seed 1", "", 5, 0, 1);
    wait_for_tick(FIRST_PRESS);
    int probes = 0;
    for (double probed_at = far->pacer.probed_at; match()->tick < FIRST_PRESS + 60;) {
        assert_true(far_link_next_frame(far, 1.0));
        assert_ptr_equal(far_link_drawn(far), match()->state);
        probes += far->pacer.probed_at > probed_at;
        probed_at = far->pacer.probed_at;
    }
    assert_in_range(probes, 8, 11);
    far_link_close(far);
}

static const struct centipede *certain(void)
{
    return match()->state;
}

static const struct centipede *drawn(void)
{
    return far_link_drawn(far);
}

/* The tick at which a gun that stands still is first hit. */
static int64_t first_death(void)
{
    start("centipede --seed 1", "autofire off\n", 0, 0, 1);
    while (certain()->lives_lost == 0)
        assert_true(far_link_next_frame(far, 1.0));
    const int64_t tick = match()->tick;
    far_link_close(far);
    return tick;
}

/* Whether a run in that direction, begun on seeing that tick, has saved the life by `until`. */
static bool dodges(const char *settings, int trip_ms, uint32_t key, int64_t tick, int64_t until)
{
    bool was_drawn_dying = false;
    start("centipede --seed 1", settings, trip_ms, 0, 1);
    wait_for_tick(tick);
    far_link_press(far, key);
    while (match()->tick < until) {
        assert_true(far_link_next_frame(far, 1.0));
        was_drawn_dying |= drawn()->phase == PHASE_DYING;
    }
    const bool is_alive = certain()->lives_lost == 0;
    assert_int_equal(was_drawn_dying, !is_alive);
    assert_int_equal(far->stage->session.rings_bell, !is_alive);
    far_link_close(far);
    return is_alive;
}

TEST(a_dodge_made_in_time_saves_the_life_and_no_death_is_shown_or_rung)
{
    static const char on[] = "autofire off\nbell\n", off[] = "autofire off\nbell\nrewind off\n";
    const int64_t death = first_death();
    const uint32_t key = dodges(on, 0, 'A', death - 8, death + 3) ? 'A' : 'D';
    assert_true(dodges(on, 0, key, death - 8, death + 3));
    assert_true(dodges(on, 200, key, death - 8, death + 3));
    assert_false(dodges(off, 200, key, death - 8, death + 3));
    assert_false(dodges(on, 200, key, death, death + 3));
}

TEST(a_correction_takes_back_no_score_and_the_gun_skips_no_cell)
{
    start("centipede --seed 2 --rules swarm --lives 5", "", 200, JITTER_MS, 1);
    struct rng rng = rng_seeded(1);
    struct centipede before = *drawn();
    int64_t before_tick = 0;
    int predicted = 0;
    for (int frame = 0; frame < 1200; frame++) {
        if (frame % 11 == 0)
            far_link_press(far, (uint32_t) "AD "[rng_below(&rng, 3)]);
        assert_true(far_link_next_frame(far, 1.0));
        const struct centipede *now = drawn();
        const int64_t tick = far_link_present(far);
        assert_in_range(now->players[0].score, before.players[0].score,
                        certain()->players[0].score);
        if (now->phase == PHASE_PLAYING && before.phase == PHASE_PLAYING)
            assert_at_most(abs(now->life.gun_x - before.life.gun_x),
                           (double)(tick - before_tick) * CELL_PIXELS);
        predicted += now != certain();
        before = *now;
        before_tick = tick;
    }
    assert_true(predicted > 1000 && before.players[0].score > 0);
    far_link_close(far);
}

TEST(what_is_stored_is_what_the_player_saw_and_it_replays)
{
    start("centipede --seed 1", "", 150, JITTER_MS, 1);
    for (int i = 0; i < PRESSES; i++) {
        wait_for_tick(FIRST_PRESS + i * PRESS_SPACING);
        far_link_press(far, i % 3 ? 'A' : 'D');
    }
    const int64_t shown = wait_for_tick(600);
    far_link_press(far, 'p');
    far_link_wait(far, 1.0);
    const uint64_t hash = centipede_hash(certain());
    far_link_close(far);

    far = far_link_open(stage_open("centipede"), 0, 0, 1);
    stage_type(far->stage, "\r");
    assert_int_equal(match()->tick, shown);
    assert_int_equal(centipede_hash(certain()), hash);
    far_link_close(far);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_presses_take_effect_within_two_ticks_on_every_link),
        cmocka_unit_test(with_the_setting_off_a_press_is_late_by_the_round_trip),
        cmocka_unit_test(a_key_goes_back_by_no_more_than_250_ms),
        cmocka_unit_test(on_a_near_link_the_match_itself_is_drawn_and_probes_stay_few),
        cmocka_unit_test(a_dodge_made_in_time_saves_the_life_and_no_death_is_shown_or_rung),
        cmocka_unit_test(a_correction_takes_back_no_score_and_the_gun_skips_no_cell),
        cmocka_unit_test(what_is_stored_is_what_the_player_saw_and_it_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
