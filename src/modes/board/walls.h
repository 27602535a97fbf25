/* The walls of a board, and the frame round it, which lies just outside the pane. */
#ifndef MODES_BOARD_WALLS_H
#define MODES_BOARD_WALLS_H

#include "draw/draw.h"
#include "sim/board/board.h"

enum wall_look {
    WALLS_TRUE,   /* thick ones solid, and thin ones as lines */
    WALLS_PIXELS, /* all in half blocks, because lines would leave no rows between them */
    WALLS_SHADED  /* there are too many to tell apart */
};

enum wall_look walls_look(const struct pane *pane, const struct board *board);
void walls_draw(const struct pane *pane, const struct board *board);

#endif
