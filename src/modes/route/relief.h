/* The ground of a route, seen from above. Drawing samples the map, so its size does not matter. */
#ifndef MODES_ROUTE_RELIEF_H
#define MODES_ROUTE_RELIEF_H

#include "modes/route/result.h"

enum { STEEP_GLYPH = '^', REACHED_GLYPH = 'o' };

/* The usual colour for what was reached is lost among the greens of the relief. */
#define REACHED_COLOUR COLOUR_DEFAULT

/* Whether it is drawn as coloured half cells, and not as glyphs. */
bool relief_has_pixels(enum relief relief, const struct canvas *canvas);

/* Draws the relief, then marks what is too steep. Returns whether it marked any. */
bool relief_draw(const struct route_result *result, enum relief relief, struct canvas *canvas,
                 const struct camera *camera);

/* Writes what the relief shows along the top row. Returns the column after it. */
int relief_draw_key(const struct route_result *result, enum relief relief, struct canvas *canvas,
                    const struct camera *camera);

#endif
