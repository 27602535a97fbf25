/* The back end that draws on a canvas. It remembers what each cell shows, and at which z-order. */
#ifndef DRAW_CELLS_H
#define DRAW_CELLS_H

#include "draw/backend.h"

enum spot_kind { SPOT_EMPTY, SPOT_GLYPH, SPOT_BRAILLE, SPOT_RULE };

/* A spot is what has been drawn in one cell: two pixels, and over them perhaps a glyph. Its
 * z-orders count from 1, and 0 means that nothing is there. */
struct spot {
    uint8_t kind, z_order;
    uint8_t bits;   /* braille dots, or the arms of a rule */
    uint8_t colour; /* of the dots */
    uint8_t pixel_z_orders[2], pixel_colours[2];
    uint8_t wall_x, wall_y; /* where in the cell a wall truly lies, in 256ths */
};

struct cell_drawing {
    struct drawing drawing;
    struct spot *spots;
    bool has_walls;
};

/* Null outside the clip. */
struct spot *cells_spot(const struct draw_brush *brush, int x, int y);

/* Whether a wall that the brush may not cover is in a spot: in that half, or with -1 in either. */
bool cells_has_wall(const struct draw_brush *brush, const struct spot *spot, int half);

/* Notes, in the spot of a cell that shows a wall, where the middle of the wall is. */
void cells_note_wall(const struct draw_brush *brush, int x, int y, struct box wall);

/* Each draws nothing outside the clip, or under a higher z-order. */
void cells_glyph(const struct draw_brush *brush, int x, int y, uint32_t glyph);
void cells_pixel(const struct draw_brush *brush, int x, int half_y);
void cells_braille(const struct draw_brush *brush, int dot_x, int dot_y);

/* The style's own character for this canvas, or else `fallback`. */
uint32_t cells_character(const struct draw_brush *brush, char fallback);

void cells_curve(const struct draw_brush *brush, const struct vec2 *points, size_t count);
void cells_polygon(const struct draw_brush *brush, const struct vec2 *corners, size_t count);
void cells_box(const struct draw_brush *brush, struct box box);
void cells_disc(const struct draw_brush *brush, struct vec2 centre, struct vec2 radii);
void cells_field(const struct pane *pane, const struct draw_field *field, struct box where);
void cells_skyline(const struct draw_brush *brush, const struct pane *pane,
                   const struct draw_skyline *skyline);

#endif
