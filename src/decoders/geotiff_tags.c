/* The tags and keys are those of OGC GeoTIFF 1.1, and the codes those of the EPSG register. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "decoders/geotiff.h"

enum {
    TAG_PIXEL_SCALE = 33550,
    TAG_TIE_POINTS = 33922,
    TAG_TRANSFORMATION = 34264,
    TAG_KEYS = 34735,
    TAG_KEY_DOUBLES = 34736,
    TAG_KEY_TEXT = 34737,
    TAG_GDAL_METADATA = 42112,
    TAG_GDAL_NO_DATA = 42113
};

enum {
    KEY_MODEL = 1024,
    KEY_RASTER = 1025,
    KEY_GEOGRAPHIC_CODE = 2048,
    KEY_PROJECTED_CODE = 3072,
    KEY_UNIT = 3076,
    KEY_UNIT_SIZE = 3077,
    KEY_VERTICAL_CODE = 4096,
    KEY_VERTICAL_UNIT = 4099
};

enum { MODEL_PROJECTED = 1, MODEL_GEOGRAPHIC = 2, RASTER_OF_POINTS = 2, USER_DEFINED = 32767 };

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

/* After a header, each key is four shorts: its number, the tag that holds it or 0, a count, and
 * its value or its index in that tag. A missing key gives 0. */
static double read_key(TIFF *tiff, int number)
{
    const struct tag keys = read_tag(tiff, TAG_KEYS, TIFF_SHORT);
    const struct tag doubles = read_tag(tiff, TAG_KEY_DOUBLES, TIFF_DOUBLE);
    for (size_t i = 4; i + 4 <= keys.count; i += 4) {
        const uint16_t *key = (const uint16_t *)keys.items + i;
        if (key[0] == number && key[1] == 0)
            return key[3];
        if (key[0] == number && key[1] == TAG_KEY_DOUBLES && key[3] < doubles.count)
            return ((const double *)doubles.items)[key[3]];
    }
    return 0.0;
}

static int read_code(TIFF *tiff, int number)
{
    const double code = read_key(tiff, number);
    return code > 0.0 && code < USER_DEFINED ? (int)code : 0;
}

static double unit_by_code(int code)
{
    static const struct {
        int code;
        double metres;
    } units[] = {{9001, 1.0}, {9002, METRES_A_FOOT}, {9003, METRES_A_SURVEY_FOOT},
                 {9036, 1e3}, {1033, 0.01},          {1025, 1e-3}};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (units[i].code == code)
            return units[i].metres;
    }
    return 0.0;
}

/* The register ends the name of a system in feet with "(ftUS)" or "(ft)". */
static double unit_by_name(const char *name)
{
    return strstr(name, "(ftUS)") ? METRES_A_SURVEY_FOOT
           : strstr(name, "(ft)") ? METRES_A_FOOT
                                  : 0.0;
}

/* A file may leave units to the codes. Its citation is then "HORIZONTAL + VERTICAL". */
static void read_units(struct crs *crs, TIFF *tiff)
{
    char *citation = read_text(tiff, TAG_KEY_TEXT);
    char *vertical = strstr(citation, " + ");
    if (vertical)
        *vertical++ = '\0';

    crs->unit = unit_by_code(read_code(tiff, KEY_UNIT));
    if (crs->unit == 0.0)
        crs->unit = fmax(read_key(tiff, KEY_UNIT_SIZE), unit_by_name(citation));
    crs->height_unit = unit_by_code(read_code(tiff, KEY_VERTICAL_UNIT));
    if (crs->height_unit == 0.0 && vertical && read_code(tiff, KEY_VERTICAL_CODE))
        crs->height_unit = unit_by_name(vertical) > 0.0 ? unit_by_name(vertical) : 1.0;
    free(citation);
}

static void read_crs(struct crs *crs, TIFF *tiff)
{
    const int model = read_code(tiff, KEY_MODEL);
    if (model == MODEL_PROJECTED || (model == 0 && read_code(tiff, KEY_PROJECTED_CODE))) {
        crs->kind = CRS_PROJECTED;
        crs_set_epsg(crs, read_code(tiff, KEY_PROJECTED_CODE));
    } else if (model == MODEL_GEOGRAPHIC) {
        crs->kind = CRS_DEGREES;
        crs->epsg = read_code(tiff, KEY_GEOGRAPHIC_CODE);
    }
    read_units(crs, tiff);
}

static void read_transform(struct geo_transform *transform, TIFF *tiff)
{
    const struct tag scale = read_tag(tiff, TAG_PIXEL_SCALE, TIFF_DOUBLE);
    const struct tag ties = read_tag(tiff, TAG_TIE_POINTS, TIFF_DOUBLE);
    const struct tag matrix = read_tag(tiff, TAG_TRANSFORMATION, TIFF_DOUBLE);
    if (scale.count >= 2 && ties.count >= 6) {
        const double *size = scale.items, *tie = ties.items;
        geo_set_north_up(transform, vec2(tie[3], tie[4]), vec2(size[0], size[1]));
        transform->origin = geo_coordinates(transform, vec2(-tie[0], -tie[1]));
    } else if (matrix.count == 16) {
        const double *m = matrix.items;
        *transform =
            (struct geo_transform){true, {m[3], m[7]}, {m[0], m[4]}, {m[1], m[5]}, transform->crs};
    }
    if (read_code(tiff, KEY_RASTER) != RASTER_OF_POINTS)
        transform->origin = geo_coordinates(transform, vec2(0.5, 0.5));
}

void geotiff_read_tags(struct raster_metadata *metadata, TIFF *tiff)
{
    read_crs(&metadata->transform.crs, tiff);
    read_transform(&metadata->transform, tiff);

    char *xml = read_text(tiff, TAG_GDAL_METADATA);
    raster_read_metadata(metadata, xml);
    free(xml);

    char *mark = read_text(tiff, TAG_GDAL_NO_DATA), *end;
    metadata->no_data = strtod(mark, &end);
    metadata->has_no_data = end > mark;
    free(mark);
}
