#include "formats/maze_text/marks.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_text/words.h"

enum { MOST_CANDIDATES = 32, SURE = 8 };

/* A symbol that may be a mark. */
struct candidate {
    uint8_t symbol;
    char letter;   /* its capital if it is ASCII, or else 0 */
    int liking[2]; /* for the start and for the goal; from SURE up it needs no other evidence */
    int number;    /* its value, or 0 */
    size_t count;  /* a mark that is two characters wide counts once */
    struct point first;
    bool is_on_edge, is_wall;
};

struct candidates {
    const struct sheet *sheet;
    struct candidate items[MOST_CANDIDATES];
    int count;
    int open_gaps; /* in an outer wall, with no symbol in them */
};

static struct cell_list find_places(const struct sheet *sheet, uint8_t symbol)
{
    struct cell_list places = {0};
    for (int y = 0; y < sheet->height && places.count < sheet->counts[symbol]; y++) {
        const uint8_t *row = sheet->rows[y].symbols;
        const uint8_t *end = row + sheet->rows[y].length;
        for (const uint8_t *at = row; (at = memchr(at, symbol, (size_t)(end - at))); at++)
            cell_list_add(&places, (struct point){(int)(at - row), y});
    }
    return places;
}

static int liking_of(const char *name, char letter, int end)
{
    static const char *const usual[] = {"SA", "EGFB"};
    static const char *const common[] = {"P@MRI", "X$TCD"};
    static const char *const pictures[] = {"🟢🟩🐭🐁🚶🙂😀🤖",
                                           "🔴🟥🧀🏁🚩🚪🎯⭐"};
    if (!letter)
        return name_means(name, end == 0 ? MEANS_START : MEANS_GOAL)         ? SURE
               : (unsigned char)*name >= 0x80 && strstr(pictures[end], name) ? 4
                                                                             : 0;
    if (strchr(usual[end], letter))
        return SURE + (letter != 'A' && letter != 'B');
    return strchr(common[end], letter) ? 4 : strchr(usual[!end], letter) ? -SURE : 0;
}

static struct candidate describe(const struct sheet *sheet, uint8_t symbol, bool is_wall)
{
    struct candidate item = {.symbol = symbol,
                             .letter = (char)(symbol < 0x80 ? toupper(symbol) : 0),
                             .count = sheet->counts[symbol],
                             .is_wall = is_wall};
    for (int end = 0; end < 2; end++)
        item.liking[end] = liking_of(sheet->table.names[symbol], item.letter, end);
    const char *name = sheet->table.names[symbol];
    symbol_parse_number(name, strlen(name), &item.number);
    if (item.count > 2)
        return item;
    struct cell_list places = find_places(sheet, symbol);
    assert(places.count > 0);
    item.first = places.cells[0];
    item.is_on_edge = true;
    for (size_t i = 0; i < places.count; i++) {
        const struct point at = places.cells[i];
        item.is_on_edge &=
            at.x == 0 || at.y == 0 || at.x == sheet->width - 1 || at.y == sheet->height - 1;
        item.count -= at.y == item.first.y && at.x == item.first.x + 1;
    }
    cell_list_free(&places);
    return item;
}

static void find_candidates(struct candidates *all, const struct symbol_set *walls,
                            const struct symbol_set *material)
{
    const struct sheet *sheet = all->sheet;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = ' ' + 1; i < SYMBOL_COUNT && all->count < MOST_CANDIDATES; i++) {
            const uint8_t symbol = (uint8_t)i;
            const size_t count = sheet->counts[symbol];
            if (count == 0 || material->has[symbol] || symbol_arms(symbol) ||
                (walls->has[symbol] && count > 1) ||
                (symbol_usual_mark(symbol) != 0) != (pass == 0))
                continue;
            const struct candidate item = describe(sheet, symbol, walls->has[symbol]);
            all->items[all->count++] = item;
            all->open_gaps -= item.is_on_edge && !item.is_wall ? (int)item.count : 0;
        }
    }
}

static bool is_known_pair(const struct candidate *start, const struct candidate *goal)
{
    static const char pairs[] =
        " SE SG SF ST SD SX AB AZ P. PG PE PF RC RE MC ME IF IO IS IX EX O* "
        "12 23 34 32 @$ @> @% <> ";
    const char pair[] = {' ', start->letter, goal->letter, ' ', '\0'};
    return start->letter && goal->letter && strstr(pairs, pair);
}

/* A symbol that is not sure does not displace a gap in the outer wall, unless it is in one. */
static bool may_be_end(const struct candidates *all, const struct candidate *item, int end,
                       int gaps_needed)
{
    return item->liking[end] >= SURE || (item->count == 1 && item->liking[end] >= 0 &&
                                         (all->open_gaps != gaps_needed || item->is_on_edge));
}

static double score_end(const struct candidate *item, int end)
{
    return max_int(item->liking[end], 0) + (item->count == 1 ? 2.5 : 0.0) +
           (symbol_usual_mark(item->symbol) == (char)item->symbol ? 0.25 : 0.0) +
           (item->is_on_edge ? 1.5 : 0.0) - (item->is_wall ? 1.0 : 0.0);
}

/* 0 if they cannot be the ends. */
static double score_pair(const struct candidates *all, const struct candidate *start,
                         const struct candidate *goal)
{
    const bool has_sure = start->liking[0] >= SURE || goal->liking[1] >= SURE;
    const bool is_known = is_known_pair(start, goal) &&
                          (start->count == 1 || start->liking[0] >= SURE) &&
                          (goal->count == 1 || goal->liking[1] >= SURE || goal->letter == '.' ||
                           (start->letter == '3' && goal->count <= 8));
    const int gaps_needed = has_sure ? 1 : 2;
    if (start == goal || (start->is_wall && goal->is_wall && start->letter != '#') ||
        (!is_known &&
         !(may_be_end(all, start, 0, gaps_needed) && may_be_end(all, goal, 1, gaps_needed))))
        return 0.0;
    /* Of codes for several things, the least two are the ends. */
    const double earliness =
        start->number > 0 && goal->number == start->number + 1 ? 1.0 / start->number : 0.0;
    const bool is_food = start->letter == 'P' && goal->letter == '.';
    return 20.0 + earliness + score_end(start, 0) + score_end(goal, 1) + (is_known ? 6.0 : 0.0) +
           (is_food ? 12.0 : 0.0) - (start->liking[0] < 0 ? 1.0 : 0.0);
}

static double score_alone(const struct candidates *all, const struct candidate *item, int end)
{
    if (item->liking[end] >= SURE)
        return 20.0 + score_end(item, end);
    if (item->is_wall || item->count > 1 || item->liking[!end] > item->liking[end] ||
        symbol_is_usual_floor(item->symbol) || (all->open_gaps >= 2 && !item->is_on_edge))
        return 0.0;
    return item->liking[end] > 0 || (end == 1 && all->count == 1) ? score_end(item, end) : 0.0;
}

struct choice {
    const struct candidate *ends[2];
    double score;
};

/* Item `count` stands for no mark. */
static struct choice choice_of(const struct candidates *all, int start, int goal)
{
    struct choice choice = {{start < all->count ? &all->items[start] : NULL,
                             goal < all->count ? &all->items[goal] : NULL},
                            0.0};
    if (choice.ends[0] && choice.ends[1])
        choice.score = score_pair(all, choice.ends[0], choice.ends[1]);
    else if (choice.ends[0] || choice.ends[1])
        choice.score = score_alone(all, choice.ends[!choice.ends[0]], !choice.ends[0]);
    return choice;
}

static bool is_swap(const struct choice *a, const struct choice *b)
{
    return a->ends[0] == b->ends[1] && a->ends[1] == b->ends[0];
}

/* Of two marks that could be either end, the lesser number or the first one read is the start. */
static bool runs_forward(const struct choice *choice)
{
    const struct candidate *a = choice->ends[0];
    const struct candidate *b = choice->ends[1];
    if (a->number > 0 && b->number > 0)
        return a->number < b->number;
    return a->first.y != b->first.y ? a->first.y < b->first.y : a->first.x < b->first.x;
}

static struct mark mark_of(const struct sheet *sheet, const struct candidate *item)
{
    return item ? (struct mark){item->symbol, find_places(sheet, item->symbol)} : (struct mark){0};
}

/* One symbol in two places marks both ends if nothing else does. */
static const struct candidate *find_twins(const struct candidates *all, const struct choice *best)
{
    const struct candidate *twins = NULL;
    for (int i = 0; i < all->count && !(best->ends[0] && best->ends[1]); i++) {
        const struct candidate *item = &all->items[i];
        const bool is_sure = item->liking[0] >= SURE || item->liking[1] >= SURE;
        if (all->sheet->counts[item->symbol] == 2 && item->count == 2 && all->count == 1 &&
            !symbol_is_usual_floor(item->symbol) &&
            (is_sure ? item->is_on_edge && all->open_gaps == 0
                     : item->is_on_edge || all->open_gaps != 2))
            twins = item;
    }
    return twins;
}

static struct marks mark_twins(const struct sheet *sheet, const struct candidate *twins)
{
    struct marks marks = {.ends = {mark_of(sheet, twins), mark_of(sheet, twins)}};
    assert(marks.ends[1].places.count == 2);
    marks.ends[1].places.cells[0] = marks.ends[1].places.cells[1];
    marks.ends[0].places.count = marks.ends[1].places.count = 1;
    return marks;
}

struct marks marks_find(const struct sheet *sheet, const struct symbol_set *walls,
                        const struct symbol_set *material, struct gaps gaps)
{
    struct candidates all = {.sheet = sheet, .open_gaps = (int)gaps.count};
    find_candidates(&all, walls, material);
    if (gaps.wall_share < OUTLINE_WALLED_SHARE || all.open_gaps < 0)
        all.open_gaps = 0;

    struct choice best = {0};
    struct choice rival = {0};
    for (int start = 0; start <= all.count; start++) {
        for (int goal = 0; goal <= all.count; goal++) {
            const struct choice choice = choice_of(&all, start, goal);
            if (choice.score > best.score) {
                best = choice;
                rival = (struct choice){0};
            } else if (choice.score == best.score && best.ends[0] && best.ends[1] &&
                       is_swap(&best, &choice)) {
                best = runs_forward(&best) ? best : choice;
            } else if (choice.score == best.score && choice.score > 0.0 && rival.score == 0.0) {
                rival = choice;
            }
        }
    }
    const struct candidate *twins = find_twins(&all, &best);
    if (twins)
        return mark_twins(sheet, twins);
    struct marks marks = {0};
    for (int end = 0; end < 2; end++) {
        marks.ends[end] = mark_of(sheet, best.ends[end]);
        if (best.ends[end] && rival.ends[end] != best.ends[end])
            marks.rivals[end] = mark_of(sheet, rival.ends[end]);
    }
    return marks;
}

void marks_free(struct marks *marks)
{
    for (int end = 0; end < 2; end++) {
        cell_list_free(&marks->ends[end].places);
        cell_list_free(&marks->rivals[end].places);
    }
}

bool marks_include(const struct marks *marks, uint8_t symbol)
{
    return symbol == marks->ends[0].symbol || symbol == marks->ends[1].symbol ||
           symbol == marks->rivals[0].symbol || symbol == marks->rivals[1].symbol;
}

/* What it takes to turn marks into ends. */
struct giver {
    const struct sheet *sheet;
    struct cell_layout layout;
    struct maze_reading *reading;
};

static struct point cell_at(const struct giver *giver, struct point place)
{
    const struct cell_layout layout = giver->layout;
    const struct maze *maze = &giver->reading->maze;
    return (struct point){
        clamp_int((place.x - layout.origin.x) / layout.pitch.x, 0, maze->width - 1),
        clamp_int((place.y - layout.origin.y) / layout.pitch.y, 0, maze->height - 1)};
}

struct mark_name {
    char text[16];
};

static struct mark_name name_at(const struct sheet *sheet, struct point place)
{
    const uint8_t symbol = sheet_at(sheet, place.x, place.y);
    struct mark_name name = {{symbol_usual_mark(symbol)}};
    if (!name.text[0])
        memcpy(name.text, sheet->table.names[symbol], sizeof name.text);
    return name;
}

/* Another place that claims the same end, or null. A goal may be in many, and where cells are two
 * characters wide, so is a start. */
static const struct point *find_conflict(const struct giver *giver, const struct marks *marks,
                                         int end)
{
    if (marks->rivals[end].symbol)
        return marks->rivals[end].places.cells;
    const struct cell_list *places = &marks->ends[end].places;
    const struct point first = cell_at(giver, places->cells[0]);
    for (size_t i = 1; end == 0 && i < places->count; i++) {
        const struct point cell = cell_at(giver, places->cells[i]);
        if (cell.y != first.y || cell.x - first.x > !giver->reading->maze.is_lattice)
            return &places->cells[i];
    }
    return NULL;
}

static void report_conflict(const struct giver *giver, struct point one, struct point other,
                            int end)
{
    const char *role = end == 0 ? "start" : "goal";
    const struct point a = cell_at(giver, one);
    const struct point b = cell_at(giver, other);
    struct maze_reading *reading = giver->reading;
    snprintf(reading->ends_fault, sizeof reading->ends_fault,
             "%s at %d,%d and %s at %d,%d could both mark the %s; remove one, or give --%s",
             name_at(giver->sheet, one).text, a.x, a.y, name_at(giver->sheet, other).text, b.x, b.y,
             role, role);
    reading->ends_line = giver->sheet->rows[max_int(one.y, other.y)].line->number;
}

static void give_end(const struct giver *giver, const struct cell_list *places, int end)
{
    struct maze_reading *reading = giver->reading;
    struct maze_ends *ends = &reading->ends;
    const struct mark_name name = name_at(giver->sheet, places->cells[0]);
    char reason[32];
    snprintf(reason, sizeof reason, "mark %s", name.text);
    reading->mark_reasons[end] = memory_copy_string(reason);
    const bool is_letter = isalpha((unsigned char)name.text[0]) && !name.text[1];
    const char letter = (char)(is_letter ? name.text[0] : "SG"[end]);
    if (end == 0) {
        ends->start = cell_at(giver, places->cells[0]);
        ends->start_reason = reading->mark_reasons[end];
        ends->start_letter = letter;
        return;
    }
    for (size_t i = 0; i < places->count; i++)
        cell_list_add(&ends->goals, cell_at(giver, places->cells[i]));
    ends->goal_reason = reading->mark_reasons[end];
    ends->goal_letter = letter;
}

void marks_give_ends(const struct marks *marks, const struct sheet *sheet,
                     struct cell_layout layout, const struct maze_ends *given,
                     struct maze_reading *reading)
{
    const struct giver giver = {sheet, layout, reading};
    for (int end = 0; end < 2; end++) {
        const struct cell_list *places = &marks->ends[end].places;
        if (places->count == 0)
            continue;
        const struct point *conflict = find_conflict(&giver, marks, end);
        const bool is_given = given && (end == 0 ? given->start_reason : given->goal_reason);
        if (!reading->ends_line)
            reading->ends_line = sheet->rows[places->cells[0].y].line->number;
        if (!conflict)
            give_end(&giver, places, end);
        else if (!is_given && !reading->ends_fault[0])
            report_conflict(&giver, places->cells[0], *conflict, end);
    }
}
