/* Scores how much a symbol grid is like a maze when certain symbols are its walls. */
#ifndef FORMATS_MAZE_TEXT_PLAUSIBILITY_H
#define FORMATS_MAZE_TEXT_PLAUSIBILITY_H

#include "formats/maze_text/stated_ends.h"
#include "formats/maze_text/symbol_grid.h"

struct plausibility {
    double odds;      /* as a logarithm; only differences mean anything */
    double connected; /* the share of the floor that hangs together */
};

/* Symbols outside `material` are taken for marks, or things that lie on the floor. Of a large grid,
 * only the edge and the top left corner are examined. */
struct plausibility plausibility_measure(const struct symbol_grid *grid,
                                         const struct symbol_set *walls,
                                         const struct symbol_set *material,
                                         const struct metadata *metadata);

#endif
