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
    size_t map; /* an index of the scenario's `map_names` */
};

struct maze_scenario {
    struct maze_query *queries; /* at least one */
    size_t count, capacity;
    char *name;
    char **map_names; /* that the queries give, each once, in the order of first use */
    size_t map_count, map_capacity;
};

/* Whether the input starts as a scenario does. */
bool maze_scenario_detect(const struct input *input);

/* On failure there is nothing to release. */
bool maze_scenario_read(struct maze_scenario *scenario, const struct input *input,
                        struct error *err);
bool maze_scenario_load(struct maze_scenario *scenario, const char *path, struct error *err);
void maze_scenario_free(struct maze_scenario *scenario);

/* Sets `map` to the scenario's only map, or to the one with the file name of `path`. False if there
 * is none such. */
bool maze_scenario_identify(const struct maze_scenario *scenario, const char *path, size_t *map);

/* Fails if a query on that map gives a size other than the maze's. */
bool maze_scenario_check(const struct maze_scenario *scenario, size_t map, const struct maze *maze,
                         struct error *err);

/* Whether a length, or NaN for no route, agrees with the query's to the digits that files give. */
bool maze_query_agrees(const struct maze_query *query, double length);

/* The file of one of a scenario's maps, and the scenario that lies beside a map. Each returns the
 * path of an existing file, to be freed, or null. */
char *maze_scenario_find_map(const struct maze_scenario *scenario, size_t map);
char *maze_scenario_find_beside(const char *map_path);

#endif
