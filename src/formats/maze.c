#include "formats/maze.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/maze_readers.h"
#include "formats/maze_text/readers.h"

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

bool maze_check_size(const struct line *line, int width, int height, struct error *err)
{
    if (width <= GRID_MAX_SIDE && height <= GRID_MAX_SIDE)
        return true;
    return line_error(line, err, "the maze is %dx%d cells; the limit is %d cells a side", width,
                      height, GRID_MAX_SIDE);
}

void maze_reading_free(struct maze_reading *reading)
{
    maze_free(&reading->maze);
    cell_list_free(&reading->ends.goals);
    free(reading->mark_reasons[0]);
    free(reading->mark_reasons[1]);
    *reading = (struct maze_reading){0};
}

void maze_file_free(struct maze_file *file)
{
    while (file->count > 0)
        maze_reading_free(&file->readings[--file->count]);
    image_free(file->picture);
    file->picture = NULL;
}

void maze_file_propose(struct maze_file *file, struct maze_reading *reading)
{
    if (file->count == MAZE_MOST_READINGS) {
        struct maze_reading *worst = &file->readings[file->count - 1];
        if (reading->score <= worst->score) {
            maze_reading_free(reading);
            return;
        }
        maze_reading_free(worst);
        file->count--;
    }
    size_t place = file->count++;
    for (; place > 0 && file->readings[place - 1].score < reading->score; place--)
        file->readings[place] = file->readings[place - 1];
    file->readings[place] = *reading;
    *reading = (struct maze_reading){0};
}

/* For a format that can be read in only one way. */
static bool propose_only(struct maze_file *file, struct maze_reading *reading, bool is_read)
{
    reading->score = 1.0;
    if (is_read)
        maze_file_propose(file, reading);
    maze_reading_free(reading);
    return is_read;
}

static bool is_mouse_bytes(const struct maze_source *source)
{
    const enum maze_format format = source->request->format;
    return format == MAZE_MICROMOUSE_BINARY ||
           ((format == MAZE_AUTO || format == MAZE_MICROMOUSE) &&
            maze_is_micromouse_binary(source->input));
}

static bool propose_mouse_bytes(struct maze_file *file, const struct maze_source *source,
                                struct error *err)
{
    struct maze_reading reading = {0};
    return propose_only(file, &reading, maze_read_micromouse_binary(&reading, source->input, err));
}

static bool is_movingai(const struct maze_source *source)
{
    const enum maze_format format = source->request->format;
    return format == MAZE_MOVINGAI || (format == MAZE_AUTO && maze_is_movingai(source->text));
}

static bool propose_movingai(struct maze_file *file, const struct maze_source *source,
                             struct error *err)
{
    struct maze_reading reading = {0};
    return propose_only(file, &reading,
                        maze_read_movingai(&reading, source->text, source->request->walls, err));
}

static bool is_mouse_numbers(const struct maze_source *source)
{
    const enum maze_format format = source->request->format;
    const bool may_be =
        (format == MAZE_AUTO && !source->request->walls) || format == MAZE_MICROMOUSE;
    return format == MAZE_MICROMOUSE_NUMBERS ||
           (may_be && maze_is_micromouse_numbers(source->text));
}

static bool propose_mouse_numbers(struct maze_file *file, const struct maze_source *source,
                                  struct error *err)
{
    struct maze_reading reading = {0};
    return propose_only(file, &reading, maze_read_micromouse_numbers(&reading, source->text, err));
}

/* The first reader that accepts a source reads it. Readers of bytes come before those of text. */
static const struct reader {
    bool needs_text;
    bool (*accepts)(const struct maze_source *source); /* null for anything */
    bool (*propose)(struct maze_file *file, const struct maze_source *source, struct error *err);
} readers[] = {
    {false, maze_is_picture, maze_propose_picture},
    {false, is_mouse_bytes, propose_mouse_bytes},
    {true, maze_is_recoded_picture, maze_propose_picture},
    {true, is_movingai, propose_movingai},
    {true, maze_is_json, maze_propose_json},
    {true, maze_is_cell_table, maze_propose_cell_table},
    {true, is_mouse_numbers, propose_mouse_numbers},
    {true, NULL, maze_propose_sheet},
};

static const struct reader *find_reader(const struct maze_source *source)
{
    for (const struct reader *reader = readers; reader < readers + COUNT_OF(readers); reader++)
        if (reader->needs_text == (source->text != NULL) &&
            (!reader->accepts || reader->accepts(source)))
            return reader;
    return NULL;
}

bool maze_is_binary(const struct input *input)
{
    return find_reader(&(struct maze_source){input, NULL, &(struct maze_request){0}}) != NULL;
}

static bool propose(struct maze_file *file, const struct input *input,
                    const struct maze_request *request, struct error *err)
{
    struct maze_source source = {input, NULL, request};
    const struct reader *reader = find_reader(&source);
    if (reader)
        return reader->propose(file, &source, err);
    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    source.text = &text;
    const bool ok = find_reader(&source)->propose(file, &source, err);
    text_free(&text);
    return ok;
}

static bool check_winner(const struct maze_file *file, const char *name, struct error *err)
{
    const struct maze_reading *best = &file->readings[0];
    if (best->score < MAZE_LEAST_SCORE)
        return error_set(err, "%s: no maze was found: taken as %s, %s; --reading 1 shows it so",
                         name, best->description, best->doubt);
    if (file->count > 1 && best->score - best[1].score < MAZE_CLEAR_LEAD)
        return error_set(err,
                         "%s: it can be read in two ways; give --reading 1 for %s, or --reading 2 "
                         "for %s",
                         name, best->description, best[1].description);
    return true;
}

bool maze_file_read(struct maze_file *file, const struct input *input,
                    const struct maze_request *request, struct error *err)
{
    *file = (struct maze_file){0};
    if (propose(file, input, request, err) &&
        (request->picks_reading || check_winner(file, input->name, err)))
        return true;
    maze_file_free(file);
    return false;
}
