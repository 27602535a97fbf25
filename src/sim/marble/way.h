/* A line over the map for a driver to start from, or a bot to follow. */
#ifndef SIM_MARBLE_WAY_H
#define SIM_MARBLE_WAY_H

#include "sim/marble/world.h"

struct marble_way {
    struct vec2 *places;
    double *along; /* the length up to each place */
    int count;     /* 2 or more; 0 if there is no way */
};

/*
 * The cheapest route, as `cellcade route` finds it, between two dry places, with its corners eased.
 * Where it can, it keeps clear of water, gaps, and ground whose rise over run passes `steepest`.
 */
struct marble_way marble_way_find(const struct marble_world *world, struct vec2 start,
                                  struct vec2 goal, double steepest, double climb_cost);

/* Straight from each place to the next. */
struct marble_way marble_way_through(const struct vec2 *places, int count);
void marble_way_free(struct marble_way *way);

static inline double marble_way_length(const struct marble_way *way)
{
    return way->along[way->count - 1];
}

/* It stays at the ends for lengths beyond them. */
struct vec2 marble_way_at(const struct marble_way *way, double along);

/* The speed at which its bend there, measured over `reach` each way, needs `accel` sideways. */
double marble_way_bend_speed(const struct marble_way *way, double along, double reach,
                             double accel);

#endif
