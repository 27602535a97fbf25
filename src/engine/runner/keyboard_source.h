/* The person at the keyboard as a source of inputs. */
#ifndef ENGINE_RUNNER_KEYBOARD_SOURCE_H
#define ENGINE_RUNNER_KEYBOARD_SOURCE_H

#include "engine/runner/controls.h"
#include "engine/source.h"

/* The caller keeps both up to date, and they outlive the source. */
struct source *keyboard_source_new(struct controls *controls, const struct point *screen);

#endif
