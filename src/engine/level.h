/* Whether a level is played as it was shipped, and so which table its results go in. */
#ifndef ENGINE_LEVEL_H
#define ENGINE_LEVEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/input.h"
#include "engine/medals.h"
#include "engine/options.h"

bool level_is_built_in(const char *mode, const struct input *input);

/* Whether the user has set an option, now or in the settings, over what the level says. */
bool level_is_overridden(const struct options *options, const char *name);

/*
 * A built-in level that is unchanged has a table of its own name. Any other adds `conditions`, a
 * hash of all that makes the game harder or easier. Stored scores depend on these names.
 */
void level_table_name(char *name, size_t size, const char *level, bool is_standard,
                      uint64_t conditions);

/*
 * Whether the game must work out medals itself: none are given, or only those of a level that has
 * since been altered.
 */
bool level_needs_own_medals(const struct options *options, bool is_altered);

/* Medals at those multiples of the expert's time, rounded up to tenths. None for a time of 0. */
struct medals level_medals_for_time(double time, struct medals multiples);

/* Writes a level's bytes to a new file, for --copy. `level` is null if there is none to copy. */
bool level_copy(const struct input *level, const char *path, struct error *err);

#endif
