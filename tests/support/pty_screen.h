/* The user's end of a test terminal: libvterm's screen, and the modes and queries it lacks. */
#ifndef SUPPORT_PTY_SCREEN_H
#define SUPPORT_PTY_SCREEN_H

#include <stdbool.h>
#include <stddef.h>

#include <vterm.h>

enum { PTY_MODE_LIMIT = 9002 };

struct pty_screen {
    VTerm *vterm;
    int cols, rows;
    bool speaks_kitty;
    bool modes[PTY_MODE_LIMIT]; /* DEC private modes that differ from their defaults */
    int key_flags[2];           /* pushed on the main and the alternate screen */
    int bells, synchronized_frames;

    char held[64]; /* a sequence or character that is not yet whole */
    size_t held_length;
    char replies[4096]; /* for whoever carries them to the program, who resets the length */
    size_t reply_length;
    char *text;
};

struct pty_screen *pty_screen_new(int cols, int rows, bool speaks_kitty);
void pty_screen_free(struct pty_screen *screen);
void pty_screen_resize(struct pty_screen *screen, int cols, int rows);
void pty_screen_feed(struct pty_screen *screen, const char *bytes, size_t length);

VTermScreenCell pty_screen_cell(const struct pty_screen *screen, int x, int y);

/* Every row in UTF-8, padded and ended by a newline; good until the next call. */
const char *pty_screen_text(struct pty_screen *screen);

/* The name of something that a program has left changed, or null. */
const char *pty_screen_leftover(const struct pty_screen *screen);

#endif
