/* The order in which a search visits cells, recorded so that it can be animated one expansion at a
 * time. */
#ifndef SIM_MAZE_SEARCH_TRACE_H
#define SIM_MAZE_SEARCH_TRACE_H

#include "sim/maze/maze.h"

struct search_trace {
    const struct maze *maze;
    const struct cell_list *goals;
    enum search_moves moves;
    enum search_method method;

    struct search_visit {
        uint16_t from_x, from_y, x, y; /* squares */
    } * visits;
    size_t total, capacity;
    float *costs; /* of each cell that is expanded; null for a method that has no frontier */

    /* After the first `count` visits. Both are sets of squares. */
    size_t count;
    struct grid reached, frontier;
};

/* Runs the search. The maze and the goals must outlive the result. */
struct search_trace search_trace_new(const struct maze *maze, struct point start,
                                     const struct cell_list *goals, enum search_moves moves,
                                     enum search_method method);
void search_trace_free(struct search_trace *trace);

/* Sets `reached` and `frontier` as they were after `count` visits, or after the last. */
void search_trace_seek(struct search_trace *trace, size_t count);

/* g: the length of the way to a cell that has been found by now, or NaN. */
double search_trace_cost(const struct search_trace *trace, struct point cell);

/* h: the length from a cell to the nearest goal if there were no walls. */
double search_trace_estimate(const struct search_trace *trace, struct point cell);

#endif
