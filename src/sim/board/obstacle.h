/* One shape serves for walls, holes and the frame: all the points within a radius of a box. */
#ifndef SIM_BOARD_OBSTACLE_H
#define SIM_BOARD_OBSTACLE_H

#include <stdbool.h>

#include "base/maths.h"
#include "base/vec2.h"

enum obstacle_kind { OBSTACLE_WALL, OBSTACLE_HOLE, OBSTACLE_FRAME };

/* Where the ball's centre may not go. The core of a hole is a point. */
struct obstacle {
    struct box core;
    double radius;
    enum obstacle_kind kind;
};

struct board_contact {
    double fraction;    /* of the step */
    struct vec2 normal; /* out of the obstacle */
    double depth;       /* above 0 if the step began inside: move this far along the normal */
    enum obstacle_kind kind;
};

/* From the angle `from`, through `sweep`, which is positive from +x towards +y. */
struct board_arc {
    struct vec2 centre;
    double radius, from, sweep;
};

static inline struct vec2 board_arc_point(const struct board_arc *arc, double angle)
{
    return vec2_along(arc->centre, vec2_at_angle(angle), arc->radius);
}

/* Corner 0 to 3 faces the directions from `index` to `index` + 1 quarter turns. */
static inline struct vec2 box_corner(struct box box, int index)
{
    return vec2(index == 0 || index == 3 ? box.high.x : box.low.x,
                index < 2 ? box.high.y : box.low.y);
}

/* Of the corners that a path may bend round. A hole has one, which goes all the way round. */
static inline int obstacle_corner_count(const struct obstacle *obstacle)
{
    return obstacle->kind == OBSTACLE_WALL ? 4 : obstacle->kind == OBSTACLE_HOLE;
}

/* Whether the segment has a point in the box, edge included. */
bool box_is_crossed(struct box box, struct vec2 from, struct vec2 to);

/* The distance to the surface, negative inside, and the direction in which it grows fastest. */
double obstacle_gap(const struct obstacle *obstacle, struct vec2 point, struct vec2 *normal);

/* The least gap along a segment or an arc; minus the radius if that meets the core. */
double obstacle_segment_gap(const struct obstacle *obstacle, struct vec2 from, struct vec2 to);
double obstacle_arc_gap(const struct obstacle *obstacle, const struct board_arc *arc);

/* The gap between two obstacles, and the point midway between their surfaces. */
double obstacle_pair_gap(const struct obstacle *a, const struct obstacle *b, struct vec2 *between);

/*
 * The first contact of a point that steps from `from` to `to`, in closed form. A step that begins
 * more than `tolerance` inside is a contact at once. One that begins within `tolerance` of the
 * surface is a contact only if it heads inwards.
 */
bool obstacle_sweep(const struct obstacle *obstacle, struct vec2 from, struct vec2 to,
                    double tolerance, struct board_contact *contact);

#endif
