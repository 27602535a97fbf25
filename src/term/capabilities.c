#include "term/capabilities.h"

#include "config.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#include <ncursesw/term.h>
#else
#include <curses.h>
#include <term.h>
#endif

#include "base/maths.h"
#include "canvas/canvas.h"
#include "engine/event.h"

/* curses.h has a macro for each of its functions. */
#undef clear

#define CAPABILITY(text)       \
    {                          \
        text, sizeof(text) - 1 \
    }

/* The bits of (ncv). */
enum { NCV_STANDOUT = 1, NCV_REVERSE = 4, NCV_BOLD = 32 };

struct capabilities capabilities_xterm(void)
{
    return (struct capabilities){
        .has_extensions = true,
        .takes_short_forms = true,
        .answers_queries = true,
        .enter_screen = CAPABILITY("\033[?1049h"),
        .exit_screen = CAPABILITY("\033[?1049l"),
        .hide_cursor = CAPABILITY("\033[?25l"),
        .show_cursor = CAPABILITY("\033[?25h"),
        .ring_bell = CAPABILITY("\a"),
        .clear = CAPABILITY("\033[H\033[2J"),
        .erase_rest_of_row = CAPABILITY("\033[K"),
        .can_write_last_cell = true,
        .has_ansi_address = true,
        .moves = {{CAPABILITY("\033[A"), true},
                  {CAPABILITY("\n"), true},
                  {CAPABILITY("\033[C"), true},
                  {CAPABILITY("\b"), true}},
        .to_first_column = CAPABILITY("\r"),
        .can_move_in_style = true,
        .colours = 256,
        .styles = INK_BOLD | INK_REVERSE,
        .styles_with_colour = INK_BOLD | INK_REVERSE,
        .plain = CAPABILITY("\033[m"),
        .bold = CAPABILITY("\033[1m"),
        .reverse = CAPABILITY("\033[7m"),
    };
}

/* Empty if the string is null or too long. Delays such as $<5> are left out. */
static struct capability from_string(const char *string)
{
    struct capability copy = {0};
    for (const char *at = string; at && *at; at++) {
        if (at[0] == '$' && at[1] == '<' && strchr(at, '>'))
            at = strchr(at, '>');
        else if (copy.length + 1 < CAPABILITY_SIZE)
            copy.bytes[copy.length++] = *at;
        else
            return (struct capability){0};
    }
    return copy;
}

static struct capability expand(char *format, long first, long second)
{
    return from_string(format ? tparm(format, first, second, 0L, 0L, 0L, 0L, 0L, 0L, 0L) : NULL);
}

static bool equals(struct capability capability, const char *bytes)
{
    return strcmp(capability.bytes, bytes) == 0;
}

struct capability capabilities_address(int x, int y)
{
    return expand(cursor_address, y, x);
}

/* In such an entry, as xterm-direct, a colour past the first few is 0xRRGGBB. */
static bool has_direct_colour(void)
{
    char name[] = "RGB";
    return max_colors > 256 && tigetflag(name) > 0;
}

struct capability capabilities_colour(int number, bool is_background)
{
    /* One step of green keeps a pure blue above the numbers that are indexes. */
    if (number >= 8 && has_direct_colour())
        number = (int)palette_rgb(number) | 0x100;
    return expand(is_background ? set_a_background : set_a_foreground, number, 0);
}

/* A key that sends a printable character, Tab, Enter or a lone ESC keeps that meaning instead. */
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

static void read_moves(struct capabilities *capabilities)
{
    char *const by_one[] = {cursor_up, cursor_down, cursor_right, cursor_left};
    char *const by_count[] = {parm_up_cursor, parm_down_cursor, parm_right_cursor,
                              parm_left_cursor};
    static const char *const ansi[] = {"\033[12A", "\033[12B", "\033[12C", "\033[12D"};
    for (int way = 0; way < CURSOR_DIRECTIONS; way++)
        capabilities->moves[way] = (struct capability_move){
            from_string(by_one[way]), equals(expand(by_count[way], 12, 0), ansi[way])};
    capabilities->has_ansi_address =
        equals(capabilities_address(22, 11), "\033[12;23H") &&
        equals(capabilities_address(0, 0), "\033[1;1H"); /* some need two digits */
    capabilities->to_first_column = from_string(carriage_return);
    capabilities->can_move_in_style = move_standout_mode;
}

static int usable_colours(void)
{
    if (!set_a_foreground || !set_a_background || max_colors < 8)
        return 0;
    return max_colors == 256 || has_direct_colour() ? 256 : 8;
}

/* Standout stands in for reverse video where the entry has only that. */
static void read_attributes(struct capabilities *capabilities)
{
    /* None are used where they mark a place on the screen, and not the characters written. */
    if (!exit_attribute_mode || magic_cookie_glitch >= 0 || ceol_standout_glitch ||
        dest_tabs_magic_smso)
        return;
    capabilities->colours = usable_colours();
    char plain[2 * CAPABILITY_SIZE];
    snprintf(plain, sizeof plain, "%s%s",
             from_string(capabilities->colours > 0 ? orig_pair : NULL).bytes,
             from_string(exit_attribute_mode).bytes);
    capabilities->plain = from_string(plain);
    capabilities->bold = from_string(enter_bold_mode);
    capabilities->reverse =
        from_string(enter_reverse_mode ? enter_reverse_mode : enter_standout_mode);

    const int clashes = max_int(no_color_video, 0);
    const bool reverse_clashes = clashes & (enter_reverse_mode ? NCV_REVERSE : NCV_STANDOUT);
    capabilities->styles = (capabilities->bold.length ? INK_BOLD : 0U) |
                           (capabilities->reverse.length ? INK_REVERSE : 0U);
    capabilities->styles_with_colour =
        capabilities->styles &
        ~((clashes & NCV_BOLD ? INK_BOLD : 0U) | (reverse_clashes ? INK_REVERSE : 0U));
}

static bool has_ansi_colour(int number, const char *fore, const char *back)
{
    return equals(capabilities_colour(number, false), fore) &&
           equals(capabilities_colour(number, true), back);
}

static bool has_ansi_attributes(const struct capabilities *capabilities)
{
    const char *plain = capabilities->plain.bytes;
    if (!equals(capabilities->bold, "\033[1m") || !equals(capabilities->reverse, "\033[7m") ||
        !(strstr(plain, "\033[m") || strstr(plain, "\033[0m")))
        return false;
    if (capabilities->colours > 0 && !(equals(from_string(orig_pair), "\033[39;49m") &&
                                       has_ansi_colour(1, "\033[31m", "\033[41m")))
        return false;
    return capabilities->colours < 256 ||
           (has_ansi_colour(9, "\033[91m", "\033[101m") &&
            has_ansi_colour(196, "\033[38;5;196m", "\033[48;5;196m"));
}

/* The sign of the family is xterm's mouse. The Linux console's entry lists that too, but the
 * console has none of the extensions. */
static bool is_of_xterm_family(const char *name)
{
    const struct capability mouse = from_string(key_mouse);
    return (equals(mouse, "\033[M") || equals(mouse, "\033[<")) && strncmp(name, "linux", 5) != 0;
}

/* DEC's entries give ESC Z for (u9), which is an older name for CSI c. */
static bool lists_queries(void)
{
    const struct capability query = from_string(user9);
    return equals(from_string(user7), "\033[6n") &&
           (equals(query, "\033[c") || equals(query, "\033[0c") || equals(query, "\033Z"));
}

static struct capabilities read_entry(const char *name)
{
    struct capabilities capabilities = {
        .size = {max_int(columns, 0), max_int(lines, 0)},
        .enter_screen = from_string(enter_ca_mode),
        .exit_screen = from_string(exit_ca_mode),
        .hide_cursor = from_string(cursor_normal ? cursor_invisible : NULL),
        .show_cursor = from_string(cursor_normal),
        .ring_bell = from_string(bell),
        .clear = from_string(clear_screen),
        .erase_rest_of_row = from_string(clr_eol),
        .can_write_last_cell = !auto_right_margin || eat_newline_glitch,
        .lacks_tilde = tilde_glitch,
    };
    read_moves(&capabilities);
    read_attributes(&capabilities);
    capabilities.has_extensions = capabilities.has_ansi_address && is_of_xterm_family(name);
    capabilities.takes_short_forms =
        capabilities.has_extensions && has_ansi_attributes(&capabilities);
    capabilities.answers_queries = capabilities.has_extensions || lists_queries();
    if (!capabilities.has_extensions)
        read_keys(&capabilities);
    return capabilities;
}

/* Something that the loaded entry must be able to do and cannot, or null. */
static const char *missing_ability(void)
{
    if (capabilities_address(0, 0).length == 0)
        return "move its cursor";
    if (from_string(clear_screen).length == 0)
        return "clear its screen";
    return over_strike ? "replace a character that it shows" : NULL;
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
    const bool is_loaded =
        is_entry_name(name) && setupterm(name, STDOUT_FILENO, &found) == OK && cur_term;
    if (!is_loaded && found != 1 && strcmp(name, "dumb") != 0) {
        *capabilities = capabilities_xterm();
        return true;
    }
    const char *missing = is_loaded ? missing_ability() : "move its cursor";
    if (missing)
        return error_set(err,
                         "a terminal of type %s cannot %s; "
                         "set TERM to xterm, or connect with ssh -t from a full terminal",
                         name, missing);
    *capabilities = read_entry(name);
    return true;
}

void capabilities_assume_256_colours(struct capabilities *capabilities)
{
    if (capabilities->colours == 0)
        return;
    capabilities->colours = 256;
    capabilities->takes_short_forms = true;
}
