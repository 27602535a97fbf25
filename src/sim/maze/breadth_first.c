/*
 * Breadth-first search for 4 moves, in two bits a cell and with nothing to prepare.
 *
 * No parents are stored. A neighbour is always one move nearer to the start or one farther, so bit
 * 1 of each cell's distance tells which, and that is enough to trace the way back (Akers, 1967).
 */
#include <string.h>

#include "base/bits.h"
#include "base/cancel.h"
#include "sim/maze/bfs_layer.h"
#include "sim/maze/search_query.h"

struct breadth_first {
    struct grid grid;
    struct grid unvisited; /* free and not yet reached */
    struct grid phase;     /* bit 1 of the distance */
    struct bfs_layer layer;
};

static void *create(const struct grid *grid, enum search_moves moves)
{
    (void)moves;
    const struct breadth_first search = {.grid = *grid,
                                         .unvisited = grid_new(grid->width, grid->height),
                                         .phase = grid_new(grid->width, grid->height)};
    return memory_copy(&search, 1, sizeof search);
}

static void destroy(void *state)
{
    struct breadth_first *search = state;
    grid_free(&search->unvisited);
    grid_free(&search->phase);
    bfs_layer_free(&search->layer);
    free(search);
}

static bool phase_of(size_t distance)
{
    return distance >> 1 & 1;
}

/* The heading to a neighbour that is nearer the start; `preferred`, if that is one. */
static enum heading way_back(const struct breadth_first *search, struct point from, size_t distance,
                             enum heading preferred)
{
    for (enum heading heading = preferred;; heading = heading_turned(heading, 1)) {
        const struct point next = point_moved(from, heading, 1);
        if (grid_is_free(&search->grid, next.x, next.y) &&
            !grid_is_free(&search->unvisited, next.x, next.y) &&
            grid_is_free(&search->phase, next.x, next.y) == phase_of(distance - 1))
            return heading;
    }
}

static void trace_back(const struct breadth_first *search, struct point at, size_t distance,
                       struct grid_path *path)
{
    enum heading heading = HEADING_NORTH;
    for (grid_path_add(path, at); distance > 0; distance--) {
        heading = way_back(search, at, distance, heading);
        at = point_moved(at, heading, 1);
        grid_path_add(path, at);
    }
}

static void report_layer(const struct breadth_first *search, const struct search_query *query,
                         size_t distance)
{
    for (size_t i = 0; i < search->layer.count; i++) {
        const struct point at = grid_point(&search->grid, search->layer.cells[i]);
        if (distance == 0)
            search_query_visit(query, at, at);
        else
            search_query_visit(
                query, point_moved(at, way_back(search, at, distance, HEADING_NORTH), 1), at);
    }
}

static bool find(void *state, const struct search_query *query, struct grid_path *path)
{
    struct breadth_first *search = state;
    const size_t bytes = grid_word_count(&search->grid) * sizeof *search->grid.words;
    memcpy(search->unvisited.words, search->grid.words, bytes);
    memset(search->phase.words, 0, bytes);
    bfs_layer_start(&search->layer, &search->unvisited, grid_index(&search->grid, query->start));

    for (size_t distance = 0;; distance++) {
        for (size_t i = 0, count = phase_of(distance) ? search->layer.count : 0; i < count; i++)
            bits_set(search->phase.words, search->layer.cells[i]);
        if (query->observer)
            report_layer(search, query, distance);
        for (size_t i = 0; i < query->goal_count; i++) {
            if (!grid_is_free(&search->unvisited, query->goals[i].x, query->goals[i].y)) {
                trace_back(search, query->goals[i], distance, path);
                return true;
            }
        }
        if (!bfs_layer_advance(&search->layer, &search->unvisited) ||
            (distance % 1024 == 1023 && cancel_is_requested()))
            return false;
    }
}

static const struct grid *get_unvisited(const void *state)
{
    const struct breadth_first *search = state;
    return &search->unvisited;
}

const struct search_algorithm breadth_first_algorithm = {create, find, destroy, get_unvisited};
