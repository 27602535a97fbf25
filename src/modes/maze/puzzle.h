/* A maze as the command opened it: read or generated, with its ends and any queries. */
#ifndef MODES_MAZE_PUZZLE_H
#define MODES_MAZE_PUZZLE_H

#include "engine/options.h"
#include "formats/maze_ends.h"
#include "formats/maze_scenario.h"
#include "sim/maze/sketch.h"

struct answer {
    double length; /* NaN if there is no route */
    double microseconds;
    bool agrees;
};

struct puzzle {
    char *name;
    struct maze_file file;
    struct maze_ends ends;
    bool is_generated;
    uint64_t seed;

    struct interval columns, rows; /* the squares that are not margin */
    bool is_ruled, is_fine;        /* see survey.h */
    struct puzzle *sketch;         /* the lattice that a picture shows, or null */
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
bool puzzle_ignores_input(const struct input *input, const struct options *options);

/* Also does what --save and --scen ask, and gives --moves and --query their defaults. */
struct puzzle *puzzle_open(const struct input *input, struct options *options, struct error *err);
void puzzle_free(struct puzzle *puzzle);

bool puzzle_is_picture(const struct puzzle *puzzle);
const char *puzzle_format_name(const struct puzzle *puzzle);

/* Takes the ends that --start and --goal give, leaving the others as they are. */
bool puzzle_take_given_ends(struct maze_ends *ends, const struct options *options,
                            struct error *err);

/* A searcher of the maze, good until the next call. */
struct searcher *puzzle_searcher(struct puzzle *puzzle, enum search_moves moves,
                                 enum search_method method);

enum search_moves puzzle_chosen_moves(const struct options *options);
enum search_method puzzle_chosen_method(const struct options *options);

#endif
