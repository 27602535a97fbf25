/* The result of the study: a route between two cells, or how far the start can get. */
#ifndef MODES_ROUTE_PLAN_H
#define MODES_ROUTE_PLAN_H

#include "engine/study.h"
#include "modes/route/ground.h"
#include "sim/route/region.h"
#include "sim/route/route.h"

enum relief { RELIEF_HEIGHTS, RELIEF_SHADED, RELIEF_CONTOURS, RELIEF_COUNT };

/* Bits of a view's layers. */
enum { LAYER_NO_PROFILE = 1, LAYER_MOVES_START = 2 };

struct plan {
    const struct ground *ground;
    const struct heightmap *map;
    struct moves moves;
    double max_slope, resistance;
    enum relief relief; /* of a view's first page */

    struct point start, goal;
    bool start_is_chosen, goal_is_chosen; /* by the program */
    struct route route;
    struct route_launch launch; /* if there is a route */
    struct region reached;      /* if there is none */
};

/* These are the functions of the study. A subject is a `struct ground`. */
void *plan_solve(void *subject, const struct options *options, struct error *err);
void plan_discard(void *result);
bool plan_has_no_route(const void *result);
struct camera plan_draw(const void *result, const struct view *view, struct canvas *canvas);
void plan_summarise(const void *result, const struct view *view, struct summary *summary);
void plan_write_json(const void *result, struct json *json);
void plan_write_csv(const void *result, struct csv *csv);

#endif
