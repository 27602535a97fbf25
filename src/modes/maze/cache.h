/* A maze with what searching it and drawing it need, worked out once. */
#ifndef MODES_MAZE_CACHE_H
#define MODES_MAZE_CACHE_H

#include "sim/maze/lattice_fit.h"

struct maze_cache {
    const struct maze *maze;
    struct interval columns, rows;      /* the squares that are not margin */
    bool looks_like_lattice, is_narrow; /* see survey.h */

    struct maze_cache *of_lattice; /* of `lattice`, or null */
    struct maze lattice;           /* that a picture is an enlargement of */
    struct lattice_fit lattice_fit;

    struct searcher *searcher; /* kept while the two below stay as they are */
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
