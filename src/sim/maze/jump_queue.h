/* The open and closed lists of jump point search: the points that one query has found, and the
 * order in which to expand them. Memory grows with the largest query, not with the grid, and
 * nothing is cleared between queries. */
#ifndef SIM_MAZE_JUMP_QUEUE_H
#define SIM_MAZE_JUMP_QUEUE_H

#include "base/heap.h"
#include "sim/maze/search_query.h"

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
struct jump_queue {
    struct jump_point *points;
    size_t count, capacity;
    struct jump_queue_slot *slots; /* a hash table from cells to points */
    int slot_bits;
    uint32_t first_serial; /* slots with a lower one were left by earlier queries */
    struct heap open;
};

void jump_queue_restart(struct jump_queue *queue);

/* Queues the point, unless its cell was reached as cheaply before. */
void jump_queue_push(struct jump_queue *queue, const struct jump_point *point, struct point goal);

/* Closes the most promising point and gives its index. False when none is open. */
bool jump_queue_pop(struct jump_queue *queue, uint32_t *index);

void jump_queue_free(struct jump_queue *queue);

#endif
