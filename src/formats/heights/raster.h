/*
 * What a file says of its samples, besides their values. The GeoTIFF decoder sends this as it lies
 * in memory, so it holds no pointer.
 */
#ifndef FORMATS_HEIGHTS_RASTER_H
#define FORMATS_HEIGHTS_RASTER_H

#include "formats/geo/place.h"

struct raster_facts {
    struct geo_place place;
    bool has_no_data;
    double no_data;       /* the sample that marks a cell without data */
    double scale, offset; /* a height is its sample times the one, plus the other; 0 for no scale */
    bool is_colour;       /* a sample is 65536 red + 256 green + blue */
    int bands;            /* if more than 1, only the first was read */
};

/* Whether a sample is the mark, which files round in more ways than one. */
bool raster_is_no_data(double sample, double mark);

/* Takes the band's scale, offset, unit and no-data mark from GDAL's XML, and any placement. It
 * reads both the TIFF tag and the .aux.xml file. */
void raster_read_metadata(struct raster_facts *facts, const char *xml);

#endif
