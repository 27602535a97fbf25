/* Where a command's result goes, and in which format: --output, --format and --size. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/arguments.h"

/* Sets --format from the extension of --output, and refuses options that contradict each other. */
bool output_choose_format(const struct arguments *arguments, struct error *err);

/* The file that --output names, or null for standard output. */
const char *output_path(const struct options *options);

/* How to print to `out`. Without --size, a picture is as large as the terminal, or else 80x24. */
struct mode_printer output_printer(const struct options *options, FILE *out);

/* Whether the output is a terminal that can move its cursor, and so can show a scene. */
bool output_has_screen(const struct mode_printer *printer);

#endif
