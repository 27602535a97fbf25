#include "term/display.h"

#include <math.h>

#include "base/maths.h"
#include "term/tty.h"

/* A little over 60, so that a frame held back for the cap does not hold back all that follow. */
static const double usual_fps = 62.5;
static const double blocked_seconds = 1.0;

enum { BITS_PER_BYTE = 10 }; /* with a serial line's start and stop bits */

/* A smaller frame reaches the terminal in one piece, and cannot tear. */
enum { SYNC_FROM_BYTES = 1024 };

void display_start(struct display *display, struct dialect *dialect, struct session *session)
{
    *display = (struct display){.session = session,
                                .dialect = dialect,
                                .wire = wire_new(dialect),
                                .is_stale = true,
                                .blocked_at = INFINITY};
    session->terminal.lacks_mouse = !dialect->is_modern;
    const int baud = session->most_baud > 0 ? session->most_baud : tty_serial_baud();
    pacer_start(&display->pacer, (double)baud / BITS_PER_BYTE, dialect->is_ansi);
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

void display_learn(struct display *display, enum trait trait)
{
    struct terminal_traits *terminal = &display->session->terminal;
    display->is_stale = true;
    /* These all have 256 colours, though TERM=xterm promises only 8. */
    if ((trait == TRAIT_XTERM || trait == TRAIT_SEXTANTS || trait == TRAIT_KITTY ||
         trait == TRAIT_GHOSTTY) &&
        display->dialect->colours > 0)
        display->dialect->colours = 256;
    switch (trait) {
    case TRAIT_NONE:
        break;
    case TRAIT_KITTY_KEYS:
    case TRAIT_KITTY_RELEASES:
        wire_add(&display->wire, tty_use_kitty_keys());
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
    case TRAIT_TMUX: /* what it has been sent so far may have left slivers */
        display_repaint(display);
        display->dialect->is_xterm = trait == TRAIT_XTERM;
        display->dialect->is_tmux = trait == TRAIT_TMUX;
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
    tty_expect(pacer_patience(&display->pacer, now), display->pacer.fenced);
}

void display_free(struct display *display)
{
    expect_replies(display, tty_now());
    display_repaint(display);
    wire_free(&display->wire);
}

static void flush(struct display *display, double now)
{
    struct wire *wire = &display->wire;
    if (wire->state.length == 0)
        return;
    const ssize_t written = tty_write(wire->bytes, wire->state.length);
    if (written < 0) {
        display->is_lost = true;
    } else if (written > 0) {
        wire_consume(wire, (size_t)written);
        display->blocked_at = wire->state.length > 0 ? now : INFINITY;
    }
}

static void send(struct display *display, double now)
{
    display->blocked_at = now;
    flush(display, now);
}

static struct finish choose_finish(const struct display *display)
{
    const enum thrift thrift = pacer_thrift(&display->pacer);
    int colours = display->session->coloured ? display->wire.dialect->colours : 0;
    /* One of 16 colours takes 5 bytes to choose, and one of 256 takes 11. */
    if (thrift != THRIFT_NONE)
        colours = min_int(colours, thrift == THRIFT_COLOUR ? 0 : 16);
    return (struct finish){display->session->palette, colours, thrift == THRIFT_NONE,
                           .fills_tops = display->dialect->is_xterm && thrift == THRIFT_NONE};
}

/* Kitty fits an image to its cells, so there a guess will do. A visitor gets none: they cost the
 * host a process for each frame. */
static struct point cell_for_images(const struct display *display)
{
    const struct session *session = display->session;
    if (session->terminal.graphics == GRAPHICS_NONE || session->is_kiosk ||
        pacer_thrift(&display->pacer) != THRIFT_NONE)
        return (struct point){0, 0};
    const bool is_guessed = display->cell.x == 0 && session->terminal.graphics == GRAPHICS_KITTY;
    return is_guessed ? (struct point){10, 20} : display->cell;
}

static void draw(struct display *display, struct scene *scene, struct finish finish)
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
    display->canvas.coloured = finish.colours > 0;
    display->canvas.has_sextants = display->session->terminal.has_sextants;
    display->session->terminal.cell = cell_for_images(display);
    display->session->image = NULL;
    canvas_clear(&display->canvas);
    scene->type->draw(scene, &display->canvas);
    flood_draw(&display->flood, &display->canvas);
    meter_draw(&display->meter, &display->pacer, &display->canvas);
}

/* Windows' mode is offered even without an answer, since older versions give none. Kitty may
 * send Enter, Tab and Backspace again when they are released, which only play can ignore. */
static enum key_mode choose_key_mode(const struct display *display, const struct scene *scene)
{
    if (display->has_kitty_keys)
        return display->is_kitty && !scene->is_live ? KEY_MODE_NO_RELEASES : KEY_MODE_PLAIN;
    if (!scene->is_live)
        return KEY_MODE_PLAIN;
    return display->dialect->is_xterm ? KEY_MODE_XTERM : KEY_MODE_WIN32;
}

static void add_modes(struct display *display, const struct scene *scene)
{
    struct wire *wire = &display->wire;
    if (!display->is_set_up)
        wire_add(wire, tty_own_screen());
    /* Before the screen is cleared, since some terminals print part of what they do not know. */
    if (!display->was_asked)
        wire_add(wire, tty_ask_traits());
    display->is_set_up = display->was_asked = true;

    wire_add(wire, tty_use_key_mode(choose_key_mode(display, scene)));
    wire_add(wire, tty_report_mouse(scene->mouse));
    if (display->session->rings_bell)
        wire_add(wire, "\a");
    display->session->rings_bell = false;
}

static double frame_period(const struct display *display)
{
    return 1.0 / (display->session->most_fps > 0 ? display->session->most_fps : usual_fps);
}

/* Allows one frame to come half a period early, which is what a key between ticks needs. */
static void count_frame(struct display *display, double now)
{
    const double period = frame_period(display);
    display->frame_at = fmax(display->frame_at, now - period / 2.0) + period;
    meter_count(&display->meter, display->wire.state.length, now);
}

/* The cells come first, and any image has what is left. True if nothing is left over. */
static bool paint(struct display *display, struct finish finish, size_t budget)
{
    struct wire *wire = &display->wire;
    const struct tile_frame frame = {wire, &display->canvas, display->session->image,
                                     display->session->terminal.graphics};
    const size_t start = wire->state.length;
    const unsigned clearings = painter_clearings(display->painter);

    tiles_remove(&display->tiles, &frame);
    const bool is_whole = painter_paint(display->painter, wire, &display->canvas, finish, budget);
    if (painter_clearings(display->painter) != clearings)
        tiles_forget(&display->tiles);
    const size_t spent = wire->state.length - start;
    return is_whole && tiles_send(&display->tiles, &frame, spent < budget ? budget - spent : 0);
}

static void send_frame(struct display *display, struct scene *scene, double drawn_at)
{
    struct wire *wire = &display->wire;
    const struct finish finish = choose_finish(display);
    draw(display, scene, finish);
    add_modes(display, scene);

    const size_t budget = pacer_budget(&display->pacer, frame_period(display));
    const size_t start = wire->state.length;
    display->is_stale = !paint(display, finish, budget);
    if (wire->state.length == 0) {
        pacer_note_picture(&display->pacer, drawn_at, false);
        return;
    }
    if (display->can_sync && wire->state.length - start >= SYNC_FROM_BYTES) {
        wire_insert(wire, start, "\033[?2026h");
        wire_add(wire, "\033[?2026l");
    }

    const double now = tty_now();
    display->pacer.probes_far_frames = scene->rewinds;
    const bool is_probed = pacer_send(&display->pacer, wire->state.length, now);
    pacer_note_picture(&display->pacer, drawn_at, is_probed);
    if (is_probed)
        wire_add(wire, TTY_PROBE);
    count_frame(display, now);
    send(display, now);
}

static double frame_due(const struct display *display, double now)
{
    if (!display->is_stale)
        return INFINITY;
    return fmax(display->frame_at, pacer_ready_at(&display->pacer, now));
}

double display_update(struct display *display, struct scene *scene, double now)
{
    struct wire *wire = &display->wire;
    flush(display, now);
    if (wire->state.length == 0) {
        const enum pacer_query query = pacer_query(&display->pacer, display->is_stale, now);
        if (query != QUERY_NONE) {
            wire_add(wire, query == QUERY_PROBE ? TTY_PROBE : TTY_FENCE);
            send(display, now);
        } else if (now >= frame_due(display, now)) {
            send_frame(display, scene, now);
        }
    }
    expect_replies(display, now);
    if (wire->state.length > 0)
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
