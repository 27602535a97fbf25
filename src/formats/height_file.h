/* A height map, from a file of any of the kinds that hold one. */
#ifndef FORMATS_HEIGHT_FILE_H
#define FORMATS_HEIGHT_FILE_H

#include "base/input.h"
#include "base/text.h"
#include "formats/geo/place.h"
#include "sim/ground/heightmap.h"

enum height_format {
    /* Those that can be asked for, because the content may leave a doubt. */
    HEIGHTS_ESRI,
    HEIGHTS_MATRIX,
    HEIGHTS_SIDE_VIEW,
    HEIGHTS_XYZ,
    HEIGHTS_TERRAIN_RGB,
    HEIGHTS_TERRARIUM,

    HEIGHTS_PGM,
    HEIGHTS_PNG,
    HEIGHTS_GEOTIFF,
    HEIGHTS_HGT
};

/* What a reader had to decide on slender evidence, which the user should be told. */
enum height_guess {
    GUESSED_ROW_NUMBERS = 1 << 0,    /* the first column was left out */
    GUESSED_COLUMN_NUMBERS = 1 << 1, /* the first row was */
    GUESSED_DEGREES = 1 << 2,        /* for the coordinates */
    GUESSED_HEIGHT_UNIT = 1 << 3,    /* the same as that of the coordinates, which is no metre */
    GUESSED_FIRST_BAND = 1 << 4,
    GUESSED_EQUATOR = 1 << 5, /* for an SRTM tile that has lost its name */
    GUESSED_TILE = 1 << 6     /* of a web map, from the zoom, x and y in its name */
};

struct height_file {
    struct heightmap map;
    enum height_format format;
    double lowest, highest;
    size_t gaps; /* cells without data; some cell always has data */
    struct geo_place place;
    bool has_cell_size; /* otherwise the map's cells are one metre */
    double degrees;     /* the cell size as written, if that was converted from degrees; else 0 */
    unsigned guesses;   /* bits of enum height_guess */
};

/* What the user knows better than the file. All zero leaves everything to the file. */
struct height_request {
    bool has_format, has_no_data;
    enum height_format format;
    double no_data;      /* a value, as the file has it, that marks cells without data */
    double cell_size;    /* metres, or 0 */
    double height_scale; /* metres in a unit of height, or 0 */

    /*
     * If not null, this is called for a text file before its heights are read. It takes and clears
     * the lines that are the caller's, and may change the members above. `keys`, which ends with
     * null, names those lines: one that nearly names a key is an error, not a title.
     */
    bool (*take_lines)(struct height_request *request, struct text *text, enum height_format format,
                       struct error *err);
    const char *const *keys;
    void *context;
};

/* Leaves nothing to release if it fails. */
bool height_file_read(struct height_file *file, const struct input *input,
                      struct height_request request, struct error *err);
void height_file_free(struct height_file *file);

#endif
