/* What the header of a table of places and heights says: each column's meaning, and its unit. */
#ifndef FORMATS_COLUMN_NAMES_H
#define FORMATS_COLUMN_NAMES_H

#include "base/text.h"

enum column_role {
    COLUMN_OTHER,
    COLUMN_X,
    COLUMN_Y,
    COLUMN_Z,
    COLUMN_DISTANCE,
    COLUMN_HEIGHT,
    COLUMN_RADIUS,
    COLUMN_LATITUDE,
    COLUMN_LONGITUDE,
    COLUMN_EASTING,
    COLUMN_NORTHING
};

struct column_name {
    enum column_role role;
    double unit;     /* in metres, or 0 if none is named */
    int other_words; /* "elevation gain" has one, so it is a poorer match than "elevation" */
};

struct column_names {
    struct column_name *items;
    size_t count;
    char separator;
};

/* A null header has no names. */
struct column_names column_names_read(const struct line *header);
void column_names_free(struct column_names *names);

/* The index of the best match for a role, the first of equals, or -1. */
int column_names_find(const struct column_names *names, enum column_role role);

#endif
