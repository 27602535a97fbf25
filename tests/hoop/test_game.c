/* The balancing game, played through its steering as a person would play it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/rng.h"
#include "engine/launch.h"
#include "modes/hoop/game.h"
#include "support/canvas_string.h"
#include "support/check.h"
#include "support/fixture.h"

enum { REACTION_TICKS = TICKS_PER_SECOND / 4 };

struct attempt {
    struct stage *stage; /* only to open the command */
    void *play;
    struct game_steering steering;
};

static struct attempt start_game(const char *level, int seed)
{
    struct attempt attempt = {.stage = stage_open("hoop %s --seed %d", level, seed),
                              .steering = {.screen = {80, 24}}};
    const struct launch *launch = attempt.stage->launch;
    struct error err;
    attempt.play = hoop_balancing_game.create(launch->subject.data, launch->options, 1, &err);
    assert_non_null(attempt.play);
    return attempt;
}

static void end_game(struct attempt *attempt)
{
    hoop_balancing_game.destroy(attempt->play);
    stage_close(attempt->stage);
}

static void tick(struct attempt *attempt)
{
    hoop_balancing_game.tick(attempt->play,
                             hoop_balancing_game.steer(attempt->play, &attempt->steering));
    attempt->steering.taps = (struct point){0, 0};
}

static const struct hoop_motion *player_of(const struct attempt *attempt)
{
    return &hoop_balancing_of(attempt->play)->player;
}

/*
 * The newcomer sees the hoop as it was 250 ms ago, misjudges its lean by up to a degree, and
 * anticipates nothing. They tap one key four to seven times a second: against a lean of over four
 * degrees, or else to push if the hoop looks slow.
 */
static double newcomer_lasts(const char *level, int seed, double enough)
{
    struct attempt attempt = start_game(level, seed);
    const struct hoop_motion *player = player_of(&attempt);
    union hoop_state memory[REACTION_TICKS] = {0};
    struct rng rng = rng_seeded((uint64_t)seed);
    int next_tap = REACTION_TICKS;

    for (int now = 0; !hoop_motion_is_over(player) && player->time < enough; now++) {
        const union hoop_state seen = memory[now % REACTION_TICKS];
        memory[now % REACTION_TICKS] = player->state;
        if (now >= next_tap) {
            const double lean = to_degrees(seen.lean) + rng_between(&rng, -1.0, 1.0);
            if (fabs(lean) > 4.0)
                attempt.steering.taps.x = lean > 0.0 ? -1 : 1;
            else if (hoop_speed(&player->scenario.hoop, &seen) < player->scenario.speed)
                attempt.steering.taps.y = 1;
            next_tap = now + 9 + rng_below(&rng, 7);
        }
        tick(&attempt);
    }
    const double time = player->time;
    end_game(&attempt);
    return time;
}

TEST(a_late_newcomer_lasts_ten_seconds_on_the_first_level_and_not_on_the_last)
{
    for (int seed = 1; seed <= effort(5, 20); seed++) {
        assert_at_least(newcomer_lasts("level-1", seed, 11.0), 10.0);
        assert_at_most(newcomer_lasts("level-5", seed, 11.0), 10.0);
    }
}

TEST(left_alone_even_the_first_level_falls_within_ten_seconds)
{
    struct attempt attempt = start_game("level-1", 1);
    while (!hoop_balancing_game.status(attempt.play).is_over)
        tick(&attempt);
    const struct game_status status = hoop_balancing_game.status(attempt.play);
    assert_at_most(player_of(&attempt)->time, 10.0);
    assert_contains(status.verdict, "Fell at");
    assert_near(status.results[0], player_of(&attempt)->state.distance, 0.0);
    end_game(&attempt);
}

TEST(on_every_level_the_controller_stays_up_and_a_prompt_hand_beats_it)
{
    for (int level = 1; level <= 5; level++) {
        char name[32];
        snprintf(name, sizeof name, "level-%d", level);
        struct attempt attempt = start_game(name, level);
        while (!hoop_balancing_game.status(attempt.play).is_over)
            hoop_balancing_game.tick(attempt.play, hoop_balancing_game.expert(attempt.play));

        const struct hoop_balancing *game = hoop_balancing_of(attempt.play);
        const double steady = 60.0 * game->rival.scenario.speed;
        const struct game_status status = hoop_balancing_game.status(attempt.play);
        snprintf(name, sizeof name, "try level-%d", level + 1);
        assert_true((strstr(status.verdict, name) != NULL) == (level < 5));
        assert_near(game->player.time, 60.0, 1e-9);
        assert_relative(hoop_balancing_rival_distance(game), steady, 0.02);
        assert_at_least(hoop_balancing_distance(game), 1.1 * steady);
        assert_at_most(hoop_balancing_distance(game), 1.3 * steady);
        assert_true(game->player.scenario.hoop.bumps.seed == game->rival.scenario.hoop.bumps.seed);
        end_game(&attempt);
    }
}

TEST(a_tap_fades_a_held_key_builds_and_the_mouse_is_proportional)
{
    struct game_steering steering = {.taps = {1, 0}, .screen = {80, 24}};
    assert_int_equal(hoop_balancing_game.steer(NULL, &steering).dx, 50);
    steering.taps.x = -1;
    assert_int_equal(hoop_balancing_game.steer(NULL, &steering).dx, -50);

    steering.taps.x = 0;
    steering.held.y = -1;
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        hoop_balancing_game.steer(NULL, &steering);
    assert_int_equal(hoop_balancing_game.steer(NULL, &steering).dx, 0);
    assert_int_equal(hoop_balancing_game.steer(NULL, &steering).dy, -100);

    steering.is_pointing = true;
    steering.pointer = (struct point){59, 20};
    assert_in_range(hoop_balancing_game.steer(NULL, &steering).dx, 48, 50);
    assert_int_equal(hoop_balancing_game.steer(NULL, &steering).dy, 0);
    steering.fire = true;
    assert_int_equal(hoop_balancing_game.steer(NULL, &steering).dy, 100);
}

TEST(changed_conditions_score_in_a_table_of_their_own)
{
    static const char *const levels[] = {"level-2", "level-2 --radius 2", "level-2 --radius 3"};
    char names[3][64];
    for (int i = 0; i < 3; i++) {
        struct attempt attempt = start_game(levels[i], i);
        hoop_balancing_game.table_name(attempt.play, names[i], sizeof names[i]);
        end_game(&attempt);
    }
    assert_string_equal(names[0], "level-2");
    assert_string_not_equal(names[1], names[0]);
    assert_string_not_equal(names[1], names[2]);
}

TEST(a_bot_reports_both_distances)
{
    const char *json = run_command("hoop level-1 --bot --ticks 120 --format json").out;
    assert_near(json_field(json, "time"), 2.0, 1e-9);
    assert_near(json_field(json, "controller_distance"), 6.0, 0.1);
    assert_at_least(json_field(json, "distance"), 6.0);
}

TEST(the_screen_is_as_reviewed)
{
    struct attempt attempt = start_game("level-1", 3);
    struct canvas canvas = canvas_new(80, 24, GLYPHS_ASCII, false);
    for (int i = 0; i < 4 * TICKS_PER_SECOND; i++)
        tick(&attempt);
    hoop_balancing_game.draw(attempt.play, &(struct game_view){.best = 42.0}, &canvas);

    char *screen = canvas_to_string(&canvas);
    assert_picture(screen, "hoop/game");
    free(screen);
    canvas_free(&canvas);
    end_game(&attempt);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_newcomer_lasts_ten_seconds_on_the_first_level_and_not_on_the_last),
        cmocka_unit_test(left_alone_even_the_first_level_falls_within_ten_seconds),
        cmocka_unit_test(on_every_level_the_controller_stays_up_and_a_prompt_hand_beats_it),
        cmocka_unit_test(a_tap_fades_a_held_key_builds_and_the_mouse_is_proportional),
        cmocka_unit_test(changed_conditions_score_in_a_table_of_their_own),
        cmocka_unit_test(a_bot_reports_both_distances),
        cmocka_unit_test(the_screen_is_as_reviewed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
