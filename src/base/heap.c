#include "base/heap.h"

#include <stdlib.h>

#include "base/memory.h"

/* Fills the hole at `at` with `entry`, which rises past equal keys too: a search that takes the
 * newest of its equally good nodes heads for the goal instead of widening. */
static void sift_up(struct heap_entry *entries, size_t at, struct heap_entry entry)
{
    while (at > 0 && entry.key <= entries[(at - 1) / 2].key) {
        entries[at] = entries[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    entries[at] = entry;
}

void heap_push(struct heap *heap, double key, uint32_t item)
{
    if (heap->count == heap->capacity)
        heap->entries =
            memory_reserve(heap->entries, &heap->capacity, heap->count + 1, sizeof *heap->entries);
    sift_up(heap->entries, heap->count++, (struct heap_entry){key, item});
}

bool heap_pop(struct heap *heap, struct heap_entry *least)
{
    if (heap->count == 0)
        return false;

    struct heap_entry *entries = heap->entries;
    const size_t count = --heap->count;
    const struct heap_entry last = entries[count];
    size_t hole = 0;

    *least = entries[0];
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        /* The second child may be `last`, which then stops the descent. */
        child += entries[child + 1].key < entries[child].key;
        if (last.key <= entries[child].key)
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return true;
}

void heap_clear(struct heap *heap)
{
    heap->count = 0;
}

void heap_free(struct heap *heap)
{
    free(heap->entries);
    *heap = (struct heap){0};
}
