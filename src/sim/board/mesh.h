/*
 * A grid laid over the space, with moves to eight neighbours. It can be finer near narrow gaps, and
 * only the nodes that a search visits exist.
 */
#ifndef SIM_BOARD_MESH_H
#define SIM_BOARD_MESH_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/board/space.h"

/* A gap with this share of the ball's radius to spare is found by a mesh that is refined. */
#define MESH_LEAST_GAP 0.05

enum { MESH_MOST_CELLS = 10000000 };

struct mesh {
    double cell_size;
    int halvings; /* of the cell, where gaps are narrow */
};

/* The caller frees `points`. */
struct mesh_points {
    struct vec2 *points;
    size_t count;
};

/* An even mesh; or, for a `cell_size` of 0, one that suits the ball and is refined as needed. */
struct mesh mesh_for(const struct board_space *space, double cell_size);

/* The shortest route by A*, with both ends. False, and no points, if the mesh has none. */
bool mesh_route(const struct board_space *space, struct mesh mesh, struct vec2 start,
                struct vec2 goal, struct mesh_points *route);

/* All the nodes that the ball can reach from `start`. */
struct mesh_points mesh_flood(const struct board_space *space, struct mesh mesh, struct vec2 start);

#endif
