/* The read-out of frame rate, round trip and bytes that Ctrl-T shows. */
#ifndef TERM_METER_H
#define TERM_METER_H

#include <stdbool.h>
#include <stddef.h>

#include "canvas/canvas.h"
#include "term/pacer.h"

/* Starts zeroed. The figures change only as frames are sent, so it never wakes a resting scene. */
struct meter {
    bool is_shown;
    double since, last_frame_at;
    int frames;
    size_t bytes;
    double frame_rate, byte_rate;
    double round_trip; /* as last shown, or negative to take it afresh */
};

void meter_count(struct meter *meter, size_t bytes, double now);
void meter_toggle(struct meter *meter);

/* In the top right corner, if it is shown. */
void meter_draw(struct meter *meter, const struct pacer *pacer, struct canvas *canvas);

#endif
