/* Turns what was typed for an option into a checked value. */
#ifndef ENGINE_OPTION_VALUE_H
#define ENGINE_OPTION_VALUE_H

#include <stdint.h>

#include "base/error.h"
#include "engine/option_spec.h"

struct option_value {
    double numbers[2]; /* a flag, a choice's index, a number (an angle in radians) or a pair */
    uint64_t seed;
};

/* Text and paths are only checked. The error does not name the option. */
bool option_value_parse(const struct option_spec *spec, const char *text, bool decimal_comma,
                        struct option_value *value, struct error *err);

#endif
