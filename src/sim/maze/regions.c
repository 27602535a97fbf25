#include "sim/maze/regions.h"

#include "base/bits.h"
#include "sim/maze/bfs_layer.h"

struct flood {
    size_t size;
    uint32_t last; /* a cell that is as many moves from the source as any */
};

/* Turns the region around `source`, which is free, to wall. */
static struct flood flood(struct grid *grid, uint32_t source)
{
    struct bfs_layer layer = {0};
    size_t size = 1;

    bfs_layer_start(&layer, grid, source);
    while (bfs_layer_advance(&layer, grid))
        size += layer.count;

    const struct flood result = {size, layer.cells[layer.count - 1]};
    bfs_layer_free(&layer);
    return result;
}

struct grid regions_reachable(const struct grid *grid, struct point start)
{
    struct grid reached = grid_copy(grid);
    if (grid_is_free(grid, start.x, start.y))
        flood(&reached, grid_index(grid, start));
    for (size_t i = 0; i < grid_word_count(grid); i++)
        reached.words[i] ^= grid->words[i];
    return reached;
}

static struct flood largest_region(const struct grid *grid)
{
    struct grid left = grid_copy(grid);
    struct flood largest = {0, 0};
    for (size_t i = 0; i < grid_word_count(grid); i++) {
        while (left.words[i] != 0) {
            const struct flood region =
                flood(&left, (uint32_t)i * 64 + (uint32_t)bits_lowest(left.words[i]));
            if (region.size > largest.size)
                largest = region;
        }
    }
    grid_free(&left);
    return largest;
}

/* The farthest cell from anywhere and the farthest from that: in a tree, a longest path's ends. */
bool regions_far_apart(const struct grid *grid, struct point *start, struct point *goal)
{
    const struct flood region = largest_region(grid);
    if (region.size == 0)
        return false;

    struct grid left = grid_copy(grid);
    const uint32_t other = flood(&left, region.last).last;
    grid_free(&left);
    *start = grid_point(grid, other < region.last ? other : region.last);
    *goal = grid_point(grid, other < region.last ? region.last : other);
    return true;
}
