/* What does not change while a marble rolls: the ground, the ball, and the method's tolerances. */
#ifndef SIM_MARBLE_WORLD_H
#define SIM_MARBLE_WORLD_H

#include "sim/ground/surface.h"

struct marble_physics {
    double radius;
    double inertia; /* as a fraction of m r² */
    double gravity;
    double friction, resistance, restitution;
    double least_bounce; /* m/s: a ball that would rebound more slowly stays down */
    double water;        /* a ball whose centre is below this height is lost; -INFINITY for none */
};

/* A solid ball of radius 0.1 m, with no rolling resistance and no water. */
struct marble_physics marble_default_physics(void);

enum marble_precision {
    MARBLE_FINE,   /* about nine digits */
    MARBLE_COARSE, /* about two, and with one contact only: for training on smooth ground */
};

struct marble_tolerances {
    double step;   /* error of one step, relative to the radius and the natural speed */
    double border; /* m: how far a contact may go beyond its patch of the surface */
    double gap;    /* m: how far a ball may go into the ground or another before it is stopped */
    double force;  /* m/s²: by which the load may be negative, or friction above its limit */
    double slip;   /* m/s: a slower slip may be ended at once */
    double crawl;  /* m/s: a slower ball may be stopped at once */
};

struct marble_world {
    const struct heightmap *map;
    struct marble_physics physics;
    struct marble_tolerances tolerance;
    double natural_time, natural_speed; /* the roots of r / g and of g r */
    unsigned char *is_tight;            /* for each cell; see marble_world_is_tight() */
};

/* The map must outlive the world. Any number of threads may share one world. */
struct marble_world marble_world_new(const struct heightmap *map,
                                     const struct marble_physics *physics,
                                     enum marble_precision precision);
void marble_world_free(struct marble_world *world);

/*
 * Whether the ground within a radius and a cell of this place may curve as tightly as the ball. If
 * not, the ball can touch it in one place only.
 */
bool marble_world_is_tight(const struct marble_world *world, struct vec2 position);

#endif
