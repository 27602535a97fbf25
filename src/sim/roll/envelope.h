/* The lowest curve that keeps a given distance from a terrain of points. */
#ifndef SIM_ROLL_ENVELOPE_H
#define SIM_ROLL_ENVELOPE_H

#include <stddef.h>

#include "sim/roll/piece.h"
#include "sim/roll/terrain.h"

/*
 * Returns `*count` pieces from left to right, which the caller frees, and after them an empty piece
 * that starts where the last one ends. The curve goes half way round each end of the terrain.
 */
struct roll_piece *roll_envelope(const struct roll_terrain *terrain, double radius, size_t *count);

#endif
