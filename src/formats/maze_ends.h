/* Decides where a maze starts and ends, from what the user gave and what the file shows. */
#ifndef FORMATS_MAZE_ENDS_H
#define FORMATS_MAZE_ENDS_H

#include "base/error.h"
#include "formats/maze_reading.h"

/* Decides whichever ends are undecided, and checks that all are free cells. `name` is the file's.
 * The caller releases the goals, even on failure. */
bool maze_choose_ends(struct maze_ends *ends, const struct maze_reading *reading, const char *name,
                      struct error *err);

#endif
