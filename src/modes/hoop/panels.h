/* The plots of the study. Each fills `area` and returns the camera of its data. */
#ifndef MODES_HOOP_PANELS_H
#define MODES_HOOP_PANELS_H

#include <stdbool.h>

#include "modes/hoop/result.h"

/* What the panels of one page share. */
struct hoop_panel_context {
    struct drawing *drawing;
    const struct hoop_result *result;
    const struct study_view *view;
    double until;                           /* the end of the time axis */
    const struct camera_viewport *viewport; /* on the time axis, or null */
};

struct camera hoop_panel_lean(const struct hoop_panel_context *context, struct rect area,
                              bool has_axis);
struct camera hoop_panel_torque(const struct hoop_panel_context *context, struct rect area,
                                bool has_axis);
struct camera hoop_panel_speed(const struct hoop_panel_context *context, struct rect area,
                               bool has_axis);

/* Of the first run only. */
struct camera hoop_panel_terms(const struct hoop_panel_context *context, struct rect area,
                               bool has_axis);

/* Whether any hoop goes anywhere. */
bool hoop_has_track(const struct hoop_result *result);

struct camera hoop_panel_track(const struct hoop_panel_context *context, struct rect area,
                               const struct camera_viewport *viewport);

#endif
