/*
 * A round body on a track: rolling, slipping, flying, bouncing and coming to rest. Forces and
 * energies are per kilogram. docs/physics.md gives the equations.
 */
#ifndef SIM_ROLL_BALL_H
#define SIM_ROLL_BALL_H

#include <stdbool.h>

#include "base/vec2.h"
#include "sim/roll/body.h"
#include "sim/roll/track.h"

struct roll_physics {
    const struct track *track;
    double inertia; /* see body_inertia() */
    double gravity;
    double friction, resistance, restitution;
    double least_bounce; /* m/s: a slower rebound is no rebound */
    double euler_step;   /* s: use semi-implicit Euler with this step; 0 for the accurate method */
    bool is_rough;       /* take longer steps on curves, which are good to about six digits */
};

struct roll_release {
    double x;     /* of the contact */
    double speed; /* along the ground, or level if dropped; positive to the right */
    double spin;  /* radius times clockwise angular speed */
    double drop;  /* how far above the ground it starts */
};

enum ball_mode { BALL_ROLL, BALL_SLIP, BALL_FLY, BALL_REST, BALL_MODE_COUNT };

/* The whole state: a copy carries on exactly as the original would. */
struct ball {
    double time;
    enum ball_mode mode;
    int exit;                     /* -1 or 1 once it has passed over the left or right end */
    struct vec2 centre, velocity; /* of the centre */
    double spin;                  /* radius times clockwise angular speed */
    double angle;                 /* turned clockwise so far */
    double lost;                  /* to friction, resistance and impacts, each by its own law */
    double push;                  /* m/s² along the ground, to the right; see ball_push() */
    double effort;                /* work done by the push or against it, both counted positive */
    double impact;                /* the speed of approach, if the last step ended in an impact */

    /* The rest is the simulation's own. */
    struct track_place place; /* in flight, only the piece counts, as a place to search from */
    struct track_spot spot;   /* of that place, except in flight */
    double speed;             /* along the track */
    int heading, spinning, slipping; /* signs of speed, spin and their difference in this step */
    bool wedged;                     /* held in the kink at the start of its piece */
    int rattles;                     /* impacts at a kink with no time between them */
};

struct ball ball_release(const struct roll_physics *physics, const struct roll_release *release);

/* Whether it is at rest or past an end, where steps only let time pass. */
static inline bool ball_is_done(const struct ball *ball)
{
    return ball->mode == BALL_REST || ball->exit != 0;
}

/*
 * Takes one step, which ends at the next change of mode, and no later than the time `until`. A
 * step may take no time. Within one step the body does not change direction.
 */
void ball_step(struct ball *ball, const struct roll_physics *physics, double until);

/* Steps up to a time, or until it passes an end. */
void ball_advance(struct ball *ball, const struct roll_physics *physics, double until);

/* The state at a time within the step that `ball` would take next. */
struct ball ball_within_step(const struct ball *ball, const struct roll_physics *physics,
                             double time);

/* Sets a force through the centre, which acts only while the body touches the ground. */
void ball_push(struct ball *ball, const struct roll_physics *physics, double push);

/* Chooses afresh whether it rolls, slips or flies, after a change of the physics. */
void ball_reconsider(struct ball *ball, const struct roll_physics *physics);

/* The x of the contact, or in flight of the centre. */
double ball_x(const struct ball *ball, const struct roll_physics *physics);

/* What the ground does to the body. Both are 0 in flight. In a kink, where two sides bear the
 * weight between them, that is the normal force. */
struct roll_forces {
    double normal;
    double friction; /* along the ground, to the right */
};

struct roll_forces ball_forces(const struct ball *ball, const struct roll_physics *physics);

struct roll_energy {
    double potential, translational, rotational;
};

struct roll_energy ball_energy(const struct ball *ball, const struct roll_physics *physics);
double ball_total_energy(const struct ball *ball, const struct roll_physics *physics);

#endif
