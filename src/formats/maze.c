#include "formats/maze.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "formats/maze_readers.h"

const char *const maze_format_names[MAZE_FORMAT_COUNT + 1] = {
    [MAZE_AUTO] = "auto",
    [MAZE_CHARACTERS] = "characters",
    [MAZE_LATTICE] = "lattice",
    [MAZE_MICROMOUSE] = "micromouse",
    [MAZE_MICROMOUSE_BINARY] = "micromouse-binary",
    [MAZE_MICROMOUSE_NUMBERS] = "micromouse-numbers",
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

void maze_reading_add_mark(struct maze_reading *reading, struct point cell, uint8_t symbol,
                           const struct line *line)
{
    reading->marks = memory_reserve(reading->marks, &reading->mark_capacity,
                                    reading->mark_count + 1, sizeof *reading->marks);
    reading->marks[reading->mark_count++] =
        (struct maze_mark){cell, line->number, symbol_mark(symbol)};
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
    free(reading->marks);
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

static bool has_contest_size(const struct maze *maze)
{
    return maze->width == maze->height && (maze->width == 16 || maze->width == 32);
}

/* A drawing with several posts along its top was probably meant as a lattice, so the reason why it
 * is not one is worth telling. */
static bool read_irregular(struct maze_reading *reading, const struct sheet *sheet,
                           struct error *err)
{
    const struct error reason = *err;
    maze_reading_free(reading);
    if (sheet_count_in_row(sheet, 0, '+') >= 3) {
        const char *line_and_cause = reason.message + strlen(sheet->rows[0].line->path) + 1;
        if (line_and_cause < reason.message + strlen(reason.message))
            snprintf(reading->note, sizeof reading->note,
                     "Read as characters, because of line %.150s.", line_and_cause);
    }
    return maze_read_characters(reading, sheet, err);
}

static bool read_drawing(struct maze_reading *reading, const struct sheet *sheet,
                         enum maze_format format, struct error *err)
{
    const bool has_round_posts = sheet_count_in_row(sheet, 0, 'o') >= 2;
    if (format == MAZE_CHARACTERS || (format == MAZE_AUTO && !sheet_has_strokes(sheet)))
        return maze_read_characters(reading, sheet, err);
    if (!maze_read_lattice(reading, sheet, err))
        return format == MAZE_AUTO && !has_round_posts && read_irregular(reading, sheet, err);

    const bool is_contest =
        reading->gaps.count == 0 && (has_round_posts || has_contest_size(&reading->maze));
    if (format == MAZE_MICROMOUSE || (format == MAZE_AUTO && is_contest))
        reading->format = MAZE_MICROMOUSE;
    return true;
}

static bool asks_for_diagonals(const struct line *line)
{
    char digit = '\0';
    char more = '\0';
    const char *text = line->text + strspn(line->text, " \t");
    return strncasecmp(text, "moves", 5) == 0 && sscanf(text + 5, " %c %c", &digit, &more) == 1 &&
           digit == '8';
}

static bool propose_sheet(struct maze_file *file, const struct maze_source *source,
                          struct error *err)
{
    struct maze_reading reading = {0};
    struct sheet sheet;
    const bool ok = sheet_read(&sheet, source->text, source->request->walls, err) &&
                    read_drawing(&reading, &sheet, source->request->format, err);
    sheet_free(&sheet);
    reading.has_diagonals = ok && asks_for_diagonals(&source->text->lines[0]);
    return propose_only(file, &reading, ok);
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
    {true, is_mouse_numbers, propose_mouse_numbers},
    {true, NULL, propose_sheet},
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
