/*
 * Two free points are cut off from each other exactly when some ring of overlapping obstacles
 * passes between them, that is, crosses the segment that joins them an odd number of times. A
 * union-find that keeps the parity of those crossings finds such a ring.
 */
#include "sim/board/connectivity.h"

#include <stdlib.h>

#include "base/memory.h"

struct set_link {
    uint32_t parent;
    bool is_odd; /* the way to the parent crosses the segment an odd number of times */
};

/* A point on the line counts as lying on one side, so a chain through it is counted once. */
static bool crosses(struct vec2 start, struct vec2 goal, struct vec2 from, struct vec2 to)
{
    const struct vec2 line = vec2_sub(goal, start);
    const double before = vec2_cross(line, vec2_sub(from, start));
    const double after = vec2_cross(line, vec2_sub(to, start));
    if ((before > 0.0) == (after > 0.0))
        return false;
    const struct vec2 meeting = vec2_lerp(from, to, before / (before - after));
    const double along = vec2_dot(line, vec2_sub(meeting, start));
    return along > 0.0 && along < vec2_dot(line, line);
}

/* The root, and the parity of the way to it. Each step shortens the way for the next search. */
static struct set_link find_root(struct set_link *links, uint32_t index)
{
    bool is_odd = false;
    while (links[index].parent != index) {
        const struct set_link parent = links[links[index].parent];
        links[index] = (struct set_link){parent.parent, links[index].is_odd != parent.is_odd};
        is_odd = is_odd != links[index].is_odd;
        index = parent.parent;
    }
    return (struct set_link){index, is_odd};
}

/* False if the link closes an odd ring. */
static bool join(struct set_link *links, uint32_t a, uint32_t b, bool link_is_odd)
{
    const struct set_link root_a = find_root(links, a);
    const struct set_link root_b = find_root(links, b);
    const bool is_odd = (root_a.is_odd != root_b.is_odd) != link_is_odd;
    if (root_a.parent == root_b.parent)
        return !is_odd;
    links[root_b.parent] = (struct set_link){root_a.parent, is_odd};
    return true;
}

static bool join_neighbours(const struct board_space *space, struct set_link *links, uint32_t index,
                            struct vec2 start, struct vec2 goal, size_t *pairs)
{
    const struct obstacle *own = &space->obstacles[index];
    struct board_space_query query = board_space_query(space, box_grown(own->core, own->radius));
    for (const struct obstacle *other; (other = board_space_next(&query)) != NULL;) {
        struct vec2 shared;
        ++*pairs;
        if (other <= own || obstacle_pair_gap(own, other, &shared) >= -space->tolerance)
            continue;
        const bool is_odd = crosses(start, goal, box_centre(own->core), shared) !=
                            crosses(start, goal, shared, box_centre(other->core));
        if (!join(links, index, (uint32_t)(other - space->obstacles), is_odd))
            return false;
    }
    return true;
}

/* True also if no ring has been found after so many pairs of obstacles. */
static bool finds_no_ring(const struct board_space *space, struct vec2 start, struct vec2 goal,
                          size_t most_pairs)
{
    if (board_space_obstacle_at(space, start) != NULL ||
        board_space_obstacle_at(space, goal) != NULL)
        return false;

    struct set_link *links = memory_new(space->count, sizeof *links);
    for (uint32_t i = 0; i < space->count; i++)
        links[i].parent = i;
    bool is_open = true;
    size_t pairs = 0;
    for (uint32_t i = 0; i < space->count && is_open && pairs < most_pairs; i++)
        is_open = join_neighbours(space, links, i, start, goal, &pairs);
    free(links);
    return is_open;
}

bool connectivity_has_route(const struct board_space *space, struct vec2 start, struct vec2 goal)
{
    return finds_no_ring(space, start, goal, SIZE_MAX);
}

bool connectivity_may_have_route(const struct board_space *space, struct vec2 start,
                                 struct vec2 goal)
{
    enum { PAIRS_AN_OBSTACLE = 64 };
    return finds_no_ring(space, start, goal, PAIRS_AN_OBSTACLE * (size_t)space->count);
}

static bool ball_passes(struct board board, double radius)
{
    board.ball_radius = radius;
    struct board_space space = board_space_new(&board);
    const bool passes = connectivity_has_route(&space, board.start, board.goal);
    board_space_free(&space);
    return passes;
}

double connectivity_largest_radius(const struct board *board)
{
    double fits = fmax(board->size.x, board->size.y) / BOARD_MOST_RADII;
    double too_large = board->ball_radius;
    if (!ball_passes(*board, fits))
        return 0.0;
    while (too_large > fits * (1.0 + 1e-6)) {
        const double middle = sqrt(fits * too_large);
        if (ball_passes(*board, middle))
            fits = middle;
        else
            too_large = middle;
    }
    return fits;
}
