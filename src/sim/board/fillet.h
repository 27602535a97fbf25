/* Turns a route of grid steps into straight lines and round corners. */
#ifndef SIM_BOARD_FILLET_H
#define SIM_BOARD_FILLET_H

#include "sim/board/mesh.h"
#include "sim/board/path.h"

/* Removes the vertices that a clear line can do without. The ends stay. */
void fillet_simplify(const struct board_space *space, struct mesh_points *route);

/* Rounds each corner at `radius`, or as much less as fits its legs and is clear. A corner with no
 * room at all stays sharp. */
struct board_path fillet_path(const struct board_space *space, const struct mesh_points *route,
                              double radius);

/* A route on the mesh, simplified and rounded. False, and an empty path, if the mesh has none. */
bool fillet_plan(const struct board_space *space, struct mesh mesh, struct vec2 start,
                 struct vec2 goal, double radius, struct board_path *path);

#endif
