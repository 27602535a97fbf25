/* A race: the wait for a rival, the countdown, and the game with a line for the rival's score. */
#ifndef MODES_RACE_RACE_H
#define MODES_RACE_RACE_H

#include "engine/scene.h"
#include "engine/session.h"

/* `wanted` is the only player to race, or null for anyone. */
struct scene *race_new(const char *wanted, struct session *session, struct error *err);

#endif
