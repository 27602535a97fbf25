/* The files of data/, compiled in. data/MODE/NAME.EXT is the level NAME of that command. */
#ifndef ENGINE_BUILTIN_H
#define ENGINE_BUILTIN_H

#include <stddef.h>

#include "base/input.h"

struct builtin {
    const char *mode;
    const char *name;
    const char *description; /* its first line, without a comment mark */
    const unsigned char *bytes;
    size_t size;
};

/* In the order of the make files; ends with a null mode. */
extern const struct builtin builtins[];

/* The mode's level after `previous`, or its first if that is null. Null after the last. */
const struct builtin *builtin_next(const char *mode, const struct builtin *previous);

const struct builtin *builtin_find(const char *mode, const char *name);

/* A copy, for input_free(). */
struct input builtin_input(const struct builtin *builtin);

#endif
