/* Rectangles of character cells, and the layout of a screen from them. */
#ifndef CANVAS_RECT_H
#define CANVAS_RECT_H

#include <stdbool.h>

struct rect {
    int x, y, cols, rows;
};

static inline bool rect_contains(struct rect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.cols && y < rect.y + rect.rows;
}

/* Each cuts a strip off one side of `rect`, as much of it as there is, and returns the strip. */
struct rect rect_take_top(struct rect *rect, int rows);
struct rect rect_take_bottom(struct rect *rect, int rows);
struct rect rect_take_left(struct rect *rect, int cols);
struct rect rect_take_right(struct rect *rect, int cols);

/* A rectangle of that size, or as much as fits, in the middle of `outer`. */
struct rect rect_centred(struct rect outer, int cols, int rows);

/* The part of `rect` that lies within so many columns and rows from (0, 0). It may be empty. */
struct rect rect_clipped(struct rect rect, int cols, int rows);

#endif
