/* Ends that the user gives in a picture, where a pixel is hard to hit. */
#ifndef FORMATS_MAZE_PICTURE_GIVEN_ENDS_H
#define FORMATS_MAZE_PICTURE_GIVEN_ENDS_H

#include "formats/maze_reading.h"

/* The reason of an end that was moved. */
extern const char given_end_was_moved[];

/* Moves an end that is a little way into a wall to the nearest floor, and one that is just outside
 * the maze to the gap there. Any other stays, to be refused. */
void given_ends_move_to_floor(struct maze_ends *ends, const struct maze_reading *reading);

/*
 * If the user gave only one end, exchanges the reading's ends where that makes the other one fit.
 */
void given_ends_complement(struct maze_reading *reading, const struct maze_ends *given);

#endif
