/* Reads ground seen from the side: rows of `x,height`, each with an optional rounding radius. */
#ifndef FORMATS_TERRAIN_H
#define FORMATS_TERRAIN_H

#include <stdbool.h>

#include "base/error.h"
#include "base/text.h"
#include "sim/roll/terrain.h"

/*
 * The `key value` lines of a level must have been cleared from `text`. `keys` (null-terminated)
 * are those that it might have had, so that a misspelt one is not taken for a title.
 */
bool terrain_read(struct terrain *terrain, const struct text *text, const char *const *keys,
                  struct error *err);

#endif
