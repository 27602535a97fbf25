/* How much a sheet is like a maze when certain symbols are its walls. */
#ifndef FORMATS_MAZE_TEXT_LIKENESS_H
#define FORMATS_MAZE_TEXT_LIKENESS_H

#include "formats/maze_text/sheet.h"
#include "formats/maze_text/stated_ends.h"

struct likeness {
    double odds;      /* as a logarithm; only differences mean anything */
    double connected; /* the share of the floor that hangs together */
};

/* Symbols outside `material` are rare, and taken for marks and things that lie on the floor. Of a
 * large sheet, only the edge and one corner are looked at. */
struct likeness likeness_measure(const struct sheet *sheet, const struct symbol_set *walls,
                                 const struct symbol_set *material, const struct legend *legend);

#endif
