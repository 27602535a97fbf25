#include "term/stats_overlay.h"

#include <stdio.h>

#include "base/maths.h"

static const double period_seconds = 1.0;

void stats_overlay_count(struct stats_overlay *stats, size_t bytes, double now)
{
    const bool was_resting = now - stats->last_frame_at > period_seconds;
    stats->last_frame_at = now;
    stats->frames++;
    stats->bytes += bytes;
    if (!was_resting && now - stats->since < period_seconds)
        return;
    if (!was_resting) {
        stats->frame_rate = stats->frames / (now - stats->since);
        stats->byte_rate = (double)stats->bytes / (now - stats->since);
        stats->round_trip = -1.0;
    }
    stats->since = now;
    stats->frames = 0;
    stats->bytes = 0;
}

void stats_overlay_toggle(struct stats_overlay *stats)
{
    stats->is_shown = !stats->is_shown;
    stats->round_trip = -1.0;
}

void stats_overlay_draw(struct stats_overlay *stats, const struct pacer *pacer,
                        struct canvas *canvas)
{
    static const char *const savings[] = {
        [LINK_FAST] = "", [LINK_SLOW] = " plain ", [LINK_VERY_SLOW] = " mono "};
    if (!stats->is_shown)
        return;
    if (stats->round_trip < 0.0)
        stats->round_trip = pacer->link.smoothed_round_trip;

    char round_trip[32] = "no replies", text[128];
    if (!pacer->is_unpaced)
        snprintf(round_trip, sizeof round_trip, "%4.0f ms", 1000.0 * stats->round_trip);
    const int length =
        snprintf(text, sizeof text, "%s %2.0f fps %s %5.0f B/s ", savings[pacer_link_tier(pacer)],
                 stats->frame_rate, round_trip, stats->byte_rate);
    canvas_text(canvas, max_int(canvas->cols - length, 0), 0, ink_reverse(COLOUR_DEFAULT), text);
}
