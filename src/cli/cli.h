/* Runs one command line. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <stdio.h>

#include "engine/mode.h"

/*
 * `words` is null-terminated, and lacks the program's name. The result is the exit status.
 * A failure, or a notice after a success, is one line on `errors`.
 */
enum mode_outcome cli_run(const char *const *words, FILE *out, FILE *errors);

#endif
