#include "sim/roll/parking.h"

#include "base/maths.h"

/* The share of the energy budget that is too little to use. */
#define UNUSABLE_SHARE 1e-4

struct parking parking_begin(const struct parking_rules *rules)
{
    return (struct parking){
        .rules = rules, .ball = roll_ball_release(&rules->trial.physics, &rules->trial.release)};
}

double parking_energy_left(const struct parking *parking)
{
    const double left = parking->rules->energy_budget - parking->ball.push_work;
    return left > UNUSABLE_SHARE * parking->rules->energy_budget ? left : 0.0;
}

int parking_side(const struct parking *parking)
{
    const struct parking_rules *rules = parking->rules;
    const double x = roll_ball_x(&parking->ball, &rules->trial.physics);
    return (x > rules->goal_to) - (x < rules->goal_from);
}

/* Whether the energy of the body alone could never take it to the nearer edge of the goal. */
static bool is_stranded(const struct parking *parking)
{
    const struct parking_rules *rules = parking->rules;
    const struct roll_physics *physics = &rules->trial.physics;
    const struct roll_ball *ball = &parking->ball;
    const int side = parking_side(parking);
    const double radius = physics->track->radius;
    const double left = (side < 0 ? ball->centre.x : rules->goal_to) + radius;
    const double right = (side < 0 ? rules->goal_from : ball->centre.x) - radius;

    if (ball->mode == ROLL_BALL_AT_REST)
        return true;
    if (side == 0 || left >= right || parking->ticks % rules->ticks_per_second != 0)
        return false;
    return roll_ball_total_energy(ball, physics) <
           physics->gravity *
               (roll_terrain_bounds(physics->track->terrain, left, right).high.y + radius);
}

static bool is_wedged(const struct parking *parking)
{
    const struct parking_rules *rules = parking->rules;
    if (parking->ball.mode != ROLL_BALL_AT_REST)
        return false;
    for (int way = -1; way <= 1; way += 2) {
        struct roll_ball pushed = parking->ball;
        roll_ball_push(&pushed, &rules->trial.physics, way * rules->force);
        if (pushed.mode != ROLL_BALL_AT_REST)
            return false;
    }
    return true;
}

static enum parking_state next_state(const struct parking *parking)
{
    const struct roll_ball *ball = &parking->ball;

    if (ball->exit != 0)
        return PARKING_OVER_THE_END;
    if (parking_side(parking) == 0 && ball->mode != ROLL_BALL_FLYING &&
        fabs(ball->speed) < PARKING_STOPPED_SPEED)
        return PARKING_WON;
    if (parking_energy_left(parking) == 0.0 && is_stranded(parking))
        return PARKING_OUT_OF_ENERGY;
    if (is_wedged(parking))
        return PARKING_WEDGED;
    return ball->time < parking->rules->trial.time ? PARKING_ON : PARKING_OUT_OF_TIME;
}

void parking_tick(struct parking *parking, int push)
{
    const struct parking_rules *rules = parking->rules;
    const struct roll_physics *physics = &rules->trial.physics;
    struct roll_ball *ball = &parking->ball;

    if (parking->state != PARKING_ON)
        return;

    /* The last of the energy gives a weaker push, so that the budget is not exceeded. */
    const double tick = 1.0 / rules->ticks_per_second;
    const double farthest =
        (vec2_length(ball->velocity) + (rules->force + physics->gravity) * tick) * tick;
    const double force = fmin(rules->force, parking_energy_left(parking) / farthest);
    const double until = (double)++parking->ticks / rules->ticks_per_second;

    roll_ball_push(ball, physics, push * force);
    for (; ball->time < until && ball->exit == 0; parking->steps++)
        roll_ball_step(ball, physics, until);
    parking->state = next_state(parking);
}
