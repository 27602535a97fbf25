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

/* What a reader had to guess or to leave out, which the user should be told. */
enum height_note {
    HEIGHT_NOTE_ROW_NUMBERS = 1 << 0,    /* the first column was left out */
    HEIGHT_NOTE_COLUMN_NUMBERS = 1 << 1, /* the first row was left out */
    HEIGHT_NOTE_DEGREES = 1 << 2,        /* coordinates taken as degrees */
    HEIGHT_NOTE_FEET = 1 << 3,           /* heights taken as feet, like the coordinates */
    HEIGHT_NOTE_FIRST_BAND = 1 << 4,
    HEIGHT_NOTE_EQUATOR = 1 << 5,           /* for an SRTM tile that has lost its name */
    HEIGHT_NOTE_WEB_TILE = 1 << 6,          /* of a web map, from the zoom, x and y in its name */
    HEIGHT_NOTE_MAP_UNIT = 1 << 7,          /* the projection states none, so metres were assumed */
    HEIGHT_NOTE_UNKNOWN_UNIT = 1 << 8,      /* of the heights */
    HEIGHT_NOTE_INCOMPLETE_POINTS = 1 << 9, /* of a track, which were left out */

    /* A file beside the map was not understood. */
    HEIGHT_NOTE_BAD_PRJ = 1 << 10,
    HEIGHT_NOTE_BAD_AUX_XML = 1 << 11,
    HEIGHT_NOTE_BAD_WORLD_FILE = 1 << 12
};

struct height_file {
    struct heightmap map;
    enum height_format format;
    double lowest, highest;
    size_t cells_without_data; /* never all of them */
    struct geo_transform transform;
    bool has_cell_size; /* otherwise the map's cells are one metre */
    double degrees;     /* the cell size as written, if that was converted from degrees; else 0 */
    unsigned notes;     /* bits of enum height_note */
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
