/* The tensions that keep a chain's rods at their lengths. */
#ifndef SIM_MARBLE_RODS_H
#define SIM_MARBLE_RODS_H

#include "sim/marble/marble.h"

/* How a ball answers a force: by `scale` across `normal`, and by `along` for each unit along it. */
struct rods_mobility {
    struct vec3 normal, along;
    double scale;
};

static inline struct vec3 rods_response(const struct rods_mobility *mobility, struct vec3 force)
{
    return vec3_along(vec3_scale(vec3_across(force, mobility->normal), mobility->scale),
                      mobility->along, vec3_dot(force, mobility->normal));
}

/* Rod i joins balls i and i + 1. */
struct rods {
    int count; /* of balls */
    struct rods_mobility mobility[MARBLE_MOST_BALLS];
    struct vec3 axis[MARBLE_MOST_BALLS]; /* a unit vector towards ball i + 1 */
    double tension[MARBLE_MOST_BALLS];
};

/* Sets the count and the axes. Every ball is left free to move, as in flight. */
void rods_of(struct rods *rods, const struct marble *marble);

/* Finds the tensions whose responses undo `stretch`: an acceleration, a speed or a length. */
void rods_solve(struct rods *rods, const double *stretch);

/* What the two rods of a ball do to it. */
struct vec3 rods_force(const struct rods *rods, int index);

/* Takes from the velocities what would stretch a rod. Rolling balls go on rolling. */
void rods_even_out(struct marble *marble);

#endif
