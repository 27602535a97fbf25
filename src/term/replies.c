#include "term/replies.h"

#include <string.h>

#include "base/memory.h"

enum { MODE_SYNC = 2026, MODE_WIN32_INPUT = 9001, MODE_IS_SET = 1, MODE_IS_RESET = 2 };
enum { FLAG_EVENT_TYPES = 2, SIXEL_GEOMETRY = 2 };

enum terminal_trait replies_read_private(const struct parser_sequence *sequence)
{
    const uint32_t first = sequence->numbers[0][0], second = sequence->numbers[1][0];
    if (sequence->final == 'u') /* CSI ? flags u: the flags of kitty's keyboard protocol */
        return first & FLAG_EVENT_TYPES ? TRAIT_KITTY_RELEASES : TRAIT_KITTY_KEYS;
    if (sequence->final == 'S') /* CSI ? 2 ; status ; width ; height S: the largest sixel image */
        return first == SIXEL_GEOMETRY && second == 0 && sequence->numbers[2][0] > 0 ? TRAIT_SIXEL
                                                                                     : TRAIT_NONE;
    /* CSI ? mode ; state $ y: the other states mean that the mode is unknown, or cannot change. */
    if (sequence->final != 'y' || sequence->intermediate != '$' ||
        (second != MODE_IS_SET && second != MODE_IS_RESET))
        return TRAIT_NONE;
    return first == MODE_SYNC          ? TRAIT_SYNC
           : first == MODE_WIN32_INPUT ? TRAIT_WIN32_KEYS
                                       : TRAIT_NONE;
}

/* What follows the prefix, or null if the text does not start with it. */
static const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static int hex_digit(char character)
{
    if (character >= '0' && character <= '9')
        return character - '0';
    const int small = character | ('a' - 'A');
    return small >= 'a' && small <= 'f' ? small - 'a' + 10 : -1;
}

/* The text is red/green/blue, each of one to four hex digits. Luma's weights are from BT.601. */
static enum terminal_trait read_background(const char *text)
{
    static const double weights[] = {0.299, 0.587, 0.114};
    double luma = 0.0;
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        double value = 0.0, full_scale = 0.0;
        if (i > 0 && *text++ != '/')
            return TRAIT_NONE;
        for (; hex_digit(*text) >= 0; text++) {
            value = 16.0 * value + hex_digit(*text);
            full_scale = 16.0 * full_scale + 15.0;
        }
        if (full_scale == 0.0)
            return TRAIT_NONE;
        luma += weights[i] * value / full_scale;
    }
    return luma > 0.5 ? TRAIT_LIGHT : TRAIT_DARK;
}

/* The name and version that XTVERSION gives. A multiplexer such as tmux gives its own, so the
 * terminal that it runs in stays unknown. */
static enum terminal_trait read_name(const char *name)
{
    static const char *const with_sextants[] = {"foot(", "WezTerm ", "contour", "VTE("};
    if (after_prefix(name, "kitty("))
        return TRAIT_KITTY;
    if (after_prefix(name, "ghostty"))
        return TRAIT_GHOSTTY;
    for (size_t i = 0; i < COUNT_OF(with_sextants); i++) {
        if (after_prefix(name, with_sextants[i]))
            return TRAIT_SEXTANTS;
    }
    return after_prefix(name, "XTerm(") ? TRAIT_XTERM
           : after_prefix(name, "tmux") ? TRAIT_TMUX
                                        : TRAIT_NONE;
}

enum terminal_trait replies_read_string(const char *string)
{
    const char *name = after_prefix(string, "P>|"), *colour = after_prefix(string, "]11;rgb:");
    if (!colour)
        colour = after_prefix(string, "]11;rgba:");
    return name ? read_name(name) : colour ? read_background(colour) : TRAIT_NONE;
}
