#include "term/capabilities.h"

#include "config.h"

#include <string.h>
#include <unistd.h>

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#include <ncursesw/term.h>
#else
#include <curses.h>
#include <term.h>
#endif

#include "engine/event.h"

/* curses.h has a macro for each of its functions. */
#undef clear

struct capabilities capabilities_xterm(void)
{
    return (struct capabilities){
        .is_ansi = true,
        .has_extensions = true,
        .can_write_last_cell = true,
        .colours = 256,
        .enter_screen = "\033[?1049h",
        .exit_screen = "\033[?1049l",
        .hide_cursor = "\033[?25l",
        .show_cursor = "\033[?25h",
        .clear = "\033[H\033[2J",
        .plain = "\033[m",
    };
}

/* Delays such as $<5> are left out: flow control and pacing do their job. */
static void copy_string(char out[CAPABILITY_SIZE], const char *string)
{
    size_t length = 0;
    for (const char *at = string; at && *at; at++) {
        if (at[0] == '$' && at[1] == '<' && strchr(at, '>')) {
            at = strchr(at, '>');
        } else if (length + 1 < CAPABILITY_SIZE) {
            out[length++] = *at;
        } else {
            length = 0;
            break;
        }
    }
    out[length] = '\0';
}

void capabilities_address(char out[CAPABILITY_SIZE], int x, int y)
{
    copy_string(out, tparm(cursor_address, (long)y, (long)x, 0L, 0L, 0L, 0L, 0L, 0L, 0L));
}

static int usable_colours(void)
{
    if (!set_a_foreground || max_colors < 8)
        return 0;
    return max_colors >= 256 ? 256 : max_colors >= 16 ? 16 : 8;
}

/* One that is only a printable character, Tab or Enter keeps that meaning. */
static void add_key(struct capabilities *capabilities, const char *bytes, enum key key, bool shift)
{
    if (!bytes || !*bytes || strlen(bytes) >= CAPABILITY_KEY_SIZE ||
        (*bytes >= ' ' && *bytes <= '~') || strchr("\t\r", *bytes) || strcmp(bytes, "\033") == 0)
        return;
    struct capability_key *entry = &capabilities->keys[capabilities->key_count++];
    *entry = (struct capability_key){.key = key, .shift = shift};
    memcpy(entry->bytes, bytes, strlen(bytes));
}

static void read_keys(struct capabilities *capabilities)
{
    add_key(capabilities, key_up, KEY_CODE_UP, false);
    add_key(capabilities, key_down, KEY_CODE_DOWN, false);
    add_key(capabilities, key_left, KEY_CODE_LEFT, false);
    add_key(capabilities, key_right, KEY_CODE_RIGHT, false);
    add_key(capabilities, key_sleft, KEY_CODE_LEFT, true);
    add_key(capabilities, key_sright, KEY_CODE_RIGHT, true);
    add_key(capabilities, key_home, KEY_CODE_HOME, false);
    add_key(capabilities, key_end, KEY_CODE_END, false);
    add_key(capabilities, key_ppage, KEY_CODE_PAGE_UP, false);
    add_key(capabilities, key_npage, KEY_CODE_PAGE_DOWN, false);
    add_key(capabilities, key_btab, KEY_CODE_TAB, true);
}

static void read_entry(struct capabilities *capabilities, const char *name)
{
    char address[CAPABILITY_SIZE];
    capabilities_address(address, 22, 11);
    capabilities->is_ansi = strcmp(address, "\033[12;23H") == 0;
    /* The Linux console's entry lists a mouse, but it has none of the extensions. */
    capabilities->has_extensions =
        capabilities->is_ansi && key_mouse && strncmp(name, "linux", 5) != 0;
    if (!capabilities->has_extensions)
        read_keys(capabilities);
    capabilities->can_write_last_cell = !auto_right_margin || eat_newline_glitch;
    capabilities->colours = capabilities->is_ansi ? usable_colours() : 0;

    copy_string(capabilities->enter_screen, enter_ca_mode);
    copy_string(capabilities->exit_screen, exit_ca_mode);
    copy_string(capabilities->hide_cursor, cursor_invisible);
    copy_string(capabilities->show_cursor, cursor_normal);
    copy_string(capabilities->clear, clear_screen);

    /* On some terminals a change of attributes takes up a cell. */
    const bool has_attributes = exit_attribute_mode && magic_cookie_glitch <= 0;
    copy_string(capabilities->plain, has_attributes ? exit_attribute_mode : NULL);
    copy_string(capabilities->bold, has_attributes ? enter_bold_mode : NULL);
    copy_string(capabilities->reverse, has_attributes ? enter_reverse_mode : NULL);
}

/* A kiosk's visitor chooses TERM, which must not lead out of the database. */
static bool is_entry_name(const char *name)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._";
    return name[0] != '.' && strlen(name) < 64 && name[strspn(name, allowed)] == '\0';
}

bool capabilities_load(struct capabilities *capabilities, const char *name, struct error *err)
{
    if (!name || !*name)
        return error_set(err, "TERM is not set; run this in a terminal, or connect with ssh -t");

    if (cur_term)
        del_curterm(cur_term);

    /* `found` is also 1 for a printing terminal, which setupterm() refuses. */
    int found = 0;
    const bool loaded = is_entry_name(name) && setupterm(name, STDOUT_FILENO, &found) == OK;
    if (loaded && cur_term && cursor_address && clear_screen) {
        *capabilities = (struct capabilities){0};
        read_entry(capabilities, name);
        return true;
    }
    if (found != 1 && strcmp(name, "dumb") != 0) {
        *capabilities = capabilities_xterm();
        return true;
    }
    return error_set(err,
                     "a terminal of type %s cannot move its cursor; "
                     "set TERM to xterm, or connect with ssh -t from a full terminal",
                     name);
}
