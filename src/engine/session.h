/*
 * A session is the state of one visit, shared by all of its scenes. A visit is one run of the
 * program by one player, whether at their own terminal or as a visitor to a kiosk.
 */
#ifndef ENGINE_SESSION_H
#define ENGINE_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "canvas/canvas.h"
#include "engine/options.h"
#include "formats/image/image.h"

struct mode;
struct settings;

enum terminal_graphics { GRAPHICS_NONE, GRAPHICS_SIXEL, GRAPHICS_KITTY };

/* An image that covers `size` cells from the top left, and shows wherever those are blank. */
struct screen_image {
    struct image *pixels;
    struct point size;
    uint64_t serial; /* differs from that of every other, and is not 0 */
};

/* What the terminal has said of itself so far. */
struct terminal_traits {
    bool reports_releases;
    bool lacks_mouse;
    bool has_sextants;
    bool is_light;
    enum terminal_graphics graphics;
    struct point cell; /* in pixels; 0 while images cannot be shown, as on a slow link */
};

struct session {
    /* Scenes may change these; the next frame follows. */
    enum glyph_set glyphs;
    enum palette palette;
    bool coloured;
    bool wants_pixels;                /* studies show their figures, if they can */
    const struct screen_image *image; /* a scene may set it as it draws, for that frame */
    bool rings_bell;                  /* set to ring once; the terminal clears it */

    struct terminal_traits terminal;
    bool palette_is_auto; /* it follows the terminal's background */

    /*
     * How old the picture on the player's screen was when they pressed the key that is now
     * arriving: about one round trip. It is 0 on a near link. The terminal sets it before each
     * event and each advance.
     */
    int64_t lag_us;

    bool is_on_terminal; /* so somebody is waiting for each frame */
    bool has_utf8;       /* otherwise only ASCII can be shown */
    bool shows_wide;     /* users' text may have double-width characters, whatever the glyphs */
    int most_fps;        /* caps, or 0 */
    int most_baud;

    bool is_kiosk;
    int idle_seconds;        /* after which a kiosk visit ends */
    const char *state_dir;   /* or null for the user's own */
    const char *player_name; /* or null */

    const struct mode *const *modes;    /* every command, null-terminated; from settings_begin() */
    const struct options *command_line; /* which overrides the settings */
    struct settings *settings;          /* see settings_begin() */

    char exit_message[4096]; /* a line to print once the screen has been given back, or empty */
    struct error notice;     /* the last error with a stored file, or empty */
    bool has_failed; /* that error was with a file that the user named, so the status is 2 */
};

/* Takes the general options. `is_terminal` tells whether the pictures go to one. */
void session_configure(struct session *session, const struct options *options, bool is_terminal);

/* Keeps an error that must not stop play, for a scene or the command line to show. */
void session_report(struct session *session, const struct error *err);

void session_note_background(struct session *session, bool is_light);

/* The `g` key: on to the next glyph set that can be shown. */
void session_next_glyphs(struct session *session);

/* The same for a study, whose cycle also has pixels, after braille. */
void session_next_glyphs_or_pixels(struct session *session);

/* A blank canvas with the glyphs and colours of the session. */
struct canvas session_canvas(const struct session *session, int cols, int rows);

#endif
