#include "term/encoder.h"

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

struct encoder encoder_new(const struct capabilities *capabilities)
{
    return (struct encoder){.capabilities = capabilities,
                            .state = {.x = -1, .attributes = ATTRIBUTES_PLAIN}};
}

void encoder_free(struct encoder *encoder)
{
    free(encoder->bytes);
}

static void add_byte(struct encoder *encoder, char byte)
{
    if (encoder->state.length == encoder->capacity)
        encoder->bytes =
            memory_reserve(encoder->bytes, &encoder->capacity, encoder->capacity + 1, 1);
    encoder->bytes[encoder->state.length++] = byte;
    encoder->state.last_glyph = 0;
}

void encoder_add(struct encoder *encoder, const char *string)
{
    for (; *string; string++)
        add_byte(encoder, *string);
}

void encoder_insert(struct encoder *encoder, size_t offset, const char *string)
{
    const size_t moved = encoder->state.length - offset;
    encoder_add(encoder, string);
    const size_t added = encoder->state.length - offset - moved;
    memmove(encoder->bytes + offset + added, encoder->bytes + offset, moved);
    memcpy(encoder->bytes + offset, string, added);
}

void encoder_consume(struct encoder *encoder, size_t count)
{
    encoder->state.length -= count;
    memmove(encoder->bytes, encoder->bytes + count, encoder->state.length);
}

static int digits(int number)
{
    return 1 + (number > 9) + (number > 99) + (number > 999);
}

static void add_number(struct encoder *encoder, int number)
{
    static const int powers[] = {1, 10, 100, 1000};
    for (int place = digits(number) - 1; place >= 0; place--)
        add_byte(encoder, (char)('0' + number / powers[place] % 10));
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
static void add_glyph(struct encoder *encoder, uint32_t glyph)
{
    const uint32_t last = encoder->state.last_glyph;
    if (encoder->capabilities->is_xterm && last && (may_overhang(last) || may_overhang(glyph)))
        add_byte(encoder, SHIFT_IN);
    char bytes[UTF8_LONGEST];
    const size_t length = utf8_encode(glyph, bytes);
    for (size_t i = 0; i < length; i++)
        add_byte(encoder, bytes[i]);
    encoder->state.last_glyph = glyph;
}

static bool attributes_equal(struct screen_attributes a, struct screen_attributes b)
{
    return a.fore == b.fore && a.back == b.back && a.style == b.style;
}

bool screen_cells_equal(struct screen_cell a, struct screen_cell b)
{
    return a.glyph == b.glyph && attributes_equal(a.attributes, b.attributes);
}

bool screen_cell_is_blank(struct screen_cell cell)
{
    return cell.glyph == ' ' && !(cell.attributes.style & INK_REVERSE);
}

static bool can_show(struct screen_attributes current, struct screen_cell cell)
{
    if (screen_cell_is_blank(cell))
        return current.back == cell.attributes.back && !(current.style & INK_REVERSE);
    return attributes_equal(current, cell.attributes);
}

/* `base` is 30 for the foreground and 40 for the background. */
static void add_colour(struct encoder *encoder, int base, int colour)
{
    if (colour >= 16) {
        add_number(encoder, base + 8);
        encoder_add(encoder, ";5;");
        add_number(encoder, colour);
    } else {
        add_number(encoder, colour < 0   ? base + 9
                            : colour < 8 ? base + colour
                                         : base + 52 + colour);
    }
    add_byte(encoder, ';');
}

static bool is_bright(int colour)
{
    return colour >= 8 && colour < 16;
}

static void add_ansi_attributes(struct encoder *encoder, struct screen_attributes from,
                                struct screen_attributes to)
{
    encoder_add(encoder, "\033[");
    if (attributes_equal(to, ATTRIBUTES_PLAIN)) {
        add_byte(encoder, 'm');
        return;
    }
    /* A VT100 can take a style away only by resetting them all. Some terminals show a bright
     * colour by turning bold on, which then outlasts it. */
    if ((from.style & ~to.style) || (is_bright(from.fore) && !is_bright(to.fore)) ||
        (is_bright(from.back) && !is_bright(to.back))) {
        add_byte(encoder, ';'); /* an empty parameter is 0 */
        from = ATTRIBUTES_PLAIN;
    }
    if (to.style & ~from.style & INK_BOLD)
        encoder_add(encoder, "1;");
    if (to.style & ~from.style & INK_REVERSE)
        encoder_add(encoder, "7;");
    if (to.fore != from.fore)
        add_colour(encoder, 30, to.fore);
    if (to.back != from.back)
        add_colour(encoder, 40, to.back);
    encoder->bytes[encoder->state.length - 1] = 'm';
}

static void prepare_for(struct encoder *encoder, struct screen_cell cell)
{
    if (can_show(encoder->state.attributes, cell))
        return;
    if (encoder->capabilities->is_ansi) {
        add_ansi_attributes(encoder, encoder->state.attributes, cell.attributes);
    } else {
        encoder_add(encoder, encoder->capabilities->plain);
        encoder_add(encoder, cell.attributes.style & INK_BOLD ? encoder->capabilities->bold : "");
        encoder_add(encoder,
                    cell.attributes.style & INK_REVERSE ? encoder->capabilities->reverse : "");
    }
    encoder->state.attributes = cell.attributes;
}

/* The length of CSI count letter, in which a count of 1 is left out. */
static int step_length(int count)
{
    return count == 0 ? 0 : count == 1 ? 3 : 3 + digits(count);
}

/* `single`, unless it is 0, is a control code that moves by one. */
static void add_steps(struct encoder *encoder, int count, char letter, char single)
{
    if (count == 0 || (single && count < step_length(count))) {
        for (int i = 0; i < count; i++)
            add_byte(encoder, single);
        return;
    }
    encoder_add(encoder, "\033[");
    if (count > 1)
        add_number(encoder, count);
    add_byte(encoder, letter);
}

/* tmux may be inside an xterm, and drops Shift In. A blank beside a block is made bold instead,
 * which cannot be seen, but does end the run. */
static bool needs_parting(const struct encoder *encoder, const struct screen_row *row, int x)
{
    return encoder->capabilities->is_tmux && screen_cell_is_blank(row->wanted[x]) &&
           ((x > 0 && is_block(row->wanted[x - 1].glyph)) ||
            (x + 1 < row->cols && is_block(row->wanted[x + 1].glyph)));
}

static int retype_length(const struct encoder *encoder, const struct screen_row *row, int from,
                         int to)
{
    int length = 0;
    for (int x = from; x < to; x++) {
        length += row->wanted[x].glyph < 0x80 ? 1 : 3;
        if (length > step_length(to - from) ||
            !can_show(encoder->state.attributes, row->wanted[x]) ||
            !screen_cells_equal(row->wanted[x], row->shown[x]) || needs_parting(encoder, row, x) ||
            glyph_is_half(row->wanted[x].glyph))
            return NO_WAY;
    }
    return length;
}

static int sideways_length(const struct encoder *encoder, const struct screen_row *row, int from,
                           int to)
{
    if (to < from)
        return min_int(from - to, step_length(from - to));
    return min_int(retype_length(encoder, row, from, to), step_length(to - from));
}

static void go_sideways(struct encoder *encoder, const struct screen_row *row, int from, int to)
{
    if (to < from) {
        add_steps(encoder, from - to, 'D', '\b');
    } else if (retype_length(encoder, row, from, to) == NO_WAY) {
        add_steps(encoder, to - from, 'C', 0);
    } else {
        for (int x = from; x < to; x++)
            add_glyph(encoder, row->wanted[x].glyph);
    }
}

static void go_to_address(struct encoder *encoder, int x, int y)
{
    if (!encoder->capabilities->is_ansi) {
        char address[CAPABILITY_SIZE];
        capabilities_address(address, x, y);
        encoder_add(encoder, address);
        return;
    }
    encoder_add(encoder, "\033[");
    add_number(encoder, y + 1);
    if (x > 0) {
        add_byte(encoder, ';');
        add_number(encoder, x + 1);
    }
    add_byte(encoder, 'H');
}

/* Returns false, having done nothing, where the address is no longer. */
static bool go_by_steps(struct encoder *encoder, const struct screen_row *row, int x)
{
    const int down = row->y - encoder->state.y;
    const int vertical = down > 0 ? min_int(down, step_length(down)) : step_length(-down);
    const int direct = sideways_length(encoder, row, encoder->state.x, x);
    const int from_margin = 1 + sideways_length(encoder, row, 0, x);
    const int address = 3 + digits(row->y + 1) + (x > 0 ? 1 + digits(x + 1) : 0);
    if (vertical + min_int(direct, from_margin) >= address)
        return false;

    if (from_margin < direct)
        add_byte(encoder, '\r');
    add_steps(encoder, abs(down), down > 0 ? 'B' : 'A', down > 0 ? '\n' : '\0');
    go_sideways(encoder, row, from_margin < direct ? 0 : encoder->state.x, x);
    return true;
}

static void go_to(struct encoder *encoder, const struct screen_row *row, int x)
{
    if (x == encoder->state.x && row->y == encoder->state.y)
        return;
    if (!encoder->capabilities->is_ansi || encoder->state.x < 0 || !go_by_steps(encoder, row, x))
        go_to_address(encoder, x, row->y);
    encoder->state.x = x;
    encoder->state.y = row->y;
}

void encoder_clear_screen(struct encoder *encoder)
{
    encoder_add(encoder, encoder->capabilities->is_ansi ? "\033[m" : encoder->capabilities->plain);
    encoder_add(encoder, encoder->capabilities->clear);
    encoder->state.x = encoder->state.y = 0;
    encoder->state.attributes = ATTRIBUTES_PLAIN;
}

void encoder_put(struct encoder *encoder, const struct screen_row *row, int x)
{
    x -= row->wanted[x].glyph == GLYPH_SECOND_HALF;
    go_to(encoder, row, x);
    prepare_for(encoder, row->wanted[x]);
    if (needs_parting(encoder, row, x) && !(encoder->state.attributes.style & INK_BOLD)) {
        encoder_add(encoder, "\033[1m");
        encoder->state.attributes.style |= INK_BOLD;
    }
    add_glyph(encoder, row->wanted[x].glyph);
    /* Terminals disagree about where the cursor is after the last column, and about widths. */
    encoder->state.x = x + 1 < row->cols && !glyph_is_wide(row->wanted[x].glyph) ? x + 1 : -1;
}

void encoder_erase_rest(struct encoder *encoder, const struct screen_row *row, int x)
{
    go_to(encoder, row, x);
    prepare_for(encoder, (struct screen_cell){' ', ATTRIBUTES_PLAIN});
    encoder_add(encoder, "\033[K");
}
