/* A board's walls at any scale: solid where they are thick, and ruled lines where they are thin. */
#ifndef MODES_BOARD_WALL_ART_H
#define MODES_BOARD_WALL_ART_H

#include "canvas/camera.h"
#include "canvas/canvas.h"
#include "sim/board/board.h"

/* Also the frame, which lies just outside the camera's area. */
void wall_art_draw(struct canvas *canvas, const struct camera *camera, const struct board *board);

/* Whether the obstacles are too many to tell apart at this scale. */
bool board_is_crowded(const struct camera *camera, const struct board *board);

/* The pixels that show a box, at least one, within the camera's area. `tall` of them make a row. */
struct rect pixels_of_box(const struct camera *camera, struct box box, int tall);

#endif
