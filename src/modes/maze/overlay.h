/* The user's own picture, at its own size, with the route on it. */
#ifndef MODES_MAZE_OVERLAY_H
#define MODES_MAZE_OVERLAY_H

#include <stdbool.h>
#include <stdio.h>

/* As a PNG. With no route, what the start can reach is tinted. Writes nothing, and gives false,
 * unless the maze was read from a picture. This fills in a struct study. */
bool maze_write_overlay(const void *solved, FILE *out);

#endif
