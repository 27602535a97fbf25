/* Turns the bytes that a terminal sends into keys, mouse events and replies. Sequences may be
 * split anywhere; pastes and unknown sequences are swallowed. It allocates and calls nothing, so
 * a signal handler may use it. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/event.h"

#define CONTROL(letter) ((uint32_t)(letter)&0x1f)

enum message_kind {
    MESSAGE_NONE,
    MESSAGE_EVENT,
    MESSAGE_POSITION,   /* the answer to CSI 6 n */
    MESSAGE_ATTRIBUTES, /* the answer to CSI c */
    MESSAGE_KEY_FLAGS,  /* the terminal speaks the kitty keyboard protocol */
    MESSAGE_CAN_SYNC    /* it has synchronized output, mode 2026 */
};

struct message {
    enum message_kind kind;
    struct event event;
};

enum { SEQUENCE_FIELDS = 3, SEQUENCE_PARTS = 3 };

/* CSI prefix field ; field ; field intermediate final, where a field is part : part : part. */
struct sequence {
    uint32_t numbers[SEQUENCE_FIELDS][SEQUENCE_PARTS]; /* 0 where left out */
    int field, part;
    uint8_t prefix, intermediate;
};

enum decoder_state {
    DECODER_GROUND,
    DECODER_UTF8,
    DECODER_ESCAPE,
    DECODER_LATE_ESCAPE, /* Esc was delivered, but the rest of a sequence may yet follow */
    DECODER_CSI,
    DECODER_SS3,
    DECODER_OLD_MOUSE,
    DECODER_SKIP_ONE,
    DECODER_STRING
};

/* Starts zeroed. Times are seconds on any steady clock. */
struct decoder {
    enum decoder_state state;
    double began_at;
    struct sequence sequence;
    uint32_t character; /* being put together from UTF-8 */
    int bytes_to_come;
    bool pasting;
    double pasted_at;
    bool reports_releases, reports_text_releases;
};

struct message decoder_feed(struct decoder *decoder, uint8_t byte, double now);

/* When a lone ESC becomes the Esc key, or INFINITY. */
double decoder_deadline(const struct decoder *decoder);

/* Call when there is nothing to read. Gives the Esc key once its deadline has passed. */
struct message decoder_idle(struct decoder *decoder, double now);

#endif
