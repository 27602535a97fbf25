/* A way across the board, without its timing: straight lines and arcs, end to end. */
#ifndef SIM_BOARD_PATH_H
#define SIM_BOARD_PATH_H

#include <stddef.h>

#include "base/vec2.h"
#include "sim/board/obstacle.h"

struct path_piece {
    struct vec2 from;
    struct vec2 heading; /* a unit vector */
    double length;
    double curvature; /* positive from +x towards +y; 0 for a line */
};

/* A zeroed struct is an empty path. */
struct path {
    struct path_piece *pieces;
    size_t count, capacity;
    double length;
};

/* These leave out what is no longer than `slack`, and join lines that run straight on. */
void path_add_line(struct path *path, struct vec2 from, struct vec2 to, double slack);
void path_add_arc(struct path *path, const struct board_arc *arc, double slack);

void path_free(struct path *path);

/* What is left of a piece after `distance`. */
struct path_piece path_piece_beyond(const struct path_piece *piece, double distance);

/* Whether the heading jumps from one piece to the next, so that the ball must stop between. */
bool path_pieces_kink(const struct path_piece *first, const struct path_piece *second);

#endif
