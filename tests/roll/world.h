/* A terrain, its track and default physics, for the tests of rolling. */
#ifndef ROLL_WORLD_H
#define ROLL_WORLD_H

#include <stddef.h>

#include "base/memory.h"
#include "sim/roll/run.h"

struct world {
    struct roll_terrain terrain;
    struct roll_track track;
    struct roll_trial trial; /* 20 s, with no goal */
    struct roll_run run;
};

/* A world of points {{x, y}, rounding}, for a body of the given radius. */
#define WORLD(radius, ...)                                            \
    world_of_points((const struct roll_terrain_point[]){__VA_ARGS__}, \
                    COUNT_OF(((const struct roll_terrain_point[]){__VA_ARGS__})), radius)

#define POINT(x, y) ((struct roll_terrain_point){{x, y}, 0.0})
#define ROUNDED(x, y, radius) ((struct roll_terrain_point){{x, y}, radius})

/* Takes over the terrain. */
struct world *world_new(struct roll_terrain terrain, double radius);
struct world *world_of_points(const struct roll_terrain_point *points, size_t count, double radius);
void world_free(struct world *world);

/* Up 0.3 m in 3 m, down to a flat floor, and up again; the resistance is 0.05. */
struct world *world_course(void);

/* 0.5 sin x */
struct world *world_sine(void);

/* Starts it rolling with its contact at x. */
void world_roll_from(struct world *world, double x, double speed);

/* The result is good until the next call. */
const struct roll_run *world_run(struct world *world);

#endif
