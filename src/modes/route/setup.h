/* The height map that the command was given. */
#ifndef MODES_ROUTE_SETUP_H
#define MODES_ROUTE_SETUP_H

#include "engine/options.h"
#include "formats/height_file.h"

struct route_setup {
    const char *name; /* the input's */
    struct height_file file;
};

/* Reads any of the formats, and applies the options that a text file sets. */
struct route_setup *route_setup_read(const struct input *input, struct options *options,
                                     struct error *err);
void route_setup_free(void *setup);

#endif
