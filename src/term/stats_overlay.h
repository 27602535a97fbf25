/* The line of frame rate, round trip and bytes that Ctrl-T shows. */
#ifndef TERM_STATS_OVERLAY_H
#define TERM_STATS_OVERLAY_H

#include <stdbool.h>
#include <stddef.h>

#include "canvas/canvas.h"
#include "term/pacer.h"

/* Starts zeroed. The figures change only as frames are sent, so it never wakes a resting scene. */
struct stats_overlay {
    bool is_shown;
    double since; /* the start of the second that `frames` and `bytes` count */
    double last_frame_at;
    int frames;
    size_t bytes;
    double frame_rate, byte_rate;
    double round_trip; /* as last shown, or negative to take it afresh */
};

/* Call for each frame that is sent. */
void stats_overlay_count(struct stats_overlay *stats, size_t bytes, double now);
void stats_overlay_toggle(struct stats_overlay *stats);

/* In the top right corner, if it is shown. */
void stats_overlay_draw(struct stats_overlay *stats, const struct pacer *pacer,
                        struct canvas *canvas);

#endif
