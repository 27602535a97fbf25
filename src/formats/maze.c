#include "formats/maze.h"

#include "base/memory.h"
#include "formats/maze_picture/reader.h"
#include "formats/maze_text/readers.h"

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
    {true, NULL, maze_propose_text},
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
        return error_set(
            err,
            "%s: no maze was found; the best reading has %s, but %s; --reading 1 shows it anyway",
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
