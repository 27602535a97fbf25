/* The height map that the command was given, and what is known of where it came from. */
#ifndef MODES_ROUTE_GROUND_H
#define MODES_ROUTE_GROUND_H

#include "engine/options.h"
#include "formats/height_file.h"

struct ground {
    const char *name; /* the input's */
    enum height_format format;
    struct height_file file;
    double lowest, highest;
    size_t gaps; /* cells without data */
};

/* Reads any of the formats, and applies the options that a text file sets. */
struct ground *ground_load(const struct input *input, struct options *options, struct error *err);
void ground_free(void *ground);

#endif
