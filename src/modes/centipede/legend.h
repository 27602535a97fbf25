/* The name of each sprite, and its points. */
#ifndef MODES_CENTIPEDE_LEGEND_H
#define MODES_CENTIPEDE_LEGEND_H

#include "modes/centipede/sprite.h"

enum { LEGEND_ENTRIES = 8 };

extern const struct centipede_legend_entry {
    enum sprite_kind kind;
    const char *name;
    const char *points;
} centipede_legend[LEGEND_ENTRIES];

#endif
