#include "formats/board_drawing.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

#define WALLS "#+-|"
#define FLOORS " ."
#define SYMBOLS WALLS FLOORS "OSGE"

/* A little over half a square, so that no ball passes between two holes that are side by side. */
#define HOLE_RADIUS 0.55

static bool is_row(const struct line *line)
{
    return !line_is_blank(line) && strspn(line->text, SYMBOLS) == line->length;
}

static size_t count_of(struct board_drawing drawing, const struct text *text, const char *kinds)
{
    size_t count = 0;
    for (size_t y = drawing.first; y < drawing.end; y++)
        for (const char *at = text->lines[y].text; *at; at++)
            count += strchr(kinds, *at) != NULL;
    return count;
}

struct board_drawing board_drawing_find(const struct text *text)
{
    struct board_drawing longest = {0, 0};
    for (size_t first = 0, end = 0; first < text->count; first = ++end) {
        while (end < text->count && is_row(&text->lines[end]))
            end++;
        const struct board_drawing run = {first, end};
        if (end - first > longest.end - longest.first && count_of(run, text, "SGEO") > 0 &&
            count_of(run, text, WALLS ".") > 0)
            longest = run;
    }
    return longest;
}

/* What lies beyond a short row is floor. */
static char character_at(struct board_drawing drawing, const struct text *text, size_t x, size_t y)
{
    if (y < drawing.first || y >= drawing.end || x >= text->lines[y].length)
        return ' ';
    return text->lines[y].text[x];
}

static size_t count_ends_beside_holes(struct board_drawing drawing, const struct text *text)
{
    size_t count = 0;
    for (size_t y = drawing.first; y < drawing.end; y++)
        for (size_t x = 0; x < text->lines[y].length; x++)
            count += strchr("SGE", text->lines[y].text[x]) &&
                     (character_at(drawing, text, x - 1, y) == 'O' ||
                      character_at(drawing, text, x + 1, y) == 'O' ||
                      character_at(drawing, text, x, y - 1) == 'O' ||
                      character_at(drawing, text, x, y + 1) == 'O');
    return count;
}

/* Whether a line was meant as a row like `edge`, and not as a title or a comment. */
static bool resembles_row(const struct line *line, const struct line *edge)
{
    const char *first = line->text + strspn(line->text, " \t"), *end = line->text + line->length;
    while (end > first && end[-1] == ' ')
        end--;
    if (end - first < 2 || !strchr(WALLS ".", *first) || !strchr(WALLS ".", end[-1]))
        return false;
    size_t symbols = 0, characters = 0;
    for (const char *at = first; at < end; at++) {
        symbols += strchr(SYMBOLS, *at) != NULL;
        characters += ((unsigned char)*at & 0xc0) != 0x80; /* the first byte of one in UTF-8 */
    }
    return line->length == edge->length || 4 * symbols >= 3 * characters;
}

static bool is_all_wall(const struct line *row)
{
    const char *first = row->text + strspn(row->text, " "), *rest = first + strspn(first, WALLS);
    return rest[strspn(rest, " ")] == '\0';
}

/*
 * A row above or below that is cut off from the drawing by a strange character, or by blank lines
 * where no wall closes the drawing. It would be lost as a comment. Null if there is none.
 */
static const struct line *find_stray_row(struct board_drawing drawing, const struct text *text)
{
    for (int side = 0; side < 2; side++) {
        /* Upwards, the index wraps round at the first line, which ends the search too. */
        const size_t step = side == 0 ? SIZE_MAX : 1;
        const size_t edge = side == 0 ? drawing.first : drawing.end - 1;
        const bool is_open = !is_all_wall(&text->lines[edge]);
        size_t index = edge + step;
        while (is_open && index < text->count && line_is_blank(&text->lines[index]))
            index += step;
        if (index < text->count && resembles_row(&text->lines[index], &text->lines[edge]))
            return &text->lines[index];
    }
    return NULL;
}

bool board_drawing_has_holes(struct board_drawing drawing, const struct text *text)
{
    const size_t holes = count_of(drawing, text, "O");
    return holes > 0 && holes < count_of(drawing, text, FLOORS) &&
           count_of(drawing, text, "S") == 1 && count_of(drawing, text, "GE") == 1 &&
           count_ends_beside_holes(drawing, text) < 2 && !find_stray_row(drawing, text);
}

static size_t width_of(struct board_drawing drawing, const struct text *text)
{
    size_t width = 0;
    for (size_t y = drawing.first; y < drawing.end; y++) {
        size_t length = text->lines[y].length;
        while (length > width && text->lines[y].text[length - 1] == ' ')
            length--;
        width = length > width ? length : width;
    }
    return width;
}

static bool check(struct board_drawing drawing, const struct text *text, struct error *err)
{
    const struct line *top = &text->lines[drawing.first];
    const struct line *stray = find_stray_row(drawing, text);
    if (stray && is_row(stray))
        return line_error(
            stray, err,
            "a blank line parts this row from the drawing; write a row of floor as dots");
    if (stray)
        return line_error(stray, err,
                          "column %zu is not a wall (# + - |), floor (space .), a hole (O) or an "
                          "end (S G)",
                          strspn(stray->text, SYMBOLS) + 1);
    const size_t starts = count_of(drawing, text, "S"), goals = count_of(drawing, text, "GE");
    if (starts != 1 || goals != 1)
        return line_error(top, err, "a drawn board needs one S and one G; this has %zu and %zu",
                          starts, goals);
    if (width_of(drawing, text) > GRID_MAX_SIDE || drawing.end - drawing.first > GRID_MAX_SIDE)
        return line_error(top, err, "the drawing is too large; a side may have %d characters",
                          GRID_MAX_SIDE);
    if (count_of(drawing, text, "O") > BOARD_MOST_OBSTACLES)
        return line_error(top, err, "too many holes; the limit is %d", BOARD_MOST_OBSTACLES);
    return true;
}

static bool read_walls(struct board *board, struct board_drawing drawing, const struct text *text,
                       struct error *err)
{
    struct grid grid = grid_new((int)width_of(drawing, text), (int)(drawing.end - drawing.first));
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            grid_set(
                &grid, x, y,
                !strchr(WALLS, character_at(drawing, text, (size_t)x, drawing.first + (size_t)y)));
    const bool is_read = board_from_grid(board, &grid, false, err);
    grid_free(&grid);
    return is_read || line_prefix_error(&text->lines[drawing.first], err);
}

bool board_drawing_read(struct board *board, struct board_drawing drawing, struct text *text,
                        struct error *err)
{
    if (!check(drawing, text, err) || !read_walls(board, drawing, text, err))
        return false;
    board->hole_radius = HOLE_RADIUS;
    board->holes = memory_new(count_of(drawing, text, "O"), sizeof *board->holes);
    for (size_t y = drawing.first; y < drawing.end; y++) {
        for (size_t x = 0; x < text->lines[y].length; x++) {
            const char character = text->lines[y].text[x];
            const struct vec2 centre = vec2((double)x + 0.5, (double)(y - drawing.first) + 0.5);
            if (character == 'O')
                board->holes[board->hole_count++] = centre;
            else if (character == 'S')
                board->start = centre;
            else if (character == 'G' || character == 'E')
                board->goal = centre;
        }
        line_clear(&text->lines[y]);
    }
    return true;
}
