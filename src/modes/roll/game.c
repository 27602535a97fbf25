#include "modes/roll/game.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/level.h"
#include "modes/roll/game_view.h"
#include "modes/roll/report.h"
#include "modes/roll/setup.h"
#include "sim/roll/pilot.h"

/* A plain terminal reports no release, so a tap pushes for this many ticks. */
enum { TAP_TICKS = 12 };

/* Planning takes a moment, so it waits until the bot is asked to play. */
struct plan {
    bool is_made;
    struct pilot pilot;
};

struct play {
    const struct roll_setup *setup;
    struct challenge_rules rules;
    struct challenge challenge;
    double mass;
    bool is_standard; /* a built-in level, unchanged */
    struct plan *plan;
};

const struct key_spec roll_game_keys[] = {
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
    play->rules = roll_setup_rules(play->setup, options);
    play->challenge = challenge_begin(&play->rules);
    if (challenge_side(&play->challenge) == 0) {
        error_set(err, "%s: the start lies in the goal; move one of them, or narrow the goal",
                  play->setup->name);
        free(play);
        return NULL;
    }
    play->mass = options_real(options, "mass");
    play->is_standard = play->setup->is_built_in && !roll_setup_is_altered(options);
    play->plan = memory_new(1, sizeof *play->plan);
    return play;
}

static void destroy(void *state)
{
    struct play *play = state;
    free(play->plan);
    free(play);
}

static void tick(void *state, struct game_input input)
{
    challenge_tick(&((struct play *)state)->challenge, sign_int(input.dx));
}

static struct game_status status(const void *state)
{
    static const char *const verdicts[] = {
        [CHALLENGE_ON] = "",
        [CHALLENGE_WON] = "Stopped in the goal",
        [CHALLENGE_OVER_THE_END] = "It went over the end",
        [CHALLENGE_SPENT] = "Out of energy, and the goal is out of reach",
        [CHALLENGE_TOO_SLOW] = "Out of time",
        [CHALLENGE_WEDGED] = "Wedged where the push cannot move it",
    };
    const struct challenge *challenge = &((const struct play *)state)->challenge;
    struct game_status status = {
        .is_over = challenge->state != CHALLENGE_ON,
        .is_won = challenge->state == CHALLENGE_WON,
        .is_ranked = challenge->state == CHALLENGE_WON,
        .players = 1,
        .results = {challenge->ball.time},
        .bell_events = challenge->state > CHALLENGE_WON,
    };

    snprintf(status.verdict, sizeof status.verdict, "%s", verdicts[challenge->state]);
    return status;
}

static struct game_input steer(const void *state, struct steering *steering)
{
    const struct challenge *challenge = &((const struct play *)state)->challenge;
    double *rest_of_tap = &steering->memory.x;
    int push = steering->held.x;

    if (steering->is_pointing && steering->fire)
        push = sign_int(steering->pointer.x - roll_body_column(challenge, steering->screen));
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

    if (!play->plan->is_made)
        *play->plan = (struct plan){true, pilot_plan(&play->rules)};
    return (struct game_input){.dx = (int8_t)pilot_push(&play->plan->pilot, &play->challenge)};
}

/* It holds the key that brings the speed towards one from which it could stop in the goal. */
static struct keyboard_moves novice(const void *seen, int64_t tick, void *memory)
{
    const struct play *play = seen;
    const struct challenge_rules *rules = &play->rules;
    const struct ball *ball = &play->challenge.ball;
    const double way = 0.5 * (rules->goal_from + rules->goal_to) - ball->centre.x;
    const double braking = 0.25 * rules->force;
    const double wanted =
        challenge_side(&play->challenge) == 0 ? 0.0 : sign(way) * sqrt(2.0 * braking * fabs(way));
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
    roll_draw_challenge(canvas, &play->challenge, play->setup->name, play->mass, view);
}

static uint64_t hash_state(const void *state)
{
    const struct challenge *challenge = &((const struct play *)state)->challenge;
    const struct ball *ball = &challenge->ball;
    const double numbers[] = {ball->centre.x,   ball->centre.y, ball->velocity.x,
                              ball->velocity.y, ball->spin,     ball->effort};
    const uint64_t hash =
        hash_integer(hash_reals(HASH_START, numbers, COUNT_OF(numbers)), challenge->ticks);
    return hash_byte(hash_byte(hash, (uint8_t)ball->mode), (uint8_t)challenge->state);
}

static void table_name(const void *state, char *name, size_t size)
{
    const struct play *play = state;
    const struct challenge_rules *rules = &play->rules;
    const double numbers[] = {rules->goal_from, rules->goal_to, rules->force, rules->store};

    level_table_name(name, size, play->setup->name, play->is_standard,
                     roll_hash_conditions(&rules->trial, numbers, COUNT_OF(numbers)));
}

static void write_json(const void *state, struct json *json)
{
    static const char *const outcomes[] = {
        [CHALLENGE_ON] = "time",
        [CHALLENGE_WON] = "rest",
        [CHALLENGE_OVER_THE_END] = "right",
        [CHALLENGE_SPENT] = "spent",
        [CHALLENGE_TOO_SLOW] = "time",
        [CHALLENGE_WEDGED] = "stuck",
    };
    const struct play *play = state;
    const struct challenge *challenge = &play->challenge;

    json_bool(json, "reached_goal", challenge->state == CHALLENGE_WON);
    json_string(json, "outcome", challenge->ball.exit < 0 ? "left" : outcomes[challenge->state]);
    json_number(json, "time", challenge->ball.time);
    json_number(json, "energy_left", play->mass * challenge_energy(challenge));
    roll_write_final(json, &challenge->ball, &play->rules.trial.physics, play->mass);
}

const struct game roll_game = {
    .name = "roll",
    .title = "Roll",
    .kind = GAME_COURSE,
    .unit = "s",
    .ranking = LOWEST_WINS,
    .keys = roll_game_keys,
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
