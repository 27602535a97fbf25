/* The ground as it was read or generated, and what the options put on it. */
#ifndef MODES_MARBLE_SETUP_H
#define MODES_MARBLE_SETUP_H

#include "engine/options.h"
#include "formats/height_file.h"
#include "formats/marble_level.h"
#include "sim/marble/attempt.h"
#include "sim/marble/network.h"

struct marble_setup {
    const char *name;
    struct height_file file;
    struct marble_level level;
    struct marble_network network;
    bool is_built_in, is_generated;
    uint64_t seed;
};

/* `input` is null under --generate. */
struct marble_setup *marble_setup_read(const struct input *input, struct options *options,
                                       struct error *err);
void marble_setup_free(void *setup);

struct marble_physics marble_setup_physics(const struct options *options);

/* The balls at the start. Release them with free(). */
struct marble *marble_setup_balls(const struct marble_setup *setup,
                                  const struct marble_world *world, const struct options *options,
                                  struct error *err);

/*
 * Sets the line and its speeds from the level's `via` lines, once `rules` has its marble and goal.
 * Returns false, and sets nothing, if the level has none or the user has moved an end.
 */
bool marble_setup_racing_line(struct marble_attempt_rules *rules, const struct marble_setup *setup,
                              const struct options *options);

/* The goal is NaN if none is given. Fails if it is off the map's data or under water. */
bool marble_setup_task(struct marble_task *task, const struct marble_setup *setup,
                       const struct marble_world *world, const struct options *options,
                       struct error *err);

#endif
