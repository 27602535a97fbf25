/* What --output asks for. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/arguments.h"

/* Sets --format from the ending of --output, and refuses what does not go together. */
bool output_settle_format(const struct arguments *arguments, struct error *err);

/* The file that --output names, or null for standard output. */
const char *output_path(const struct options *options);

#endif
