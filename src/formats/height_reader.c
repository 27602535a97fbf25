#include "formats/height_reader.h"

#include <string.h>

#include "formats/heights/readers.h"
#include "formats/image/decode.h"
#include "formats/netpbm.h"
#include "formats/terrain_file.h"

/* Samples this large mark cells without data, even in a file that has lost the tag to say so. */
#define LARGEST_FLOATS 3e38

static bool read_lines(struct height_reading *reading, struct text *text, struct error *err)
{
    struct height_request *request = &reading->request;
    const enum height_format format = request->has_format ? request->format : heights_detect(text);
    reading->file->format = format;
    struct text settings = format == HEIGHTS_SIDE_VIEW ? terrain_file_settings(text) : *text;
    if (request->take_lines && !request->take_lines(request, &settings, format, err))
        return false;
    switch (format) {
    case HEIGHTS_ESRI:
        return heights_read_esri(reading, text, err);
    case HEIGHTS_MATRIX:
        return heights_read_matrix(reading, text, err);
    case HEIGHTS_SIDE_VIEW:
        return heights_read_side_view(reading, text, err);
    case HEIGHTS_XYZ:
        return heights_read_xyz(reading, text, err);
    default:
        return error_set(err, "%s: is text, and --as names a kind of picture; leave it out",
                         text->path);
    }
}

static bool starts_with(const struct input *input, const char *bytes, size_t count)
{
    return input->size >= count && memcmp(input->bytes, bytes, count) == 0;
}

/* Either byte order, classic or big. */
static bool is_tiff(const struct input *input)
{
    return starts_with(input, "II*\0", 4) || starts_with(input, "MM\0*", 4) ||
           starts_with(input, "II+\0", 4) || starts_with(input, "MM\0+", 4);
}

static bool read_samples(struct height_reading *reading, struct error *err)
{
    const struct input *input = reading->input;
    if (netpbm_kind(input->bytes, input->size) != NETPBM_NONE)
        return heights_read_pgm(reading, err);
    if (starts_with(input, "\x89PNG", 4))
        return heights_read_png(reading, err);
    if (is_tiff(input))
        return heights_read_geotiff(reading, err);
    if (starts_with(input, "\x1f\x8b\x08", 3) || starts_with(input, "PK\3\4", 4))
        return error_set(err, "%s: is compressed; unpack it first with %s", input->name,
                         input->bytes[0] == 'P' ? "unzip" : "gunzip");
    if (heights_are_hgt(input))
        return heights_read_hgt(reading, err);
    if (image_format(input))
        return error_set(err, "%s: heights are not read from %s files; save it as PNG or GeoTIFF",
                         input->name, image_format(input));

    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    const bool ok = read_lines(reading, &text, err);
    text_free(&text);
    return ok;
}

/* A map in feet seldom says that its heights are in feet too, but they nearly always are. */
static double height_unit(struct height_reading *reading)
{
    const struct crs *crs = &reading->metadata.transform.crs;
    if (reading->request.height_scale > 0.0)
        return reading->request.height_scale;
    if (reading->metadata.has_unknown_unit && crs->height_unit == 0.0)
        reading->file->notes |= HEIGHT_NOTE_UNKNOWN_UNIT;
    if (crs->height_unit > 0.0)
        return crs->height_unit;
    if (crs->kind == CRS_DEGREES || fabs(crs->unit - METRES_A_FOOT) > 1e-3)
        return 1.0;
    reading->file->notes |= HEIGHT_NOTE_FEET;
    return crs->unit;
}

static bool convert_to_metres(struct height_reading *reading, struct error *err)
{
    const struct raster_metadata *metadata = &reading->metadata;
    const struct height_request *request = &reading->request;
    struct heightmap *map = &reading->file->map;
    const double scale = metadata->scale != 0.0 ? metadata->scale : 1.0,
                 unit = height_unit(reading);
    size_t gaps = 0;

    for (size_t i = 0; i < heightmap_count(map); i++) {
        const double sample = map->heights[i], height = (sample * scale + metadata->offset) * unit;
        if (!(fabs(sample) < LARGEST_FLOATS) ||
            (metadata->has_no_data && raster_is_no_data(sample, metadata->no_data)) ||
            (request->has_no_data && raster_is_no_data(sample, request->no_data))) {
            map->heights[i] = NAN;
            gaps++;
        } else if (fabs(height) <= HEIGHTMAP_MAX_LENGTH) {
            map->heights[i] = height;
        } else {
            const struct point cell = heightmap_cell(map, i);
            return error_set(err,
                             "%s: cell %d,%d: height %g is out of range; the limit is %.0f m "
                             "either way, unless --no-data names it",
                             reading->input->name, cell.x, cell.y, height, HEIGHTMAP_MAX_LENGTH);
        }
    }
    reading->file->cells_without_data = gaps;
    return heightmap_range(map, &reading->file->lowest, &reading->file->highest) ||
           error_set(err, "%s: every cell is marked as having no data; a map needs heights",
                     reading->input->name);
}

static bool read_map(struct height_reading *reading, struct error *err)
{
    if (!read_samples(reading, err))
        return false;
    heights_read_sidecars(reading);
    if (reading->metadata.is_colour && !heights_from_colours(reading, err))
        return false;
    return convert_to_metres(reading, err) && heights_set_cell_size(reading, err);
}

bool height_file_read(struct height_file *file, const struct input *input,
                      struct height_request request, struct error *err)
{
    static const char *const no_keys[] = {NULL};
    struct height_reading reading = {.file = file, .input = input, .request = request};
    *file = (struct height_file){0};
    if (!request.keys)
        reading.request.keys = no_keys;
    if (read_map(&reading, err))
        return true;
    height_file_free(file);
    return false;
}
