/* Warns of options that the user gave but nothing read, since they had no effect. */
#ifndef ENGINE_UNUSED_OPTIONS_H
#define ENGINE_UNUSED_OPTIONS_H

#include "engine/launch.h"

/* Adds a sentence to `notice` if there are any. Call it after the launch has been shown or printed,
 * with its options tracked from before it was opened: see options_track_reads(). */
void unused_options_note(const struct launch *launch, struct error *notice);

#endif
