#include "term/meter.h"

#include <stdio.h>

#include "base/maths.h"

static const double period_seconds = 1.0;

void meter_count(struct meter *meter, size_t bytes, double now)
{
    const bool was_resting = now - meter->last_frame_at > period_seconds;
    meter->last_frame_at = now;
    meter->frames++;
    meter->bytes += bytes;
    if (!was_resting && now - meter->since < period_seconds)
        return;
    if (!was_resting) {
        meter->frame_rate = meter->frames / (now - meter->since);
        meter->byte_rate = (double)meter->bytes / (now - meter->since);
        meter->round_trip = -1.0;
    }
    meter->since = now;
    meter->frames = 0;
    meter->bytes = 0;
}

void meter_toggle(struct meter *meter)
{
    meter->is_shown = !meter->is_shown;
    meter->round_trip = -1.0;
}

void meter_draw(struct meter *meter, const struct pacer *pacer, struct canvas *canvas)
{
    static const char *const savings[] = {
        [THRIFT_NONE] = "", [THRIFT_DECORATION] = " plain ", [THRIFT_COLOUR] = " mono "};
    if (!meter->is_shown)
        return;
    if (meter->round_trip < 0.0)
        meter->round_trip = pacer->gauge.usual;

    char round_trip[32] = "no replies", text[128];
    if (!pacer->blind)
        snprintf(round_trip, sizeof round_trip, "%4.0f ms", 1000.0 * meter->round_trip);
    const int length =
        snprintf(text, sizeof text, "%s %2.0f fps %s %5.0f B/s ", savings[pacer_thrift(pacer)],
                 meter->frame_rate, round_trip, meter->byte_rate);
    canvas_text(canvas, max_int(canvas->cols - length, 0), 0, ink_reverse(COLOUR_DEFAULT), text);
}
