#include "term/flood.h"

#include <stdlib.h>

/* Our own frames wait 0.1 s at most, and an outage makes only the probes then in flight late. */
static const double late_seconds = 0.7;
enum { LATE_REPLIES = 3 };

void flood_note_reply(struct flood *flood, const struct pacer *pacer, double now)
{
    const struct trip *trip = &pacer->trips[0];
    if (pacer->trip_count == 0 || trip->spoilt || trip->probe_at < flood->late_at)
        return;
    if (now - trip->probe_at < gauge_base(&pacer->gauge) + late_seconds) {
        flood->late_count = 0;
        return;
    }
    flood->late_at = now;
    flood->is_suspected |= ++flood->late_count >= LATE_REPLIES;
}

bool flood_needs_advice(const struct flood *flood)
{
    return flood->is_suspected && getenv("SSH_CONNECTION");
}

void flood_draw(const struct flood *flood, struct canvas *canvas)
{
    struct ink text = ink_reverse(COLOUR_WARNING);
    text.priority = PRIORITY_URGENT;
    text.group = INK_GROUPS - 1; /* frames are seconds apart, so it must go in one */
    if (flood_needs_advice(flood))
        canvas_text(canvas, 0, canvas->rows - 1, text, FLOOD_ADVICE);
}
