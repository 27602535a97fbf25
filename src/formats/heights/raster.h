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
    double no_data;       /* the sample that marks a cell without data */
    double scale, offset; /* height = sample * scale + offset; a scale of 0 means 1 */
    bool is_colour;       /* a sample is 65536 red + 256 green + blue */
    int bands;            /* if more than 1, only the first was read */
};

/* Whether a sample is the no-data value, allowing for the ways in which files round it. */
bool raster_is_no_data(double sample, double mark);

/*
 * Takes the first band's scale, offset, unit and no-data value from GDAL's XML, and any transform
 * and coordinate system. It reads both the TIFF tag and the .aux.xml file.
 */
void raster_read_metadata(struct raster_metadata *metadata, const char *xml);

#endif
