/* The scene that shows any study: time cursor, zoom and pan, parameter keys, previous result. */
#ifndef ENGINE_VIEWER_H
#define ENGINE_VIEWER_H

#include "engine/launch.h"

/* A null-terminated list of tables. */
extern const struct key_spec *const viewer_keys[];

/* Solves the launch's study, and fails if that does. */
struct scene *viewer_new(struct launch *launch, struct session *session, struct error *err);

#endif
