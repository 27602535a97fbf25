#include "formats/maze_text/row_kinds.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_NUMBERS = 8 };

struct statistics {
    const struct symbol_grid *grid;
    int usual_length, usual_rows;
    size_t counts[SYMBOL_COUNT], total; /* in the rows that may be maze; blanks are not totalled */
    size_t spaces;                      /* in those rows, without indentation */
    struct symbol_set frequent;
    struct symbol_set cells; /* what a row of the maze is expected to be made of */
};

/* How many whole numbers a line has if it has nothing else, as in "10 10", "(3, 4)" or "11x11". */
static int count_numbers(const char *text, long *first)
{
    int count = 0;
    for (text += strspn(text, " \t(["); *text; text += strspn(text, " \t,;()[]")) {
        char *end = NULL;
        const long number = strtol(text, &end, 10);
        if (!isdigit((unsigned char)*text) || end - text > 5 || ++count > MOST_NUMBERS)
            return 0;
        *first = count == 1 ? number : *first;
        text = end + strspn(end, " ");
        text += count == 1 && *text && strchr("xX*", *text);
    }
    return count;
}

/* A route written as its moves, after a line that gives an end. */
static bool is_route(const struct symbol_grid *grid, int y)
{
    const struct symbol_row *row = &grid->rows[y];
    long ignored = 0;
    return y > 2 && row->length > 0 && !row->line->text[strspn(row->line->text, "NESWUDLR, ")] &&
           count_numbers(row[-1].line->text, &ignored) == 2;
}

/* Whether a row is one unusual character repeated. That may be a rule or a code fence, so it is not
 * counted. */
static bool is_uniform(const struct symbol_grid *grid, const struct symbol_row *row)
{
    const int indent = symbol_row_indent(row);
    const uint8_t symbol = row->length > 0 ? row->symbols[indent] : ' ';
    return symbol < 0x80 && ispunct(symbol) && !grid->solid.has[symbol] && symbol != '.' &&
           symbol != '%' && symbol_row_count(row, symbol) == row->length - indent;
}

/* The spaces in the first few lines, if those hold only numbers. They are no sign that spaces are
 * floor. */
static size_t count_header_spaces(const struct symbol_grid *grid, size_t most)
{
    size_t spaces = 0;
    long ignored = 0;
    for (int y = 0; y < grid->height && y <= 3; y++) {
        const struct symbol_row *row = &grid->rows[y];
        if (count_numbers(row->line->text, &ignored) == 0)
            return spaces <= most ? spaces : 0;
        spaces += (size_t)(symbol_row_count(row, ' ') - symbol_row_indent(row));
    }
    return 0;
}

static void count_symbols(struct statistics *statistics)
{
    const struct symbol_grid *grid = statistics->grid;
    statistics->usual_length = symbol_grid_usual_length(grid);
    for (int y = 0; y < grid->height; y++)
        statistics->usual_rows += grid->rows[y].length == statistics->usual_length;
    size_t indents = 0;
    memcpy(statistics->counts, grid->counts, sizeof statistics->counts);
    for (int y = 0; y < grid->height; y++) {
        const struct symbol_row *row = &grid->rows[y];
        const bool is_usual =
            row->length == statistics->usual_length && statistics->usual_rows >= 3;
        if (row->counts_up || is_route(grid, y) || is_uniform(grid, row) ||
            (!is_usual && !row->is_listed && line_has_words(row->line)))
            for (int x = 0; x < row->length; x++)
                statistics->counts[row->symbols[x]]--;
        else
            indents += (size_t)symbol_row_indent(row);
    }
    statistics->spaces = statistics->counts[' '] - indents;
    statistics->spaces -= count_header_spaces(grid, statistics->spaces);
    for (int symbol = ' ' + 1; symbol < SYMBOL_COUNT; symbol++)
        statistics->total += statistics->counts[symbol];
}

static bool is_number(const struct symbol_grid *grid, int symbol)
{
    const char *name = grid->table.names[symbol];
    return isdigit((unsigned char)name[name[0] == '-']) || symbol == SYMBOL_OTHER;
}

static bool is_hex_letter(int symbol)
{
    return symbol < 0x80 && isxdigit(symbol) && !isdigit(symbol);
}

/* Decides which symbols a row of the maze may have. If many cells are numbers, every number is
 * allowed. */
static void find_cells(struct statistics *statistics, const struct symbol_set *named)
{
    const struct symbol_grid *grid = statistics->grid;
    size_t numbers = 0;
    size_t hex_letters = 0;
    for (int symbol = ' ' + 1; symbol < SYMBOL_COUNT; symbol++) {
        numbers += is_number(grid, symbol) ? statistics->counts[symbol] : 0;
        hex_letters += is_hex_letter(symbol) ? statistics->counts[symbol] : 0;
    }
    const bool in_numbers = 4 * numbers >= statistics->total && numbers > 0;
    const bool in_hex = in_numbers && 20 * (numbers + hex_letters) >= 17 * statistics->total &&
                        10 * hex_letters >= statistics->total;
    for (int symbol = ' ' + 1; symbol < SYMBOL_COUNT; symbol++) {
        const size_t count = statistics->counts[symbol];
        const bool is_usual = grid->solid.has[symbol] || symbol_is_usual_floor((uint8_t)symbol) ||
                              symbol == 'o' || symbol == '_';
        const char *name = grid->table.names[symbol];
        const bool lists_sides = name[0] && name[1] && !name[strspn(name, "NESW")];
        statistics->frequent.has[symbol] = count >= 3 && 12 * count >= statistics->total;
        statistics->cells.has[symbol] =
            named->has[symbol] || lists_sides || (in_hex && is_hex_letter(symbol)) ||
            (is_number(grid, symbol) ? in_numbers : is_usual || statistics->frequent.has[symbol]);
    }
}

/* Adds to the solid symbols the frequent one that is likeliest to be wall. */
static void find_solid(struct symbol_grid *grid, const struct statistics *statistics)
{
    int likeliest = 0;
    double best = -3.0;
    for (int symbol = ' ' + 1; symbol < SYMBOL_COUNT; symbol++) {
        const double odds = statistics->frequent.has[symbol]
                                ? symbol_wall_odds(&grid->table, (uint8_t)symbol)
                                : best;
        if (odds > best) {
            best = odds;
            likeliest = symbol;
        }
    }
    grid->solid.has[likeliest] = true;
}

/* Whether a row is a size or coordinates. A row of cells that was cut short must not count, so that
 * it is reported. */
static bool is_numbers(const struct statistics *statistics, const struct symbol_row *row)
{
    long first = 0;
    const int count = row->is_listed ? 0 : count_numbers(row->line->text, &first);
    const bool spaces_are_floor = 10 * statistics->spaces > statistics->total;
    if (count == 0 ||
        (row->length == statistics->usual_length && statistics->usual_rows > 1 &&
         (row->is_separated || !strpbrk(row->line->text, " ,") || count == 1 || spaces_are_floor)))
        return false;
    for (int x = 0; x < row->length; x++)
        if (row->symbols[x] != ' ' && !statistics->frequent.has[row->symbols[x]])
            return row->length != statistics->usual_length || !row->is_separated;
    if (row->is_separated)
        return row->length != statistics->usual_length &&
               (count <= 2 || 2 * count <= statistics->usual_length);
    return !spaces_are_floor && (count > 1 || (first >= 10 && (first == statistics->usual_length ||
                                                               first == statistics->usual_rows)));
}

static bool is_letter(uint8_t symbol)
{
    return symbol < 0x80 && isalpha(symbol);
}

/* Two different letters that are neither cells nor marks, in a run of three or more. */
static bool has_words(const struct statistics *statistics, const struct symbol_row *row)
{
    int length = 0;
    uint8_t unusual = 0;
    bool varies = false;
    for (int x = 0; x < row->length; x++) {
        const uint8_t symbol = row->symbols[x];
        const char *name = statistics->grid->table.names[symbol];
        const bool is_unusual = !statistics->cells.has[symbol] && !symbol_usual_mark(symbol);
        if (row->is_separated) {
            if (is_unusual && row->length != statistics->usual_length &&
                is_letter((uint8_t)name[0]) && name[1])
                return true;
        } else if (!is_letter(symbol)) {
            length = unusual = 0;
            varies = false;
        } else {
            varies |= is_unusual && unusual && unusual != symbol;
            unusual = is_unusual ? symbol : unusual;
            if (++length >= 3 && varies)
                return true;
        }
    }
    return false;
}

/* Whether the row holds just one character that could be a mark. A 'v' would be an arrow. */
static bool is_lone_mark(const struct symbol_row *row)
{
    const uint8_t symbol = row->symbols[row->length - 1];
    return !row->is_separated && symbol_row_indent(row) == row->length - 1 &&
           ((is_letter(symbol) && symbol != 'v' && symbol != 'V') || symbol == '@' ||
            symbol == '$');
}

/* A row of the maze may have a few other symbols: marks, things on the floor, or typing errors. */
static enum row_kind classify(const struct statistics *statistics, const struct symbol_row *row)
{
    int cells = 0;
    int others = 0;
    for (int x = 0; x < row->length; x++) {
        const uint8_t symbol = row->symbols[x];
        if (statistics->cells.has[symbol])
            cells++;
        else if (symbol != ' ' && !symbol_usual_mark(symbol))
            others++;
    }
    if (row->counts_up)
        return ROW_PROSE;
    if (is_numbers(statistics, row))
        return ROW_NUMBERS;
    if (cells == 0 && others == 1 && is_lone_mark(row))
        return ROW_MARKS;
    const bool fits = row->length == statistics->usual_length && statistics->usual_rows >= 2;
    if (others > 0 && (cells < (fits ? 1 : 2) * others || has_words(statistics, row)))
        return ROW_PROSE;
    return cells > 0 ? ROW_DRAWING : row->length > 0 ? ROW_MARKS : ROW_BLANK;
}

enum row_kind *row_kinds_find(struct symbol_grid *grid, const char *walls)
{
    struct statistics statistics = {.grid = grid};
    const struct symbol_set named = symbols_named(&grid->table, walls ? walls : "");
    count_symbols(&statistics);
    find_cells(&statistics, &named);
    find_solid(grid, &statistics);
    for (int symbol = 0; walls && symbol < SYMBOL_COUNT; symbol++)
        grid->solid.has[symbol] = named.has[symbol];

    enum row_kind *kinds = memory_new((size_t)grid->height, sizeof *kinds);
    for (int y = 0; y < grid->height; y++)
        kinds[y] = is_route(grid, y) ? ROW_PROSE : classify(&statistics, &grid->rows[y]);

    /* A size on two lines may start with a number that could be cells. */
    long first = 0;
    if (grid->height > 2 && kinds[1] == ROW_NUMBERS &&
        count_numbers(grid->rows[0].line->text, &first) == 1)
        kinds[0] = ROW_NUMBERS;
    return kinds;
}
