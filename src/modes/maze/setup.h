/* A maze as the command opened it: read or generated, with its ends and any queries. */
#ifndef MODES_MAZE_SETUP_H
#define MODES_MAZE_SETUP_H

#include "engine/options.h"
#include "formats/maze.h"
#include "formats/maze_ends.h"
#include "formats/maze_scenario.h"
#include "formats/route_file.h"
#include "modes/maze/cache.h"

/* As in --search and in JSON. Null-terminated. */
extern const char *const maze_search_names[];

struct query_answer {
    double length; /* NaN if there is no route */
    double microseconds;
    bool agrees;
};

/* One of the maps that a scenario names. */
struct query_map {
    struct maze_reading *reading;
    struct maze_cache *cache; /* once it is shown */
    struct maze_file *file;   /* null for the setup's own */
};

struct maze_setup {
    char *name;
    struct maze_file file;
    struct maze_cache *cache[MAZE_MOST_READINGS]; /* each when it is first shown */
    struct maze_ends ends; /* that options or a scenario give; each reading decides the rest */
    bool is_generated;
    uint64_t seed;

    struct route_file checked; /* zeros without --check */

    struct maze_scenario scenario;
    struct query_map *maps;       /* one for each of its names */
    struct query_answer *answers; /* one a query, or null without --scen */
    size_t failures;
    double mean_microseconds;
};

/* Whether `input` is only the example that stands in for a missing operand, and the options name
 * another source of maze. */
bool maze_setup_ignores_input(const struct input *input, const struct options *options);

/* Also does what --save, --scen and --check ask, and gives --moves and --query their defaults. */
struct maze_setup *maze_setup_open(const struct input *input, struct options *options,
                                   struct error *err);
void maze_setup_free(struct maze_setup *setup);

/* The one that --reading picks, as an index into the file's readings. */
size_t maze_setup_chosen_reading(const struct options *options);
struct maze_cache *maze_setup_cache(struct maze_setup *setup, size_t reading);

const char *maze_setup_format_name(const struct maze_setup *setup,
                                   const struct maze_reading *reading);

/* The ends of a reading under these options. The caller releases the goals, even on failure. */
bool maze_setup_find_ends(struct maze_ends *ends, struct maze_setup *setup,
                          const struct options *options, struct error *err);

enum search_moves maze_setup_chosen_moves(const struct options *options);
enum search_method maze_setup_chosen_method(const struct options *options);

#endif
