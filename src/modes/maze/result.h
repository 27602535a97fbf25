/* One search of a maze. What only some pictures need is worked out when it is first asked for. */
#ifndef MODES_MAZE_RESULT_H
#define MODES_MAZE_RESULT_H

#include "engine/study.h"
#include "modes/maze/check.h"
#include "modes/maze/setup.h"
#include "sim/maze/centreline.h"
#include "sim/maze/distance_map.h"
#include "sim/maze/search_trace.h"

/* How long the animation of any search takes. */
enum { MAZE_ANIMATION_SECONDS = 6 };

struct maze_result {
    struct maze_setup *setup;
    const struct maze_reading *reading;
    struct maze_cache *cache;
    const struct maze *maze;
    struct maze_ends ends;
    enum search_moves moves;
    enum search_method method;
    size_t query; /* its place in the scenario, if there is one */

    bool is_solved;
    struct grid_path route;   /* under --check, as far as it is legal */
    size_t visited;           /* cells that the search expanded */
    double shortest;          /* the length of a shortest route, or NaN if there is none */
    struct maze_check *check; /* or null */
    struct maze_result_extras *extras;
};

struct maze_result *maze_result_new(struct maze_setup *setup, const struct options *options,
                                    struct error *err);

/* A new result with the same ends and route, on the lattice that was fitted to the picture. There
 * must be one. It can be drawn, but not animated. */
struct maze_result *maze_result_on_lattice(const struct maze_result *result);
void maze_result_free(struct maze_result *result);

/* The goal that the route ends at, or else the first. */
struct point maze_result_goal(const struct maze_result *result);

/* The route as it is drawn: in a picture, along the middle of the corridors. */
const struct centreline *maze_result_centreline(const struct maze_result *result);
const struct cell_list *maze_result_drawn_cells(const struct maze_result *result);

/* The squares that the start is joined to, and the number of cells among them. */
const struct grid *maze_result_reachable(const struct maze_result *result);
size_t maze_result_count_reachable(const struct maze_result *result);

/* From the start, or null if that is not a free cell. */
const struct distance_map *maze_result_distances(const struct maze_result *result);

/* The search as it stands `seconds` into the animation. Valid until the next call. */
const struct search_trace *maze_result_trace(const struct maze_result *result, double seconds);

/* The seconds that the animation gives to each expansion. */
double maze_result_animation_step(const struct maze_result *result);

/* If no route was found, the squares to shade instead: all that can be reached or, if there is a
 * route that the method missed, those that it visited. Otherwise null. */
const struct grid *maze_result_shaded(const struct maze_result *result);

static inline bool maze_result_is_shortest(const struct maze_result *result)
{
    return result->is_solved && result->route.length <= result->shortest * (1.0 + 1e-12);
}

/* Whether the view is part of the way through the animation of the search. */
static inline bool maze_is_animating(const struct study_view *view)
{
    return view->time < MAZE_ANIMATION_SECONDS;
}

#endif
