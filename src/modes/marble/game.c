#include "modes/marble/game.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/level.h"
#include "modes/marble/game_view.h"
#include "modes/marble/report.h"

_Static_assert((int)RACE_TICKS_PER_SECOND == (int)TICKS_PER_SECOND, "a race ticks with its game");

/* A plain terminal reports no release, so a tap pushes for this many ticks. */
enum { TAP_TICKS = 12 };

/* The novice looks again this often, and takes its bends at this share of the expert's speed. */
enum { GLANCE_TICKS = 6 };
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
    struct marble_track *track = marble_track_new(setup, options, err);
    if (!track)
        return NULL;
    struct marble_play *play = memory_new(1, sizeof *play);
    play->track = track;
    marble_race_begin(&play->race, &track->rules);
    marble_play_refocus(play);
    return play;
}

static void destroy(void *state)
{
    marble_track_free(((struct marble_play *)state)->track);
    free(state);
}

static void tick(void *state, struct game_input input)
{
    struct marble_play *play = state;
    marble_race_tick(&play->race, marble_track_push((struct point){input.dx, input.dy}));
    marble_play_refocus(play);
}

static const char *verdict_of(const struct marble_race *race)
{
    static const char *const verdicts[] = {[RACE_ON] = "",
                                           [RACE_WON] = "You reached the goal",
                                           [RACE_STUCK] =
                                               "Stuck: four seconds of pushing got nowhere",
                                           [RACE_IDLE] = "The ball stood still for too long",
                                           [RACE_TOO_SLOW] = "Out of time"};
    const struct marble *marble = marble_race_marble(race);
    if (race->state != RACE_LOST)
        return verdicts[race->state];
    if (marble->outcome == MARBLE_IN_WATER)
        return marble->count > 1 ? "The chain fell into the water" : "The ball fell into the water";
    return marble->count > 1 ? "The chain went over the edge" : "The ball went over the edge";
}

static struct game_status status(const void *state)
{
    const struct marble_race *race = &((const struct marble_play *)state)->race;
    struct game_status status = {.is_over = race->state != RACE_ON,
                                 .is_won = race->state == RACE_WON,
                                 .is_ranked = race->state == RACE_WON,
                                 .players = 1,
                                 .results = {(double)race->ticks / TICKS_PER_SECOND},
                                 .bell_events = race->state > RACE_WON,
                                 .setbacks = race->state != RACE_ON};
    snprintf(status.verdict, sizeof status.verdict, "%s", verdict_of(race));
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
    return (int8_t)(TRACK_FULL_PUSH * push);
}

static struct game_input steer(const void *state, struct steering *steering)
{
    if (steering->is_pointing && steering->fire) {
        const struct vec2 way = marble_play_way_to(state, steering->pointer, steering->screen);
        const struct point input =
            marble_track_input(isometric_to_map(vec2(way.x / 8.0, way.y / 4.6)));
        return (struct game_input){.dx = (int8_t)input.x, .dy = (int8_t)input.y};
    }
    return (struct game_input){
        .dx = steer_axis(steering->held.x, steering->taps.x, steering->fire, &steering->memory.x),
        .dy = steer_axis(steering->held.y, steering->taps.y, steering->fire, &steering->memory.y)};
}

static struct game_input expert(const void *state)
{
    const struct point input = marble_track_expert(&((const struct marble_play *)state)->race);
    return (struct game_input){.dx = (int8_t)input.x, .dy = (int8_t)input.y};
}

/* It holds the keys nearest to the push that it wants, or none if that is slight. */
static struct keyboard_moves novice(const void *seen, int64_t tick, void *memory)
{
    struct point *held = memory;
    if (tick >= NOVICE_DELAY_TICKS && tick % GLANCE_TICKS == 0) {
        const struct marble_race *race = &((const struct marble_play *)seen)->race;
        const struct point input = marble_track_input(
            marble_race_follow(race, NOVICE_PACE, (double)NOVICE_DELAY_TICKS / TICKS_PER_SECOND));
        const int least = TRACK_FULL_PUSH * 3 / 10;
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
    const struct marble_race *race = &((const struct marble_play *)state)->race;
    return marble_hash(hash_byte(hash_integer(HASH_START, race->ticks), (uint8_t)race->state),
                       marble_race_marble(race));
}

static void table_name(const void *state, char *name, size_t size)
{
    const struct marble_track *track = ((const struct marble_play *)state)->track;
    level_table_name(name, size, track->setup->name, track->is_standard, track->conditions);
}

static struct medals medals(const void *state)
{
    return ((const struct marble_play *)state)->track->medals;
}

static void write_json(const void *state, struct json *json)
{
    static const char *const outcomes[] = {[RACE_ON] = "time",
                                           [RACE_WON] = "goal",
                                           [RACE_STUCK] = "stuck",
                                           [RACE_IDLE] = "rest",
                                           [RACE_TOO_SLOW] = "time"};
    const struct marble_play *play = state;
    const struct marble_race *race = &play->race;
    const struct marble *marble = marble_race_marble(race);

    json_bool(json, "reached_goal", race->state == RACE_WON);
    json_string(json, "outcome",
                race->state == RACE_LOST ? marble_outcome_name(marble->outcome)
                                         : outcomes[race->state]);
    json_number(json, "time", (double)race->ticks / TICKS_PER_SECOND);
    marble_write_balls(json, marble, play->track->mass);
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
