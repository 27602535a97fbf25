/* Ends that a file gives as numbers. Files differ in whether the row or the column comes first and
 * in whether they count from 0 or 1, and seldom say which. */
#ifndef FORMATS_MAZE_TEXT_STATED_ENDS_H
#define FORMATS_MAZE_TEXT_STATED_ENDS_H

#include "formats/maze_text/metadata.h"

enum { MOST_INTERPRETATIONS = 6 };

/* One way to read the numbers, and the cells that it gives. */
struct ends_interpretation {
    struct point cells[2]; /* of the start and the goal */
    bool has[2];
    enum pair_order order;
    int base;
    double odds; /* as a logarithm */
};

/* Lists the interpretations that put the stated ends within a maze of this size, and returns their
 * number. */
size_t stated_ends_interpret(const struct metadata *metadata, int width, int height,
                             struct ends_interpretation interpretations[MOST_INTERPRETATIONS]);

/* Sets the ends that no usual mark has decided, by the likeliest interpretation that puts them on
 * free cells. Notes any doubt, and any numbers that were not used. */
void stated_ends_apply(const struct metadata *metadata, struct maze_reading *reading);

/* Whether the file gives this size. */
bool metadata_states_size(const struct metadata *metadata, int width, int height);

#endif
