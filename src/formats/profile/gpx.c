/* GPX 1.0 and 1.1: the points of the tracks; without any, of the routes; else the waypoints. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "formats/joined_text.h"
#include "formats/profile/readers.h"
#include "formats/xml.h"

struct gpx {
    char *xml;               /* all the lines, each ending in a newline */
    const struct line *line; /* the one that `line_start` begins */
    const char *line_start;
};

bool profile_is_gpx(const struct text *text)
{
    for (size_t i = 0; i < text->count; i++) {
        const char *start = text->lines[i].text + strspn(text->lines[i].text, " \t");
        if (*start)
            return *start == '<';
    }
    return false;
}

/* Tags are asked about in the order of the text. */
static const struct line *line_of(struct gpx *gpx, const struct xml_tag *tag)
{
    while (tag->name > gpx->line_start + gpx->line->length)
        gpx->line_start += gpx->line++->length + 1;
    return gpx->line;
}

static bool read_angle(const struct xml_tag *tag, const char *name, const struct line *line,
                       double *degrees, struct error *err)
{
    char value[64];
    struct error cause;
    if (!xml_attribute(tag, name, value, sizeof value))
        return line_error(line, err, "a point has no %s; GPX needs lat and lon", name);
    return number_parse_comma(value, degrees, &cause) ||
           line_error(line, err, "%s: %.200s", name, cause.message);
}

/* Leaves `tag` at the end of the point. Only a child of the point is its height: extensions may
 * have one of their own. */
static bool read_point(struct profile *profile, struct gpx *gpx, struct xml_tag *tag,
                       struct error *err)
{
    const struct line *line = line_of(gpx, tag);
    struct vec2 place = {0};
    double height = NAN;
    if (!read_angle(tag, "lat", line, &place.y, err) ||
        !read_angle(tag, "lon", line, &place.x, err))
        return false;

    for (int depth = !tag->is_empty; depth > 0;) {
        char value[64];
        struct error cause;
        if (!xml_next_tag(tag, tag->end))
            return line_error(line, err, "the file ends within this point; it is cut short");
        if (depth == 1 && !tag->is_closing && xml_tag_is(tag, "ele") &&
            xml_content(tag, value, sizeof value) && !number_is_nan(value) &&
            !number_parse_comma(value, &height, &cause))
            return line_error(line_of(gpx, tag), err, "ele: %.200s", cause.message);
        depth += tag->is_closing ? -1 : !tag->is_empty;
    }
    return profile_add_place(profile, place, true, height, line, err);
}

static bool read_points(struct profile *profile, struct gpx *gpx, const char *name,
                        struct error *err)
{
    bool starts_track = false, has_ended = false;
    for (struct xml_tag tag = {.end = gpx->xml}; xml_next_tag(&tag, tag.end);) {
        starts_track |= xml_tag_is(&tag, "trk") || xml_tag_is(&tag, "rte");
        has_ended = tag.is_closing && xml_tag_is(&tag, "gpx");
        if (tag.is_closing || !xml_tag_is(&tag, name))
            continue;
        profile->source.tracks += starts_track;
        starts_track = false;
        if (!read_point(profile, gpx, &tag, err))
            return false;
    }
    return has_ended ||
           line_error(gpx->line, err, "no </gpx> ends the file after this point; it is cut short");
}

static bool read_document(struct profile *profile, struct gpx *gpx, const char *path,
                          struct error *err)
{
    static const char *const kinds[] = {"trkpt", "rtept", "wpt"};
    struct xml_tag tag;
    if (!xml_next_tag(&tag, gpx->xml) || !xml_tag_is(&tag, "gpx"))
        return error_set(err, "%s: is XML, but not GPX; export the track as GPX", path);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (!xml_find_tag(&tag, gpx->xml, kinds[i]))
            continue;
        return read_points(profile, gpx, kinds[i], err) &&
               (profile->table.rows > 0 ||
                error_set(err, "%s: no point has an <ele>; export the track with elevations",
                          path));
    }
    return error_set(err, "%s: has no points of a track or route, and no waypoints", path);
}

bool profile_read_gpx(struct profile *profile, const struct text *text, struct error *err)
{
    struct gpx gpx = {.xml = joined_text(text), .line = text->lines};
    gpx.line_start = gpx.xml;
    profile->source.format = TERRAIN_GPX;
    const bool ok = read_document(profile, &gpx, text->path, err);
    free(gpx.xml);
    return ok;
}
