#include "sim/board/path.h"

#include <stdlib.h>

#include "base/memory.h"

/* A turn of fewer radians than this is rounding, as when a line grazes a row of corners. */
#define LEAST_TURN 1e-6

static void add_piece(struct board_path *path, struct board_path_piece piece)
{
    path->pieces = memory_reserve(path->pieces, &path->capacity, path->count + 1, sizeof piece);
    path->pieces[path->count++] = piece;
    path->length += piece.length;
}

void board_path_add_line(struct board_path *path, struct vec2 from, struct vec2 to,
                         double tolerance)
{
    const struct board_path_piece line = {from, vec2_unit(vec2_sub(to, from)),
                                          vec2_distance(from, to), 0.0};
    if (line.length <= tolerance)
        return;
    struct board_path_piece *last = path->count > 0 ? &path->pieces[path->count - 1] : NULL;
    if (last != NULL && last->curvature == 0.0 &&
        vec2_distance(last->heading, line.heading) * line.length <= tolerance) {
        last->length += line.length;
        path->length += line.length;
    } else {
        add_piece(path, line);
    }
}

void board_path_add_arc(struct board_path *path, const struct board_arc *arc, double tolerance)
{
    const double length = arc->radius * fabs(arc->sweep);
    if (length <= tolerance || fabs(arc->sweep) < LEAST_TURN)
        return;
    const double turn = sign(arc->sweep);
    add_piece(path, (struct board_path_piece){board_arc_point(arc, arc->from),
                                              vec2_scale(vec2_perp(vec2_at_angle(arc->from)), turn),
                                              length, turn / arc->radius});
}

void board_path_free(struct board_path *path)
{
    free(path->pieces);
    *path = (struct board_path){0};
}

struct board_path_piece board_path_piece_beyond(const struct board_path_piece *piece,
                                                double distance)
{
    struct board_path_piece rest = *piece;
    rest.length -= distance;
    if (piece->curvature == 0.0) {
        rest.from = vec2_along(piece->from, piece->heading, distance);
        return rest;
    }
    const double angle = piece->curvature * distance;
    const struct vec2 side = vec2_perp(piece->heading);
    rest.from = vec2_along(vec2_along(piece->from, piece->heading, sin(angle) / piece->curvature),
                           side, 2.0 * square(sin(angle / 2.0)) / piece->curvature);
    rest.heading = vec2_along(vec2_scale(piece->heading, cos(angle)), side, sin(angle));
    return rest;
}

bool board_path_pieces_kink(const struct board_path_piece *first,
                            const struct board_path_piece *second)
{
    return vec2_distance(board_path_piece_beyond(first, first->length).heading, second->heading) >
           10.0 * LEAST_TURN;
}
