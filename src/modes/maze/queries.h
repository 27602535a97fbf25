/* Runs the queries of a Moving AI scenario, and keeps their answers and their maps. */
#ifndef MODES_MAZE_QUERIES_H
#define MODES_MAZE_QUERIES_H

#include "engine/options.h"
#include "formats/maze_file.h"
#include "formats/maze_scenario.h"
#include "modes/maze/cache.h"

struct query_answer {
    double length; /* NaN if there is no route */
    double microseconds;
    bool agrees; /* with the length that the scenario gives */
};

/* One of the maps that a scenario names. */
struct query_map {
    struct maze_reading *reading;
    struct maze_cache *cache; /* null until the map is needed */
    struct maze_file *file;   /* that holds the reading; null for the map that the caller read */
};

struct maze_queries {
    struct maze_scenario scenario; /* the caller reads this; queries_run() fills in the rest */
    struct query_map *maps;        /* one for each of the scenario's map names */
    struct query_answer *answers;  /* one for each query */
    size_t failures;
    double mean_microseconds;
};

/*
 * Answers and times every query, and gives --query its default. `reading` is of the map that the
 * caller has read from `path`, and must outlive the queries. Other maps are read here.
 */
bool queries_run(struct maze_queries *queries, struct maze_reading *reading, const char *path,
                 struct options *options, struct error *err);

/* The map that a query is on, with its cache. */
const struct query_map *queries_map_of(struct maze_queries *queries, size_t query);

/* Releases the scenario too. */
void queries_free(struct maze_queries *queries);

/* If a scenario lies beside the map at `path`, fills in whichever ends are unset from its longest
 * query. */
void queries_take_ends_from_beside(struct maze_ends *ends, struct maze_reading *reading,
                                   const char *path);

/* Reads the file of one of a scenario's maps, which is looked for beside it. */
bool queries_load_map(struct input *input, const struct maze_scenario *scenario, size_t map,
                      struct error *err);

#endif
