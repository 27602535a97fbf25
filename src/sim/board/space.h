/* The ball's configuration space: a board's obstacles, each grown by the ball's radius so that the
 * ball counts as a point, in a tree of bounding boxes. */
#ifndef SIM_BOARD_SPACE_H
#define SIM_BOARD_SPACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/board/board.h"
#include "sim/board/obstacle.h"

struct board_space {
    struct obstacle *obstacles; /* in the tree's order */
    struct board_space_node {
        struct box bounds;
        uint32_t skip;     /* the node after this one's subtree: the next, for a leaf */
        uint32_t obstacle; /* of a leaf */
        double least_radius;
    } * nodes;
    uint32_t count, node_count;
    struct box bounds; /* of the board */
    double ball_radius;
    double tolerance; /* an overlap this small is rounding, and counts as touching */
};

struct board_space board_space_new(const struct board *board);

/* With `margin` added to every radius, except as far as that would cover the start or goal. */
struct board_space board_space_with_margin(const struct board *board, double margin);

/* A new space with only the marked obstacles. Those must include the frame. */
struct board_space board_space_subset(const struct board_space *space, const bool *is_kept);

void board_space_free(struct board_space *space);

/* How far apart the obstacles would lie if they were spread evenly. */
static inline double board_space_spacing(const struct board_space *space)
{
    const struct vec2 size = box_size(space->bounds);
    return sqrt(size.x * size.y / space->count);
}

/* The points whose dot product with `normal` is at least `least`. */
struct board_half_plane {
    struct vec2 normal;
    double least;
};

/* Visits the obstacles whose bounds meet a region. */
struct board_space_query {
    const struct board_space *space;
    struct box region;
    uint32_t node;
};

static inline struct board_space_query board_space_query(const struct board_space *space,
                                                         struct box region)
{
    return (struct board_space_query){space, region, 0};
}

/* Null after the last. */
const struct obstacle *board_space_next(struct board_space_query *query);

/* Likewise, but passes over those that are wholly outside either of two half planes. */
const struct obstacle *board_space_next_within(struct board_space_query *query,
                                               const struct board_half_plane sides[2]);

/* The least gap at a point, negative inside an obstacle, or `most` if that is less. */
double board_space_clearance(const struct board_space *space, struct vec2 point, double most);

/* An obstacle that the point is in, or null. */
const struct obstacle *board_space_obstacle_at(const struct board_space *space, struct vec2 point);

/* Whether nothing is entered by more than `tolerance`. */
bool board_space_segment_is_clear(const struct board_space *space, struct vec2 from, struct vec2 to,
                                  double tolerance);
bool board_space_arc_is_clear(const struct board_space *space, const struct board_arc *arc,
                              double tolerance);

/* The first contact of a step, as in obstacle_sweep(); of several at its start, the deepest. */
bool board_space_sweep(const struct board_space *space, struct vec2 from, struct vec2 to,
                       struct board_contact *contact);

#endif
