#include "term/display.h"

#include <math.h>

#include "base/clock.h"
#include "base/maths.h"
#include "term/tty.h"

/* A little over 60, so that a frame held back for the cap does not hold back all that follow. */
static const double default_fps = 62.5;
static const double blocked_seconds = 1.0;

enum { BITS_PER_BYTE = 10 }; /* with a serial line's start and stop bits */

/* A smaller frame reaches the terminal in one piece, and cannot tear. */
enum { SYNC_FROM_BYTES = 1024 };

void display_start(struct display *display, struct capabilities *capabilities,
                   struct session *session)
{
    *display = (struct display){.session = session,
                                .capabilities = capabilities,
                                .encoder = encoder_new(capabilities),
                                .is_stale = true,
                                .blocked_at = INFINITY};
    session->terminal.lacks_mouse = !capabilities->has_extensions;
    const int baud = session->most_baud > 0 ? session->most_baud : tty_serial_baud();
    pacer_start(&display->pacer, (double)baud / BITS_PER_BYTE, capabilities->answers_queries);
}

void display_repaint(struct display *display)
{
    if (display->painter)
        canvas_free(&display->canvas);
    painter_free(display->painter);
    tiles_forget(&display->tiles);
    display->painter = NULL;
    display->is_stale = true;
}

void display_apply_trait(struct display *display, enum terminal_trait trait)
{
    struct terminal_traits *terminal = &display->session->terminal;
    display->is_stale = true;

    if (trait == TRAIT_XTERM || trait == TRAIT_SEXTANTS || trait == TRAIT_KITTY ||
        trait == TRAIT_GHOSTTY)
        capabilities_assume_256_colours(display->capabilities);
    switch (trait) {
    case TRAIT_NONE:
        break;
    case TRAIT_KITTY_KEYS:
    case TRAIT_KITTY_RELEASES:
        encoder_add(&display->encoder, tty_use_kitty_keys());
        display->has_kitty_keys = true;
        terminal->reports_releases |= trait == TRAIT_KITTY_RELEASES;
        break;
    case TRAIT_WIN32_KEYS:
        terminal->reports_releases = true;
        break;
    case TRAIT_SYNC:
        display->can_sync = true;
        break;
    case TRAIT_DARK:
    case TRAIT_LIGHT:
        session_note_background(display->session, trait == TRAIT_LIGHT);
        break;
    case TRAIT_XTERM:
    case TRAIT_TMUX: /* what was sent before we knew may have left stray pixels */
        display_repaint(display);
        display->capabilities->is_xterm = trait == TRAIT_XTERM;
        display->capabilities->is_tmux = trait == TRAIT_TMUX;
        break;
    case TRAIT_SIXEL:
        if (terminal->graphics == GRAPHICS_NONE)
            terminal->graphics = GRAPHICS_SIXEL;
        break;
    case TRAIT_SEXTANTS:
    case TRAIT_GHOSTTY:
    case TRAIT_KITTY:
        display->is_kitty = trait == TRAIT_KITTY;
        terminal->has_sextants = true;
        if (trait != TRAIT_SEXTANTS)
            terminal->graphics = GRAPHICS_KITTY;
        break;
    }
}

static void expect_replies(const struct display *display, double now)
{
    tty_expect_replies(pacer_exit_timeout(&display->pacer, now), display->pacer.fenced);
}

void display_free(struct display *display)
{
    expect_replies(display, clock_seconds());
    display_repaint(display);
    encoder_free(&display->encoder);
}

static void flush(struct display *display, double now)
{
    struct encoder *encoder = &display->encoder;
    if (encoder->state.length == 0)
        return;
    const ssize_t written = tty_write(encoder->bytes, encoder->state.length);
    if (written < 0) {
        display->is_lost = true;
    } else if (written > 0) {
        encoder_consume(encoder, (size_t)written);
        display->blocked_at = encoder->state.length > 0 ? now : INFINITY;
    }
}

static void start_writing(struct display *display, double now)
{
    display->blocked_at = now;
    flush(display, now);
}

static struct painter_settings choose_settings(const struct display *display)
{
    const enum link_tier tier = pacer_link_tier(&display->pacer);
    int colours = display->session->coloured ? display->encoder.capabilities->colours : 0;
    /* One of 8 colours takes 5 bytes to choose, and one of 256 takes 11. */
    if (tier != LINK_FAST)
        colours = min_int(colours, tier == LINK_VERY_SLOW ? 0 : 8);
    return (struct painter_settings){display->session->palette, colours, tier == LINK_FAST,
                                     .inverts_top_blocks =
                                         display->capabilities->is_xterm && tier == LINK_FAST};
}

/* The pixels of a cell, or zeros if images are not to be shown. Kitty scales an image to its cells,
 * so there a guess will do. A kiosk shows none, since each frame would cost the host a process. */
static struct point cell_for_images(const struct display *display)
{
    const struct session *session = display->session;
    if (session->terminal.graphics == GRAPHICS_NONE || session->is_kiosk ||
        pacer_link_tier(&display->pacer) != LINK_FAST)
        return (struct point){0, 0};
    const bool is_guessed = display->cell.x == 0 && session->terminal.graphics == GRAPHICS_KITTY;
    return is_guessed ? (struct point){10, 20} : display->cell;
}

static void draw(struct display *display, struct scene *scene, struct painter_settings settings)
{
    const enum glyph_set glyphs = display->session->glyphs;
    /* Glyphs that the font made too wide may have spilt anywhere. */
    if (display->painter && display->canvas.glyphs != glyphs)
        display_repaint(display);
    if (!display->painter) {
        const struct point size = tty_size();
        display->canvas = session_canvas(display->session, size.x, size.y);
        display->cell = tty_cell_size();
        display->painter = painter_new(size.x, size.y);
    }
    display->canvas.coloured = settings.colours > 0;
    display->canvas.has_sextants = display->session->terminal.has_sextants;
    display->session->terminal.cell = cell_for_images(display);
    display->session->image = NULL;
    canvas_clear(&display->canvas);
    scene->type->draw(scene, &display->canvas);
    fake_keystrokes_draw(&display->fakes, &display->canvas);
    stats_overlay_draw(&display->stats, &display->pacer, &display->canvas);
}

/* win32-input-mode is requested even if the terminal did not say that it has it, since older
 * versions of Windows Terminal do not answer. Kitty may send Enter, Tab and Backspace again on
 * their release, which is harmless only during play. */
static enum key_mode choose_key_mode(const struct display *display, const struct scene *scene)
{
    if (display->has_kitty_keys)
        return display->is_kitty && !scene->is_live ? KEY_MODE_NO_RELEASES : KEY_MODE_PLAIN;
    if (!scene->is_live)
        return KEY_MODE_PLAIN;
    return display->capabilities->is_xterm ? KEY_MODE_XTERM : KEY_MODE_WIN32;
}

static void add_modes(struct display *display, const struct scene *scene)
{
    struct encoder *encoder = &display->encoder;
    if (!display->has_entered_screen)
        encoder_add(encoder, tty_enter_screen());
    /* Before the screen is cleared, since some terminals print part of what they do not know. */
    if (!display->has_sent_queries)
        encoder_add(encoder, tty_ask_traits());
    display->has_entered_screen = display->has_sent_queries = true;

    encoder_add(encoder, tty_use_key_mode(choose_key_mode(display, scene)));
    encoder_add(encoder, tty_report_mouse(scene->mouse));
    if (display->session->rings_bell)
        encoder_add(encoder, display->capabilities->ring_bell.bytes);
    display->session->rings_bell = false;
}

static double frame_period(const struct display *display)
{
    return 1.0 / (display->session->most_fps > 0 ? display->session->most_fps : default_fps);
}

/* Allows one frame to come half a period early, which is what a key between ticks needs. */
static void count_frame(struct display *display, double now)
{
    const double period = frame_period(display);
    display->frame_at = fmax(display->frame_at, now - period / 2.0) + period;
    stats_overlay_count(&display->stats, display->encoder.state.length, now);
}

/* The cells come first, and an image gets the rest of the budget. True if all was sent. */
static bool paint(struct display *display, struct painter_settings settings, size_t budget)
{
    struct encoder *encoder = &display->encoder;
    const struct tile_frame frame = {encoder, &display->canvas, display->session->image,
                                     display->session->terminal.graphics};
    const size_t start = encoder->state.length;
    const unsigned clear_count = painter_clear_count(display->painter);

    tiles_remove(&display->tiles, &frame);
    const bool is_complete =
        painter_paint(display->painter, encoder, &display->canvas, settings, budget);
    if (painter_clear_count(display->painter) != clear_count)
        tiles_forget(&display->tiles);
    const size_t spent = encoder->state.length - start;
    return is_complete && tiles_send(&display->tiles, &frame, spent < budget ? budget - spent : 0);
}

static void send_frame(struct display *display, struct scene *scene, double drawn_at)
{
    struct encoder *encoder = &display->encoder;
    const struct painter_settings settings = choose_settings(display);
    draw(display, scene, settings);
    add_modes(display, scene);

    const size_t budget = pacer_budget(&display->pacer, frame_period(display));
    const size_t start = encoder->state.length;
    display->is_stale = !paint(display, settings, budget);
    if (encoder->state.length == 0) {
        pacer_note_picture(&display->pacer, drawn_at, false);
        return;
    }
    if (display->can_sync && encoder->state.length - start >= SYNC_FROM_BYTES) {
        encoder_insert(encoder, start, "\033[?2026h");
        encoder_add(encoder, "\033[?2026l");
    }

    const double now = clock_seconds();
    display->pacer.probes_every_frame = scene->rewinds;
    const bool is_probed = pacer_send(&display->pacer, encoder->state.length, now);
    pacer_note_picture(&display->pacer, drawn_at, is_probed);
    if (is_probed)
        encoder_add(encoder, TTY_PROBE);
    count_frame(display, now);
    start_writing(display, now);
}

static double frame_due(const struct display *display, double now)
{
    if (!display->is_stale)
        return INFINITY;
    return fmax(display->frame_at, pacer_ready_at(&display->pacer, now));
}

double display_update(struct display *display, struct scene *scene, double now)
{
    struct encoder *encoder = &display->encoder;
    flush(display, now);
    if (encoder->state.length == 0) {
        const enum pacer_query query = pacer_query(&display->pacer, display->is_stale, now);
        if (query != QUERY_NONE) {
            encoder_add(encoder, query == QUERY_PROBE ? TTY_PROBE : TTY_FENCE);
            start_writing(display, now);
        } else if (now >= frame_due(display, now)) {
            send_frame(display, scene, now);
        }
    }
    expect_replies(display, now);
    if (encoder->state.length > 0)
        return display->blocked_at + blocked_seconds;
    return fmin(frame_due(display, now), pacer_deadline(&display->pacer));
}

bool display_take_stall(struct display *display, double now)
{
    if (now < display->blocked_at + blocked_seconds)
        return pacer_take_stall(&display->pacer, now);
    display->blocked_at = INFINITY;
    return true;
}
