/*
 * Reads a maze of cells in any of its formats, which is found from the content. A reader decodes
 * the file, proposes readings of it and scores them; a clear winner is then taken.
 */
#ifndef FORMATS_MAZE_H
#define FORMATS_MAZE_H

#include "base/error.h"
#include "base/input.h"
#include "formats/image/image.h"
#include "formats/maze_reading.h"

/* As in --as and in JSON. Null-terminated. */
extern const char *const maze_format_names[MAZE_FORMAT_COUNT + 1];

enum { MAZE_MOST_READINGS = 8 };

/* What the user has said about a file. Zero leaves everything to the reader. */
struct maze_request {
    enum maze_format format;
    const char *walls;             /* the characters that are walls in a text maze, or null */
    const struct maze_ends *given; /* the ends that options give, or null */
    bool picks_reading;            /* the user says which to take, so none has to be a winner */
};

struct maze_file {
    struct maze_reading readings[MAZE_MOST_READINGS]; /* the best first */
    size_t count;
    bool has_more; /* a picture may have others, which take time to find */

    struct image *picture; /* that the readings are of, or null */
};

/* Gives at least one reading. On failure there is nothing to release. */
bool maze_file_read(struct maze_file *file, const struct input *input,
                    const struct maze_request *request, struct error *err);
void maze_file_free(struct maze_file *file);

/* Adds those that `has_more` tells of, after the one that was taken. */
void maze_file_add_other_readings(struct maze_file *file, const struct maze_ends *given);

/* Whether the content is a picture or micromouse bytes, and so is no kind of text. */
bool maze_is_binary(const struct input *input);

#endif
