/*
 * SRTM tiles: a square degree of big-endian 16-bit heights. Only the file's name says where it is.
 */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "formats/heights/readers.h"

enum { NO_DATA = -32768 };

/* At three seconds of arc, at one, and at one by two, as is used nearer the poles. */
static const struct point usual_sizes[] = {{1201, 1201}, {3601, 3601}, {1801, 3601}};

static bool is_named_hgt(const struct input *input)
{
    const size_t length = strlen(input->name);
    return length > 4 && strcasecmp(input->name + length - 4, ".hgt") == 0;
}

/* 0 by 0 if it is none of the usual sizes. */
static struct point usual_size(const struct input *input)
{
    for (size_t i = 0; i < COUNT_OF(usual_sizes); i++) {
        if (input->size == 2 * (size_t)usual_sizes[i].x * (size_t)usual_sizes[i].y)
            return usual_sizes[i];
    }
    return (struct point){0, 0};
}

/* The high byte of a height under 2,304 m is a control character, which text has none of. */
static bool looks_like_heights(const struct input *input)
{
    if (memcmp(input->bytes, "\xff\xfe", 2) == 0 && input->bytes[2] != 0xff)
        return false; /* UTF-16 */
    for (size_t i = 0; i < input->size; i++) {
        if (input->bytes[i] < '\t')
            return true;
    }
    return false;
}

bool heights_are_hgt(const struct input *input)
{
    return is_named_hgt(input) || (usual_size(input).x > 0 && looks_like_heights(input));
}

static bool has_digits(const char *text, size_t count)
{
    return strspn(text, "0123456789") >= count;
}

/* Finds the south-west corner, such as N46E007, in the name of the file. */
static bool read_corner(const char *path, struct vec2 *corner)
{
    const char *slash = strrchr(path, '/');
    for (const char *at = slash ? slash + 1 : path; *at; at++) {
        if (!strchr("NnSs", *at) || !has_digits(at + 1, 2))
            continue;
        const char *east = at + 3 + (at[3] == '_');
        if (!*east || !strchr("EeWw", *east) || !has_digits(east + 1, 3))
            continue;
        *corner = vec2((double)strtol(east + 1, NULL, 10), (double)strtol(at + 1, NULL, 10));
        corner->x *= toupper((unsigned char)*east) == 'W' ? -1.0 : 1.0;
        corner->y *= toupper((unsigned char)*at) == 'S' ? -1.0 : 1.0;
        return fabs(corner->x) <= 180.0 && fabs(corner->y) <= 90.0;
    }
    return false;
}

static void locate_tile(struct height_reading *reading)
{
    struct height_file *file = reading->file;
    const struct vec2 cell = {1.0 / (file->map.width - 1), 1.0 / (file->map.height - 1)};
    struct vec2 corner;
    if (read_corner(reading->input->name, &corner)) {
        reading->metadata.transform.crs = (struct crs){.kind = CRS_DEGREES, .epsg = 4326};
        geo_set_north_up(&reading->metadata.transform, vec2(corner.x, corner.y + 1.0), cell);
    } else {
        file->map.cell = vec2_scale(cell, METRES_A_DEGREE);
        file->has_cell_size = true;
        file->notes |= HEIGHT_NOTE_EQUATOR;
    }
}

bool heights_read_hgt(struct height_reading *reading, struct error *err)
{
    const struct input *input = reading->input;
    struct point size = usual_size(input);
    if (size.x == 0)
        size.x = size.y = (int)sqrt((double)input->size / 2.0);
    if (size.x < 2 || input->size != 2 * (size_t)size.x * (size_t)size.y)
        return error_set(err,
                         "%s: %zu bytes make no square of 16-bit heights, so it may be cut short; "
                         "an SRTM tile has 2884802 or 25934402",
                         input->name, input->size);
    if (size.x > HEIGHTMAP_MAX_SIDE)
        return error_set(err, "%s: the tile has %d cells a side; a height map is limited to %d",
                         input->name, size.x, HEIGHTMAP_MAX_SIDE);

    struct heightmap map = heightmap_new(size.x, size.y);
    for (size_t i = 0; i < heightmap_count(&map); i++) {
        const int height = ((input->bytes[2 * i] << 8 | input->bytes[2 * i + 1]) ^ 0x8000) - 0x8000;
        map.heights[i] = height == NO_DATA ? (double)NAN : height;
    }
    reading->file->map = map;
    reading->file->format = HEIGHTS_HGT;
    locate_tile(reading);
    return true;
}
