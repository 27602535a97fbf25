#include "sim/maze/frontier.h"

struct frontier_slot {
    uint32_t key;
    uint32_t serial; /* first_serial plus the index of the point */
};

enum { FIRST_SLOT_BITS = 10, SLOTS_A_POINT = 4 };

static uint32_t key_of(struct point at)
{
    return (uint32_t)at.y << 16 | (uint32_t)at.x;
}

/* The slot that holds `key`, or the empty one where it belongs. */
static struct frontier_slot *slot_for(const struct frontier *frontier, uint32_t key)
{
    const size_t mask = ((size_t)1 << frontier->slot_bits) - 1;
    size_t at = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - frontier->slot_bits));
    while (frontier->slots[at].serial >= frontier->first_serial && frontier->slots[at].key != key)
        at = (at + 1) & mask;
    return &frontier->slots[at];
}

static void rebuild(struct frontier *frontier, int slot_bits)
{
    free(frontier->slots);
    frontier->slots = memory_new((size_t)1 << slot_bits, sizeof *frontier->slots);
    frontier->slot_bits = slot_bits;
    frontier->first_serial = 1;
    frontier->capacity = ((size_t)1 << slot_bits) / SLOTS_A_POINT;
    frontier->points =
        memory_resize(frontier->points, frontier->capacity, sizeof *frontier->points);
    for (uint32_t i = 0; i < frontier->count; i++) {
        const uint32_t key = key_of(frontier->points[i].at);
        *slot_for(frontier, key) = (struct frontier_slot){key, 1 + i};
    }
}

void frontier_restart(struct frontier *frontier)
{
    frontier->first_serial += (uint32_t)frontier->count;
    frontier->count = 0;
    heap_clear(&frontier->open);
    if (!frontier->slots || frontier->first_serial > UINT32_MAX / 2)
        rebuild(frontier, FIRST_SLOT_BITS);
}

void frontier_offer(struct frontier *frontier, const struct jump_point *point, struct point goal)
{
    if (frontier->count == frontier->capacity)
        rebuild(frontier, frontier->slot_bits + 1);

    const uint32_t key = key_of(point->at);
    struct frontier_slot *slot = slot_for(frontier, key);
    if (slot->serial < frontier->first_serial)
        *slot = (struct frontier_slot){key, frontier->first_serial + (uint32_t)frontier->count++};
    else if (frontier->points[slot->serial - frontier->first_serial].cost <= point->cost)
        return;

    const uint32_t index = slot->serial - frontier->first_serial;
    frontier->points[index] = *point;
    heap_push(&frontier->open,
              (double)(point->cost + cost_unhindered(point->at, goal, SEARCH_8_MOVES)), index);
}

bool frontier_take(struct frontier *frontier, uint32_t *index)
{
    for (struct heap_entry entry; heap_pop(&frontier->open, &entry);) {
        if (!frontier->points[entry.item].closed) {
            frontier->points[entry.item].closed = true;
            *index = entry.item;
            return true;
        }
    }
    return false;
}

void frontier_free(struct frontier *frontier)
{
    free(frontier->points);
    free(frontier->slots);
    heap_free(&frontier->open);
    *frontier = (struct frontier){0};
}
