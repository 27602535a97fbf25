/* The list of commands. */
#ifndef MODES_MODES_H
#define MODES_MODES_H

#include "engine/mode.h"

/* Null-terminated, in the order of --help and the menu. */
extern const struct mode *const modes[];

const struct mode *mode_find(const char *name);

#endif
