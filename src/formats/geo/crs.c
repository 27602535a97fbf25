#include "formats/geo/crs.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/maths.h"
#include "base/memory.h"

void crs_set_epsg(struct crs *crs, int code)
{
    /* WGS 84 north and south, ETRS89, NAD83, NAD83(2011), GDA94 and GDA2020. */
    static const struct {
        int first, last, first_zone, hemisphere;
    } utm_codes[] = {{32601, 32660, 1, 1}, {32701, 32760, 1, -1}, {25828, 25838, 28, 1},
                     {26901, 26923, 1, 1}, {6330, 6348, 1, 1},    {28348, 28358, 48, -1},
                     {7846, 7859, 46, -1}};
    crs->epsg = code;
    if (code == 3857 || code == 3785)
        crs->kind = CRS_WEB_MERCATOR;
    for (size_t i = 0; i < COUNT_OF(utm_codes); i++) {
        if (code >= utm_codes[i].first && code <= utm_codes[i].last) {
            crs->kind = CRS_UTM;
            crs->zone =
                (code - utm_codes[i].first + utm_codes[i].first_zone) * utm_codes[i].hemisphere;
        }
    }
}

double crs_length_unit(const char *name)
{
    static const struct {
        const char *name;
        double metres;
    } units[] = {
        {"m", 1.0},
        {"meter", 1.0},
        {"metre", 1.0},
        {"km", 1e3},
        {"kilometer", 1e3},
        {"kilometre", 1e3},
        {"dm", 0.1},
        {"decimeter", 0.1},
        {"decimetre", 0.1},
        {"cm", 0.01},
        {"centimeter", 0.01},
        {"centimetre", 0.01},
        {"mm", 1e-3},
        {"millimeter", 1e-3},
        {"millimetre", 1e-3},
        {"ft", METRES_A_FOOT},
        {"foot", METRES_A_FOOT},
        {"feet", METRES_A_FOOT},
        {"in", 0.0254},
        {"inch", 0.0254},
        {"inche", 0.0254},
        {"yd", 0.9144},
        {"yard", 0.9144},
        {"mi", 1609.344},
        {"mile", 1609.344},
        {"US survey foot", METRES_A_SURVEY_FOOT},
    };
    size_t length = strlen(name);
    if (length > 3 && (name[length - 1] == 's' || name[length - 1] == 'S'))
        length--;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (strncasecmp(name, units[i].name, length) == 0 && units[i].name[length] == '\0')
            return units[i].metres;
    }
    return 0.0;
}

/* Krüger's series in the third flattening, to its third power: good to a millimetre in a zone. */
static struct vec2 utm_to_degrees(int zone, struct vec2 metres)
{
    const double n = 1.0 / (2.0 * 298.257223563 - 1.0), n2 = n * n, n3 = n2 * n;
    const double radius = 0.9996 * WGS84_RADIUS / (1.0 + n) * (1.0 + n2 / 4.0 + n2 * n2 / 64.0);
    const double beta[] = {n / 2.0 - 2.0 * n2 / 3.0 + 37.0 * n3 / 96.0, n2 / 48.0 + n3 / 15.0,
                           17.0 * n3 / 480.0};
    const double delta[] = {2.0 * n - 2.0 * n2 / 3.0 - 2.0 * n3, 7.0 * n2 / 3.0 - 8.0 * n3 / 5.0,
                            56.0 * n3 / 15.0};
    const double north = (metres.y - (zone < 0 ? 1e7 : 0.0)) / radius;
    const double east = (metres.x - 5e5) / radius;

    double xi = north, eta = east;
    for (int j = 0; j < 3; j++) {
        const double k = 2.0 * (j + 1);
        xi -= beta[j] * sin(k * north) * cosh(k * east);
        eta -= beta[j] * cos(k * north) * sinh(k * east);
    }
    const double conformal = asin(sin(xi) / cosh(eta));
    double latitude = conformal;
    for (int j = 0; j < 3; j++)
        latitude += delta[j] * sin(2.0 * (j + 1) * conformal);
    return vec2(6.0 * abs(zone) - 183.0 + to_degrees(atan2(sinh(eta), cos(xi))),
                to_degrees(latitude));
}

bool crs_to_degrees(const struct crs *crs, struct vec2 coordinates, struct vec2 *degrees)
{
    const struct vec2 metres = vec2_scale(coordinates, crs->unit > 0.0 ? crs->unit : 1.0);
    if (crs->kind == CRS_DEGREES)
        *degrees = coordinates;
    else if (crs->kind == CRS_UTM)
        *degrees = utm_to_degrees(crs->zone, metres);
    else if (crs->kind == CRS_WEB_MERCATOR)
        *degrees = vec2(to_degrees(metres.x / WGS84_RADIUS),
                        to_degrees(atan(sinh(metres.y / WGS84_RADIUS))));
    else
        return false;
    degrees->x = remainder(degrees->x, 360.0);
    return true;
}

struct vec2 crs_metres(const struct crs *crs, struct vec2 coordinates)
{
    if (crs->kind == CRS_DEGREES)
        return vec2_scale(vec2(cos(to_radians(clamp(coordinates.y, -89.9, 89.9))), 1.0),
                          METRES_A_DEGREE);
    double metres = crs->unit > 0.0 ? crs->unit : 1.0;
    if (crs->kind == CRS_WEB_MERCATOR)
        metres /= cosh(metres * coordinates.y / WGS84_RADIUS);
    return vec2(metres, metres);
}

double crs_distance(struct vec2 from, struct vec2 to)
{
    const double haversine = square(sin(to_radians(to.y - from.y) / 2.0)) +
                             cos(to_radians(from.y)) * cos(to_radians(to.y)) *
                                 square(sin(to_radians(to.x - from.x) / 2.0));
    return METRES_A_DEGREE * to_degrees(2.0 * asin(sqrt(fmin(haversine, 1.0))));
}
