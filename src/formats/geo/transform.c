#include "formats/geo/transform.h"

#include <string.h>

#include "base/number.h"

enum { TERM_COUNT = 6 };

static bool read_terms(double terms[TERM_COUNT], const char *text, const char *separators)
{
    for (int i = 0; i < TERM_COUNT; i++) {
        char word[64];
        struct error unused;
        text += strspn(text, separators);
        const size_t length = strcspn(text, separators);
        if (length >= sizeof word)
            return false;
        memcpy(word, text, length);
        word[length] = '\0';
        if (!number_parse_comma(word, &terms[i], &unused))
            return false;
        text += length;
    }
    return true;
}

static bool set(struct geo_transform *transform, struct vec2 origin, struct vec2 across,
                struct vec2 down)
{
    if (!isnormal(vec2_cross(across, down)))
        return false;
    *transform = (struct geo_transform){true, origin, across, down, transform->crs};
    return true;
}

/* The steps across and down, then the middle of the top left cell. A comma is a decimal one. */
bool geo_parse_world_file(struct geo_transform *transform, const char *text)
{
    double t[TERM_COUNT];
    return read_terms(t, text, " \t\r\n") &&
           set(transform, vec2(t[4], t[5]), vec2(t[0], t[1]), vec2(t[2], t[3]));
}

/* For x and then for y: the outer corner of the top left cell, and the steps across and down. */
bool geo_parse_gdal_transform(struct geo_transform *transform, const char *text)
{
    double t[TERM_COUNT];
    if (!read_terms(t, text, " \t\r\n,") ||
        !set(transform, vec2(t[0], t[3]), vec2(t[1], t[4]), vec2(t[2], t[5])))
        return false;
    transform->origin = geo_coordinates(transform, vec2(0.5, 0.5));
    return true;
}
