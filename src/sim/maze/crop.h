/* Finds the maze in a picture. */
#ifndef SIM_MAZE_CROP_H
#define SIM_MAZE_CROP_H

#include "sim/maze/maze.h"

/* Turns what lies outside the outer wall into margin. The maze may be round or askew, and have a
 * border, arrows, a title or a caption beside it. */
void crop_picture(struct maze *maze);

#endif
