#include "formats/heights/raster.h"

#include <float.h>
#include <stdlib.h>
#include <strings.h>

#include "base/number.h"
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

/* GDAL also writes "nan" and "-inf", which strtod() takes and number_parse() does not. */
bool raster_parse_no_data(struct raster_metadata *metadata, const char *text)
{
    char *end;
    const double value = strtod(text, &end);
    if (end == text)
        return false;
    metadata->has_no_data = true;
    metadata->no_data = value;
    return true;
}

/* False if the value is not understood. An item of another name is ignored. */
static bool read_item(struct raster_metadata *metadata, const char *name, const char *value)
{
    struct crs *crs = &metadata->transform.crs;
    struct error unused;
    if (strcasecmp(name, "Scale") == 0)
        return number_parse(value, &metadata->scale, &unused);
    if (strcasecmp(name, "Offset") == 0)
        return number_parse(value, &metadata->offset, &unused);
    if (strcasecmp(name, "GeoTransform") == 0)
        return geo_parse_gdal_transform(&metadata->transform, value);
    if (strcasecmp(name, "SRS") == 0)
        return crs_parse(crs, value);
    if (strcasecmp(name, "NoDataValue") == 0)
        return raster_parse_no_data(metadata, value);
    if (strcasecmp(name, "UnitType") == 0) {
        const double unit = crs_length_unit(value);
        metadata->has_unknown_unit = unit == 0.0;
        crs->height_unit = unit > 0.0 ? unit : crs->height_unit;
    }
    return true;
}

/* The tag has <Item sample="0" role="scale">, where the file has <Scale> within its band. */
bool raster_read_metadata(struct raster_metadata *metadata, const char *xml)
{
    static const char *const elements[] = {"Scale",        "Offset", "UnitType", "NoDataValue",
                                           "GeoTransform", "SRS",    NULL};
    char value[16384], word[32];
    bool is_understood = true, is_closed = false;
    for (struct xml_tag tag; xml_next_tag(&tag, xml); xml = tag.end) {
        if (xml_attribute(&tag, "band", word, sizeof word) && strcasecmp(word, "1") != 0)
            return is_understood;
        is_closed = (tag.is_closing || tag.is_empty) &&
                    (xml_tag_is(&tag, "PAMDataset") || xml_tag_is(&tag, "GDALMetadata"));
        if (tag.is_closing || !xml_content(&tag, value, sizeof value))
            continue;
        if (xml_attribute(&tag, "sample", word, sizeof word) && strcasecmp(word, "0") == 0 &&
            xml_attribute(&tag, "role", word, sizeof word))
            is_understood &= read_item(metadata, word, value);
        for (const char *const *name = elements; *name; name++) {
            if (xml_tag_is(&tag, *name))
                is_understood &= read_item(metadata, *name, value);
        }
    }
    return is_understood && is_closed;
}
