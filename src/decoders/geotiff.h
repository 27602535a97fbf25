/*
 * The decoder of GeoTIFF height maps. It is run as those of decoder.h are, but answers with the
 * line "heights WIDTH HEIGHT SIZE", where SIZE is that of a struct raster_metadata. Unless the map
 * is beyond the limit, that struct follows, and then the samples of the first band from the top, as
 * doubles, with NaN for those that a mask or an alpha band hides.
 */
#ifndef DECODERS_GEOTIFF_H
#define DECODERS_GEOTIFF_H

#include <tiffio.h>

#include "formats/heights/raster.h"

/* Fills in what the tags of GeoTIFF and of GDAL say. */
void geotiff_read_tags(struct raster_metadata *metadata, TIFF *tiff);

#endif
