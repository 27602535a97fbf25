/* Parses a command line by the GNU conventions, except that options are never abbreviated. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "engine/mode.h"

struct arguments {
    const struct mode *mode; /* null if no command was named */
    struct options *options;
    const char **operands;
    size_t operand_count;
};

/*
 * `words` is null-terminated, and lacks the program's name. The operands point into it.
 * Free the result even on failure.
 */
bool arguments_parse(struct arguments *arguments, const char *const *words, struct error *err);
void arguments_free(struct arguments *arguments);

#endif
