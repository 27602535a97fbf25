#include "formats/maze_picture/given_ends.h"

#include <string.h>

#include "base/maths.h"
#include "sim/maze/morphology.h"

const char given_end_was_moved[] = "given, moved to the floor";

/* How far an end may be from where it was meant, in pixels. */
static double reach_of(const struct maze_reading *reading)
{
    return fmax(1.5 * reading->corridor, 4.0);
}

static void move_to_floor(struct point *end, const char **reason,
                          const struct maze_reading *reading)
{
    const struct maze *maze = &reading->maze;
    if (!maze_contains(maze, *end) || maze_is_free(maze, *end))
        return;
    const bool is_in_wall = maze_is_wall(maze, end->x, end->y);
    struct grid places = is_in_wall ? grid_copy(&maze->grid) : grid_boundary(&maze->inside);
    grid_intersect(&places, &maze->grid);
    if (grid_nearest(&places, vec2(end->x, end->y), (is_in_wall ? 1.0 : 2.0) * reach_of(reading),
                     end))
        *reason = given_end_was_moved;
    grid_free(&places);
}

void given_ends_move_to_floor(struct maze_ends *ends, const struct maze_reading *reading)
{
    if (ends->start_reason)
        move_to_floor(&ends->start, &ends->start_reason, reading);
    if (ends->goal_reason)
        move_to_floor(&ends->goals.cells[0], &ends->goal_reason, reading);
}

static double distance_between(struct point a, struct point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

/* The ends are exchanged in two cases. If the given start is where the reading has its goal, or the
 * reverse, the other end takes the place that is left. And if a start is given inside a maze that
 * has one gap, the goal is that gap. */
void given_ends_complement(struct maze_reading *reading, const struct maze_ends *given)
{
    struct maze_ends *ends = &reading->ends;
    if (!ends->start_reason || !given->start_reason == !given->goal_reason)
        return;
    const struct point start = ends->start, goal = ends->goals.cells[0];
    const struct point place = given->start_reason ? given->start : given->goals.cells[0];
    const double from_own = distance_between(place, given->start_reason ? start : goal);
    const double from_other = distance_between(place, given->start_reason ? goal : start);
    const bool leaves_by_gap = given->start_reason && strcmp(ends->goal_reason, "middle") == 0 &&
                               from_own > reach_of(reading);
    if (!leaves_by_gap && (from_other > reach_of(reading) || from_other >= from_own))
        return;
    *ends = (struct maze_ends){.start = goal,
                               .goals = ends->goals,
                               .start_reason = ends->goal_reason,
                               .goal_reason = ends->start_reason};
    ends->goals.cells[0] = start;
}
