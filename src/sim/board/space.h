/* Where the ball's centre may go: a board's grown obstacles, in a tree of bounding boxes. */
#ifndef SIM_BOARD_SPACE_H
#define SIM_BOARD_SPACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/board/board.h"
#include "sim/board/obstacle.h"

struct space {
    struct obstacle *obstacles; /* in the tree's order */
    struct space_node {
        struct box bounds;
        uint32_t skip;     /* the node after this one's subtree: the next, for a leaf */
        uint32_t obstacle; /* of a leaf */
        double least_radius;
    } * nodes;
    uint32_t count, node_count;
    struct box bounds; /* of the board */
    double ball_radius;
    double slack; /* touching is allowed, and so is an overlap this small, which is rounding */
};

struct space space_new(const struct board *board);

/* With `margin` added to every radius, except as far as that would cover the start or goal. */
struct space space_with_margin(const struct board *board, double margin);

/* The obstacles that are marked, which include the frame. */
struct space space_part(const struct space *space, const bool *is_kept);

void space_free(struct space *space);

/* How far apart the obstacles would lie if they were spread evenly. */
static inline double space_spacing(const struct space *space)
{
    const struct vec2 size = box_size(space->bounds);
    return sqrt(size.x * size.y / space->count);
}

/* The points whose product with `normal` is at least `least`. */
struct half_plane {
    struct vec2 normal;
    double least;
};

/* Visits the obstacles whose bounds meet a region. */
struct space_walk {
    const struct space *space;
    struct box region;
    uint32_t node;
};

static inline struct space_walk space_walk(const struct space *space, struct box region)
{
    return (struct space_walk){space, region, 0};
}

/* Null after the last. */
const struct obstacle *space_next(struct space_walk *walk);

/* Likewise, but passes over those that are wholly outside either of two half planes. */
const struct obstacle *space_next_within(struct space_walk *walk, const struct half_plane sides[2]);

/* The least gap at a point, negative inside an obstacle, or `most` if that is less. */
double space_clearance(const struct space *space, struct vec2 point, double most);

/* An obstacle that the point is in, or null. */
const struct obstacle *space_obstacle_at(const struct space *space, struct vec2 point);

/* Whether nothing is entered by more than `slack`. */
bool space_segment_is_clear(const struct space *space, struct vec2 from, struct vec2 to,
                            double slack);
bool space_arc_is_clear(const struct space *space, const struct board_arc *arc, double slack);

/* The first contact of a step, as in obstacle_sweep(); of several at its start, the deepest. */
bool space_sweep(const struct space *space, struct vec2 from, struct vec2 to,
                 struct board_contact *contact);

#endif
