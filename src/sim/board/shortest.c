/*
 * Among thousands of obstacles that are smaller than the spaces between them, nearly
 * everything is in view of everything else. So they are left out at first, and those near the path
 * are put back until it meets no other. A shortest path among some of the obstacles that is clear
 * of the rest is a shortest path among all.
 */
#include "sim/board/shortest.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/board/connectivity.h"
#include "sim/board/tangent_search.h"

enum { FEW_OBSTACLES = 200 };

/* Keeps what lies within `margin` of the path. Returns how many that adds. */
static uint32_t keep_near(const struct board_space *space, const struct board_path *path,
                          double margin, bool *is_kept)
{
    uint32_t added = 0;
    for (size_t i = 0; i < path->count; i++) {
        const struct board_path_piece *piece = &path->pieces[i];
        const struct vec2 to = board_path_piece_beyond(piece, piece->length).from;
        const double reach = margin + (piece->curvature == 0.0 ? 0.0 : piece->length / 2.0);
        struct board_space_query query =
            board_space_query(space, box_grown(box_between(piece->from, to), reach));
        for (const struct obstacle *near; (near = board_space_next(&query)) != NULL;) {
            bool *kept = &is_kept[near - space->obstacles];
            if (!*kept && obstacle_segment_gap(near, piece->from, to) < reach) {
                *kept = true;
                added++;
            }
        }
    }
    return added;
}

/* False, with an empty path, once so few are left out that nothing is saved. */
static bool search_without_small_obstacles(const struct board_space *space, struct vec2 start,
                                           struct vec2 goal, struct board_path *path)
{
    const double spacing = board_space_spacing(space);
    bool *is_kept = memory_new(space->count, sizeof *is_kept);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < space->count; i++) {
        const struct obstacle *obstacle = &space->obstacles[i];
        is_kept[i] = obstacle->kind == OBSTACLE_FRAME ||
                     vec2_length(box_size(obstacle->core)) + 2.0 * obstacle->radius > spacing;
        kept += is_kept[i];
    }

    bool is_clear = false;
    for (int round = 0; !is_clear && kept < space->count / 2; round++) {
        struct board_space part = board_space_subset(space, is_kept);
        const bool is_found = tangent_search(&part, start, goal, path);
        board_space_free(&part);
        if (!is_found)
            break;
        const uint32_t met = keep_near(space, path, 0.0, is_kept);
        is_clear = met == 0;
        if (!is_clear) {
            kept += met + keep_near(space, path, ldexp(spacing, round), is_kept);
            board_path_free(path);
        }
    }
    free(is_kept);
    return is_clear;
}

bool shortest_path(const struct board_space *space, struct vec2 start, struct vec2 goal,
                   struct board_path *path)
{
    *path = (struct board_path){0};
    if (!connectivity_may_have_route(space, start, goal))
        return false;
    return vec2_distance(start, goal) <= space->tolerance ||
           (space->count > FEW_OBSTACLES &&
            search_without_small_obstacles(space, start, goal, path)) ||
           tangent_search(space, start, goal, path);
}
