/* The `key value` lines of levels, scenarios, boards, grid headers and settings. */
#ifndef BASE_KEYVALUE_H
#define BASE_KEYVALUE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/text.h"

struct keyvalue {
    const struct line *line;
    char key[48];    /* in lower case, with '-' for '_' */
    char value[464]; /* trimmed, and without quotes or a # comment */
    bool is_cut;     /* the value was too long to keep */
};

/* False if the line does not start with a word. A '=' or ':' may follow the key. */
bool keyvalue_split(const struct line *line, struct keyvalue *pair);

/* Reads exactly `count` finite numbers. `usage` is shown otherwise, as in "wall X1 Y1 X2 Y2". */
bool keyvalue_numbers(const struct keyvalue *pair, double *numbers, size_t count, const char *usage,
                      struct error *err);

/* Whether a line has a number, after a '=' or ':' or after words that start in lower case. "Hill 1"
 * is a title, and "max speed 5" and "Delay = 50 ms" are settings. */
bool keyvalue_looks_like_setting(const struct line *line);

/*
 * Judges a line that no reader wanted. It passes as a title or caption if it is `outside` the
 * content and is not a near miss for one of the null-terminated `keys`; otherwise it is an error
 * that suggests the nearest key.
 */
bool keyvalue_pass_over(const struct line *line, bool outside, const char *const *keys,
                        struct error *err);

#endif
