/*
 * Keys in each of the ways that terminals encode them: plain characters, xterm's sequences with
 * or without modifyOtherKeys, kitty's keyboard protocol, and Windows' win32-input-mode.
 *
 * Each function gives an event whose `key` is 0 if the key means nothing here.
 */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "engine/event.h"
#include "term/parser.h"

#define CONTROL(letter) ((uint32_t)(letter)&0x1f)

/* What has been learnt of it so far. Starts zeroed. */
struct keyboard {
    bool reports_releases;      /* of keys without text, by kitty's protocol */
    bool reports_text_releases; /* one has been seen, or it is kitty itself */
    bool reports_shift;         /* so a capital that comes plain is due to Caps Lock */
    bool caps_lock;             /* as of the last sequence that told */
    uint32_t repeating_key;     /* Windows' code for the key that went down last, until it is up */
};

/* A character, a control code or one of enum key. */
struct event keyboard_plain(struct keyboard *keyboard, uint32_t key);

/* A CSI or SS3 sequence without a prefix. */
struct event keyboard_sequence(struct keyboard *keyboard, const struct parser_sequence *sequence,
                               bool is_ss3);

/* Windows may wrap mouse reports and replies in key records, a byte to each. Gives that byte, or
 * -1 for any other sequence. */
int keyboard_wrapped_byte(const struct parser_sequence *sequence);

#endif
