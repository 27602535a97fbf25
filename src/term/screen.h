/* The cells of a screen in the terminal's own terms: colours are its numbers, and not purposes. */
#ifndef TERM_SCREEN_H
#define TERM_SCREEN_H

#include <stdbool.h>
#include <stdint.h>

#include "canvas/canvas.h"

struct screen_attributes {
    int16_t fore, back; /* -1 for the default */
    uint8_t style;      /* enum ink_style bits */
};

#define SCREEN_PLAIN ((struct screen_attributes){.fore = -1, .back = -1})

struct screen_cell {
    uint32_t glyph;
    struct screen_attributes attributes;
};

/* What clearing or erasing leaves. */
#define SCREEN_ERASED ((struct screen_cell){' ', SCREEN_PLAIN})

/* Row `y`, as the terminal shows it and as it should. */
struct screen_row {
    const struct screen_cell *shown, *wanted;
    int cols, y;
};

static inline bool screen_attributes_equal(struct screen_attributes a, struct screen_attributes b)
{
    return a.fore == b.fore && a.back == b.back && a.style == b.style;
}

static inline bool screen_cells_equal(struct screen_cell a, struct screen_cell b)
{
    return a.glyph == b.glyph && screen_attributes_equal(a.attributes, b.attributes);
}

/* True of a space that shows only its background, so that its other attributes do not matter. */
static inline bool screen_cell_is_blank(struct screen_cell cell)
{
    return cell.glyph == ' ' && !(cell.attributes.style & INK_REVERSE);
}

#endif
