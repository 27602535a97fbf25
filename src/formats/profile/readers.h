/* The readers behind terrain_file_read() that find distances and heights among other things. */
#ifndef FORMATS_PROFILE_READERS_H
#define FORMATS_PROFILE_READERS_H

#include "base/table.h"
#include "formats/geo/crs.h"
#include "formats/terrain_source.h"

enum { PROFILE_X, PROFILE_HEIGHT, PROFILE_ROUNDING, PROFILE_COLUMNS };

/* A table with those three columns, in metres, as it grows. Start with all zero. */
struct profile {
    struct table table;
    size_t capacity, line_capacity;
    struct terrain_source source;

    /* If not 0, rows are kept as x, y and height for a map, up to this many. */
    size_t most_map_rows;
    struct crs crs; /* what the header says of x and y */

    /* For a track: its last point, and the distance so far. */
    bool has_place;
    struct vec2 place;
    double distance;
};

bool profile_add_row(struct profile *profile, const double row[PROFILE_COLUMNS],
                     const struct line *line, struct error *err);

/*
 * Adds the next point of a track: a longitude and latitude, or else metres east and north. One
 * whose height is NaN only adds to the distance.
 */
bool profile_add_place(struct profile *profile, struct vec2 place, bool is_degrees, double height,
                       const struct line *line, struct error *err);

bool profile_is_gpx(const struct text *text);
bool profile_read_gpx(struct profile *profile, const struct text *text, struct error *err);

/* The header of a table that is more than x,height[,radius] in metres, or null. */
const struct line *profile_find_header(const struct text *text);

/* Whether that header names two coordinates besides the height, and whether they are x and y. */
enum profile_places { PROFILE_NO_PLACES, PROFILE_TRACK_OR_MAP, PROFILE_MAP };
enum profile_places profile_header_places(const struct text *text, const struct line *header);

bool profile_read_columns(struct profile *profile, const struct text *text,
                          const struct line *header, const char *const *keys, struct error *err);

#endif
