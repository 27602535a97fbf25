/*
 * A round body on a track: rolling, slipping, flying, bouncing and coming to rest. Forces and
 * energies are per kilogram. docs/physics.md gives the equations.
 */
#ifndef SIM_ROLL_BALL_H
#define SIM_ROLL_BALL_H

#include <stdbool.h>

#include "sim/roll/ball_state.h"

struct roll_release {
    double x;     /* of the contact */
    double speed; /* along the ground, or level if dropped; positive to the right */
    double spin;  /* radius times clockwise angular speed */
    double drop;  /* how far above the ground it starts */
};

struct roll_ball roll_ball_release(const struct roll_physics *physics,
                                   const struct roll_release *release);

/* Whether it is at rest or past an end, where steps only let time pass. */
static inline bool roll_ball_is_done(const struct roll_ball *ball)
{
    return ball->mode == ROLL_BALL_AT_REST || ball->exit != 0;
}

/*
 * Takes one step, which ends at the next change of mode, and no later than the time `until`. A
 * step may take no time. Within one step the body does not change direction.
 */
void roll_ball_step(struct roll_ball *ball, const struct roll_physics *physics, double until);

/* Steps up to a time, or until it passes an end. */
void roll_ball_advance(struct roll_ball *ball, const struct roll_physics *physics, double until);

/* The state at a time within the step that `ball` would take next. */
struct roll_ball roll_ball_within_step(const struct roll_ball *ball,
                                       const struct roll_physics *physics, double time);

/* Sets a force through the centre, which acts only while the body touches the ground. */
void roll_ball_push(struct roll_ball *ball, const struct roll_physics *physics, double push);

/* Chooses afresh whether it rolls, slips or flies, after a change of the physics. */
void roll_ball_choose_mode(struct roll_ball *ball, const struct roll_physics *physics);

/* The x of the contact, or in flight of the centre. */
double roll_ball_x(const struct roll_ball *ball, const struct roll_physics *physics);

struct roll_forces roll_ball_forces(const struct roll_ball *ball,
                                    const struct roll_physics *physics);

struct roll_energy {
    double potential, translational, rotational;
};

struct roll_energy roll_ball_energy(const struct roll_ball *ball,
                                    const struct roll_physics *physics);
double roll_ball_total_energy(const struct roll_ball *ball, const struct roll_physics *physics);

#endif
