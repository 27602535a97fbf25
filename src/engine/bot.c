#include "engine/bot.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { KEPT_STATES = NOVICE_DELAY_TICKS + 1 };

struct bot {
    const struct game *game;
    enum bot_skill skill;
    int64_t tick;
    struct steering steering;
    unsigned char *past_states; /* the novice's, by tick, in a ring */
    void *memory;
};

struct bot *bot_new(const struct game *game, enum bot_skill skill, struct error *err)
{
    if ((skill == BOT_NOVICE && !game->novice) || (skill == BOT_EXPERT && !game->expert)) {
        error_set(err, "%s has no %s bot", game->title, skill == BOT_NOVICE ? "novice" : "expert");
        return NULL;
    }
    struct bot *bot = memory_new(1, sizeof *bot);
    *bot = (struct bot){.game = game, .skill = skill};
    if (skill == BOT_NOVICE) {
        bot->past_states = memory_new(KEPT_STATES, game->state_size);
        bot->memory = memory_new(1, game->novice_size);
    }
    return bot;
}

void bot_free(struct bot *bot)
{
    if (!bot)
        return;
    free(bot->past_states);
    free(bot->memory);
    free(bot);
}

static void *past_state(const struct bot *bot, int64_t tick)
{
    return bot->past_states + (size_t)(tick > 0 ? tick % KEPT_STATES : 0) * bot->game->state_size;
}

static struct keyboard_moves novice_moves(struct bot *bot, const void *state)
{
    const int64_t tick = bot->tick++;
    memcpy(past_state(bot, tick), state, bot->game->state_size);
    return bot->game->novice(past_state(bot, tick - NOVICE_DELAY_TICKS), tick, bot->memory);
}

struct game_input bot_input(struct bot *bot, const void *state)
{
    const struct game *game = bot->game;
    if (bot->skill == BOT_EXPERT)
        return game->expert(state);
    const struct keyboard_moves moves =
        bot->skill == BOT_NOVICE ? novice_moves(bot, state) : (struct keyboard_moves){0};
    bot->steering.held = moves.held;
    bot->steering.taps = moves.taps;
    bot->steering.fire = moves.fire || game->has_autofire;
    return game->steer(state, &bot->steering);
}
