/* From keys and the mouse to the gun, and the rest of what the runner asks of the game. */
#include <inttypes.h>

#include "base/memory.h"
#include "centipede/staging.h"
#include "modes/centipede/game.h"
#include "modes/centipede/mode.h"
#include "sim/centipede/bot.h"
#include "support/check.h"
#include "support/fixture.h"

static void steer(struct centipede *game, struct game_steering *steering, int ticks)
{
    while (ticks-- > 0) {
        centipede_game.tick(game, centipede_game.steer(game, steering));
        steering->taps = (struct point){0};
    }
}

TEST(each_tap_moves_the_gun_exactly_one_cell)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    struct game_steering steering = {.taps = {-1, 1}};
    steer(&game, &steering, 2);
    assert_int_equal(game.life.gun_x, 111);
    steering.taps.x = 7;
    steer(&game, &steering, 60);
    assert_int_equal(game.life.gun_x, 111 + 7 * 8);
    assert_int_equal(game.life.gun_y, 16);
}

TEST(taps_into_a_wall_are_not_saved_up)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    struct game_steering steering = {.taps = {0, -9}};
    steer(&game, &steering, 1);
    steering.taps.y = 1;
    steer(&game, &steering, 30);
    assert_int_equal(game.life.gun_y, 16);
}

TEST(a_held_key_runs_at_once_and_stops_dead)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    struct game_steering steering = {.held = {1, 0}, .taps = {1, 0}};
    steer(&game, &steering, 20);
    assert_int_equal(game.life.gun_x, 159);
    steering.held.x = 0;
    steer(&game, &steering, 20);
    assert_int_equal(game.life.gun_x, 159);
}

TEST(a_brief_hold_is_still_a_whole_cell)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    struct game_steering steering = {.held = {-1, 0}, .taps = {-1, 0}};
    steer(&game, &steering, 1);
    steering.held.x = 0;
    steer(&game, &steering, 20);
    assert_int_equal(game.life.gun_x, 111);
}

TEST(the_gun_never_rests_between_two_rows)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    struct game_steering steering = {.held = {0, 1}};
    steer(&game, &steering, 7);
    steering.held.y = 0;
    steer(&game, &steering, 5);
    assert_int_equal(game.life.gun_y, 24);

    mushroom_grow(&game.players[0].field, 14, 2);
    steering.taps.y = -1;
    steer(&game, &steering, 5);
    assert_int_equal(game.life.gun_y, 24);
}

TEST(taps_during_a_death_do_not_move_the_next_gun)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    game.phase = PHASE_REPAIRING;
    game.phase_ticks = 23;
    struct game_steering steering = {.taps = {5, 0}};
    steer(&game, &steering, 20);
    assert_int_equal(game.phase, PHASE_PLAYING);
    assert_int_equal(game.life.gun_x, 119);
}

TEST(the_gun_ends_under_the_pointer_at_every_scale)
{
    static const struct point screens[] = {{80, 24}, {70, 24}, {110, 45}, {140, 60}};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        struct centipede game = staged_empty(RULES_ARCADE);
        for (int x = 8; x < 60; x++) {
            struct game_steering steering = {
                .is_pointing = true,
                .pointer = {x, screens[i].y - 2 - x % 4},
                .screen = screens[i],
            };
            steer(&game, &steering, 30);
            struct canvas canvas = canvas_new(screens[i].x, screens[i].y, GLYPHS_BRAILLE, true);
            centipede_game.draw(&game, &(struct game_view){0}, &canvas);
            const struct cell cell = canvas_get(&canvas, x, steering.pointer.y);
            assert_int_equal(cell.ink.priority, PRIORITY_URGENT);
            canvas_free(&canvas);
        }
    }
}

TEST(the_idle_gun_drifts_and_rests_by_turns)
{
    int shots = 0;
    for (int tick = 0; tick < 1024; tick++) {
        const struct game_input input = centipede_game.attract(NULL, tick);
        assert_int_equal(input.dx * input.dx + input.dy * input.dy, tick / 128 % 2 ? 0 : 2);
        shots += input.fire;
    }
    assert_near(shots, 512, 60);
}

TEST(the_verdict_names_the_wave_or_the_winner)
{
    struct centipede game = staged_new(RULES_ARCADE, 1);
    for (int life = 0; life < 3; life++) {
        assert_false(centipede_game.status(&game).is_over);
        staged_death(&game);
    }
    assert_int_equal(centipede_game.status(&game).bell_events, 3);
    struct game_status status = centipede_game.status(&game);
    assert_string_equal(status.verdict, "Overrun in wave 1");
    game.settings.players = 2;
    status = centipede_game.status(&game);
    assert_string_equal(status.verdict, "A draw");
    game.players[1].score = 10;
    status = centipede_game.status(&game);
    assert_string_equal(status.verdict, "Player 2 wins");
}

static void check_table(const char *option, const char *value, const char *expected)
{
    struct error err;
    struct options *options = launch_options(&centipede_mode);
    assert_true(options_set(options, option, value, FROM_USER, &err));
    void *game = centipede_game.create(NULL, options, centipede_game.revision(options), &err);
    char name[64];
    centipede_game.table_name(game, name, sizeof name);
    assert_string_equal(name, expected);
    centipede_game.destroy(game);
    options_free(options);
}

TEST(each_setting_that_changes_the_game_has_its_own_table)
{
    check_table("players", "2", "arcade, easy, 3 lives, bonus 12000");
    check_table("difficulty", "hard", "arcade, hard, 3 lives, bonus 12000");
    check_table("lives", "5", "arcade, easy, 5 lives, bonus 12000");
    check_table("bonus", "20000", "arcade, easy, 3 lives, bonus 20000");
    check_table("rules", "swarm", "swarm rev 2, 3 lives, bonus 12000");

    struct centipede old = staged_new(RULES_SWARM, 1);
    old.settings.revision = 1;
    char name[64];
    centipede_game.table_name(&old, name, sizeof name);
    assert_string_equal(name, "swarm, 3 lives, bonus 12000");
}

TEST(accuracy_is_the_share_of_shots_that_hit_anything)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    mushroom_grow(&game.players[0].field, 14, 3);
    while (game.shots_fired[0] < 5)
        centipede_tick(&game, (struct centipede_input){.fire = true});
    char text[64];
    centipede_game.describe_play(&game, 0, text, sizeof text);
    assert_string_equal(text, "wave 1, accuracy 80%");
}

TEST(the_bot_reports_the_game_that_the_rules_give)
{
    struct centipede game = staged_new(RULES_SWARM, 4);
    while (game.tick < 900)
        centipede_tick(&game, centipede_bot(&game));
    char hash[32];
    snprintf(hash, sizeof hash, "%016" PRIx64, centipede_hash(&game));

    const struct run run =
        run_command("centipede --rules swarm --bot --ticks 900 --seed 4 --format json");
    assert_near(json_field(run.out, "score"), game.players[0].score, 0);
    assert_near(json_field(run.out, "wave"), game.players[0].wave, 0);
    assert_contains(run.out, hash);
}

TEST(settings_that_the_cabinet_lacks_are_refused)
{
    assert_refused(run_command("centipede --lives 6"), "lives");
    assert_refused(run_command("centipede --bonus 11000"), "15000");
    assert_refused(run_command("centipede --players 3"), "players");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tap_moves_the_gun_exactly_one_cell),
        cmocka_unit_test(taps_into_a_wall_are_not_saved_up),
        cmocka_unit_test(a_held_key_runs_at_once_and_stops_dead),
        cmocka_unit_test(a_brief_hold_is_still_a_whole_cell),
        cmocka_unit_test(the_gun_never_rests_between_two_rows),
        cmocka_unit_test(taps_during_a_death_do_not_move_the_next_gun),
        cmocka_unit_test(the_gun_ends_under_the_pointer_at_every_scale),
        cmocka_unit_test(the_idle_gun_drifts_and_rests_by_turns),
        cmocka_unit_test(the_verdict_names_the_wave_or_the_winner),
        cmocka_unit_test(each_setting_that_changes_the_game_has_its_own_table),
        cmocka_unit_test(accuracy_is_the_share_of_shots_that_hit_anything),
        cmocka_unit_test(the_bot_reports_the_game_that_the_rules_give),
        cmocka_unit_test(settings_that_the_cabinet_lacks_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
