/*
 * What a file says about its samples. The GeoTIFF decoder sends these bytes through a pipe, so the
 * struct holds no pointer.
 */
#ifndef FORMATS_HEIGHTS_RASTER_H
#define FORMATS_HEIGHTS_RASTER_H

#include "formats/geo/transform.h"

struct raster_metadata {
    struct geo_transform transform;
    bool has_no_data;
    double no_data;        /* the sample that marks a cell without data */
    double scale, offset;  /* height = sample * scale + offset; a scale of 0 means 1 */
    bool has_unknown_unit; /* the file names a unit of height that is not known here */
    bool is_colour;        /* a sample is 65536 red + 256 green + blue */
    int bands;             /* if more than 1, only the first was read */
};

/* Whether a sample is the no-data value, allowing for the ways in which files round it. */
bool raster_is_no_data(double sample, double mark);

/* Sets the no-data value. Returns false, and changes nothing, if the text is not a number. */
bool raster_parse_no_data(struct raster_metadata *metadata, const char *text);

/*
 * Takes the first band's scale, offset, unit and no-data value from GDAL's XML, and any transform
 * and coordinate system. It reads both the TIFF tag and the .aux.xml file. Returns false if the XML
 * is cut short or one of those values is not understood; the others are still taken.
 */
bool raster_read_metadata(struct raster_metadata *metadata, const char *xml);

#endif
