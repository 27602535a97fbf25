/* Ends that a file gives as numbers. Files differ in whether the row or the column comes first and
 * in whether they count from 0 or 1, and seldom say which. */
#ifndef FORMATS_MAZE_TEXT_STATED_ENDS_H
#define FORMATS_MAZE_TEXT_STATED_ENDS_H

#include "formats/maze_text/legend.h"

enum { MOST_PLACINGS = 6 };

/* One way to count. */
struct placing {
    struct point cells[2]; /* of the start and the goal */
    bool has[2];
    enum pair_order order;
    int base;
    double odds; /* as a logarithm */
};

/* The ways to count that keep the stated ends within a maze of this size. */
size_t stated_ends_place(const struct legend *legend, int width, int height,
                         struct placing placings[MOST_PLACINGS]);

/* Gives the reading the ends that its usual marks have not decided, counted in the likeliest way
 * that puts them on free cells, and notes any doubt and any figures that were of no use. */
void stated_ends_apply(const struct legend *legend, struct maze_reading *reading);

/* Whether the file gives this size. */
bool legend_states_size(const struct legend *legend, int width, int height);

#endif
