/* Gets the tags of GeoTIFF and of GDAL from libtiff. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "decoders/geotiff.h"
#include "formats/heights/geotiff_tags.h"

struct tag {
    const void *items;
    size_t count; /* 0 if the tag is missing, or of another type */
};

/* libtiff passes the count in one of three ways, depending on whether it knows the tag. */
static struct tag read_tag(TIFF *tiff, uint32_t number, TIFFDataType type)
{
    const TIFFField *field = TIFFFindField(tiff, number, type);
    void *items = NULL;
    uint32_t count = 0;
    uint16_t short_count = 0;
    if (!field)
        return (struct tag){0};
    if (TIFFFieldPassCount(field) && TIFFFieldReadCount(field) == TIFF_VARIABLE2)
        TIFFGetField(tiff, number, &count, &items);
    else if (TIFFFieldPassCount(field))
        TIFFGetField(tiff, number, &short_count, &items);
    else if (type == TIFF_ASCII && TIFFGetField(tiff, number, &items) && items)
        count = (uint32_t)strlen(items);
    return (struct tag){items, items ? count + short_count : 0};
}

/* The caller frees it. */
static char *read_text(TIFF *tiff, uint32_t number)
{
    const struct tag tag = read_tag(tiff, number, TIFF_ASCII);
    char *text = memory_new(tag.count + 1, 1);
    if (tag.count > 0)
        memcpy(text, tag.items, tag.count);
    return text;
}

static struct geotiff_doubles read_doubles(TIFF *tiff, uint32_t number)
{
    const struct tag tag = read_tag(tiff, number, TIFF_DOUBLE);
    return (struct geotiff_doubles){tag.items, tag.count};
}

void geotiff_read_tags(struct raster_metadata *metadata, TIFF *tiff)
{
    const struct tag keys = read_tag(tiff, GEOTIFF_TAG_KEYS, TIFF_SHORT);
    char *key_text = read_text(tiff, GEOTIFF_TAG_KEY_TEXT);
    char *xml = read_text(tiff, GEOTIFF_TAG_GDAL_METADATA);
    char *no_data = read_text(tiff, GEOTIFF_TAG_GDAL_NO_DATA);
    const struct geotiff_tags tags = {.pixel_scale = read_doubles(tiff, GEOTIFF_TAG_PIXEL_SCALE),
                                      .tie_points = read_doubles(tiff, GEOTIFF_TAG_TIE_POINTS),
                                      .transformation =
                                          read_doubles(tiff, GEOTIFF_TAG_TRANSFORMATION),
                                      .key_doubles = read_doubles(tiff, GEOTIFF_TAG_KEY_DOUBLES),
                                      .keys = keys.items,
                                      .key_count = keys.count,
                                      .key_text = key_text,
                                      .gdal_metadata = xml,
                                      .gdal_no_data = no_data};
    geotiff_interpret_tags(metadata, &tags);
    free(key_text);
    free(xml);
    free(no_data);
}
