#include "sim/board/fillet.h"

#include <stdlib.h>

#define SHRINKING 0.9
#define LEAST_RADIUS 1e-4 /* in ball radii */

static bool line_is_clear(const struct board_space *space, struct vec2 from, struct vec2 to)
{
    return board_space_segment_is_clear(space, from, to, space->tolerance);
}

void fillet_simplify(const struct board_space *space, struct mesh_points *route)
{
    struct vec2 *points = route->points;
    for (size_t before = 0; before != route->count;) {
        before = route->count;
        size_t kept = 1;
        for (size_t i = 1; i < route->count; i++)
            if (i + 1 == route->count || !line_is_clear(space, points[kept - 1], points[i + 1]))
                points[kept++] = points[i];
        route->count = kept;
    }
}

/* The signed turn at a vertex; 0 at the ends. */
static double turn_at(const struct mesh_points *route, size_t index)
{
    if (index == 0 || index + 1 == route->count)
        return 0.0;
    const struct vec2 in = vec2_sub(route->points[index], route->points[index - 1]);
    const struct vec2 out = vec2_sub(route->points[index + 1], route->points[index]);
    return vec2_turn(in, out);
}

/* How far before and after its vertex a fillet of radius 1 reaches. */
static double setback(const struct mesh_points *route, size_t index)
{
    return tan(fabs(turn_at(route, index)) / 2.0);
}

/* The largest clear fillet up to `radius`; a point, if there is none. */
static struct board_arc clear_fillet(const struct board_space *space,
                                     const struct mesh_points *route, size_t index, double radius)
{
    const struct vec2 vertex = route->points[index];
    const struct vec2 heading = vec2_unit(vec2_sub(vertex, route->points[index - 1]));
    const double turn = turn_at(route, index);
    const struct vec2 inwards = vec2_scale(vec2_perp(heading), sign(turn));
    const struct vec2 to_centre = vec2_along(inwards, heading, -setback(route, index));
    while (radius > LEAST_RADIUS * space->ball_radius) {
        const struct board_arc arc = {vec2_along(vertex, to_centre, radius), radius,
                                      atan2(-inwards.y, -inwards.x), turn};
        if (board_space_arc_is_clear(space, &arc, space->tolerance))
            return arc;
        radius *= SHRINKING;
    }
    return (struct board_arc){.centre = vertex};
}

struct board_path fillet_path(const struct board_space *space, const struct mesh_points *route,
                              double radius)
{
    const struct vec2 *points = route->points;
    /* A line shorter than this has no heading to speak of. */
    const double tolerance = 100.0 * space->tolerance;
    struct board_path path = {0};
    struct vec2 at = points[0];
    for (size_t i = 1; i + 1 < route->count; i++) {
        /* This fillet may use all that is left of the line behind. It shares the line ahead with
         * the next fillet, as if their radii were equal. */
        const double own = setback(route, i);
        const double room =
            fmin(vec2_distance(at, points[i]) / own,
                 vec2_distance(points[i], points[i + 1]) / (own + setback(route, i + 1)));
        const struct board_arc arc = clear_fillet(space, route, i, fmin(radius, room));
        board_path_add_line(&path, at, board_arc_point(&arc, arc.from), tolerance);
        board_path_add_arc(&path, &arc, tolerance);
        at = board_arc_point(&arc, arc.from + arc.sweep);
    }
    board_path_add_line(&path, at, points[route->count - 1], tolerance);
    return path;
}

bool fillet_plan(const struct board_space *space, struct mesh mesh, struct vec2 start,
                 struct vec2 goal, double radius, struct board_path *path)
{
    struct mesh_points route;
    *path = (struct board_path){0};
    if (!mesh_route(space, mesh, start, goal, &route))
        return false;
    fillet_simplify(space, &route);
    *path = fillet_path(space, &route, radius);
    free(route.points);
    return true;
}
