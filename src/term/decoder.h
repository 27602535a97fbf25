/* Turns the bytes that a terminal sends into keys, mouse events and replies. Sequences may be
 * split anywhere; pastes and unknown sequences are swallowed. It allocates nothing and makes no
 * system call, so a signal handler may use it. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "engine/event.h"
#include "term/capabilities.h"
#include "term/keyboard.h"
#include "term/parser.h"

enum decoder_message_kind {
    MESSAGE_NONE,
    MESSAGE_EVENT,
    MESSAGE_POSITION,   /* the answer to CSI 6 n */
    MESSAGE_ATTRIBUTES, /* the answer to CSI c */
    MESSAGE_TRAIT       /* the answer to one of tty_ask_traits() */
};

enum terminal_trait {
    TRAIT_NONE,
    TRAIT_KITTY_KEYS,     /* it speaks the kitty keyboard protocol */
    TRAIT_KITTY_RELEASES, /* and now reports releases by it */
    TRAIT_WIN32_KEYS,     /* it has win32-input-mode */
    TRAIT_SYNC,           /* it has synchronized output, mode 2026 */
    TRAIT_DARK,           /* of its background */
    TRAIT_LIGHT,
    TRAIT_XTERM, /* it is xterm itself */
    TRAIT_TMUX,
    TRAIT_SIXEL,
    TRAIT_GHOSTTY,  /* it draws sextants, and has kitty's graphics */
    TRAIT_SEXTANTS, /* it is one that draws sextants, whatever the font */
    TRAIT_KITTY     /* it is kitty itself, which also does */
};

struct decoder_message {
    enum decoder_message_kind kind;
    struct event event;
    enum terminal_trait trait;
};

/* Starts zeroed, but for `capabilities`. Times are seconds on any steady clock. */
struct decoder {
    const struct capabilities *capabilities; /* for its own keys; may be null */
    struct parser parser;
    struct parser unwrapper; /* of the bytes that came inside Windows' key records */
    struct keyboard keyboard;
    char pending[CAPABILITY_KEY_SIZE]; /* what has come of one of the capabilities's keys */
    double pending_at;
    bool pasting;
    double pasted_at;
};

struct decoder_message decoder_feed(struct decoder *decoder, uint8_t byte, double now);

/* When a lone ESC becomes the Esc key, or INFINITY. */
double decoder_deadline(const struct decoder *decoder);

/* Call when there is nothing to read. Gives the Esc key once its deadline has passed. */
struct decoder_message decoder_idle(struct decoder *decoder, double now);

#endif
