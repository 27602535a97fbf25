/* Reads a picture of a maze. docs/pictures.md describes the method. */
#ifndef FORMATS_MAZE_PICTURE_READER_H
#define FORMATS_MAZE_PICTURE_READER_H

#include "formats/maze_file.h"

bool maze_is_picture(const struct maze_source *source);

bool maze_is_recoded_picture(const struct maze_source *source);

bool maze_propose_picture(struct maze_file *file, const struct maze_source *source,
                          struct error *err);

/* Adds those that `has_more` tells of, after the one that was taken. */
void maze_add_other_picture_readings(struct maze_file *file, const struct maze_ends *given);

#endif
