#include "term/link_estimate.h"

#include <math.h>
#include <string.h>

#include "base/maths.h"

/* Round trips that differ by less than noise_seconds count as equal. One that exceeds the base by
 * slow_seconds has waited in a queue. */
static const double noise_seconds = 0.010;
static const double slow_seconds = 0.040;
/* On a narrow link, a key sent just before a lone probe's reply can make the base this much too
 * long. Frames are so short there that such an error would multiply the estimated rate. */
static const double narrow_noise_seconds = 0.050;
static const double max_jitter = 0.1;

/* Jitter delays some replies. A narrow link delays all of them, for at least this long. */
static const double slow_run_seconds = 0.3;
enum { SLOW_RUN_REPLIES = 3 };

static const double min_rate = 30.0;

struct link_estimate link_estimate_unmeasured(void)
{
    return (struct link_estimate){.shortest = INFINITY, .shortest_before = INFINITY};
}

double link_estimate_base(const struct link_estimate *link)
{
    const double least = fmin(link->shortest, link->shortest_before);
    return isinf(least) ? 0.0 : least;
}

bool link_estimate_wants_lone_probe(const struct link_estimate *link)
{
    return link->is_saturated && link->replied_at >= link->lone_probe_at;
}

enum link_tier link_tier_for_rate(double bytes_per_second)
{
    if (bytes_per_second < 2000.0)
        return LINK_VERY_SLOW;
    return bytes_per_second < 4500.0 ? LINK_SLOW : LINK_FAST;
}

/* The lowest rate at which the reply just received could have come so soon, given that no byte left
 * before it was written. Any other delay makes this too low, and never too high. */
static double rate_lower_bound(const struct link_estimate *link, double now)
{
    double best = min_rate;
    const double noise = link->tier == LINK_FAST ? noise_seconds : narrow_noise_seconds;
    double bytes = -(double)link->packet_bytes; /* the base includes the time of one packet */
    for (int i = 0; i < LINK_HISTORY && link->history[i].bytes > 0; i++) {
        bytes += (double)link->history[i].bytes;
        const double spent = now - link->history[i].first_at - link_estimate_base(link);
        best = fmax(best, bytes / (spent + noise));
    }
    return best;
}

/* Starts a new period for the base. The base is the shortest of two periods, so it rises only after
 * two late lone probes in a row. */
static void renew_base(struct link_estimate *link, double round_trip, double now)
{
    const double lateness = link->shortest < INFINITY ? round_trip - link_estimate_base(link) : 0.0;
    const bool is_base_confirmed = lateness < 2.0 * noise_seconds;
    link->jitter = clamp(lateness, 0.7 * link->jitter, max_jitter);
    link->lone_probe_at =
        now + (is_base_confirmed ? fmax(1.5, 20.0 * round_trip) : slow_run_seconds);
    if (!is_base_confirmed) /* it was late with nothing queued, so the rate is not at fault */
        link->starved_seconds = 0.0;
    link->shortest_before = link->shortest;
    link->shortest = round_trip;
}

static void count_slow_reply(struct link_estimate *link, double bound, double now)
{
    if (link->slow.count++ == 0) {
        link->slow.since = now;
        link->slow.best_rate = 0.0;
    }
    link->slow.best_rate = fmax(link->slow.best_rate, bound);
    if (link->slow.count >= SLOW_RUN_REPLIES && now - link->slow.since >= slow_run_seconds) {
        link->rate = link->slow.best_rate;
        link->slow.count = 0;
        link->is_saturated = true;
    }
}

/* A change of tier repaints the screen. So a step down needs `evidence_needed` seconds of evidence,
 * and a step up needs a rate well above the threshold. */
static void update_tier(struct link_estimate *link, double evidence, double evidence_needed)
{
    const enum link_tier wanted = link_tier_for_rate(link->rate);
    link->starved_seconds = wanted > link->tier ? fmax(link->starved_seconds + evidence, 0.0) : 0.0;
    if (link->starved_seconds >= evidence_needed)
        link->tier = wanted;

    const enum link_tier affordable = link_tier_for_rate(link->rate / 1.6);
    if (affordable < link->tier)
        link->tier = affordable;
}

static void sample_rate(struct link_estimate *link, struct link_batch batch, bool base_fell,
                        double now)
{
    memmove(link->history + 1, link->history, sizeof link->history - sizeof batch);
    link->history[0] = batch;

    const double bound = rate_lower_bound(link, now);
    if (!link->has_rate || base_fell || bound > link->rate)
        link->rate = bound;

    const double queued = now - batch.probe_at - link_estimate_base(link);
    const bool is_slow = queued > slow_seconds + link->jitter;
    if (is_slow) {
        count_slow_reply(link, bound, now);
    } else {
        link->slow.count = 0;
        link->is_saturated = false;
    }

    /* Jitter makes replies slow too, but only a lack of bytes makes frames few and large. */
    const bool is_starved = is_slow && (double)batch.bytes > slow_seconds * link->rate;
    const double elapsed = fmin(now - link->replied_at, slow_run_seconds);
    /* The first frame is large and has the link to itself, so it is evidence enough. */
    if (!link->has_rate)
        update_tier(link, queued, 0.4);
    else
        update_tier(link, is_starved ? elapsed : -elapsed, 2.5);
    link->has_rate = true;
}

void link_estimate_sample(struct link_estimate *link, struct link_batch batch, double now)
{
    if (batch.is_untimed)
        return;
    const double round_trip = now - batch.probe_at;
    const double old_base = link_estimate_base(link);

    /* The cap keeps one outage from distorting the average. */
    if (isinf(link->shortest))
        link->smoothed_round_trip = round_trip;
    else
        link->smoothed_round_trip =
            lerp(link->smoothed_round_trip, fmin(round_trip, 2.0 * link->smoothed_round_trip + 0.2),
                 0.125);

    if (batch.is_lone_probe) {
        renew_base(link, round_trip, now);
    } else {
        link->shortest = fmin(link->shortest, round_trip);
        sample_rate(link, batch, round_trip < old_base - slow_seconds, now);
    }
    link->replied_at = now;
}
