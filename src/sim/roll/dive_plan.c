/*
 * Dynamic programming over the ends of dives. The course is cut into strips, each of which keeps
 * the few best runs whose last dive ended in it. From left to right, each of those is tried with
 * every moment for its next dive.
 */
#include "sim/roll/dive_plan.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum { STRIPS = 96, KEPT = 2, MOST_STEPS = 4000000 };
enum { PRESS_SPACING = 4, LONGEST_WAIT = 5 * DIVE_TICKS_PER_SECOND };

/* For each run kept in a strip, the seconds that a doubling of the speed is worth. */
static const double speed_weights[KEPT] = {2.0, 6.0};

struct candidate {
    bool exists;
    double cost;
    struct dive dive;
    struct dive_plan plan;
};

struct search {
    struct candidate strips[STRIPS][KEPT];
    struct dive_plan best;
    double best_x;
    int64_t steps;
};

static int strip_of(const struct dive *dive)
{
    const struct roll_trial *trial = &dive->rules->trial;
    return floor_int(STRIPS * (dive->ball.centre.x - trial->release.x) /
                     (trial->goal - trial->release.x));
}

/* Runs are compared at the middle of the strip, with height counted as the speed it would give. */
static double cost_of(const struct dive *dive, int strip, double speed_weight)
{
    const struct roll_trial *trial = &dive->rules->trial;
    const struct roll_ball *ball = &dive->ball;
    const double x = lerp(trial->release.x, trial->goal, (strip + 0.5) / STRIPS);
    const double height = ball->centre.y - roll_terrain_height(trial->physics.track->terrain, x);
    const double speed = sqrt(fmax(
        vec2_dot(ball->velocity, ball->velocity) + 2.0 * trial->physics.gravity * height, 1e-6));
    return dive->time + (x - ball->centre.x) / speed - speed_weight * log2(speed);
}

static void keep_if_best(struct search *search, const struct dive *dive,
                         const struct dive_plan *plan, int from_strip)
{
    const int strip = strip_of(dive);
    if (dive->state == DIVE_FINISHED &&
        (search->best.time == 0.0 || dive->time < search->best.time)) {
        search->best = *plan;
        search->best.time = dive->time;
    } else if (search->best.time == 0.0 && dive->ball.centre.x > search->best_x) {
        search->best = *plan;
        search->best_x = dive->ball.centre.x;
    }
    if (dive->state != DIVE_ON || strip <= from_strip || strip >= STRIPS)
        return;
    for (int i = 0; i < KEPT; i++) {
        struct candidate *place = &search->strips[strip][i];
        const double cost = cost_of(dive, strip, speed_weights[i]);
        if (!place->exists || cost < place->cost)
            *place = (struct candidate){true, cost, *dive, *plan};
    }
}

static void tick(struct search *search, struct dive *dive, enum dive_key key)
{
    search->steps -= dive->steps;
    dive_tick(dive, key);
    search->steps += dive->steps;
}

static bool goes_on(const struct search *search, const struct dive *dive)
{
    return dive->state == DIVE_ON && dive->ball.velocity.x >= 0.0 && search->steps < MOST_STEPS;
}

static void expand(struct search *search, const struct candidate *from, int strip)
{
    struct dive coasting = from->dive;
    struct dive_plan plan = from->plan;
    if (plan.count++ == DIVE_PLAN_MOST_PRESSES)
        return;

    for (int wait = 0; wait < LONGEST_WAIT && goes_on(search, &coasting); wait++) {
        const bool is_climbing =
            coasting.ball.mode != ROLL_BALL_FLYING && coasting.ball.velocity.y > 0.0;
        if (wait % PRESS_SPACING == 0 && !is_climbing) {
            struct dive diving = coasting;
            plan.presses[plan.count - 1] = coasting.ticks;
            tick(search, &diving, DIVE_KEY_DOWN);
            while (diving.is_diving && goes_on(search, &diving))
                tick(search, &diving, DIVE_KEY_NONE);
            keep_if_best(search, &diving, &plan, strip);
        }
        tick(search, &coasting, DIVE_KEY_NONE);
    }
    keep_if_best(search, &coasting, &from->plan, strip);
}

struct dive_plan dive_plan(const struct dive_rules *rules)
{
    struct search *search = memory_new(1, sizeof *search);
    search->best_x = -INFINITY;
    expand(search, &(struct candidate){.dive = dive_begin(rules)}, -1);
    for (int strip = 0; strip < STRIPS; strip++)
        for (int i = 0; i < KEPT; i++) {
            const struct candidate *kept = search->strips[strip];
            if (kept[i].exists &&
                (i == 0 || kept[i].dive.ball.centre.x != kept[0].dive.ball.centre.x))
                expand(search, &kept[i], strip);
        }
    const struct dive_plan best = search->best;
    free(search);
    return best;
}

enum dive_key dive_plan_key(const struct dive_plan *plan, int tick)
{
    for (int i = 0; i < plan->count; i++)
        if (plan->presses[i] == tick)
            return DIVE_KEY_DOWN;
    return DIVE_KEY_NONE;
}
