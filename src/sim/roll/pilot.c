#include "sim/roll/pilot.h"

#include <limits.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum { ALLOWANCES = 20 };

/* After this many steps of physics the best plan so far must do. */
enum { MOST_STEPS = 3000000 };

struct planner {
    const struct challenge_rules *rules;
    struct challenge *history; /* of a rehearsal without braking, by tick */
    size_t capacity;
    struct pilot best;
    int best_ticks;
    int64_t steps;
};

static int towards_goal(const struct challenge_rules *rules)
{
    return trial_goal_side(&rules->trial);
}

int pilot_push(const struct pilot *pilot, const struct challenge *challenge)
{
    const int onward = towards_goal(challenge->rules);
    const int going = (int)sign(challenge->ball.velocity.x);

    if (challenge->ticks >= pilot->brake_tick)
        return -going;
    if (challenge->ball.effort >= pilot->allowance)
        return 0;
    if (pilot->style == PILOT_DIRECT)
        return onward;
    return going != 0 ? going : pilot->style == PILOT_SWINGING ? onward : -onward;
}

static bool has_overshot(const struct challenge *challenge)
{
    const int onward = towards_goal(challenge->rules);
    return challenge_side(challenge) == onward || challenge->ball.exit == onward;
}

/* Plays a tick, and returns whether there is any use in playing another. */
static bool rehearse_tick(struct planner *planner, const struct pilot *pilot,
                          struct challenge *challenge)
{
    const int64_t steps = challenge->steps;

    challenge_tick(challenge, pilot_push(pilot, challenge));
    planner->steps += challenge->steps - steps;
    if (challenge->state == CHALLENGE_WON && challenge->ticks < planner->best_ticks) {
        planner->best = *pilot;
        planner->best_ticks = challenge->ticks;
    }
    return challenge->state == CHALLENGE_ON && !has_overshot(challenge);
}

static bool overshoots_braking(struct planner *planner, struct pilot pilot, int tick)
{
    struct challenge challenge = planner->history[tick];
    const int onward = towards_goal(planner->rules);

    pilot.brake_tick = tick;
    while (rehearse_tick(planner, &pilot, &challenge) &&
           (onward * challenge.ball.velocity.x >= CHALLENGE_STOPPED / 2.0 ||
            challenge.ball.mode == BALL_FLY))
        continue;
    return has_overshot(&challenge);
}

/* Drives without braking, and if that overshoots, bisects for the last tick at which to brake. */
static void rehearse(struct planner *planner, struct pilot pilot)
{
    struct challenge challenge = challenge_begin(planner->rules);
    const int patience = 40 * planner->rules->ticks_per_second;
    const int onward = towards_goal(planner->rules);
    double farthest = -INFINITY;
    int last_gain = 0;

    do {
        planner->history = memory_reserve(planner->history, &planner->capacity,
                                          (size_t)challenge.ticks + 1, sizeof challenge);
        planner->history[challenge.ticks] = challenge;
        if (onward * challenge.ball.centre.x > farthest) {
            farthest = onward * challenge.ball.centre.x;
            last_gain = challenge.ticks;
        }
    } while (rehearse_tick(planner, &pilot, &challenge) && challenge.ticks < planner->best_ticks &&
             challenge.ticks < last_gain + patience);
    if (!has_overshot(&challenge))
        return;

    int in_time = -1;
    int too_late = challenge.ticks;
    while (too_late - in_time > 1) {
        const int tick = (in_time + too_late) / 2;
        *(overshoots_braking(planner, pilot, tick) ? &too_late : &in_time) = tick;
    }
}

struct pilot pilot_plan(const struct challenge_rules *rules)
{
    struct planner planner = {
        .rules = rules, .best = {PILOT_DIRECT, rules->store, INT_MAX}, .best_ticks = INT_MAX};

    for (enum pilot_style style = 0; style < PILOT_STYLE_COUNT; style++)
        for (int share = ALLOWANCES; share >= 0 && planner.steps < MOST_STEPS; share--)
            rehearse(&planner, (struct pilot){style, rules->store * share / ALLOWANCES, INT_MAX});
    free(planner.history);
    return planner.best;
}
