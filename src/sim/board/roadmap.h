/*
 * The graph of tangents between the circles of corners and holes. A walk through it is a taut path,
 * and each homotopy class (way round the obstacles) has one. Circles are judged clear or blocked by
 * sectors, so a walk may graze an obstacle: it is a place to start from, not a path to follow.
 */
#ifndef SIM_BOARD_ROADMAP_H
#define SIM_BOARD_ROADMAP_H

#include "sim/board/orbit.h"
#include "sim/board/path.h"
#include "sim/board/space.h"

enum { ROADMAP_SECTORS = 32 };

/* Circle 0 is the start and circle 1 the goal, both of no radius. */
struct roadmap_circle {
    struct vec2 centre;
    double radius;
    uint32_t clear;              /* a bit for each sector */
    float room[ROADMAP_SECTORS]; /* how far the nearest obstacle lies outward of a clear one */
};

/* Orbit 2 c goes round circle c from +x towards +y, and orbit 2 c + 1 the other way. */
struct roadmap_edge {
    uint32_t from, to; /* orbits */
    uint32_t reverse;  /* the same line, the other way */
    double angle;      /* of its heading, from 0 to 2 pi */
    double length;
    double most_turn; /* on the orbit that it arrives at */
};

struct roadmap {
    struct roadmap_circle *circles;
    struct roadmap_edge *edges; /* in the order of `from` */
    uint32_t *first_edge;       /* of each orbit, and one more */
    uint32_t circle_count, edge_count;
};

/* Leaves out what no route of up to `longest` can use. False if the graph would be too large. */
bool roadmap_build(struct roadmap *roadmap, const struct board_space *space, struct vec2 start,
                   struct vec2 goal, double longest);
void roadmap_free(struct roadmap *roadmap);

/* The angle turned between two edges that meet, or a negative one if the circle is blocked. */
static inline double roadmap_turn(const struct roadmap_edge *in, const struct roadmap_edge *out)
{
    double turn = in->to % 2 == 0 ? out->angle - in->angle : in->angle - out->angle;
    if (fabs(turn) < ORBIT_ANGLE_TOLERANCE || fabs(turn) > 2.0 * M_PI - ORBIT_ANGLE_TOLERANCE)
        return 0.0;
    turn += turn < 0.0 ? 2.0 * M_PI : 0.0;
    return turn <= in->most_turn ? turn : -1.0;
}

/* How far the ball could swing out in the middle of that turn. */
double roadmap_room(const struct roadmap *roadmap, const struct roadmap_edge *in, double turn);

struct board_path roadmap_path(const struct roadmap *roadmap, const uint32_t *edges, size_t count,
                               double tolerance);

#endif
