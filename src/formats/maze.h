/*
 * Reads a maze of cells in any of its formats, which is found from the content. A reader decodes
 * the file, proposes readings of it and scores them; a clear winner is then taken.
 */
#ifndef FORMATS_MAZE_H
#define FORMATS_MAZE_H

#include "base/error.h"
#include "base/input.h"
#include "formats/maze_file.h"

/* Gives at least one reading. On failure there is nothing to release. */
bool maze_file_read(struct maze_file *file, const struct input *input,
                    const struct maze_request *request, struct error *err);

/* Whether the content is a picture or micromouse bytes, and so is no kind of text. */
bool maze_is_binary(const struct input *input);

#endif
