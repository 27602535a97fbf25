/* The parts of a roll's picture. Each fills `area`, and returns the camera of its data. */
#ifndef MODES_ROLL_PANELS_H
#define MODES_ROLL_PANELS_H

#include "modes/roll/result.h"

struct roll_panel {
    const struct roll_result *result;
    const struct study_view *view;
    struct drawing *drawing;
    const struct camera_viewport
        *viewport; /* the view's, for the one panel that zooms; otherwise null */
};

/* The ground, the path and the body. */
struct camera roll_draw_side(const struct roll_panel *panel, struct rect area);

/* One lane a racer, lined up under the side view that `side` shows. */
void roll_draw_lanes(const struct roll_panel *panel, struct rect area, const struct camera *side);

/* The time of the cursor; but a printed race is shown as it stood when the winner finished. */
double roll_shown_time(const struct roll_panel *panel);

/* The letter that stands for a racer. */
char roll_racer_letter(const struct roll_result *result, int racer);

/* The four energies, piled up or as curves of their own. */
struct camera roll_draw_energy_bands(const struct roll_panel *panel, struct rect area);
struct camera roll_draw_energy_curves(const struct roll_panel *panel, struct rect area);

/* How far their sum strays, by each integrator. */
struct camera roll_draw_drift(const struct roll_panel *panel, struct rect area);

#endif
