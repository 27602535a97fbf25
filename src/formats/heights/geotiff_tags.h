/* What the tags of GeoTIFF and of GDAL mean. The decoder gets them out of the file with libtiff. */
#ifndef FORMATS_HEIGHTS_GEOTIFF_TAGS_H
#define FORMATS_HEIGHTS_GEOTIFF_TAGS_H

#include <stddef.h>
#include <stdint.h>

#include "formats/heights/raster.h"

enum {
    GEOTIFF_TAG_PIXEL_SCALE = 33550,
    GEOTIFF_TAG_TIE_POINTS = 33922,
    GEOTIFF_TAG_TRANSFORMATION = 34264,
    GEOTIFF_TAG_KEYS = 34735,
    GEOTIFF_TAG_KEY_DOUBLES = 34736,
    GEOTIFF_TAG_KEY_TEXT = 34737,
    GEOTIFF_TAG_GDAL_METADATA = 42112,
    GEOTIFF_TAG_GDAL_NO_DATA = 42113
};

struct geotiff_doubles {
    const double *items;
    size_t count;
};

/* The values may be anything. A tag that is missing has a count of 0, or is an empty string. */
struct geotiff_tags {
    struct geotiff_doubles pixel_scale, tie_points, transformation, key_doubles;
    const uint16_t *keys;
    size_t key_count; /* of shorts */
    const char *key_text, *gdal_metadata, *gdal_no_data;
};

void geotiff_interpret_tags(struct raster_metadata *metadata, const struct geotiff_tags *tags);

#endif
