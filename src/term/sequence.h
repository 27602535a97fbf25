/* What complete control sequences mean, by xterm's ctlseqs and kitty's keyboard protocol. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "term/decoder.h"

/* Also keeps the decoder's notes on pastes and on which releases are reported. */
struct message sequence_meaning(struct decoder *decoder, uint8_t final);

/* A character or control code, as a key. */
struct message sequence_plain_key(const struct decoder *decoder, uint32_t character);

/* A mouse report, with the column and row counted from 1. */
struct message sequence_mouse(uint32_t code, uint32_t column, uint32_t row, bool released);

#endif
