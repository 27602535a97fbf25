#include "term/painter.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "term/edits.h"

/* Erasing to the end of a row costs as much as this many spaces. */
enum { ERASE_COST = 3 };

/* Trying every edit after every other takes too long for more than this. */
enum { MOST_TOURED_EDITS = 64 };

/* A frame this short, on a link with room for many, is not worth the time to make shorter. */
enum { SHORT_FRAME = 80, AMPLE_BUDGET = 16 * SHORT_FRAME };

#define BLANK ((struct screen_cell){' ', ATTRIBUTES_PLAIN})

struct painter {
    int cols, rows;
    unsigned clear_count;
    bool is_starving;
    struct painter_settings settings;
    int16_t numbers[COLOUR_COUNT];

    struct cell *source;        /* the last canvas */
    struct screen_cell *wanted; /* what that should cell like */
    struct screen_cell *shown;  /* what the terminal has been sent */
    struct ink *old_inks;       /* of what is shown: rubbing out the gun is part of moving it */
    uint8_t *waited;            /* frames for which a cell has differed */
    bool *row_is_settled;       /* `shown` equals `wanted` */

    struct edit *edits, *ordered;
    size_t edit_count, edit_capacity, ordered_capacity;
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
    painter->old_inks = memory_new(cells, sizeof *painter->old_inks);
    painter->waited = memory_new(cells, sizeof *painter->waited);
    painter->row_is_settled = memory_new((size_t)rows, sizeof *painter->row_is_settled);
    return painter;
}

void painter_free(struct painter *painter)
{
    if (!painter)
        return;
    free(painter->source);
    free(painter->wanted);
    free(painter->shown);
    free(painter->old_inks);
    free(painter->waited);
    free(painter->row_is_settled);
    free(painter->edits);
    free(painter->ordered);
    free(painter);
}

static void take_settings(struct painter *painter, struct painter_settings settings)
{
    if (settings.palette == painter->settings.palette &&
        settings.colours == painter->settings.colours &&
        settings.decorated == painter->settings.decorated &&
        settings.inverts_top_blocks == painter->settings.inverts_top_blocks)
        return;
    painter->settings = settings;
    for (int colour = 0; colour < COLOUR_COUNT; colour++)
        painter->numbers[colour] =
            (int16_t)(settings.colours > 0
                          ? palette_lookup(settings.palette, (enum colour)colour, settings.colours)
                          : -1);
    /* No canvas holds glyph 0, so every cell will be looked at again. */
    memset(painter->source, 0, (size_t)(painter->cols * painter->rows) * sizeof *painter->source);
}

/* A block that is solid along its top is shown as the rest of its cell, in reverse video. The
 * background leaves no gap, where the glyph would leave a line through every picture. */
static struct screen_cell with_top_filled(struct screen_cell cell)
{
    static const uint32_t opposites[][2] = {{U'█', ' '}, {U'▀', U'▄'}, {U'▛', U'▗'}, {U'▜', U'▖'}};
    for (size_t i = 0; i < COUNT_OF(opposites); i++) {
        if (cell.glyph == opposites[i][0]) {
            cell.glyph = opposites[i][1];
            cell.attributes.style ^= INK_REVERSE;
            break;
        }
    }
    return cell;
}

static struct screen_cell screen_cell_of(const struct painter *painter, struct cell source)
{
    if (source.ink.priority == PRIORITY_DECORATION && !painter->settings.decorated)
        return BLANK;
    struct screen_cell cell = {
        source.glyph,
        {painter->numbers[source.ink.fore], painter->numbers[source.ink.back], source.ink.style}};
    if (painter->settings.inverts_top_blocks)
        cell = with_top_filled(cell);
    if (screen_cell_is_blank(cell))
        cell.attributes = (struct screen_attributes){.fore = -1, .back = cell.attributes.back};
    return cell;
}

static void take_canvas(struct painter *painter, const struct canvas *canvas,
                        bool can_write_last_cell)
{
    const int cols = painter->cols;
    for (int y = 0; y < painter->rows; y++) {
        const struct cell *cells = &canvas->cells[y * canvas->stride];
        struct cell *source = &painter->source[y * cols];
        if (memcmp(source, cells, (size_t)cols * sizeof *cells) == 0)
            continue;
        painter->row_is_settled[y] = false;
        for (int x = 0; x < cols; x++) {
            /* What half of a wide character shows depends on the cell beside it. */
            if (memcmp(&source[x], &cells[x], sizeof *cells) != 0 ||
                glyph_is_half(cells[x].glyph)) {
                source[x] = cells[x];
                painter->wanted[y * cols + x] = screen_cell_of(painter, canvas_shown(canvas, x, y));
            }
        }
    }
    if (!can_write_last_cell)
        painter->wanted[cols * painter->rows - 1] = BLANK;
}

static void clear_screen(struct painter *painter, struct encoder *encoder)
{
    const size_t cells = (size_t)painter->cols * (size_t)painter->rows;
    encoder_clear_screen(encoder);
    for (size_t i = 0; i < cells; i++)
        painter->shown[i] = BLANK;
    memset(painter->old_inks, 0, cells * sizeof *painter->old_inks);
    memset(painter->row_is_settled, 0, (size_t)painter->rows * sizeof *painter->row_is_settled);
    painter->clear_count++;
}

/* True when the picture has changed so much that starting again is the quicker way. */
static bool clearing_pays(const struct painter *painter)
{
    int to_erase = 0, to_keep = 0;
    for (int i = 0; i < painter->cols * painter->rows; i++) {
        if (screen_cells_equal(painter->shown[i], BLANK))
            continue;
        to_erase += screen_cells_equal(painter->wanted[i], BLANK);
        to_keep += painter->shown[i].glyph == painter->wanted[i].glyph;
    }
    return to_erase > 3 * to_keep + painter->cols;
}

static int rank_of(const struct painter *painter, int index)
{
    const struct screen_cell wanted = painter->wanted[index];
    struct screen_cell tinted = painter->shown[index];
    tinted.attributes.fore = wanted.attributes.fore;

    const enum priority priority = painter->source[index].ink.priority;
    int rank = priority == PRIORITY_DECORATION ? ORDER_DECORATION : ORDER_NORMAL;
    if (screen_cells_equal(tinted, wanted))
        rank = ORDER_RECOLOUR;
    else if (priority == PRIORITY_URGENT || painter->old_inks[index].priority == PRIORITY_URGENT)
        rank = ORDER_URGENT;
    return rank - painter->waited[index];
}

static void note_shown(struct painter *painter, int index)
{
    painter->shown[index] = painter->wanted[index];
    painter->old_inks[index] = painter->source[index].ink;
    painter->waited[index] = 0;
}

/* Replaces the edits in the blank end of a row by one, if that is shorter. */
static void merge_erasures(struct painter *painter, size_t first_of_row, int y)
{
    int blank_from = (y + 1) * painter->cols;
    while (blank_from > y * painter->cols &&
           screen_cells_equal(painter->wanted[blank_from - 1], BLANK))
        blank_from--;

    size_t first = painter->edit_count;
    int rank = ORDER_RECOLOUR;
    while (first > first_of_row && painter->edits[first - 1].index >= blank_from)
        rank = min_int(rank, painter->edits[--first].rank);
    if (painter->edit_count - first <= ERASE_COST)
        return;
    painter->edits[first].erases = true;
    painter->edits[first].rank = rank;
    painter->edit_count = first + 1;
}

/* A cell that passes from one group to another is an edit even if it looks the same, since
 * neither group is whole without it. */
static bool is_settled(const struct painter *painter, int index)
{
    return screen_cells_equal(painter->shown[index], painter->wanted[index]) &&
           (painter->old_inks[index].group == painter->source[index].ink.group ||
            screen_cells_equal(painter->wanted[index], BLANK));
}

static void list_edits(struct painter *painter, bool can_erase)
{
    painter->edit_count = 0;
    for (int y = 0; y < painter->rows; y++) {
        if (painter->row_is_settled[y])
            continue;
        const size_t first = painter->edit_count;
        painter->edits = memory_reserve(painter->edits, &painter->edit_capacity,
                                        first + (size_t)painter->cols, sizeof *painter->edits);
        for (int i = y * painter->cols; i < (y + 1) * painter->cols; i++) {
            if (is_settled(painter, i))
                note_shown(painter, i);
            else
                painter->edits[painter->edit_count++] =
                    (struct edit){.index = i, .rank = rank_of(painter, i)};
        }
        painter->row_is_settled[y] = painter->edit_count == first;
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
        write_edit(painter, encoder, painter->ordered[i]);
}

static void order_by_place(struct painter *painter, size_t count)
{
    for (size_t i = 0; i < count; i++)
        painter->ordered[i].key = (uint64_t)painter->ordered[i].index;
    edits_sort_by_key(painter->ordered, count);
}

static uint64_t attributes_key(struct screen_attributes attributes)
{
    return (uint64_t)attributes.style << 18 | (uint64_t)(attributes.back + 1) << 9 |
           (uint64_t)(attributes.fore + 1);
}

/* From the order by place. The current attributes come first; a space, which needs none, stays
 * with the glyph that follows it closely, or else with the edit before. */
static void order_by_attributes(struct painter *painter, size_t count,
                                struct screen_attributes current)
{
    struct edit *edits = painter->ordered;
    uint64_t group = 0;
    for (size_t i = 0; i < count; i++) {
        size_t lead = i;
        while (screen_cell_is_blank(painter->wanted[edits[lead].index]) && lead + 1 < count &&
               edits[lead + 1].index <= edits[i].index + 3)
            lead++;
        const struct screen_cell cell = painter->wanted[edits[lead].index];
        if (!screen_cells_equal(cell, BLANK))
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

/* From the order by place. Goes each time to the run of cells that is cheapest to approach. */
static void write_tour(struct painter *painter, struct encoder *encoder, size_t count)
{
    struct edit *edits = painter->ordered;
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

enum order { BY_PLACE, BY_ATTRIBUTES, BY_TOUR };

static void write_in_order(struct painter *painter, struct encoder *encoder, size_t count,
                           enum order order)
{
    memcpy(painter->ordered, painter->edits, count * sizeof(struct edit));
    order_by_place(painter, count);
    if (order == BY_ATTRIBUTES)
        order_by_attributes(painter, count, encoder->state.attributes);
    if (order == BY_TOUR)
        write_tour(painter, encoder, count);
    else
        write_edits(painter, encoder, count);
}

/* Writes the first `count` edits in the shortest of the orders, and returns the bytes taken. */
static size_t write_shortest(struct painter *painter, struct encoder *encoder, size_t count)
{
    const struct encoder_state start = encoder->state;
    painter->ordered =
        memory_reserve(painter->ordered, &painter->ordered_capacity, count, sizeof(struct edit));

    const enum order last = count <= MOST_TOURED_EDITS ? BY_TOUR : BY_ATTRIBUTES;
    enum order best = BY_PLACE;
    size_t least = SIZE_MAX;
    for (enum order order = BY_PLACE; order <= last; order++) {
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

static bool fits(struct painter *painter, struct encoder *encoder, size_t count, size_t budget)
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

/* Writes as many of the neediest edits as fit, and returns how many. The first group goes even if
 * it does not fit. */
static size_t write_neediest(struct painter *painter, struct encoder *encoder, size_t budget)
{
    const struct encoder_state start = encoder->state;
    const struct screen_inks inks = {painter->old_inks, painter->source, painter->cols,
                                     painter->rows};
    edits_sort_by_priority(painter->edits, painter->edit_count, &inks, painter->is_starving);
    size_t enough = 1, too_many = painter->edit_count;
    while (enough + 1 < too_many) {
        const size_t count = (enough + too_many) / 2;
        *(fits(painter, encoder, count, budget) ? &enough : &too_many) = count;
        encoder->state = start;
    }
    enough = edits_whole_groups(painter->edits, painter->edit_count, enough);
    write_shortest(painter, encoder, enough);
    return enough;
}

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
    take_settings(painter, settings);
    take_canvas(painter, canvas, encoder->capabilities->can_write_last_cell);
    if (painter->clear_count == 0)
        clear_screen(painter, encoder);
    list_edits(painter, encoder->capabilities->is_ansi);

    size_t written = painter->edit_count;
    if (written > 0 && !fits(painter, encoder, written, budget)) {
        if (clearing_pays(painter)) {
            clear_screen(painter, encoder);
            list_edits(painter, encoder->capabilities->is_ansi);
            written = painter->edit_count;
        }
        if (written > 0 && !fits(painter, encoder, written, budget))
            written = write_neediest(painter, encoder, budget);
    }
    note_frame(painter, written);
    return written == painter->edit_count;
}

unsigned painter_clear_count(const struct painter *painter)
{
    return painter->clear_count;
}
