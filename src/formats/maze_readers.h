/* The readers behind maze_file_read(). Each fills a zeroed file, which its caller releases. */
#ifndef FORMATS_MAZE_READERS_H
#define FORMATS_MAZE_READERS_H

#include "base/text.h"
#include "formats/maze.h"
#include "formats/maze_sheet.h"

void maze_file_add_mark(struct maze_file *file, struct point cell, uint8_t symbol,
                        const struct line *line);

/* Refuses a maze beyond the limit, naming `line`. */
bool maze_check_size(const struct line *line, int width, int height, struct error *err);

bool maze_read_characters(struct maze_file *file, const struct sheet *sheet, struct error *err);

/* Fails, saying where, on a drawing that keeps to no lattice. */
bool maze_read_lattice(struct maze_file *file, const struct sheet *sheet, struct error *err);

bool maze_is_micromouse_binary(const struct input *input);
bool maze_read_micromouse_binary(struct maze_file *file, const struct input *input,
                                 struct error *err);

bool maze_is_micromouse_numbers(const struct text *text);
bool maze_read_micromouse_numbers(struct maze_file *file, const struct text *text,
                                  struct error *err);

bool maze_is_movingai(const struct text *text);
bool maze_read_movingai(struct maze_file *file, const struct text *text, const char *walls,
                        struct error *err);

bool maze_is_png(const struct input *input);
bool maze_read_png(struct maze_file *file, const struct input *input, struct error *err);
bool maze_read_netpbm(struct maze_file *file, const struct input *input, struct error *err);

#endif
