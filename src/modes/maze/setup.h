/* A maze as the command opened it: read or generated, with its ends and any queries. */
#ifndef MODES_MAZE_SETUP_H
#define MODES_MAZE_SETUP_H

#include "engine/options.h"
#include "formats/maze_ends.h"
#include "formats/maze_scenario.h"
#include "sim/maze/sketch.h"

struct answer {
    double length; /* NaN if there is no route */
    double microseconds;
    bool agrees;
};

struct maze_setup {
    char *name;
    struct maze_file file;
    struct maze_ends ends;
    bool is_generated;
    uint64_t seed;

    struct interval columns, rows; /* the squares that are not margin */
    bool is_ruled, is_fine;        /* see survey.h */
    struct maze_setup *sketch;     /* the lattice that a picture shows, or null */
    struct sketch_scale sketch_scale;

    struct maze_scenario scenario;
    struct answer *answers; /* one a query, or null without --scen */
    size_t failures;
    double mean_microseconds;

    struct searcher *searcher; /* kept while the two below stay as they are */
    enum search_moves moves;
    enum search_method method;
};

/* Whether `input` is only the example that stands in for a missing operand, and the options name
 * another source of maze. */
bool maze_setup_ignores_input(const struct input *input, const struct options *options);

/* Also does what --save and --scen ask, and gives --moves and --query their defaults. */
struct maze_setup *maze_setup_open(const struct input *input, struct options *options,
                                   struct error *err);
void maze_setup_free(struct maze_setup *setup);

bool maze_setup_is_picture(const struct maze_setup *setup);
const char *maze_setup_format_name(const struct maze_setup *setup);

/* Takes the ends that --start and --goal give, leaving the others as they are. */
bool maze_setup_take_given_ends(struct maze_ends *ends, const struct options *options,
                                struct error *err);

/* A searcher of the maze, good until the next call. */
struct searcher *maze_setup_searcher(struct maze_setup *setup, enum search_moves moves,
                                     enum search_method method);

enum search_moves maze_setup_chosen_moves(const struct options *options);
enum search_method maze_setup_chosen_method(const struct options *options);

#endif
