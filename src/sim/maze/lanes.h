/* A grid laid out for scanning in one heading: turned so that the heading runs along the rows,
 * with a bit for every cell at which a jump must stop. The cell ahead is then the next number and
 * the cell to the right a pitch later, so one piece of code serves all four headings. */
#ifndef SIM_MAZE_LANES_H
#define SIM_MAZE_LANES_H

#include "base/bits.h"
#include "sim/maze/query.h"

struct lanes {
    uint64_t *open;
    uint64_t *stops; /* walls, and cells where a wall to one side has just ended */
    uint64_t *leads; /* cells whose next stop is not a wall, which spares most scans */
    uint32_t pitch;
    uint32_t origin, per_x, per_y; /* from points of the unturned grid to cell numbers, mod 2^32 */
};

/* Both take an array of HEADING_COUNT. */
void lanes_build(struct lanes *lanes, const struct grid *grid);
void lanes_free(struct lanes *lanes);

static inline uint32_t lanes_cell(const struct lanes *lanes, struct point point)
{
    return lanes->origin + (uint32_t)point.x * lanes->per_x + (uint32_t)point.y * lanes->per_y;
}

/* How far ahead of `cell` the next stop is. */
static inline uint32_t lanes_scan(const struct lanes *lanes, uint32_t cell)
{
    for (uint32_t distance = 1;; distance += 64) {
        const uint64_t stops = bits_window(lanes->stops, cell + distance);
        if (stops != 0)
            return distance + (uint32_t)bits_lowest(stops);
    }
}

#endif
