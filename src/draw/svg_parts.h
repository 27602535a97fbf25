/* What the files of the SVG back end share. */
#ifndef DRAW_SVG_PARTS_H
#define DRAW_SVG_PARTS_H

#include <stdio.h>

#include "draw/backend.h"

/* The document's units to a column and to a row. */
#define SVG_COLUMN 10.0
#define SVG_ROW 20.0

static inline struct vec2 svg_units(struct vec2 position)
{
    return vec2(position.x * SVG_COLUMN, position.y * SVG_ROW);
}

/* Where to write a whole element of the brush's z-order, within its clip. */
FILE *svg_element(const struct draw_brush *brush);

/*
 * Where to write the steps of a path with those attributes. Shapes that follow each other and look
 * alike share one element.
 */
FILE *svg_path(const struct draw_brush *brush, const char *attributes, ...) PRINTF_LIKE(2, 3);

/* A step of a path, such as 'M', to a point in the document's units. */
void svg_step(FILE *path, char step, struct vec2 point);

/* As character data or an attribute's value. */
void svg_escape(const char *text, FILE *out);

/* 0xRRGGBB, for a white background. */
uint32_t svg_colour(enum colour colour);
uint32_t svg_tint_colour(struct field_tint tint);

void svg_curve(const struct draw_brush *brush, const struct vec2 *points, size_t count);
void svg_rule(const struct draw_brush *brush, struct box line);
void svg_mark(const struct draw_brush *brush, struct vec2 at);
void svg_text(const struct draw_brush *brush, struct vec2 at, enum draw_anchor anchor,
              const char *text);
glyph_measure svg_glyph_width;
void svg_field(const struct pane *pane, const struct draw_field *field, struct box where);

#endif
