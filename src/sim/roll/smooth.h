/* A curve through the points of a terrain, for when they are samples of one and not its corners. */
#ifndef SIM_ROLL_SMOOTH_H
#define SIM_ROLL_SMOOTH_H

#include "sim/roll/terrain.h"

/*
 * Joins each point to the next by two arcs, with no corner anywhere. Samples of a line or of a
 * circle give exactly that. Any roundings that the points had are dropped. A sine stays as it is.
 */
void roll_terrain_smooth(struct roll_terrain *terrain);

#endif
