#include "term/gauge.h"

#include <math.h>
#include <string.h>

#include "base/maths.h"

/* Differences between round trips mean nothing below noise_seconds; above slow_seconds, bytes have
 * queued. */
static const double noise_seconds = 0.010;
static const double slow_seconds = 0.040;
/* On a narrow link one key ahead of a bare probe's reply makes the base this much too long. Frames
 * are so short there that the error would multiply the rate. */
static const double narrow_noise_seconds = 0.050;
static const double most_jitter = 0.1;

/* Jitter delays some replies. A narrow link delays all of them, for at least this long. */
static const double slow_run_seconds = 0.3;
enum { SLOW_RUN_REPLIES = 3 };

static const double least_rate = 30.0;

struct gauge gauge_unmeasured(void)
{
    return (struct gauge){.least = INFINITY, .least_before = INFINITY};
}

double gauge_base(const struct gauge *gauge)
{
    const double least = fmin(gauge->least, gauge->least_before);
    return isinf(least) ? 0.0 : least;
}

bool gauge_wants_bare_probe(const struct gauge *gauge)
{
    return gauge->loaded && gauge->replied_at >= gauge->check_at;
}

enum thrift thrift_for_rate(double bytes_per_second)
{
    if (bytes_per_second < 2000.0)
        return THRIFT_COLOUR;
    return bytes_per_second < 4500.0 ? THRIFT_DECORATION : THRIFT_NONE;
}

/* The least rate that explains the reply just received: bytes cannot have left before they were
 * written. Delay of any kind makes this too low, and never too high. */
static double proven_rate(const struct gauge *gauge, double now)
{
    double best = least_rate;
    const double noise = gauge->thrift == THRIFT_NONE ? noise_seconds : narrow_noise_seconds;
    double bytes = -(double)gauge->packet_bytes; /* the base includes the time of one packet */
    for (int i = 0; i < GAUGE_HISTORY && gauge->history[i].bytes > 0; i++) {
        bytes += (double)gauge->history[i].bytes;
        const double spent = now - gauge->history[i].first_at - gauge_base(gauge);
        best = fmax(best, bytes / (spent + noise));
    }
    return best;
}

/* One late reply must not raise the base, so it takes two bare probes in a row. */
static void renew_base(struct gauge *gauge, double round_trip, double now)
{
    const double lateness = gauge->least < INFINITY ? round_trip - gauge_base(gauge) : 0.0;
    const bool confirmed = lateness < 2.0 * noise_seconds;
    gauge->jitter = clamp(lateness, 0.7 * gauge->jitter, most_jitter);
    gauge->check_at = now + (confirmed ? fmax(1.5, 20.0 * round_trip) : slow_run_seconds);
    if (!confirmed) /* late with nothing queued: bytes are not what slows this link */
        gauge->scarce_for = 0.0;
    gauge->least_before = gauge->least;
    gauge->least = round_trip;
}

static void count_slow_reply(struct gauge *gauge, double proven, double now)
{
    if (gauge->slow.count++ == 0) {
        gauge->slow.since = now;
        gauge->slow.best_rate = 0.0;
    }
    gauge->slow.best_rate = fmax(gauge->slow.best_rate, proven);
    if (gauge->slow.count >= SLOW_RUN_REPLIES && now - gauge->slow.since >= slow_run_seconds) {
        gauge->rate = gauge->slow.best_rate;
        gauge->slow.count = 0;
        gauge->loaded = true;
    }
}

/* A change of thrift repaints the screen, so it needs lasting evidence and a margin. */
static void choose_thrift(struct gauge *gauge, double evidence, double evidence_needed)
{
    const enum thrift wanted = thrift_for_rate(gauge->rate);
    gauge->scarce_for = wanted > gauge->thrift ? fmax(gauge->scarce_for + evidence, 0.0) : 0.0;
    if (gauge->scarce_for >= evidence_needed)
        gauge->thrift = wanted;

    const enum thrift affordable = thrift_for_rate(gauge->rate / 1.6);
    if (affordable < gauge->thrift)
        gauge->thrift = affordable;
}

static void sample_rate(struct gauge *gauge, struct trip trip, bool base_fell, double now)
{
    memmove(gauge->history + 1, gauge->history, sizeof gauge->history - sizeof trip);
    gauge->history[0] = trip;

    const double proven = proven_rate(gauge, now);
    if (!gauge->measured || base_fell || proven > gauge->rate)
        gauge->rate = proven;

    const double queued = now - trip.probe_at - gauge_base(gauge);
    const bool is_slow = queued > slow_seconds + gauge->jitter;
    if (is_slow) {
        count_slow_reply(gauge, proven, now);
    } else {
        gauge->slow.count = 0;
        gauge->loaded = false;
    }

    /* Jitter makes replies slow too, but only a lack of bytes makes frames few and large. */
    const bool is_scarce = is_slow && (double)trip.bytes > slow_seconds * gauge->rate;
    const double elapsed = fmin(now - gauge->replied_at, slow_run_seconds);
    /* The first frame is large and has the link to itself, so it is evidence enough. */
    if (!gauge->measured)
        choose_thrift(gauge, queued, 0.4);
    else
        choose_thrift(gauge, is_scarce ? elapsed : -elapsed, 2.5);
    gauge->measured = true;
}

void gauge_sample(struct gauge *gauge, struct trip trip, double now)
{
    if (trip.spoilt)
        return;
    const double round_trip = now - trip.probe_at;
    const double old_base = gauge_base(gauge);

    /* The clamp keeps an outage from passing for the usual. */
    if (isinf(gauge->least))
        gauge->usual = round_trip;
    else
        gauge->usual = lerp(gauge->usual, fmin(round_trip, 2.0 * gauge->usual + 0.2), 0.125);

    if (trip.bare) {
        renew_base(gauge, round_trip, now);
    } else {
        gauge->least = fmin(gauge->least, round_trip);
        sample_rate(gauge, trip, round_trip < old_base - slow_seconds, now);
    }
    gauge->replied_at = now;
}
