/* The queries of a Moving AI scenario, put to a maze. */
#ifndef MODES_MAZE_QUERIES_H
#define MODES_MAZE_QUERIES_H

#include "modes/maze/setup.h"

/* Answers and times every query, and gives --query its default. */
bool queries_run(struct maze_setup *setup, struct options *options, struct error *err);

/* Fills in missing ends from the longest query of a scenario beside the map, if there is one. */
void queries_take_ends_from_beside(struct maze_setup *setup);

/* Reads the file of one of a scenario's maps, which is looked for beside it. */
bool queries_load_map(struct input *input, const struct maze_scenario *scenario, size_t map,
                      struct error *err);

/* The map that a query is on, ready to be searched and drawn. */
const struct query_map *queries_map_of(struct maze_setup *setup, size_t query);

/* Releases the maps and the answers. */
void queries_free(struct maze_setup *setup);

#endif
