/* A polyline on the map: the first guess of a plan, or the line that a bot follows. */
#ifndef SIM_MARBLE_PATH_H
#define SIM_MARBLE_PATH_H

#include "sim/marble/world.h"

struct marble_path {
    struct vec2 *places;
    double *along; /* the length up to each place */
    int count;     /* 2 or more; 0 if there is no path */
};

/*
 * The cheapest route between two places above water, as `cellcade route` finds it, with its corners
 * smoothed. Where it can, it keeps clear of water, missing data, and slopes (rise over run) above
 * `steepest`.
 */
struct marble_path marble_path_find(const struct marble_world *world, struct vec2 start,
                                    struct vec2 goal, double steepest, double climb_cost);

/* Straight from each place to the next. */
struct marble_path marble_path_through(const struct vec2 *places, int count);
void marble_path_free(struct marble_path *path);

static inline double marble_path_length(const struct marble_path *path)
{
    return path->along[path->count - 1];
}

/* The place at a distance along the path, which is clamped to its length. */
struct vec2 marble_path_at(const struct marble_path *path, double along);

/* The speed at which the bend there, measured over `reach` each way, needs `accel` sideways. */
double marble_path_bend_speed(const struct marble_path *path, double along, double reach,
                              double accel);

#endif
