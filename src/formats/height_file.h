/* A height map as it was read from a file, and what a caller can ask of the reader. */
#ifndef FORMATS_HEIGHT_FILE_H
#define FORMATS_HEIGHT_FILE_H

#include "base/input.h"
#include "base/text.h"
#include "formats/geo/transform.h"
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

/* What a reader had to guess, which the user should be told. */
enum height_guess {
    GUESSED_ROW_NUMBERS = 1 << 0,    /* the first column was left out */
    GUESSED_COLUMN_NUMBERS = 1 << 1, /* the first row was left out */
    GUESSED_DEGREES = 1 << 2,        /* for the coordinates */
    GUESSED_HEIGHT_UNIT = 1 << 3,    /* taken to be feet, like the coordinates */
    GUESSED_FIRST_BAND = 1 << 4,
    GUESSED_EQUATOR = 1 << 5, /* for an SRTM tile that has lost its name */
    GUESSED_TILE = 1 << 6     /* of a web map, from the zoom, x and y in its name */
};

struct height_file {
    struct heightmap map;
    enum height_format format;
    double lowest, highest;
    size_t cells_without_data; /* never all of them */
    struct geo_transform transform;
    bool has_cell_size; /* otherwise the map's cells are one metre */
    double degrees;     /* the cell size as written, if that was converted from degrees; else 0 */
    unsigned guesses;   /* bits of enum height_guess */
};

/* The user's overrides. All zero leaves everything to the file. */
struct height_request {
    bool has_format, has_no_data;
    enum height_format format;
    double no_data;      /* a value, as the file has it, that marks cells without data */
    double cell_size;    /* metres, or 0 */
    double height_scale; /* metres in a unit of height, or 0 */

    /*
     * If not null, this is called for a text file before its heights are read. It reads and clears
     * the caller's own `key value` lines, and may change the members above. `keys`, which ends with
     * null, lists their keys, so that a misspelt one is an error and is not taken for a title.
     */
    bool (*take_lines)(struct height_request *request, struct text *text, enum height_format format,
                       struct error *err);
    const char *const *keys;
    void *context;
};

static inline void height_file_free(struct height_file *file)
{
    heightmap_free(&file->map);
}

#endif
