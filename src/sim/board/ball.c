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

static void move_to(struct board_ball *marble, const struct board_ball_rules *rules, struct vec2 to)
{
    const struct obstacle cup = {.core = box_around(rules->goal, 0.0),
                                 .radius = rules->goal_radius};
    if (vec2_length(marble->velocity) <= rules->catch_speed &&
        obstacle_segment_gap(&cup, marble->position, to) <= 0.0)
        *marble = (struct board_ball){.position = rules->goal, .fate = BOARD_BALL_CAUGHT};
    else
        marble->position = to;
}

/* An approach no faster than `resting` is the tilt pressing the ball on the wall, not a bounce. */
static void rebound(struct board_ball *marble, struct vec2 normal, double restitution,
                    double resting)
{
    const double approach = -vec2_dot(marble->velocity, normal);
    if (approach > 0.0)
        marble->velocity = vec2_along(marble->velocity, normal,
                                      approach * (approach > resting ? 1.0 + restitution : 1.0));
}

void board_ball_step(struct board_ball *marble, const struct space *space,
                     const struct board_ball_rules *rules, struct vec2 tilt, double seconds)
{
    if (marble->fate != BOARD_BALL_ROLLING)
        return;
    const double kick = rules->limits.accel * seconds;
    const struct vec2 pushed = vec2_along(marble->velocity, at_most(tilt, 1.0), kick);
    marble->velocity = at_most(pushed, clamp(vec2_length(pushed) - rules->resistance * seconds, 0.0,
                                             rules->limits.max_speed));

    for (int contacts = 0; contacts < MOST_CONTACTS && marble->fate == BOARD_BALL_ROLLING;
         contacts++) {
        const struct vec2 target = vec2_along(marble->position, marble->velocity, seconds);
        struct board_contact contact;
        if (!space_sweep(space, marble->position, target, &contact)) {
            move_to(marble, rules, target);
            return;
        }
        move_to(marble, rules, vec2_lerp(marble->position, target, contact.fraction));
        if (marble->fate != BOARD_BALL_ROLLING)
            return;
        if (contact.kind == OBSTACLE_HOLE) {
            marble->fate = BOARD_BALL_FELL;
            return;
        }
        marble->position = vec2_along(marble->position, contact.normal, contact.depth);
        rebound(marble, contact.normal, rules->restitution, 2.0 * kick);
        seconds *= 1.0 - contact.fraction;
    }
}
