#include "term/encoder.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/blocks.h"
#include "canvas/canvas.h"

/* The length of a move that cannot be made: more bytes than any that can. */
enum { IMPOSSIBLE = 1000000 };

enum { SHIFT_IN = 0x0f };

struct encoder encoder_new(const struct capabilities *capabilities)
{
    return (struct encoder){.capabilities = capabilities,
                            .state = {.x = -1, .attributes = SCREEN_PLAIN}};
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

/* Whether xterm may draw the glyph wider than its cell, as measured in DejaVu Sans Mono from 8 to
 * 14 points. */
static bool may_overhang(uint32_t glyph)
{
    if (glyph < 0x80)
        return glyph != 0 && strchr("#%&AKRTWXY_kw", (int)glyph);
    return glyph < BRAILLE_BLANK || glyph > BRAILLE_BLANK + 0xff;
}

/*
 * xterm clips text to the run of characters that it came in, not to each cell. So a glyph that is a
 * pixel too wide marks the next cell, and the mark stays when the glyph goes. Any control code ends
 * a run, and Shift In has no other effect.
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

/* Whether writing the cell's glyph with the current attributes would show it rightly. */
static bool can_show(struct screen_attributes current, struct screen_cell cell)
{
    if (screen_cell_is_blank(cell))
        return current.back == cell.attributes.back && !(current.style & INK_REVERSE);
    return screen_attributes_equal(current, cell.attributes);
}

static bool is_bright(int colour)
{
    return colour >= 8 && colour < 16;
}

/* A style can be taken away only by resetting all attributes. Some terminals show a bright colour
 * by turning bold on, which would then outlast the colour. */
static bool needs_reset(struct screen_attributes from, struct screen_attributes to)
{
    return (from.style & ~to.style) || (is_bright(from.fore) && !is_bright(to.fore)) ||
           (is_bright(from.back) && !is_bright(to.back));
}

/* One parameter of SGR, ANSI's sequence for attributes. `base` is 30 for the foreground and 40 for
 * the background. */
static void add_colour_parameter(struct encoder *encoder, int base, int colour)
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

static void add_attributes_in_one(struct encoder *encoder, struct screen_attributes from,
                                  struct screen_attributes to)
{
    encoder_add(encoder, "\033[");
    if (screen_attributes_equal(to, SCREEN_PLAIN)) {
        add_byte(encoder, 'm');
        return;
    }
    if (needs_reset(from, to)) {
        add_byte(encoder, ';'); /* an empty parameter is 0, which resets */
        from = SCREEN_PLAIN;
    }
    if (to.style & ~from.style & INK_BOLD)
        encoder_add(encoder, "1;");
    if (to.style & ~from.style & INK_REVERSE)
        encoder_add(encoder, "7;");
    if (to.fore != from.fore)
        add_colour_parameter(encoder, 30, to.fore);
    if (to.back != from.back)
        add_colour_parameter(encoder, 40, to.back);
    encoder->bytes[encoder->state.length - 1] = 'm';
}

/* With the entry's own strings, which cannot return just one colour to its default. */
static void add_attributes_one_by_one(struct encoder *encoder, struct screen_attributes from,
                                      struct screen_attributes to)
{
    const struct capabilities *capabilities = encoder->capabilities;
    if (needs_reset(from, to) || (to.fore < 0 && from.fore >= 0) ||
        (to.back < 0 && from.back >= 0)) {
        encoder_add(encoder, capabilities->plain.bytes);
        from = SCREEN_PLAIN;
    }
    if (to.style & ~from.style & INK_BOLD)
        encoder_add(encoder, capabilities->bold.bytes);
    if (to.style & ~from.style & INK_REVERSE)
        encoder_add(encoder, capabilities->reverse.bytes);
    if (to.fore != from.fore)
        encoder_add(encoder, capabilities_colour(to.fore, false).bytes);
    if (to.back != from.back)
        encoder_add(encoder, capabilities_colour(to.back, true).bytes);
}

static void set_attributes(struct encoder *encoder, struct screen_attributes attributes)
{
    if (encoder->capabilities->takes_short_forms)
        add_attributes_in_one(encoder, encoder->state.attributes, attributes);
    else
        add_attributes_one_by_one(encoder, encoder->state.attributes, attributes);
    encoder->state.attributes = attributes;
}

static void set_attributes_for(struct encoder *encoder, struct screen_cell cell)
{
    if (!can_show(encoder->state.attributes, cell))
        set_attributes(encoder, cell.attributes);
}

/* The bytes that move the cursor `count` cells by CSI count letter. */
static int counted_length(const struct capability_move *move, int count)
{
    return move->has_ansi_count ? 3 + digits(count) : IMPOSSIBLE;
}

/* The same by moving one cell at a time. */
static int repeated_length(const struct capability_move *move, int count)
{
    return count == 0 || move->by_one.length > 0 ? count * move->by_one.length : IMPOSSIBLE;
}

static int move_length(const struct encoder *encoder, enum cursor_direction direction, int count)
{
    const struct capability_move *move = &encoder->capabilities->moves[direction];
    return min_int(counted_length(move, count), repeated_length(move, count));
}

static void add_move(struct encoder *encoder, enum cursor_direction direction, int count)
{
    const struct capability_move *move = &encoder->capabilities->moves[direction];
    if (repeated_length(move, count) < counted_length(move, count)) {
        for (int i = 0; i < count; i++)
            encoder_add(encoder, move->by_one.bytes);
        return;
    }
    encoder_add(encoder, "\033[");
    add_number(encoder, count);
    add_byte(encoder, (char)('A' + direction));
}

/* tmux may be running in an xterm, and does not pass Shift In on; see add_glyph(). There a blank
 * beside a block is made bold instead, which cannot be seen but does end the run. */
static bool needs_bold_blank(const struct encoder *encoder, const struct screen_row *row, int x)
{
    return encoder->capabilities->is_tmux && screen_cell_is_blank(row->wanted[x]) &&
           ((x > 0 && glyph_is_block(row->wanted[x - 1].glyph)) ||
            (x + 1 < row->cols && glyph_is_block(row->wanted[x + 1].glyph)));
}

/* The bytes that move right by writing the cells between again. IMPOSSIBLE if that would change
 * one of them, or be longer than a plain move. */
static int retype_length(const struct encoder *encoder, const struct screen_row *row, int from,
                         int to)
{
    const int limit = move_length(encoder, CURSOR_RIGHT, to - from);
    int length = 0;
    for (int x = from; x < to; x++) {
        length += row->wanted[x].glyph < 0x80 ? 1 : 3;
        if (length > limit || !can_show(encoder->state.attributes, row->wanted[x]) ||
            !screen_cells_equal(row->wanted[x], row->shown[x]) ||
            needs_bold_blank(encoder, row, x) || glyph_is_half(row->wanted[x].glyph))
            return IMPOSSIBLE;
    }
    return length;
}

static int sideways_length(const struct encoder *encoder, const struct screen_row *row, int from,
                           int to)
{
    if (to < from)
        return move_length(encoder, CURSOR_LEFT, from - to);
    return min_int(retype_length(encoder, row, from, to),
                   move_length(encoder, CURSOR_RIGHT, to - from));
}

static void move_sideways(struct encoder *encoder, const struct screen_row *row, int from, int to)
{
    if (to < from) {
        add_move(encoder, CURSOR_LEFT, from - to);
    } else if (retype_length(encoder, row, from, to) == IMPOSSIBLE) {
        add_move(encoder, CURSOR_RIGHT, to - from);
    } else {
        for (int x = from; x < to; x++)
            add_glyph(encoder, row->wanted[x].glyph);
    }
}

static bool address_needs_column(const struct encoder *encoder, int x)
{
    return x > 0 || !encoder->capabilities->takes_short_forms;
}

static int address_length(const struct encoder *encoder, int x, int y)
{
    if (!encoder->capabilities->has_ansi_address)
        return capabilities_address(x, y).length;
    return 3 + digits(y + 1) + (address_needs_column(encoder, x) ? 1 + digits(x + 1) : 0);
}

static void add_address(struct encoder *encoder, int x, int y)
{
    if (!encoder->capabilities->has_ansi_address) {
        encoder_add(encoder, capabilities_address(x, y).bytes);
        return;
    }
    encoder_add(encoder, "\033[");
    add_number(encoder, y + 1);
    if (address_needs_column(encoder, x)) {
        add_byte(encoder, ';');
        add_number(encoder, x + 1);
    }
    add_byte(encoder, 'H');
}

/* Moves from where the cursor is. Returns false, having done nothing, unless that is shorter than
 * giving the cell's address. */
static bool try_relative_move(struct encoder *encoder, const struct screen_row *row, int x)
{
    const struct capability *to_margin = &encoder->capabilities->to_first_column;
    const enum cursor_direction vertical = row->y > encoder->state.y ? CURSOR_DOWN : CURSOR_UP;
    const int rows = abs(row->y - encoder->state.y);
    const int direct = sideways_length(encoder, row, encoder->state.x, x);
    const int by_margin = to_margin->length > 0
                              ? to_margin->length + sideways_length(encoder, row, 0, x)
                              : IMPOSSIBLE;
    if (move_length(encoder, vertical, rows) + min_int(direct, by_margin) >=
        address_length(encoder, x, row->y))
        return false;

    if (by_margin < direct)
        encoder_add(encoder, to_margin->bytes);
    add_move(encoder, vertical, rows);
    move_sideways(encoder, row, by_margin < direct ? 0 : encoder->state.x, x);
    return true;
}

static void move_to(struct encoder *encoder, const struct screen_row *row, int x)
{
    if (x == encoder->state.x && row->y == encoder->state.y)
        return;
    if (!encoder->capabilities->can_move_in_style &&
        !screen_attributes_equal(encoder->state.attributes, SCREEN_PLAIN))
        set_attributes(encoder, SCREEN_PLAIN);
    if (encoder->state.x < 0 || !try_relative_move(encoder, row, x))
        add_address(encoder, x, row->y);
    encoder->state.x = x;
    encoder->state.y = row->y;
}

void encoder_clear_screen(struct encoder *encoder)
{
    const struct capabilities *capabilities = encoder->capabilities;
    encoder_add(encoder, capabilities->takes_short_forms ? "\033[m" : capabilities->plain.bytes);
    encoder_add(encoder, capabilities->clear.bytes);
    encoder->state.x = encoder->state.y = 0;
    encoder->state.attributes = SCREEN_PLAIN;
}

void encoder_put(struct encoder *encoder, const struct screen_row *row, int x)
{
    x -= row->wanted[x].glyph == GLYPH_SECOND_HALF;
    move_to(encoder, row, x);
    set_attributes_for(encoder, row->wanted[x]);
    if (needs_bold_blank(encoder, row, x) && !(encoder->state.attributes.style & INK_BOLD)) {
        encoder_add(encoder, encoder->capabilities->bold.bytes);
        encoder->state.attributes.style |= INK_BOLD;
    }
    add_glyph(encoder, row->wanted[x].glyph);
    /* Terminals disagree about where the cursor is after the last column, and about widths. */
    encoder->state.x = x + 1 < row->cols && !glyph_is_wide(row->wanted[x].glyph) ? x + 1 : -1;
}

void encoder_erase_rest(struct encoder *encoder, const struct screen_row *row, int x)
{
    move_to(encoder, row, x);
    set_attributes_for(encoder, SCREEN_ERASED);
    encoder_add(encoder, encoder->capabilities->erase_rest_of_row.bytes);
}
