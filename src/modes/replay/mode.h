/* The replay command: watches or verifies a recording. */
#ifndef MODES_REPLAY_MODE_H
#define MODES_REPLAY_MODE_H

#include "engine/mode.h"

extern const struct mode replay_mode;

/* Plays the recording in a file on top of a stack of scenes. */
bool replay_push(struct scene *stack, const char *path, struct session *session, struct error *err);

#endif
