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

/* Whether a line is a few words and then numbers, as "max speed 5", "delay = 50 ms" and "weight 3"
 * are. What starts with a capital, as "Hill 1" and "Ramp 30 deg" do, is seldom one. */
bool keyvalue_looks_like_setting(const struct line *line);

/*
 * Judges a line that no reader knows. If it is `outside` the content, and neither looks like a
 * setting nor is a near miss for one of the null-terminated `keys`, it is added to the input's
 * title. Otherwise it is an error that suggests the nearest key.
 */
bool keyvalue_judge_unknown(const struct line *line, bool outside, const char *const *keys,
                            struct error *err);

/* The same for a line outside the content that may start with anything, as "3 hills" does. */
bool keyvalue_take_title(const struct line *line, const char *const *keys, struct error *err);

#endif
