/* A maze as the command opened it: read or generated, with its ends and any queries. */
#ifndef MODES_MAZE_SETUP_H
#define MODES_MAZE_SETUP_H

#include "engine/options.h"
#include "formats/maze.h"
#include "formats/maze_ends.h"
#include "formats/maze_route_file.h"
#include "modes/maze/cache.h"
#include "modes/maze/options.h"
#include "modes/maze/queries.h"

struct maze_setup {
    char *name;
    struct maze_file file;
    struct maze_cache *cache[MAZE_MOST_READINGS]; /* each when it is first shown */
    struct maze_ends ends; /* that options or a scenario give; each reading decides the rest */
    bool is_generated;
    uint64_t seed;

    struct maze_route_file checked; /* zeros without --check */

    struct maze_queries queries; /* zeros without a scenario */
};

/* Whether `input` is only the example that stands in for a missing operand, and the options name
 * another source of maze. */
bool maze_setup_ignores_input(const struct input *input, const struct options *options);

/* Also does what --save, --scen and --check ask, and gives --moves and --query their defaults. */
struct maze_setup *maze_setup_open(const struct input *input, struct options *options,
                                   struct error *err);
void maze_setup_free(struct maze_setup *setup);

struct maze_cache *maze_setup_cache(struct maze_setup *setup, size_t reading);

const char *maze_setup_format_name(const struct maze_setup *setup,
                                   const struct maze_reading *reading);

/* The ends of a reading under these options. The caller releases the goals, even on failure. */
bool maze_setup_find_ends(struct maze_ends *ends, struct maze_setup *setup,
                          const struct options *options, struct error *err);

#endif
