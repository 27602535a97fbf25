/* The options for mazes of cells. */
#ifndef MODES_MAZE_OPTIONS_H
#define MODES_MAZE_OPTIONS_H

#include "engine/options.h"
#include "formats/maze_file.h"

extern const struct option_spec maze_options[];

/* The names of enum search_method, as in --search and in JSON. Null-terminated. */
extern const char *const maze_search_names[];

/* The one that --reading picks, as an index into the file's readings. */
size_t maze_options_reading(const struct options *options);

enum search_moves maze_options_moves(const struct options *options);

enum search_method maze_options_method(const struct options *options);

/* What --as and --walls say about a file. */
struct maze_request maze_options_request(const struct options *options);

#endif
