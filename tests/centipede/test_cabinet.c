/* The gun, the field, waves, lives and turns. */
#include <limits.h>

#include "base/memory.h"
#include "centipede/staging.h"
#include "sim/centipede/rules.h"
#include "sim/centipede/segments.h"
#include "support/check.h"

static const struct centipede_input FIRE = {.fire = true};

TEST(held_fire_shoots_every_34_ticks)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    for (int tick = 0; tick < 34 * 5; tick++) {
        centipede_tick(&game, FIRE);
        assert_int_equal(game.life.shots[0].flying && game.life.shots[0].y == 19, tick % 34 == 0);
    }
}

TEST(a_mushroom_takes_four_hits_sooner_when_near)
{
    static const int cases[][2] = {{3, 2}, {6, 6}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const int row = cases[i][0], period = cases[i][1];
        struct centipede game = staged_empty(RULES_ARCADE);
        mushroom_grow(rules_field(&game), 14, row);
        for (int tick = 1; tick <= 4 * period; tick++) {
            assert_int_equal(game.players[0].score, 0);
            centipede_tick(&game, FIRE);
            assert_int_equal(mushroom_strength(rules_field(&game), 14, row), 4 - tick / period);
        }
        assert_int_equal(game.players[0].score, 1);
    }
}

TEST(the_gun_obeys_its_speed_limit_and_zone)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    centipede_tick(&game, (struct centipede_input){INT_MAX, 100, false});
    assert_int_equal(game.life.gun_x, 123);
    assert_int_equal(game.life.gun_y, 12);
    for (int tick = 0; tick < 60; tick++)
        centipede_tick(&game, (struct centipede_input){4, 4, false});
    assert_int_equal(game.life.gun_x, 236);
    assert_int_equal(game.life.gun_y, 48);
    for (int tick = 0; tick < 60; tick++)
        centipede_tick(&game, (struct centipede_input){INT_MIN, -4, false});
    assert_int_equal(game.life.gun_x, 3);
    assert_int_equal(game.life.gun_y, 8);
}

TEST(mushrooms_block_each_axis_but_do_not_trap_the_gun)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    game.life.gun_y = 24;
    mushroom_grow(rules_field(&game), 14, 3);
    mushroom_grow(rules_field(&game), 15, 3);
    centipede_tick(&game, (struct centipede_input){4, 2, false});
    assert_int_equal(game.life.gun_x, 119);
    assert_int_equal(game.life.gun_y, 26);
    for (int tick = 0; tick < 3; tick++)
        centipede_tick(&game, (struct centipede_input){-4, 0, false});
    assert_int_equal(game.life.gun_x, 107);
}

TEST(contact_with_the_gun_has_cut_corners)
{
    const struct creature head = {.kind = CREATURE_HEAD}, spider = {.kind = CREATURE_SPIDER};
    assert_true(creature_meets_gun(&head, 6, -5));
    assert_false(creature_meets_gun(&head, 6, 6));
    assert_false(creature_meets_gun(&head, 7, 0));
    assert_true(creature_meets_gun(&spider, -9, 4));
    assert_false(creature_meets_gun(&spider, 9, 5));
    assert_false(creature_meets_gun(&spider, 0, 7));
}

TEST(the_first_field_has_about_43_mushrooms)
{
    int total = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct centipede game = staged_new(RULES_ARCADE, seed);
        total += rules_field(&game)->count;
    }
    /* Of 46 tries 30 in 32 land, less the twice-planted rows whose tries coincide. */
    assert_near(total / 400.0, 46 * 30 / 32.0 - 20 * 30 / 1024.0, 0.3);
}

static void clear_wave(struct centipede *game)
{
    staged_clear_segments(game);
    staged_wait_safely(game, 1);
    game->life.spider = (struct centipede_spider){SPIDER_WAITING, .timer = INT_MAX};
    game->life.fleas[0].state = FLEA_AWAY;
    staged_wait_safely(game, 63);
    assert_int_equal(segments_count(&game->life), 0);
    staged_wait_safely(game, 1);
}

static void assert_wave(const struct centipede *game, int length, int speed)
{
    for (int i = 0; i < 12; i++) {
        const struct centipede_segment *segment = &game->life.segments[i];
        assert_int_equal(segment->role, i == 0 || i >= length ? SEGMENT_HEAD : SEGMENT_BODY);
        assert_int_equal(abs(segment->at.dx), i < length ? speed : 2);
        assert_int_equal(segment->at.y, 248);
    }
}

TEST(waves_shorten_and_alternate_in_speed)
{
    struct centipede game = staged_new(RULES_ARCADE, 1);
    for (int wave = 1; wave <= 25; wave++) {
        assert_int_equal(game.players[0].wave, wave);
        assert_wave(&game, wave < 24 ? 12 - wave / 2 : 12, wave % 2 ? 2 : 1);
        clear_wave(&game);
    }
}

TEST(from_40000_every_wave_is_fast)
{
    struct centipede game = staged_new(RULES_ARCADE, 1);
    game.players[0].score = 40000;
    for (int length = 11; length >= 9; length--) {
        clear_wave(&game);
        assert_wave(&game, length, 2);
    }
}

TEST(death_repairs_mushrooms_for_5_each)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    struct mushrooms *field = rules_field(&game);
    for (int column = 1; column <= 4; column++)
        mushroom_grow(field, column, 20);
    mushroom_damage(field, 1, 20);
    mushroom_poison(field, 2, 20);
    mushroom_poison(field, 4, 20);
    staged_death(&game);
    assert_int_equal(game.players[0].score, 15);
    assert_int_equal(game.tick, 1 + 80 + 3 * 8 + 24);
    assert_int_equal(mushroom_strength(field, 1, 20), 4);
    assert_false(mushroom_poisoned(field, 4, 20));
}

TEST(death_restarts_the_wave_unless_it_was_cleared)
{
    struct centipede game = staged_new(RULES_ARCADE, 1);
    game.life.segments[11].role = SEGMENT_DEAD;
    game.life.gun_x = 30;
    staged_death(&game);
    assert_wave(&game, 12, 2);
    assert_int_equal(game.life.gun_x, 119);
    staged_clear_segments(&game);
    staged_death(&game);
    assert_wave(&game, 11, 1);

    staged_death(&game);
    assert_int_equal(game.phase, PHASE_OVER);
    const uint64_t hash = centipede_hash(&game);
    centipede_tick(&game, FIRE);
    assert_int_equal(centipede_hash(&game), hash);
}

TEST(extra_lives_stop_at_six_in_reserve)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    rules_award(&game, 11999);
    assert_int_equal(game.players[0].reserve, 2);
    for (int award = 1; award <= 6; award++) {
        rules_award(&game, award == 1 ? 1 : 12000);
        assert_int_equal(game.players[0].reserve, award < 4 ? 2 + award : 6);
    }
    assert_int_equal(game.players[0].next_bonus, 84000);
}

TEST(a_repair_can_save_the_last_life)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    game.players[0].reserve = 0;
    game.players[0].score = 11995;
    mushroom_grow(rules_field(&game), 0, 9);
    mushroom_damage(rules_field(&game), 0, 9);
    staged_death(&game);
    assert_int_equal(game.phase, PHASE_PLAYING);
}

TEST(the_score_hastens_side_heads_down_to_16)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    rules_award(&game, 10000);
    assert_int_equal(game.players[0].side_head_period, 190);
    for (int i = 0; i < 120; i++)
        rules_award(&game, 10000);
    assert_int_equal(game.players[0].side_head_period, 16);
    assert_int_equal(game.players[0].score, 1210000);
}

TEST(two_players_take_turns_on_their_own_fields)
{
    struct centipede_settings settings = staged_settings();
    settings.players = 2;
    settings.lives = 2;
    struct centipede game;
    centipede_start(&game, settings, 5);
    staged_wait(&game, 159);
    assert_int_equal(game.phase, PHASE_BANNER);
    staged_wait(&game, 1);
    rules_award(&game, 12000);
    clear_wave(&game);
    const struct mushrooms second_field = game.players[1].field;

    static const int turns[] = {1, 0, 1, 0};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        staged_death(&game);
        assert_int_equal(game.turn, turns[i]);
        assert_int_equal(game.phase, PHASE_BANNER);
        assert_wave(&game, game.turn ? 12 : 11, game.turn ? 2 : 1);
    }
    assert_int_equal(game.players[1].score, 0);
    assert_memory_equal(game.players[1].field.cells, second_field.cells, sizeof second_field.cells);

    game.players[0].reserve = 1;
    staged_death(&game);
    assert_int_equal(game.turn, 0);
    assert_int_equal(game.phase, PHASE_PLAYING);
    staged_death(&game);
    assert_int_equal(game.phase, PHASE_OVER);
}

TEST(the_hash_sees_each_part_of_the_state)
{
    struct centipede game = staged_new(RULES_SWARM, 1);
    struct centipede_life *life = &game.life;
    int *const values[] = {
        &game.side_head_timer,    &game.players[0].reserve, &life->gun_y,
        &life->shots[19].x,       &life->spider.timer,      &life->fleas[3].at.dy,
        &life->scorpions[2].at.x, &life->segments[11].at.y, &life->chains[24].length,
        &life->flea_timer,        &game.settings.bonus};
    const uint64_t hash = centipede_hash(&game);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        ++*values[i];
        assert_int_not_equal(centipede_hash(&game), hash);
        --*values[i];
    }
    rules_flash(&game, FLASH_KILL, 1, 2, 3);
    assert_int_equal(centipede_hash(&game), hash);
    rng_next(&game.rng);
    assert_int_not_equal(centipede_hash(&game), hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(held_fire_shoots_every_34_ticks),
        cmocka_unit_test(a_mushroom_takes_four_hits_sooner_when_near),
        cmocka_unit_test(the_gun_obeys_its_speed_limit_and_zone),
        cmocka_unit_test(mushrooms_block_each_axis_but_do_not_trap_the_gun),
        cmocka_unit_test(contact_with_the_gun_has_cut_corners),
        cmocka_unit_test(the_first_field_has_about_43_mushrooms),
        cmocka_unit_test(waves_shorten_and_alternate_in_speed),
        cmocka_unit_test(from_40000_every_wave_is_fast),
        cmocka_unit_test(death_repairs_mushrooms_for_5_each),
        cmocka_unit_test(death_restarts_the_wave_unless_it_was_cleared),
        cmocka_unit_test(extra_lives_stop_at_six_in_reserve),
        cmocka_unit_test(a_repair_can_save_the_last_life),
        cmocka_unit_test(the_score_hastens_side_heads_down_to_16),
        cmocka_unit_test(two_players_take_turns_on_their_own_fields),
        cmocka_unit_test(the_hash_sees_each_part_of_the_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
