#include "term/painter.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/blocks.h"
#include "term/edits.h"

/* Erasing to the end of a row costs as much as this many spaces. */
enum { ERASE_BYTES = 3 };

/* Finding the nearest edit each time takes quadratic time, which is too long for more than this. */
enum { MAX_NEAREST_FIRST_EDITS = 64 };

/* Where the budget is ample, a frame of so few bytes is not worth the time to make shorter. */
enum { SHORT_FRAME = 80, AMPLE_BUDGET = 16 * SHORT_FRAME };

struct painter {
    int cols, rows;
    unsigned clear_count;
    bool is_starving; /* the last frame had room for urgent cells only */
    struct painter_settings settings;
    int16_t colour_numbers[COLOUR_COUNT]; /* the terminal's, under those settings */

    struct cell *source;        /* the last canvas */
    struct screen_cell *wanted; /* what the terminal should show for it */
    struct screen_cell *shown;  /* what the terminal has been sent */
    struct ink *shown_inks;     /* of the shown cells: erasing an urgent cell is urgent too */
    uint8_t *waited;            /* frames for which a cell has differed */
    bool *row_is_up_to_date;    /* `shown` equals `wanted` */

    struct edit *edits;  /* of the frame being made */
    struct edit *sorted; /* a copy, in the order that is being tried */
    size_t edit_count, edit_capacity, sorted_capacity;
};

struct painter *painter_new(int cols, int rows)
{
    const size_t cells = (size_t)cols * (size_t)rows;
    struct painter *painter = memory_new(1, sizeof *painter);
    painter->cols = cols;
    painter->rows = rows;
    painter->settings.colours = -1;
    painter->source = memory_new(cells, sizeof *painter->source);
    painter->wanted = memory_new(cells, sizeof *painter->wanted);
    painter->shown = memory_new(cells, sizeof *painter->shown);
    painter->shown_inks = memory_new(cells, sizeof *painter->shown_inks);
    painter->waited = memory_new(cells, sizeof *painter->waited);
    painter->row_is_up_to_date = memory_new((size_t)rows, sizeof *painter->row_is_up_to_date);
    return painter;
}

void painter_free(struct painter *painter)
{
    if (!painter)
        return;
    free(painter->source);
    free(painter->wanted);
    free(painter->shown);
    free(painter->shown_inks);
    free(painter->waited);
    free(painter->row_is_up_to_date);
    free(painter->edits);
    free(painter->sorted);
    free(painter);
}

static void apply_settings(struct painter *painter, struct painter_settings settings)
{
    if (settings.palette == painter->settings.palette &&
        settings.colours == painter->settings.colours &&
        settings.shows_decoration == painter->settings.shows_decoration &&
        settings.inverts_top_blocks == painter->settings.inverts_top_blocks)
        return;
    painter->settings = settings;
    for (int colour = 0; colour < COLOUR_COUNT; colour++)
        painter->colour_numbers[colour] =
            (int16_t)(settings.colours > 0
                          ? palette_lookup(settings.palette, (enum colour)colour, settings.colours)
                          : -1);
    /* No canvas holds glyph 0, so every cell will differ from this and be converted again. */
    memset(painter->source, 0, (size_t)(painter->cols * painter->rows) * sizeof *painter->source);
}

/* A font's blocks may stop a pixel short of the top of the cell, which draws a line through every
 * picture. A background leaves no gap. So a block with a solid top is shown as its complement in
 * reverse video. */
static struct screen_cell invert_top_block(struct screen_cell cell)
{
    static const uint32_t complements[][2] = {
        {U'█', ' '}, {U'▀', U'▄'}, {U'▛', U'▗'}, {U'▜', U'▖'}};
    for (size_t i = 0; i < COUNT_OF(complements); i++) {
        if (cell.glyph == complements[i][0]) {
            cell.glyph = complements[i][1];
            cell.attributes.style ^= INK_REVERSE;
            break;
        }
    }
    return cell;
}

/* At some sizes of a font the gap is at the bottom instead, and inverting then draws a line under
 * the block. So a block is inverted only where a gap at its top would be seen. */
static bool top_gap_would_show(struct cell cell, struct cell above)
{
    const bool above_reaches_down = glyph_is_block(above.glyph) && above.glyph != UPPER_HALF;
    return cell.glyph == FULL_BLOCK || cell.ink.back != COLOUR_DEFAULT || above_reaches_down ||
           above.ink.back != COLOUR_DEFAULT || (above.ink.style & INK_REVERSE);
}

/* Leaves out what the terminal cannot show. Reverse video makes shapes, so where it cannot be
 * combined with colour it is kept; bold gives way. */
static struct screen_cell limit_to(const struct capabilities *capabilities, struct screen_cell cell)
{
    struct screen_attributes *attributes = &cell.attributes;
    attributes->style &= (uint8_t)capabilities->styles;
    if (attributes->style & INK_REVERSE & ~capabilities->styles_with_colour)
        attributes->fore = attributes->back = -1;
    if (attributes->fore >= 0 || attributes->back >= 0)
        attributes->style &= (uint8_t)capabilities->styles_with_colour;
    if (cell.glyph == '~' && capabilities->lacks_tilde)
        cell.glyph = '-';
    return cell;
}

static struct screen_cell screen_cell_of(const struct painter *painter,
                                         const struct capabilities *capabilities,
                                         const struct canvas *canvas, int x, int y)
{
    const struct cell source = canvas_shown(canvas, x, y);
    const struct ink ink = source.ink;
    if (ink.priority == PRIORITY_DECORATION && !painter->settings.shows_decoration)
        return SCREEN_ERASED;
    struct screen_cell cell = {
        source.glyph,
        {painter->colour_numbers[ink.fore], painter->colour_numbers[ink.back], ink.style}};
    if (painter->settings.inverts_top_blocks && (capabilities->styles_with_colour & INK_REVERSE) &&
        top_gap_would_show(source, canvas_get(canvas, x, y - 1)))
        cell = invert_top_block(cell);
    cell = limit_to(capabilities, cell);
    if (screen_cell_is_blank(cell))
        cell.attributes = (struct screen_attributes){.fore = -1, .back = cell.attributes.back};
    return cell;
}

static void read_canvas(struct painter *painter, const struct canvas *canvas,
                        const struct capabilities *capabilities)
{
    const int cols = painter->cols;
    bool has_changed = false;
    for (int y = 0; y < painter->rows; y++) {
        const struct cell *cells = &canvas->cells[y * canvas->stride];
        struct cell *source = &painter->source[y * cols];
        const bool blocks_may_change = has_changed && painter->settings.inverts_top_blocks;
        has_changed = memcmp(source, cells, (size_t)cols * sizeof *cells) != 0;
        if (!has_changed && !blocks_may_change)
            continue;
        painter->row_is_up_to_date[y] = false;
        for (int x = 0; x < cols; x++) {
            /* Half of a wide character depends on the cell beside it, and a block on that above. */
            if (memcmp(&source[x], &cells[x], sizeof *cells) != 0 ||
                glyph_is_half(cells[x].glyph) ||
                (blocks_may_change && glyph_is_block(cells[x].glyph))) {
                source[x] = cells[x];
                painter->wanted[y * cols + x] = screen_cell_of(painter, capabilities, canvas, x, y);
            }
        }
    }
    if (!capabilities->can_write_last_cell)
        painter->wanted[cols * painter->rows - 1] = SCREEN_ERASED;
}

static void clear_screen(struct painter *painter, struct encoder *encoder)
{
    const size_t cells = (size_t)painter->cols * (size_t)painter->rows;
    encoder_clear_screen(encoder);
    for (size_t i = 0; i < cells; i++)
        painter->shown[i] = SCREEN_ERASED;
    memset(painter->shown_inks, 0, cells * sizeof *painter->shown_inks);
    memset(painter->row_is_up_to_date, 0,
           (size_t)painter->rows * sizeof *painter->row_is_up_to_date);
    painter->clear_count++;
}

/* True when so much must be erased that clearing the screen and starting again takes fewer bytes.
 */
static bool clearing_is_shorter(const struct painter *painter)
{
    int to_erase = 0, to_keep = 0;
    for (int i = 0; i < painter->cols * painter->rows; i++) {
        if (screen_cells_equal(painter->shown[i], SCREEN_ERASED))
            continue;
        to_erase += screen_cells_equal(painter->wanted[i], SCREEN_ERASED);
        to_keep += painter->shown[i].glyph == painter->wanted[i].glyph;
    }
    return to_erase > 3 * to_keep + painter->cols;
}

/* The cell's place among the ORDER_ values of edits.h. */
static int order_of(const struct painter *painter, int index)
{
    const struct screen_cell wanted = painter->wanted[index];
    struct screen_cell recoloured = painter->shown[index];
    recoloured.attributes.fore = wanted.attributes.fore;

    const enum cell_priority priority = painter->source[index].ink.priority;
    int order = priority == PRIORITY_DECORATION ? ORDER_DECORATION : ORDER_NORMAL;
    if (screen_cells_equal(recoloured, wanted))
        order = ORDER_RECOLOUR;
    else if (priority == PRIORITY_URGENT || painter->shown_inks[index].priority == PRIORITY_URGENT)
        order = ORDER_URGENT;
    return order - painter->waited[index];
}

static void note_shown(struct painter *painter, int index)
{
    painter->shown[index] = painter->wanted[index];
    painter->shown_inks[index] = painter->source[index].ink;
    painter->waited[index] = 0;
}

/* Replaces the edits in the blank end of a row by one, if that is shorter. */
static void merge_erasures(struct painter *painter, size_t first_of_row, int y)
{
    int blank_from = (y + 1) * painter->cols;
    while (blank_from > y * painter->cols &&
           screen_cells_equal(painter->wanted[blank_from - 1], SCREEN_ERASED))
        blank_from--;

    size_t first = painter->edit_count;
    int order = ORDER_RECOLOUR;
    while (first > first_of_row && painter->edits[first - 1].index >= blank_from)
        order = min_int(order, painter->edits[--first].order);
    if (painter->edit_count - first <= ERASE_BYTES)
        return;
    painter->edits[first].erases = true;
    painter->edits[first].order = order;
    painter->edit_count = first + 1;
}

/* A cell that passes from one group to another needs an edit even if it looks the same, since
 * neither group is whole without it. */
static bool is_up_to_date(const struct painter *painter, int index)
{
    return screen_cells_equal(painter->shown[index], painter->wanted[index]) &&
           (painter->shown_inks[index].group == painter->source[index].ink.group ||
            screen_cells_equal(painter->wanted[index], SCREEN_ERASED));
}

static void list_edits(struct painter *painter, bool can_erase)
{
    painter->edit_count = 0;
    for (int y = 0; y < painter->rows; y++) {
        if (painter->row_is_up_to_date[y])
            continue;
        const size_t first = painter->edit_count;
        painter->edits = memory_reserve(painter->edits, &painter->edit_capacity,
                                        first + (size_t)painter->cols, sizeof *painter->edits);
        for (int i = y * painter->cols; i < (y + 1) * painter->cols; i++) {
            if (is_up_to_date(painter, i))
                note_shown(painter, i);
            else
                painter->edits[painter->edit_count++] =
                    (struct edit){.index = i, .order = order_of(painter, i)};
        }
        painter->row_is_up_to_date[y] = painter->edit_count == first;
        if (can_erase)
            merge_erasures(painter, first, y);
    }
}

static void write_edit(const struct painter *painter, struct encoder *encoder, struct edit edit)
{
    const int x = edit.index % painter->cols, y = edit.index / painter->cols;
    const struct screen_row row = {&painter->shown[edit.index - x],
                                   &painter->wanted[edit.index - x], painter->cols, y};
    if (edit.erases)
        encoder_erase_rest(encoder, &row, x);
    else
        encoder_put(encoder, &row, x);
}

static void write_edits(const struct painter *painter, struct encoder *encoder, size_t count)
{
    for (size_t i = 0; i < count; i++)
        write_edit(painter, encoder, painter->sorted[i]);
}

static void sort_by_position(struct painter *painter, size_t count)
{
    for (size_t i = 0; i < count; i++)
        painter->sorted[i].key = (uint64_t)painter->sorted[i].index;
    edits_sort_by_key(painter->sorted, count);
}

static uint64_t attributes_key(struct screen_attributes attributes)
{
    return (uint64_t)attributes.style << 18 | (uint64_t)(attributes.back + 1) << 9 |
           (uint64_t)(attributes.fore + 1);
}

/* Expects them sorted by position. The current attributes come first. A blank can be written in any
 * foreground, so it goes with a glyph that follows it closely, or else with the edit before. */
static void sort_by_attributes(struct painter *painter, size_t count,
                               struct screen_attributes current)
{
    struct edit *edits = painter->sorted;
    uint64_t group = 0;
    for (size_t i = 0; i < count; i++) {
        size_t lead = i;
        while (screen_cell_is_blank(painter->wanted[edits[lead].index]) && lead + 1 < count &&
               edits[lead + 1].index <= edits[i].index + 3)
            lead++;
        const struct screen_cell cell = painter->wanted[edits[lead].index];
        if (!screen_cells_equal(cell, SCREEN_ERASED))
            group = attributes_key(cell.attributes) ^ attributes_key(current);
        edits[i].key = group << 32 | (uint64_t)edits[i].index;
    }
    edits_sort_by_key(edits, count);
}

/* The bytes that go before an edit's glyph: those that reach its cell and set its attributes. */
static size_t approach_length(const struct painter *painter, struct encoder *encoder,
                              struct edit edit)
{
    const struct encoder_state start = encoder->state;
    char glyph[UTF8_LONGEST];
    write_edit(painter, encoder, edit);
    const size_t length = encoder->state.length - start.length;
    encoder->state = start;
    return length - utf8_encode(painter->wanted[edit.index].glyph, glyph);
}

static bool continues_run(const struct painter *painter, struct edit before, struct edit edit)
{
    return before.index + 1 == edit.index &&
           attributes_key(painter->wanted[before.index].attributes) ==
               attributes_key(painter->wanted[edit.index].attributes);
}

/* Expects them sorted by position. Goes each time to the run of cells that takes the fewest bytes
 * to approach. */
static void write_nearest_first(struct painter *painter, struct encoder *encoder, size_t count)
{
    struct edit *edits = painter->sorted;
    for (; count > 0; count--) {
        size_t nearest = 0, least = SIZE_MAX;
        for (size_t i = 0; i < count && least > 0; i++) {
            if (i > 0 && continues_run(painter, edits[i - 1], edits[i]))
                continue;
            const size_t length = approach_length(painter, encoder, edits[i]);
            nearest = length < least ? i : nearest;
            least = length < least ? length : least;
        }
        write_edit(painter, encoder, edits[nearest]);
        memmove(&edits[nearest], &edits[nearest + 1], (count - nearest - 1) * sizeof *edits);
    }
}

enum write_order { BY_POSITION, BY_ATTRIBUTES, NEAREST_FIRST };

static void write_in_order(struct painter *painter, struct encoder *encoder, size_t count,
                           enum write_order order)
{
    memcpy(painter->sorted, painter->edits, count * sizeof(struct edit));
    sort_by_position(painter, count);
    if (order == BY_ATTRIBUTES)
        sort_by_attributes(painter, count, encoder->state.attributes);
    if (order == NEAREST_FIRST)
        write_nearest_first(painter, encoder, count);
    else
        write_edits(painter, encoder, count);
}

/* Writes the first `count` edits in the shortest of the orders, and returns the bytes taken. */
static size_t write_shortest(struct painter *painter, struct encoder *encoder, size_t count)
{
    const struct encoder_state start = encoder->state;
    painter->sorted =
        memory_reserve(painter->sorted, &painter->sorted_capacity, count, sizeof(struct edit));

    const enum write_order last = count <= MAX_NEAREST_FIRST_EDITS ? NEAREST_FIRST : BY_ATTRIBUTES;
    enum write_order best = BY_POSITION;
    size_t least = SIZE_MAX;
    for (enum write_order order = BY_POSITION; order <= last; order++) {
        encoder->state = start;
        write_in_order(painter, encoder, count, order);
        if (encoder->state.length <= least) {
            least = encoder->state.length;
            best = order;
        }
    }
    if (best != last) {
        encoder->state = start;
        write_in_order(painter, encoder, count, best);
    }
    return least - start.length;
}

/* Writes the first `count` edits, or nothing if they take more than the budget. */
static bool write_if_it_fits(struct painter *painter, struct encoder *encoder, size_t count,
                             size_t budget)
{
    const struct encoder_state start = encoder->state;
    if (budget >= AMPLE_BUDGET && count <= SHORT_FRAME / 2) {
        for (size_t i = 0; i < count; i++)
            write_edit(painter, encoder, painter->edits[i]);
        if (encoder->state.length - start.length <= SHORT_FRAME)
            return true;
        encoder->state = start;
    }
    if (count <= budget && write_shortest(painter, encoder, count) <= budget)
        return true;
    encoder->state = start;
    return false;
}

/* Writes as many edits as fit, the most important first, and returns how many. The first group goes
 * even if it does not fit. */
static size_t write_most_important(struct painter *painter, struct encoder *encoder, size_t budget)
{
    const struct encoder_state start = encoder->state;
    const struct edit_inks inks = {painter->shown_inks, painter->source, painter->cols,
                                   painter->rows};
    edits_sort_by_priority(painter->edits, painter->edit_count, &inks, painter->is_starving);
    size_t fitting = 1, too_many = painter->edit_count;
    while (fitting + 1 < too_many) {
        const size_t count = (fitting + too_many) / 2;
        *(write_if_it_fits(painter, encoder, count, budget) ? &fitting : &too_many) = count;
        encoder->state = start;
    }
    fitting = edits_whole_groups(painter->edits, painter->edit_count, fitting);
    write_shortest(painter, encoder, fitting);
    return fitting;
}

/* Records that the first `written` edits were sent, and that the rest have waited another frame. */
static void note_frame(struct painter *painter, size_t written)
{
    painter->is_starving = written < painter->edit_count;
    for (size_t i = 0; i < painter->edit_count; i++) {
        const struct edit edit = painter->edits[i];
        if (i >= written) {
            if (painter->waited[edit.index] < UINT8_MAX)
                painter->waited[edit.index]++;
            continue;
        }
        painter->is_starving &= edit_is_urgent(edit);
        for (int index = edit.index; index < edit_end(edit, painter->cols); index++)
            note_shown(painter, index);
    }
}

bool painter_paint(struct painter *painter, struct encoder *encoder, const struct canvas *canvas,
                   struct painter_settings settings, size_t budget)
{
    const bool can_erase = encoder->capabilities->erase_rest_of_row.length > 0;
    apply_settings(painter, settings);
    read_canvas(painter, canvas, encoder->capabilities);
    if (painter->clear_count == 0)
        clear_screen(painter, encoder);
    list_edits(painter, can_erase);

    size_t written = painter->edit_count;
    if (written > 0 && !write_if_it_fits(painter, encoder, written, budget)) {
        if (clearing_is_shorter(painter)) {
            clear_screen(painter, encoder);
            list_edits(painter, can_erase);
            written = painter->edit_count;
        }
        if (written > 0 && !write_if_it_fits(painter, encoder, written, budget))
            written = write_most_important(painter, encoder, budget);
    }
    note_frame(painter, written);
    return written == painter->edit_count;
}

unsigned painter_clear_count(const struct painter *painter)
{
    return painter->clear_count;
}
