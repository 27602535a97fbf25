#include "formats/maze_text/lattice.h"

#include <assert.h>
#include <string.h>

#include "base/maths.h"
#include "formats/maze_text/alphabet.h"
#include "formats/maze_text/end_marks.h"

enum { VERTICAL = ARM_UP | ARM_DOWN, HORIZONTAL = ARM_LEFT | ARM_RIGHT };

/* Where the lattice lies along one axis of the grid. */
struct axis {
    int first, last;
    int pitch;
};

struct lattice {
    const struct symbol_grid *grid;
    struct axis across, down;
    uint8_t arms[SYMBOL_COUNT];
    bool has_round_posts; /* o---o */
    bool is_solid;        /* walls are whole characters, in every other row and column */
    bool is_underlined;   /* |_|_|, where a row also holds the walls below it */
};

static unsigned arms_at(const struct lattice *lattice, int x, int y)
{
    return lattice->arms[symbol_grid_at(lattice->grid, x, y)];
}

/* Where there are no hyphens, horizontal walls may be underlines or equals signs. */
static void find_arms(struct lattice *lattice, const struct symbol_set *solid_walls)
{
    const size_t *counts = lattice->grid->counts;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        lattice->arms[symbol] = (uint8_t)(!solid_walls               ? symbol_arms((uint8_t)symbol)
                                          : solid_walls->has[symbol] ? ARMS_ALL
                                                                     : 0);
    if (solid_walls)
        return;
    if (lattice->has_round_posts)
        lattice->arms['o'] = ARMS_ALL;
    if (counts['-'] == 0)
        lattice->arms[counts['_'] > 0 ? '_' : '='] = HORIZONTAL;
}

static int common_divisor(int a, int b)
{
    while (b != 0) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static void find_extent(struct lattice *lattice)
{
    const struct symbol_grid *grid = lattice->grid;
    struct axis across = {grid->width, 0, 0};
    struct axis down = {grid->height, 0, 0};
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->rows[y].length; x++) {
            if (arms_at(lattice, x, y)) {
                across = (struct axis){min_int(across.first, x), max_int(across.last, x), 0};
                down = (struct axis){min_int(down.first, y), y, 0};
            }
        }
    }
    lattice->across = across;
    lattice->down = down;
}

/* Box-drawing characters show their walls by their arms, so they need no room between posts. */
static bool is_all_box_drawing(const struct symbol_grid *grid)
{
    return grid->counts['+'] + grid->counts['-'] + grid->counts['|'] == 0;
}

/* The pitch is the greatest that puts every stroke on a line of the lattice. */
static bool find_pitch(struct lattice *lattice, struct error *err)
{
    const struct symbol_grid *grid = lattice->grid;
    struct axis *across = &lattice->across;
    struct axis *down = &lattice->down;
    const bool may_be_dense = is_all_box_drawing(grid);
    for (int y = down->first; y <= down->last; y++) {
        for (int x = across->first; x <= across->last; x++) {
            const unsigned arms = arms_at(lattice, x, y);
            if (arms & VERTICAL || (x == across->last && y == down->last))
                across->pitch = common_divisor(x - across->first, across->pitch);
            if (arms & HORIZONTAL || y == down->last)
                down->pitch = common_divisor(y - down->first, down->pitch);
        }
        if (across->pitch == 1 && !may_be_dense)
            return line_error(grid->rows[y].line, err, "its walls are out of line with the posts");
        if (down->pitch == 1 && !may_be_dense && !lattice->is_underlined)
            return line_error(grid->rows[y].line, err, "%s",
                              y == down->last ? "a row of posts should close the drawing"
                                              : "rows of posts are not evenly spaced");
    }
    /* A row without underlines is a row of cells of its own, unless the cells are so wide that they
     * are probably several rows tall. */
    if (lattice->is_underlined && across->pitch < 2 * down->pitch - 1)
        down->pitch = 1;
    return true;
}

/* With few junctions the pitch may be finer than they show, since a wall also ends at a post. */
static void refine_pitch(struct lattice *lattice)
{
    struct axis *across = &lattice->across;
    struct axis *down = &lattice->down;
    struct point pitch = {across->pitch, down->pitch};
    int pitch_of_tips = 0; /* ╷ and ╵ are always posts, even in rows that are 1 apart */
    for (int y = down->first + 1; y < down->last; y++) {
        for (int x = across->first + 1; x < across->last; x++) {
            const unsigned arms = arms_at(lattice, x, y);
            if (arms & HORIZONTAL && !(arms_at(lattice, x - 1, y) && arms_at(lattice, x + 1, y)))
                pitch.x = common_divisor(x - across->first, pitch.x);
            if (arms & VERTICAL && !(arms_at(lattice, x, y - 1) && arms_at(lattice, x, y + 1)))
                pitch.y = common_divisor(y - down->first, pitch.y);
            if (arms == ARM_UP || arms == ARM_DOWN)
                pitch_of_tips = common_divisor(y - down->first, pitch_of_tips);
        }
    }
    across->pitch = pitch.x > 1 ? pitch.x : across->pitch;
    down->pitch = common_divisor(pitch_of_tips, pitch.y > 1 ? pitch.y : down->pitch);
}

static bool measure(struct lattice *lattice, struct error *err)
{
    find_extent(lattice);
    struct axis *across = &lattice->across;
    struct axis *down = &lattice->down;
    const struct line *top = lattice->grid->rows[0].line;
    if (across->first >= across->last || down->first >= down->last)
        return line_error(top, err, "a lattice needs walls round at least one cell");
    if (lattice->is_solid) {
        across->pitch = down->pitch = 2;
        return ((across->last - across->first) % 2 == 0 && (down->last - down->first) % 2 == 0) ||
               line_error(top, err, "a lattice of whole characters has an odd width and height");
    }
    if (!find_pitch(lattice, err))
        return false;
    if (is_all_box_drawing(lattice->grid) && !lattice->has_round_posts)
        refine_pitch(lattice);
    return true;
}

static int count_cells(struct axis axis)
{
    assert(axis.pitch > 0);
    return (axis.last - axis.first) / axis.pitch;
}

static bool is_on_inner_line(struct axis axis, int at)
{
    return axis.pitch > 1 && at > axis.first && at < axis.last &&
           (at - axis.first) % axis.pitch == 0;
}

/* Reads the wall that runs right or down from the post at x, y. */
static bool read_wall(const struct lattice *lattice, int x, int y, bool is_horizontal, bool *stands,
                      struct error *err)
{
    const int dx = is_horizontal;
    const int dy = !is_horizontal;
    const int length = (is_horizontal ? lattice->across.pitch : lattice->down.pitch) - 1;
    if (length == 0) {
        *stands = lattice->is_underlined
                      ? arms_at(lattice, x, y + 1) & VERTICAL
                      : arms_at(lattice, x, y) & (is_horizontal ? ARM_RIGHT : ARM_DOWN) &&
                            arms_at(lattice, x + dx, y + dy) & (is_horizontal ? ARM_LEFT : ARM_UP);
        return true;
    }
    int drawn = 0;
    bool is_marked = false;
    for (int i = 1; i <= length; i++) {
        drawn += arms_at(lattice, x + i * dx, y + i * dy) != 0;
        const uint8_t symbol = symbol_grid_at(lattice->grid, x + i * dx, y + i * dy);
        is_marked |= symbol_usual_mark(symbol) || (!lattice->arms[symbol] && symbol != ' ' &&
                                                   lattice->grid->counts[symbol] == 1);
    }
    const bool is_dash = is_horizontal && length == 3 && drawn == 1 && arms_at(lattice, x + 2, y);
    *stands = drawn == length || is_dash;
    if (*stands || drawn == 0 || is_marked)
        return true;
    return line_error(lattice->grid->rows[y + dy].line, err,
                      "the wall from column %d reaches only part of the way between its posts",
                      x + 1);
}

static bool read_walls(struct maze *maze, const struct lattice *lattice, struct error *err)
{
    for (int row = 0; row < maze->grid.height; row++) {
        const bool is_horizontal = row % 2 == 0;
        for (int column = is_horizontal; column < maze->grid.width; column += 2) {
            bool stands = false;
            if (!read_wall(lattice, lattice->across.first + column / 2 * lattice->across.pitch,
                           lattice->down.first + row / 2 * lattice->down.pitch, is_horizontal,
                           &stands, err))
                return false;
            grid_set(&maze->grid, column, row, !stands);
        }
    }
    maze_update_posts(maze);
    return true;
}

static bool check_marks(const struct lattice *lattice, const struct end_marks *marks,
                        struct error *err)
{
    const bool is_cramped = lattice->down.pitch == 1 && !lattice->is_underlined;
    for (int end = 0; end < 2; end++) {
        const struct cell_list *places = &marks->ends[end].places;
        for (size_t i = 0; i < places->count; i++) {
            const struct point at = places->cells[i];
            if (is_cramped || is_on_inner_line(lattice->across, at.x) ||
                (is_on_inner_line(lattice->down, at.y) && !lattice->is_underlined))
                return symbol_grid_refuse_symbol(lattice->grid, at.x, at.y,
                                                 "lies between two cells", err);
        }
    }
    return true;
}

/* Refuses two marks in one wide cell. That drawing is a room, to be read as characters. */
static bool check_marks_in_own_cells(const struct lattice *lattice, const struct end_marks *marks,
                                     const struct maze_ends *ends, struct error *err)
{
    for (size_t i = 0; ends->start_reason && i < ends->goals.count; i++) {
        const struct point at = marks->ends[1].places.cells[i];
        if (lattice->across.pitch > 4 && point_same(ends->start, ends->goals.cells[i]))
            return symbol_grid_refuse_symbol(lattice->grid, at.x, at.y,
                                             "shares a cell with another mark", err);
    }
    return true;
}

static bool is_on_line(struct axis axis, int at)
{
    return (at - axis.first) % axis.pitch == 0;
}

/* Other symbols in a cell or on a post, such as a drawn route, are added to `passed_over`. Fails on
 * one that may be another kind of wall. */
static bool check_contents(const struct lattice *lattice, const struct end_marks *marks,
                           struct symbol_set *passed_over, struct error *err)
{
    const struct symbol_grid *grid = lattice->grid;
    struct symbol_set harmless = {0};
    for (int i = 0; i < SYMBOL_COUNT; i++)
        harmless.has[i] = (lattice->arms[i] && !lattice->is_solid) ||
                          end_marks_include(marks, (uint8_t)i) ||
                          symbol_is_usual_floor((uint8_t)i) ||
                          (i > 0 && i < 0x80 && strchr("*o<>^v", i) && !lattice->arms[i]);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->rows[y].length; x++) {
            const uint8_t symbol = grid->rows[y].symbols[x];
            if (harmless.has[symbol])
                continue;
            const int lines = is_on_line(lattice->across, x) +
                              (is_on_line(lattice->down, y) && !lattice->is_underlined);
            if (lattice->arms[symbol] && lines == 0)
                return symbol_grid_refuse_symbol(grid, x, y, "fills a cell of the lattice", err);
            if (lattice->arms[symbol] || lines == 2)
                continue;
            if (symbol_wall_odds(&grid->table, symbol) >= 2.5 ||
                (lines == 1 && !symbol_usual_mark(symbol) && grid->counts[symbol] > 2))
                return symbol_grid_refuse_symbol(grid, x, y, "is not a wall, a post or an end",
                                                 err);
            passed_over->has[symbol] = true;
        }
    }
    return true;
}

static bool read_contents(struct maze_reading *reading, const struct lattice *lattice,
                          const struct maze_ends *given, struct error *err)
{
    const struct symbol_grid *grid = lattice->grid;
    const size_t cells = (size_t)reading->maze.width * (size_t)reading->maze.height;
    struct symbol_set material = {.has[' '] = true};
    for (int i = 0; i < SYMBOL_COUNT; i++)
        material.has[i] |= lattice->arms[i] || (!symbol_usual_mark((uint8_t)i) &&
                                                grid->counts[i] > 2 && 4 * grid->counts[i] > cells);
    struct end_marks marks = end_marks_find(grid, &material, &material, reading->gaps);
    const struct cell_layout layout = {
        {lattice->across.first, lattice->down.first + lattice->is_underlined},
        {lattice->across.pitch, lattice->down.pitch}};
    end_marks_give_ends(&marks, grid, layout, given, reading);

    struct symbol_set passed_over = {0};
    const bool ok = check_marks(lattice, &marks, err) &&
                    check_marks_in_own_cells(lattice, &marks, &reading->ends, err) &&
                    check_contents(lattice, &marks, &passed_over, err);
    end_marks_free(&marks);
    char list[48];
    if (alphabet_list(grid, &passed_over, " ", list, sizeof list) > 0)
        maze_reading_note(reading, "Each %s was taken as floor.", list);
    return ok;
}

bool lattice_has_round_posts(const struct symbol_grid *grid)
{
    return symbol_row_count(grid->rows, 'o') >= 2 && grid->counts['|'] > 0;
}

bool lattice_read(struct maze_reading *reading, const struct symbol_grid *grid,
                  const struct symbol_set *solid_walls, const struct maze_ends *given,
                  struct error *err)
{
    struct lattice lattice = {.grid = grid,
                              .has_round_posts = lattice_has_round_posts(grid),
                              .is_solid = solid_walls != NULL,
                              .is_underlined = !solid_walls && grid->counts['_'] > 0 &&
                                               grid->counts['+'] + grid->counts['-'] == 0};
    find_arms(&lattice, solid_walls);
    if (!measure(&lattice, err))
        return false;
    const int width = count_cells(lattice.across);
    const int height = count_cells(lattice.down);
    if (!maze_check_size(grid->rows[0].line, width, height, err))
        return false;
    reading->format = MAZE_LATTICE;
    reading->maze = maze_new_lattice(width, height);
    if (!read_walls(&reading->maze, &lattice, err))
        return false;
    reading->gaps = outline_find_gaps(&reading->maze);
    return read_contents(reading, &lattice, given, err);
}
