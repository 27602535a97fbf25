/* The speed of both rule sets, the strength of the bot, and what the spatial hash saves. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/maths.h"
#include "centipede/staging.h"
#include "engine/bot.h"
#include "modes/centipede/game.h"
#include "modes/centipede/mode.h"
#include "sim/centipede/bot.h"
#include "sim/centipede/spatial_hash.h"
#include "support/measure.h"

enum {
    SEEDS = 20,
    GAME_TICKS = 5 * 60 * 60,
    REPLAYS = 5,
    CREATURES = 60,
    LAYOUTS = 10000,
    FRAMES = 5000,
};

static void report(const char *rules, const char *what, double value, const char *unit)
{
    char name[80];
    snprintf(name, sizeof name, "centipede, %s: %s", rules, what);
    measure_report(name, value, unit);
}

static int compare_ints(const void *a, const void *b)
{
    return sign_int(*(const int *)a - *(const int *)b);
}

static double median(int values[SEEDS])
{
    qsort(values, SEEDS, sizeof *values, compare_ints);
    const int *middle = values + SEEDS / 2;
    return (middle[-1] + middle[0]) / 2.0;
}

/* The rules are timed on the bot's inputs, played again without it. */
static void measure_games(enum centipede_rules rules, const char *name)
{
    static struct centipede_input inputs[GAME_TICKS];
    struct centipede_settings settings = staged_settings();
    settings.rules = rules;
    settings.revision = centipede_newest_revision(rules);
    int scores[SEEDS], cleared[SEEDS];
    double ticks = 0, bot_seconds = 0, rule_seconds = 0;
    for (int i = 0; i < SEEDS; i++) {
        struct centipede start, game;
        centipede_start(&start, settings, (uint64_t)i + 1);
        const double began = measure_cpu_seconds();
        for (game = start; game.tick < GAME_TICKS && game.phase != PHASE_OVER;) {
            inputs[game.tick] = centipede_bot(&game);
            centipede_tick(&game, inputs[game.tick]);
        }
        const double played = measure_cpu_seconds();
        const int64_t length = game.tick;
        for (int replay = 0; replay < REPLAYS; replay++) {
            for (game = start; game.tick < length;)
                centipede_tick(&game, inputs[game.tick]);
        }
        rule_seconds += (measure_cpu_seconds() - played) / REPLAYS;
        bot_seconds += played - began;
        ticks += (double)length;
        scores[i] = game.players[0].score;
        cleared[i] = game.players[0].wave - 1;
    }
    report(name, "without the bot", ticks / rule_seconds, "ticks/s");
    report(name, "with the bot", ticks / bot_seconds, "ticks/s");
    report(name, "bot's median after 5 min", median(scores), "points");
    report(name, "bot's median after 5 min", median(cleared), "waves");
    report(name, "bot's worst after 5 min", cleared[0], "waves");
}

static void measure_mortal(enum centipede_rules rules, const char *name, enum bot_skill skill)
{
    struct centipede_settings settings = staged_settings();
    settings.rules = rules;
    settings.revision = centipede_newest_revision(rules);
    int scores[SEEDS], seconds[SEEDS] = {0};
    for (int i = 0; i < SEEDS; i++) {
        struct centipede game;
        centipede_start(&game, settings, (uint64_t)i + 1);
        struct match match = {.game = &centipede_game, .state = &game};
        struct error err;
        struct source *bot = bot_new(&centipede_game, skill, INT64_MAX, &err);
        while (source_step(bot, &match, &err) == SOURCE_READY)
            seconds[i] = (int)(game.tick / TICKS_PER_SECOND);
        source_free(bot);
        scores[i] = game.players[0].score;
    }
    const bool is_still = skill == BOT_STILL;
    report(name, is_still ? "still, median" : "novice, median", median(scores), "points");
    report(name, is_still ? "still, median" : "novice, median", median(seconds), "s");
    report(name, is_still ? "still, longest" : "novice, longest", seconds[SEEDS - 1], "s");
}

/* Both ways stop at a shot's first hit. */
static bool measure_spatial_hash(void)
{
    struct rng rng = rng_seeded(1);
    double pair_tests = 0, hash_tests = 0;
    for (int layout = 0; layout < LAYOUTS; layout++) {
        struct creature creatures[CREATURES];
        for (int i = 0; i < CREATURES; i++) {
            creatures[i] =
                (struct creature){i < 4 ? CREATURE_SCORPION : CREATURE_BODY, .shot_reach = 6};
            creatures[i].at.x = rng_below(&rng, FIELD_WIDTH);
            creatures[i].at.y = row_centre(1 + rng_below(&rng, 26));
        }
        struct spatial_hash hash;
        spatial_hash_build(&hash, creatures, CREATURES);
        for (int shot = 0; shot < MAX_SHOTS; shot++) {
            const int x = rng_below(&rng, FIELD_WIDTH), y = GUN_BOTTOM + rng_below(&rng, 200);
            const struct creature *hit = NULL;
            for (int i = 0; i < CREATURES && !hit; i++) {
                hit = creature_meets_shot(&creatures[i], x, y) ? &creatures[i] : NULL;
                pair_tests++;
            }
            if (spatial_hash_meet_shot(&hash, x, y) != hit)
                return false;
        }
        hash_tests += hash.tests;
    }
    report("60 creatures, 20 shots", "all pairs", pair_tests / LAYOUTS, "tests");
    report("60 creatures, 20 shots", "spatial hash", hash_tests / LAYOUTS, "tests");
    report("60 creatures, 20 shots", "saving", pair_tests / hash_tests, "times");
    return true;
}

static void measure_drawing(int cols, int rows, const char *what)
{
    struct centipede game;
    centipede_start(&game, staged_settings(), 1);
    while (game.tick < GAME_TICKS / 5)
        centipede_tick(&game, centipede_bot(&game));
    struct canvas canvas = canvas_new(cols, rows, GLYPHS_BRAILLE, true);
    const double began = measure_cpu_seconds();
    for (int frame = 0; frame < FRAMES; frame++) {
        canvas_clear(&canvas);
        centipede_game.draw(&game, &(struct game_view){0}, &canvas);
    }
    report("arcade", what, (measure_cpu_seconds() - began) / FRAMES * 1e6, "us");
    canvas_free(&canvas);
}

static long peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void measure_growth(void)
{
    struct centipede game;
    centipede_start(&game, staged_settings(), 1);
    const long before = peak_memory();
    while (game.tick < 12 * GAME_TICKS && game.phase != PHASE_OVER)
        centipede_tick(&game, centipede_bot(&game));
    report("arcade", "memory growth in an hour",
           100.0 * (double)(peak_memory() - before) / (double)before, "%");
}

int main(void)
{
    measure_games(RULES_ARCADE, "arcade");
    measure_games(RULES_SWARM, "swarm");
    for (enum bot_skill skill = BOT_STILL; skill <= BOT_NOVICE; skill++) {
        measure_mortal(RULES_ARCADE, "arcade", skill);
        measure_mortal(RULES_SWARM, "swarm", skill);
    }
    measure_growth();
    measure_drawing(80, 24, "drawing at 80x24");
    measure_drawing(140, 60, "drawing at 140x60");
    if (measure_spatial_hash())
        return EXIT_SUCCESS;
    fputs("the spatial hash and all pairs disagree\n", stderr);
    return EXIT_FAILURE;
}
