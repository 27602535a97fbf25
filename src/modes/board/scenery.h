/* Draws what stays still on a board, and the ball, for the study and the game alike. */
#ifndef MODES_BOARD_SCENERY_H
#define MODES_BOARD_SCENERY_H

#include "canvas/camera.h"
#include "canvas/canvas.h"
#include "sim/board/board.h"

/* The choices of --backdrop. */
enum backdrop { BACKDROP_PLAIN, BACKDROP_INFLATED, BACKDROP_SAFE_SPEED, BACKDROP_COUNT };

#define COLOUR_HOLE COLOUR_VIOLET

/* The columns and rows that the whole board takes within `area`, frame included. */
struct point scenery_size(const struct board *board, struct rect area);

/* Fits the board into the middle of `area`, with room for a frame round the camera's own area. */
struct camera scenery_camera(const struct board *board, struct rect area, const struct lens *lens);

/* The frame, the guide line, the holes and the walls. The title is set into the frame. */
void scenery_draw(struct canvas *canvas, const struct camera *camera, const struct board *board,
                  const char *title);

void scenery_draw_ends(struct canvas *canvas, const struct camera *camera,
                       const struct board *board);

/* A ball or a hole: one glyph if it is small, and otherwise its true shape. */
void scenery_draw_disc(struct canvas *canvas, const struct camera *camera, struct vec2 centre,
                       double radius, char plain, struct ink ink);

/* The same cells, for dotted lines: in half blocks they would outweigh the run. */
static inline struct canvas canvas_for_dots(const struct canvas *canvas)
{
    struct canvas light = *canvas;
    light.glyphs = canvas->glyphs == GLYPHS_BLOCKS ? GLYPHS_ASCII : canvas->glyphs;
    return light;
}

#endif
