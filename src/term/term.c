#include "term/term.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "term/decoder.h"
#include "term/display.h"
#include "term/signals.h"
#include "term/tty.h"

/* A turn of the loop that takes longer than this has kept replies waiting. */
static const double long_turn_seconds = 0.03;

struct loop {
    struct scene *scene;
    struct session *session;
    struct capabilities capabilities;
    struct decoder decoder;
    struct display display;
    double advance_at; /* when the scene next needs to advance */
    double input_at;   /* of the last key or mouse event */
    bool wants_stop;
};

static int64_t to_microseconds(double seconds)
{
    return (int64_t)(seconds * 1e6);
}

static void note_lag(struct loop *loop, double now)
{
    const double seen_at = pacer_picture_drawn_at(&loop->display.pacer, now);
    loop->session->lag_us = to_microseconds(now) - to_microseconds(seen_at);
}

static void deliver(struct loop *loop, struct event event, double now)
{
    note_lag(loop, now);
    if (!loop->scene->is_done)
        loop->scene->type->handle(loop->scene, &event, to_microseconds(now));
    loop->advance_at = now;
}

static void interrupt(struct loop *loop, double now)
{
    deliver(loop, (struct event){.kind = EVENT_INTERRUPTED}, now);
}

static void send_keyboard_signal(int number)
{
    kill(tty_is_foreground() ? 0 : getpid(), number);
}

/* The keys that mean the same in every scene. Under the kitty protocol those that would raise a
 * signal arrive here instead. */
static bool handle_global_key(struct loop *loop, uint32_t key)
{
    switch (key) {
    case CONTROL('c'):
        send_keyboard_signal(SIGINT);
        return true;
    case CONTROL('\\'):
        if (!loop->session->is_kiosk)
            send_keyboard_signal(SIGQUIT);
        return true;
    case CONTROL('z'):
        loop->wants_stop = true;
        return true;
    case CONTROL('l'):
    case CONTROL('r'): /* on a Wyse, Ctrl-L is the right arrow */
        display_repaint(&loop->display);
        return true;
    case CONTROL('t'):
        stats_overlay_toggle(&loop->display.stats);
        loop->display.is_stale = true;
        return true;
    default:
        return false;
    }
}

static void handle_event(struct loop *loop, struct event event, double now)
{
    if (event.kind != EVENT_INTERRUPTED) {
        loop->input_at = now;
        pacer_key_arrived(&loop->display.pacer, now);
    }
    if (event.kind != EVENT_KEY || !handle_global_key(loop, event.key))
        deliver(loop, event, now);
}

static void handle_message(struct loop *loop, struct decoder_message message, double now)
{
    struct display *display = &loop->display;
    const enum link_tier tier = pacer_link_tier(&display->pacer);
    switch (message.kind) {
    case MESSAGE_NONE:
        return;
    case MESSAGE_EVENT:
        handle_event(loop, message.event, now);
        break;
    case MESSAGE_POSITION:
        fake_keystrokes_note_reply(&display->fakes, &display->pacer, now);
        pacer_probe_answered(&display->pacer, now);
        break;
    case MESSAGE_ATTRIBUTES:
        pacer_fence_answered(&display->pacer, now);
        break;
    case MESSAGE_TRAIT:
        display_apply_trait(display, message.trait);
        break;
    }
    display->is_stale |= pacer_link_tier(&display->pacer) != tier;
}

static void read_input(struct loop *loop, double now)
{
    uint8_t bytes[4096];
    const ssize_t count = tty_read(bytes, sizeof bytes);
    loop->display.is_lost |= count < 0;
    for (ssize_t i = 0; i < count; i++)
        handle_message(loop, decoder_feed(&loop->decoder, bytes[i], now), now);
}

/* A job in the background stops in tty_enter(), which then fails with EINTR each time that the job
 * is continued. */
static bool enter(struct loop *loop)
{
    while (!signals_ending()) {
        if (tty_enter(&loop->capabilities, loop->session->is_kiosk))
            return true;
        if (errno != EINTR)
            break;
    }
    return false;
}

static void start_display(struct loop *loop)
{
    const bool entered = enter(loop);
    signals_take();
    loop->decoder = (struct decoder){.capabilities = &loop->capabilities,
                                     .keyboard.reports_text_releases =
                                         loop->decoder.keyboard.reports_text_releases};
    display_start(&loop->display, &loop->capabilities, loop->session);
    loop->display.is_lost = !entered;
    if (loop->session->is_kiosk || getenv("SSH_CONNECTION"))
        pacer_count_ssh_packets(&loop->display.pacer);
}

static void stop_and_continue(struct loop *loop, bool whole_job)
{
    interrupt(loop, clock_seconds());
    display_free(&loop->display);
    tty_leave();
    signals_stop(whole_job);
    start_display(loop);
}

/* After SIGSTOP, which cannot be caught, the shell has had the screen with our modes set. */
static void continue_after_sigstop(struct loop *loop)
{
    interrupt(loop, clock_seconds());
    loop->display.is_lost |= !enter(loop);
    loop->display.has_entered_screen = false;
    pacer_discard_timings(&loop->display.pacer);
    display_repaint(&loop->display);
}

static void handle_signals(struct loop *loop, unsigned notes)
{
    if (notes & NOTE_RESIZED)
        display_repaint(&loop->display);
    if (notes & NOTE_CONTINUED)
        continue_after_sigstop(loop);
    if ((loop->wants_stop || (notes & NOTE_STOP)) && !loop->session->is_kiosk)
        stop_and_continue(loop, loop->wants_stop && tty_is_foreground());
    loop->wants_stop = false;
}

static double idle_at(const struct loop *loop)
{
    const struct session *session = loop->session;
    return session->is_kiosk && session->idle_seconds > 0 ? loop->input_at + session->idle_seconds
                                                          : INFINITY;
}

static void advance(struct loop *loop, double now)
{
    if (now < loop->advance_at || loop->scene->is_done)
        return;
    note_lag(loop, now);
    const int64_t wake_us = loop->scene->type->advance(loop->scene, to_microseconds(now));
    /* The extra microsecond outweighs rounding, which would wake the scene just too early. */
    loop->advance_at = wake_us == WAKE_NEVER ? INFINITY : (double)(wake_us + 1) / 1e6;
    loop->display.is_stale = true;
    if (loop->scene->needs_no_keys)
        loop->input_at = now;
}

static bool is_over(const struct loop *loop, double now)
{
    return signals_ending() || loop->scene->is_done || loop->display.is_lost ||
           now >= idle_at(loop);
}

static void run(struct loop *loop)
{
    struct display *display = &loop->display;
    double now = loop->input_at = clock_seconds();
    for (advance(loop, now); !is_over(loop, now); advance(loop, now)) {
        if (clock_seconds() - now > long_turn_seconds)
            pacer_discard_timings(&display->pacer);
        const double display_at = display_update(display, loop->scene, now);
        if (is_over(loop, now))
            break;

        const double deadline = fmin(fmin(display_at, loop->advance_at),
                                     fmin(decoder_deadline(&loop->decoder), idle_at(loop)));
        const unsigned ready = tty_wait(display->encoder.state.length > 0, signals_descriptor(),
                                        loop->scene, deadline);
        now = clock_seconds();
        if (ready & TTY_SCENE_READABLE)
            loop->advance_at = now;
        if (ready & TTY_READABLE)
            read_input(loop, now);
        else
            handle_message(loop, decoder_idle(&loop->decoder, now), now);
        if (display_take_stall(display, now) && loop->scene->is_live)
            interrupt(loop, now);
        handle_signals(loop, ready & TTY_OTHER_READABLE ? signals_take() : 0);
    }
}

bool term_run(struct scene *scene, struct session *session, struct error *err)
{
    struct loop loop = {.scene = scene, .session = session};
    if (!tty_open(err))
        return false;
    if (!capabilities_load(&loop.capabilities, getenv("TERM"), err) || !signals_catch(err)) {
        tty_close();
        return false;
    }
    memory_before_exit(tty_leave);
    start_display(&loop);
    run(&loop);

    const bool was_idle = clock_seconds() >= idle_at(&loop) && !loop.display.is_lost;
    const bool has_fake_keystrokes = fake_keystrokes_needs_advice(&loop.display.fakes);
    display_free(&loop.display);
    tty_leave();
    signals_release();
    tty_close();
    if (was_idle)
        printf("No key was pressed for %d s, so this visit has ended.\n", session->idle_seconds);
    if (has_fake_keystrokes)
        puts("The line was choked, perhaps by the fake keystrokes of OpenSSH 9.5 and "
             "later.\n" FAKE_KEYSTROKES_ADVICE);
    return true;
}

void term_limit_last_writes(const struct session *session)
{
    signals_set_deadline(session->is_kiosk);
}

void term_finish(void)
{
    signals_die_if_ending();
}
