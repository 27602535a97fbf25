#include "formats/maze_text/end_marks.h"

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
struct mark_candidate {
    uint8_t symbol;
    char letter;     /* its capital if it is ASCII, or else 0 */
    int affinity[2]; /* for the start and for the goal; from SURE up it needs no other evidence */
    int number;      /* its value, or 0 */
    size_t count;    /* a mark that is two characters wide counts once */
    struct point first;
    bool is_on_edge, is_wall;
};

struct mark_candidates {
    const struct symbol_grid *grid;
    struct mark_candidate items[MOST_CANDIDATES];
    int count;
    int open_gaps; /* in an outer wall, with no symbol in them */
};

static struct cell_list find_places(const struct symbol_grid *grid, uint8_t symbol)
{
    struct cell_list places = {0};
    for (int y = 0; y < grid->height && places.count < grid->counts[symbol]; y++) {
        const uint8_t *row = grid->rows[y].symbols;
        const uint8_t *end = row + grid->rows[y].length;
        for (const uint8_t *at = row; (at = memchr(at, symbol, (size_t)(end - at))); at++)
            cell_list_add(&places, (struct point){(int)(at - row), y});
    }
    return places;
}

/* How strongly a symbol suggests the start (`end` 0) or the goal (1). Negative if it suggests the
 * other. */
static int affinity_of(const char *name, char letter, int end)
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

static struct mark_candidate describe(const struct symbol_grid *grid, uint8_t symbol, bool is_wall)
{
    struct mark_candidate item = {.symbol = symbol,
                                  .letter = (char)(symbol < 0x80 ? toupper(symbol) : 0),
                                  .count = grid->counts[symbol],
                                  .is_wall = is_wall};
    for (int end = 0; end < 2; end++)
        item.affinity[end] = affinity_of(grid->table.names[symbol], item.letter, end);
    const char *name = grid->table.names[symbol];
    symbol_parse_number(name, strlen(name), &item.number);
    if (item.count > 2)
        return item;
    struct cell_list places = find_places(grid, symbol);
    assert(places.count > 0);
    item.first = places.cells[0];
    item.is_on_edge = true;
    for (size_t i = 0; i < places.count; i++) {
        const struct point at = places.cells[i];
        item.is_on_edge &=
            at.x == 0 || at.y == 0 || at.x == grid->width - 1 || at.y == grid->height - 1;
        item.count -= at.y == item.first.y && at.x == item.first.x + 1;
    }
    cell_list_free(&places);
    return item;
}

static void find_candidates(struct mark_candidates *all, const struct symbol_set *walls,
                            const struct symbol_set *material)
{
    const struct symbol_grid *grid = all->grid;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = ' ' + 1; i < SYMBOL_COUNT && all->count < MOST_CANDIDATES; i++) {
            const uint8_t symbol = (uint8_t)i;
            const size_t count = grid->counts[symbol];
            if (count == 0 || material->has[symbol] || symbol_arms(symbol) ||
                (walls->has[symbol] && count > 1) ||
                (symbol_usual_mark(symbol) != 0) != (pass == 0))
                continue;
            const struct mark_candidate item = describe(grid, symbol, walls->has[symbol]);
            all->items[all->count++] = item;
            all->open_gaps -= item.is_on_edge && !item.is_wall ? (int)item.count : 0;
        }
    }
}

static bool is_known_pair(const struct mark_candidate *start, const struct mark_candidate *goal)
{
    static const char pairs[] =
        " SE SG SF ST SD SX AB AZ P. PG PE PF RC RE MC ME IF IO IS IX EX O* "
        "12 23 34 32 @$ @> @% <> ";
    const char pair[] = {' ', start->letter, goal->letter, ' ', '\0'};
    return start->letter && goal->letter && strstr(pairs, pair);
}

/* A doubtful symbol is no end if the outer wall has just the gaps that are needed, unless it lies
 * on the edge itself. */
static bool may_be_end(const struct mark_candidates *all, const struct mark_candidate *item,
                       int end, int gaps_needed)
{
    return item->affinity[end] >= SURE || (item->count == 1 && item->affinity[end] >= 0 &&
                                           (all->open_gaps != gaps_needed || item->is_on_edge));
}

static double score_end(const struct mark_candidate *item, int end)
{
    return max_int(item->affinity[end], 0) + (item->count == 1 ? 2.5 : 0.0) +
           (symbol_usual_mark(item->symbol) == (char)item->symbol ? 0.25 : 0.0) +
           (item->is_on_edge ? 1.5 : 0.0) - (item->is_wall ? 1.0 : 0.0);
}

/* Higher for a likelier start and goal; 0 if they cannot be those. */
static double score_pair(const struct mark_candidates *all, const struct mark_candidate *start,
                         const struct mark_candidate *goal)
{
    const bool has_sure = start->affinity[0] >= SURE || goal->affinity[1] >= SURE;
    const bool is_known = is_known_pair(start, goal) &&
                          (start->count == 1 || start->affinity[0] >= SURE) &&
                          (goal->count == 1 || goal->affinity[1] >= SURE || goal->letter == '.' ||
                           (start->letter == '3' && goal->count <= 8));
    const int gaps_needed = has_sure ? 1 : 2;
    if (start == goal || (start->is_wall && goal->is_wall && start->letter != '#') ||
        (!is_known &&
         !(may_be_end(all, start, 0, gaps_needed) && may_be_end(all, goal, 1, gaps_needed))))
        return 0.0;
    /* Where numbers stand for several things, the lowest two are usually the ends. */
    const double low_code_bonus =
        start->number > 0 && goal->number == start->number + 1 ? 1.0 / start->number : 0.0;
    const bool is_food = start->letter == 'P' && goal->letter == '.';
    return 20.0 + low_code_bonus + score_end(start, 0) + score_end(goal, 1) +
           (is_known ? 6.0 : 0.0) + (is_food ? 12.0 : 0.0) - (start->affinity[0] < 0 ? 1.0 : 0.0);
}

static double score_alone(const struct mark_candidates *all, const struct mark_candidate *item,
                          int end)
{
    if (item->affinity[end] >= SURE)
        return 20.0 + score_end(item, end);
    if (item->is_wall || item->count > 1 || item->affinity[!end] > item->affinity[end] ||
        symbol_is_usual_floor(item->symbol) || (all->open_gaps >= 2 && !item->is_on_edge))
        return 0.0;
    return item->affinity[end] > 0 || (end == 1 && all->count == 1) ? score_end(item, end) : 0.0;
}

struct choice {
    const struct mark_candidate *ends[2];
    double score;
};

/* `start` and `goal` are indices of candidates, or `all->count` for no mark. */
static struct choice choice_of(const struct mark_candidates *all, int start, int goal)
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
    const struct mark_candidate *a = choice->ends[0];
    const struct mark_candidate *b = choice->ends[1];
    if (a->number > 0 && b->number > 0)
        return a->number < b->number;
    return a->first.y != b->first.y ? a->first.y < b->first.y : a->first.x < b->first.x;
}

static struct end_mark mark_of(const struct symbol_grid *grid, const struct mark_candidate *item)
{
    return item ? (struct end_mark){item->symbol, find_places(grid, item->symbol)}
                : (struct end_mark){0};
}

/* A symbol that occurs twice and marks both ends, if `best` does not have both; or null. */
static const struct mark_candidate *find_repeated(const struct mark_candidates *all,
                                                  const struct choice *best)
{
    const struct mark_candidate *repeated = NULL;
    for (int i = 0; i < all->count && !(best->ends[0] && best->ends[1]); i++) {
        const struct mark_candidate *item = &all->items[i];
        const bool is_sure = item->affinity[0] >= SURE || item->affinity[1] >= SURE;
        if (all->grid->counts[item->symbol] == 2 && item->count == 2 && all->count == 1 &&
            !symbol_is_usual_floor(item->symbol) &&
            (is_sure ? item->is_on_edge && all->open_gaps == 0
                     : item->is_on_edge || all->open_gaps != 2))
            repeated = item;
    }
    return repeated;
}

static struct end_marks mark_both_ends(const struct symbol_grid *grid,
                                       const struct mark_candidate *repeated)
{
    struct end_marks marks = {.ends = {mark_of(grid, repeated), mark_of(grid, repeated)}};
    assert(marks.ends[1].places.count == 2);
    marks.ends[1].places.cells[0] = marks.ends[1].places.cells[1];
    marks.ends[0].places.count = marks.ends[1].places.count = 1;
    return marks;
}

struct end_marks end_marks_find(const struct symbol_grid *grid, const struct symbol_set *walls,
                                const struct symbol_set *material, struct outline_gaps gaps)
{
    struct mark_candidates all = {.grid = grid, .open_gaps = (int)gaps.count};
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
    const struct mark_candidate *repeated = find_repeated(&all, &best);
    if (repeated)
        return mark_both_ends(grid, repeated);
    struct end_marks marks = {0};
    for (int end = 0; end < 2; end++) {
        marks.ends[end] = mark_of(grid, best.ends[end]);
        if (best.ends[end] && rival.ends[end] != best.ends[end])
            marks.rivals[end] = mark_of(grid, rival.ends[end]);
    }
    return marks;
}

void end_marks_free(struct end_marks *marks)
{
    for (int end = 0; end < 2; end++) {
        cell_list_free(&marks->ends[end].places);
        cell_list_free(&marks->rivals[end].places);
    }
}

bool end_marks_include(const struct end_marks *marks, uint8_t symbol)
{
    return symbol == marks->ends[0].symbol || symbol == marks->ends[1].symbol ||
           symbol == marks->rivals[0].symbol || symbol == marks->rivals[1].symbol;
}

/* What it takes to turn marks into ends. */
struct mark_context {
    const struct symbol_grid *grid;
    struct cell_layout layout;
    struct maze_reading *reading;
};

static struct point cell_at(const struct mark_context *context, struct point place)
{
    const struct cell_layout layout = context->layout;
    const struct maze *maze = &context->reading->maze;
    return (struct point){
        clamp_int((place.x - layout.origin.x) / layout.pitch.x, 0, maze->width - 1),
        clamp_int((place.y - layout.origin.y) / layout.pitch.y, 0, maze->height - 1)};
}

struct mark_name {
    char text[16];
};

static struct mark_name name_at(const struct symbol_grid *grid, struct point place)
{
    const uint8_t symbol = symbol_grid_at(grid, place.x, place.y);
    struct mark_name name = {{symbol_usual_mark(symbol)}};
    if (!name.text[0])
        memcpy(name.text, grid->table.names[symbol], sizeof name.text);
    return name;
}

/* Another place that claims the same end, or null. A goal may be marked in many places. A start may
 * be marked in two side by side, where cells are two characters wide. */
static const struct point *find_conflict(const struct mark_context *context,
                                         const struct end_marks *marks, int end)
{
    if (marks->rivals[end].symbol)
        return marks->rivals[end].places.cells;
    const struct cell_list *places = &marks->ends[end].places;
    const struct point first = cell_at(context, places->cells[0]);
    for (size_t i = 1; end == 0 && i < places->count; i++) {
        const struct point cell = cell_at(context, places->cells[i]);
        if (cell.y != first.y || cell.x - first.x > !context->reading->maze.is_lattice)
            return &places->cells[i];
    }
    return NULL;
}

static void report_conflict(const struct mark_context *context, struct point one,
                            struct point other, int end)
{
    const char *role = end == 0 ? "start" : "goal";
    const struct point a = cell_at(context, one);
    const struct point b = cell_at(context, other);
    struct maze_reading *reading = context->reading;
    snprintf(reading->ends_fault, sizeof reading->ends_fault,
             "%s at %d,%d and %s at %d,%d could both mark the %s; remove one, or give --%s",
             name_at(context->grid, one).text, a.x, a.y, name_at(context->grid, other).text, b.x,
             b.y, role, role);
    reading->ends_line = context->grid->rows[max_int(one.y, other.y)].line->number;
}

static void give_end(const struct mark_context *context, const struct cell_list *places, int end)
{
    struct maze_reading *reading = context->reading;
    struct maze_ends *ends = &reading->ends;
    const struct mark_name name = name_at(context->grid, places->cells[0]);
    char reason[32];
    snprintf(reason, sizeof reason, "mark %s", name.text);
    reading->mark_reasons[end] = memory_copy_string(reason);
    const bool is_letter = isalpha((unsigned char)name.text[0]) && !name.text[1];
    const char letter = (char)(is_letter ? name.text[0] : "SG"[end]);
    if (end == 0) {
        ends->start = cell_at(context, places->cells[0]);
        ends->start_reason = reading->mark_reasons[end];
        ends->start_letter = letter;
        return;
    }
    for (size_t i = 0; i < places->count; i++)
        cell_list_add(&ends->goals, cell_at(context, places->cells[i]));
    ends->goal_reason = reading->mark_reasons[end];
    ends->goal_letter = letter;
}

void end_marks_give_ends(const struct end_marks *marks, const struct symbol_grid *grid,
                         struct cell_layout layout, const struct maze_ends *given,
                         struct maze_reading *reading)
{
    const struct mark_context context = {grid, layout, reading};
    for (int end = 0; end < 2; end++) {
        const struct cell_list *places = &marks->ends[end].places;
        if (places->count == 0)
            continue;
        const struct point *conflict = find_conflict(&context, marks, end);
        const bool is_given = given && (end == 0 ? given->start_reason : given->goal_reason);
        if (!reading->ends_line)
            reading->ends_line = grid->rows[places->cells[0].y].line->number;
        if (!conflict)
            give_end(&context, places, end);
        else if (!is_given && !reading->ends_fault[0])
            report_conflict(&context, places->cells[0], *conflict, end);
    }
}
