/* What each figure is, and what it is worth. */
#ifndef MODES_CENTIPEDE_LEGEND_H
#define MODES_CENTIPEDE_LEGEND_H

#include "modes/centipede/figure.h"

enum { LEGEND_ENTRIES = 8 };

extern const struct legend_entry {
    enum sprite sprite;
    const char *name;
    const char *points;
} centipede_legend[LEGEND_ENTRIES];

#endif
