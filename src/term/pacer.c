#include "term/pacer.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "base/maths.h"

/* A frame is allowed the bytes that pass in this time, which keeps 12 frames a second. */
static const double frame_seconds = 0.08;
/* The next frame goes this long before the link falls idle. */
static const double lead_seconds = 0.02;
/* Whatever the estimated rate says, nothing goes while a reply is later than this. */
static const double overdue_seconds = 0.15;
/* A terminal that has not answered by now may never do so. */
static const double first_reply_seconds = 0.4;
/* On leaving, a terminal that has been silent for less than this may only be far away. */
static const double longest_trip_seconds = 2.0;
/* A frame waits this long after a lone probe, so that they do not share a packet. */
static const double lone_gap_seconds = 0.008;

/* A link is far from this round trip on. Below it a key is at most a tick late, which nobody can
 * tell. */
static const double far_seconds = 0.025;

/* The first frame measures the link, and takes under a second at 9600 baud. */
enum { FIRST_BUDGET = 900, MIN_BUDGET = 40 };

void pacer_start(struct pacer *pacer, double cap, bool can_query)
{
    *pacer = (struct pacer){
        .link = link_estimate_unmeasured(),
        .cap = cap > 0.0 ? cap : INFINITY,
        .can_query = can_query,
        .is_unpaced = !can_query,
    };
}

void pacer_count_ssh_packets(struct pacer *pacer)
{
    pacer->link.packet_bytes = PACER_SSH_PACKET_BYTES;
}

static double link_rate(const struct pacer *pacer)
{
    return pacer->link.has_rate ? pacer->link.rate : INFINITY;
}

static void add_bytes(struct pacer *pacer, size_t bytes, double now)
{
    if (pacer->unprobed.bytes == 0)
        pacer->unprobed.first_at = now;
    pacer->unprobed.bytes += bytes;
    const double rate = pacer->is_unpaced ? fmin(pacer->cap, link_rate(pacer)) : pacer->cap;
    pacer->cap_free_at = fmax(pacer->cap_free_at, now) + (double)bytes / rate;
}

static struct link_batch *latest_batch(struct pacer *pacer)
{
    return pacer->batch_count > 0 ? &pacer->batches[pacer->batch_count - 1] : &pacer->confirmed;
}

static bool is_far(const struct pacer *pacer)
{
    return pacer->answered && !pacer->is_unpaced && pacer->link.smoothed_round_trip >= far_seconds;
}

static void add_probe(struct pacer *pacer, bool is_lone_probe, double now)
{
    add_bytes(pacer, PACER_PROBE_BYTES, now);
    pacer->unprobed.probe_at = pacer->probed_at = now;
    pacer->unprobed.is_lone_probe = is_lone_probe;
    pacer->unprobed.picture = latest_batch(pacer)->picture;
    pacer->batches[pacer->batch_count++] = pacer->unprobed;
    pacer->unprobed = (struct link_batch){0};
}

/* When the wait for the next reply began. */
static double silent_since(const struct pacer *pacer)
{
    return fmax(pacer->replied_at, pacer->batches[0].probe_at);
}

static double stall_seconds(const struct pacer *pacer)
{
    /* Until the rate is known, a silence may only mean that the first frame is slow to pass. */
    return fmax(pacer->link.has_rate ? 1.0 : 5.0, 3.0 * pacer->link.smoothed_round_trip);
}

static bool awaits_reply(const struct pacer *pacer)
{
    return pacer->batch_count > 0 && !pacer->is_unpaced;
}

/* Half way to a stall, so that a reply that was merely lost does not pause the game. */
static double fence_at(const struct pacer *pacer)
{
    return silent_since(pacer) + stall_seconds(pacer) / 2.0;
}

static double first_reply_due(const struct pacer *pacer)
{
    return pacer->batches[0].probe_at + first_reply_seconds;
}

static bool wants_lone_probe(const struct pacer *pacer)
{
    return !pacer->answered || link_estimate_wants_lone_probe(&pacer->link);
}

enum pacer_query pacer_query(struct pacer *pacer, bool wanted, double now)
{
    if (pacer->is_unpaced || pacer->fenced)
        return QUERY_NONE;
    if (pacer->batch_count == 0) {
        if (!wanted || !wants_lone_probe(pacer))
            return QUERY_NONE;
        const bool is_lone = pacer->unprobed.bytes == 0;
        add_bytes(pacer, pacer->link.packet_bytes, now);
        add_probe(pacer, is_lone, now);
        pacer->hold_until = now + lone_gap_seconds;
        return QUERY_PROBE;
    }
    if (!pacer->answered) {
        pacer->is_unpaced = now >= first_reply_due(pacer);
        return QUERY_NONE;
    }
    pacer->fenced = now >= fence_at(pacer);
    return pacer->fenced ? QUERY_FENCE : QUERY_NONE;
}

/* When all that was written will have left the narrowest part of the link. */
static double link_free_at(const struct pacer *pacer)
{
    const double rate = link_rate(pacer);
    double free_at = pacer->replied_at - link_estimate_base(&pacer->link);
    for (int i = 0; i <= pacer->batch_count; i++) {
        const struct link_batch *batch =
            i < pacer->batch_count ? &pacer->batches[i] : &pacer->unprobed;
        free_at = fmax(free_at, batch->first_at) + (double)batch->bytes / rate;
    }
    return free_at;
}

static bool must_await_reply(const struct pacer *pacer, double now)
{
    if (pacer->fenced || pacer->batch_count == PACER_MAX_BATCHES)
        return true;
    if (pacer->batch_count == 0)
        return false;
    if (!pacer->answered)
        return false;
    if (!pacer->link.has_rate)
        return !pacer->batches[pacer->batch_count - 1].is_lone_probe;
    /* Before a lone probe, wait until nothing is in transit. */
    if (link_estimate_wants_lone_probe(&pacer->link) && !pacer->batches[0].is_lone_probe)
        return true;
    return now > pacer->batches[0].probe_at + link_estimate_base(&pacer->link) + overdue_seconds;
}

double pacer_ready_at(const struct pacer *pacer, double now)
{
    if (pacer->is_unpaced)
        return pacer->cap_free_at - lead_seconds;
    if (must_await_reply(pacer, now))
        return INFINITY;
    return fmax(fmax(link_free_at(pacer), pacer->cap_free_at) - lead_seconds, pacer->hold_until);
}

size_t pacer_budget(const struct pacer *pacer, double period)
{
    const double seconds = clamp(period, frame_seconds, 3.0 * frame_seconds);
    const double most = pacer->is_unpaced || pacer->link.has_rate ? INT32_MAX : FIRST_BUDGET;
    const double bytes = fmin(pacer->cap, link_rate(pacer)) * seconds;
    return (size_t)clamp(bytes - (double)pacer->link.packet_bytes, MIN_BUDGET, most);
}

enum link_tier pacer_link_tier(const struct pacer *pacer)
{
    const enum link_tier capped = link_tier_for_rate(pacer->cap);
    return capped > pacer->link.tier ? capped : pacer->link.tier;
}

bool pacer_send(struct pacer *pacer, size_t bytes, double now)
{
    add_bytes(pacer, bytes + pacer->link.packet_bytes, now);
    /* The terminal may be far away, or may never answer. Do not leave it half a picture while we
     * find out which: send the rest soon. */
    if (!pacer->answered)
        pacer->hold_until = now + frame_seconds;
    if (pacer->is_unpaced || pacer->fenced || pacer->batch_count == PACER_MAX_BATCHES)
        return false;

    /* Each reply wakes the program, so a link with room to spare is probed only ten times a second.
     */
    const bool negligible =
        pacer->link.has_rate && (double)pacer->unprobed.bytes / pacer->link.rate < 0.005;
    if (negligible && now - pacer->probed_at < 0.1 && !(pacer->probes_every_frame && is_far(pacer)))
        return false;
    add_probe(pacer, false, now);
    return true;
}

void pacer_note_picture(struct pacer *pacer, double drawn_at, bool was_probed)
{
    struct link_draw_times *picture = &latest_batch(pacer)->picture;
    *picture = (struct link_draw_times){was_probed ? drawn_at : picture->first, drawn_at};
}

/* Frames that share a probe cannot be told apart by it, so among them this estimates from the
 * latest round trip. */
double pacer_picture_drawn_at(const struct pacer *pacer, double now)
{
    const struct link_batch *batch = &pacer->confirmed;
    if (!is_far(pacer))
        return now;
    return clamp(batch->probe_at + (now - pacer->replied_at), batch->picture.first,
                 batch->picture.last);
}

static void note_reply(struct pacer *pacer, double now)
{
    pacer->answered = true;
    pacer->is_unpaced = pacer->stalled = false;
    pacer->replied_at = now;
    pacer->hold_until = 0.0;
}

void pacer_probe_answered(struct pacer *pacer, double now)
{
    if (pacer->batch_count == 0)
        return;
    link_estimate_sample(&pacer->link, pacer->batches[0], now);
    pacer->confirmed = pacer->batches[0];
    pacer->batch_count--;
    memmove(pacer->batches, pacer->batches + 1,
            (size_t)pacer->batch_count * sizeof pacer->batches[0]);
    note_reply(pacer, now);
}

void pacer_fence_answered(struct pacer *pacer, double now)
{
    if (!pacer->fenced)
        return;
    pacer->fenced = false;
    pacer->confirmed = *latest_batch(pacer);
    pacer->batch_count = 0;
    note_reply(pacer, now);
}

void pacer_key_arrived(struct pacer *pacer, double now)
{
    if (pacer->fenced && now > silent_since(pacer) + 3.0 * stall_seconds(pacer))
        pacer->is_unpaced = true;
}

void pacer_discard_timings(struct pacer *pacer)
{
    for (int i = 0; i < pacer->batch_count; i++)
        pacer->batches[i].is_untimed = true;
}

static double stall_at(const struct pacer *pacer)
{
    const bool waiting = pacer->answered && !pacer->is_unpaced && !pacer->stalled &&
                         (pacer->batch_count > 0 || pacer->fenced);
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

double pacer_exit_timeout(const struct pacer *pacer, double now)
{
    if (!pacer->can_query)
        return 0.0;
    if (!pacer->answered) {
        const bool may_answer =
            pacer->batch_count > 0 && now < pacer->batches[0].probe_at + longest_trip_seconds;
        return may_answer ? longest_trip_seconds : 0.0;
    }
    return stall_seconds(pacer) + clamp(link_free_at(pacer) - now, 0.0, 3.0);
}
