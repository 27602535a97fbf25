#include "modes/centipede/layout.h"

#include "base/maths.h"
#include "sim/centipede/mushrooms.h"

enum { WALLS = 2, PANEL_COLS = 18, LARGEST_SCALE = 4, LARGE_LEAST_ROWS = 45 };

static int choose_scale(int rows, struct point screen)
{
    if (screen.y < LARGE_LEAST_ROWS)
        return LAYOUT_TEXT_SCALE;
    const int across = (screen.x - WALLS - PANEL_COLS) / FIELD_COLUMNS;
    return clamp_int(min_int(across, 2 * screen.y / rows), LAYOUT_TEXT_SCALE, LARGEST_SCALE);
}

struct layout layout_fit(int rows, struct point screen)
{
    struct layout layout = {.rows = rows, .scale = choose_scale(rows, screen)};
    const int cols = FIELD_COLUMNS * layout.scale;
    const int panel_cols = screen.x >= cols + WALLS + PANEL_COLS ? PANEL_COLS : 0;
    const int status_rows = panel_cols ? 0 : 1;
    const int unfolded = rows * layout.scale / 2;
    layout.folded_lines = clamp_int(unfolded + status_rows - screen.y, 0, rows / 2);

    const int lines = unfolded - layout.folded_lines;
    const int left = max_int(0, (screen.x - cols - WALLS - panel_cols) / 2);
    const int top = max_int(0, (screen.y - lines - status_rows) / 2);
    layout.field = (struct rect){left + 1, top, cols, lines};
    layout.panel = panel_cols ? (struct rect){left + cols + WALLS, top, panel_cols, lines}
                              : (struct rect){left, top + lines, cols + WALLS, 1};
    return layout;
}

int layout_line(const struct layout *layout, int row)
{
    const int from_top = layout->rows - row;
    if (layout_is_folded(layout, row))
        return from_top / 2;
    return (2 * from_top + 1) * layout->scale / 4 - layout->folded_lines;
}

int layout_column(const struct layout *layout, int x, int width)
{
    return floor_int((double)(x * layout->scale) / CELL_PIXELS - (width - 1) / 2.0);
}

struct point layout_pixel_at(const struct layout *layout, struct point cell)
{
    const double column = (cell.x - layout->field.x + 1.0) / layout->scale;
    const double lines_up = layout->field.y + layout->field.rows - cell.y - 0.5;
    return (struct point){floor_int(column * CELL_PIXELS) - 1,
                          floor_int((2 * lines_up / layout->scale + 0.5) * CELL_PIXELS)};
}
