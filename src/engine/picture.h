/* A study's picture with its summary below, for the screen and for printing alike. */
#ifndef ENGINE_PICTURE_H
#define ENGINE_PICTURE_H

#include "engine/launch.h"

struct picture_layout {
    struct rect area; /* that is left for the study */
    bool has_more;    /* the summary did not fit in the rows that it was allowed */
};

/* Draws the summary at the foot of the canvas, and says what area is left above it. */
struct picture_layout picture_begin(const struct study *study, const void *result,
                                    const struct study_view *view, struct canvas *canvas,
                                    int most_summary_rows);

/* Returns the study's camera. */
struct camera picture_draw(const struct study *study, const void *result,
                           const struct study_view *view, struct canvas *canvas, struct rect area);

/* Solves the launch's study and prints it in the printer's format. */
enum mode_outcome picture_print(const struct launch *launch, const struct session *session,
                                const struct mode_printer *printer, struct error *err);

#endif
