/* Moving AI scenarios: queries on a map, each with the length of its shortest route. */
#ifndef FORMATS_MAZE_SCENARIO_H
#define FORMATS_MAZE_SCENARIO_H

#include "base/error.h"
#include "base/input.h"
#include "sim/maze/maze.h"

struct maze_query {
    struct point start, goal;
    struct point map_size;
    double expected;
    int line;
};

struct maze_scenario {
    struct maze_query *queries; /* at least one */
    size_t count, capacity;
    char *name;
    char *map_name; /* as the first query gives it */
};

bool maze_scenario_detect(const struct input *input);

/* On failure there is nothing to release. */
bool maze_scenario_read(struct maze_scenario *scenario, const struct input *input,
                        struct error *err);
bool maze_scenario_load(struct maze_scenario *scenario, const char *path, struct error *err);
void maze_scenario_free(struct maze_scenario *scenario);

/* Refuses queries that were made for a map of another size. */
bool maze_scenario_check(const struct maze_scenario *scenario, const struct maze *maze,
                         struct error *err);

/* Whether a length, or NaN for no route, agrees with the query's to the digits that files give. */
bool maze_query_agrees(const struct maze_query *query, double length);

/* The path of an existing file, to be freed, or null. */
char *maze_scenario_find_map(const struct maze_scenario *scenario);
char *maze_scenario_find_beside(const char *map_path);

#endif
