/* What a terminal's answers to our queries say about it. */
#ifndef TERM_REPLIES_H
#define TERM_REPLIES_H

#include "term/decoder.h"

/* A sequence that starts with CSI ?. */
enum terminal_trait reply_private(const struct parser_sequence *sequence);

/* An OSC or DCS string, from its ] or P. */
enum terminal_trait reply_string(const char *string);

#endif
