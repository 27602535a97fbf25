#include "formats/maze.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "formats/maze_readers.h"
#include "formats/netpbm.h"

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
    [MAZE_BOARD] = "board",
};

void maze_file_add_mark(struct maze_file *file, struct point cell, uint8_t symbol,
                        const struct line *line)
{
    file->marks = memory_reserve(file->marks, &file->mark_capacity, file->mark_count + 1,
                                 sizeof *file->marks);
    file->marks[file->mark_count++] = (struct maze_mark){cell, line->number, symbol_mark(symbol)};
}

bool maze_check_size(const struct line *line, int width, int height, struct error *err)
{
    if (width <= GRID_MAX_SIDE && height <= GRID_MAX_SIDE)
        return true;
    return line_error(line, err, "the maze is %dx%d cells; the limit is %d cells a side", width,
                      height, GRID_MAX_SIDE);
}

void maze_file_free(struct maze_file *file)
{
    maze_free(&file->maze);
    free(file->marks);
    *file = (struct maze_file){0};
}

/* The name of a kind of picture that people may try but that is not read, or null. */
static const char *foreign_picture(const struct input *input)
{
    static const struct {
        const char *name, *signature;
        size_t length;
    } kinds[] = {{"JPEG", "\xff\xd8\xff", 3}, {"GIF", "GIF87a", 6}, {"GIF", "GIF89a", 6},
                 {"TIFF", "II*\0", 4},        {"TIFF", "MM\0*", 4}, {"PDF", "%PDF-", 5},
                 {"SVG", "<svg", 4}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (input->size >= kinds[i].length &&
            memcmp(input->bytes, kinds[i].signature, kinds[i].length) == 0)
            return kinds[i].name;
    if (input->size >= 12 && memcmp(input->bytes + 8, "WEBP", 4) == 0)
        return "WebP";
    if (input->size >= 12 && memcmp(input->bytes, "BM", 2) == 0 && input->bytes[9] == 0)
        return "BMP";
    return NULL;
}

bool maze_is_binary(const struct input *input)
{
    return maze_is_png(input) || netpbm_detect(input->bytes, input->size) ||
           maze_is_micromouse_binary(input) || foreign_picture(input);
}

static bool has_contest_size(const struct maze *maze)
{
    return maze->width == maze->height && (maze->width == 16 || maze->width == 32);
}

/* A drawing with several posts along its top was probably meant as a lattice, so the reason why it
 * is not one is worth telling. */
static bool read_irregular(struct maze_file *file, const struct sheet *sheet, struct error *err)
{
    const struct error reason = *err;
    maze_file_free(file);
    if (sheet_count_in_row(sheet, 0, '+') >= 3) {
        const char *line_and_cause = reason.message + strlen(sheet->rows[0].line->path) + 1;
        if (line_and_cause < reason.message + strlen(reason.message))
            snprintf(file->note, sizeof file->note, "Read as characters, because of line %.150s.",
                     line_and_cause);
    }
    return maze_read_characters(file, sheet, err);
}

static bool read_drawing(struct maze_file *file, const struct sheet *sheet, enum maze_format format,
                         struct error *err)
{
    const bool has_round_posts = sheet_count_in_row(sheet, 0, 'o') >= 2;
    if (format == MAZE_CHARACTERS || (format == MAZE_AUTO && !sheet_has_strokes(sheet)))
        return maze_read_characters(file, sheet, err);
    if (!maze_read_lattice(file, sheet, err))
        return format == MAZE_AUTO && !has_round_posts && read_irregular(file, sheet, err);

    const bool is_contest =
        file->gaps.count == 0 && (has_round_posts || has_contest_size(&file->maze));
    if (format == MAZE_MICROMOUSE || (format == MAZE_AUTO && is_contest))
        file->format = MAZE_MICROMOUSE;
    return true;
}

/* A plain PBM or PGM that an editor has saved as UTF-16. */
static bool is_recoded_netpbm(const struct text *text)
{
    return text->count > 1 && text->lines[0].length == 2 && text->lines[0].text[0] == 'P' &&
           strchr("12", text->lines[0].text[1]);
}

static bool read_recoded_netpbm(struct maze_file *file, const struct text *text, struct error *err)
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
    const bool ok = maze_read_netpbm(file, &plain, err);
    input_free(&plain);
    return ok;
}

static bool asks_for_diagonals(const struct line *line)
{
    char digit = '\0';
    char more = '\0';
    const char *text = line->text + strspn(line->text, " \t");
    return strncasecmp(text, "moves", 5) == 0 && sscanf(text + 5, " %c %c", &digit, &more) == 1 &&
           digit == '8';
}

static bool read_text(struct maze_file *file, const struct text *text, enum maze_format format,
                      const char *walls, struct error *err)
{
    const bool may_be_numbers = (format == MAZE_AUTO && !walls) || format == MAZE_MICROMOUSE;
    if (format == MAZE_AUTO && is_recoded_netpbm(text))
        return read_recoded_netpbm(file, text, err);
    if (format == MAZE_MOVINGAI || (format == MAZE_AUTO && maze_is_movingai(text)))
        return maze_read_movingai(file, text, walls, err);
    if (format == MAZE_MICROMOUSE_NUMBERS || (may_be_numbers && maze_is_micromouse_numbers(text)))
        return maze_read_micromouse_numbers(file, text, err);

    struct sheet sheet;
    const bool ok = sheet_read(&sheet, text, walls, err) && read_drawing(file, &sheet, format, err);
    sheet_free(&sheet);
    file->has_diagonals = ok && asks_for_diagonals(&text->lines[0]);
    return ok;
}

static bool read_any(struct maze_file *file, const struct input *input, enum maze_format format,
                     const char *walls, struct error *err)
{
    const bool is_auto = format == MAZE_AUTO;
    if (format == MAZE_PNG || (is_auto && maze_is_png(input)))
        return maze_read_png(file, input, err);
    if (format == MAZE_PBM || format == MAZE_PGM ||
        (is_auto && netpbm_detect(input->bytes, input->size)))
        return maze_read_netpbm(file, input, err);
    if (format == MAZE_MICROMOUSE_BINARY ||
        ((is_auto || format == MAZE_MICROMOUSE) && maze_is_micromouse_binary(input)))
        return maze_read_micromouse_binary(file, input, err);
    if (foreign_picture(input))
        return error_set(err, "%s: %s pictures are not read; save it as PNG, PBM or PGM",
                         input->name, foreign_picture(input));

    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    const bool ok = read_text(file, &text, format, walls, err);
    text_free(&text);
    return ok;
}

bool maze_file_read(struct maze_file *file, const struct input *input, enum maze_format format,
                    const char *walls, struct error *err)
{
    *file = (struct maze_file){0};
    if (read_any(file, input, format, walls, err))
        return true;
    maze_file_free(file);
    return false;
}
