/* The keys are those of OGC GeoTIFF 1.1, and the codes those of the EPSG register. */
#include "formats/heights/geotiff_tags.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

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

/* After a header, each key is four shorts: its number, the tag that holds it or 0, a count, and
 * its value or its index in that tag. A missing key gives 0. */
static double read_key(const struct geotiff_tags *tags, int number)
{
    for (size_t i = 4; i + 4 <= tags->key_count; i += 4) {
        const uint16_t *key = tags->keys + i;
        if (key[0] == number && key[1] == 0)
            return key[3];
        if (key[0] == number && key[1] == GEOTIFF_TAG_KEY_DOUBLES &&
            key[3] < tags->key_doubles.count)
            return tags->key_doubles.items[key[3]];
    }
    return 0.0;
}

static int read_code(const struct geotiff_tags *tags, int number)
{
    const double code = read_key(tags, number);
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
static void read_units(struct crs *crs, const struct geotiff_tags *tags)
{
    char *citation = memory_copy_string(tags->key_text);
    char *vertical = strstr(citation, " + ");
    if (vertical)
        *vertical++ = '\0';

    crs->unit = unit_by_code(read_code(tags, KEY_UNIT));
    if (crs->unit == 0.0)
        crs->unit = fmax(read_key(tags, KEY_UNIT_SIZE), unit_by_name(citation));
    crs->height_unit = unit_by_code(read_code(tags, KEY_VERTICAL_UNIT));
    if (crs->height_unit == 0.0 && vertical && read_code(tags, KEY_VERTICAL_CODE))
        crs->height_unit = unit_by_name(vertical) > 0.0 ? unit_by_name(vertical) : 1.0;
    free(citation);
}

static void read_crs(struct crs *crs, const struct geotiff_tags *tags)
{
    const int model = read_code(tags, KEY_MODEL);
    if (model == MODEL_PROJECTED || (model == 0 && read_code(tags, KEY_PROJECTED_CODE))) {
        crs->kind = CRS_PROJECTED;
        crs_set_epsg(crs, read_code(tags, KEY_PROJECTED_CODE));
    } else if (model == MODEL_GEOGRAPHIC) {
        crs->kind = CRS_DEGREES;
        crs->epsg = read_code(tags, KEY_GEOGRAPHIC_CODE);
    }
    read_units(crs, tags);
}

static void read_transform(struct geo_transform *transform, const struct geotiff_tags *tags)
{
    if (tags->pixel_scale.count >= 2 && tags->tie_points.count >= 6) {
        const double *size = tags->pixel_scale.items, *tie = tags->tie_points.items;
        geo_set_north_up(transform, vec2(tie[3], tie[4]), vec2(size[0], size[1]));
        transform->origin = geo_coordinates(transform, vec2(-tie[0], -tie[1]));
    } else if (tags->transformation.count == 16) {
        const double *m = tags->transformation.items;
        *transform =
            (struct geo_transform){true, {m[3], m[7]}, {m[0], m[4]}, {m[1], m[5]}, transform->crs};
    }
    if (read_code(tags, KEY_RASTER) != RASTER_OF_POINTS)
        transform->origin = geo_coordinates(transform, vec2(0.5, 0.5));
}

void geotiff_interpret_tags(struct raster_metadata *metadata, const struct geotiff_tags *tags)
{
    read_crs(&metadata->transform.crs, tags);
    read_transform(&metadata->transform, tags);
    raster_read_metadata(metadata, tags->gdal_metadata);
    raster_parse_no_data(metadata, tags->gdal_no_data);
}
