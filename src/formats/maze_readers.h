/* The readers behind maze_file_read(), and what they share. */
#ifndef FORMATS_MAZE_READERS_H
#define FORMATS_MAZE_READERS_H

#include "base/text.h"
#include "formats/maze.h"

/* A reading is taken unasked only if it has this score, and this lead over the next. */
#define MAZE_LEAST_SCORE 0.4
#define MAZE_CLEAR_LEAD 0.05

struct maze_source {
    const struct input *input;
    const struct text *text; /* null for a reader of bytes */
    const struct maze_request *request;
};

/*
 * Takes over a scored reading, and puts it in its place among the others. A reader proposes only
 * readings that differ in their answer, since two that are close in score are refused as rivals.
 */
void maze_file_propose(struct maze_file *file, struct maze_reading *reading);
void maze_reading_free(struct maze_reading *reading);

/* Adds a sentence to its note. */
void maze_reading_note(struct maze_reading *reading, const char *format, ...) PRINTF_LIKE(2, 3);

/* Refuses a maze beyond the limit, naming `line`. */
bool maze_check_size(const struct line *line, int width, int height, struct error *err);

bool maze_is_picture(const struct maze_source *source);
bool maze_is_recoded_picture(const struct maze_source *source);
bool maze_propose_picture(struct maze_file *file, const struct maze_source *source,
                          struct error *err);

#endif
