/* The arcade centipede. Positions and timings are those of the cabinet's program. */
#include "centipede/staging.h"
#include "sim/centipede/rules.h"
#include "sim/centipede/segments.h"
#include "support/check.h"

#define assert_at(segment, expected_x, expected_y) \
    (assert_int_equal((segment).at.x, expected_x), assert_int_equal((segment).at.y, expected_y))

static void move(struct centipede *game, int ticks)
{
    while (ticks-- > 0)
        segments_move(game);
}

TEST(fast_chain_winds_down_an_empty_field)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    staged_chain(&game, 0, 12, 119, 248, 2);
    const struct centipede_segment *head = &game.life.segments[0];
    staged_wait(&game, 4);
    assert_at(*head, 119, 240);
    staged_wait(&game, 64 - 4);
    assert_at(*head, 7, 232);
    staged_wait(&game, 181 - 64);
    assert_at(*head, 233, 224);
    staged_wait(&game, 298 - 181);
    assert_at(*head, 7, 216);
}

TEST(a_body_repeats_its_leaders_path)
{
    for (int speed = 1; speed <= 2; speed++) {
        struct centipede game = staged_new(RULES_ARCADE, 3);
        staged_chain(&game, 0, 12, 119, 248, speed);
        struct centipede_motion path[600];
        for (int tick = 0; tick < 600; tick++) {
            move(&game, 1);
            path[tick] = game.life.segments[0].at;
            const int earlier = tick - 11 * CELL_PIXELS / speed;
            if (earlier >= 0)
                assert_at(game.life.segments[11], path[earlier].x, path[earlier].y);
        }
    }
}

TEST(a_shot_body_leaves_a_mushroom_ahead_and_a_new_head)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    staged_chain(&game, 0, 5, 97, 160, 2);
    staged_shoot(&game, 83, 158);
    assert_at(game.life.segments[2], 83, 160);
    assert_int_equal(game.life.segments[2].role, SEGMENT_DEAD);
    assert_int_equal(game.players[0].score, 10);
    assert_int_equal(mushroom_strength(rules_field(&game), 11, 20), 4);
    assert_int_equal(game.life.segments[3].role, SEGMENT_HEAD);
    assert_int_equal(game.life.segments[3].at.dx, 2);
    assert_int_equal(game.life.segments[4].role, SEGMENT_BODY);

    /* It goes on until the new mushroom is 8 pixels ahead: from 75 to 81, then a turn. */
    move(&game, 3 + 4);
    assert_at(game.life.segments[3], 81, 152);
    assert_int_equal(game.life.segments[3].at.dx, -2);
}

TEST(a_head_is_worth_100_and_is_safe_in_the_entry_row)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    staged_chain(&game, 0, 1, 199, 248, 2);
    staged_shoot(&game, 201, 246);
    assert_int_equal(game.players[0].score, 0);
    staged_chain(&game, 0, 1, 199, 240, 2);
    staged_shoot(&game, 201, 238);
    assert_int_equal(game.players[0].score, 100);
}

TEST(a_head_turns_behind_another_segment)
{
    static const struct {
        int dx, gap;
        bool turns;
    } cases[] = {{2, 0, true},   {2, 11, true},   {2, 12, false},  {-2, 0, false},
                 {-2, -1, true}, {-2, -12, true}, {-2, -13, false}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct centipede game = staged_empty(RULES_ARCADE);
        staged_chain(&game, 0, 1, 100 + cases[i].gap, 160, 2);
        staged_chain(&game, 1, 1, 100, 160, cases[i].dx);
        move(&game, 1);
        assert_int_equal(game.life.segments[1].at.y, cases[i].turns ? 158 : 160);
    }
}

TEST(poison_sends_a_head_zigzagging_to_the_floor)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    mushroom_grow(rules_field(&game), 6, 20);
    mushroom_poison(rules_field(&game), 6, 20);
    staged_chain(&game, 0, 3, 41, 160, 2);
    const struct centipede_segment *head = &game.life.segments[0];
    move(&game, 19 * 4);
    assert_at(*head, 41, 8);
    assert_true(head->poisoned);
    move(&game, 4);
    assert_at(*head, 41, 16);
    assert_false(head->poisoned);
    assert_false(game.life.side_heads_coming);
}

TEST(shooting_a_diving_head_ends_the_dive)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    staged_chain(&game, 0, 3, 41, 160, 2);
    game.life.segments[0].poisoned = true;
    move(&game, 19);
    staged_shoot(&game, 41, 117);
    assert_int_equal(game.players[0].score, 100);
    move(&game, 16);
    assert_at_least(game.life.segments[1].at.y, 120);
}

TEST(a_head_bounces_between_rows_1_and_6)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    staged_chain(&game, 0, 1, 7, 8, -2);
    for (int turn = 1; turn <= 12; turn++) {
        static const int rows[] = {1, 2, 3, 4, 5, 6, 5, 4, 3, 2};
        move(&game, 117);
        assert_int_equal(game.life.segments[0].at.y, 8 * rows[turn % 10]);
    }
}

TEST(the_tail_breaks_off_when_the_head_leaves_the_floor)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    staged_chain(&game, 0, 4, 233, 8, 2);
    const struct centipede_segment *tail = &game.life.segments[3];
    move(&game, 1);
    assert_int_equal(tail->role, SEGMENT_HEAD);
    assert_at(*tail, 211, 8);
    move(&game, (211 - 7) / 2 + 1);
    assert_at(*tail, 11, 8);
    move(&game, (233 - 11) / 2 + 4);
    assert_at(*tail, 233, 16);
}

TEST(a_tail_above_the_floor_stays_on)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    staged_chain(&game, 0, 6, 101, 16, 2);
    game.life.segments[0].poisoned = true;
    move(&game, 8);
    assert_int_equal(game.life.segments[5].role, SEGMENT_BODY);
}

TEST(the_last_one_alive_is_fast)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    staged_chain(&game, 0, 2, 100, 160, 1);
    move(&game, 10);
    assert_at(game.life.segments[0], 110, 160);
    game.life.segments[1].role = SEGMENT_DEAD;
    move(&game, 10);
    assert_at(game.life.segments[0], 130, 160);
}

TEST(side_heads_come_ever_sooner)
{
    static const int gaps[] = {193, 185, 177, 169, 161, 153, 145, 137,
                               129, 121, 113, 105, 97,  89,  89};
    struct centipede game = staged_empty(RULES_ARCADE);
    struct centipede_segment *newcomer = &game.life.segments[11];
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        int ticks = 0;
        for (; newcomer->role == SEGMENT_DEAD; ticks++) {
            staged_chain(&game, 0, 1, 20, 8, 2);
            staged_wait(&game, 1);
        }
        assert_int_equal(ticks, gaps[i]);
        const int x = newcomer->at.x;
        assert_true(x == -5 || x == 243);
        move(&game, 4);
        assert_at(*newcomer, x, 56);
        assert_int_equal(newcomer->at.dx, x < 0 ? 2 : -2);
        newcomer->role = SEGMENT_DEAD;
    }
}

TEST(a_side_head_waits_for_a_free_slot)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    for (int tick = 0; tick < 300; tick++) {
        staged_chain(&game, 0, 12, 230, 8, 2);
        staged_wait(&game, 1);
    }
    assert_int_equal(game.players[0].side_head_period, 192);
    game.life.segments[11].role = SEGMENT_DEAD;
    staged_wait(&game, 1);
    assert_int_equal(game.life.segments[11].at.y, 64);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fast_chain_winds_down_an_empty_field),
        cmocka_unit_test(a_body_repeats_its_leaders_path),
        cmocka_unit_test(a_shot_body_leaves_a_mushroom_ahead_and_a_new_head),
        cmocka_unit_test(a_head_is_worth_100_and_is_safe_in_the_entry_row),
        cmocka_unit_test(a_head_turns_behind_another_segment),
        cmocka_unit_test(poison_sends_a_head_zigzagging_to_the_floor),
        cmocka_unit_test(shooting_a_diving_head_ends_the_dive),
        cmocka_unit_test(a_head_bounces_between_rows_1_and_6),
        cmocka_unit_test(the_tail_breaks_off_when_the_head_leaves_the_floor),
        cmocka_unit_test(a_tail_above_the_floor_stays_on),
        cmocka_unit_test(the_last_one_alive_is_fast),
        cmocka_unit_test(side_heads_come_ever_sooner),
        cmocka_unit_test(a_side_head_waits_for_a_free_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
