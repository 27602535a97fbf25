/*
 * Reads ground seen from the side: rows of `x,height`, each with an optional rounding radius; a
 * table with those among its columns; or the heights along a track, from a table or a GPX file.
 */
#ifndef FORMATS_TERRAIN_FILE_H
#define FORMATS_TERRAIN_FILE_H

#include <stdbool.h>

#include "base/error.h"
#include "base/text.h"
#include "formats/terrain_source.h"
#include "sim/roll/terrain.h"

/* The lines in which settings may be, which are none of a GPX file, and none from a header that
 * could be taken for one. They are shared with `text`, so the result is not to be freed. */
struct text terrain_file_settings(const struct text *text);

/*
 * The `key value` lines of a level must have been cleared from `text`. `keys` (null-terminated)
 * are those that it might have had, so that a misspelt one is not taken for a title.
 */
bool terrain_file_read(struct roll_terrain *terrain, struct terrain_source *source,
                       const struct text *text, const char *const *keys, struct error *err);

#endif
