/* The scene that shows any study: time cursor, zoom and pan, parameter keys, previous result. */
#ifndef ENGINE_VIEWER_H
#define ENGINE_VIEWER_H

#include "engine/mode.h"

/* A null-terminated list of tables. */
extern const struct key_spec *const viewer_keys[];

/* Solves the subject's study, and fails if that does. The options are copied. */
struct scene *viewer_new(const struct subject *subject, const struct options *options,
                         struct session *session, struct error *err);

#endif
