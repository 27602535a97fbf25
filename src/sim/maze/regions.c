/* Which cells are joined to which. */
#include "base/bits.h"
#include "sim/maze/query.h"
#include "sim/maze/ripple.h"

struct flood {
    size_t size;
    uint32_t last; /* a cell that is as many moves from the source as any */
};

/* Turns the region around `source`, which is free, to wall. */
static struct flood flood(struct grid *grid, uint32_t source)
{
    struct ripple ripple = {0};
    size_t size = 1;

    ripple_start(&ripple, grid, source);
    while (ripple_spread(&ripple, grid))
        size += ripple.count;

    const struct flood result = {size, ripple.ring[ripple.count - 1]};
    ripple_free(&ripple);
    return result;
}

struct grid search_reachable(const struct grid *grid, struct point start)
{
    struct grid reached = grid_copy(grid);
    if (grid_is_free(grid, start.x, start.y))
        flood(&reached, cell_at(grid, start));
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
bool search_far_apart(const struct grid *grid, struct point *start, struct point *goal)
{
    const struct flood region = largest_region(grid);
    if (region.size == 0)
        return false;

    struct grid left = grid_copy(grid);
    const uint32_t other = flood(&left, region.last).last;
    grid_free(&left);
    *start = cell_point(grid, other < region.last ? other : region.last);
    *goal = cell_point(grid, other < region.last ? region.last : other);
    return true;
}
