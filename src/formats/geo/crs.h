/* Coordinate reference systems: as much of one as lengths on the ground and GeoJSON need. */
#ifndef FORMATS_GEO_CRS_H
#define FORMATS_GEO_CRS_H

#include "base/vec2.h"

/* Of latitude, on a sphere of the Earth's mean radius. */
#define METRES_A_DEGREE 111195.0

#define METRES_A_FOOT 0.3048
#define METRES_A_SURVEY_FOOT (1200.0 / 3937.0)
#define WGS84_RADIUS 6378137.0

enum crs_kind {
    CRS_UNKNOWN,
    CRS_DEGREES,      /* x is longitude, and y latitude */
    CRS_UTM,          /* on WGS 84, or a datum within a few metres of it */
    CRS_WEB_MERCATOR, /* which stretches lengths by 1 / cos(latitude) */
    CRS_PROJECTED     /* any other projection, which is assumed to preserve lengths */
};

/* All zero means that nothing is known. */
struct crs {
    enum crs_kind kind;
    int epsg;           /* its code, or 0 */
    int zone;           /* of UTM; negative in the south */
    double unit;        /* metres in a projected coordinate's unit, or 0 if not stated */
    double height_unit; /* likewise for heights */
};

/* Sets the code, and the kind if the code is one that is known here. */
void crs_set_epsg(struct crs *crs, int code);

/* Reads the text of a .prj file: WKT 1 or 2, or ArcInfo's keywords. False if it is none. */
bool crs_parse(struct crs *crs, const char *text);

/* Metres in the unit that a word such as "ft" or "metre" names, or 0. */
double crs_length_unit(const char *name);

/* Longitude and latitude in degrees. False if the system is not known well enough. */
bool crs_to_degrees(const struct crs *crs, struct vec2 coordinates, struct vec2 *degrees);

/* The metres on the ground that one unit of x, and one of y, make at a place. */
struct vec2 crs_metres(const struct crs *crs, struct vec2 coordinates);

/* Metres along the great circle between two places, each a longitude and a latitude. */
double crs_distance(struct vec2 from, struct vec2 to);

#endif
