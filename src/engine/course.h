/*
 * A course is a level that is played for a time or a distance (GAME_COURSE). This puts a game's
 * built-in courses in order, and picks the one for each day.
 */
#ifndef ENGINE_COURSE_H
#define ENGINE_COURSE_H

#include "engine/launch.h"

/*
 * The mode's built-in level after `previous`, or its first if that is null, in the order of play.
 * That order starts at the mode's `play_level` and wraps round. Null after the last.
 */
const struct builtin *course_next_level(const struct mode *mode, const struct builtin *previous);

/* The options of `cellcade MODE --play`. */
struct options *course_options(const struct mode *mode);

/* Whether the launch is a game, on a level that has medals. */
bool course_has_medals(const struct launch *launch);

/*
 * Opens the same game on the next level. If this level has medals, levels without them are skipped.
 * Null after the last level, or if this one came from a file.
 */
struct launch *course_open_next(const struct launch *launch);

/* Opens the daily course, which depends on the seed alone and ignores the user's settings. */
struct launch *course_open_daily(const struct mode *mode, uint64_t seed, struct error *err);

#endif
