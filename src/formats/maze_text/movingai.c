/* The maps of the Moving AI pathfinding benchmarks. */
#include <string.h>
#include <strings.h>

#include "base/keyvalue.h"
#include "formats/maze_text/readers.h"

enum { MOST_HEADER_LINES = 50 };

static bool is_keyword(const struct line *line, const char *keyword, struct keyvalue *pair)
{
    return keyvalue_split(line, pair) && strcmp(pair->key, keyword) == 0;
}

bool maze_is_movingai(const struct text *text)
{
    int keywords = 0;
    for (size_t i = 0; i < text->count && i < MOST_HEADER_LINES; i++) {
        struct keyvalue pair;
        const struct line *line = &text->lines[i];
        if (is_keyword(line, "type", &pair) && strcasecmp(pair.value, "octile") == 0)
            return true;
        keywords += is_keyword(line, "height", &pair) || is_keyword(line, "width", &pair) ||
                    (is_keyword(line, "map", &pair) && !pair.value[0]);
    }
    return keywords >= 3;
}

static bool read_side(const struct keyvalue *pair, const char *usage, int *side, struct error *err)
{
    double value = 0.0;
    if (!keyvalue_numbers(pair, &value, 1, usage, err))
        return false;
    if (value < 1.0 || value > GRID_MAX_SIDE || value != floor(value))
        return line_error(pair->line, err,
                          "the %s is %s; it must be a whole number from 1 to the limit of %d",
                          pair->key, pair->value, GRID_MAX_SIDE);
    *side = (int)value;
    return true;
}

/* Leaves `next` at the line after "map". */
static bool read_header(const struct text *text, size_t *next, struct point *size,
                        struct error *err)
{
    *size = (struct point){0, 0};
    while (*next < text->count) {
        struct keyvalue pair;
        const struct line *line = &text->lines[(*next)++];
        if (is_keyword(line, "height", &pair) && !read_side(&pair, "height ROWS", &size->y, err))
            return false;
        if (is_keyword(line, "width", &pair) && !read_side(&pair, "width COLUMNS", &size->x, err))
            return false;
        if (!is_keyword(line, "map", &pair) || pair.value[0])
            continue;
        if (size->x > 0 && size->y > 0)
            return true;
        if (size->x > 0 || size->y > 0)
            return line_error(line, err, "no %s line comes before the map",
                              size->x > 0 ? "height" : "width");
    }
    return error_set(err,
                     "%s: a Moving AI map needs the lines \"height H\", \"width W\" and \"map\"",
                     text->path);
}

static const char *cells_of(const struct line *line, size_t *count)
{
    const char *cells = line->text + strspn(line->text, " \t");
    *count = line->length - (size_t)(cells - line->text);
    while (*count > 0 && strchr(" \t", cells[*count - 1]))
        --*count;
    return cells;
}

/* Swamp can be walked on. Water cannot be entered from land, so it is as good as wall. */
static const char ground[] = ".GSgs";
static const char obstacles[] = "@OTWotw";

static bool read_row(struct grid *grid, int y, const struct line *line, const char *walls,
                     struct error *err)
{
    size_t count = 0;
    const char *cells = cells_of(line, &count);
    if (count != (size_t)grid->width)
        return line_error(line, err, "this row has %zu cells; the header's width is %d", count,
                          grid->width);
    for (int x = 0; x < grid->width; x++) {
        const bool is_wall = strchr(walls ? walls : obstacles, cells[x]);
        if (!walls && !is_wall && !strchr(ground, cells[x]))
            return line_error(line, err,
                              "\"%c\" in column %d is not ground (. G S) or an obstacle (@ O T W); "
                              "name other obstacles with --walls",
                              cells[x], x + 1);
        grid_set(grid, x, y, !is_wall);
    }
    return true;
}

bool maze_read_movingai(struct maze_reading *reading, const struct text *text, const char *walls,
                        struct error *err)
{
    size_t next = 0;
    struct point size;
    if (!read_header(text, &next, &size, err))
        return false;
    reading->format = MAZE_MOVINGAI;
    reading->has_diagonals = true;
    reading->maze = maze_of_squares(grid_new(size.x, size.y));
    int y = 0;
    for (; next < text->count; next++) {
        const struct line *line = &text->lines[next];
        size_t count = 0;
        const char *cells = cells_of(line, &count);
        if (count > 0 && y < size.y) {
            if (!read_row(&reading->maze.grid, y++, line, walls, err))
                return false;
        } else if (count == (size_t)size.x && strspn(cells, ".GS@OTW") == count) {
            return line_error(line, err, "this row is beyond the header's height of %d", size.y);
        }
    }
    return y == size.y ||
           line_error(&text->lines[text->count - 1], err,
                      "the map ends after %d rows; the header's height is %d", y, size.y);
}
