/* What a terminal's replies to the queries of tty_ask_traits() say about it. */
#ifndef TERM_REPLIES_H
#define TERM_REPLIES_H

#include "term/parser.h"

enum terminal_trait {
    TRAIT_NONE, /* the reply is not understood, or says that the terminal lacks the feature */

    TRAIT_KITTY_KEYS,     /* it has kitty's keyboard protocol */
    TRAIT_KITTY_RELEASES, /* it has that, and is now reporting the releases of keys */
    TRAIT_WIN32_KEYS,     /* it has win32-input-mode */
    TRAIT_SYNC,           /* it has synchronized output, mode 2026 */
    TRAIT_SIXEL,          /* it shows sixel images */

    TRAIT_DARK, /* its background is dark, or light */
    TRAIT_LIGHT,

    /* From the name that it gives. */
    TRAIT_XTERM,
    TRAIT_TMUX,
    TRAIT_SEXTANTS, /* one of those that draw sextants themselves, whatever the font has */
    TRAIT_GHOSTTY,  /* which draws sextants, and has kitty's graphics protocol */
    TRAIT_KITTY     /* the same, and reports the releases of letters */
};

/* For a reply that starts with CSI ?, whose final byte tells which query it answers. */
enum terminal_trait replies_read_private(const struct parser_sequence *sequence);

/* For an OSC or DCS string, starting at the ] or P that follows its ESC. */
enum terminal_trait replies_read_string(const char *string);

#endif
