/* One search of a puzzle. What only some pictures need is worked out when it is first asked for. */
#ifndef MODES_MAZE_SOLUTION_H
#define MODES_MAZE_SOLUTION_H

#include "modes/maze/puzzle.h"
#include "sim/maze/survey.h"

/* How long the replay of any search takes. */
enum { SOLUTION_REPLAY_SECONDS = 6 };

struct solution {
    struct puzzle *puzzle;
    const struct maze *maze;
    struct maze_ends ends;
    enum search_moves moves;
    enum search_method method;
    size_t query; /* its place in the scenario, if there is one */

    bool is_solved;
    struct grid_path route;
    struct solution_extras *extras;
};

/* The squares that a search had reached at some moment. */
struct search_progress {
    const struct grid *reached;
    const struct visit {
        uint16_t from_x, from_y, x, y;
    } * visits;
    size_t count, total; /* of visits, by then and in the end */
};

struct solution *solution_new(struct puzzle *puzzle, const struct options *options,
                              struct error *err);

/* The same ends and route on the puzzle's sketch, which it must have. It can be drawn, but not
 * replayed. */
struct solution *solution_sketched(const struct solution *solution);
void solution_free(struct solution *solution);

/* The goal that the route ends at, or else the first. */
struct point solution_goal(const struct solution *solution);

/* The squares that the start is joined to, and the number of cells among them. */
const struct grid *solution_reachable(const struct solution *solution);
size_t solution_count_reachable(const struct solution *solution);

/* From the start, or null if that is not a free cell. */
const struct distance_map *solution_distances(const struct solution *solution);

/* `seconds` into the replay. Good until the next call. */
struct search_progress solution_replay(const struct solution *solution, double seconds);

#endif
