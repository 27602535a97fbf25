#include "sim/maze/bfs_layer.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"

static void reserve(struct bfs_layer *layer, size_t count)
{
    if (count <= layer->capacity)
        return;
    layer->cells = memory_reserve(layer->cells, &layer->capacity, count, sizeof *layer->cells);
    layer->next_cells =
        memory_resize(layer->next_cells, layer->capacity, sizeof *layer->next_cells);
}

void bfs_layer_start(struct bfs_layer *layer, struct grid *unvisited, uint32_t source)
{
    reserve(layer, 1);
    layer->cells[0] = source;
    layer->count = 1;
    bits_clear(unvisited->words, source);
}

/* Appends the cell at `end` if it is unvisited, and returns the new end. It does so without a
 * branch, which would be mispredicted all through a maze. */
static inline uint32_t *visit(uint32_t *end, uint64_t *unvisited, uint32_t cell)
{
    *end = cell;
    end += bits_test(unvisited, cell);
    bits_clear(unvisited, cell);
    return end;
}

bool bfs_layer_advance(struct bfs_layer *layer, struct grid *unvisited)
{
    reserve(layer, 4 * layer->count);

    const uint32_t pitch = grid_pitch(unvisited);
    const size_t count = layer->count;
    uint32_t *const cells = layer->cells, *const next = layer->next_cells, *end = next;
    uint64_t *const words = unvisited->words;
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = cells[i];
        end = visit(end, words, cell - pitch);
        end = visit(end, words, cell - 1);
        end = visit(end, words, cell + 1);
        end = visit(end, words, cell + pitch);
    }
    if (end == next)
        return false;
    *layer = (struct bfs_layer){next, cells, (size_t)(end - next), layer->capacity};
    return true;
}

void bfs_layer_free(struct bfs_layer *layer)
{
    free(layer->cells);
    free(layer->next_cells);
    *layer = (struct bfs_layer){0};
}
