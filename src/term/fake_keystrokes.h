/*
 * From OpenSSH 9.5 a client sends a fake keystroke every 20 ms for as long as there is input, if
 * its server is sshd. Replies to probes count as input, so they never stop, and they choke a narrow
 * line. We cannot see those packets or stop them, but can notice what they do, and tell the player.
 */
#ifndef TERM_FAKE_KEYSTROKES_H
#define TERM_FAKE_KEYSTROKES_H

#include <stdbool.h>

#include "canvas/canvas.h"
#include "term/pacer.h"

#define FAKE_KEYSTROKES_ADVICE "Slow? Connect with: ssh -o ObscureKeystrokeTiming=no"

/* Starts zeroed. */
struct fake_keystrokes {
    int late_count; /* late replies in a row, each to a probe sent after the one before came */
    double late_at;
    bool is_suspected; /* once set, it is never cleared */
};

/* Takes a reply to a probe, before the pacer does. */
void fake_keystrokes_note_reply(struct fake_keystrokes *fakes, const struct pacer *pacer,
                                double now);

/* Whether it is suspected, and we run under sshd. */
bool fake_keystrokes_needs_advice(const struct fake_keystrokes *fakes);

/* On the last row, if it is needed. */
void fake_keystrokes_draw(const struct fake_keystrokes *fakes, struct canvas *canvas);

#endif
