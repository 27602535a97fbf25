#include "sim/roll/dive.h"

#include "base/maths.h"

/* A press always costs this long, so that pressing without pause is no better than holding. */
enum { LEAST_DIVE_TICKS = 12 };

/* A shorter flight is only a skip. */
enum { LEAST_FLIGHT_TICKS = 20 };

/* A body that has rolled back must get past that place within this time. */
enum { LONGEST_SWING_TICKS = 8 * DIVE_TICKS_PER_SECOND };

/* So that ground of very many points cannot hold up a tick. */
enum { MOST_STEPS_IN_TICK = 20000 };

static const double swoop_share = 0.75;

struct dive dive_begin(const struct dive_rules *rules)
{
    return (struct dive){.rules = rules,
                         .ball = roll_ball_release(&rules->trial.physics, &rules->trial.release),
                         .last_turn = -INFINITY};
}

static struct roll_physics physics_of(const struct dive_rules *rules, bool is_diving)
{
    struct roll_physics physics = rules->trial.physics;
    physics.gravity *= is_diving ? DIVE_GRAVITY_FACTOR : 1.0;
    return physics;
}

bool dive_is_downhill(const struct roll_ball *ball)
{
    return ball->exit == 0 && ball->frame.tangent.y * (ball->velocity.x < 0.0 ? -1.0 : 1.0) < -0.05;
}

struct roll_ball dive_landing(const struct dive *dive)
{
    const struct roll_physics physics = physics_of(dive->rules, true);
    struct roll_ball ball = dive->ball;
    ball.impact = 0.0;
    for (int i = 0;
         i < 100 && ball.mode == ROLL_BALL_FLYING && ball.impact == 0.0 && ball.exit == 0; i++)
        roll_ball_step(&ball, &physics, ball.time + 60.0);
    return ball;
}

static void note_landing(struct dive *dive, double speed_before)
{
    dive->landing_tick = dive->ticks;
    dive->landing_kept = fmin(vec2_length(dive->ball.velocity) / speed_before, 1.0);
    dive->is_swoop = dive->landing_kept >= swoop_share && dive_is_downhill(&dive->ball);
    dive->swoops += dive->is_swoop;
}

static void move(struct dive *dive, const struct roll_physics *physics)
{
    struct roll_ball *ball = &dive->ball;
    const double until = (double)dive->ticks / DIVE_TICKS_PER_SECOND;
    const double speed = vec2_length(ball->velocity);

    for (int i = 0; i < MOST_STEPS_IN_TICK && ball->time < until && ball->exit == 0; i++) {
        roll_ball_step(ball, physics, until);
        dive->steps++;
        if (ball->impact > 0.0 && dive->ticks - dive->takeoff_tick >= LEAST_FLIGHT_TICKS)
            note_landing(dive, speed);
        if (ball->impact > 0.0 || ball->mode != ROLL_BALL_FLYING)
            dive->takeoff_tick = dive->ticks;
    }
}

/* A swing to and fro with a dive in it gets farther, so the game ends if one does not. */
static bool is_stuck(struct dive *dive, double velocity_before)
{
    const struct roll_ball *ball = &dive->ball;
    if (velocity_before >= 0.0 && ball->velocity.x < 0.0) {
        if (ball->centre.x <= dive->last_turn)
            return true;
        dive->last_turn = ball->centre.x;
        dive->turn_tick = dive->ticks;
    } else if (ball->centre.x > dive->last_turn) {
        dive->turn_tick = 0;
    }
    return ball->mode == ROLL_BALL_AT_REST ||
           (dive->turn_tick > 0 && dive->ticks - dive->turn_tick > LONGEST_SWING_TICKS);
}

static enum dive_state next_state(struct dive *dive, double velocity_before)
{
    const struct roll_ball *ball = &dive->ball;
    if (ball->centre.y < dive->rules->water)
        return DIVE_DROWNED;
    if (ball->centre.x >= dive->rules->trial.goal || ball->exit > 0)
        return DIVE_FINISHED;
    if (ball->exit < 0)
        return DIVE_OVER_THE_END;
    if (is_stuck(dive, velocity_before))
        return DIVE_STUCK;
    return dive->time < dive->rules->trial.time ? DIVE_ON : DIVE_OUT_OF_TIME;
}

void dive_tick(struct dive *dive, enum dive_key key)
{
    struct roll_ball *ball = &dive->ball;
    if (dive->state != DIVE_ON)
        return;

    const bool was_diving = dive->is_diving;
    const double velocity_before = ball->velocity.x;
    if (key != DIVE_KEY_NONE)
        dive->is_diving = key == DIVE_KEY_DOWN;
    if (key == DIVE_KEY_DOWN)
        dive->press_tick = dive->ticks;
    else if (dive->takeoff_tick == dive->ticks && ball->velocity.y > 0.0 &&
             dive->ticks - dive->press_tick >= LEAST_DIVE_TICKS)
        dive->is_diving = false;
    dive->has_dived = dive->has_dived || dive->is_diving;

    const struct roll_physics physics = physics_of(dive->rules, dive->is_diving);
    if (dive->is_diving != was_diving)
        roll_ball_choose_mode(ball, &physics);
    dive->ticks++;
    move(dive, &physics);
    dive->time = (double)dive->ticks / DIVE_TICKS_PER_SECOND;
    dive->state = next_state(dive, velocity_before);

    const double beyond = ball->centre.x - dive->rules->trial.goal;
    if (dive->state == DIVE_FINISHED && beyond > 0.0 && ball->velocity.x > 0.0)
        dive->time -= fmin(beyond / ball->velocity.x, 1.0 / DIVE_TICKS_PER_SECOND);
}
