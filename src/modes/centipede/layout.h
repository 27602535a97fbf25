/* Where the field and the panel go on a screen of some size. */
#ifndef MODES_CENTIPEDE_LAYOUT_H
#define MODES_CENTIPEDE_LAYOUT_H

#include "base/vec2.h"
#include "canvas/canvas.h"

enum { LAYOUT_LEAST_COLS = 62, LAYOUT_LEAST_ROWS = 21, LAYOUT_TEXT_COLS = 2 };

/* What one cell of the game takes on the screen. */
struct centipede_cell_size {
    int cols;
    double lines;
};

struct centipede_layout {
    struct rect field; /* inside the walls */
    struct rect panel; /* beside the field, or else one line below it */
    int rows;          /* of the game */
    struct centipede_cell_size cell;
    int folded_lines; /* at the top, each showing two rows */
};

struct centipede_layout layout_fit(int rows, struct point screen);

/* Whether sprites are drawn large, rather than as one line of characters. */
static inline bool layout_is_large(const struct centipede_layout *layout)
{
    return layout->cell.cols > LAYOUT_TEXT_COLS;
}

static inline bool layout_has_side_panel(const struct centipede_layout *layout)
{
    return layout->panel.y == layout->field.y;
}

/* The line of the field, from its top, that shows the middle of a row. */
int layout_line(const struct centipede_layout *layout, int row);

/* On a short screen the top rows are folded: each line shows two of them. */
static inline bool layout_is_folded(const struct centipede_layout *layout, int row)
{
    return row > layout->rows - 2 * layout->folded_lines;
}

/* Whether a folded row is the upper of the two on its line. */
static inline bool layout_is_high(const struct centipede_layout *layout, int row)
{
    return (layout->rows - row) % 2 == 0;
}

/* The column of the field where something `width` columns wide starts, if centred on `x`. */
int layout_column(const struct centipede_layout *layout, int x, int width);

/* The game's pixel under a cell of the screen. Only right for rows that are not folded. */
struct point layout_pixel_at(const struct centipede_layout *layout, struct point cell);

#endif
