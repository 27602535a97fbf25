/* A route across the board, without its timing: straight lines and arcs, end to end. */
#ifndef SIM_BOARD_PATH_H
#define SIM_BOARD_PATH_H

#include <stddef.h>

#include "base/vec2.h"
#include "sim/board/obstacle.h"

struct board_path_piece {
    struct vec2 from;
    struct vec2 heading; /* a unit vector */
    double length;
    double curvature; /* positive from +x towards +y; 0 for a line */
};

/* A zeroed struct is an empty path. */
struct board_path {
    struct board_path_piece *pieces;
    size_t count, capacity;
    double length;
};

/* These leave out what is no longer than `tolerance`, and join lines that run straight on. */
void board_path_add_line(struct board_path *path, struct vec2 from, struct vec2 to,
                         double tolerance);
void board_path_add_arc(struct board_path *path, const struct board_arc *arc, double tolerance);

void board_path_free(struct board_path *path);

/* What is left of a piece after `distance`. */
struct board_path_piece board_path_piece_beyond(const struct board_path_piece *piece,
                                                double distance);

/* Whether the heading jumps from one piece to the next, so that the ball must stop between. */
bool board_path_pieces_kink(const struct board_path_piece *first,
                            const struct board_path_piece *second);

#endif
