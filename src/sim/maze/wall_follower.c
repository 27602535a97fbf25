/* The wall follower, which keeps its left hand on the wall. It makes no diagonal moves, and has no
 * memory. */
#include "sim/maze/search_query.h"

enum { LEFT_TURN = 3 };

struct walker {
    struct point at;
    enum heading heading;
};

static void *create(const struct grid *grid, enum search_moves moves)
{
    (void)moves;
    return memory_copy(grid, 1, sizeof *grid);
}

static bool can_go(const struct grid *grid, const struct search_query *query, struct point from,
                   enum heading heading)
{
    return grid_can_step(grid, from, point_moved((struct point){0, 0}, heading, 1), query->stride);
}

static void step(const struct search_query *query, struct walker *walker, struct grid_path *path)
{
    const struct point from = walker->at;
    walker->at = point_moved(from, walker->heading, query->stride);
    grid_path_extend(path, walker->at);
    search_query_visit(query, from, walker->at);
}

/* The way to the nearest edge of the grid, whose wall is the likeliest to lead out. */
static enum heading outwards(const struct grid *grid, struct point at)
{
    const int distances[] = {grid->width - 1 - at.x, grid->height - 1 - at.y, at.x, at.y};
    enum heading nearest = HEADING_EAST;
    for (enum heading heading = HEADING_SOUTH; heading < HEADING_COUNT; heading++)
        if (distances[heading] < distances[nearest])
            nearest = heading;
    return nearest;
}

static bool is_at_goal(const struct search_query *query, const struct walker *walker)
{
    return search_query_estimate(query, walker->at, SEARCH_4_MOVES) == 0;
}

/* Turns to the first open way of left, ahead, right and back. False if there is none. */
static bool choose_way(const struct grid *grid, const struct search_query *query,
                       struct walker *walker)
{
    for (unsigned turns = 0; turns < HEADING_COUNT; turns++) {
        const enum heading heading = heading_turned(walker->heading, LEFT_TURN + turns);
        if (can_go(grid, query, walker->at, heading)) {
            walker->heading = heading;
            return true;
        }
    }
    return false;
}

/* A position and heading have only one possible predecessor, so a walk that never arrives must come
 * back to its first step. */
static bool follow_wall(const struct grid *grid, const struct search_query *query,
                        struct walker walker, struct grid_path *path)
{
    if (!choose_way(grid, query, &walker))
        return false;
    const struct walker first = walker;
    do {
        step(query, &walker, path);
        if (is_at_goal(query, &walker))
            return true;
        choose_way(grid, query, &walker);
    } while (!point_same(walker.at, first.at) || walker.heading != first.heading);
    return false;
}

static bool find(void *state, const struct search_query *query, struct grid_path *path)
{
    const struct grid *grid = state;
    struct walker walker = {query->start, outwards(grid, query->start)};

    grid_path_add(path, walker.at);
    search_query_visit(query, walker.at, walker.at);
    while (!is_at_goal(query, &walker) && can_go(grid, query, walker.at, walker.heading))
        step(query, &walker, path);
    walker.heading = heading_turned(walker.heading, 1);
    if (!is_at_goal(query, &walker) && !follow_wall(grid, query, walker, path))
        return false;
    grid_path_reverse(path);
    return true;
}

const struct search_algorithm wall_follower_algorithm = {
    .create = create, .find = find, .destroy = free};
