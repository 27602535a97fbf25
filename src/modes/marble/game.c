#include "modes/marble/game.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/level.h"
#include "modes/marble/game_view.h"
#include "modes/marble/report.h"

_Static_assert((int)ATTEMPT_TICKS_PER_SECOND == (int)TICKS_PER_SECOND,
               "an attempt ticks with its game");

/* Most terminals do not report a key's release, so a tap pushes for this many ticks. */
enum { TAP_TICKS = 12 };

/* The novice decides this often, and takes bends at this share of the expert's speed. */
enum { NOVICE_DECISION_TICKS = 6 };
#define NOVICE_PACE 0.55

const struct key_spec marble_game_keys[] = {
    {"Left Right Up Down", GAME_CONTROL, "push the ball that way; the aim is to reach G", "push"},
    {"Shift-Arrows", 0, "keep pushing", NULL},
    {"Space", GAME_CONTROL, "stop pushing", NULL},
    {"Mouse", 0, "hold the button to push towards the pointer", NULL},
    {0},
};

static void *create(void *setup, const struct options *options, int revision, struct error *err)
{
    (void)revision;
    struct marble_game_setup *game = marble_game_setup_new(setup, options, err);
    if (!game)
        return NULL;
    struct marble_play *play = memory_new(1, sizeof *play);
    play->game = game;
    marble_attempt_begin(&play->attempt, &game->rules);
    marble_play_refocus(play);
    return play;
}

static void destroy(void *state)
{
    marble_game_setup_free(((struct marble_play *)state)->game);
    free(state);
}

static void tick(void *state, struct game_input input)
{
    struct marble_play *play = state;
    marble_attempt_tick(&play->attempt, marble_push_of_input((struct point){input.dx, input.dy}));
    marble_play_refocus(play);
}

static const char *verdict_of(const struct marble_attempt *attempt)
{
    static const char *const verdicts[] = {[ATTEMPT_RUNNING] = "",
                                           [ATTEMPT_WON] = "You reached the goal",
                                           [ATTEMPT_STUCK] =
                                               "Stuck: four seconds of pushing got nowhere",
                                           [ATTEMPT_IDLE] = "The ball stood still for too long",
                                           [ATTEMPT_OUT_OF_TIME] = "Out of time"};
    const struct marble *marble = marble_attempt_marble(attempt);
    if (attempt->state != ATTEMPT_LOST)
        return verdicts[attempt->state];
    if (marble->outcome == MARBLE_IN_WATER)
        return marble->count > 1 ? "The chain fell into the water" : "The ball fell into the water";
    return marble->count > 1 ? "The chain went over the edge" : "The ball went over the edge";
}

static struct game_status status(const void *state)
{
    const struct marble_attempt *attempt = &((const struct marble_play *)state)->attempt;
    struct game_status status = {.is_over = attempt->state != ATTEMPT_RUNNING,
                                 .is_won = attempt->state == ATTEMPT_WON,
                                 .is_ranked = attempt->state == ATTEMPT_WON,
                                 .players = 1,
                                 .results = {(double)attempt->ticks / TICKS_PER_SECOND},
                                 .bell_events = attempt->state > ATTEMPT_WON,
                                 .setbacks = attempt->state != ATTEMPT_RUNNING};
    snprintf(status.verdict, sizeof status.verdict, "%s", verdict_of(attempt));
    return status;
}

/* Each axis remembers its own tap, so that two keys in turn push on the diagonal. */
static int8_t steer_axis(int held, int taps, bool stops, double *rest_of_tap)
{
    if (held != 0 || stops)
        *rest_of_tap = 0.0;
    else if (taps != 0)
        *rest_of_tap = TAP_TICKS * sign_int(taps);
    const int push = held != 0 ? held : (int)sign(*rest_of_tap);
    *rest_of_tap -= sign(*rest_of_tap);
    return (int8_t)(MARBLE_FULL_PUSH * push);
}

/* The pointer gives a full push from this far away, in columns. Depth is foreshortened. */
static const struct vec2 full_push_offset = {8.0, 4.6};

static struct game_input steer(const void *state, struct game_steering *steering)
{
    if (steering->is_pointing && steering->fire) {
        const struct vec2 direction =
            marble_play_offset_to(state, steering->pointer, steering->screen);
        const struct point input = marble_input_of_push(isometric_to_map(
            vec2(direction.x / full_push_offset.x, direction.y / full_push_offset.y)));
        return (struct game_input){.dx = (int8_t)input.x, .dy = (int8_t)input.y};
    }
    return (struct game_input){
        .dx = steer_axis(steering->held.x, steering->taps.x, steering->fire, &steering->memory.x),
        .dy = steer_axis(steering->held.y, steering->taps.y, steering->fire, &steering->memory.y)};
}

static struct game_input expert(const void *state)
{
    const struct point input = marble_expert_input(&((const struct marble_play *)state)->attempt);
    return (struct game_input){.dx = (int8_t)input.x, .dy = (int8_t)input.y};
}

/* The novice holds the keys nearest to the push that it wants, or none if that is slight. */
static struct keyboard_moves novice(const void *seen, int64_t tick, void *memory)
{
    struct point *held = memory;
    if (tick >= NOVICE_DELAY_TICKS && tick % NOVICE_DECISION_TICKS == 0) {
        const struct marble_attempt *attempt = &((const struct marble_play *)seen)->attempt;
        const struct point input = marble_input_of_push(marble_attempt_follow_line(
            attempt, NOVICE_PACE, (double)NOVICE_DELAY_TICKS / TICKS_PER_SECOND));
        const int least = MARBLE_FULL_PUSH * 3 / 10;
        *held = (struct point){abs(input.x) > least ? sign_int(input.x) : 0,
                               abs(input.y) > least ? sign_int(input.y) : 0};
    }
    return (struct keyboard_moves){.held = *held};
}

static struct point least_size(const void *state)
{
    (void)state;
    return (struct point){48, 14};
}

static uint64_t hash_state(const void *state)
{
    const struct marble_attempt *attempt = &((const struct marble_play *)state)->attempt;
    return marble_hash(hash_byte(hash_integer(HASH_START, attempt->ticks), (uint8_t)attempt->state),
                       marble_attempt_marble(attempt));
}

static void table_name(const void *state, char *name, size_t size)
{
    const struct marble_game_setup *game = ((const struct marble_play *)state)->game;
    level_table_name(name, size, game->setup->name, game->is_standard, game->conditions);
}

static struct medals medals(const void *state)
{
    return ((const struct marble_play *)state)->game->medals;
}

static void write_json(const void *state, struct json *json)
{
    static const char *const outcomes[] = {[ATTEMPT_RUNNING] = "time",
                                           [ATTEMPT_WON] = "goal",
                                           [ATTEMPT_STUCK] = "stuck",
                                           [ATTEMPT_IDLE] = "rest",
                                           [ATTEMPT_OUT_OF_TIME] = "time"};
    const struct marble_play *play = state;
    const struct marble_attempt *attempt = &play->attempt;
    const struct marble *marble = marble_attempt_marble(attempt);

    json_bool(json, "reached_goal", attempt->state == ATTEMPT_WON);
    json_string(json, "outcome",
                attempt->state == ATTEMPT_LOST ? marble_outcome_name(marble->outcome)
                                               : outcomes[attempt->state]);
    json_number(json, "time", (double)attempt->ticks / TICKS_PER_SECOND);
    marble_write_balls(json, marble, play->game->mass);
}

const struct game marble_game = {
    .name = "marble",
    .title = "Marble",
    .kind = GAME_COURSE,
    .unit = "s",
    .ranking = LOWEST_WINS,
    .keys = marble_game_keys,
    .state_size = sizeof(struct marble_play),
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .status = status,
    .steer = steer,
    .hash = hash_state,
    .least_size = least_size,
    .draw = marble_play_draw,
    .table_name = table_name,
    .medals = medals,
    .expert = expert,
    .novice = novice,
    .novice_size = sizeof(struct point),
    .write_json = write_json,
};
