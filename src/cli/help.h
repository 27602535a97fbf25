/* What --help and --list print. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include <stdio.h>

#include "engine/mode.h"

struct help_text {
    char text[400];
};

/* What follows an option's name: " SECONDS", " text|json|csv", "[=DEGREES]" or nothing. */
struct help_text help_value(const struct option_spec *spec);

/* What an option does, and its default. */
struct help_text help_meaning(const struct option_spec *spec);

void help_print_commands(FILE *out);

/* Each is for one command, or with a null mode for the whole program. */
void help_print(const struct mode *mode, FILE *out);
void help_print_levels(const struct mode *mode, FILE *out);

#endif
