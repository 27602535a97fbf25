/* Finds the obstacles that may be visible along the tangents that leave an orbit. */
#ifndef SIM_BOARD_VISIBILITY_H
#define SIM_BOARD_VISIBILITY_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/board/orbit.h"
#include "sim/board/space.h"

/* Headings, as angles turned along the orbit. */
struct visibility_range {
    double low, high;
};

struct visibility_ranges {
    struct visibility_range *ranges;
    size_t count, capacity;
};

/*
 * Scans outwards through squares of doubling size. The obstacles in one square occlude ranges of
 * heading for the next, so in a maze the work depends on what is in view and not on the size of the
 * board. It may report a hidden obstacle, but never misses a visible one. A zeroed struct is ready
 * for visibility_begin().
 */
struct visibility {
    const struct board_space *space;
    struct orbit orbit;
    struct vec2 heading;
    double inner, outer;              /* half the side of the last square and of this one */
    struct box region;                /* holds all that is still in view in this square */
    struct board_half_plane sides[2]; /* and so does each of these */
    struct visibility_ranges open, occluded, scratch;
};

/* For a ball that has `heading` now, and may turn by up to `most_turn` before it leaves. */
void visibility_begin(struct visibility *visibility, const struct board_space *space,
                      struct orbit orbit, struct vec2 heading, double most_turn);

/* Moves on to the next square, or the first. False when nothing more can be in view. */
bool visibility_widen(struct visibility *visibility);

/* Each obstacle in the region should be passed to this before the next square. */
void visibility_occlude(struct visibility *visibility, const struct obstacle *obstacle);

/* Whether a point is inside this square and outside the last. */
bool visibility_ring_contains(const struct visibility *visibility, struct vec2 point);

/* Whether the line that leaves after `turn` reaches this square without being occluded. */
bool visibility_is_open(const struct visibility *visibility, double turn);

void visibility_free(struct visibility *visibility);

#endif
