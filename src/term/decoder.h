/* Turns the bytes that a terminal sends into keys, mouse events and replies. Sequences may be
 * split anywhere; pastes and unknown sequences are swallowed. It allocates nothing and makes no
 * system call, so a signal handler may use it. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "engine/event.h"
#include "term/capabilities.h"
#include "term/keyboard.h"
#include "term/parser.h"
#include "term/replies.h"

enum decoder_message_kind {
    MESSAGE_NONE,
    MESSAGE_EVENT,
    MESSAGE_POSITION,   /* the answer to CSI 6 n */
    MESSAGE_ATTRIBUTES, /* the answer to CSI c */
    MESSAGE_TRAIT       /* the answer to one of tty_ask_traits() */
};

struct decoder_message {
    enum decoder_message_kind kind;
    struct event event;
    enum terminal_trait trait;
};

/* Starts zeroed, but for `capabilities`. Times are seconds on any steady clock. */
struct decoder {
    const struct capabilities *capabilities; /* for the keys that terminfo lists; may be null */
    struct parser parser;
    struct parser unwrapper; /* for bytes that came inside Windows' key records */
    struct keyboard keyboard;
    char pending[CAPABILITY_KEY_SIZE]; /* the start of one of terminfo's keys */
    double pending_at;
    bool pasting;
    double pasted_at;
};

/* What the byte completes, or MESSAGE_NONE. */
struct decoder_message decoder_feed(struct decoder *decoder, uint8_t byte, double now);

/* When a lone ESC becomes the Esc key, or INFINITY. */
double decoder_deadline(const struct decoder *decoder);

/* Call when there is nothing to read. Gives the Esc key once its deadline has passed. */
struct decoder_message decoder_idle(struct decoder *decoder, double now);

#endif
