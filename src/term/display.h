/* The output side of the loop: draws a scene when the link has room, and writes the frame. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include <stdbool.h>

#include "engine/scene.h"
#include "engine/session.h"
#include "term/decoder.h"
#include "term/fake_keystrokes.h"
#include "term/pacer.h"
#include "term/painter.h"
#include "term/stats_overlay.h"
#include "term/tiles.h"

struct display {
    struct session *session;
    struct capabilities *capabilities;
    struct pacer pacer;
    struct stats_overlay stats;
    struct fake_keystrokes fakes;
    struct encoder encoder; /* holds the bytes that the terminal has not yet taken */
    struct canvas canvas;
    struct painter *painter; /* null when the screen is to be painted afresh */
    struct tiles tiles;
    struct point cell; /* in pixels, or zeros */

    bool is_stale; /* the scene may look different from the screen */
    bool is_lost;  /* the terminal has gone */
    bool has_entered_screen, has_sent_queries;
    bool can_sync, has_kitty_keys, is_kitty; /* from its replies */
    double frame_at;                         /* the earliest that the frame rate allows */
    double blocked_at; /* when the terminal stopped taking bytes, until that is reported */
};

/* For a terminal that has just been entered. */
void display_start(struct display *display, struct capabilities *capabilities,
                   struct session *session);
void display_free(struct display *display);

/* Takes the terminal's size again, and assumes nothing about what it shows. */
void display_repaint(struct display *display);

/* Acts on something that the terminal has said of itself. */
void display_apply_trait(struct display *display, enum terminal_trait trait);

/* Writes what is due. Returns when to call again, unless input or room to write comes first. */
double display_update(struct display *display, struct scene *scene, double now);

/* True once each time that the link stalls. */
bool display_take_stall(struct display *display, double now);

#endif
