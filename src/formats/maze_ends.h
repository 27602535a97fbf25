/* Decides where a maze starts and ends, from what the user gave and what the file shows. */
#ifndef FORMATS_MAZE_ENDS_H
#define FORMATS_MAZE_ENDS_H

#include "formats/maze.h"

struct maze_ends {
    struct point start;
    struct cell_list goals; /* the nearest will do */

    /* Why each was taken, for the summary. Null while that end is undecided. */
    const char *start_reason, *goal_reason;
    char start_letter, goal_letter; /* of their marks, or 0 */
};

/* Decides whichever ends are undecided, and checks that all are free cells. `name` is the file's.
 * The caller releases the goals, even on failure. */
bool maze_choose_ends(struct maze_ends *ends, const struct maze_file *file, const char *name,
                      struct error *err);

#endif
