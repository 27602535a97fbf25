#include "support/pty_screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { MODE_CURSOR = 25, MODE_WRAP = 7, MODE_ALTERNATE = 1049, MODE_SYNC = 2026 };

static void add_reply(const char *bytes, size_t length, void *user)
{
    struct pty_screen *screen = user;
    if (screen->reply_length + length > sizeof screen->replies)
        abort();
    memcpy(screen->replies + screen->reply_length, bytes, length);
    screen->reply_length += length;
}

struct pty_screen *pty_screen_new(int cols, int rows, bool speaks_kitty)
{
    struct pty_screen *screen = memory_new(1, sizeof *screen);
    screen->vterm = vterm_new(rows, cols);
    screen->cols = cols;
    screen->rows = rows;
    screen->speaks_kitty = speaks_kitty;
    vterm_set_utf8(screen->vterm, 1);
    vterm_output_set_callback(screen->vterm, add_reply, screen);
    vterm_screen_enable_altscreen(vterm_obtain_screen(screen->vterm), 1);
    vterm_screen_reset(vterm_obtain_screen(screen->vterm), 1);
    return screen;
}

void pty_screen_free(struct pty_screen *screen)
{
    vterm_free(screen->vterm);
    free(screen->text);
    free(screen);
}

void pty_screen_resize(struct pty_screen *screen, int cols, int rows)
{
    vterm_set_size(screen->vterm, rows, cols);
    screen->cols = cols;
    screen->rows = rows;
}

static void take_kitty_sequence(struct pty_screen *screen, char prefix, int number)
{
    int *flags = &screen->key_flags[screen->modes[MODE_ALTERNATE]];
    char reply[32];
    if (prefix == '>') /* the stack is a number in base 32 */
        *flags = *flags * 32 + number;
    else if (prefix == '<')
        *flags /= 32;
    else
        add_reply(reply, (size_t)snprintf(reply, sizeof reply, "\033[?%du", *flags % 32), screen);
}

/* Returns whether libvterm should see it too. */
static bool take_private_sequence(struct pty_screen *screen, char prefix, int number, char final)
{
    static const char has_sync[] = "\033[?2026;2$y";
    if (final == 'u' && screen->speaks_kitty)
        take_kitty_sequence(screen, prefix, number);
    if (final == 'p' && number == MODE_SYNC && screen->speaks_kitty)
        add_reply(has_sync, sizeof has_sync - 1, screen);
    if ((final == 'h' || final == 'l') && number < PTY_MODE_LIMIT) {
        screen->modes[number] = (final == 'h') != (number == MODE_CURSOR || number == MODE_WRAP);
        screen->synchronized_frames += number == MODE_SYNC && final == 'l';
        return true;
    }
    return false;
}

static bool is_whole(const char *held, size_t length)
{
    const unsigned char first = (unsigned char)held[0], last = (unsigned char)held[length - 1];
    if (first != '\033')
        return length >= (first < 0xc0 ? 1U : first < 0xe0 ? 2U : first < 0xf0 ? 3U : 4U);
    return length > 1 && (held[1] != '[' || (length > 2 && (last >= '@' || last < ' ')));
}

/* libvterm gets whole characters, since some versions mishandle split ones. */
void pty_screen_feed(struct pty_screen *screen, const char *bytes, size_t length)
{
    char *held = screen->held;
    for (size_t i = 0; i < length; i++) {
        held[screen->held_length++] = bytes[i];
        held[screen->held_length] = '\0';
        if (!is_whole(held, screen->held_length) && screen->held_length + 1 < sizeof screen->held)
            continue;
        screen->bells += held[0] == '\a';
        const bool is_private = held[0] == '\033' && held[1] == '[' && strchr("<>?", held[2]);
        if (!is_private ||
            take_private_sequence(screen, held[2], (int)strtol(held + 3, NULL, 10), bytes[i]))
            vterm_input_write(screen->vterm, held, screen->held_length);
        screen->held_length = 0;
    }
}

VTermScreenCell pty_screen_cell(const struct pty_screen *screen, int x, int y)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(screen->vterm), (VTermPos){y, x}, &cell);
    if (cell.chars[0] == 0)
        cell.chars[0] = ' ';
    return cell;
}

const char *pty_screen_text(struct pty_screen *screen)
{
    const size_t most = (size_t)(screen->cols + 1) * (size_t)screen->rows + 1;
    char *end = screen->text = memory_resize(screen->text, most, UTF8_LONGEST);
    for (int y = 0; y < screen->rows; y++) {
        for (int x = 0; x < screen->cols; x++)
            end += utf8_encode(pty_screen_cell(screen, x, y).chars[0], end);
        *end++ = '\n';
    }
    *end = '\0';
    return screen->text;
}

const char *pty_screen_leftover(const struct pty_screen *screen)
{
    static char name[32];
    for (int mode = 0; mode < PTY_MODE_LIMIT; mode++) {
        if (screen->modes[mode]) {
            snprintf(name, sizeof name, "private mode %d", mode);
            return name;
        }
    }
    if (screen->key_flags[0] != 0 || screen->key_flags[1] != 0)
        return "key flags";

    const VTermState *state = vterm_obtain_state(screen->vterm);
    VTermValue bold, reverse, fore, back;
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &fore);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &back);
    const bool is_plain = !bold.boolean && !reverse.boolean &&
                          VTERM_COLOR_IS_DEFAULT_FG(&fore.color) &&
                          VTERM_COLOR_IS_DEFAULT_BG(&back.color);
    return is_plain ? NULL : "attributes";
}
