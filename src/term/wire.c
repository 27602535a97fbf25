#include "term/wire.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/blocks.h"
#include "canvas/canvas.h"

/* Longer than any move that is worth making by writing cells again. */
enum { NO_WAY = 99 };

enum { SHIFT_IN = 0x0f };

struct wire wire_new(const struct dialect *dialect)
{
    return (struct wire){.dialect = dialect, .state = {.x = -1, .attributes = ATTRIBUTES_PLAIN}};
}

void wire_free(struct wire *wire)
{
    free(wire->bytes);
}

static void add_byte(struct wire *wire, char byte)
{
    if (wire->state.length == wire->capacity)
        wire->bytes = memory_reserve(wire->bytes, &wire->capacity, wire->capacity + 1, 1);
    wire->bytes[wire->state.length++] = byte;
    wire->state.last_glyph = 0;
}

void wire_add(struct wire *wire, const char *string)
{
    for (; *string; string++)
        add_byte(wire, *string);
}

void wire_insert(struct wire *wire, size_t offset, const char *string)
{
    const size_t moved = wire->state.length - offset;
    wire_add(wire, string);
    const size_t added = wire->state.length - offset - moved;
    memmove(wire->bytes + offset + added, wire->bytes + offset, moved);
    memcpy(wire->bytes + offset, string, added);
}

void wire_consume(struct wire *wire, size_t count)
{
    wire->state.length -= count;
    memmove(wire->bytes, wire->bytes + count, wire->state.length);
}

static int digits(int number)
{
    return 1 + (number > 9) + (number > 99) + (number > 999);
}

static void add_number(struct wire *wire, int number)
{
    static const int powers[] = {1, 10, 100, 1000};
    for (int place = digits(number) - 1; place >= 0; place--)
        add_byte(wire, (char)('0' + number / powers[place] % 10));
}

static bool is_block(uint32_t glyph)
{
    return glyph >= U'▀' && glyph <= U'▟';
}

/* Measured in DejaVu Sans Mono from 8 to 14 points. Its braille stays inside. */
static bool may_overhang(uint32_t glyph)
{
    if (glyph < 0x80)
        return glyph != 0 && strchr("#%&AKRTWXY_kw", (int)glyph);
    return glyph < BRAILLE_BLANK || glyph > BRAILLE_BLANK + 0xff;
}

/*
 * xterm clips text to the run of characters that it came in, not to each cell. A glyph that is a
 * pixel too wide so marks the next cell, and the mark stays when the glyph goes. Any control code
 * ends a run, and Shift In has no other effect.
 */
static void add_glyph(struct wire *wire, uint32_t glyph)
{
    const uint32_t last = wire->state.last_glyph;
    if (wire->dialect->is_xterm && last && (may_overhang(last) || may_overhang(glyph)))
        add_byte(wire, SHIFT_IN);
    char bytes[UTF8_LONGEST];
    const size_t length = utf8_encode(glyph, bytes);
    for (size_t i = 0; i < length; i++)
        add_byte(wire, bytes[i]);
    wire->state.last_glyph = glyph;
}

static bool attributes_equal(struct attributes a, struct attributes b)
{
    return a.fore == b.fore && a.back == b.back && a.style == b.style;
}

bool look_equal(struct look a, struct look b)
{
    return a.glyph == b.glyph && attributes_equal(a.attributes, b.attributes);
}

bool look_is_clear(struct look look)
{
    return look.glyph == ' ' && !(look.attributes.style & INK_REVERSE);
}

static bool can_show(struct attributes current, struct look look)
{
    if (look_is_clear(look))
        return current.back == look.attributes.back && !(current.style & INK_REVERSE);
    return attributes_equal(current, look.attributes);
}

/* `base` is 30 for the foreground and 40 for the background. */
static void add_colour(struct wire *wire, int base, int colour)
{
    if (colour >= 16) {
        add_number(wire, base + 8);
        wire_add(wire, ";5;");
        add_number(wire, colour);
    } else {
        add_number(wire, colour < 0 ? base + 9 : colour < 8 ? base + colour : base + 52 + colour);
    }
    add_byte(wire, ';');
}

static bool is_bright(int colour)
{
    return colour >= 8 && colour < 16;
}

static void add_ansi_attributes(struct wire *wire, struct attributes from, struct attributes to)
{
    wire_add(wire, "\033[");
    if (attributes_equal(to, ATTRIBUTES_PLAIN)) {
        add_byte(wire, 'm');
        return;
    }
    /* A VT100 can take a style away only by resetting them all. Some terminals show a bright
     * colour by turning bold on, which then outlasts it. */
    if ((from.style & ~to.style) || (is_bright(from.fore) && !is_bright(to.fore)) ||
        (is_bright(from.back) && !is_bright(to.back))) {
        add_byte(wire, ';'); /* an empty parameter is 0 */
        from = ATTRIBUTES_PLAIN;
    }
    if (to.style & ~from.style & INK_BOLD)
        wire_add(wire, "1;");
    if (to.style & ~from.style & INK_REVERSE)
        wire_add(wire, "7;");
    if (to.fore != from.fore)
        add_colour(wire, 30, to.fore);
    if (to.back != from.back)
        add_colour(wire, 40, to.back);
    wire->bytes[wire->state.length - 1] = 'm';
}

static void prepare_for(struct wire *wire, struct look look)
{
    if (can_show(wire->state.attributes, look))
        return;
    if (wire->dialect->is_ansi) {
        add_ansi_attributes(wire, wire->state.attributes, look.attributes);
    } else {
        wire_add(wire, wire->dialect->plain);
        wire_add(wire, look.attributes.style & INK_BOLD ? wire->dialect->bold : "");
        wire_add(wire, look.attributes.style & INK_REVERSE ? wire->dialect->reverse : "");
    }
    wire->state.attributes = look.attributes;
}

/* The length of CSI count letter, in which a count of 1 is left out. */
static int step_length(int count)
{
    return count == 0 ? 0 : count == 1 ? 3 : 3 + digits(count);
}

/* `single`, unless it is 0, is a control code that moves by one. */
static void add_steps(struct wire *wire, int count, char letter, char single)
{
    if (count == 0 || (single && count < step_length(count))) {
        for (int i = 0; i < count; i++)
            add_byte(wire, single);
        return;
    }
    wire_add(wire, "\033[");
    if (count > 1)
        add_number(wire, count);
    add_byte(wire, letter);
}

/* tmux may be inside an xterm, and drops Shift In. A blank beside a block is made bold instead,
 * which cannot be seen, but does end the run. */
static bool needs_parting(const struct wire *wire, const struct screen_row *row, int x)
{
    return wire->dialect->is_tmux && look_is_clear(row->wanted[x]) &&
           ((x > 0 && is_block(row->wanted[x - 1].glyph)) ||
            (x + 1 < row->cols && is_block(row->wanted[x + 1].glyph)));
}

static int retype_length(const struct wire *wire, const struct screen_row *row, int from, int to)
{
    int length = 0;
    for (int x = from; x < to; x++) {
        length += row->wanted[x].glyph < 0x80 ? 1 : 3;
        if (length > step_length(to - from) || !can_show(wire->state.attributes, row->wanted[x]) ||
            !look_equal(row->wanted[x], row->shown[x]) || needs_parting(wire, row, x) ||
            glyph_is_half(row->wanted[x].glyph))
            return NO_WAY;
    }
    return length;
}

static int sideways_length(const struct wire *wire, const struct screen_row *row, int from, int to)
{
    if (to < from)
        return min_int(from - to, step_length(from - to));
    return min_int(retype_length(wire, row, from, to), step_length(to - from));
}

static void go_sideways(struct wire *wire, const struct screen_row *row, int from, int to)
{
    if (to < from) {
        add_steps(wire, from - to, 'D', '\b');
    } else if (retype_length(wire, row, from, to) == NO_WAY) {
        add_steps(wire, to - from, 'C', 0);
    } else {
        for (int x = from; x < to; x++)
            add_glyph(wire, row->wanted[x].glyph);
    }
}

static void go_to_address(struct wire *wire, int x, int y)
{
    if (!wire->dialect->is_ansi) {
        char address[DIALECT_STRING_SIZE];
        dialect_address(address, x, y);
        wire_add(wire, address);
        return;
    }
    wire_add(wire, "\033[");
    add_number(wire, y + 1);
    if (x > 0) {
        add_byte(wire, ';');
        add_number(wire, x + 1);
    }
    add_byte(wire, 'H');
}

/* Returns false, having done nothing, where the address is no longer. */
static bool go_by_steps(struct wire *wire, const struct screen_row *row, int x)
{
    const int down = row->y - wire->state.y;
    const int vertical = down > 0 ? min_int(down, step_length(down)) : step_length(-down);
    const int direct = sideways_length(wire, row, wire->state.x, x);
    const int from_margin = 1 + sideways_length(wire, row, 0, x);
    const int address = 3 + digits(row->y + 1) + (x > 0 ? 1 + digits(x + 1) : 0);
    if (vertical + min_int(direct, from_margin) >= address)
        return false;

    if (from_margin < direct)
        add_byte(wire, '\r');
    add_steps(wire, abs(down), down > 0 ? 'B' : 'A', down > 0 ? '\n' : '\0');
    go_sideways(wire, row, from_margin < direct ? 0 : wire->state.x, x);
    return true;
}

static void go_to(struct wire *wire, const struct screen_row *row, int x)
{
    if (x == wire->state.x && row->y == wire->state.y)
        return;
    if (!wire->dialect->is_ansi || wire->state.x < 0 || !go_by_steps(wire, row, x))
        go_to_address(wire, x, row->y);
    wire->state.x = x;
    wire->state.y = row->y;
}

void wire_clear_screen(struct wire *wire)
{
    wire_add(wire, wire->dialect->is_ansi ? "\033[m" : wire->dialect->plain);
    wire_add(wire, wire->dialect->clear);
    wire->state.x = wire->state.y = 0;
    wire->state.attributes = ATTRIBUTES_PLAIN;
}

void wire_put(struct wire *wire, const struct screen_row *row, int x)
{
    x -= row->wanted[x].glyph == GLYPH_SECOND_HALF;
    go_to(wire, row, x);
    prepare_for(wire, row->wanted[x]);
    if (needs_parting(wire, row, x) && !(wire->state.attributes.style & INK_BOLD)) {
        wire_add(wire, "\033[1m");
        wire->state.attributes.style |= INK_BOLD;
    }
    add_glyph(wire, row->wanted[x].glyph);
    /* Terminals disagree about where the cursor is after the last column, and about widths. */
    wire->state.x = x + 1 < row->cols && !glyph_is_wide(row->wanted[x].glyph) ? x + 1 : -1;
}

void wire_erase_rest(struct wire *wire, const struct screen_row *row, int x)
{
    go_to(wire, row, x);
    prepare_for(wire, (struct look){' ', ATTRIBUTES_PLAIN});
    wire_add(wire, "\033[K");
}
