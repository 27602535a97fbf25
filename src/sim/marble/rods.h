/* The tensions that keep a chain's rods at their lengths. */
#ifndef SIM_MARBLE_RODS_H
#define SIM_MARBLE_RODS_H

#include "sim/marble/marble.h"

/*
 * How a ball moves under a force: `scale` times the part of the force across `normal`, plus `along`
 * times the part along it.
 */
struct marble_mobility {
    struct vec3 normal, along;
    double scale;
};

static inline struct vec3 marble_mobility_apply(const struct marble_mobility *mobility,
                                                struct vec3 force)
{
    return vec3_along(vec3_scale(vec3_across(force, mobility->normal), mobility->scale),
                      mobility->along, vec3_dot(force, mobility->normal));
}

/* Rod i joins balls i and i + 1. */
struct marble_rods {
    int count; /* of balls */
    struct marble_mobility mobility[MARBLE_MOST_BALLS];
    struct vec3 axis[MARBLE_MOST_BALLS]; /* a unit vector towards ball i + 1 */
    double tension[MARBLE_MOST_BALLS];
};

/* Sets the count and the axes. Every ball is left free to move, as in flight. */
void marble_rods_init(struct marble_rods *rods, const struct marble *marble);

/* Finds the tensions whose responses undo `stretch`: an acceleration, a speed or a length. */
void marble_rods_solve(struct marble_rods *rods, const double *stretch);

/* The sum of the tensions on a ball. */
struct vec3 marble_rods_force(const struct marble_rods *rods, int index);

/* Removes the part of the velocities that would stretch a rod. Rolling balls go on rolling. */
void marble_rods_constrain_velocities(struct marble *marble);

#endif
