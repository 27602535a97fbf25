/* The built-in levels of a game that have medals, in the order that they are to be played. */
#ifndef ENGINE_COURSE_H
#define ENGINE_COURSE_H

#include "engine/launch.h"

/*
 * The mode's built-in level after `previous`, or its first for null, in the order of play: that
 * begins at the level meant for beginners, and goes round. Null after the last.
 */
const struct builtin *course_next_level(const struct mode *mode, const struct builtin *previous);

/* The options of `cellcade MODE --play`. */
struct options *course_options(const struct mode *mode);

/* Whether the launch is a game, on a level that has medals. */
bool course_has_medals(const struct launch *launch);

/*
 * The same game on the next level, passing over those without medals if this one has them. Null
 * after the last, or for a file.
 */
struct launch *course_open_next(const struct launch *launch);

/* The day's course, which follows from the seed alone and takes no notice of the settings. */
struct launch *course_open_daily(const struct mode *mode, uint64_t seed, struct error *err);

#endif
