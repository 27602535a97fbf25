/* Pictures of mazes. Laid on white, a pixel under half brightness is wall. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/image/decode.h"
#include "formats/maze_readers.h"
#include "sim/maze/crop.h"

bool maze_is_picture(const struct maze_source *source)
{
    const enum maze_format format = source->request->format;
    return maze_format_is_picture(format) || (format == MAZE_AUTO && image_format(source->input));
}

/* A plain PBM, PGM or PPM that an editor has saved as UTF-16. */
bool maze_is_recoded_picture(const struct maze_source *source)
{
    const struct text *text = source->text;
    return source->request->format == MAZE_AUTO && text->count > 1 && text->lines[0].length == 2 &&
           text->lines[0].text[0] == 'P' && strchr("123", text->lines[0].text[1]);
}

static struct input joined_lines(const struct text *text)
{
    struct input plain = {.name = memory_copy_string(text->path)};
    for (size_t i = 0; i < text->count; i++)
        plain.size += text->lines[i].length + 1;
    plain.bytes = memory_new(plain.size + 1, 1);
    unsigned char *end = plain.bytes;
    for (size_t i = 0; i < text->count; i++) {
        memcpy(end, text->lines[i].text, text->lines[i].length);
        end += text->lines[i].length;
        *end++ = '\n';
    }
    return plain;
}

static enum maze_format format_of(const struct input *input)
{
    enum maze_format format = MAZE_PNG;
    while (strcmp(maze_format_names[format], image_format(input)) != 0)
        format++;
    return format;
}

static bool propose(struct maze_file *file, const struct input *input, struct error *err)
{
    file->picture = image_decode(input, GRID_MAX_SIDE, err);
    if (!file->picture)
        return false;
    struct grid grid = grid_new(file->picture->width, file->picture->height);
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            const struct pixel pixel =
                pixel_over(image_pixel(file->picture, x, y), (struct pixel){255, 255, 255, 255});
            grid_set(&grid, x, y, pixel_brightness(pixel) >= 128);
        }
    }
    struct maze_reading reading = {
        .maze = maze_of_squares(grid), .format = format_of(input), .score = 1.0};
    crop_picture(&reading.maze);
    reading.gaps = outline_find_gaps(&reading.maze);
    maze_file_propose(file, &reading);
    return true;
}

bool maze_propose_picture(struct maze_file *file, const struct maze_source *source,
                          struct error *err)
{
    if (!source->text)
        return propose(file, source->input, err);
    struct input plain = joined_lines(source->text);
    const bool ok = propose(file, &plain, err);
    input_free(&plain);
    return ok;
}
