/* One way to read a maze file: what is wall, what is floor, and where the ends are. */
#ifndef FORMATS_MAZE_READING_H
#define FORMATS_MAZE_READING_H

#include "base/error.h"
#include "base/text.h"
#include "sim/maze/maze.h"
#include "sim/maze/outline.h"

enum maze_format {
    MAZE_AUTO,
    MAZE_CHARACTERS,
    MAZE_LATTICE,
    MAZE_MICROMOUSE,
    MAZE_MICROMOUSE_BINARY,
    MAZE_MICROMOUSE_NUMBERS,
    MAZE_CELL_WALLS,
    MAZE_MOVINGAI,
    MAZE_PNG,
    MAZE_PBM,
    MAZE_PGM,
    MAZE_PPM,
    MAZE_JPEG,
    MAZE_GIF,
    MAZE_BMP,
    MAZE_WEBP,
    MAZE_SVG,
    MAZE_BOARD, /* which has a reader of its own */
    MAZE_FORMAT_COUNT
};

/* As in --as and in JSON. Null-terminated. */
extern const char *const maze_format_names[MAZE_FORMAT_COUNT + 1];

static inline bool maze_format_is_micromouse(enum maze_format format)
{
    return format == MAZE_MICROMOUSE || format == MAZE_MICROMOUSE_BINARY ||
           format == MAZE_MICROMOUSE_NUMBERS;
}

static inline bool maze_format_is_picture(enum maze_format format)
{
    return format >= MAZE_PNG && format <= MAZE_SVG;
}

struct maze_ends {
    struct point start;
    struct cell_list goals; /* the nearest will do */

    /* How each was chosen, for the summary: "gap", "mark S". Null while that end is undecided. */
    const char *start_reason, *goal_reason;
    char start_letter, goal_letter; /* of their marks, or 0 */
};

struct maze_reading {
    struct maze maze;
    enum maze_format format;
    bool has_diagonals; /* the file is meant for 8 moves */
    double corridor;    /* the usual width of a picture's corridors, in pixels; otherwise 0 */

    /* The evidence for maze_choose_ends(), strongest first. */
    struct maze_ends ends; /* those that the reader itself has decided */
    char ends_fault[300];  /* if not empty, why the user must give the remaining ends */
    struct outline_gaps gaps;

    int ends_line;         /* of a text, where it marks or states an end; or 0 */
    char *mark_reasons[2]; /* owned strings such as "mark P", to which `ends` points; or null */

    /* How much it is like a maze, from 0 to 1. It is 1 where a format leaves no doubt. */
    double score;
    char description[120]; /* "white walls on black"; empty if there is nothing to tell */
    char doubt[200];       /* what keeps the score low, and the option that would help */
    char note[400];        /* sentences that tell the user what was guessed or passed over */
};

void maze_reading_free(struct maze_reading *reading);

/* Adds a sentence to the reading's note. */
void maze_reading_note(struct maze_reading *reading, const char *format, ...) PRINTF_LIKE(2, 3);

/* Refuses a maze beyond the limit, naming `line`. */
bool maze_check_size(const struct line *line, int width, int height, struct error *err);

#endif
