/* Puts a marble's balls on the ground. */
#ifndef SIM_MARBLE_START_H
#define SIM_MARBLE_START_H

#include "base/error.h"
#include "sim/marble/marble.h"

struct marble_start {
    struct vec2 at;       /* the contact */
    struct vec2 velocity; /* the horizontal part of the centre's; the ball starts rolling */
    double twist;         /* rad/s about the normal */
    double drop;          /* how far above the ground it starts; it then starts in flight */
    double inertia;       /* or 0 for that of the physics */
};

/*
 * Each rod keeps the length that it starts with, and the part of the velocities that would stretch
 * one is removed. Fails if a ball is off the map's data, under water or overlaps another. The world
 * must outlive the marble. Release it with free().
 */
struct marble *marble_new(const struct marble_world *world, const struct marble_start *starts,
                          int count, struct error *err);

/*
 * Moves each start after the first so that the chain trails from it along `direction`, with rods of
 * one length. Near the edge of the data, or of the water, the chain bends.
 */
void marble_lay_chain(const struct marble_world *world, struct marble_start *starts, int count,
                      struct vec2 direction, double rod);

/* Fails, with a message that starts "X,Y is", unless a ball could stand there. */
bool marble_check_place(const struct marble_world *world, struct vec2 at, struct error *err);

#endif
