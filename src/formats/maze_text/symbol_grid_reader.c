#include "formats/maze_text/symbol_grid_reader.h"

#include "formats/maze_text/locate.h"
#include "formats/maze_text/normalise.h"
#include "formats/maze_text/row_list.h"

bool symbol_grid_normalise(struct symbol_grid *grid, struct error *err)
{
    if (grid->width == 0)
        return line_error(grid->rows[0].line, err, "the rows of the maze are empty");
    normalise_columns(grid);
    return true;
}

/* `content` is the `source` line itself, or a row of a list that starts there. */
static bool add_line(struct symbol_grid *grid, struct row_splitter *splitter,
                     const struct line *content, const struct line *source, struct error *err)
{
    if (!symbol_grid_check_row_size(source, content->length, err))
        return false;
    struct symbol_row row = row_split(splitter, content, content != source);
    row.line = source;
    return symbol_grid_add_row(grid, row, err);
}

static bool add_lines(struct symbol_grid *grid, const struct text *text, const char *walls,
                      struct error *err)
{
    struct row_splitter splitter = row_splitter_for(text, walls, &grid->table);
    bool ok = true;
    for (size_t i = 0; ok && i < text->count; i++) {
        const struct line *line = &text->lines[i];
        struct row_list list;
        if (splitter.is_literal || !row_list_open(&list, text, line)) {
            ok = add_line(grid, &splitter, line, line, err);
            continue;
        }
        for (struct line row; ok && row_list_next(&list, &row, &line);)
            ok = add_line(grid, &splitter, &row, line, err);
        i = (size_t)(list.line - text->lines);
        row_list_close(&list);
    }
    return ok;
}

/* Sets which lines the maze takes up. The last row of a list may run on over further lines, which
 * are then no caption. */
static void note_extent(struct symbol_grid *grid, struct cell_interval drawing,
                        const struct text *text)
{
    const bool has_header = drawing.first > 0 && grid->rows[drawing.first - 1].counts_up;
    grid->first_line = grid->rows[drawing.first - has_header].line->number;
    grid->last_line = grid->rows[drawing.last].line->number;
    if (grid->rows[drawing.last].is_listed)
        grid->last_line = drawing.last + 1 < grid->height
                              ? grid->rows[drawing.last + 1].line->number - 1
                              : (int)text->count;
}

bool symbol_grid_read(struct symbol_grid *grid, const struct text *text, const char *walls,
                      struct error *err)
{
    symbol_grid_init(grid);
    struct cell_interval drawing;
    if (!add_lines(grid, text, walls, err) ||
        !locate_maze_rows(grid, text->path, walls, &drawing, err))
        return false;
    note_extent(grid, drawing, text);
    normalise_rows(grid, drawing);
    if (grid->second_maze_line > 0)
        grid->last_line = (int)text->count;
    return symbol_grid_normalise(grid, err);
}
