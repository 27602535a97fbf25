/*
 * Tables of numbers, separated by commas, semicolons, tabs or spaces, with decimal points or
 * commas, quoted fields, # comments, a header or none, and a title or caption.
 */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/text.h"

struct table_rules {
    const char *what; /* "a terrain", for messages */
    size_t least_columns, most_columns;
    size_t most_rows;
    bool ragged; /* a row may stop, or be empty, after `least_columns`; the rest is NaN */
    bool gaps;   /* an empty, NA or NaN field is NaN instead of an error */
};

struct table {
    double *values; /* row by row */
    int *line_numbers;
    size_t rows, columns;
    const struct line *header; /* in the text that was read, or null */
    bool header_lacks_a_name;  /* it has one field fewer than the rows */

    /*
     * A column of row numbers is dropped if the header or the rules show it to be one. If the only
     * sign is that it counts up from 0 or 1, it is kept and this is set, for the caller to decide.
     */
    bool first_column_counts;
};

/* Reads every line that is not blank. At least one row of numbers is needed. */
bool table_read(struct table *table, const struct text *text, const struct table_rules *rules,
                struct error *err);

/* Takes the lines before and after the rows, except the header, as keyvalue_take_title() does. */
bool table_take_titles(const struct table *table, const struct text *text, const char *const *keys,
                       struct error *err);

void table_drop_first_column(struct table *table);
void table_drop_first_row(struct table *table);
void table_free(struct table *table);

static inline double table_at(const struct table *table, size_t row, size_t column)
{
    return table->values[row * table->columns + column];
}

#endif
