#include "arcade/medals.h"

#include <stdio.h>

#include "base/memory.h"
#include "engine/bot.h"
#include "engine/course.h"
#include "modes/modes.h"
#include "support/check.h"
#include "support/fixture.h"

enum { EASY_LEVELS = 3, MOST_TICKS = 10 * 60 * TICKS_PER_SECOND, REPEAT_TICKS = 2 };

/* A plain terminal sends a key that is held as a stream of taps. */
enum press { PRESS_ONCE, PRESS_HELD, PRESS_REPEATED, PRESS_COUNT };

static const struct {
    const char *name;
    struct point direction;
} keys[] = {
    {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, 1}}, {"Down", {0, -1}}, {"Space", {0}}};

static void play_one_key(struct match *match, struct point direction, enum press press)
{
    const struct point none = {0, 0};
    struct game_steering steering = {.screen = {80, 24}};
    match_restart(match);
    while (!match->status.is_over && match->tick < MOST_TICKS) {
        const bool is_tapped =
            match->tick == 0 || (press == PRESS_REPEATED && match->tick % REPEAT_TICKS == 0);
        steering.held = press == PRESS_HELD ? direction : none;
        steering.taps = is_tapped ? direction : none;
        steering.fire = direction.x == 0 && direction.y == 0 && (is_tapped || press == PRESS_HELD);
        match_tick(match, match->game->steer(match->state, &steering));
    }
}

static void play_bot(struct match *match, enum bot_skill skill)
{
    struct error err;
    struct source *bot = bot_new(match->game, skill, MOST_TICKS, &err);
    assert_non_null(bot);
    match_restart(match);
    source_seek(bot, match, MOST_TICKS, &err);
    source_free(bot);
}

static void expect(const struct match *match, const char *level, const char *player,
                   enum medal least, enum medal most)
{
    const enum medal medal = match_medal(match);
    if (!match->status.is_over)
        fail_msg("%s: the run of %s does not end", level, player);
    if (medal < least || medal > most)
        fail_msg("%s: %s earns %s with %g %s (%s)", level, player, medal_name(medal),
                 match->status.results[0], match->game->unit, match->status.verdict);
}

static void check_match(struct match *match, const char *level, bool is_easy)
{
    static const char *const presses[] = {"pressed once", "held", "repeated"};
    for (size_t key = 0; key < COUNT_OF(keys); key++)
        for (enum press press = PRESS_ONCE; press < PRESS_COUNT; press++) {
            char player[32];
            snprintf(player, sizeof player, "%s %s", keys[key].name, presses[press]);
            play_one_key(match, keys[key].direction, press);
            expect(match, level, player, MEDAL_NONE, MEDAL_NONE);
        }
    play_bot(match, BOT_STILL);
    expect(match, level, "the still bot", MEDAL_NONE, MEDAL_NONE);
    play_bot(match, BOT_NOVICE);
    expect(match, level, "the novice", is_easy ? MEDAL_BRONZE : MEDAL_NONE, MEDAL_SILVER);
    play_bot(match, BOT_EXPERT);
    expect(match, level, "the expert", MEDAL_GOLD, MEDAL_GOLD);
}

void assert_medals_are_fair(const char *command, bool is_easy, int seeds)
{
    for (int seed = seeds > 0; seed <= seeds; seed++) {
        char level[256];
        if (seed > 0)
            snprintf(level, sizeof level, "%s --seed %d", command, seed);
        else
            snprintf(level, sizeof level, "%s", command);
        struct stage *stage = stage_open("%s --bot=still", level);
        struct match match;
        struct error err;
        assert_true(match_begin(&match, stage->launch, &err));
        check_match(&match, level, is_easy);
        match_end(&match);
        stage_close(stage);
    }
}

static bool has_medals(const struct mode *mode, const struct builtin *level)
{
    struct error err;
    struct launch *launch = launch_open_level(mode, level, course_options(mode), &err);
    const bool has = launch && course_has_medals(launch);
    launch_close(launch);
    return has;
}

void assert_all_medals_are_fair(const char *mode, int seeds)
{
    int count = 0;
    for (const struct builtin *level = NULL;
         (level = course_next_level(mode_find(mode), level)) != NULL;) {
        char command[128];
        snprintf(command, sizeof command, "%s %s", mode, level->name);
        if (has_medals(mode_find(mode), level))
            assert_medals_are_fair(command, count++ < EASY_LEVELS, seeds);
    }
    assert_at_least(count, EASY_LEVELS);
}
