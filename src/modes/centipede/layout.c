#include "modes/centipede/layout.h"

#include "base/maths.h"
#include "sim/centipede/mushrooms.h"

enum {
    WALLS = 2,
    BORDER_LINES = 2,
    PANEL_COLS = 18,
    MOST_CELL_COLS = 6,
    LEAST_ROWS_FOR_BORDERS = 48
};

/* A character is twice as tall as wide, so a square cell has two columns to each of its lines. */
static int choose_cell_cols(int rows, int lines, int screen_cols)
{
    int room = (screen_cols - WALLS - PANEL_COLS) / FIELD_COLUMNS;
    if (room <= LAYOUT_TEXT_COLS) /* a large field is worth more than the panel */
        room = (screen_cols - WALLS) / FIELD_COLUMNS;
    return clamp_int(min_int(room, round_int(2.0 * lines / rows)), LAYOUT_TEXT_COLS,
                     MOST_CELL_COLS);
}

struct centipede_layout layout_fit(int rows, struct point screen)
{
    const int room = screen.y - (screen.y >= LEAST_ROWS_FOR_BORDERS ? BORDER_LINES : 0);
    struct centipede_layout layout = {.rows = rows,
                                      .cell = {choose_cell_cols(rows, room, screen.x), 1.0}};
    const int cols = FIELD_COLUMNS * layout.cell.cols;
    const int panel_cols = screen.x >= cols + WALLS + PANEL_COLS ? PANEL_COLS : 0;
    const int status_rows = panel_cols ? 0 : 1;

    int lines;
    if (layout_is_large(&layout)) {
        /* In a narrow window a cell is at most half a column taller than square. */
        lines = min_int(room - status_rows, (rows * (2 * layout.cell.cols + 1) - 1) / 4);
        layout.cell.lines = (double)lines / rows;
    } else {
        layout.folded_lines = clamp_int(rows + status_rows - screen.y, 0, rows / 2);
        lines = rows - layout.folded_lines;
    }

    const int left = max_int(0, (screen.x - cols - WALLS - panel_cols) / 2);
    const int top = max_int(0, (screen.y - lines - status_rows) / 2);
    layout.field = (struct rect){left + 1, top, cols, lines};
    layout.panel = panel_cols ? (struct rect){left + cols + WALLS, top, panel_cols, lines}
                              : (struct rect){left, top + lines, cols + WALLS, 1};
    return layout;
}

int layout_line(const struct centipede_layout *layout, int row)
{
    const int from_top = layout->rows - row;
    if (layout_is_folded(layout, row))
        return from_top / 2;
    return floor_int((from_top + 0.5) * layout->cell.lines) - layout->folded_lines;
}

int layout_column(const struct centipede_layout *layout, int x, int width)
{
    return floor_int((double)(x * layout->cell.cols) / CELL_PIXELS - (width - 1) / 2.0);
}

struct point layout_pixel_at(const struct centipede_layout *layout, struct point cell)
{
    const double column = (cell.x - layout->field.x + 1.0) / layout->cell.cols;
    const double lines_up = layout->field.y + layout->field.rows - cell.y - 0.5;
    return (struct point){floor_int(column * CELL_PIXELS) - 1,
                          floor_int((lines_up / layout->cell.lines + 0.5) * CELL_PIXELS)};
}
