#include "term/pacer.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "base/maths.h"

/* A frame may take this long to pass through the link, which keeps 12 frames a second. */
static const double frame_seconds = 0.08;
/* The next frame goes this long before the link falls idle. */
static const double lead_seconds = 0.02;
/* Whatever the estimated rate says, nothing goes while a reply is later than this. */
static const double overdue_seconds = 0.15;
/* A terminal that has not answered by now may never do so. */
static const double first_reply_seconds = 0.4;
/* On leaving, a terminal that has been silent for less than this may only be far away. */
static const double longest_trip_seconds = 2.0;
/* Keeps the next frame out of a bare probe's packet. */
static const double bare_gap_seconds = 0.008;

/* With a shorter round trip a key is at most a tick late, which nobody can tell. */
static const double far_seconds = 0.025;

/* The first frame measures the link, and takes under a second at 9600 baud. */
enum { FIRST_BUDGET = 900, LEAST_BUDGET = 40 };

void pacer_start(struct pacer *pacer, double cap, bool asks)
{
    *pacer = (struct pacer){
        .gauge = gauge_unmeasured(),
        .cap = cap > 0.0 ? cap : INFINITY,
        .asks = asks,
        .blind = !asks,
    };
}

void pacer_count_ssh_packets(struct pacer *pacer)
{
    pacer->gauge.packet_bytes = PACER_SSH_PACKET_BYTES;
}

static double link_rate(const struct pacer *pacer)
{
    return pacer->gauge.measured ? pacer->gauge.rate : INFINITY;
}

static void add_bytes(struct pacer *pacer, size_t bytes, double now)
{
    if (pacer->open.bytes == 0)
        pacer->open.first_at = now;
    pacer->open.bytes += bytes;
    const double rate = pacer->blind ? fmin(pacer->cap, link_rate(pacer)) : pacer->cap;
    pacer->cap_free_at = fmax(pacer->cap_free_at, now) + (double)bytes / rate;
}

static struct trip *latest_trip(struct pacer *pacer)
{
    return pacer->trip_count > 0 ? &pacer->trips[pacer->trip_count - 1] : &pacer->confirmed;
}

static bool is_far(const struct pacer *pacer)
{
    return pacer->answered && !pacer->blind && pacer->gauge.usual >= far_seconds;
}

static void add_probe(struct pacer *pacer, bool bare, double now)
{
    add_bytes(pacer, PACER_PROBE_BYTES, now);
    pacer->open.probe_at = pacer->probed_at = now;
    pacer->open.bare = bare;
    pacer->open.picture = latest_trip(pacer)->picture;
    pacer->trips[pacer->trip_count++] = pacer->open;
    pacer->open = (struct trip){0};
}

/* When the wait for the next reply began. */
static double silent_since(const struct pacer *pacer)
{
    return fmax(pacer->replied_at, pacer->trips[0].probe_at);
}

static double stall_seconds(const struct pacer *pacer)
{
    /* Until the rate is known, a silence may be the first frame crawling through. */
    return fmax(pacer->gauge.measured ? 1.0 : 5.0, 3.0 * pacer->gauge.usual);
}

static bool awaits_reply(const struct pacer *pacer)
{
    return pacer->trip_count > 0 && !pacer->blind;
}

/* Half way to a stall, so that a reply that was merely lost does not pause the game. */
static double fence_at(const struct pacer *pacer)
{
    return silent_since(pacer) + stall_seconds(pacer) / 2.0;
}

static double first_reply_due(const struct pacer *pacer)
{
    return pacer->trips[0].probe_at + first_reply_seconds;
}

static bool wants_bare_probe(const struct pacer *pacer)
{
    return !pacer->answered || gauge_wants_bare_probe(&pacer->gauge);
}

enum pacer_query pacer_query(struct pacer *pacer, bool wanted, double now)
{
    if (pacer->blind || pacer->fenced)
        return QUERY_NONE;
    if (pacer->trip_count == 0) {
        if (!wanted || !wants_bare_probe(pacer))
            return QUERY_NONE;
        const bool is_bare = pacer->open.bytes == 0;
        add_bytes(pacer, pacer->gauge.packet_bytes, now);
        add_probe(pacer, is_bare, now);
        pacer->hold_until = now + bare_gap_seconds;
        return QUERY_PROBE;
    }
    if (!pacer->answered) {
        pacer->blind = now >= first_reply_due(pacer);
        return QUERY_NONE;
    }
    pacer->fenced = now >= fence_at(pacer);
    return pacer->fenced ? QUERY_FENCE : QUERY_NONE;
}

/* When all that was written will have left the narrowest part of the link. */
static double link_free_at(const struct pacer *pacer)
{
    const double rate = link_rate(pacer);
    double free_at = pacer->replied_at - gauge_base(&pacer->gauge);
    for (int i = 0; i <= pacer->trip_count; i++) {
        const struct trip *trip = i < pacer->trip_count ? &pacer->trips[i] : &pacer->open;
        free_at = fmax(free_at, trip->first_at) + (double)trip->bytes / rate;
    }
    return free_at;
}

static bool must_await_reply(const struct pacer *pacer, double now)
{
    if (pacer->fenced || pacer->trip_count == PACER_MOST_TRIPS)
        return true;
    if (pacer->trip_count == 0)
        return false;
    if (!pacer->answered)
        return false;
    if (!pacer->gauge.measured)
        return !pacer->trips[pacer->trip_count - 1].bare;
    /* The link is let run empty before a bare probe. */
    if (gauge_wants_bare_probe(&pacer->gauge) && !pacer->trips[0].bare)
        return true;
    return now > pacer->trips[0].probe_at + gauge_base(&pacer->gauge) + overdue_seconds;
}

double pacer_ready_at(const struct pacer *pacer, double now)
{
    if (pacer->blind)
        return pacer->cap_free_at - lead_seconds;
    if (must_await_reply(pacer, now))
        return INFINITY;
    return fmax(fmax(link_free_at(pacer), pacer->cap_free_at) - lead_seconds, pacer->hold_until);
}

size_t pacer_budget(const struct pacer *pacer, double period)
{
    const double seconds = clamp(period, frame_seconds, 3.0 * frame_seconds);
    const double most = pacer->blind || pacer->gauge.measured ? INT32_MAX : FIRST_BUDGET;
    const double bytes = fmin(pacer->cap, link_rate(pacer)) * seconds;
    return (size_t)clamp(bytes - (double)pacer->gauge.packet_bytes, LEAST_BUDGET, most);
}

enum thrift pacer_thrift(const struct pacer *pacer)
{
    const enum thrift capped = thrift_for_rate(pacer->cap);
    return capped > pacer->gauge.thrift ? capped : pacer->gauge.thrift;
}

bool pacer_send(struct pacer *pacer, size_t bytes, double now)
{
    add_bytes(pacer, bytes + pacer->gauge.packet_bytes, now);
    /* The terminal may be far or mute, and should not show half a picture until we know which. */
    if (!pacer->answered)
        pacer->hold_until = now + frame_seconds;
    if (pacer->blind || pacer->fenced || pacer->trip_count == PACER_MOST_TRIPS)
        return false;

    /* Each reply is a wake-up, so a link with room to spare is probed ten times a second. */
    const bool negligible =
        pacer->gauge.measured && (double)pacer->open.bytes / pacer->gauge.rate < 0.005;
    if (negligible && now - pacer->probed_at < 0.1 && !(pacer->probes_far_frames && is_far(pacer)))
        return false;
    add_probe(pacer, false, now);
    return true;
}

void pacer_note_picture(struct pacer *pacer, double drawn_at, bool was_probed)
{
    struct drawn_span *picture = &latest_trip(pacer)->picture;
    *picture = (struct drawn_span){was_probed ? drawn_at : picture->first, drawn_at};
}

/* Among drawings that had no probe of their own, it goes by the latest round trip. */
double pacer_seen_at(const struct pacer *pacer, double now)
{
    const struct trip *trip = &pacer->confirmed;
    if (!is_far(pacer))
        return now;
    return clamp(trip->probe_at + (now - pacer->replied_at), trip->picture.first,
                 trip->picture.last);
}

static void hear_reply(struct pacer *pacer, double now)
{
    pacer->answered = true;
    pacer->blind = pacer->stalled = false;
    pacer->replied_at = now;
    pacer->hold_until = 0.0;
}

void pacer_probe_answered(struct pacer *pacer, double now)
{
    if (pacer->trip_count == 0)
        return;
    gauge_sample(&pacer->gauge, pacer->trips[0], now);
    pacer->confirmed = pacer->trips[0];
    pacer->trip_count--;
    memmove(pacer->trips, pacer->trips + 1, (size_t)pacer->trip_count * sizeof pacer->trips[0]);
    hear_reply(pacer, now);
}

void pacer_fence_answered(struct pacer *pacer, double now)
{
    if (!pacer->fenced)
        return;
    pacer->fenced = false;
    pacer->confirmed = *latest_trip(pacer);
    pacer->trip_count = 0;
    hear_reply(pacer, now);
}

void pacer_key_arrived(struct pacer *pacer, double now)
{
    if (pacer->fenced && now > silent_since(pacer) + 3.0 * stall_seconds(pacer))
        pacer->blind = true;
}

void pacer_looked_away(struct pacer *pacer)
{
    for (int i = 0; i < pacer->trip_count; i++)
        pacer->trips[i].spoilt = true;
}

static double stall_at(const struct pacer *pacer)
{
    const bool waiting = pacer->answered && !pacer->blind && !pacer->stalled &&
                         (pacer->trip_count > 0 || pacer->fenced);
    return waiting ? silent_since(pacer) + stall_seconds(pacer) : INFINITY;
}

bool pacer_take_stall(struct pacer *pacer, double now)
{
    if (now < stall_at(pacer))
        return false;
    pacer->stalled = true;
    return true;
}

double pacer_deadline(const struct pacer *pacer)
{
    if (!awaits_reply(pacer) || pacer->fenced)
        return stall_at(pacer);
    return pacer->answered ? fence_at(pacer) : first_reply_due(pacer);
}

double pacer_patience(const struct pacer *pacer, double now)
{
    if (!pacer->asks)
        return 0.0;
    if (!pacer->answered) {
        const bool may_answer =
            pacer->trip_count > 0 && now < pacer->trips[0].probe_at + longest_trip_seconds;
        return may_answer ? longest_trip_seconds : 0.0;
    }
    return stall_seconds(pacer) + clamp(link_free_at(pacer) - now, 0.0, 3.0);
}
