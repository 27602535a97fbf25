/* Splits one line of a table into fields. */
#ifndef BASE_FIELDS_H
#define BASE_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

/* Start with all zero; the buffers serve line after line. */
struct fields {
    char **items; /* trimmed, and without their quotes */
    size_t count;

    size_t capacity;
    char *storage;
    size_t storage_capacity;
};

/* What separates the fields of a line: ';', '\t', ',', or ' ' for any run of blanks. */
char fields_separator(const struct line *line);

/* Stops at a # comment. */
void fields_split(struct fields *fields, const struct line *line, char separator);

/* The count without any empty fields at the end. */
size_t fields_filled(const struct fields *fields);

void fields_free(struct fields *fields);

/* Whether a field is empty, or one of the ways to write "not available". */
bool fields_is_gap(const char *field);

/* Whether a field of a header is what people call a column of row numbers. */
bool fields_names_an_index(const char *field);

#endif
