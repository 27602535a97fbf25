#include "modes/roll/game.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/level.h"
#include "modes/roll/game_rules.h"
#include "modes/roll/game_view.h"
#include "modes/roll/report.h"
#include "sim/roll/parking_plan.h"

/* A plain terminal reports no release, so a tap pushes for this many ticks. */
enum { TAP_TICKS = 12 };

/* Planning takes a moment, so it waits until the bot is asked to play. */
struct lazy_plan {
    bool is_made;
    struct parking_plan plan;
};

struct play {
    const struct roll_setup *setup;
    struct parking_rules rules;
    struct parking parking;
    double mass;
    bool is_standard; /* a built-in level, unchanged */
    struct lazy_plan *bot;
};

const struct key_spec roll_parking_keys[] = {
    {"Left Right", GAME_CONTROL, "push; the aim is to stop between the flags", "push"},
    {"Shift-Left Shift-Right", 0, "keep pushing", NULL},
    {"Space", GAME_CONTROL, "stop pushing", NULL},
    {"Mouse", 0, "hold the button to push towards the pointer", NULL},
    {0},
};

static void *create(void *subject, const struct options *options, int revision, struct error *err)
{
    (void)revision;
    struct play *play = memory_new(1, sizeof *play);

    play->setup = subject;
    play->rules = roll_parking_rules(play->setup, options);
    play->parking = parking_begin(&play->rules);
    if (parking_side(&play->parking) == 0) {
        error_set(err, "%s: the start lies in the goal; move one of them, or narrow the goal",
                  play->setup->name);
        free(play);
        return NULL;
    }
    play->mass = options_real(options, "mass");
    play->is_standard = play->setup->is_built_in && !roll_level_is_altered(options);
    play->bot = memory_new(1, sizeof *play->bot);
    return play;
}

static void destroy(void *state)
{
    struct play *play = state;
    free(play->bot);
    free(play);
}

static void tick(void *state, struct game_input input)
{
    parking_tick(&((struct play *)state)->parking, sign_int(input.dx));
}

static struct game_status status(const void *state)
{
    static const char *const verdicts[] = {
        [PARKING_ON] = "",
        [PARKING_WON] = "Stopped in the goal",
        [PARKING_OVER_THE_END] = "It went over the end",
        [PARKING_OUT_OF_ENERGY] = "Out of energy, and the goal is out of reach",
        [PARKING_OUT_OF_TIME] = "Out of time",
        [PARKING_WEDGED] = "Wedged where the push cannot move it",
    };
    const struct parking *parking = &((const struct play *)state)->parking;
    struct game_status status = {
        .is_over = parking->state != PARKING_ON,
        .is_won = parking->state == PARKING_WON,
        .is_ranked = parking->state == PARKING_WON,
        .players = 1,
        .results = {parking->ball.time},
        .bell_events = parking->state > PARKING_WON,
    };

    snprintf(status.verdict, sizeof status.verdict, "%s", verdicts[parking->state]);
    return status;
}

static struct game_input steer(const void *state, struct game_steering *steering)
{
    const struct parking *parking = &((const struct play *)state)->parking;
    double *rest_of_tap = &steering->memory.x;
    int push = steering->held.x;

    if (steering->is_pointing && steering->fire)
        push = sign_int(steering->pointer.x - roll_body_column(parking, steering->screen));
    else if (push != 0 || steering->fire)
        *rest_of_tap = 0.0;
    else if (steering->taps.x != 0)
        *rest_of_tap = TAP_TICKS * sign_int(steering->taps.x);
    if (push == 0)
        push = (int)sign(*rest_of_tap);
    *rest_of_tap -= sign(*rest_of_tap);
    return (struct game_input){.dx = (int8_t)push};
}

static struct game_input expert(const void *state)
{
    const struct play *play = state;

    if (!play->bot->is_made)
        *play->bot = (struct lazy_plan){true, parking_plan(&play->rules)};
    return (struct game_input){.dx = (int8_t)parking_plan_push(&play->bot->plan, &play->parking)};
}

/* It holds the key that brings the speed towards one from which it could stop in the goal. */
static struct keyboard_moves novice(const void *seen, int64_t tick, void *memory)
{
    const struct play *play = seen;
    const struct parking_rules *rules = &play->rules;
    const struct roll_ball *ball = &play->parking.ball;
    const double way = 0.5 * (rules->goal_from + rules->goal_to) - ball->centre.x;
    const double braking = 0.25 * rules->force;
    const double wanted =
        parking_side(&play->parking) == 0 ? 0.0 : sign(way) * sqrt(2.0 * braking * fabs(way));
    const double error = wanted - ball->velocity.x;
    (void)memory;

    if (tick < NOVICE_DELAY_TICKS || fabs(error) < 0.3 * fabs(wanted))
        return (struct keyboard_moves){0};
    return (struct keyboard_moves){.held = {(int)sign(error), 0}};
}

static struct point least_size(const void *state)
{
    (void)state;
    return (struct point){40, 10};
}

static void draw(const void *state, const struct game_view *view, struct canvas *canvas)
{
    const struct play *play = state;
    roll_draw_parking(canvas, &play->parking, play->setup->name, play->mass, view);
}

static uint64_t hash_state(const void *state)
{
    const struct parking *parking = &((const struct play *)state)->parking;
    const struct roll_ball *ball = &parking->ball;
    const double numbers[] = {ball->centre.x,   ball->centre.y, ball->velocity.x,
                              ball->velocity.y, ball->spin,     ball->push_work};
    const uint64_t hash =
        hash_integer(hash_reals(HASH_START, numbers, COUNT_OF(numbers)), parking->ticks);
    return hash_byte(hash_byte(hash, (uint8_t)ball->mode), (uint8_t)parking->state);
}

static void table_name(const void *state, char *name, size_t size)
{
    const struct play *play = state;
    const struct parking_rules *rules = &play->rules;
    const double numbers[] = {rules->goal_from, rules->goal_to, rules->force, rules->energy_budget};

    level_table_name(name, size, play->setup->name, play->is_standard,
                     roll_hash_conditions(&rules->trial, numbers, COUNT_OF(numbers)));
}

static void write_json(const void *state, struct json *json)
{
    static const char *const outcomes[] = {
        [PARKING_ON] = "time",
        [PARKING_WON] = "rest",
        [PARKING_OVER_THE_END] = "right",
        [PARKING_OUT_OF_ENERGY] = "spent",
        [PARKING_OUT_OF_TIME] = "time",
        [PARKING_WEDGED] = "stuck",
    };
    const struct play *play = state;
    const struct parking *parking = &play->parking;

    json_bool(json, "reached_goal", parking->state == PARKING_WON);
    json_string(json, "outcome", parking->ball.exit < 0 ? "left" : outcomes[parking->state]);
    json_number(json, "time", parking->ball.time);
    json_number(json, "energy_left", play->mass * parking_energy_left(parking));
    roll_write_final(json, &parking->ball, &play->rules.trial.physics, play->mass);
}

const struct game roll_parking_game = {
    .name = "roll",
    .title = "Roll",
    .kind = GAME_COURSE,
    .unit = "s",
    .ranking = LOWEST_WINS,
    .keys = roll_parking_keys,
    .state_size = sizeof(struct play),
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .status = status,
    .steer = steer,
    .hash = hash_state,
    .least_size = least_size,
    .draw = draw,
    .table_name = table_name,
    .expert = expert,
    .novice = novice,
    .write_json = write_json,
};
