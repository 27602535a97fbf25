/* The spider, flea and scorpion under arcade rules. */
#include "base/maths.h"
#include "base/memory.h"
#include "centipede/staging.h"
#include "sim/centipede/flea.h"
#include "sim/centipede/rules.h"
#include "sim/centipede/spider.h"
#include "support/check.h"

static int ticks_until_spider(struct centipede *game)
{
    int ticks = 0;
    for (; !spider_is_out(&game->life.spider); ticks++)
        staged_wait(game, 1);
    return ticks;
}

TEST(the_spider_is_worth_more_when_near)
{
    static const int cases[][2] = {{21, 900}, {22, 600}, {63, 600}, {64, 300}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct centipede game = staged_empty(RULES_ARCADE);
        const int y = 8 + cases[i][0];
        game.life.spider =
            (struct centipede_spider){SPIDER_VERTICAL, {40, y - 1, 1, 1}, .timer = 40};
        staged_shoot(&game, 49, y);
        assert_int_equal(game.players[0].score, cases[i][1]);
        assert_int_equal(ticks_until_spider(&game), 224);
    }
}

TEST(the_spider_enters_after_96_ticks_heading_in_and_down)
{
    struct centipede game = staged_new(RULES_ARCADE, 1);
    assert_int_equal(ticks_until_spider(&game), 96);
    const struct centipede_motion at = game.life.spider.at;
    assert_int_equal(at.x, at.dx > 0 ? -8 : 248);
    assert_int_equal(at.y, 96);
    assert_int_equal(at.dy, -1);
}

TEST(the_spider_speeds_up_with_the_score)
{
    static const int cases[][3] = {
        {0, 5099, 1}, {0, 5100, 2}, {1, 1099, 1}, {1, 1100, 2}, {0, 1000000, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct centipede game = staged_empty(RULES_ARCADE);
        game.settings.hard = cases[i][0];
        game.players[0].score = cases[i][1];
        spider_reset(&game);
        assert_int_equal(abs(game.life.spider.at.dx), cases[i][2]);
    }
}

TEST(the_spider_keeps_under_its_ceiling_and_never_turns_back)
{
    static const int cases[][2] = {{79999, 12}, {80000, 11}, {100000, 10}, {120000, 9},
                                   {140000, 8}, {160000, 7}, {859999, 7},  {860000, 12}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct centipede game = staged_empty(RULES_ARCADE);
        game.players[0].score = cases[i][0];
        spider_reset(&game);
        const struct centipede_spider *spider = &game.life.spider;
        int highest = 0;
        bool has_landed = false;
        for (int tick = 0; tick < 20000; tick++) {
            const struct centipede_motion before = spider->at;
            spider_tick(&game);
            if (!spider_is_out(spider)) {
                has_landed = false;
                continue;
            }
            assert_at_least((spider->at.x - before.x) * before.dx, 0);
            assert_at_least(spider->at.y, 6);
            has_landed |= spider->at.y <= 8;
            highest = has_landed ? max_int(highest, spider->at.y) : highest;
        }
        assert_in_range(highest, 8 * cases[i][1] + 2, 8 * cases[i][1] + 4);
    }
}

TEST(the_spider_eats_mushrooms_and_bounces_off_segments)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    mushroom_grow(rules_field(&game), 5, 5);
    staged_chain(&game, 0, 1, 50, 40, 2);
    game.life.spider = (struct centipede_spider){SPIDER_DIAGONAL, {42, 41, 1, -1}, .timer = 40};
    spider_tick(&game);
    assert_int_equal(rules_field(&game)->count, 0);
    assert_int_equal(game.players[0].score, 0);
    assert_int_equal(game.life.spider.at.dy, 1);
}

TEST(fleas_come_while_low_mushrooms_are_few)
{
    static const int cases[][2] = {{19999, 5}, {20000, 9}, {119999, 9}, {120000, 15}, {200000, 22}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct centipede game = staged_empty(RULES_ARCADE);
        game.players[0].score = cases[i][0];
        for (int column = 0; column < cases[i][1]; column++) {
            mushroom_grow(rules_field(&game), column, 11);
            mushroom_grow(rules_field(&game), column, 12);
        }
        assert_true(flea_is_wanted(&game));
        mushroom_grow(rules_field(&game), 0, 2);
        assert_false(flea_is_wanted(&game));
    }
}

TEST(a_flea_needs_a_short_chain_and_two_hits)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    const struct centipede_flea *flea = &game.life.fleas[0];
    staged_wait(&game, 10);
    assert_int_equal(flea->state, FLEA_AWAY);
    game.players[0].chain_length = 11;
    staged_wait(&game, 10);
    assert_int_equal(flea->at.y, 248 - 20);
    assert_int_equal(flea->at.x % 8, 3);

    staged_shoot(&game, flea->at.x, flea->at.y - 4);
    assert_int_equal(game.players[0].score, 0);
    assert_int_equal(flea->at.dy, -4);
    game.players[0].score = 60000;
    staged_shoot(&game, flea->at.x + 5, flea->at.y - 6);
    assert_int_equal(game.players[0].score, 60200);
    assert_int_equal(flea->at.dy, -3);
}

TEST(a_flea_sows_a_quarter_of_its_column)
{
    int mushrooms = 0;
    for (int trip = 0; trip < 200; trip++) {
        struct centipede game = staged_empty(RULES_ARCADE);
        game.rng = rng_seeded((uint64_t)trip);
        flea_start(&game, &game.life.fleas[0], 2);
        staged_wait_safely(&game, 123);
        assert_int_equal(game.life.fleas[0].state, FLEA_AWAY);
        mushrooms += rules_field(&game)->count;
    }
    assert_relative(mushrooms / 200.0, 29 / 4.0, 0.07);
}

TEST(a_scorpion_poisons_what_it_crosses_and_is_worth_1000)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    struct mushrooms *field = rules_field(&game);
    mushroom_grow(field, 2, 20);
    mushroom_damage(field, 2, 20);
    mushroom_grow(field, 20, 20);
    game.life.scorpions[0] = (struct centipede_scorpion){SCORPION_CROSSING, {-9, 160, 1, 0}};
    staged_wait(&game, 109);
    staged_shoot(&game, 109, 156);
    staged_wait(&game, 100);
    assert_int_equal(game.players[0].score, 1000);
    assert_true(mushroom_poisoned(field, 2, 20));
    assert_int_equal(mushroom_strength(field, 2, 20), 3);
    assert_false(mushroom_poisoned(field, 20, 20));
    assert_int_equal(field->count, 2);
}

static int count_scorpions(int chain_length, int score, int *fast)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    game.players[0].chain_length = chain_length;
    game.players[0].score = score;
    for (int column = 0; column < 10; column++)
        mushroom_grow(rules_field(&game), column, 10);
    struct centipede_scorpion *scorpion = &game.life.scorpions[0];
    int count = *fast = 0;
    for (int period = 0; period < 2000; period++) {
        game.tick = 256 * period + 255;
        staged_wait(&game, 1);
        if (scorpion->state == SCORPION_CROSSING) {
            assert_in_range(scorpion->at.y, 8 * 14, 8 * 29);
            count++;
            *fast += abs(scorpion->at.dx) == 2;
        }
        scorpion->state = SCORPION_AWAY;
    }
    return count;
}

TEST(scorpions_come_one_time_in_four_from_a_chain_of_10)
{
    int fast;
    assert_int_equal(count_scorpions(11, 0, &fast), 0);
    assert_near(count_scorpions(10, 19999, &fast), 500, 60);
    assert_int_equal(fast, 0);
    const int count = count_scorpions(10, 20000, &fast);
    assert_near((double)fast / count, 0.75, 0.06);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spider_is_worth_more_when_near),
        cmocka_unit_test(the_spider_enters_after_96_ticks_heading_in_and_down),
        cmocka_unit_test(the_spider_speeds_up_with_the_score),
        cmocka_unit_test(the_spider_keeps_under_its_ceiling_and_never_turns_back),
        cmocka_unit_test(the_spider_eats_mushrooms_and_bounces_off_segments),
        cmocka_unit_test(fleas_come_while_low_mushrooms_are_few),
        cmocka_unit_test(a_flea_needs_a_short_chain_and_two_hits),
        cmocka_unit_test(a_flea_sows_a_quarter_of_its_column),
        cmocka_unit_test(a_scorpion_poisons_what_it_crosses_and_is_worth_1000),
        cmocka_unit_test(scorpions_come_one_time_in_four_from_a_chain_of_10),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
