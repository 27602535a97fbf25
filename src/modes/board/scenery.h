/* Draws what stays still on a board, and the ball, for the study and the game alike. */
#ifndef MODES_BOARD_SCENERY_H
#define MODES_BOARD_SCENERY_H

#include "draw/draw.h"
#include "sim/board/board.h"

/* The columns and rows that the whole board takes within `area`, frame included. */
struct point board_screen_size(const struct board *board, struct rect area);

/* Fits the board into the middle of `area`, with room for a frame round the camera's own area. */
struct camera board_camera(const struct board *board, struct rect area,
                           const struct camera_viewport *viewport);

/* The frame, the guide line, the holes and the walls. The title is set into the frame. */
void board_draw_scenery(const struct pane *pane, const struct board *board, const char *title);

void board_draw_ball(const struct pane *pane, enum colour colour, char ascii, struct vec2 centre,
                     double radius);

struct style board_hole_style(void);

#endif
