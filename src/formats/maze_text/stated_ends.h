/* Ends that a file gives as numbers. Files differ in whether the row or the column comes first and
 * in whether they count from 0 or 1, and seldom say which. */
#ifndef FORMATS_MAZE_TEXT_STATED_ENDS_H
#define FORMATS_MAZE_TEXT_STATED_ENDS_H

#include "formats/maze_text/metadata.h"

enum { MOST_INTERPRETATIONS = 6 };

/* One way to count. */
struct ends_interpretation {
    struct point cells[2]; /* of the start and the goal */
    bool has[2];
    enum pair_order order;
    int base;
    double odds; /* as a logarithm */
};

/* The ways to count that keep the stated ends within a maze of this size. */
size_t stated_ends_interpret(const struct metadata *metadata, int width, int height,
                             struct ends_interpretation interpretations[MOST_INTERPRETATIONS]);

/* Gives the reading the ends that its usual marks have not decided, counted in the likeliest way
 * that puts them on free cells, and notes any doubt and any numbers that were of no use. */
void stated_ends_apply(const struct metadata *metadata, struct maze_reading *reading);

/* Whether the file gives this size. */
bool metadata_states_size(const struct metadata *metadata, int width, int height);

#endif
