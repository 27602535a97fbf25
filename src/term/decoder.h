/* Turns the bytes that a terminal sends into keys, mouse events and replies. Sequences may be
 * split anywhere; pastes and unknown sequences are swallowed. It allocates nothing and makes no
 * system call, so a signal handler may use it. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "engine/event.h"
#include "term/dialect.h"
#include "term/keyboard.h"
#include "term/parser.h"

enum message_kind {
    MESSAGE_NONE,
    MESSAGE_EVENT,
    MESSAGE_POSITION,   /* the answer to CSI 6 n */
    MESSAGE_ATTRIBUTES, /* the answer to CSI c */
    MESSAGE_TRAIT       /* the answer to one of tty_ask_traits() */
};

enum trait {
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

struct message {
    enum message_kind kind;
    struct event event;
    enum trait trait;
};

/* Starts zeroed, but for `dialect`. Times are seconds on any steady clock. */
struct decoder {
    const struct dialect *dialect; /* for its own keys; may be null */
    struct parser parser;
    struct parser unwrapper; /* of the bytes that came inside Windows' key records */
    struct keyboard keyboard;
    char pending[DIALECT_KEY_SIZE]; /* what has come of one of the dialect's keys */
    double pending_at;
    bool pasting;
    double pasted_at;
};

struct message decoder_feed(struct decoder *decoder, uint8_t byte, double now);

/* When a lone ESC becomes the Esc key, or INFINITY. */
double decoder_deadline(const struct decoder *decoder);

/* Call when there is nothing to read. Gives the Esc key once its deadline has passed. */
struct message decoder_idle(struct decoder *decoder, double now);

#endif
