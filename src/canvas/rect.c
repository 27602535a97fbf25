#include "canvas/rect.h"

#include "base/maths.h"

struct rect rect_take_top(struct rect *rect, int rows)
{
    const struct rect strip = {rect->x, rect->y, rect->cols, clamp_int(rows, 0, rect->rows)};
    rect->y += strip.rows;
    rect->rows -= strip.rows;
    return strip;
}

struct rect rect_take_bottom(struct rect *rect, int rows)
{
    rows = clamp_int(rows, 0, rect->rows);
    rect->rows -= rows;
    return (struct rect){rect->x, rect->y + rect->rows, rect->cols, rows};
}

struct rect rect_take_left(struct rect *rect, int cols)
{
    const struct rect strip = {rect->x, rect->y, clamp_int(cols, 0, rect->cols), rect->rows};
    rect->x += strip.cols;
    rect->cols -= strip.cols;
    return strip;
}

struct rect rect_take_right(struct rect *rect, int cols)
{
    cols = clamp_int(cols, 0, rect->cols);
    rect->cols -= cols;
    return (struct rect){rect->x + rect->cols, rect->y, cols, rect->rows};
}

struct rect rect_centred(struct rect outer, int cols, int rows)
{
    cols = clamp_int(cols, 0, outer.cols);
    rows = clamp_int(rows, 0, outer.rows);
    return (struct rect){outer.x + (outer.cols - cols) / 2, outer.y + (outer.rows - rows) / 2, cols,
                         rows};
}

struct rect rect_clipped(struct rect rect, int cols, int rows)
{
    const int left = clamp_int(rect.x, 0, cols);
    const int top = clamp_int(rect.y, 0, rows);
    return (struct rect){left, top, clamp_int(rect.x + rect.cols, left, cols) - left,
                         clamp_int(rect.y + rect.rows, top, rows) - top};
}
