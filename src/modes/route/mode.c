#include "modes/route/mode.h"

#include "modes/ground/ground.h"
#include "modes/route/ends.h"
#include "modes/route/result.h"
#include "modes/route/study.h"

static const char *const coordinates[] = {
    [ROUTE_BY_AUTO] = "auto", [ROUTE_BY_CELL] = "cells", [ROUTE_BY_MAP] = "map", NULL};
static const char *const reliefs[] = {
    [RELIEF_HEIGHTS] = "heights", [RELIEF_SHADED] = "shaded", [RELIEF_CONTOURS] = "contours", NULL};

/* clang-format off */
static const struct option_spec route_options[] = {
    {.name = "start", .kind = OPTION_PAIR, .value_name = "COL,ROW", .least = -1e9, .most = 1e9,
     .help = "the cell to start from, counting from 0,0 at the top left"},
    {.name = "goal", .kind = OPTION_PAIR, .value_name = "COL,ROW", .least = -1e9, .most = 1e9,
     .help = "the cell to reach"},
    {.name = "coordinates", .kind = OPTION_CHOICE, .value_name = "KIND", .fallback = "auto",
     .choices = coordinates,
     .help = "whether the ends are cells, or X,Y on the map, such as longitude,latitude"},
    {.name = "climb-cost", .kind = OPTION_REAL, .value_name = "W", .fallback = "2",
     .least = 0, .most = 1e9, .help = "cost of each metre of ascent, in metres of way"},
    {.name = "max-slope", .kind = OPTION_ANGLE, .value_name = "DEGREES", .fallback = "60",
     .least = 0, .most = 90, .help = "the steepest move allowed, up or down"},
    {.name = "gravity", .kind = OPTION_REAL, .value_name = "M/S2", .fallback = "9.8",
     .least = 1e-6, .most = 1e4, .help = "acceleration of gravity, for the launch speed"},
    {.name = "resistance", .kind = OPTION_REAL, .value_name = "C", .fallback = "0",
     .least = 0, .most = 100, .help = "rolling resistance, for the launch speed"},
    {.name = "relief", .kind = OPTION_CHOICE, .value_name = "STYLE", .fallback = "heights",
     .choices = reliefs, .help = "how to draw the ground"},
    {0},
};
/* clang-format on */

static bool open_map(struct mode_subject *subject, const struct input *inputs, size_t count,
                     struct options *options, struct error *err)
{
    (void)count;
    struct route_setup *setup = route_setup_read(&inputs[0], options, err);
    if (!setup)
        return false;
    *subject =
        (struct mode_subject){.study = &route_study, .data = setup, .release = route_setup_free};
    return true;
}

static const struct menu_item menu_items[] = {
    {.section = MENU_WATCH, .label = "Route"},
    {0},
};

const struct mode route_mode = {
    .name = "route",
    .operands = "[FILE or LEVEL]",
    .summary = "find the cheapest way across a height map, seen from above",
    .most_operands = 1,
    .options = (const struct option_spec *const[]){route_options, ground_options, NULL},
    .keys = (const struct key_group[]){{"Keys of the map", route_study_keys}, {0}},
    .menu_items = menu_items,
    .open = open_map,
};
