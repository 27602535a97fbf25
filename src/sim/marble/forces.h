/* The equations of motion, for when each ball has one contact with the ground or none. */
#ifndef SIM_MARBLE_FORCES_H
#define SIM_MARBLE_FORCES_H

#include "sim/marble/marble.h"

enum { MARBLE_ODE_SIZE = 15 };

/* What is integrated for one ball, or its rate of change. */
union marble_ode_state {
    struct {
        struct vec3 place; /* the centre in flight; otherwise x and y of the contact */
        struct vec3 velocity, spin;
        struct quaternion attitude;
        double lost, work;
    };
    double numbers[MARBLE_ODE_SIZE];
};

/* How the contact point moves and the normal turns, for a ball that stays on the ground. */
struct marble_kinematics {
    struct vec3 normal, normal_rate; /* n and n' */
    struct vec3 velocity;            /* the centre's, along the ground */
    struct vec2 contact_velocity;
    double fit; /* 1 on a plane, and 0 where the ground curves as tightly as the ball */
};

struct marble_kinematics marble_kinematics_at(const struct surface_point *point,
                                              struct vec3 velocity, double radius);

/* Per kilogram. Only `centre` and `applied` are set for a ball in flight. */
struct marble_forces {
    struct vec3 centre;
    struct marble_kinematics kinematics;
    struct vec3 applied;         /* gravity, the push and the rods */
    double load, tension;        /* the normal force, and the tension in the rod to the next ball */
    struct vec3 slip, roll;      /* velocities: of the contact, and the one that matches the spin */
    struct vec3 slip_direction;  /* which friction opposes */
    struct vec3 roll_direction;  /* which resistance opposes */
    struct vec3 static_friction; /* what would keep the slip from changing */
};

/*
 * The right-hand side of the equations, with an item for each ball in each array. The contact
 * modes, the direction hints and the surface patches are taken from `marble`, and not updated.
 */
void marble_rates(const struct marble *marble, const union marble_ode_state *states,
                  union marble_ode_state *rates, struct marble_forces *forces);

union marble_ode_state marble_ode_state_of(const struct marble_ball *ball);

#endif
