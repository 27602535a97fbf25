/* The built-in mouse. It knows only the size of the maze, its ends, and what it has sensed. */
#ifndef SIM_MOUSE_FLOOD_H
#define SIM_MOUSE_FLOOD_H

#include "sim/mouse/mouse.h"

/* Goes between the start and the goal by flood fill until it knows a shortest route, and then runs
 * that. False if it took `most_steps` steps before it finished. */
bool mouse_flood_fill(struct mouse *mouse, int most_steps);

#endif
