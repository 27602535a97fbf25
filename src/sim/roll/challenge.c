#include "sim/roll/challenge.h"

#include "base/maths.h"

/* The share of the store that is too little to use. */
#define DREGS 1e-4

struct challenge challenge_begin(const struct challenge_rules *rules)
{
    return (struct challenge){.rules = rules,
                              .ball = ball_release(&rules->trial.physics, &rules->trial.release)};
}

double challenge_energy(const struct challenge *challenge)
{
    const double left = challenge->rules->store - challenge->ball.effort;
    return left > DREGS * challenge->rules->store ? left : 0.0;
}

int challenge_side(const struct challenge *challenge)
{
    const struct challenge_rules *rules = challenge->rules;
    const double x = ball_x(&challenge->ball, &rules->trial.physics);
    return (x > rules->goal_to) - (x < rules->goal_from);
}

/* Whether the energy of the body alone could never take it to the nearer edge of the goal. */
static bool is_stranded(const struct challenge *challenge)
{
    const struct challenge_rules *rules = challenge->rules;
    const struct roll_physics *physics = &rules->trial.physics;
    const struct ball *ball = &challenge->ball;
    const int side = challenge_side(challenge);
    const double radius = physics->track->radius;
    const double left = (side < 0 ? ball->centre.x : rules->goal_to) + radius;
    const double right = (side < 0 ? rules->goal_from : ball->centre.x) - radius;

    if (ball->mode == BALL_REST)
        return true;
    if (side == 0 || left >= right || challenge->ticks % rules->ticks_per_second != 0)
        return false;
    return ball_total_energy(ball, physics) <
           physics->gravity *
               (roll_terrain_bounds(physics->track->terrain, left, right).high.y + radius);
}

static bool is_wedged(const struct challenge *challenge)
{
    const struct challenge_rules *rules = challenge->rules;
    if (challenge->ball.mode != BALL_REST)
        return false;
    for (int way = -1; way <= 1; way += 2) {
        struct ball pushed = challenge->ball;
        ball_push(&pushed, &rules->trial.physics, way * rules->force);
        if (pushed.mode != BALL_REST)
            return false;
    }
    return true;
}

static enum challenge_state judge(const struct challenge *challenge)
{
    const struct ball *ball = &challenge->ball;

    if (ball->exit != 0)
        return CHALLENGE_OVER_THE_END;
    if (challenge_side(challenge) == 0 && ball->mode != BALL_FLY &&
        fabs(ball->speed) < CHALLENGE_STOPPED)
        return CHALLENGE_WON;
    if (challenge_energy(challenge) == 0.0 && is_stranded(challenge))
        return CHALLENGE_SPENT;
    if (is_wedged(challenge))
        return CHALLENGE_WEDGED;
    return ball->time < challenge->rules->trial.time ? CHALLENGE_ON : CHALLENGE_TOO_SLOW;
}

void challenge_tick(struct challenge *challenge, int push)
{
    const struct challenge_rules *rules = challenge->rules;
    const struct roll_physics *physics = &rules->trial.physics;
    struct ball *ball = &challenge->ball;

    if (challenge->state != CHALLENGE_ON)
        return;

    /* The last of the store gives a weaker push, so that it is not overdrawn. */
    const double tick = 1.0 / rules->ticks_per_second;
    const double farthest =
        (vec2_length(ball->velocity) + (rules->force + physics->gravity) * tick) * tick;
    const double force = fmin(rules->force, challenge_energy(challenge) / farthest);
    const double until = (double)++challenge->ticks / rules->ticks_per_second;

    ball_push(ball, physics, push * force);
    for (; ball->time < until && ball->exit == 0; challenge->steps++)
        ball_step(ball, physics, until);
    challenge->state = judge(challenge);
}
