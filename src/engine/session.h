/* What holds for one visit, whichever scenes it passes through. */
#ifndef ENGINE_SESSION_H
#define ENGINE_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "canvas/canvas.h"
#include "engine/options.h"

struct settings;

/* What the terminal has said of itself so far. */
struct terminal_traits {
    bool reports_releases;
    bool lacks_mouse;
    bool has_sextants;
    bool is_light;
};

struct session {
    /* Scenes may change these; the next frame follows. */
    enum glyph_set glyphs;
    enum palette palette;
    bool coloured;
    bool rings_bell; /* set to ring once; the terminal clears it */

    struct terminal_traits terminal;
    bool palette_is_auto; /* it follows the terminal's background */

    /*
     * The age of the picture that was on the player's screen when the input now arriving left
     * there. It is 0 on a near link. The terminal sets it before each event and each advance.
     */
    int64_t lag_us;

    bool is_on_terminal; /* so somebody is waiting for each frame */
    bool has_utf8;       /* otherwise only ASCII can be shown */
    int most_fps;        /* caps, or 0 */
    int most_baud;

    bool is_kiosk;
    int idle_seconds;        /* after which a kiosk visit ends */
    const char *state_dir;   /* or null for the user's own */
    const char *player_name; /* or null */

    const struct options *command_line; /* which overrides the settings */
    struct settings *settings;          /* see settings_begin() */

    char parting_words[4096]; /* a line to print once the screen has been given back, or empty */
    struct error notice;      /* the last trouble with a stored file, or empty */
    bool has_failed;          /* that trouble was with a file that the user asked for */
};

/* Takes the general options. `is_terminal` tells whether the pictures go to one. */
void session_configure(struct session *session, const struct options *options, bool is_terminal);

void session_note_background(struct session *session, bool is_light);

/* The `g` key: on to the next glyph set that can be shown. */
void session_next_glyphs(struct session *session);

#endif
