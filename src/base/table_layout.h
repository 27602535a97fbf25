/* Tells the rows of a table from the titles, header and captions around them. */
#ifndef BASE_TABLE_LAYOUT_H
#define BASE_TABLE_LAYOUT_H

#include <stdbool.h>

#include "base/text.h"

struct table_layout {
    const struct line *first, *last; /* rows; every line between them is a row or a spacer */
    const struct line *above;        /* the nearest line of words above them, or null */
    char separator;                  /* as fields_split() takes it */
};

/* False if there are no rows. Broken rows count, so that they are reported and not passed over. */
bool table_layout_find(struct table_layout *layout, const struct text *text);

/* A blank line, a comment, or nothing but separators, as spreadsheets write an empty row. */
bool table_layout_is_spacer(const struct line *line);

#endif
