#include "engine/builtin.h"

#include <string.h>

const struct builtin *builtin_next(const char *mode, const struct builtin *previous)
{
    for (const struct builtin *next = previous ? previous + 1 : builtins; next->mode; next++)
        if (strcmp(next->mode, mode) == 0)
            return next;
    return NULL;
}

const struct builtin *builtin_find(const char *mode, const char *name)
{
    const struct builtin *builtin = builtin_next(mode, NULL);
    while (builtin && strcmp(builtin->name, name) != 0)
        builtin = builtin_next(mode, builtin);
    return builtin;
}

struct input builtin_input(const struct builtin *builtin)
{
    return input_from_memory(builtin->name, builtin->bytes, builtin->size);
}
