/* Decides when a frame may be written and how large it may be, so that output never piles up in
 * the link. It touches no clock and no terminal: times are seconds on any steady clock.
 *
 * A probe is a query that the terminal answers once it has shown all that came before. A fence
 * is a query with a different answer, which proves that no reply to a probe is still to come. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include <stdbool.h>
#include <stddef.h>

#include "term/link_estimate.h"

enum { PACER_PROBE_BYTES = 4, PACER_SSH_PACKET_BYTES = 38, PACER_MAX_BATCHES = 128 };

enum pacer_query { QUERY_NONE, QUERY_PROBE, QUERY_FENCE };

struct pacer {
    struct link_estimate link;
    double cap;      /* the most bytes a second, from --baud or a serial line, or INFINITY */
    bool can_query;  /* the terminal is of a kind that may be sent probes */
    bool answered;   /* it has replied at least once */
    bool is_unpaced; /* it does not reply, so frames go by the cap and the last known rate */
    bool fenced;     /* a fence awaits its reply */
    bool stalled;    /* the present silence has been reported */

    struct link_batch batches[PACER_MAX_BATCHES]; /* unanswered, oldest first */
    int batch_count;
    struct link_batch unprobed;  /* written since the last probe */
    struct link_batch confirmed; /* the latest that was answered */
    double probed_at, replied_at;
    double cap_free_at; /* when all that was written will have passed at the capped rate */
    double hold_until;  /* no frame goes before this, unless a reply comes */

    /* The caller sets this while pacer_picture_drawn_at() must be exact to the frame. It has no
     * effect on a link with a short round trip. */
    bool probes_every_frame;
};

/* `cap` is in bytes a second, or 0 for none. Without `can_query`, only the cap limits output. */
void pacer_start(struct pacer *pacer, double cap, bool can_query);

/* Counts the bytes of an SSH packet with each write. On a narrow link they are half of a frame. */
void pacer_count_ssh_packets(struct pacer *pacer);

/* Call before each frame and at pacer_deadline(). A query that it returns counts as sent, and is
 * to be written at once, by itself. `wanted` says that there is something to draw. */
enum pacer_query pacer_query(struct pacer *pacer, bool wanted, double now);

/* When the next frame may go, or INFINITY if it must wait for a reply. */
double pacer_ready_at(const struct pacer *pacer, double now);

/* The most bytes that the next frame should hold, if frames are at least `period` apart. */
size_t pacer_budget(const struct pacer *pacer, double period);

/* The lower of what the link and the cap can afford. */
enum link_tier pacer_link_tier(const struct pacer *pacer);

/* Call for each frame that is written. True if the caller must add a probe, which is counted too.
 */
bool pacer_send(struct pacer *pacer, size_t bytes, double now);

/* Call for each drawing of the scene, even one that changed nothing, after any pacer_send(). */
void pacer_note_picture(struct pacer *pacer, double drawn_at, bool was_probed);

/* For input that arrives now: when we drew the picture that was on the screen as it was typed. That
 * is known because replies and keys arrive in order. It is `now` if the round trip is short or the
 * terminal does not reply. */
double pacer_picture_drawn_at(const struct pacer *pacer, double now);

void pacer_probe_answered(struct pacer *pacer, double now);
void pacer_fence_answered(struct pacer *pacer, double now);

/* A key that comes long after the replies have ceased shows that the link works, and that the
 * terminal has stopped answering. Frames then go unpaced. */
void pacer_key_arrived(struct pacer *pacer, double now);

/* Call when input has gone unread for a while. Replies that waited while we computed would make the
 * link look slow. */
void pacer_discard_timings(struct pacer *pacer);

/* True once for each silence of a second or three smoothed round trips, whichever is longer. */
bool pacer_take_stall(struct pacer *pacer, double now);

/* When a missing reply next needs attention; INFINITY when none is missing. */
double pacer_deadline(const struct pacer *pacer);

/* On leaving: how long to wait for the reply to a last fence, or 0 if none should be sent. */
double pacer_exit_timeout(const struct pacer *pacer, double now);

#endif
