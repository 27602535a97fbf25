/* A race from end to end: the wait for a rival, the countdown, and the game with the rival's line.
 */
#ifndef MODES_RACE_RACE_H
#define MODES_RACE_RACE_H

#include "engine/scene.h"
#include "engine/session.h"

/* `wanted` is the only player to race, or null for anyone. */
struct scene *race_new(const char *wanted, struct session *session, struct error *err);

#endif
