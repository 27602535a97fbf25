#include "engine/session.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* The choices of --color. Those of --glyphs and --palette are "auto" and then their enum's. */
enum colour_use { COLOUR_USE_AUTO, COLOUR_USE_ALWAYS, COLOUR_USE_NEVER };

/* The last choice of --glyphs. */
enum { CHOICE_PIXELS = GLYPHS_COUNT + 1 };

static bool starts_with(const char *text, const char *prefix)
{
    return text && strncmp(text, prefix, strlen(prefix)) == 0;
}

/* vt100 and vt52, but not vte. */
static bool is_dec(const char *term)
{
    return starts_with(term, "vt") && term[2] >= '0' && term[2] <= '9';
}

static enum glyph_set automatic_glyphs(bool has_utf8, bool is_terminal)
{
    /* CJK terminals draw blocks and box lines two columns wide. */
    const char *locale = setlocale(LC_CTYPE, NULL);
    const bool is_cjk =
        starts_with(locale, "ja") || starts_with(locale, "ko_") || starts_with(locale, "zh");
    const char *term = getenv("TERM");
    /* The usual fonts of the Linux console have no half blocks. */
    const bool is_plain = is_dec(term) || starts_with(term, "dumb") || starts_with(term, "linux");
    return !is_terminal || !has_utf8 || is_cjk || is_plain ? GLYPHS_ASCII : GLYPHS_BRAILLE;
}

static bool automatic_colour(bool is_terminal)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    return is_terminal && !(no_colour && *no_colour) && term && !starts_with(term, "dumb") &&
           !is_dec(term);
}

void session_configure(struct session *session, const struct options *options, bool is_terminal)
{
    const int glyphs = options_choice(options, "glyphs");
    const int palette = options_choice(options, "palette");
    const enum colour_use colour = (enum colour_use)options_choice(options, "color");
    session->is_on_terminal = is_terminal;
    session->has_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    session->wants_pixels = glyphs == CHOICE_PIXELS;
    session->shows_wide = session->has_utf8 && glyphs != 1 + GLYPHS_ASCII;
    session->glyphs = glyphs == 0 || session->wants_pixels
                          ? automatic_glyphs(session->has_utf8, is_terminal)
                          : (enum glyph_set)(glyphs - 1);
    session->coloured =
        colour == COLOUR_USE_AUTO ? automatic_colour(is_terminal) : colour == COLOUR_USE_ALWAYS;
    session->palette_is_auto = palette == 0;
    if (!session->palette_is_auto)
        session->palette = (enum palette)(palette - 1);
    session_note_background(session, session->terminal.is_light);
    session->most_fps = (int)options_integer(options, "fps");
    session->most_baud = (int)options_integer(options, "baud");
    session->is_kiosk = options_flag(options, "kiosk");
    session->idle_seconds = (int)options_integer(options, "idle");
    session->state_dir = options_text(options, "state-dir");
    session->player_name = options_text(options, "name");
}

void session_note_background(struct session *session, bool is_light)
{
    session->terminal.is_light = is_light;
    if (session->palette_is_auto)
        session->palette = is_light ? PALETTE_LIGHT : PALETTE_STANDARD;
}

void session_next_glyphs(struct session *session)
{
    if (session->glyphs == GLYPHS_ASCII && !session->has_utf8)
        return;
    session->glyphs = (enum glyph_set)((session->glyphs + 1) % GLYPHS_COUNT);
}

void session_next_glyphs_or_pixels(struct session *session)
{
    const bool is_last = session->glyphs == GLYPHS_BRAILLE || !session->has_utf8;
    if (session->wants_pixels) {
        session->wants_pixels = false;
        session->glyphs = GLYPHS_ASCII;
    } else if (is_last && session->terminal.cell.x > 0) {
        session->wants_pixels = true;
    } else {
        session_next_glyphs(session);
    }
}

struct canvas session_canvas(const struct session *session, int cols, int rows)
{
    struct canvas canvas = canvas_new(cols, rows, session->glyphs, session->coloured);
    canvas.shows_wide = canvas.shows_wide || session->shows_wide;
    return canvas;
}

void session_report(struct session *session, const struct error *err)
{
    session->notice = *err;
}
