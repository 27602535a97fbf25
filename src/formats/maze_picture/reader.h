/* Reads a picture of a maze. docs/pictures.md describes the method. */
#ifndef FORMATS_MAZE_PICTURE_READER_H
#define FORMATS_MAZE_PICTURE_READER_H

#include "formats/maze_file.h"

bool maze_is_picture(const struct maze_source *source);

/* Whether a text is a plain PBM, PGM or PPM that an editor has saved as UTF-16. */
bool maze_is_recoded_picture(const struct maze_source *source);

/* Adds the best reading. It adds the others only if the request picks a reading, or if one is so
 * close that the file is ambiguous. */
bool maze_propose_picture(struct maze_file *file, const struct maze_source *source,
                          struct error *err);

/* Adds the remaining readings of a picture, which takes another search. Does nothing if they have
 * been added, or if the file is no picture. */
void maze_add_other_picture_readings(struct maze_file *file, const struct maze_ends *given);

#endif
