/* The readers of text mazes, for the table in formats/maze.c. */
#ifndef FORMATS_MAZE_TEXT_READERS_H
#define FORMATS_MAZE_TEXT_READERS_H

#include "formats/maze_file.h"

/* A drawing or a table of cells in any alphabet. It takes any text. */
bool maze_propose_text(struct maze_file *file, const struct maze_source *source, struct error *err);

/* JSON that is more than a bare list of rows, which maze_propose_text() reads. */
bool maze_is_json(const struct maze_source *source);
bool maze_propose_json(struct maze_file *file, const struct maze_source *source, struct error *err);

/* A table with a row for each cell, whose header names the sides. */
bool maze_is_cell_table(const struct maze_source *source);
bool maze_propose_cell_table(struct maze_file *file, const struct maze_source *source,
                             struct error *err);

/* Each of those that follow fills a zeroed reading, which its caller releases. */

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
