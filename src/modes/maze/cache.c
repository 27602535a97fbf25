#include "modes/maze/cache.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/maze/texture.h"

static struct maze_cache *measure(const struct maze *maze)
{
    struct maze_cache *cache = memory_new(1, sizeof *cache);
    cache->maze = maze;
    maze_extent(maze, &cache->columns, &cache->rows);
    cache->looks_like_lattice = maze->is_lattice || texture_is_lattice(&maze->grid);
    cache->is_narrow = texture_is_narrow(&maze->grid);
    return cache;
}

struct maze_cache *maze_cache_new(const struct maze *maze, bool is_picture)
{
    struct maze_cache *cache = measure(maze);
    if (is_picture && lattice_fit_find(maze, &cache->lattice, &cache->lattice_fit))
        cache->of_lattice = measure(&cache->lattice);
    return cache;
}

void maze_cache_free(struct maze_cache *cache)
{
    if (!cache)
        return;
    maze_free(&cache->lattice);
    free(cache->of_lattice);
    searcher_free(cache->searcher);
    free(cache);
}

struct searcher *maze_cache_searcher(struct maze_cache *cache, enum search_moves moves,
                                     enum search_method method)
{
    if (!cache->searcher || moves != cache->moves || method != cache->method) {
        searcher_free(cache->searcher);
        cache->searcher = searcher_new(&cache->maze->grid, moves, method);
        cache->moves = moves;
        cache->method = method;
    }
    return cache->searcher;
}
