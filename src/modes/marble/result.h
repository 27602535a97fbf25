/* A solved run of the marble, with or without a driver. */
#ifndef MODES_MARBLE_RESULT_H
#define MODES_MARBLE_RESULT_H

#include "modes/marble/isometric.h"
#include "modes/marble/options.h"
#include "modes/marble/setup.h"
#include "sim/marble/run.h"

struct marble_result {
    const struct marble_setup *setup;
    struct marble_world world;
    struct marble *first;
    enum marble_driver driver;
    struct marble_drive drive;
    bool follows_racing_line; /* since `fastest` found no plan that arrives */
    struct marble_run run;
    double straight_time; /* in which pushing straight at the goal arrives; NaN if it does not */
    double mass, sample_spacing;
    enum marble_page page;
    struct isometric *isometric; /* drawing changes this cache */
};

void *marble_solve(void *setup, const struct options *options, struct error *err);
void marble_discard(void *solved);

/* For the menu's preview: a short run, with no driver. */
void *marble_solve_preview(void *setup, const struct options *options, struct error *err);

#endif
