/* A maze with what searching it and drawing it need, worked out once. */
#ifndef MODES_MAZE_PREPARED_H
#define MODES_MAZE_PREPARED_H

#include "sim/maze/sketch.h"

struct prepared_maze {
    const struct maze *maze;
    struct interval columns, rows; /* the squares that are not margin */
    bool is_ruled, is_fine;        /* see survey.h */

    struct prepared_maze *sketch; /* of `lattice`, or null */
    struct maze lattice;          /* that a picture is an enlargement of */
    struct sketch_scale sketch_scale;

    struct searcher *searcher; /* kept while the two below stay as they are */
    enum search_moves moves;
    enum search_method method;
};

/* The maze must outlive the result. */
struct prepared_maze *prepared_maze_new(const struct maze *maze, bool is_picture);
void prepared_maze_free(struct prepared_maze *prepared);

/* A searcher of the maze, good until the next call. */
struct searcher *prepared_maze_searcher(struct prepared_maze *prepared, enum search_moves moves,
                                        enum search_method method);

#endif
