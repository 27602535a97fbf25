/* A tilt labyrinth as its file describes it. Lengths are in the board's own unit; y runs down. */
#ifndef SIM_BOARD_BOARD_H
#define SIM_BOARD_BOARD_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/vec2.h"
#include "sim/maze/grid.h"

enum {
    BOARD_MOST_OBSTACLES = 20000,   /* in a file */
    BOARD_MOST_CELL_WALLS = 200000, /* in a maze of cells, after merging */
    BOARD_MOST_RADII = 1000000      /* along a side; with more, rounding would hide contacts */
};

/* Whether the ball falls when its centre is over a hole, or when any part of it is. */
enum board_hole_rule { HOLES_CENTRE, HOLES_CLEAR };

/* The arrays belong to whoever made the board. A copy of the struct may vary the other fields. */
struct board {
    struct vec2 size;
    double ball_radius, hole_radius;
    enum board_hole_rule hole_rule;
    struct vec2 start, goal;
    struct box *walls; /* which may overlap each other and the frame */
    struct vec2 *holes;
    struct vec2 *waypoints; /* a painted guide line, which constrains nothing */
    size_t wall_count, hole_count, waypoint_count;
};

/* What a run must keep to. It starts at rest. */
struct board_limits {
    double accel;
    double max_speed; /* or INFINITY */
    double end_speed; /* the most at the goal */
    double jerk;      /* how fast the acceleration may change, or 0 for no limit */
};

/*
 * Makes each cell a unit square, and merges the walls into few boxes. In a lattice, cell (x,y) is
 * bit (2x+1, 2y+1), and the bits between cells become thin walls. The ends are left at (0,0).
 */
bool board_from_grid(struct board *board, const struct grid *grid, bool is_lattice,
                     struct error *err);

void board_free(struct board *board);

static inline struct box board_bounds(const struct board *board)
{
    return (struct box){{0.0, 0.0}, board->size};
}

static inline double braking_distance(double speed, double accel)
{
    return speed * speed / (2.0 * accel);
}

#endif
