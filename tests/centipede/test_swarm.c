#include "base/memory.h"
#include "centipede/staging.h"
#include "sim/centipede/chains.h"
#include "sim/centipede/rules.h"
#include "sim/centipede/spatial_hash.h"
#include "sim/centipede/spider.h"
#include "support/check.h"

#define assert_cell(chain, link, expected_column, expected_row)         \
    (assert_int_equal(chain_cell(chain, link).column, expected_column), \
     assert_int_equal(chain_cell(chain, link).row, expected_row))

static void step(struct centipede *game, int steps)
{
    while (steps-- > 0)
        chains_step(&game->life, rules_field(game));
}

TEST(waves_grow_to_25_segments_in_three_chains)
{
    static const int segments[] = {12, 14, 16, 18, 20, 22, 24, 25, 25};
    static const int chains[] = {1, 1, 2, 2, 2, 3, 3, 3, 3};
    struct centipede game = staged_new(RULES_SWARM, 1);
    assert_int_equal(rules_field(&game)->count, 40);
    for (size_t i = 0; i < COUNT_OF(segments); i++) {
        assert_int_equal(chains_count_segments(&game.life), segments[i]);
        assert_true(game.life.chains[chains[i] - 1].length > 0);
        assert_int_equal(game.life.chains[chains[i]].length, 0);
        staged_clear_segments(&game);
        game.life.spider.timer = 1000;
        for (int tick = 0; tick < 65; tick++) {
            game.life.flea_timer = 2;
            staged_wait(&game, 1);
        }
    }
}

TEST(chains_step_faster_every_second_wave)
{
    static const int periods[] = {5, 5, 4, 4, 3, 3, 3};
    for (size_t i = 0; i < COUNT_OF(periods); i++) {
        struct centipede game = staged_empty(RULES_SWARM);
        game.players[0].wave = (int)i + 1;
        staged_swarm_chain(&game, 1, 0, 10, 1);
        for (int tick = 0; tick < 60; tick++)
            swarm_rules.move_centipedes(&game);
        assert_cell(&game.life.chains[0], 0, 60 / periods[i], 10);
    }
}

TEST(a_head_crosses_mushrooms_and_drops_onto_them)
{
    struct centipede game = staged_empty(RULES_SWARM);
    const struct centipede_chain *chain = &game.life.chains[0];
    mushroom_grow(rules_field(&game), 11, 20);
    mushroom_grow(rules_field(&game), 13, 19);
    mushroom_grow(rules_field(&game), 13, 18);
    staged_swarm_chain(&game, 4, 10, 20, 1);
    step(&game, 5);
    assert_cell(chain, 0, 12, 19);
    assert_cell(chain, 1, 13, 19);
    assert_cell(chain, 2, 13, 20);
    assert_cell(chain, 3, 12, 20);
}

TEST(a_head_bounces_between_rows_1_and_6_and_climbs_past_mushrooms)
{
    static const int rows[] = {2, 3, 4, 5, 6, 5};
    struct centipede game = staged_empty(RULES_SWARM);
    mushroom_grow(rules_field(&game), 10, 2);
    staged_swarm_chain(&game, 1, 0, 1, 1);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        step(&game, 30);
        assert_cell(&game.life.chains[0], 0, i % 2 ? 0 : 29, rows[i]);
    }
}

TEST(the_rear_of_a_split_drops_a_row_and_reverses)
{
    static const int cases[][2] = {{20, 19}, {1, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const int row = cases[i][0];
        struct centipede game = staged_empty(RULES_SWARM);
        const struct centipede_chain *front = &game.life.chains[0], *rear = &game.life.chains[1];
        staged_swarm_chain(&game, 6, 10, row, 1);
        staged_shoot(&game, column_centre(8), row_centre(row) + 2);
        assert_int_equal(game.players[0].score, 10);
        assert_int_equal(mushroom_strength(rules_field(&game), 8, row), row > 1 ? 4 : 0);
        assert_int_equal(front->length, 2);
        assert_int_equal(rear->length, 3);
        step(&game, 2);
        assert_cell(front, 0, 12, row);
        assert_cell(rear, 0, 6, cases[i][1]);
        assert_cell(rear, 2, 7, row);
    }
}

TEST(a_shot_head_or_tail_is_all_that_goes)
{
    struct centipede game = staged_empty(RULES_SWARM);
    const struct centipede_chain *chain = &game.life.chains[0];
    staged_swarm_chain(&game, 5, 10, 20, 1);
    staged_shoot(&game, column_centre(10), row_centre(20));
    staged_shoot(&game, column_centre(6), row_centre(20));
    assert_int_equal(game.players[0].score, 110);
    assert_int_equal(chains_count_segments(&game.life), 3);
    step(&game, 2);
    assert_cell(chain, 0, 11, 20);
    assert_cell(chain, 2, 9, 20);
}

TEST(a_dive_lasts_to_the_floor_even_through_a_split)
{
    struct centipede game = staged_empty(RULES_SWARM);
    mushroom_grow(rules_field(&game), 5, 20);
    mushroom_poison(rules_field(&game), 5, 20);
    staged_swarm_chain(&game, 4, 4, 20, 1);
    step(&game, 11);
    chains_shoot(&game, &(struct creature){.link = 1});
    step(&game, 9);
    assert_cell(&game.life.chains[0], 0, 5, 1);
    step(&game, 3);
    assert_cell(&game.life.chains[0], 0, 8, 1);
    assert_cell(&game.life.chains[1], 0, 4, 1);
}

TEST(a_diving_head_cannot_jump_over_a_shot)
{
    for (int phase = 0; phase < 24; phase++) {
        struct centipede game = staged_empty(RULES_SWARM);
        staged_swarm_chain(&game, 1, 5, 20, 1);
        game.life.chains[0].path[0].crawl = CRAWL_DIVING;
        game.life.shots[0] = (struct centipede_shot){true, column_centre(5), 60 + phase};
        staged_wait(&game, 30);
        assert_int_equal(game.players[0].score, 100);
    }
}

TEST(on_any_field_a_head_reaches_the_floor)
{
    struct rng rng = rng_seeded(7);
    for (int trial = 0; trial < 500; trial++) {
        struct centipede game = staged_empty(RULES_SWARM);
        struct mushrooms *field = rules_field(&game);
        field->capacity = 30 * 26;
        for (int tries = trial * trial / 100; tries > 0; tries--) {
            const int column = rng_below(&rng, 30), row = rng_below(&rng, 27);
            mushroom_grow(field, column, row);
            if (trial % 2 && rng_chance(&rng, 1, 40))
                mushroom_poison(field, column, row);
        }
        game.life.chains[0] = chain_entering(3, trial % 30, 27, rules_random_direction(&rng));
        for (int steps = 0; chain_cell(&game.life.chains[0], 0).row > 1; steps++) {
            assert_true(steps < 30 * 26);
            step(&game, 1);
            assert_in_range(chain_cell(&game.life.chains[0], 0).column, 0, 29);
        }
    }
}

TEST(held_fire_shoots_every_8_ticks)
{
    struct centipede game = staged_empty(RULES_SWARM);
    for (int tick = 0; tick < 31; tick++)
        centipede_tick(&game, (struct centipede_input){.fire = true});
    for (int i = 0; i < 4; i++)
        assert_int_equal(game.life.shots[i].y, 12 + 4 * (31 - 8 * i));
    assert_false(game.life.shots[4].flying);
}

TEST(the_spider_follows_the_guns_row_and_hurries_when_near)
{
    struct centipede game = staged_empty(RULES_SWARM);
    const struct centipede_spider *spider = &game.life.spider;
    spider_reset(&game);
    for (int tick = 0; tick < 96 + 12; tick++)
        spider_tick(&game);
    for (int row = 1; row <= 6; row += 5) {
        game.life.gun_y = row_centre(row);
        for (int tick = 0; tick < 600; tick++) {
            const struct centipede_motion before = spider->at;
            spider_tick(&game);
            const int cells = abs(column_at(before.x) - 14) + abs(row_at(before.y) - row);
            assert_int_equal(abs(spider->at.x - before.x), cells <= 5 ? 2 : 1);
            assert_in_range(spider->at.x, 0, 239);
            assert_in_range(spider->at.y, 8, 64);
        }
        assert_int_equal(spider->at.y, row_centre(row));
    }
}

TEST(fleas_hurry_while_the_guns_column_is_bare)
{
    struct centipede game = staged_empty(RULES_SWARM);
    staged_wait(&game, 10);
    assert_int_equal(game.life.fleas[0].state, FLEA_AWAY);
    game.players[0].wave = 2;
    staged_wait(&game, 1);
    assert_int_equal(game.life.fleas[0].at.dy, -4);
    mushroom_grow(rules_field(&game), 14, 25);
    staged_wait(&game, 44);
    assert_int_equal(game.life.fleas[0].at.dy, -2);
    assert_int_equal(game.life.fleas[1].state, FLEA_AWAY);
    staged_wait(&game, 1);
    assert_int_equal(game.life.fleas[1].state, FLEA_FALLING);
}

TEST(a_scorpion_lays_poison_in_every_third_empty_cell)
{
    struct centipede game = staged_empty(RULES_SWARM);
    struct mushrooms *field = rules_field(&game);
    mushroom_grow(field, 4, 20);
    game.life.scorpions[0] = (struct centipede_scorpion){SCORPION_CROSSING, {247, 160, -1, 0}};
    staged_wait(&game, 256);
    assert_int_equal(game.life.scorpions[0].state, SCORPION_AWAY);
    for (int column = 0; column < 30; column++)
        assert_int_equal(mushroom_poisoned(field, column, 20), column % 3 == 1 && column != 4);
}

TEST(no_mushroom_grows_beyond_90)
{
    struct centipede game = staged_empty(RULES_SWARM);
    for (int i = 0; i < 120; i++)
        assert_int_equal(mushroom_grow(rules_field(&game), i % 30, 10 + i / 30), i < 90);
}

static const struct creature *first_of_all(const struct creature *creatures, int count, int x,
                                           int y, bool (*meets)(const struct creature *, int, int))
{
    for (int i = 0; i < count; i++) {
        if (meets(&creatures[i], x, y))
            return &creatures[i];
    }
    return NULL;
}

TEST(the_spatial_hash_finds_what_testing_all_pairs_finds)
{
    struct rng rng = rng_seeded(11);
    int contacts = 0;
    for (int count = 0; count <= SPATIAL_HASH_CAPACITY; count += 8) {
        struct creature creatures[SPATIAL_HASH_CAPACITY];
        for (int i = 0; i < count; i++) {
            creatures[i] = (struct creature){.kind = (enum creature_kind)rng_below(&rng, 5)};
            creatures[i].at.x = rng_below(&rng, 258) - 9;
            creatures[i].at.y = 4 + rng_below(&rng, 244);
            creatures[i].shot_reach = rng_chance(&rng, 1, 2) ? 4 : 6;
        }
        struct spatial_hash hash;
        spatial_hash_build(&hash, creatures, count);
        for (int y = GUN_BOTTOM; y < 250; y++) {
            for (int x = GUN_LEFT; x <= GUN_RIGHT; x++) {
                const struct creature *hit = spatial_hash_meet_shot(&hash, x, y);
                contacts += hit != NULL;
                assert_ptr_equal(hit, first_of_all(creatures, count, x, y, creature_meets_shot));
                assert_ptr_equal(spatial_hash_meet_gun(&hash, x, y),
                                 first_of_all(creatures, count, x, y, creature_meets_gun));
            }
        }
    }
    assert_at_least(contacts, 20000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_grow_to_25_segments_in_three_chains),
        cmocka_unit_test(chains_step_faster_every_second_wave),
        cmocka_unit_test(a_head_crosses_mushrooms_and_drops_onto_them),
        cmocka_unit_test(a_head_bounces_between_rows_1_and_6_and_climbs_past_mushrooms),
        cmocka_unit_test(the_rear_of_a_split_drops_a_row_and_reverses),
        cmocka_unit_test(a_shot_head_or_tail_is_all_that_goes),
        cmocka_unit_test(a_dive_lasts_to_the_floor_even_through_a_split),
        cmocka_unit_test(a_diving_head_cannot_jump_over_a_shot),
        cmocka_unit_test(on_any_field_a_head_reaches_the_floor),
        cmocka_unit_test(held_fire_shoots_every_8_ticks),
        cmocka_unit_test(the_spider_follows_the_guns_row_and_hurries_when_near),
        cmocka_unit_test(fleas_hurry_while_the_guns_column_is_bare),
        cmocka_unit_test(a_scorpion_lays_poison_in_every_third_empty_cell),
        cmocka_unit_test(no_mushroom_grows_beyond_90),
        cmocka_unit_test(the_spatial_hash_finds_what_testing_all_pairs_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
