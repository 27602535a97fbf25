#include "sim/roll/parking_plan.h"

#include <limits.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum { WORK_LEVELS = 20 };

/* After this many steps of physics the best plan so far must do. */
enum { MOST_STEPS = 3000000 };

struct planner {
    const struct parking_rules *rules;
    struct parking *history; /* of a trial game without braking, by tick */
    size_t capacity;
    struct parking_plan best;
    int best_ticks;
    int64_t steps;
};

static int towards_goal(const struct parking_rules *rules)
{
    return roll_trial_goal_side(&rules->trial);
}

int parking_plan_push(const struct parking_plan *plan, const struct parking *parking)
{
    const int onward = towards_goal(parking->rules);
    const int going = (int)sign(parking->ball.velocity.x);

    if (parking->ticks >= plan->brake_tick)
        return -going;
    if (parking->ball.push_work >= plan->most_work)
        return 0;
    if (plan->strategy == PARKING_DIRECT)
        return onward;
    return going != 0 ? going : plan->strategy == PARKING_SWINGING ? onward : -onward;
}

static bool has_overshot(const struct parking *parking)
{
    const int onward = towards_goal(parking->rules);
    return parking_side(parking) == onward || parking->ball.exit == onward;
}

/* Plays a tick, and returns whether there is any use in playing another. */
static bool try_tick(struct planner *planner, const struct parking_plan *plan,
                     struct parking *parking)
{
    const int64_t steps = parking->steps;

    parking_tick(parking, parking_plan_push(plan, parking));
    planner->steps += parking->steps - steps;
    if (parking->state == PARKING_WON && parking->ticks < planner->best_ticks) {
        planner->best = *plan;
        planner->best_ticks = parking->ticks;
    }
    return parking->state == PARKING_ON && !has_overshot(parking);
}

static bool overshoots_braking(struct planner *planner, struct parking_plan plan, int tick)
{
    struct parking parking = planner->history[tick];
    const int onward = towards_goal(planner->rules);

    plan.brake_tick = tick;
    while (try_tick(planner, &plan, &parking) &&
           (onward * parking.ball.velocity.x >= PARKING_STOPPED_SPEED / 2.0 ||
            parking.ball.mode == ROLL_BALL_FLYING))
        continue;
    return has_overshot(&parking);
}

/* Drives without braking, and if that overshoots, bisects for the last tick at which to brake. */
static void try_plan(struct planner *planner, struct parking_plan plan)
{
    struct parking parking = parking_begin(planner->rules);
    const int most_ticks_without_gain = 40 * planner->rules->ticks_per_second;
    const int onward = towards_goal(planner->rules);
    double farthest = -INFINITY;
    int last_gain = 0;

    do {
        planner->history = memory_reserve(planner->history, &planner->capacity,
                                          (size_t)parking.ticks + 1, sizeof parking);
        planner->history[parking.ticks] = parking;
        if (onward * parking.ball.centre.x > farthest) {
            farthest = onward * parking.ball.centre.x;
            last_gain = parking.ticks;
        }
    } while (try_tick(planner, &plan, &parking) && parking.ticks < planner->best_ticks &&
             parking.ticks < last_gain + most_ticks_without_gain);
    if (!has_overshot(&parking))
        return;

    int in_time = -1;
    int too_late = parking.ticks;
    while (too_late - in_time > 1) {
        const int tick = (in_time + too_late) / 2;
        *(overshoots_braking(planner, plan, tick) ? &too_late : &in_time) = tick;
    }
}

struct parking_plan parking_plan(const struct parking_rules *rules)
{
    struct planner planner = {.rules = rules,
                              .best = {PARKING_DIRECT, rules->energy_budget, INT_MAX},
                              .best_ticks = INT_MAX};

    for (enum parking_strategy strategy = 0; strategy < PARKING_STRATEGY_COUNT; strategy++)
        for (int share = WORK_LEVELS; share >= 0 && planner.steps < MOST_STEPS; share--)
            try_plan(&planner, (struct parking_plan){
                                   strategy, rules->energy_budget * share / WORK_LEVELS, INT_MAX});
    free(planner.history);
    return planner.best;
}
