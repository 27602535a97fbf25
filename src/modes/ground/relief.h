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
    bool y_is_up; /* y counts up from the bottom row, and not down from the top */
};

void relief_draw(const struct pane *pane, const struct relief *relief);

/* Storage for the text of a legend entry, which must outlive the entry. */
struct relief_legend_text {
    char label[64];
    struct number_text lowest, highest;
};

/* The legend entry for the relief of a pane that is `rows` tall. */
struct plot_series relief_legend(const struct drawing *drawing, int rows,
                                 const struct relief *relief, struct relief_legend_text *text);

#endif
