/* Ground seen from above. Drawing samples the map, so its size does not matter. */
#ifndef MODES_GROUND_RELIEF_H
#define MODES_GROUND_RELIEF_H

#include "base/number.h"
#include "plot/legend.h"
#include "sim/ground/heightmap.h"

enum relief_kind { RELIEF_HEIGHTS, RELIEF_SHADED, RELIEF_CONTOURS, RELIEF_COUNT };

struct relief {
    const struct heightmap *map;
    double lowest, highest;
    enum relief_kind kind;
    bool y_is_up; /* the world's y counts from the middle of the bottom row, and not of the top */
};

void relief_draw(const struct pane *pane, const struct relief *relief);

/* The words of a legend entry, which must outlive it. */
struct relief_words {
    char label[64];
    struct number_text lowest, highest;
};

/* Says what the relief of a pane so many rows tall shows. */
struct series relief_legend(const struct drawing *drawing, int rows, const struct relief *relief,
                            struct relief_words *words);

#endif
