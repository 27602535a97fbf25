/* Tries the ways to read a picture, and keeps the best that differ in their answer. */
#ifndef FORMATS_MAZE_PICTURE_PROPOSALS_H
#define FORMATS_MAZE_PICTURE_PROPOSALS_H

#include "formats/maze_picture/candidate.h"
#include "formats/maze_reading.h"

enum { MOST_PROPOSALS = 5 };

struct proposal {
    struct candidate candidate;
    char description[120];
};

struct proposals {
    struct proposal items[MOST_PROPOSALS + 1]; /* the best first; the last place is for work */
    size_t count;
    double work, most_work; /* pixels, summed over candidates */

    /* The caller sets these. */
    struct point given[2]; /* ends that the user gave, which should be floor */
    size_t given_count;
    bool wants_all; /* otherwise ways that could not come near the best are not tried */
};

/* `image` is opaque. */
void proposals_find(struct proposals *proposals, const struct image *image);
void proposals_free(struct proposals *proposals);

#endif
