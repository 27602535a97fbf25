/* The jump points that one query has found, and the order in which to expand them. Memory follows
 * the largest query, not the grid, and nothing is cleared between queries. */
#ifndef SIM_MAZE_FRONTIER_H
#define SIM_MAZE_FRONTIER_H

#include "base/heap.h"
#include "sim/maze/query.h"

/* Reached from its parent by a diagonal line, a straight one, and `bends` more along a corridor.
 * Any of them may be missing. The start is the first jump point, and its own parent. */
struct jump_point {
    int64_t cost;
    struct point at;
    uint32_t parent;
    uint8_t heading; /* of the last straight line */
    uint8_t bends;
    bool closed;
};

/* Zero it before its first use. */
struct frontier {
    struct jump_point *points;
    size_t count, capacity;
    struct frontier_slot *slots; /* a hash table from cells to points */
    int slot_bits;
    uint32_t first_serial; /* slots with a lower one were left by earlier queries */
    struct heap open;
};

void frontier_restart(struct frontier *frontier);

/* Queues the point, unless its cell was reached as cheaply before. */
void frontier_offer(struct frontier *frontier, const struct jump_point *point, struct point goal);

/* Closes the most promising point and gives its index. False when none is open. */
bool frontier_take(struct frontier *frontier, uint32_t *index);

void frontier_free(struct frontier *frontier);

#endif
