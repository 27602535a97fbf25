/* A terrain and the options that go with it, as a file, a built-in or --sine gives them. */
#ifndef MODES_ROLL_SETUP_H
#define MODES_ROLL_SETUP_H

#include <stdbool.h>

#include "base/input.h"
#include "formats/terrain_file.h"
#include "modes/roll/options.h"
#include "sim/roll/least_speed.h"

enum { ROLL_MOST_RACERS = 6 };

struct roll_setup {
    char *name;
    bool is_built_in;
    struct roll_terrain terrain;
    struct terrain_source source;
    struct roll_track track;

    /* The last search for a launch speed, which a change of speed alone need not repeat. */
    bool has_searched;
    struct roll_trial searched;
    struct roll_least_speed least_speed;

    /* In a race of terrains, the others follow the first. Each keeps only its own start. */
    struct roll_setup *next;
    double own_start;
};

/* Applies the level's own options, and checks them all against its terrain, which with a null
 * `input` is that of --sine. */
struct roll_setup *roll_setup_read(const struct input *input, struct options *options,
                                   struct error *err);

/* Reads the terrains of a race, or just one. The first one's settings hold for all. */
struct roll_setup *roll_setup_read_all(const struct input *inputs, size_t count,
                                       struct options *options, struct error *err);
void roll_setup_free(struct roll_setup *setup);

struct roll_trial roll_setup_trial(const struct roll_setup *setup, const struct options *options);

/* The trial of the first terrain of a race, moved to another. */
struct roll_trial roll_setup_rival_trial(const struct roll_setup *rival,
                                         const struct options *options);
struct roll_least_speed roll_setup_least_speed(struct roll_setup *setup,
                                               const struct options *options);

#endif
