#include "engine/bot.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/program_player.h"

enum { KEPT_STATES = NOVICE_DELAY_TICKS + 1 };

struct bot {
    struct source source;
    enum bot_skill skill;
    int64_t last_tick;
    struct game_steering steering;
    unsigned char *past_states; /* the novice's, by tick, in a ring */
    void *memory;
};

static enum source_state poll_input(struct source *source, const struct match *match,
                                    struct error *err)
{
    (void)err;
    return match->tick < ((struct bot *)source)->last_tick ? SOURCE_READY : SOURCE_END;
}

static struct keyboard_moves novice_moves(struct bot *bot, const struct match *match)
{
    const size_t size = match->game->state_size, now = (size_t)match->tick;
    const size_t seen = now > NOVICE_DELAY_TICKS ? now - NOVICE_DELAY_TICKS : 0;
    memcpy(bot->past_states + now % KEPT_STATES * size, match->state, size);
    return match->game->novice(bot->past_states + seen % KEPT_STATES * size, match->tick,
                               bot->memory);
}

static struct game_input take(struct source *source, const struct match *match)
{
    struct bot *bot = (struct bot *)source;
    const struct game *game = match->game;
    if (bot->skill == BOT_EXPERT)
        return game->expert(match->state);
    if (bot->skill == BOT_ATTRACT)
        return game->attract(match->state, match->tick);
    const struct keyboard_moves moves =
        bot->skill == BOT_NOVICE ? novice_moves(bot, match) : (struct keyboard_moves){0};
    bot->steering.held = moves.held;
    bot->steering.taps = moves.taps;
    bot->steering.fire = moves.fire || game->has_autofire;
    return game->steer(match->state, &bot->steering);
}

static void destroy(struct source *source)
{
    struct bot *bot = (struct bot *)source;
    free(bot->past_states);
    free(bot->memory);
    free(bot);
}

struct source *bot_new(const struct game *game, enum bot_skill skill, int64_t last_tick,
                       struct error *err)
{
    static const struct source_type type = {.poll = poll_input, .take = take, .destroy = destroy};
    if ((skill == BOT_NOVICE && !game->novice) || (skill == BOT_EXPERT && !game->expert) ||
        (skill == BOT_ATTRACT && !game->attract)) {
        error_set(err, "%s has no bot of that skill", game->title);
        return NULL;
    }
    struct bot *bot = memory_new(1, sizeof *bot);
    bot->source = (struct source){
        .type = &type, .label = skill == BOT_ATTRACT ? "DEMO" : "BOT", .descriptor = -1};
    bot->skill = skill;
    bot->last_tick = last_tick;
    if (skill == BOT_NOVICE) {
        bot->past_states = memory_new(KEPT_STATES, game->state_size);
        bot->memory = memory_new(1, game->novice_size);
    }
    return &bot->source;
}

struct source *bot_for_options(const struct game *game, const struct options *options,
                               struct error *err)
{
    /* A good bot may never lose. */
    const int64_t last_tick =
        options_has(options, "ticks") ? options_integer(options, "ticks") : RECORDING_MOST_TICKS;
    if (options_has_if_known(options, "program"))
        return program_player_new(options, last_tick, err);
    return bot_new(game, (enum bot_skill)options_choice(options, "bot"), last_tick, err);
}
