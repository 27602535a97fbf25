/*
 * Among thousands of specks, which are obstacles smaller than the spaces between them, nearly
 * everything is in view of everything else. So they are left out at first, and those near the path
 * are put back until it meets no other. A shortest path among some of the obstacles that is clear
 * of the rest is a shortest path among all.
 */
#include "sim/board/shortest.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/board/passage.h"
#include "sim/board/tangents.h"

enum { FEW_OBSTACLES = 200 };

/* Keeps what lies within `margin` of the path. Returns how many that adds. */
static uint32_t keep_near(const struct space *space, const struct path *path, double margin,
                          bool *is_kept)
{
    uint32_t added = 0;
    for (size_t i = 0; i < path->count; i++) {
        const struct path_piece *piece = &path->pieces[i];
        const struct vec2 to = path_piece_beyond(piece, piece->length).from;
        const double reach = margin + (piece->curvature == 0.0 ? 0.0 : piece->length / 2.0);
        struct space_walk walk = space_walk(space, box_grown(box_between(piece->from, to), reach));
        for (const struct obstacle *near; (near = space_next(&walk)) != NULL;) {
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
static bool search_without_specks(const struct space *space, struct vec2 start, struct vec2 goal,
                                  struct path *path)
{
    const double spacing = space_spacing(space);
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
        struct space part = space_part(space, is_kept);
        const bool is_found = tangents_search(&part, start, goal, path);
        space_free(&part);
        if (!is_found)
            break;
        const uint32_t met = keep_near(space, path, 0.0, is_kept);
        is_clear = met == 0;
        if (!is_clear) {
            kept += met + keep_near(space, path, ldexp(spacing, round), is_kept);
            path_free(path);
        }
    }
    free(is_kept);
    return is_clear;
}

bool shortest_path(const struct space *space, struct vec2 start, struct vec2 goal,
                   struct path *path)
{
    *path = (struct path){0};
    if (!passage_may_exist(space, start, goal))
        return false;
    return vec2_distance(start, goal) <= space->slack ||
           (space->count > FEW_OBSTACLES && search_without_specks(space, start, goal, path)) ||
           tangents_search(space, start, goal, path);
}
