/*
 * What searching and drawing a maze need to know of it, worked out once and shared by its results.
 */
#ifndef MODES_MAZE_CACHE_H
#define MODES_MAZE_CACHE_H

#include "sim/maze/lattice_fit.h"

struct maze_cache {
    const struct maze *maze;
    struct cell_interval columns, rows; /* the squares that are not margin */
    bool looks_like_lattice, is_narrow; /* see sim/maze/texture.h */

    struct maze_cache *of_lattice; /* the cache of `lattice`, or null if there is none */
    struct maze lattice;           /* for a picture, the lattice that it is an enlargement of */
    struct lattice_fit lattice_fit;

    struct searcher *searcher; /* for `moves` and `method`; replaced when either changes */
    enum search_moves moves;
    enum search_method method;
};

/* The maze must outlive the result. */
struct maze_cache *maze_cache_new(const struct maze *maze, bool is_picture);
void maze_cache_free(struct maze_cache *cache);

/* A searcher of the maze, good until the next call. */
struct searcher *maze_cache_searcher(struct maze_cache *cache, enum search_moves moves,
                                     enum search_method method);

#endif
