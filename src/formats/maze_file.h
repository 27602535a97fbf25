/* The readings of one maze file, best first, and what a reader is given to make them from. */
#ifndef FORMATS_MAZE_FILE_H
#define FORMATS_MAZE_FILE_H

#include "base/input.h"
#include "base/text.h"
#include "formats/image/image.h"
#include "formats/maze_reading.h"

enum { MAZE_MOST_READINGS = 8 };

/* Unless the user picks a reading, the best must have this score, and this lead over the next. */
#define MAZE_LEAST_SCORE 0.4
#define MAZE_CLEAR_LEAD 0.05

/* What the user has said about a file. Zero leaves everything to the reader. */
struct maze_request {
    enum maze_format format;
    const char *walls;             /* the characters that are walls in a text maze, or null */
    const struct maze_ends *given; /* the ends that options give, or null */
    bool picks_reading; /* the user gave --reading, so no reading has to be clearly the best */
};

struct maze_source {
    const struct input *input;
    const struct text *text; /* null for a reader of bytes */
    const struct maze_request *request;
};

struct maze_file {
    struct maze_reading readings[MAZE_MOST_READINGS]; /* the best first */
    size_t count;

    struct image *picture; /* that the readings are of, or null */

    /* The best candidate for a picture, kept until its other readings are looked for; or null. */
    struct picture_candidate *best_candidate;
};

/* Takes over a scored reading, and inserts it in order of score. A reader must not propose two
 * readings with the same answer, since a file whose best two have close scores is refused as
 * ambiguous. */
void maze_file_propose(struct maze_file *file, struct maze_reading *reading);

void maze_file_free(struct maze_file *file);

#endif
