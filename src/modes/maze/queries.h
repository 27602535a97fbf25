/* The queries of a Moving AI scenario, put to a maze. */
#ifndef MODES_MAZE_QUERIES_H
#define MODES_MAZE_QUERIES_H

#include "modes/maze/setup.h"

/* Answers and times every query, and gives --query its default. */
bool queries_run(struct maze_setup *setup, struct options *options, struct error *err);

/* Fills in missing ends from the longest query of a scenario beside the map, if there is one. */
void queries_take_ends_from_beside(struct maze_setup *setup);

#endif
