/* Reads a maze of cells in any of its formats, which is found from the content. A file can often be
 * read in several ways, such as with either colour as the wall. A reader scores each such reading,
 * and the file is refused unless one is clearly the best. */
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
