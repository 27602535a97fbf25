#include "sim/board/ball.h"

/* A ball that meets more walls than this in one step is wedged, and waits for the next. */
enum { MOST_CONTACTS = 16 };

struct board_ball_rules board_ball_rules_for(const struct board *board,
                                             const struct board_limits *limits)
{
    return (struct board_ball_rules){
        .limits = *limits,
        .restitution = 0.35,
        .resistance = 0.01 * limits->accel,
        .goal = board->goal,
        .goal_radius = board->ball_radius,
        .catch_speed = fmax(limits->end_speed, sqrt(limits->accel * board->ball_radius)),
    };
}

static struct vec2 at_most(struct vec2 vector, double length)
{
    const double own = vec2_length(vector);
    return own > length ? vec2_scale(vector, length / own) : vector;
}

static void move_to(struct board_ball *ball, const struct board_ball_rules *rules, struct vec2 to)
{
    const struct obstacle goal_disc = {.core = box_around(rules->goal, 0.0),
                                       .radius = rules->goal_radius};
    if (vec2_length(ball->velocity) <= rules->catch_speed &&
        obstacle_segment_gap(&goal_disc, ball->position, to) <= 0.0)
        *ball = (struct board_ball){.position = rules->goal, .state = BOARD_BALL_IN_GOAL};
    else
        ball->position = to;
}

/* An approach no faster than `resting` is the tilt pressing the ball on the wall, not a bounce. */
static void rebound(struct board_ball *ball, struct vec2 normal, double restitution, double resting)
{
    const double approach = -vec2_dot(ball->velocity, normal);
    if (approach > 0.0)
        ball->velocity = vec2_along(ball->velocity, normal,
                                    approach * (approach > resting ? 1.0 + restitution : 1.0));
}

void board_ball_step(struct board_ball *ball, const struct board_space *space,
                     const struct board_ball_rules *rules, struct vec2 tilt, double seconds)
{
    if (ball->state != BOARD_BALL_ROLLING)
        return;
    const double speed_gain = rules->limits.accel * seconds;
    const struct vec2 pushed = vec2_along(ball->velocity, at_most(tilt, 1.0), speed_gain);
    ball->velocity = at_most(pushed, clamp(vec2_length(pushed) - rules->resistance * seconds, 0.0,
                                           rules->limits.max_speed));

    for (int contacts = 0; contacts < MOST_CONTACTS && ball->state == BOARD_BALL_ROLLING;
         contacts++) {
        const struct vec2 target = vec2_along(ball->position, ball->velocity, seconds);
        struct board_contact contact;
        if (!board_space_sweep(space, ball->position, target, &contact)) {
            move_to(ball, rules, target);
            return;
        }
        move_to(ball, rules, vec2_lerp(ball->position, target, contact.fraction));
        if (ball->state != BOARD_BALL_ROLLING)
            return;
        if (contact.kind == OBSTACLE_HOLE) {
            ball->state = BOARD_BALL_FELL;
            return;
        }
        ball->position = vec2_along(ball->position, contact.normal, contact.depth);
        rebound(ball, contact.normal, rules->restitution, 2.0 * speed_gain);
        seconds *= 1.0 - contact.fraction;
    }
}
