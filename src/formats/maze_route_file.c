#include "formats/maze_route_file.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/table.h"

enum { MOST_CELLS = 100000000 };

static const char gaps[] = " \t,;[]()\"'";

static const struct direction {
    const char *letters, *compass, *screen;
    struct point step;
} directions[] = {
    {"NnUu^", "north", "up", {0, -1}},
    {"SsDdv", "south", "down", {0, 1}},
    {"EeRr>", "east", "right", {1, 0}},
    {"WwLl<", "west", "left", {-1, 0}},
};

static void add_cell(struct maze_route_file *file, struct point cell, int line)
{
    file->lines = memory_reserve(file->lines, &file->line_capacity, file->cells.count + 1,
                                 sizeof *file->lines);
    file->lines[file->cells.count] = line;
    cell_list_add(&file->cells, cell);
}

static void add_step(struct maze_route_file *file, struct point step, int line)
{
    const struct point last = file->cells.cells[file->cells.count - 1];
    add_cell(file, (struct point){last.x + step.x, last.y + step.y}, line);
}

static const struct direction *direction_of_letter(char letter)
{
    for (size_t i = 0; letter && i < COUNT_OF(directions); i++)
        if (strchr(directions[i].letters, letter))
            return &directions[i];
    return NULL;
}

static bool is_word(const char *text, size_t length, const char *word)
{
    return length == strlen(word) && strncasecmp(text, word, length) == 0;
}

static bool read_word(struct maze_route_file *file, const char *word, size_t length,
                      bool has_diagonals, const struct line *line, struct error *err)
{
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        if (is_word(word, length, directions[i].compass) ||
            is_word(word, length, directions[i].screen)) {
            add_step(file, directions[i].step, line->number);
            return true;
        }
    }
    const struct direction *first = direction_of_letter(word[0]);
    const struct direction *second = length == 2 ? direction_of_letter(word[1]) : NULL;
    if (has_diagonals && first && second && first->step.y != 0 && second->step.x != 0) {
        add_step(file, (struct point){second->step.x, first->step.y}, line->number);
        return true;
    }
    for (size_t i = 0; i < length; i++) {
        const struct direction *direction = direction_of_letter(word[i]);
        if (!direction)
            return line_error(line, err,
                              "'%.*s' is not a step; write N, E, S and W, or U, R, D and L, or x,y",
                              (int)(length < 40 ? length : 40), word);
        add_step(file, direction->step, line->number);
    }
    return true;
}

/* What follows a label such as "path:". */
static char *content_of(const struct line *line)
{
    char *colon = strchr(line->text, ':');
    return colon ? colon + 1 : line->text;
}

static bool read_steps(struct maze_route_file *file, const struct text *text, bool has_diagonals,
                       struct error *err)
{
    file->has_steps = true;
    add_cell(file, (struct point){0, 0}, 1);
    for (const struct line *line = text->lines; line < text->lines + text->count; line++) {
        const char *at = line_is_blank_or_comment(line) ? "" : content_of(line);
        for (at += strspn(at, gaps); *at && *at != '#'; at += strspn(at, gaps)) {
            const size_t length = strcspn(at, gaps);
            if (file->cells.count + length > MOST_CELLS)
                return line_error(line, err, "the route has over %d steps", MOST_CELLS);
            if (!read_word(file, at, length, has_diagonals, line, err))
                return false;
            at += length;
        }
    }
    return file->cells.count > 1 ||
           error_set(err, "%s: no route found; write x,y rows or letters such as EESS", text->path);
}

static bool add_numbers(struct maze_route_file *file, double x, double y, int line,
                        struct error *err)
{
    if (x != floor(x) || y != floor(y) || fabs(x) > 1e9 || fabs(y) > 1e9)
        return error_set(err, "%s:%d: %g,%g is not a cell; give a whole column and row", file->name,
                         line, x, y);
    add_cell(file, (struct point){(int)x, (int)y}, line);
    return true;
}

/* Whether the header puts the row before the column, as "y,x" and "row,col" do. */
static bool names_row_first(const struct line *header)
{
    const char *row = NULL;
    const char *column = NULL;
    for (const char *at = header ? header->text : ""; *(at += strspn(at, gaps));) {
        const size_t length = strcspn(at, gaps);
        if (is_word(at, length, "y") || is_word(at, length, "row") || is_word(at, length, "r"))
            row = at;
        else if (is_word(at, length, "x") || tolower((unsigned char)*at) == 'c')
            column = at;
        at += length;
    }
    return row && column && row < column;
}

static bool read_rows(struct maze_route_file *file, const struct text *text, struct error *err)
{
    const struct table_rules rules = {
        .what = "a route", .least_columns = 2, .most_columns = 2, .most_rows = MOST_CELLS};
    struct table table;
    if (!table_read(&table, text, &rules, err))
        return false;
    const size_t x = names_row_first(table.header);
    bool ok = true;
    for (size_t row = 0; ok && row < table.rows; row++)
        ok = add_numbers(file, table_at(&table, row, x), table_at(&table, row, 1 - x),
                         table.line_numbers[row], err);
    table_free(&table);
    return ok;
}

/* Pairs in brackets, as programs print a list: [(0, 1), (1, 1)], or the path of our own JSON. */
static bool read_pairs(struct maze_route_file *file, const struct line *line,
                       const struct line *end, struct error *err)
{
    double numbers[2];
    int count = 0;
    for (; line < end; line++) {
        char *at = line_is_blank_or_comment(line) ? line->text + line->length : content_of(line);
        while (*at) {
            if (strchr(")]", *at) && count == 1)
                return line_error(line, err, "a pair has one number; write (x, y)");
            if (strchr(gaps, *at) || strncmp(at, "->", 2) == 0) {
                at += *at == '-' ? 2 : 1;
                continue;
            }
            char *word = at;
            numbers[count++] = strtod(word, &at);
            if (at == word || (count == 2 && !strchr(")]", at[strspn(at, " \t")])))
                return line_error(line, err, "'%.20s' does not belong in a list of (x, y) pairs",
                                  at == word ? word : at);
            if (count == 2 && !add_numbers(file, numbers[0], numbers[1], line->number, err))
                return false;
            count %= 2;
        }
    }
    return (file->cells.count > 0 && count == 0) ||
           error_set(err, "%s: no whole (x, y) pair ends the route", file->name);
}

static bool read_route(struct maze_route_file *file, const struct text *text, bool has_diagonals,
                       struct error *err)
{
    const struct line *end = text->lines + text->count;
    bool has_numbers = false;
    bool has_brackets = false;
    for (const struct line *line = text->lines; line < end; line++) {
        if (strncmp(line->text, "  \"path\": [", strlen("  \"path\": [")) == 0)
            return read_pairs(file, line, line + 1, err);
        const char *content = line_is_blank_or_comment(line) ? "" : content_of(line);
        const size_t length = strcspn(content, "#");
        const size_t digit = strcspn(content, "0123456789");
        has_numbers = has_numbers || digit < length;
        has_brackets = has_brackets || (digit < length && strcspn(content, "([") < digit);
    }
    if (!has_numbers)
        return read_steps(file, text, has_diagonals, err);
    return has_brackets ? read_pairs(file, text->lines, end, err) : read_rows(file, text, err);
}

bool maze_route_file_read(struct maze_route_file *file, const struct input *input,
                          bool has_diagonals, struct error *err)
{
    struct text text;
    *file = (struct maze_route_file){.name = memory_copy_string(input->name)};
    if (!text_decode(&text, input, err))
        return false;
    const bool ok = read_route(file, &text, has_diagonals, err);
    text_free(&text);
    return ok;
}

void maze_route_file_free(struct maze_route_file *file)
{
    free(file->name);
    free(file->lines);
    cell_list_free(&file->cells);
    *file = (struct maze_route_file){0};
}
