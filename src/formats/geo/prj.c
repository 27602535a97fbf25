/* The descriptions of coordinate systems that .prj files hold. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/geo/crs.h"

/* The text after the opening bracket of the first of these keywords that is found, or null. */
static const char *find_node(const char *text, const char *const *names)
{
    for (; *names; names++) {
        const char *found = strstr(text, *names);
        if (found)
            return found + strlen(*names);
    }
    return NULL;
}

/*
 * The number that follows the quoted name in a node's last child of one kind, or 0. `node` points
 * just after the opening bracket. With `is_direct`, deeper descendants do not count.
 */
static double child_number(const char *node, const char *child, bool is_direct)
{
    double number = 0.0;
    bool is_quoted = false;
    for (int depth = 0; *node && depth >= 0; node++) {
        is_quoted ^= *node == '"';
        if (is_quoted)
            continue;
        if ((depth == 0 || !is_direct) && strncmp(node, child, strlen(child)) == 0) {
            const char *comma = strstr(node, "\",");
            number = comma ? strtod(comma + 1 + strspn(comma + 1, ", \""), NULL) : 0.0;
        }
        depth += (*node == '[') - (*node == ']');
    }
    return number > 0.0 && number < 1e6 ? number : 0.0;
}

static int epsg_of(const char *node)
{
    return (int)fmax(child_number(node, "AUTHORITY[\"EPSG", true),
                     child_number(node, "ID[\"EPSG", true));
}

/* WKT 2 may keep the unit within each axis. */
static double unit_of(const char *node)
{
    const double direct = child_number(node, "UNIT[", true);
    return direct > 0.0 ? direct : child_number(node, "LENGTHUNIT[", false);
}

/* ESRI writes no EPSG codes, but its names are regular. crs_parse() has made underscores spaces. */
static int epsg_by_name(const char *name)
{
    static const struct {
        const char *prefix;
        int north, south; /* the codes of zone 0 */
    } families[] = {
        {"\"WGS 1984 UTM ZONE ", 32600, 32700}, {"\"WGS 84 / UTM ZONE ", 32600, 32700},
        {"\"ETRS 1989 UTM ZONE ", 25800, 0},    {"\"NAD 1983 UTM ZONE ", 26900, 0},
        {"\"GDA 1994 MGA ZONE ", 28300, 28300},
    };
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        const size_t length = strlen(families[i].prefix);
        if (strncmp(name, families[i].prefix, length) != 0)
            continue;
        char *end;
        const long zone = strtol(name + length, &end, 10);
        const int base = *end == 'S' ? families[i].south : families[i].north;
        if (zone >= 1 && zone <= 60 && base > 0 && end[*end == 'N' || *end == 'S'] == '"')
            return base + (int)zone;
    }
    return strstr(name, "WEB MERCATOR") || strstr(name, "PSEUDO-MERCATOR") ? 3857 : 0;
}

static bool parse_wkt(struct crs *crs, const char *text)
{
    const char *projected = find_node(text, (const char *const[]){"PROJCS[", "PROJCRS[", NULL});
    const char *local = find_node(text, (const char *const[]){"LOCAL CS[", "ENGCRS[", NULL});
    const char *geographic =
        find_node(text, (const char *const[]){"GEOGCS[", "GEOGCRS[", "GEODCRS[", NULL});
    const char *vertical =
        find_node(text, (const char *const[]){"VERTCS[", "VERT CS[", "VERTCRS[", NULL});

    if (projected || local) {
        const char *node = projected ? projected : local;
        *crs = (struct crs){.kind = CRS_PROJECTED, .unit = unit_of(node)};
        crs_set_epsg(crs, epsg_of(node) ? epsg_of(node) : epsg_by_name(node));
    } else if (geographic) {
        *crs = (struct crs){.kind = CRS_DEGREES, .epsg = epsg_of(geographic)};
        if (!crs->epsg && strncmp(geographic, "\"GCS WGS 1984\"", 14) == 0)
            crs->epsg = 4326;
    } else {
        return false;
    }
    crs->height_unit = vertical ? unit_of(vertical) : 0.0;
    return true;
}

/* The word after a keyword that starts a line, or "". */
static const char *keyword_value(const char *text, const char *keyword)
{
    for (const char *at = text; (at = strstr(at, keyword)); at++) {
        if (at == text || at[-1] == '\n' || at[-1] == '\r')
            return at + strlen(keyword) + strspn(at + strlen(keyword), " \t");
    }
    return "";
}

static bool has_value(const char *text, const char *keyword, const char *value)
{
    return strncmp(keyword_value(text, keyword), value, strlen(value)) == 0;
}

/* ArcInfo's feet are those of the US survey. */
static bool parse_arcinfo(struct crs *crs, const char *text)
{
    if (!*keyword_value(text, "PROJECTION"))
        return false;
    *crs = (struct crs){.kind = has_value(text, "PROJECTION", "GEOGRAPHIC") ? CRS_DEGREES
                                                                            : CRS_PROJECTED,
                        .unit = has_value(text, "UNITS", "FEET") ? METRES_A_SURVEY_FOOT : 1.0};
    if (has_value(text, "ZUNITS", "FEET") || has_value(text, "ZUNITS", "METERS"))
        crs->height_unit = has_value(text, "ZUNITS", "FEET") ? METRES_A_SURVEY_FOOT : 1.0;
    return true;
}

bool crs_parse(struct crs *crs, const char *text)
{
    char *plain = memory_copy_string(text);
    for (char *at = plain; *at; at++)
        *at = (char)(*at == '_' ? ' ' : toupper((unsigned char)*at));
    const bool ok = parse_wkt(crs, plain) || parse_arcinfo(crs, plain);
    free(plain);
    return ok;
}
