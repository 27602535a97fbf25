#include "sim/route/queue.h"

#include <stdlib.h>

static void bring_into_ring(struct route_queue *queue)
{
    struct heap *beyond = &queue->beyond;
    if (queue->in_ring == 0 && beyond->count > 0)
        queue->floor = beyond->entries[0].key;
    struct heap_entry entry;
    while (beyond->count > 0 &&
           route_queue_buckets_ahead(queue, beyond->entries[0].key) < ROUTE_QUEUE_BUCKETS &&
           heap_pop(beyond, &entry))
        route_queue_push(queue, entry.key, entry.item);
}

const struct route_bucket *route_queue_take(struct route_queue *queue)
{
    for (bring_into_ring(queue); queue->in_ring > 0; bring_into_ring(queue)) {
        struct route_bucket *bucket = &queue->ring[queue->current];
        if (bucket->count > 0) {
            const struct route_bucket spare = {queue->taken.items, 0, queue->taken.capacity};
            queue->taken = *bucket;
            queue->in_ring -= bucket->count;
            *bucket = spare;
            return &queue->taken;
        }
        queue->current = (queue->current + 1) % ROUTE_QUEUE_BUCKETS;
        queue->floor += queue->width;
    }
    return NULL;
}

void route_queue_free(struct route_queue *queue)
{
    for (size_t i = 0; i < ROUTE_QUEUE_BUCKETS; i++)
        free(queue->ring[i].items);
    free(queue->taken.items);
    heap_free(&queue->beyond);
}
