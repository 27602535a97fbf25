/* A priority queue of numbered items, least key first. A zeroed struct is an empty queue.
 *
 * Keys cannot be lowered. A search pushes the item again and skips the stale entry when it comes
 * out, which costs less than tracking where each item is. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct heap_entry {
    double key;
    uint32_t item;
};

struct heap {
    struct heap_entry *entries;
    size_t count, capacity;
};

/* `key` is not NaN. Equal keys come out in an order that is the same on every machine. */
void heap_push(struct heap *heap, double key, uint32_t item);

/* Takes out the entry with the least key. False when there is none. */
bool heap_pop(struct heap *heap, struct heap_entry *least);

/* Empties the queue and keeps its memory. */
void heap_clear(struct heap *heap);

void heap_free(struct heap *heap);

#endif
