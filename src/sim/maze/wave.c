/* Breadth-first search for 4 moves, in two bits a cell and with nothing to prepare.
 *
 * Neighbours are always one move nearer the start or one farther, so the second lowest bit of each
 * cell's distance tells which, and that is enough to find the way back (Akers, 1967). */
#include <string.h>

#include "base/bits.h"
#include "base/cancel.h"
#include "sim/maze/query.h"
#include "sim/maze/ripple.h"

struct wave {
    struct grid grid;
    struct grid dry;   /* free and not yet reached */
    struct grid phase; /* bit 1 of the distance */
    struct ripple ripple;
};

static void *create(const struct grid *grid, enum search_moves moves)
{
    (void)moves;
    const struct wave wave = {.grid = *grid,
                              .dry = grid_new(grid->width, grid->height),
                              .phase = grid_new(grid->width, grid->height)};
    return memory_copy(&wave, 1, sizeof wave);
}

static void destroy(void *state)
{
    struct wave *wave = state;
    grid_free(&wave->dry);
    grid_free(&wave->phase);
    ripple_free(&wave->ripple);
    free(wave);
}

static bool phase_of(size_t distance)
{
    return distance >> 1 & 1;
}

/* The heading to a neighbour that is nearer the start; `preferred`, if that is one. */
static enum heading way_back(const struct wave *wave, struct point from, size_t distance,
                             enum heading preferred)
{
    for (enum heading heading = preferred;; heading = heading_turned(heading, 1)) {
        const struct point next = point_moved(from, heading, 1);
        if (grid_is_free(&wave->grid, next.x, next.y) &&
            !grid_is_free(&wave->dry, next.x, next.y) &&
            grid_is_free(&wave->phase, next.x, next.y) == phase_of(distance - 1))
            return heading;
    }
}

static void trace_back(const struct wave *wave, struct point at, size_t distance,
                       struct grid_path *path)
{
    enum heading heading = HEADING_NORTH;
    for (grid_path_add(path, at); distance > 0; distance--) {
        heading = way_back(wave, at, distance, heading);
        at = point_moved(at, heading, 1);
        grid_path_add(path, at);
    }
}

static void report_ring(const struct wave *wave, const struct query *query, size_t distance)
{
    for (size_t i = 0; i < wave->ripple.count; i++) {
        const struct point at = cell_point(&wave->grid, wave->ripple.ring[i]);
        if (distance == 0)
            query_visit(query, at, at);
        else
            query_visit(query, point_moved(at, way_back(wave, at, distance, HEADING_NORTH), 1), at);
    }
}

static bool find(void *state, const struct query *query, struct grid_path *path)
{
    struct wave *wave = state;
    const size_t bytes = grid_word_count(&wave->grid) * sizeof *wave->grid.words;
    memcpy(wave->dry.words, wave->grid.words, bytes);
    memset(wave->phase.words, 0, bytes);
    ripple_start(&wave->ripple, &wave->dry, cell_at(&wave->grid, query->start));

    for (size_t distance = 0;; distance++) {
        for (size_t i = 0, count = phase_of(distance) ? wave->ripple.count : 0; i < count; i++)
            bits_set(wave->phase.words, wave->ripple.ring[i]);
        if (query->observer)
            report_ring(wave, query, distance);
        for (size_t i = 0; i < query->goal_count; i++) {
            if (!grid_is_free(&wave->dry, query->goals[i].x, query->goals[i].y)) {
                trace_back(wave, query->goals[i], distance, path);
                return true;
            }
        }
        if (!ripple_spread(&wave->ripple, &wave->dry) ||
            (distance % 1024 == 1023 && cancel_is_requested()))
            return false;
    }
}

static const struct grid *unvisited(const void *state)
{
    const struct wave *wave = state;
    return &wave->dry;
}

const struct search_engine wave_engine = {create, find, destroy, unvisited};
