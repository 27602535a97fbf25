/* The walls of a board, and the frame round it, which lies just outside the pane. */
#ifndef MODES_BOARD_WALLS_H
#define MODES_BOARD_WALLS_H

#include "draw/draw.h"
#include "sim/board/board.h"

enum board_wall_rendering {
    WALLS_TO_SCALE, /* thick ones solid, and thin ones as lines */
    WALLS_PIXELS,   /* all in half blocks, because lines would leave no rows between them */
    WALLS_SHADED    /* there are too many to tell apart */
};

enum board_wall_rendering board_wall_rendering(const struct pane *pane, const struct board *board);
void board_draw_walls(const struct pane *pane, const struct board *board);

#endif
