/* Finds which symbols mark the start and the goal. People use almost any symbol, so a mark is known
 * by being rare. Which end it marks follows from its letter, the other mark, and its place. */
#ifndef FORMATS_MAZE_TEXT_END_MARKS_H
#define FORMATS_MAZE_TEXT_END_MARKS_H

#include "formats/maze_reading.h"
#include "formats/maze_text/symbol_grid.h"

struct end_mark {
    uint8_t symbol;          /* or 0 */
    struct cell_list places; /* on the grid, in reading order */
};

struct end_marks {
    struct end_mark ends[2];   /* the start and the goal */
    struct end_mark rivals[2]; /* another symbol that is as likely to be that end */
};

/* A symbol in `material` is never a mark. One in `walls` may be, if it occurs once and pairs with
 * another. `gaps` are those of the maze with every other symbol as floor. */
struct end_marks end_marks_find(const struct symbol_grid *grid, const struct symbol_set *walls,
                                const struct symbol_set *material, struct outline_gaps gaps);
void end_marks_free(struct end_marks *marks);

bool end_marks_include(const struct end_marks *marks, uint8_t symbol);

/* Where the cells of a maze lie on its grid. */
struct cell_layout {
    struct point origin, pitch;
};

/* Sets the reading's ends. If two places claim one end and it is not among those `given`, sets its
 * `ends_fault` instead. */
void end_marks_give_ends(const struct end_marks *marks, const struct symbol_grid *grid,
                         struct cell_layout layout, const struct maze_ends *given,
                         struct maze_reading *reading);

#endif
