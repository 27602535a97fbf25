#include "term/replies.h"

#include <string.h>

#include "base/memory.h"

enum { MODE_SYNC = 2026, MODE_WIN32_INPUT = 9001, MODE_IS_SET = 1, MODE_IS_RESET = 2 };
enum { FLAG_EVENT_TYPES = 2, SIXEL_GEOMETRY = 2 };

enum terminal_trait reply_private(const struct parser_sequence *sequence)
{
    const uint32_t first = sequence->numbers[0][0], second = sequence->numbers[1][0];
    if (sequence->final == 'u')
        return first & FLAG_EVENT_TYPES ? TRAIT_KITTY_RELEASES : TRAIT_KITTY_KEYS;
    if (sequence->final == 'S') /* the greatest size of a sixel picture, or an error */
        return first == SIXEL_GEOMETRY && second == 0 && sequence->numbers[2][0] > 0 ? TRAIT_SIXEL
                                                                                     : TRAIT_NONE;
    if (sequence->final != 'y' || sequence->intermediate != '$' ||
        (second != MODE_IS_SET && second != MODE_IS_RESET))
        return TRAIT_NONE;
    return first == MODE_SYNC          ? TRAIT_SYNC
           : first == MODE_WIN32_INPUT ? TRAIT_WIN32_KEYS
                                       : TRAIT_NONE;
}

/* What follows the prefix, or null if the text does not start with it. */
static const char *after(const char *text, const char *prefix)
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

/* Red, green and blue with / between, each of one to four hex digits. Weights are from BT.601. */
static enum terminal_trait lightness(const char *text)
{
    static const double weights[] = {0.299, 0.587, 0.114};
    double luma = 0.0;
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        double value = 0.0, most = 0.0;
        if (i > 0 && *text++ != '/')
            return TRAIT_NONE;
        for (; hex_digit(*text) >= 0; text++) {
            value = 16.0 * value + hex_digit(*text);
            most = 16.0 * most + 15.0;
        }
        if (most == 0.0)
            return TRAIT_NONE;
        luma += weights[i] * value / most;
    }
    return luma > 0.5 ? TRAIT_LIGHT : TRAIT_DARK;
}

/* A multiplexer gives its own name, and so hides these. */
static enum terminal_trait identity(const char *name)
{
    static const char *const with_sextants[] = {"foot(", "WezTerm ", "contour", "VTE("};
    if (after(name, "kitty("))
        return TRAIT_KITTY;
    if (after(name, "ghostty"))
        return TRAIT_GHOSTTY;
    for (size_t i = 0; i < COUNT_OF(with_sextants); i++) {
        if (after(name, with_sextants[i]))
            return TRAIT_SEXTANTS;
    }
    return after(name, "XTerm(") ? TRAIT_XTERM : after(name, "tmux") ? TRAIT_TMUX : TRAIT_NONE;
}

enum terminal_trait reply_string(const char *string)
{
    const char *name = after(string, "P>|"), *colour = after(string, "]11;rgb:");
    if (!colour)
        colour = after(string, "]11;rgba:");
    return name ? identity(name) : colour ? lightness(colour) : TRAIT_NONE;
}
