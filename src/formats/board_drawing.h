/* A board drawn as text, a unit square to a character: # is a wall, O a hole, S and G the ends. */
#ifndef FORMATS_BOARD_DRAWING_H
#define FORMATS_BOARD_DRAWING_H

#include "base/error.h"
#include "base/text.h"
#include "sim/board/board.h"

/* Lines from `first` up to `end`; none if they are equal. */
struct board_drawing {
    size_t first, end;
};

/* The longest run of lines that have only such characters, and are more than a rule or a word. */
struct board_drawing board_drawing_find(const struct text *text);

/* Whether it has holes, and is no maze of cells in which O is the floor or marks the route. */
bool board_drawing_has_holes(struct board_drawing drawing, const struct text *text);

/* Makes the whole board, and clears the drawing's lines. On failure there is nothing to free. */
bool board_drawing_read(struct board *board, struct board_drawing drawing, struct text *text,
                        struct error *err);

#endif
