/* Splits one line of a table into fields. */
#ifndef BASE_FIELDS_H
#define BASE_FIELDS_H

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

void fields_free(struct fields *fields);

#endif
