/* The state of a rolling body, and the physics that it obeys. ball.h has the functions. */
#ifndef SIM_ROLL_BALL_STATE_H
#define SIM_ROLL_BALL_STATE_H

#include <stdbool.h>

#include "base/vec2.h"
#include "sim/roll/body.h"
#include "sim/roll/track.h"

struct roll_physics {
    const struct roll_track *track;
    double inertia; /* see body_inertia() */
    double gravity;
    double friction, resistance, restitution;
    double least_bounce; /* m/s: a slower rebound is no rebound */
    double euler_step;   /* s: use semi-implicit Euler with this step; 0 for the accurate method */
    bool is_coarse;      /* take longer steps on curves, good to about six digits */
};

enum roll_ball_mode {
    ROLL_BALL_ROLLING,
    ROLL_BALL_SLIPPING,
    ROLL_BALL_FLYING,
    ROLL_BALL_AT_REST,
    ROLL_BALL_MODE_COUNT
};

/* The whole state: a copy carries on exactly as the original would. */
struct roll_ball {
    double time;
    enum roll_ball_mode mode;
    int exit;                     /* -1 or 1 once it has passed over the left or right end */
    struct vec2 centre, velocity; /* of the centre */
    double spin;                  /* radius times clockwise angular speed */
    double angle;                 /* turned clockwise so far */
    double lost;                  /* to friction, resistance and impacts, each by its own law */
    double push;                  /* m/s² along the ground, to the right */
    double push_work;             /* work done by the push or against it, both counted positive */
    double impact;                /* the speed of approach, if the last step ended in an impact */

    /* The rest is private to the simulation. */
    struct roll_track_place place; /* in flight, only the piece counts, as a place to search from */
    struct roll_track_frame frame; /* at that place, except in flight */
    double speed;                  /* along the track */
    int direction, spinning, slipping; /* signs of speed, spin and their difference in this step */
    bool wedged;                       /* held in the kink at the start of its piece */
    int quick_impacts;                 /* in a row at a kink, with no time between them */
};

/* The forces of the ground on the body. Both are 0 in flight. In a kink, where two sides share the
 * weight, `normal` is the whole weight. */
struct roll_forces {
    double normal;
    double friction; /* along the ground, to the right */
};

#endif
