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
    double cap;     /* bytes a second allowed by hand, or INFINITY */
    bool can_query; /* whether queries may be sent at all */
    bool answered, is_unpaced, fenced, stalled;
    struct link_batch batches[PACER_MAX_BATCHES]; /* unanswered, oldest first */
    int batch_count;
    struct link_batch unprobed; /* written since the last probe */
    double probed_at, replied_at;
    double cap_free_at; /* when all that was written will have passed at the capped rate */
    double hold_until;

    bool probes_every_frame; /* set it while pacer_picture_drawn_at() must be right to the frame */
    struct link_batch confirmed; /* the latest that was answered */
};

/* `cap` is in bytes a second, 0 for none. Without `can_query`, it is all there is to go by. */
void pacer_start(struct pacer *pacer, double cap, bool can_query);

/* Says that each write travels in a packet of SSH, which on a narrow link is half of a frame. */
void pacer_count_ssh_packets(struct pacer *pacer);

/* Call before each frame and at pacer_deadline(). A query that it returns counts as sent, and is
 * to be written at once, by itself. `wanted` says that there is something to draw. */
enum pacer_query pacer_query(struct pacer *pacer, bool wanted, double now);

/* When the next frame may go: INFINITY if that takes a reply. */
double pacer_ready_at(const struct pacer *pacer, double now);

/* The most bytes that the next frame should hold, if frames are at least `period` apart. */
size_t pacer_budget(const struct pacer *pacer, double period);
enum link_tier pacer_link_tier(const struct pacer *pacer);

/* Counts output. True if a probe is to be added to it, which is counted too. */
bool pacer_send(struct pacer *pacer, size_t bytes, double now);

/* Call for each drawing of the scene, even one that changed nothing, after any pacer_send(). */
void pacer_note_picture(struct pacer *pacer, double drawn_at, bool was_probed);

/* When the picture was drawn that the player had as the input now arriving left the terminal.
 * Replies and keys arrive in order, so that is known. On a near or silent link it is `now`. */
double pacer_picture_drawn_at(const struct pacer *pacer, double now);

void pacer_probe_answered(struct pacer *pacer, double now);
void pacer_fence_answered(struct pacer *pacer, double now);

/* Keys long after the replies have ceased mean a terminal that has stopped answering. */
void pacer_key_arrived(struct pacer *pacer, double now);

/* Says that input went unread for a while, which would make the link look slow. */
void pacer_discard_timings(struct pacer *pacer);

/* True once for each silence of a second or three usual round trips, whichever is longer. */
bool pacer_take_stall(struct pacer *pacer, double now);

/* When a missing reply next needs attention; INFINITY when none is missing. */
double pacer_deadline(const struct pacer *pacer);

/* How long to wait for the answer to a last fence. */
double pacer_exit_timeout(const struct pacer *pacer, double now);

#endif
