#include "formats/maze_text/alphabet.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "formats/maze_text/plausibility.h"

enum { MOST_GROUPS = 6 };

/* A symbol that is sure to be wall has these odds. */
static const double STRONG_ODDS = 2.5;

/* Symbols that are wall or floor together: one alone, or all the strokes of a line drawing. */
struct group {
    uint8_t symbol; /* '|' for the strokes */
    bool is_strokes;
    size_t count;
    double odds;
};

struct groups {
    const struct symbol_grid *grid;
    struct group items[MOST_GROUPS]; /* the commonest first */
    int count;
    size_t area;
};

static bool has_line_drawing(const struct symbol_grid *grid)
{
    size_t boxes = 0;
    for (int symbol = SYMBOL_BOX + 1; symbol < SYMBOL_BLOCK; symbol++)
        boxes += grid->counts[symbol];
    return boxes > 0 || grid->counts['|'] > 0;
}

/* Whether a letter that usually marks an end, such as B or E, is wall or floor here. It must be
 * common, and at most one other symbol may be. */
static bool is_material_letter(const struct symbol_grid *grid, uint8_t symbol, size_t area)
{
    int others = 0;
    for (int other = ' '; other < SYMBOL_COUNT; other++)
        others += !symbol_usual_mark((uint8_t)other) && 8 * grid->counts[other] >= area;
    return grid->counts[symbol] >= 5 && 6 * grid->counts[symbol] >= area && others < 2;
}

/* Inserts a group in order of count, unless it is too rare to be wall or floor. */
static void add_group(struct groups *groups, struct group group)
{
    if (group.count < 3 && !(group.count == 2 && groups->area <= 16))
        return;
    int place = groups->count < MOST_GROUPS ? groups->count++ : MOST_GROUPS;
    for (; place > 0 && groups->items[place - 1].count < group.count; place--)
        if (place < MOST_GROUPS)
            groups->items[place] = groups->items[place - 1];
    if (place < MOST_GROUPS)
        groups->items[place] = group;
}

/* If one symbol is surely wall, the others are likelier than usual to be floor, or things that lie
 * on it. */
static void adjust_odds_for_context(struct groups *groups)
{
    const struct group *main_wall = NULL;
    for (int i = 0; i < groups->count && !main_wall; i++)
        main_wall = groups->items[i].odds >= STRONG_ODDS || groups->items[i].is_strokes
                        ? &groups->items[i]
                        : NULL;
    for (int i = 0; i < groups->count; i++) {
        struct group *group = &groups->items[i];
        const bool is_digit = group->symbol < 0x80 && isdigit(group->symbol);
        const bool is_rare = 10 * group->count < groups->area;
        if (group == main_wall || group->odds < 0.0 ||
            (main_wall && group->odds > main_wall->odds + 0.5))
            continue;
        if (!main_wall)
            group->odds -= is_rare && group->odds == 0.0 ? 0.5 : 0.0;
        else if (group->odds >= STRONG_ODDS ||
                 (symbol_is_usual_wall(group->symbol) && !is_digit && group->symbol != '+'))
            group->odds = 0.3 * group->odds;
        else
            group->odds = -0.8;
    }
}

static struct groups find_groups(const struct symbol_grid *grid)
{
    struct groups groups = {.grid = grid, .area = (size_t)grid->width * (size_t)grid->height};
    struct group strokes = {.symbol = '|', .is_strokes = true, .odds = 2.0};
    const bool joins_strokes = has_line_drawing(grid);
    size_t blanks = groups.area;
    for (int i = ' ' + 1; i < SYMBOL_COUNT; i++) {
        const uint8_t symbol = (uint8_t)i;
        const size_t count = grid->counts[symbol];
        blanks -= count;
        if (joins_strokes && symbol_arms(symbol))
            strokes.count += count;
        else if (count > 0 &&
                 (!symbol_usual_mark(symbol) || is_material_letter(grid, symbol, groups.area)))
            add_group(&groups,
                      (struct group){symbol, false, count, symbol_wall_odds(&grid->table, symbol)});
    }
    add_group(&groups, strokes);
    add_group(&groups, (struct group){' ', false, blanks, symbol_wall_odds(&grid->table, ' ')});
    adjust_odds_for_context(&groups);
    return groups;
}

static void set_group(struct symbol_set *set, const struct group *group, bool value)
{
    set->has[group->symbol] = value;
    for (int symbol = 0; group->is_strokes && symbol < SYMBOL_COUNT; symbol++)
        if (symbol_arms((uint8_t)symbol))
            set->has[symbol] = value;
}

static struct symbol_set find_material(const struct groups *groups)
{
    struct symbol_set material = {.has[' '] = true};
    for (int i = 0; i < groups->count; i++)
        if (i < 2 || 8 * groups->items[i].count >= groups->area)
            set_group(&material, &groups->items[i], true);
    return material;
}

static bool is_usual(const struct symbol_grid *grid, const struct alphabet *alphabet)
{
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        const uint8_t symbol = (uint8_t)i;
        const bool is_wall = alphabet->walls.has[symbol];
        if (grid->counts[symbol] > 0 &&
            (is_wall != symbol_is_usual_wall(symbol) ||
             (!is_wall && alphabet->material.has[symbol] && !symbol_is_usual_floor(symbol))))
            return false;
    }
    return true;
}

/* Why the result is hardly a maze, for the user; or null. */
static const char *find_doubt(const struct groups *groups, const struct alphabet *alphabet,
                              struct plausibility plausibility)
{
    const struct symbol_grid *grid = groups->grid;
    size_t shown = 0;
    size_t unusual = 0; /* neither usual nor one of the two commonest */
    double strongest = 0.0;
    for (int i = 0; i < groups->count; i++)
        strongest = fmax(strongest, groups->items[i].odds);
    for (int i = ' ' + 1; i < SYMBOL_COUNT; i++) {
        const uint8_t symbol = (uint8_t)i;
        const bool is_common =
            symbol == groups->items[0].symbol || symbol == groups->items[1].symbol;
        shown += grid->counts[symbol];
        if (!is_common && !symbol_is_usual_wall(symbol) && !symbol_is_usual_floor(symbol) &&
            !symbol_usual_mark(symbol))
            unusual += grid->counts[symbol];
    }
    if (alphabet->is_usual && unusual == 0)
        return NULL;
    if (grid->height < 2 || grid->width < 2)
        return "it is only one row or column";
    if (strongest < STRONG_ODDS && 4 * unusual > shown + 4)
        return "it has too many kinds of cell; --walls says which are walls";
    if (strongest < 1.0 && plausibility.connected < 0.5)
        return "its floor is in many pieces; --walls says which cells are walls";
    return NULL;
}

/* Scores one alphabet. Bit i of `choice` makes group i wall. Symbols that are in no group keep
 * their usual meaning. */
static struct alphabet try_choice(const struct groups *groups, unsigned choice,
                                  const struct metadata *metadata)
{
    const struct symbol_grid *grid = groups->grid;
    struct alphabet alphabet = {.material = find_material(groups)};
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        alphabet.walls.has[symbol] =
            grid->counts[symbol] > 0 && (symbol_is_usual_wall((uint8_t)symbol) ||
                                         symbol_wall_odds(&grid->table, (uint8_t)symbol) >= 3.0);
    bool has_digit_floor = false;
    for (int i = 0; i < groups->count; i++) {
        const struct group *group = &groups->items[i];
        set_group(&alphabet.walls, group, choice >> i & 1);
        alphabet.odds += choice >> i & 1 ? group->odds : 0.0;
        has_digit_floor |= !(choice >> i & 1) && group->symbol >= '2' && group->symbol <= '9' &&
                           grid->counts['0'] == 0;
    }
    alphabet.walls.has['1'] &= !has_digit_floor || grid->counts['1'] >= 3;

    struct symbol_set sure_walls = alphabet.walls; /* one that stands alone may be a mark */
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        sure_walls.has[symbol] &= grid->counts[symbol] > 1 || alphabet.material.has[symbol];
    const struct plausibility plausibility =
        plausibility_measure(grid, &sure_walls, &alphabet.material, metadata);
    alphabet.is_usual = is_usual(grid, &alphabet);
    alphabet.odds += plausibility.odds;
    alphabet.doubt = find_doubt(groups, &alphabet, plausibility);
    return alphabet;
}

/* For a grid with only one common symbol. That keeps its usual meaning, but needs higher odds to be
 * wall if that would leave marks with no floor between them. */
static bool is_only_symbol_wall(const struct groups *groups)
{
    const size_t *counts = groups->grid->counts;
    const struct group *only = &groups->items[0];
    const bool has_only_marks =
        only->count < groups->area && counts[' '] + counts['.'] + counts['0'] == 0;
    return only->odds > (has_only_marks && groups->area > 16 ? 1.0 : 0.0);
}

/* Whether every group may be floor. That is ruled out if two symbols are frequent. */
static bool may_lack_walls(const struct groups *groups)
{
    return groups->count < 2 || 8 * groups->items[1].count < groups->area;
}

size_t alphabets_propose(const struct symbol_grid *grid, const struct metadata *metadata,
                         struct alphabet alphabets[2])
{
    const struct groups groups = find_groups(grid);
    const unsigned all = (1U << groups.count) - 1;
    double odds[1 << MOST_GROUPS];
    unsigned best = 0;
    for (unsigned choice = 0; choice <= all; choice++) {
        const struct alphabet alphabet = try_choice(&groups, choice, metadata);
        const bool is_possible = groups.count == 1 ? (choice == 1) == is_only_symbol_wall(&groups)
                                 : choice == 0     ? may_lack_walls(&groups)
                                                   : choice != all;
        odds[choice] = is_possible ? alphabet.odds + (alphabet.is_usual ? 1.0 : 0.0) : -INFINITY;
        best = odds[choice] > odds[best] ? choice : best;
    }
    const unsigned main_wall = best & ~(best - 1);
    unsigned rival = 0;
    for (unsigned choice = 1; choice < all; choice++)
        if (!(choice & main_wall) && choice != best && (rival == 0 || odds[choice] > odds[rival]))
            rival = choice;

    const size_t count = rival != 0 ? 2 : 1;
    for (size_t i = 0; i < count; i++) {
        alphabets[i] = try_choice(&groups, i == 0 ? best : rival, metadata);
        alphabets[i].odds = odds[i == 0 ? best : rival];
    }
    return count;
}

struct alphabet alphabet_named(const struct symbol_grid *grid, const char *walls)
{
    const struct groups groups = find_groups(grid);
    struct alphabet alphabet = {.walls = symbols_named(&grid->table, walls),
                                .material = find_material(&groups),
                                .is_named = true};
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        alphabet.material.has[symbol] |= alphabet.walls.has[symbol];
    return alphabet;
}

int alphabet_list(const struct symbol_grid *grid, const struct symbol_set *set,
                  const char *separator, char *text, size_t size)
{
    struct symbol_set left = *set;
    text[0] = '\0';
    for (int count = 0;; count++) {
        int commonest = 0;
        for (int symbol = ' '; symbol < SYMBOL_COUNT; symbol++)
            if (left.has[symbol] && grid->counts[symbol] > grid->counts[commonest])
                commonest = symbol;
        if (commonest == 0)
            return count;
        left.has[commonest] = false;
        const char *name = symbol_shown(&grid->table, (uint8_t)commonest);
        const size_t length = strlen(text);
        if (length + strlen(separator) + strlen(name) < size)
            snprintf(text + length, size - length, "%s%s", count > 0 ? separator : "", name);
    }
}
