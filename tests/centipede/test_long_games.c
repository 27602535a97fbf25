/* Whole games, by the bot and by chance, with the invariants checked on every tick. */
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "centipede/staging.h"
#include "sim/centipede/bot.h"
#include "sim/centipede/chains.h"
#include "sim/centipede/creature_list.h"
#include "sim/centipede/rules.h"
#include "support/check.h"
#include "support/fixture.h"

enum {
    MOST_SEEDS = 20,
    LONGEST_IN_A_ROW = 2 * 260, /* a slow tail, which crosses the floor twice */
};

/* How long each arcade segment, or swarm head, has been in its row. */
struct row_times {
    int ticks[SWARM_SEGMENTS];
};

/* An even number, for the median. */
static int seed_count(void)
{
    return effort(4, MOST_SEEDS);
}

static void check_mushrooms(const struct mushrooms *field)
{
    int count = 0, low_count = 0;
    for (int row = 0; row <= FIELD_ROWS; row++) {
        int in_row = 0;
        for (int column = 0; column < FIELD_COLUMNS; column++)
            in_row += field->cells[row][column] != 0;
        assert_true(in_row == 0 || (row >= 2 && row <= field->rows));
        count += in_row;
        low_count += row <= 11 ? in_row : 0;
    }
    assert_true(count == field->count && low_count == field->low_count && count <= field->capacity);
}

static void check_bounds(const struct centipede *game)
{
    const struct centipede_life *life = &game->life;
    const int top = row_centre(centipede_current_player(game)->field.rows + 1);
    assert_true(life->gun_x >= 3 && life->gun_x <= 236 && life->gun_y >= 8 && life->gun_y <= 48);
    for (int i = 0; i < MAX_SHOTS; i++)
        assert_true(life->shots[i].y < top + 2);

    /* Creatures enter, and heads turn, up to a cell and a half beyond the walls. */
    struct creature creatures[MAX_CREATURES];
    for (int i = creature_list(game, creatures) - 1; i >= 0; i--) {
        const struct centipede_motion at = creatures[i].at;
        assert_true(at.x >= -12 && at.x < FIELD_WIDTH + 12 && at.y >= 4 && at.y < top);
    }
}

static void check_segments(const struct centipede_life *was, const struct centipede_life *life,
                           struct row_times *row_times)
{
    for (int i = 0; i < ARCADE_SEGMENTS; i++) {
        const struct centipede_segment *segment = &life->segments[i];
        if (segment->role == SEGMENT_DEAD || was->segments[i].role == SEGMENT_DEAD)
            continue;
        assert_true(segment->at.x != was->segments[i].at.x ||
                    segment->at.y != was->segments[i].at.y);
        const bool same =
            segment->at.y == was->segments[i].at.y && segment->role == was->segments[i].role;
        row_times->ticks[i] = same ? row_times->ticks[i] + 1 : 0;
        assert_true(row_times->ticks[i] <= LONGEST_IN_A_ROW);
        if (segment->role == SEGMENT_BODY) {
            assert_true(i > 0 && segment[-1].role != SEGMENT_DEAD);
            assert_true(abs(segment->at.x - segment[-1].at.x) <= CELL_PIXELS &&
                        abs(segment->at.y - segment[-1].at.y) <= CELL_PIXELS);
        }
    }
}

static void check_chains(const struct centipede_life *was, const struct centipede_life *life,
                         struct row_times *row_times)
{
    assert_true(chains_count_segments(life) <= SWARM_SEGMENTS);
    for (int i = 0; i < SWARM_SEGMENTS; i++) {
        const struct centipede_chain *chain = &life->chains[i];
        const bool same = chain->length > 0 && chain->length == was->chains[i].length &&
                          chain_cell(chain, 0).row == chain_cell(&was->chains[i], 0).row;
        row_times->ticks[i] = same ? row_times->ticks[i] + 1 : 0;
        assert_true(row_times->ticks[i] <= 5 * FIELD_COLUMNS);
        for (int link = 1; link < chain->length; link++) {
            const struct centipede_path_cell a = chain_cell(chain, link - 1),
                                             b = chain_cell(chain, link);
            assert_true(abs(a.column - b.column) + abs(a.row - b.row) == (a.row <= 26));
        }
    }
}

static void checked_tick(struct centipede *game, struct centipede_input input,
                         struct row_times *row_times)
{
    const struct centipede_life was = game->life;
    const bool was_playing = game->phase == PHASE_PLAYING;
    centipede_tick(game, input);
    check_mushrooms(&centipede_current_player(game)->field);
    check_bounds(game);
    if (!was_playing)
        *row_times = (struct row_times){0};
    else if (game->settings.rules == RULES_SWARM)
        check_chains(&was, &game->life, row_times);
    else
        check_segments(&was, &game->life, row_times);
}

/* Counts the seeds on which the bot reaches a score and a wave. */
static int bot_successes(enum centipede_rules rules, int score, int wave)
{
    int successes = 0;
    for (int seed = 1; seed <= seed_count(); seed++) {
        struct centipede game = staged_new(rules, (uint64_t)seed);
        const struct centipede_player *player = &game.players[0];
        struct row_times row_times = {0};
        while (game.phase != PHASE_OVER && (player->score < score || player->wave < wave))
            checked_tick(&game, centipede_bot(&game), &row_times);
        successes += game.phase != PHASE_OVER;
    }
    return successes;
}

TEST(the_bots_median_arcade_score_is_at_least_50000)
{
    assert_at_least(bot_successes(RULES_ARCADE, 50000, 0), seed_count() / 2.0 + 1);
}

TEST(the_bot_clears_five_swarm_waves)
{
    assert_int_equal(bot_successes(RULES_SWARM, 0, 6), seed_count());
}

TEST(the_bot_keeps_the_speed_limit_and_ignores_the_random_numbers)
{
    for (int rules = RULES_ARCADE; rules <= RULES_SWARM; rules++) {
        struct centipede game = staged_new((enum centipede_rules)rules, 3);
        for (int tick = 0; tick < 3000; tick++) {
            struct centipede other = game;
            other.rng = rng_seeded((uint64_t)tick);
            other.life.spider.timer += 9;
            const struct centipede_input input = centipede_bot(&game), same = centipede_bot(&other);
            assert_true(input.dx == same.dx && input.dy == same.dy && input.fire == same.fire);
            assert_true(abs(input.dx) <= GUN_SPEED && abs(input.dy) <= GUN_SPEED);
            centipede_tick(&game, input);
        }
    }
}

TEST(the_bots_game_ends_soon_after_its_hour)
{
    for (int rules = RULES_ARCADE; rules <= RULES_SWARM; rules++) {
        struct centipede game = staged_new((enum centipede_rules)rules, 4);
        game.tick = BOT_LAST_TICK - 600;
        game.players[0].reserve = CENTIPEDE_MOST_RESERVE;
        while (game.phase != PHASE_OVER && game.tick < BOT_LAST_TICK + 20000)
            centipede_tick(&game, centipede_bot(&game));
        assert_int_equal(game.phase, PHASE_OVER);
        assert_at_least(game.players[0].score, 100);
    }
}

static int compare_ints(const void *a, const void *b)
{
    return sign_int(*(const int *)a - *(const int *)b);
}

/* Of games that are cut off after three minutes. */
static double median_score(const char *rules, const char *bot, int *games_over)
{
    int scores[MOST_SEEDS];
    for (int i = 0; i < seed_count(); i++) {
        const struct run run =
            run_command("centipede --rules %s --bot=%s --seed %d --ticks 10800 --format json",
                        rules, bot, i + 1);
        scores[i] = (int)json_field(run.out, "score");
        *games_over += strstr(run.out, "\"game_over\": true") != NULL;
    }
    qsort(scores, (size_t)seed_count(), sizeof *scores, compare_ints);
    const int *middle = scores + seed_count() / 2;
    return (middle[-1] + middle[0]) / 2.0;
}

TEST(a_still_gun_is_dead_in_three_minutes_and_the_novice_scores_three_times_as_much)
{
    static const char *const rule_sets[] = {"arcade", "swarm"};
    for (size_t i = 0; i < COUNT_OF(rule_sets); i++) {
        int games_over = 0;
        const double still = median_score(rule_sets[i], "still", &games_over);
        assert_int_equal(games_over, seed_count());
        assert_at_least(median_score(rule_sets[i], "novice", &games_over), 3.0 * still);
    }
}

/* The bot lets little reach the floor; a gun that wanders, and seldom dies, lets everything. */
TEST(careless_play_keeps_the_invariants)
{
    struct rng rng = rng_seeded(2);
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct centipede game = staged_new(seed % 2 ? RULES_SWARM : RULES_ARCADE, seed);
        game.players[0].chain_length = 10 - (int)seed;
        game.players[0].wave = 3;
        struct centipede_input input = {0};
        struct row_times row_times = {0};
        const int ticks = effort(8000, 15000);
        for (int tick = 0; tick < ticks; tick++) {
            if (tick % 20 == 0) {
                input.dx = rng_below(&rng, 9) - 4;
                input.dy = rng_below(&rng, 9) - 4;
                input.fire = rng_chance(&rng, 1, 3);
            }
            checked_tick(&game, input, &row_times);
            game.players[0].reserve = 2;
            if (game.phase == PHASE_DYING && game.phase_ticks == 0 && rng_chance(&rng, 99, 100)) {
                game.phase = PHASE_PLAYING;
                game.life.gun_x = GUN_LEFT + rng_below(&rng, GUN_RIGHT - GUN_LEFT);
            }
        }
    }
}

/* Recordings and suspended games depend on these. If one changes, the rules have. */
TEST(the_rules_have_not_changed)
{
    static const struct {
        enum centipede_rules rules;
        int revision;
        uint64_t hash;
    } pins[] = {{RULES_ARCADE, 1, UINT64_C(0xe62c1ae5663e043e)},
                {RULES_SWARM, 1, UINT64_C(0xead585521457ec06)},
                {RULES_SWARM, 2, UINT64_C(0x09b19bd85ef1c3bb)}};
    for (size_t i = 0; i < COUNT_OF(pins); i++) {
        struct centipede_settings settings = staged_settings();
        settings.rules = pins[i].rules;
        settings.revision = pins[i].revision;
        struct centipede game;
        centipede_start(&game, settings, 1981);
        for (int tick = 0; tick < 60000; tick++) {
            game.players[0].reserve = 2;
            centipede_tick(&game, (struct centipede_input){tick / 70 % 2 ? 3 : -3,
                                                           tick / 13 % 4 ? -1 : 3, true});
        }
        assert_int_equal(centipede_hash(&game), pins[i].hash);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bots_median_arcade_score_is_at_least_50000),
        cmocka_unit_test(the_bot_clears_five_swarm_waves),
        cmocka_unit_test(the_bot_keeps_the_speed_limit_and_ignores_the_random_numbers),
        cmocka_unit_test(the_bots_game_ends_soon_after_its_hour),
        cmocka_unit_test(
            a_still_gun_is_dead_in_three_minutes_and_the_novice_scores_three_times_as_much),
        cmocka_unit_test(careless_play_keeps_the_invariants),
        cmocka_unit_test(the_rules_have_not_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
