#include "formats/maze_reading.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const maze_format_names[MAZE_FORMAT_COUNT + 1] = {
    [MAZE_AUTO] = "auto",
    [MAZE_CHARACTERS] = "characters",
    [MAZE_LATTICE] = "lattice",
    [MAZE_MICROMOUSE] = "micromouse",
    [MAZE_MICROMOUSE_BINARY] = "micromouse-binary",
    [MAZE_MICROMOUSE_NUMBERS] = "micromouse-numbers",
    [MAZE_CELL_WALLS] = "cell-walls",
    [MAZE_MOVINGAI] = "movingai",
    [MAZE_PNG] = "png",
    [MAZE_PBM] = "pbm",
    [MAZE_PGM] = "pgm",
    [MAZE_PPM] = "ppm",
    [MAZE_JPEG] = "jpeg",
    [MAZE_GIF] = "gif",
    [MAZE_BMP] = "bmp",
    [MAZE_WEBP] = "webp",
    [MAZE_SVG] = "svg",
    [MAZE_BOARD] = "board",
};

void maze_reading_note(struct maze_reading *reading, const char *format, ...)
{
    size_t length = strlen(reading->note);
    if (length > 0 && length + 1 < sizeof reading->note)
        reading->note[length++] = ' ';
    va_list args;
    va_start(args, format);
    vsnprintf(reading->note + length, sizeof reading->note - length, format, args);
    va_end(args);
}

void maze_reading_free(struct maze_reading *reading)
{
    maze_free(&reading->maze);
    cell_list_free(&reading->ends.goals);
    free(reading->mark_reasons[0]);
    free(reading->mark_reasons[1]);
    *reading = (struct maze_reading){0};
}

bool maze_check_size(const struct line *line, int width, int height, struct error *err)
{
    if (width <= GRID_MAX_SIDE && height <= GRID_MAX_SIDE)
        return true;
    return line_error(line, err, "the maze is %dx%d cells; the limit is %d cells a side", width,
                      height, GRID_MAX_SIDE);
}
