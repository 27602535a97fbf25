/* The terminal device: its modes, and the one way of putting them back. There is one per process,
 * since signal handlers must reach it. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/error.h"
#include "engine/scene.h"
#include "term/capabilities.h"

/* The queries for the position of the cursor and for the device's attributes; see pacer.h. */
#define TTY_PROBE "\033[6n"
#define TTY_FENCE "\033[c"

/* xterm's and Windows' modes tell more of each key. They also encode Ctrl-C, and Windows' mode
 * Enter, so they are used only during play. */
enum key_mode {
    KEY_MODE_PLAIN,
    KEY_MODE_XTERM,
    KEY_MODE_WIN32,
    KEY_MODE_NO_RELEASES /* kitty's protocol, without the releases of keys */
};

/* Finds the terminal and changes nothing. Keys come from /dev/tty if standard input is a file. */
bool tty_open(struct error *err);
void tty_close(void);

/* Puts the terminal in raw mode. False if a signal came first, or the terminal is gone. */
bool tty_enter(const struct capabilities *capabilities, bool is_kiosk);

/* Each returns the bytes that make a change, for the caller to write, and notes that tty_leave()
 * must undo it. They are empty if the terminal lacks the mode, or is in it already. */
const char *tty_enter_screen(void);
const char *tty_ask_traits(void);
const char *tty_use_kitty_keys(void);
const char *tty_use_key_mode(enum key_mode mode);
const char *tty_report_mouse(enum mouse_use use);

/* Tells tty_leave() how long to wait for replies in transit, and whether a fence is among them. */
void tty_expect_replies(double timeout, bool fenced);

/* Undoes every mode, and reads what was in transit so that the shell does not. It may be called
 * twice, and from a signal handler. */
void tty_leave(void);

/* Both give the bytes moved, which may be 0, or -1 when the terminal is gone. Neither waits. */
ssize_t tty_read(void *bytes, size_t size);
ssize_t tty_write(const void *bytes, size_t size);

enum { TTY_READABLE = 1, TTY_WRITABLE = 2, TTY_OTHER_READABLE = 4, TTY_SCENE_READABLE = 8 };

/* Sleeps until there is input, room for output (if `writing`), or input on `other` (unless -1)
 * or on a descriptor of `scene` (unless null); or until `deadline` on clock_seconds(), which may be
 * INFINITY. Returns what is ready. */
unsigned tty_wait(bool writing, int other, const struct scene *scene, double deadline);

/* In cells: what the device reports, or else COLUMNS and LINES, the entry in terminfo, or 80x24. */
struct point tty_size(void);

/* The pixels of a cell, or zeros if they are not known. */
struct point tty_cell_size(void);

/* Bits a second of a slow serial line; 0 for anything else. */
int tty_serial_baud(void);

bool tty_is_gone(void);

/* Whether this process group is the terminal's foreground job. */
bool tty_is_foreground(void);

#endif
