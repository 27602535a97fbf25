/* The line that a host has the menu show to visitors. `state` is the state folder. */
#ifndef ENGINE_STORAGE_GREETING_H
#define ENGINE_STORAGE_GREETING_H

#include "base/error.h"

/* Empty text removes it. */
bool greeting_save(const char *state, const char *text, struct error *err);
/* For the caller to free; null if there is none, or it cannot be read. */
char *greeting_load(const char *state);

#endif
