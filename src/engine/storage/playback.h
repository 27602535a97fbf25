/* A recording as a source of inputs. It checks the game on the way, and can jump. */
#ifndef ENGINE_STORAGE_PLAYBACK_H
#define ENGINE_STORAGE_PLAYBACK_H

#include "engine/source.h"

/*
 * For a match from match_begin_recorded(). The recording must outlive the source, and may grow.
 * After its last run the source gives SOURCE_END, or SOURCE_WAIT if it has no end. At the first
 * tick whose check fails it gives SOURCE_ERROR, with "departs at tick N...".
 */
struct source *playback_new(const struct recording *recording);

#endif
