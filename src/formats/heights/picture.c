/* Heights in pictures: as grey values, or spread over red, green and blue as web maps do. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/heights/readers.h"
#include "formats/image/png.h"
#include "formats/netpbm.h"

/* No ground on Earth lies outside these, in metres. */
#define DEEPEST (-11500.0)
#define HIGHEST 9500.0

bool heights_read_pgm(struct height_reading *reading, struct error *err)
{
    const struct input *input = reading->input;
    struct netpbm picture;
    if (!netpbm_open(&picture, input->name, input->bytes, input->size, HEIGHTMAP_MAX_SIDE, err))
        return false;
    if (picture.kind == NETPBM_COLOUR)
        return error_set(err, "%s: this is a colour PPM picture; save it as PGM", input->name);
    if (picture.kind == NETPBM_BITMAP)
        return error_set(err, "%s: a PBM picture is only black and white; heights need a PGM",
                         input->name);

    reading->file->format = HEIGHTS_PGM;
    reading->file->map = heightmap_new(picture.width, picture.height);
    uint16_t *samples = memory_new((size_t)picture.width, sizeof *samples);
    double *height = reading->file->map.heights;
    bool ok = true;
    for (int y = 0; ok && y < picture.height; y++) {
        ok = netpbm_read_row(&picture, samples, err);
        for (int x = 0; x < picture.width; x++)
            *height++ = samples[x];
    }
    free(samples);
    return ok;
}

static int png_sample(const struct png_samples *png, size_t pixel, int channel)
{
    const uint8_t *at =
        png->bytes + (pixel * (size_t)png->channels + (size_t)channel) * (size_t)png->sample_size;
    return png->sample_size == 1 ? at[0] : at[0] << 8 | at[1];
}

static bool take_png_samples(struct height_reading *reading, const struct png_samples *png,
                             struct error *err)
{
    const bool has_colour = png->channels >= 3, has_alpha = png->channels % 2 == 0;
    struct heightmap *map = &reading->file->map;
    *map = heightmap_new(png->width, png->height);
    reading->metadata.is_colour = has_colour && png->sample_size == 1;

    for (size_t i = 0; i < heightmap_count(map); i++) {
        const int red = png_sample(png, i, 0);
        const int green = has_colour ? png_sample(png, i, 1) : red;
        const int blue = has_colour ? png_sample(png, i, 2) : red;
        if (has_alpha && png_sample(png, i, png->channels - 1) == 0)
            map->heights[i] = NAN;
        else if (reading->metadata.is_colour)
            map->heights[i] = red << 16 | green << 8 | blue;
        else if (red == green && red == blue)
            map->heights[i] = red;
        else
            return error_set(err, "%s: a 16-bit picture must be grey to hold heights",
                             reading->input->name);
    }
    return true;
}

bool heights_read_png(struct height_reading *reading, struct error *err)
{
    struct png_samples png;
    reading->file->format = HEIGHTS_PNG;
    const bool ok = png_read_samples(&png, reading->input, HEIGHTMAP_MAX_SIDE, err) &&
                    take_png_samples(reading, &png, err);
    free(png.bytes);
    return ok;
}

/* Black, which in both encodings would be far below any ground nearby, is no data. */
static double decode_colour(double colour, enum height_format format)
{
    if (colour == 0.0)
        return NAN;
    return format == HEIGHTS_TERRAIN_RGB ? (colour - 100000.0) / 10.0 : colour / 256.0 - 32768.0;
}

static bool is_on_earth(const struct heightmap *map, enum height_format format)
{
    for (size_t i = 0; i < heightmap_count(map); i++) {
        const double height = decode_colour(map->heights[i], format);
        if (height < DEEPEST || height > HIGHEST)
            return false;
    }
    return true;
}

static bool is_grey(const struct heightmap *map)
{
    for (size_t i = 0; i < heightmap_count(map); i++) {
        if (!isnan(map->heights[i]) && (int)map->heights[i] % 0x010101 != 0)
            return false;
    }
    return true;
}

/* Reads the zoom, x and y that end a path such as 12/2138/1420.png or fuji-12-3626-1617@2x.png. */
static bool read_tile_numbers(const char *path, long numbers[3])
{
    const char *slash = strrchr(path, '/'), *end = slash ? slash : path;
    end += strcspn(end, ".@");
    for (int i = 2; i >= 0; i--) {
        const char *start = end;
        while (start > path && isdigit((unsigned char)start[-1]))
            start--;
        if (start == end || (i > 0 && (start == path || !strchr("/-_", start[-1]))))
            return false;
        numbers[i] = strtol(start, NULL, 10);
        end = start - (i > 0);
    }
    return numbers[0] <= 24 && numbers[1] < 1L << numbers[0] && numbers[2] < 1L << numbers[0];
}

static void locate_web_tile(struct height_reading *reading)
{
    const struct heightmap *map = &reading->file->map;
    struct geo_transform *transform = &reading->metadata.transform;
    long numbers[3];
    if (transform->is_known || map->width != map->height ||
        (map->width != 256 && map->width != 512) ||
        !read_tile_numbers(reading->input->name, numbers))
        return;
    const double half_world = M_PI * WGS84_RADIUS;
    const double tile = ldexp(2.0 * half_world, -(int)numbers[0]), cell = tile / map->width;
    crs_set_epsg(&transform->crs, 3857);
    geo_set_north_up(transform,
                     vec2((double)numbers[1] * tile + cell / 2.0 - half_world,
                          half_world - (double)numbers[2] * tile - cell / 2.0),
                     vec2(cell, cell));
    reading->file->notes |= HEIGHT_NOTE_WEB_TILE;
}

bool heights_from_colours(struct height_reading *reading, struct error *err)
{
    struct heightmap *map = &reading->file->map;
    enum height_format format = reading->request.format;
    if (!reading->request.has_format ||
        (format != HEIGHTS_TERRAIN_RGB && format != HEIGHTS_TERRARIUM)) {
        if (is_grey(map)) {
            for (size_t i = 0; i < heightmap_count(map); i++)
                map->heights[i] /= 0x010101;
            return true;
        }
        format = is_on_earth(map, HEIGHTS_TERRAIN_RGB) ? HEIGHTS_TERRAIN_RGB : HEIGHTS_TERRARIUM;
        if (!is_on_earth(map, format))
            return error_set(err,
                             "%s: its colours make no heights on Earth as Terrain-RGB or "
                             "Terrarium; give a grey picture, or name the encoding with --as",
                             reading->input->name);
    }
    for (size_t i = 0; i < heightmap_count(map); i++)
        map->heights[i] = decode_colour(map->heights[i], format);
    reading->metadata.has_no_data = false; /* it was a value of one band */
    reading->metadata.transform.crs.height_unit = 1.0;
    reading->file->format = format;
    locate_web_tile(reading);
    return true;
}
