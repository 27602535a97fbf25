#include "engine/session.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* The choices of --color; those of --glyphs are "auto" and then each glyph set. */
enum colour_use { COLOUR_USE_AUTO, COLOUR_USE_ALWAYS, COLOUR_USE_NEVER };

static bool starts_with(const char *text, const char *prefix)
{
    return text && strncmp(text, prefix, strlen(prefix)) == 0;
}

static enum glyph_set automatic_glyphs(bool has_utf8, bool is_terminal)
{
    /* CJK terminals draw blocks and box lines two columns wide. */
    const char *locale = setlocale(LC_CTYPE, NULL);
    const bool is_cjk =
        starts_with(locale, "ja") || starts_with(locale, "ko_") || starts_with(locale, "zh");
    const char *term = getenv("TERM");
    if (!is_terminal || !has_utf8 || is_cjk || starts_with(term, "vt") || starts_with(term, "dumb"))
        return GLYPHS_ASCII;
    return starts_with(term, "linux") ? GLYPHS_BLOCKS : GLYPHS_BRAILLE;
}

static bool automatic_colour(bool is_terminal)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    return is_terminal && !(no_colour && *no_colour) && term && !starts_with(term, "dumb") &&
           !starts_with(term, "vt");
}

void session_configure(struct session *session, const struct options *options, bool is_terminal)
{
    const int glyphs = options_choice(options, "glyphs");
    const enum colour_use colour = (enum colour_use)options_choice(options, "color");
    session->has_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    session->glyphs = glyphs == 0 ? automatic_glyphs(session->has_utf8, is_terminal)
                                  : (enum glyph_set)(glyphs - 1);
    session->coloured =
        colour == COLOUR_USE_AUTO ? automatic_colour(is_terminal) : colour == COLOUR_USE_ALWAYS;
    session->palette = (enum palette)options_choice(options, "palette");
    session->most_fps = (int)options_integer(options, "fps");
    session->most_baud = (int)options_integer(options, "baud");
    session->is_kiosk = options_flag(options, "kiosk");
    session->idle_seconds = (int)options_integer(options, "idle");
    session->state_dir = options_text(options, "state-dir");
    session->player_name = options_text(options, "name");
}

void session_next_glyphs(struct session *session)
{
    if (session->glyphs == GLYPHS_ASCII && !session->has_utf8)
        return;
    session->glyphs = (enum glyph_set)((session->glyphs + 1) % GLYPHS_COUNT);
}
