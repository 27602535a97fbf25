#include "canvas/mosaic.h"

#include "canvas/blocks.h"

/* Unicode numbers the sextants by their dots, but leaves out those that older blocks provide. */
enum { SEXTANT_LEFT = 0x15, SEXTANT_RIGHT = 0x2a, SEXTANT_FULL = 0x3f };

struct point mosaic_grid(const struct canvas *canvas)
{
    if (canvas->glyphs != GLYPHS_BRAILLE)
        return (struct point){1, 2};
    return (struct point){2, canvas->has_sextants ? 3 : 2};
}

static uint32_t sextant(unsigned dots)
{
    switch (dots) {
    case 0:
        return ' ';
    case SEXTANT_LEFT:
        return U'▌';
    case SEXTANT_RIGHT:
        return U'▐';
    case SEXTANT_FULL:
        return FULL_BLOCK;
    default:
        return FIRST_SEXTANT + dots - 1 - (dots > SEXTANT_LEFT) - (dots > SEXTANT_RIGHT);
    }
}

uint32_t mosaic_glyph(struct point grid, unsigned dots)
{
    if (grid.y == 3)
        return sextant(dots);
    return grid.x == 1 ? U" ▀▄█"[dots] : U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[dots];
}

/* None, for a glyph that is not of the grid. */
static unsigned dots_of(struct point grid, uint32_t glyph)
{
    for (unsigned dots = 0; dots < 1U << grid.x * grid.y; dots++) {
        if (mosaic_glyph(grid, dots) == glyph)
            return dots;
    }
    return 0;
}

void mosaic_put(struct canvas *canvas, int x, int y, unsigned dots, struct ink ink)
{
    if (dots == 0)
        return;
    const struct point grid = mosaic_grid(canvas);
    const struct cell old = canvas_get(canvas, x, y);
    if (old.ink.fore == ink.fore || !canvas->coloured)
        dots |= dots_of(grid, old.glyph);
    canvas_put(canvas, x, y, mosaic_glyph(grid, dots), ink);
}
