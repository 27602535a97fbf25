#include "formats/maze_writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/input.h"
#include "base/memory.h"

static const char diagonals_line[] = "moves 8\n\n";

struct layout {
    int pitch;                     /* characters to a cell */
    int start_column, goal_column; /* of the marks, within that */
    char post;
};

static void draw_lattice_row(const struct grid *grid, struct layout layout, int y, char *text)
{
    for (int x = 0; x < grid->width; x++) {
        const bool is_free = grid_is_free(grid, x, y);
        if (x % 2 == 1)
            memset(text + x / 2 * layout.pitch + 1, is_free ? ' ' : '-', (size_t)layout.pitch - 1);
        else
            text[x / 2 * layout.pitch] = (char)(y % 2 == 0 ? layout.post : is_free ? ' ' : '|');
    }
}

/* With dots for free cells no row can be lost as blank, and no column as indentation. */
static void draw_character_row(const struct grid *grid, int y, char *text)
{
    for (int x = 0; x < grid->width; x++)
        text[x] = grid_is_free(grid, x, y) ? '.' : '#';
}

static void write_with_layout(const struct maze *maze, const struct maze_ends *ends,
                              enum search_moves moves, struct layout layout, FILE *out)
{
    const int pitch = layout.pitch;
    const size_t length = (size_t)(maze->width * pitch) + maze->is_lattice;
    char *text = memory_new(length + 1, 1);
    text[length] = '\n';
    if (moves == SEARCH_8_MOVES)
        fputs(diagonals_line, out);
    for (int y = 0; y < maze->grid.height && !ferror(out); y++) {
        if (maze->is_lattice)
            draw_lattice_row(&maze->grid, layout, y, text);
        else
            draw_character_row(&maze->grid, y, text);
        for (size_t i = 0; i < ends->goals.count; i++)
            if (maze_square(maze, ends->goals.cells[i]).y == y)
                text[ends->goals.cells[i].x * pitch + layout.goal_column] = 'G';
        if (maze_square(maze, ends->start).y == y)
            text[ends->start.x * pitch + layout.start_column] = 'S';
        fwrite(text, 1, length + 1, out);
    }
    free(text);
}

void maze_write(const struct maze *maze, const struct maze_ends *ends, enum search_moves moves,
                FILE *out)
{
    write_with_layout(
        maze, ends, moves,
        maze->is_lattice ? (struct layout){3, 1, 2, '+'} : (struct layout){.pitch = 1}, out);
}

void maze_write_contest(const struct maze *maze, const struct maze_ends *ends,
                        enum search_moves moves, FILE *out)
{
    const int start_column = cell_list_has(&ends->goals, ends->start) ? 1 : 2;
    write_with_layout(maze, ends, moves, (struct layout){4, start_column, 2, 'o'}, out);
}

bool maze_check_written_size(const char *path, int width, int height, struct error *err)
{
    const double bytes =
        (3.0 * width + 2.0) * (2.0 * height + 1.0) + (double)strlen(diagonals_line);
    return bytes <= INPUT_LIMIT ||
           error_set(err,
                     "%s: %dx%d cells take %.2f GiB as text, and so could not be read back; the "
                     "limit is 1 GiB",
                     path, width, height, bytes / INPUT_LIMIT);
}
