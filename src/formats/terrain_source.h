/* The kind of file that a terrain was read from. */
#ifndef FORMATS_TERRAIN_SOURCE_H
#define FORMATS_TERRAIN_SOURCE_H

#include <stddef.h>

enum terrain_format { TERRAIN_POINTS, TERRAIN_TRACK, TERRAIN_GPX };

/* What the user should be told of how a file was read. */
struct terrain_source {
    enum terrain_format format;
    size_t incomplete; /* points of a track that lack a place or a height */
    size_t tracks;     /* if more than one, they were joined end to end */
};

#endif
