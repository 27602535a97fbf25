#include "engine/program_player.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/program.h"

struct player {
    struct source source;
    struct program *program;
    int64_t last_tick;
    int64_t asked_tick;      /* whose state it was last sent, or -1 */
    enum source_state state; /* of that question */
    struct game_input answer;
    struct error failure;
};

static enum source_state ask(struct player *player, const struct match *match)
{
    char *line;
    size_t size;
    FILE *out = memory_open_stream(&line, &size);
    struct json json = json_begin_line(out);
    json_integer(&json, "tick", match->tick);
    match->game->write_state(match->state, &json);
    json_close_object(&json);
    memory_close_stream(out);

    const bool is_sent = program_ask(player->program, line, &player->failure);
    free(line);
    player->asked_tick = match->tick;
    return is_sent ? SOURCE_WAIT : SOURCE_ERROR;
}

static enum source_state take_answer(struct player *player)
{
    const char *line;
    const enum program_state state = program_poll(player->program, &line, &player->failure);
    if (state != PROGRAM_LINE)
        return state == PROGRAM_WAITING ? SOURCE_WAIT : SOURCE_ERROR;

    double numbers[3];
    if (!program_numbers(player->program, numbers, 3) || numbers[0] != floor(numbers[0]) ||
        numbers[1] != floor(numbers[1]) || (numbers[2] != 0.0 && numbers[2] != 1.0)) {
        program_refuse(player->program, "'dx dy fire': two whole numbers, and 0 or 1",
                       &player->failure);
        return SOURCE_ERROR;
    }
    player->answer =
        (struct game_input){(int8_t)clamp(numbers[0], -INT8_MAX, INT8_MAX),
                            (int8_t)clamp(numbers[1], -INT8_MAX, INT8_MAX), numbers[2] != 0.0};
    return SOURCE_READY;
}

static enum source_state poll_input(struct source *source, const struct match *match,
                                    struct error *err)
{
    struct player *player = (struct player *)source;
    if (match->tick >= player->last_tick || match->status.is_over)
        return SOURCE_END;
    if (player->asked_tick != match->tick)
        player->state = ask(player, match);
    if (player->state == SOURCE_WAIT)
        player->state = take_answer(player);
    if (player->state == SOURCE_ERROR)
        *err = player->failure;
    return player->state;
}

static struct game_input take(struct source *source, const struct match *match)
{
    (void)match;
    return ((struct player *)source)->answer;
}

static void destroy(struct source *source)
{
    program_stop(((struct player *)source)->program);
    free(source);
}

struct source *program_player_new(const struct options *options, int64_t last_tick,
                                  struct error *err)
{
    static const struct source_type type = {.poll = poll_input, .take = take, .destroy = destroy};
    struct program *program = program_start(options, err);
    if (!program)
        return NULL;

    /* With no descriptor it is polled every tick, and so a stall is noticed. */
    struct player *player = memory_new(1, sizeof *player);
    player->source = (struct source){
        .type = &type, .label = "PROGRAM", .failure = "The program failed", .descriptor = -1};
    player->program = program;
    player->last_tick = last_tick;
    player->asked_tick = -1;
    return &player->source;
}
