/* The readers behind maze_file_read(), and what they share. */
#ifndef FORMATS_MAZE_READERS_H
#define FORMATS_MAZE_READERS_H

#include "base/text.h"
#include "formats/maze.h"
#include "formats/maze_sheet.h"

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

void maze_reading_add_mark(struct maze_reading *reading, struct point cell, uint8_t symbol,
                           const struct line *line);

/* Refuses a maze beyond the limit, naming `line`. */
bool maze_check_size(const struct line *line, int width, int height, struct error *err);

bool maze_is_picture(const struct maze_source *source);
bool maze_is_recoded_picture(const struct maze_source *source);
bool maze_propose_picture(struct maze_file *file, const struct maze_source *source,
                          struct error *err);

/* Each of these fills a zeroed reading, which its caller releases. */
bool maze_read_characters(struct maze_reading *reading, const struct sheet *sheet,
                          struct error *err);

/* Fails, saying where, on a drawing that keeps to no lattice. */
bool maze_read_lattice(struct maze_reading *reading, const struct sheet *sheet, struct error *err);

bool maze_is_micromouse_binary(const struct input *input);
bool maze_read_micromouse_binary(struct maze_reading *reading, const struct input *input,
                                 struct error *err);

bool maze_is_micromouse_numbers(const struct text *text);
bool maze_read_micromouse_numbers(struct maze_reading *reading, const struct text *text,
                                  struct error *err);

bool maze_is_movingai(const struct text *text);
bool maze_read_movingai(struct maze_reading *reading, const struct text *text, const char *walls,
                        struct error *err);

#endif
