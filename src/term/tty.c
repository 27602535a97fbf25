#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "term/decoder.h"

/* A kiosk's visitor can claim any size. */
enum { MAX_COLS = 1000, MAX_ROWS = 500 };

static struct {
    int input;
    struct termios shell_modes;
    int shell_flags;
    struct capabilities capabilities;
    volatile sig_atomic_t is_entered, owns_screen, pushed_keys, key_mode, mouse, is_mid_write;
    volatile sig_atomic_t reply_timeout_ms, fences;
} tty;

bool tty_open(struct error *err)
{
    if (!isatty(STDOUT_FILENO))
        return error_set(err, "this needs a terminal; over SSH, connect with ssh -t");
    tty.input =
        isatty(STDIN_FILENO) ? STDIN_FILENO : open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (tty.input < 0)
        return error_set(err, "there is no terminal to take keys from; "
                              "over SSH, connect with ssh -t");
    return true;
}

void tty_close(void)
{
    if (tty.input != STDIN_FILENO)
        close(tty.input);
    tty.input = STDIN_FILENO;
}

int tty_serial_baud(void)
{
    static const struct {
        speed_t code;
        int baud;
    } speeds[] = {{B300, 300},   {B600, 600},   {B1200, 1200},  {B2400, 2400},
                  {B4800, 4800}, {B9600, 9600}, {B19200, 19200}};

    /* A pseudo-terminal's speed means nothing, and on macOS and the BSDs it is 9600. */
    const char *name = ttyname(STDOUT_FILENO);
    if (!name || strncmp(name, "/dev/tty", 8) != 0 || !strchr("SUAu", name[8]))
        return 0;
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        if (cfgetospeed(&tty.shell_modes) == speeds[i].code)
            return speeds[i].baud;
    }
    return 0;
}

static struct termios raw_modes(bool is_kiosk)
{
    struct termios modes = tty.shell_modes;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP);
    if (tty_serial_baud() == 0) /* Ctrl-S is next to the keys that move */
        modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN | TOSTOP);
    modes.c_lflag |= NOFLSH; /* a flush would lose probes and their replies */
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    /* Ctrl-Z comes as a key, so that we are done with the terminal before the shell takes it. */
    modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    if (is_kiosk)
        modes.c_cc[VQUIT] = _POSIX_VDISABLE;
    return modes;
}

bool tty_enter(const struct capabilities *capabilities, bool is_kiosk)
{
    /* A job in the background stops in tcdrain() until it is in the foreground. Otherwise it could
     * save the modes of the shell's line editor, and later restore those. */
    if (!tty_is_foreground() && tcdrain(tty.input) != 0)
        return false;
    if (!tty.is_entered) {
        if (tcgetattr(tty.input, &tty.shell_modes) != 0)
            return false;
        tty.shell_flags = fcntl(STDOUT_FILENO, F_GETFL);
    }
    tty.capabilities = *capabilities;
    tty.is_entered = true;
    const struct termios modes = raw_modes(is_kiosk);
    return tcsetattr(tty.input, TCSANOW, &modes) == 0 &&
           fcntl(STDOUT_FILENO, F_SETFL, tty.shell_flags | O_NONBLOCK) == 0;
}

const char *tty_enter_screen(void)
{
    static char string[3 * CAPABILITY_SIZE];
    snprintf(string, sizeof string, "%s%s%s",
             tty.owns_screen ? "" : tty.capabilities.enter_screen.bytes,
             tty.capabilities.hide_cursor.bytes,
             tty.capabilities.has_extensions ? "\033[?1004h\033[?2004h" : "");
    tty.owns_screen = true;
    return string;
}

/* Kitty's keyboard flags, synchronized output, win32-input-mode, the name, the largest sixel image
 * and the background colour. */
const char *tty_ask_traits(void)
{
    return tty.capabilities.has_extensions
               ? "\033[?u\033[?2026$p\033[?9001$p\033[>0q\033[?2;1;0S\033]11;?\033\\"
               : "";
}

/* Turns on the flags for unambiguous keys, event types and alternate keys, and asks which were
 * granted. Enter stays plain, so that `reset` can be typed after a dropped link. */
const char *tty_use_kitty_keys(void)
{
    if (tty.pushed_keys || !tty.owns_screen)
        return "";
    tty.pushed_keys = true;
    return "\033[>7u\033[?u";
}

/* xterm and kitty are then asked what they granted, and the answer comes in order with the keys. */
const char *tty_use_key_mode(enum key_mode mode)
{
    static const struct {
        const char *on, *off;
    } modes[] = {
        [KEY_MODE_PLAIN] = {"", ""},
        [KEY_MODE_XTERM] = {"\033[>4;2m\033[?4m", "\033[>4m\033[?4m"},
        [KEY_MODE_WIN32] = {"\033[?9001h", "\033[?9001l"},
        [KEY_MODE_NO_RELEASES] = {"\033[=5u\033[?u", "\033[=7u\033[?u"},
    };
    static char change[32];
    if (!tty.capabilities.has_extensions || (sig_atomic_t)mode == tty.key_mode)
        return "";
    stpcpy(stpcpy(change, modes[tty.key_mode].off), modes[mode].on);
    tty.key_mode = (sig_atomic_t)mode;
    return change;
}

const char *tty_report_mouse(enum mouse_use use)
{
    /* Leaving one tracking mode leaves them all, so the old one goes first. */
    static const char *const changes[3][3] = {
        [MOUSE_UNUSED] = {"", "\033[?1002h\033[?1006h", "\033[?1003h\033[?1006h"},
        [MOUSE_BUTTONS] = {"\033[?1002l\033[?1006l", "", "\033[?1002l\033[?1003h"},
        [MOUSE_MOTION] = {"\033[?1003l\033[?1006l", "\033[?1003l\033[?1002h", ""},
    };
    if (!tty.capabilities.has_extensions)
        return "";
    const char *change = changes[tty.mouse][use];
    tty.mouse = (sig_atomic_t)use;
    return change;
}

void tty_expect_replies(double timeout, bool fenced)
{
    tty.reply_timeout_ms = (sig_atomic_t)(timeout * 1000.0);
    tty.fences = fenced;
}

static bool should_retry(void)
{
    return errno == EAGAIN || errno == EINTR;
}

ssize_t tty_read(void *bytes, size_t size)
{
    const ssize_t count = read(tty.input, bytes, size);
    return count > 0 ? count : count < 0 && should_retry() ? 0 : -1;
}

ssize_t tty_write(const void *bytes, size_t size)
{
    const ssize_t count = write(STDOUT_FILENO, bytes, size);
    tty.is_mid_write = count != (ssize_t)size;
    return count >= 0 ? count : should_retry() ? 0 : -1;
}

/* poll() would do, but on macOS it does not work on terminals. */
unsigned tty_wait(bool writing, int other, const struct scene *scene, double deadline)
{
    fd_set readable, writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_SET(tty.input, &readable);
    if (other >= 0)
        FD_SET(other, &readable);
    if (writing)
        FD_SET(STDOUT_FILENO, &writable);
    int highest = max_int(STDOUT_FILENO, max_int(tty.input, other));
    for (int i = 0; scene && i < scene->descriptor_count; i++) {
        FD_SET(scene->descriptors[i], &readable);
        highest = max_int(highest, scene->descriptors[i]);
    }

    const double seconds = clamp(deadline - clock_seconds(), 0.0, 1e6);
    const struct timespec limit = {(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
    if (pselect(highest + 1, &readable, &writable, NULL,
                isinf(deadline) && deadline > 0 ? NULL : &limit, NULL) <= 0)
        return 0;
    unsigned ready = 0;
    for (int i = 0; scene && i < scene->descriptor_count; i++)
        ready |= FD_ISSET(scene->descriptors[i], &readable) ? TTY_SCENE_READABLE : 0U;
    return ready | (FD_ISSET(tty.input, &readable) ? TTY_READABLE : 0U) |
           (FD_ISSET(STDOUT_FILENO, &writable) ? TTY_WRITABLE : 0U) |
           (other >= 0 && FD_ISSET(other, &readable) ? TTY_OTHER_READABLE : 0U);
}

static char *add_exit_sequences(char *end, bool cut_short)
{
    const struct capabilities *capabilities = &tty.capabilities;
    if (cut_short && capabilities->has_extensions)
        end = stpcpy(end, "\030\033[?2026l"); /* CAN abandons a sequence that was half written */
    end = stpcpy(end, tty_use_key_mode(KEY_MODE_PLAIN));
    if (tty.pushed_keys) /* each screen has its own stack, so before leaving this one */
        end = stpcpy(end, "\033[<u");
    end = stpcpy(end, tty_report_mouse(MOUSE_UNUSED));
    if (tty.owns_screen) {
        end = stpcpy(end, capabilities->has_extensions ? "\033[?1004l\033[?2004l" : "");
        end = stpcpy(end, capabilities->takes_short_forms ? "\033[m" : capabilities->plain.bytes);
        end = stpcpy(end, capabilities->clear.bytes); /* for a terminal with only one screen */
        end = stpcpy(end, capabilities->show_cursor.bytes);
        end = stpcpy(end, capabilities->exit_screen.bytes);
    }
    tty.pushed_keys = tty.owns_screen = false;
    return end;
}

/* Writes the text, and discards input until so many fences have been answered. Each reply to a
 * probe shows that the link is moving, and starts the timeout again, up to three times its length.
 */
static void write_and_drain(const char *text, const char *end, int fences, double timeout)
{
    struct decoder decoder = {0};
    const double latest = clock_seconds() + 3.0 * timeout;
    double deadline = clock_seconds() + timeout;
    while ((text < end || fences > 0) && clock_seconds() < fmin(deadline, latest)) {
        const unsigned ready = tty_wait(text < end, -1, NULL, fmin(deadline, latest));
        const ssize_t written = ready & TTY_WRITABLE ? tty_write(text, (size_t)(end - text)) : 0;
        /* A byte at a time leaves the shell what is typed after the last answer. */
        uint8_t byte = 0;
        const ssize_t count = ready & TTY_READABLE ? tty_read(&byte, 1) : 0;
        if (written < 0 || count < 0)
            return;
        text += written;
        const enum decoder_message_kind kind =
            count ? decoder_feed(&decoder, byte, 0.0).kind : MESSAGE_NONE;
        fences -= kind == MESSAGE_ATTRIBUTES;
        if (kind == MESSAGE_POSITION)
            deadline = clock_seconds() + timeout;
    }
}

void tty_leave(void)
{
    if (!tty.is_entered)
        return;
    char text[8 * CAPABILITY_SIZE];
    char *end = add_exit_sequences(text, tty.is_mid_write);
    const bool fencing = tty.reply_timeout_ms > 0;
    end = stpcpy(end, fencing ? TTY_FENCE : "");
    write_and_drain(text, end, fencing ? (int)tty.fences + 1 : 0,
                    fmax((double)tty.reply_timeout_ms / 1000.0, 0.5));

    fcntl(STDOUT_FILENO, F_SETFL, tty.shell_flags);
    tcsetattr(tty.input, TCSANOW, &tty.shell_modes);
    tty.is_entered = false;
}

static int size_or(int reported, const char *variable, int fallback, int most)
{
    const char *text = getenv(variable);
    const long size = reported > 0 ? reported : text ? strtol(text, NULL, 10) : 0;
    return size <= 0 ? fallback : size > most ? most : (int)size;
}

struct point tty_size(void)
{
    struct winsize size = {0};
    const struct point listed = tty.capabilities.size;
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (struct point){size_or(size.ws_col, "COLUMNS", listed.x > 0 ? listed.x : 80, MAX_COLS),
                          size_or(size.ws_row, "LINES", listed.y > 0 ? listed.y : 24, MAX_ROWS)};
}

struct point tty_cell_size(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0 ||
        size.ws_xpixel < size.ws_col || size.ws_ypixel < size.ws_row)
        return (struct point){0, 0};
    return (struct point){size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row};
}

bool tty_is_gone(void)
{
    struct termios modes;
    return tcgetattr(tty.input, &modes) != 0;
}

bool tty_is_foreground(void)
{
    return tcgetpgrp(tty.input) == getpgrp();
}
