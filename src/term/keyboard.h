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

/* What is known so far about how the terminal reports keys. Starts zeroed. */
struct keyboard {
    bool reports_releases;      /* of arrows and the like, by kitty's protocol */
    bool reports_text_releases; /* of letters too: one was seen, or this is kitty */
    bool reports_shift;         /* so a capital sent as a plain character is due to Caps Lock */
    bool caps_lock;             /* as the last sequence that reported it said */
    uint32_t repeating_key;     /* Windows' code for the last key pressed, while it is down */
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
