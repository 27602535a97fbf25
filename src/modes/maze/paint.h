/* The layers of a picture of a maze. */
#ifndef MODES_MAZE_PAINT_H
#define MODES_MAZE_PAINT_H

#include "modes/maze/layout.h"
#include "modes/maze/result.h"

struct maze_painting {
    struct canvas *canvas;
    struct maze_layout layout;
    const struct maze_result *result;
    const struct grid *reached; /* squares to shade, or null */
};

/* Walls and reached squares, in any style but MAZE_STYLE_SHADED. */
void paint_walls(const struct maze_painting *painting);

/* The same in MAZE_STYLE_SHADED. */
void paint_shading(const struct maze_painting *painting);

/* Whether shading shows distance from the start, because the share of wall would show nothing. */
bool paint_shades_distance(const struct maze_painting *painting);

/* Whether shading can use greys, two to a character. The Linux console has none. */
static inline bool paint_shades_halves(const struct canvas *canvas)
{
    return canvas->coloured && canvas->glyphs == GLYPHS_BRAILLE;
}

void paint_route(const struct maze_painting *painting);
void paint_ends(const struct maze_painting *painting);

/* The cells that a search has found and not yet expanded. */
void paint_frontier(const struct maze_painting *painting, const struct search_trace *trace);

/* Reached squares in half blocks. Solid colour needs more contrast with the walls than
 * COLOUR_REACHED has. */
#define PAINT_REACHED_PIXEL COLOUR_CREAM

#endif
