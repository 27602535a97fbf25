/* A height map made from a formula, with a marble on it. */
#ifndef MARBLE_TABLE_H
#define MARBLE_TABLE_H

#include "sim/marble/start.h"
#include "sim/marble/step.h"

typedef double table_formula(struct vec2 at);

struct table_top {
    struct vec2 origin; /* where on the map the formula has x = y = 0 */
    struct heightmap map;
    struct marble_world world;
    struct marble *marble;
};

/* The map covers `extent` of the formula. */
struct table_top *table_top_new(table_formula *formula, struct box extent, double cell,
                                const struct marble_physics *physics);
void table_top_free(struct table_top *table);

/* These take and give the formula's coordinates. */
struct marble *table_top_start(struct table_top *table, const struct marble_start *starts,
                               int count);
struct vec3 table_top_centre(const struct table_top *table, int ball);

/* x²/2 + y²/4 */
double table_top_bowl(struct vec2 at);
double table_top_level(struct vec2 at);

/* The default ball, with friction enough for anything. */
struct marble_physics table_top_sticky(void);

#endif
