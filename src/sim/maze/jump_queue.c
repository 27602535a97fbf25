#include "sim/maze/jump_queue.h"

struct jump_queue_slot {
    uint32_t key;
    uint32_t serial; /* first_serial plus the index of the point */
};

enum { FIRST_SLOT_BITS = 10, SLOTS_A_POINT = 4 };

static uint32_t key_of(struct point at)
{
    return (uint32_t)at.y << 16 | (uint32_t)at.x;
}

/* The slot that holds `key`, or the empty one where it belongs. */
static struct jump_queue_slot *slot_for(const struct jump_queue *queue, uint32_t key)
{
    const size_t mask = ((size_t)1 << queue->slot_bits) - 1;
    size_t at = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - queue->slot_bits));
    while (queue->slots[at].serial >= queue->first_serial && queue->slots[at].key != key)
        at = (at + 1) & mask;
    return &queue->slots[at];
}

static void rebuild(struct jump_queue *queue, int slot_bits)
{
    free(queue->slots);
    queue->slots = memory_new((size_t)1 << slot_bits, sizeof *queue->slots);
    queue->slot_bits = slot_bits;
    queue->first_serial = 1;
    queue->capacity = ((size_t)1 << slot_bits) / SLOTS_A_POINT;
    queue->points = memory_resize(queue->points, queue->capacity, sizeof *queue->points);
    for (uint32_t i = 0; i < queue->count; i++) {
        const uint32_t key = key_of(queue->points[i].at);
        *slot_for(queue, key) = (struct jump_queue_slot){key, 1 + i};
    }
}

void jump_queue_restart(struct jump_queue *queue)
{
    queue->first_serial += (uint32_t)queue->count;
    queue->count = 0;
    heap_clear(&queue->open);
    if (!queue->slots || queue->first_serial > UINT32_MAX / 2)
        rebuild(queue, FIRST_SLOT_BITS);
}

void jump_queue_push(struct jump_queue *queue, const struct jump_point *point, struct point goal)
{
    if (queue->count == queue->capacity)
        rebuild(queue, queue->slot_bits + 1);

    const uint32_t key = key_of(point->at);
    struct jump_queue_slot *slot = slot_for(queue, key);
    if (slot->serial < queue->first_serial)
        *slot = (struct jump_queue_slot){key, queue->first_serial + (uint32_t)queue->count++};
    else if (queue->points[slot->serial - queue->first_serial].cost <= point->cost)
        return;

    const uint32_t index = slot->serial - queue->first_serial;
    queue->points[index] = *point;
    heap_push(&queue->open,
              (double)(point->cost + search_open_cost(point->at, goal, SEARCH_8_MOVES)), index);
}

bool jump_queue_pop(struct jump_queue *queue, uint32_t *index)
{
    for (struct heap_entry entry; heap_pop(&queue->open, &entry);) {
        if (!queue->points[entry.item].closed) {
            queue->points[entry.item].closed = true;
            *index = entry.item;
            return true;
        }
    }
    return false;
}

void jump_queue_free(struct jump_queue *queue)
{
    free(queue->points);
    free(queue->slots);
    heap_free(&queue->open);
    *queue = (struct jump_queue){0};
}
