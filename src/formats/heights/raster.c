#include "formats/heights/raster.h"

#include <float.h>
#include <stdlib.h>
#include <strings.h>

#include "formats/xml.h"

/*
 * -FLT_MAX is written with varying numbers of digits. Other no-data values are often given as a
 * double while the samples are floats.
 */
bool raster_is_no_data(double sample, double mark)
{
    if (fabs(mark) > 1e9)
        return sample == mark || fabs(sample - mark) <= 1e-5 * fabs(mark);
    return sample == mark ||
           (mark != floor(mark) && fabs(sample) < (double)FLT_MAX && (float)sample == (float)mark);
}

/* GDAL's six numbers count from the outer corner of the top left cell. */
static void read_transform(struct geo_transform *transform, const char *text)
{
    double terms[6];
    for (int i = 0; i < 6; i++) {
        char *end;
        terms[i] = strtod(text, &end);
        if (end == text)
            return;
        text = end + (*end == ',');
    }
    *transform = (struct geo_transform){
        true, {terms[0], terms[3]}, {terms[1], terms[4]}, {terms[2], terms[5]}, transform->crs};
    transform->origin = geo_coordinates(transform, vec2(0.5, 0.5));
}

static void read_item(struct raster_metadata *metadata, const char *name, const char *value)
{
    if (strcasecmp(name, "Scale") == 0) {
        metadata->scale = strtod(value, NULL);
    } else if (strcasecmp(name, "Offset") == 0) {
        metadata->offset = strtod(value, NULL);
    } else if (strcasecmp(name, "UnitType") == 0 && crs_length_unit(value) > 0.0) {
        metadata->transform.crs.height_unit = crs_length_unit(value);
    } else if (strcasecmp(name, "NoDataValue") == 0) {
        metadata->has_no_data = true;
        metadata->no_data = strtod(value, NULL);
    } else if (strcasecmp(name, "GeoTransform") == 0) {
        read_transform(&metadata->transform, value);
    } else if (strcasecmp(name, "SRS") == 0) {
        crs_parse(&metadata->transform.crs, value);
    }
}

/* The tag has <Item sample="0" role="scale">, where the file has <Scale> within its band. */
void raster_read_metadata(struct raster_metadata *metadata, const char *xml)
{
    static const char *const elements[] = {"Scale",        "Offset", "UnitType", "NoDataValue",
                                           "GeoTransform", "SRS",    NULL};
    char value[4096], word[32];
    for (struct xml_tag tag; xml_next_tag(&tag, xml); xml = tag.end) {
        if (xml_attribute(&tag, "band", word, sizeof word) && strcasecmp(word, "1") != 0)
            return;
        if (tag.is_closing || !xml_content(&tag, value, sizeof value))
            continue;
        if (xml_attribute(&tag, "sample", word, sizeof word) && strcasecmp(word, "0") == 0 &&
            xml_attribute(&tag, "role", word, sizeof word))
            read_item(metadata, word, value);
        for (const char *const *name = elements; *name; name++) {
            if (xml_tag_is(&tag, *name))
                read_item(metadata, *name, value);
        }
    }
}
