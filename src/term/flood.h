/*
 * From OpenSSH 9.5 a client sends a fake keystroke every 20 ms for as long as there is input, if
 * its server is sshd. Replies to probes count as input, so on a narrow line the flood never ends.
 * We cannot see those packets or stop them, but can notice what they do, and tell the player.
 */
#ifndef TERM_FLOOD_H
#define TERM_FLOOD_H

#include <stdbool.h>

#include "canvas/canvas.h"
#include "term/pacer.h"

#define FLOOD_ADVICE "Slow? Connect with: ssh -o ObscureKeystrokeTiming=no"

/* Starts zeroed. */
struct flood {
    int late_count; /* in a row, of probes that were each sent after the last late reply */
    double late_at;
    bool is_suspected; /* it stays so */
};

/* Takes a reply to a probe, before the pacer does. */
void flood_note_reply(struct flood *flood, const struct pacer *pacer, double now);

/* Whether it is suspected, and we run under sshd. */
bool flood_needs_advice(const struct flood *flood);

/* On the last row, if it is needed. */
void flood_draw(const struct flood *flood, struct canvas *canvas);

#endif
