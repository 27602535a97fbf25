/* Reads a maze of cells in any of its formats, which is found from the content. */
#ifndef FORMATS_MAZE_H
#define FORMATS_MAZE_H

#include "base/error.h"
#include "base/input.h"
#include "sim/maze/maze.h"
#include "sim/maze/outline.h"

enum maze_format {
    MAZE_AUTO,
    MAZE_CHARACTERS,
    MAZE_LATTICE,
    MAZE_MICROMOUSE,
    MAZE_MICROMOUSE_BINARY,
    MAZE_MICROMOUSE_NUMBERS,
    MAZE_MOVINGAI,
    MAZE_PNG,
    MAZE_PBM,
    MAZE_PGM,
    MAZE_BOARD, /* which has a reader of its own */
    MAZE_FORMAT_COUNT
};

/* As in --as and in JSON. Null-terminated. */
extern const char *const maze_format_names[MAZE_FORMAT_COUNT + 1];

/* A start or a goal that is written in a maze. */
struct maze_mark {
    struct point cell;
    int line;
    char letter; /* a capital */
};

struct maze_file {
    struct maze maze;
    enum maze_format format;
    struct maze_mark *marks; /* in reading order */
    size_t mark_count, mark_capacity;
    struct gaps gaps;
    bool has_diagonals; /* is meant for 8 moves */
    char note[200];     /* a liberty that was taken in reading it, or empty */
};

/* `walls` is null, or the characters that are walls in a text maze. On failure there is nothing
 * to release. */
bool maze_file_read(struct maze_file *file, const struct input *input, enum maze_format format,
                    const char *walls, struct error *err);
void maze_file_free(struct maze_file *file);

/* Whether the content is a picture or micromouse bytes, and so is no kind of text. */
bool maze_is_binary(const struct input *input);

static inline bool maze_letter_is_start(int letter)
{
    return letter == 'S' || letter == 'A';
}

static inline bool maze_letter_is_goal(int letter)
{
    return letter == 'E' || letter == 'G' || letter == 'F' || letter == 'B';
}

#endif
