#include "term/entry_screen.h"

#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#include <ncursesw/term.h>
#else
#include <curses.h>
#include <term.h>
#endif

#include "base/memory.h"

enum effect {
    NO_EFFECT,
    GO_TO,
    GO_BY,
    GO_TO_MARGIN,
    CLEAR,
    ERASE,
    RESET,
    ADD_STYLE,
    FORE,
    BACK,
    NO_COLOURS
};

/* A capability with its parameters filled in. */
struct command {
    char bytes[200];
    size_t length;
    enum effect effect;
    int x, y; /* the effect's parameters */
};

struct entry_screen {
    int cols, rows, x, y;
    struct screen_attributes attributes;
    struct screen_cell *cells;
    struct command *commands;
    size_t count, capacity;
    bool scrolls_at_last_cell, moves_in_style, has_cookies, prints_tilde;
    unsigned styles_without_colour;
    char fault[200];
};

static void add(struct entry_screen *screen, const char *string, enum effect effect, int x, int y)
{
    struct command command = {.effect = effect, .x = x, .y = y};
    for (; string && *string && command.length < sizeof command.bytes; string++) {
        if (strncmp(string, "$<", 2) == 0 && strchr(string, '>'))
            string = strchr(string, '>');
        else
            command.bytes[command.length++] = *string;
    }
    if (command.length == 0)
        return;
    screen->commands =
        memory_reserve(screen->commands, &screen->capacity, screen->count + 1, sizeof command);
    screen->commands[screen->count++] = command;
}

static const char *with(char *format, long first, long second)
{
    return format ? tparm(format, first, second, 0L, 0L, 0L, 0L, 0L, 0L, 0L) : NULL;
}

static void add_moves(struct entry_screen *screen)
{
    for (int i = 0; i < screen->cols * screen->rows; i++)
        add(screen, with(cursor_address, i / screen->cols, i % screen->cols), GO_TO,
            i % screen->cols, i / screen->cols);
    for (int count = 1; count < screen->cols || count < screen->rows; count++) {
        add(screen, with(parm_up_cursor, count, 0), GO_BY, 0, -count);
        add(screen, with(parm_down_cursor, count, 0), GO_BY, 0, count);
        add(screen, with(parm_left_cursor, count, 0), GO_BY, -count, 0);
        add(screen, with(parm_right_cursor, count, 0), GO_BY, count, 0);
    }
    add(screen, cursor_up, GO_BY, 0, -1);
    add(screen, cursor_down, GO_BY, 0, 1);
    add(screen, cursor_left, GO_BY, -1, 0);
    add(screen, cursor_right, GO_BY, 1, 0);
    add(screen, carriage_return, GO_TO_MARGIN, 0, 0);
}

static void add_attributes(struct entry_screen *screen)
{
    add(screen, exit_attribute_mode, RESET, 0, 0);
    add(screen, orig_pair, NO_COLOURS, 0, 0);
    add(screen, enter_bold_mode, ADD_STYLE, INK_BOLD, 0);
    add(screen, enter_reverse_mode ? enter_reverse_mode : enter_standout_mode, ADD_STYLE,
        INK_REVERSE, 0);
    for (int colour = 0; colour < max_colors && colour < 256; colour++) {
        add(screen, with(set_a_foreground, colour, 0), FORE, colour, 0);
        add(screen, with(set_a_background, colour, 0), BACK, colour, 0);
    }
    const int ncv = no_color_video > 0 ? no_color_video : 0;
    screen->styles_without_colour =
        (ncv & 32 ? INK_BOLD : 0U) | (ncv & (enter_reverse_mode ? 4 : 1) ? INK_REVERSE : 0U);
}

struct entry_screen *entry_screen_new(const char *name, int cols, int rows)
{
    int found = 0;
    if (cur_term)
        del_curterm(cur_term);
    if (setupterm(name, STDOUT_FILENO, &found) != OK || !cur_term)
        return NULL;
    struct entry_screen *screen = memory_new(1, sizeof *screen);
    *screen = (struct entry_screen){
        .cols = cols,
        .rows = rows,
        .cells = memory_new((size_t)cols * (size_t)rows, sizeof *screen->cells),
        .attributes = SCREEN_PLAIN,
        .scrolls_at_last_cell = auto_right_margin && !eat_newline_glitch,
        .moves_in_style = move_standout_mode,
        .has_cookies = magic_cookie_glitch > 0 || ceol_standout_glitch,
        .prints_tilde = !tilde_glitch,
    };
    add(screen, clear_screen, CLEAR, 0, 0);
    add(screen, clr_eol, ERASE, 0, 0);
    add_moves(screen);
    add_attributes(screen);
    const char *const harmless[] = {
        enter_ca_mode, exit_ca_mode, cursor_invisible, cursor_normal, bell, user7, user9};
    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        add(screen, harmless[i], NO_EFFECT, 0, 0);
    if (user9 && strcmp(user9, "\033Z") == 0 && user7) /* a VT100 has both names for this query */
        add(screen, "\033[c", NO_EFFECT, 0, 0);
    return screen;
}

void entry_screen_free(struct entry_screen *screen)
{
    free(screen->cells);
    free(screen->commands);
    free(screen);
}

/* After the last column, where the cursor is depends on the terminal. */
static bool is_on_screen(const struct entry_screen *screen)
{
    return screen->x >= 0 && screen->x < screen->cols && screen->y >= 0 && screen->y < screen->rows;
}

static const char *move_cursor(struct entry_screen *screen, const struct command *command)
{
    if (command->effect != GO_TO && !is_on_screen(screen))
        return "a relative move from an unknown place";
    if (!screen->moves_in_style && screen->attributes.style)
        return "a move in a style, without msgr";
    screen->x = command->x + (command->effect == GO_BY ? screen->x : 0);
    screen->y = command->y + (command->effect == GO_TO ? 0 : screen->y);
    return is_on_screen(screen) ? NULL : "a move off the screen";
}

static const char *erase_until(struct entry_screen *screen, int end)
{
    if (screen->attributes.back >= 0 || (screen->attributes.style & INK_REVERSE))
        return "erasing with a background, which only some terminals fill";
    for (int i = screen->y * screen->cols + screen->x; i < end; i++)
        screen->cells[i] = SCREEN_ERASED;
    return NULL;
}

static const char *obey(struct entry_screen *screen, const struct command *command)
{
    struct screen_attributes *attributes = &screen->attributes;
    switch (command->effect) {
    case NO_EFFECT:
        break;
    case GO_TO:
    case GO_BY:
    case GO_TO_MARGIN:
        return move_cursor(screen, command);
    case CLEAR:
        screen->x = screen->y = 0;
        return erase_until(screen, screen->cols * screen->rows);
    case ERASE:
        return erase_until(screen, (screen->y + 1) * screen->cols);
    case RESET:
        *attributes = SCREEN_PLAIN;
        break;
    case ADD_STYLE:
        attributes->style |= (uint8_t)command->x;
        return screen->has_cookies ? "a style on a terminal with xmc or xhp" : NULL;
    case FORE:
        attributes->fore = (int16_t)command->x;
        break;
    case BACK:
        attributes->back = (int16_t)command->x;
        break;
    case NO_COLOURS:
        attributes->fore = attributes->back = -1;
        break;
    }
    return NULL;
}

static const char *print(struct entry_screen *screen, char byte)
{
    const struct screen_attributes attributes = screen->attributes;
    if (byte < ' ' || byte > '~' || (byte == '~' && !screen->prints_tilde))
        return "not in the entry";
    if (!is_on_screen(screen))
        return "a character at an unknown place";
    if (screen->scrolls_at_last_cell && screen->x == screen->cols - 1 &&
        screen->y == screen->rows - 1)
        return "a character in the last cell, which scrolls";
    if ((attributes.fore >= 0 || attributes.back >= 0) &&
        (attributes.style & screen->styles_without_colour))
        return "a style with a colour, which ncv forbids";
    screen->cells[screen->y * screen->cols + screen->x++] =
        (struct screen_cell){(uint32_t)byte, attributes};
    return NULL;
}

static const struct command *longest_match(const struct entry_screen *screen, const char *bytes,
                                           size_t length)
{
    const struct command *best = NULL;
    for (const struct command *c = screen->commands; c < screen->commands + screen->count; c++)
        if (c->bytes[0] == bytes[0] && c->length <= length && (!best || c->length > best->length) &&
            memcmp(c->bytes, bytes, c->length) == 0)
            best = c;
    return best;
}

const char *entry_screen_feed(struct entry_screen *screen, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        const struct command *command = longest_match(screen, bytes + at, length - at);
        const char *fault = command ? obey(screen, command) : print(screen, bytes[at]);
        if (fault) {
            char *end = stpcpy(stpcpy(screen->fault, fault), ":");
            for (size_t i = at; i < length && i < at + 12; i++)
                end += snprintf(end, 4, " %02x", (unsigned char)bytes[i]);
            return screen->fault;
        }
        at += command ? command->length : 1;
    }
    return NULL;
}

struct screen_cell entry_screen_cell(const struct entry_screen *screen, int x, int y)
{
    return screen->cells[y * screen->cols + x];
}
