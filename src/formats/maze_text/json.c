/* A maze in JSON: rows of cells or of text, one list of cells, or the places of the walls. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_text/cell_listing.h"
#include "formats/maze_text/json_cell.h"
#include "formats/maze_text/json_locate.h"
#include "formats/maze_text/json_repair.h"
#include "formats/maze_text/propose.h"
#include "formats/maze_text/readers.h"
#include "formats/maze_text/symbol_grid_reader.h"

struct reader {
    const struct text *text;
    const struct line *line; /* where the maze starts */
    struct json_location location;
    struct symbol_grid grid;

    /* A symbol for each cell or, if `has_flags`, the flags of its sides. */
    struct cell_walls cells;
    bool has_flags;
    struct cell_flag_hints hints;
    bool has_places; /* each cell says where it is, and goes to the listing first */
    struct cell_listing listing;
    struct stated_end marked[2]; /* the cells with flags that say they are the start and the goal */
};

static bool add_text_row(struct reader *reader, char *quoted, size_t length,
                         const struct line *line, struct error *err)
{
    if (!symbol_grid_check_row_size(line, length, err))
        return false;
    struct row_splitter splitter = {.table = &reader->grid.table};
    quoted[0] = quoted[length + 1] = '"';
    quoted[length + 2] = '\0';
    struct symbol_row row =
        row_split(&splitter, &(struct line){.text = quoted, .length = length + 2}, true);
    row.line = line;
    return symbol_grid_add_row(&reader->grid, row, err);
}

/* A string holds one row, or several with a line end after each. */
static bool add_text(struct reader *reader, struct json_node string, struct error *err)
{
    const struct line *line = json_node_line(string, reader->text);
    if (string.kind != JSON_STRING)
        return line_error(line, err, "this row is not a string, as the first is");
    const size_t size = json_node_span(string) + 3;
    char *text = memory_new(2, size);
    char *quoted = text + size;
    json_node_text(string, text, size);
    bool ok = true;
    for (const char *at = text + strspn(text, "\r\n"); ok && *at; at += strspn(at, "\r\n")) {
        const size_t length = strcspn(at, "\r\n");
        memcpy(quoted + 1, at, length);
        ok = add_text_row(reader, quoted, length, line, err);
        at += length;
    }
    free(text);
    return ok;
}

static bool read_text_rows(struct reader *reader, struct error *err)
{
    const struct json_node maze = reader->location.maze;
    bool ok = maze.kind != JSON_STRING || add_text(reader, maze, err);
    for (struct json_node item = json_node_first(maze); ok && item.kind;
         item = json_node_next(item))
        ok = add_text(reader, json_unwrap_row(item), err);
    return ok && (reader->grid.height > 0 || line_error(reader->line, err, "the maze is empty"));
}

static bool take_cell(struct reader *reader, struct json_node node, struct point at,
                      struct error *err)
{
    const struct json_cell cell = json_cell_read(node, &reader->grid.table);
    if (at.x == 0 && at.y == 0) {
        reader->has_flags = cell.has_flags;
        reader->has_places = cell.has_place;
    }
    if (cell.is_unclear)
        return line_error(json_node_line(node, reader->text), err,
                          "this cell's sides are not given as N E S W or as cells next to it");
    const bool changes_sense =
        cell.hints.sense && reader->hints.sense && cell.hints.sense != reader->hints.sense;
    if (changes_sense)
        return line_error(
            json_node_line(node, reader->text), err,
            "some cells list their walls and others their openings; use one or the other");
    if (cell.has_flags != reader->has_flags || (reader->has_places && !cell.has_place) ||
        (!cell.has_flags && !cell.symbol && !cell.is_end[0] && !cell.is_end[1]))
        return line_error(json_node_line(node, reader->text), err,
                          "this cell does not say what the first one does");
    reader->hints.named |= cell.hints.named;
    reader->hints.sense = cell.hints.sense ? cell.hints.sense : reader->hints.sense;
    const struct point place = reader->has_places ? cell.place : at;
    for (int end = 0; end < 2; end++)
        if (cell.is_end[end] && cell.has_flags)
            reader->marked[end] = (struct stated_end){{place.x, place.y}, 2, ORDER_X_FIRST};
    const uint8_t value = cell.has_flags   ? cell.flags
                          : cell.is_end[0] ? 'S'
                          : cell.is_end[1] ? 'E'
                                           : cell.symbol;
    if (reader->has_places)
        cell_listing_add(&reader->listing,
                         (struct listed_cell){place, value, json_node_line(node, reader->text)});
    else
        *cell_walls_at(&reader->cells, at.x, at.y) = value;
    return true;
}

static bool make_cells(struct reader *reader, size_t width, size_t height, struct error *err)
{
    if (width == 0)
        return line_error(reader->line, err, "the maze is empty");
    if (!maze_check_size(reader->line, (int)width, (int)height, err))
        return false;
    reader->cells = cell_walls_new((int)width, (int)height);
    return true;
}

static bool read_rows(struct reader *reader, struct json_node table, struct error *err)
{
    const size_t width = json_node_count(json_unwrap_row(json_node_first(table)));
    if (!make_cells(reader, width, json_node_count(table), err))
        return false;
    struct point at = {0, 0};
    for (struct json_node item = json_node_first(table); item.kind; item = json_node_next(item)) {
        struct json_node cell = json_node_first(json_unwrap_row(item));
        for (at.x = 0; cell.kind && (size_t)at.x < width; at.x++, cell = json_node_next(cell))
            if (!take_cell(reader, cell, at, err))
                return false;
        if (cell.kind || (size_t)at.x < width)
            return line_error(json_node_line(item, reader->text), err,
                              "this row has %zu cells; the first has %zu",
                              json_node_count(json_unwrap_row(item)), width);
        at.y++;
    }
    return true;
}

/* The size that the file states, or zeros. */
static struct point stated_size(const struct metadata *metadata)
{
    const struct point size =
        metadata->width > 0 || metadata->number_count == 0
            ? (struct point){metadata->width, metadata->height}
            : (struct point){metadata->numbers[0], metadata->numbers[metadata->number_count > 1]};
    return size.x > 0 && size.y > 0 ? size : (struct point){0, 0};
}

static bool read_list(struct reader *reader, struct error *err)
{
    const struct json_node list = reader->location.maze;
    const struct point size = stated_size(&reader->location.metadata);
    const size_t count = json_node_count(list);
    const bool has_places = json_cell_read(json_node_first(list), &reader->grid.table).has_place;
    if (!has_places && (size_t)size.x * (size_t)size.y != count)
        return line_error(
            reader->line, err,
            "this list of %zu cells needs a \"width\" and a \"height\" that make that many, "
            "or whole numbers \"x\" and \"y\" in each cell",
            count);
    if (!has_places && !make_cells(reader, (size_t)size.x, (size_t)size.y, err))
        return false;
    const int width = max_int(size.x, 1);
    int index = 0;
    for (struct json_node cell = json_node_first(list); cell.kind;
         cell = json_node_next(cell), index++)
        if (!take_cell(reader, cell, (struct point){index % width, index / width}, err))
            return false;
    return true;
}

/* Pairs are X,Y unless the size shows otherwise, and the ends are in the same order. */
static bool read_places(struct reader *reader, struct error *err)
{
    struct metadata *metadata = &reader->location.metadata;
    const struct json_node first = json_node_first(reader->location.maze);
    const struct point size = stated_size(metadata);
    if (size.x == 0)
        return line_error(reader->line, err, "a list of walls needs a \"width\" and a \"height\"");
    struct point far = {0, 0};
    struct point place;
    for (struct json_node item = first; item.kind; item = json_node_next(item)) {
        if (!json_place_read(item, &place) || place.x < 0 || place.y < 0)
            return line_error(json_node_line(item, reader->text), err,
                              "this is not a wall's place");
        far = (struct point){max_int(far.x, place.x), max_int(far.y, place.y)};
    }
    const bool fits = far.x < size.x && far.y < size.y;
    const bool fits_swapped = first.kind == JSON_ARRAY && far.y < size.x && far.x < size.y;
    const bool swaps = fits_swapped && (!fits || metadata->order == ORDER_ROW_FIRST);
    if (!fits && !swaps)
        return line_error(reader->line, err, "some of these walls are off the map of %dx%d", size.x,
                          size.y);
    if (!make_cells(reader, (size_t)size.x, (size_t)size.y, err))
        return false;
    memset(reader->cells.flags, '.', (size_t)size.x * (size_t)size.y);
    for (struct json_node item = first; item.kind && json_place_read(item, &place);
         item = json_node_next(item))
        *cell_walls_at(&reader->cells, swaps ? place.y : place.x, swaps ? place.x : place.y) = '#';
    for (int end = 0; end < 2 && first.kind == JSON_ARRAY; end++)
        if (!metadata->ends[end].order)
            metadata->ends[end].order = swaps ? ORDER_ROW_FIRST : ORDER_X_FIRST;
    return true;
}

/* Reads a table of yes and no as 1 and 0. It uses the reader's cells for the work, and leaves them
 * empty. */
static bool read_wall_table(struct reader *reader, struct json_node node, struct cell_walls *table,
                            struct error *err)
{
    const bool ok = read_rows(reader, node, err);
    *table = reader->cells;
    reader->cells = (struct cell_walls){0};
    for (int i = 0; ok && i < table->width * table->height; i++)
        table->flags[i] = !strchr("0fn", reader->grid.table.names[table->flags[i]][0]);
    return ok;
}

static bool read_wall_tables(struct reader *reader, struct error *err)
{
    struct cell_walls vertical = {0};
    struct cell_walls horizontal = {0};
    const bool ok =
        read_wall_table(reader, reader->location.vertical, &vertical, err) &&
        read_wall_table(reader, reader->location.horizontal, &horizontal, err) &&
        (cell_walls_join(&reader->cells, &vertical, &horizontal) ||
         line_error(reader->line, err,
                    "these tables do not show which side of a cell their walls are on"));
    reader->has_flags = true;
    reader->hints = (struct cell_flag_hints){.named = WALLS_ALL, .sense = FLAGS_ARE_WALLS};
    reader->location.metadata.remark[0] = '\0';
    cell_walls_free(&vertical);
    cell_walls_free(&horizontal);
    return ok;
}

static bool read_maze(struct reader *reader, struct error *err)
{
    const struct json_location *location = &reader->location;
    if (location->vertical.kind && location->horizontal.kind)
        return read_wall_tables(reader, err);
    if (location->shape == JSON_SHAPE_PLACES)
        return read_places(reader, err);
    const struct json_node first = json_node_first(location->maze);
    if (location->shape == JSON_SHAPE_TEXT ||
        (location->shape == JSON_SHAPE_ROWS && json_unwrap_row(first).kind == JSON_STRING))
        return read_text_rows(reader, err);
    const struct point size = stated_size(&location->metadata);
    const bool lists_flags = first.kind == JSON_ARRAY && json_node_count(first) == SIDES &&
                             size.x > 1 && size.y > 1 &&
                             json_node_count(location->maze) == (size_t)size.x * (size_t)size.y;
    if (!(location->shape == JSON_SHAPE_CELLS || lists_flags
              ? read_list(reader, err)
              : read_rows(reader, location->maze, err)))
        return false;
    if (!reader->has_places)
        return true;
    cell_walls_free(&reader->cells);
    return cell_listing_arrange(&reader->listing, &reader->cells, err);
}

/* Converts the ends from the file's coordinates to ours, as was done for the cells. */
static void adjust_ends(struct reader *reader)
{
    const struct cell_walls *cells = &reader->cells;
    for (int i = 0; i < 2; i++) {
        struct stated_end *end = &reader->location.metadata.ends[i];
        const bool is_marked = reader->marked[i].count > 0;
        *end = is_marked ? reader->marked[i] : *end;
        const struct point pair = {end->numbers[0] - cells->base, end->numbers[1] - cells->base};
        const bool swaps = cells->is_transposed && end->order && (is_marked || reader->has_places);
        end->numbers[0] = swaps ? pair.y : pair.x;
        end->numbers[1] = swaps ? pair.x : pair.y;
    }
}

static bool propose(struct maze_file *file, struct reader *reader,
                    const struct maze_request *request, struct error *err)
{
    const struct cell_walls *cells = &reader->cells;
    if (reader->has_flags && !cell_walls_decode(&reader->cells, reader->hints))
        return line_error(reader->line, err,
                          "neighbouring cells disagree about the walls between them");
    adjust_ends(reader);
    if (reader->has_flags) {
        propose_cell_walls(file, cells, &reader->location.metadata);
        return true;
    }
    for (int y = 0; y < cells->height; y++) {
        struct symbol_row row = {
            .line = reader->line,
            .symbols = memory_copy(cell_walls_at(cells, 0, y), (size_t)cells->width, 1),
            .length = cells->width,
            .full_length = cells->width,
            .first_number = -1,
            .is_separated = true};
        while (row.length > 0 && row.symbols[row.length - 1] == ' ')
            row.length--;
        if (!symbol_grid_add_row(&reader->grid, row, err))
            return false;
    }
    cell_walls_free(&reader->cells);
    return symbol_grid_normalise(&reader->grid, err) &&
           propose_symbol_grid(file, &reader->grid, &reader->location.metadata, request, err);
}

/* Whether the text starts with an object that has a key, or with a list of those or of tables. */
bool maze_is_json(const struct maze_source *source)
{
    char start[32];
    json_repair_start(source->text, start, sizeof start);
    const size_t lists = strspn(start, "[");
    const char *key = start + lists + 2;
    if (lists >= 3)
        return start[lists] != ']' && lists < 6;
    return strncmp(start + lists, "{\"", 2) == 0 &&
           (!strchr(key, '"') ? isalpha((unsigned char)*key) : strchr(key, '"')[1] == ':');
}

static bool propose_parsed(struct maze_file *file, struct json_node root, const struct text *text,
                           const struct maze_request *request, struct error *err)
{
    struct reader reader = {.text = text};
    json_locate(&reader.location, root);
    if (!reader.location.shape)
        return error_set(err,
                         "%s: no maze was found in this JSON; it needs rows of cells, or a list of "
                         "cells with their walls",
                         text->path);
    reader.line = json_node_line(reader.location.maze, text);
    struct input_title title;
    json_node_text(reader.location.title, title.text, sizeof title.text);
    line_add_to_title(reader.line, title.text);
    symbol_grid_init(&reader.grid);
    const bool ok = read_maze(&reader, err) && propose(file, &reader, request, err);
    symbol_grid_free(&reader.grid);
    cell_walls_free(&reader.cells);
    free(reader.listing.items);
    return ok;
}

/* For a text that cannot be repaired, such as a program's source: reads its rows as any text's.
 * `fault` says where it is not JSON, and becomes a note. */
static bool propose_rows_only(struct maze_file *file, const struct maze_source *source,
                              const struct error *fault)
{
    struct error ignored;
    if (!maze_propose_text(file, source, &ignored) || file->readings[0].score < MAZE_LEAST_SCORE)
        return false;
    const size_t place = strlen(source->text->path) + 1;
    for (size_t i = 0; i < file->count && place < strlen(fault->message); i++)
        maze_reading_note(&file->readings[i], "Only its rows were read, because of line %.120s.",
                          fault->message + place);
    return true;
}

bool maze_propose_json(struct maze_file *file, const struct maze_source *source, struct error *err)
{
    struct json_node root;
    if (json_parse(&root, source->text, err))
        return propose_parsed(file, root, source->text, source->request, err);
    struct input repaired = json_repair(source->text);
    struct text text = {0};
    const bool is_json = text_decode(&text, &repaired, err) && json_parse(&root, &text, err);
    input_free(&repaired);
    struct json_location location = {0};
    if (is_json)
        json_locate(&location, root);
    /* A text may only start with something in braces, and have its maze below. */
    const bool ok = !is_json         ? propose_rows_only(file, source, err)
                    : location.shape ? propose_parsed(file, root, &text, source->request, err)
                                     : maze_propose_text(file, source, err);
    text_free(&text);
    return ok;
}
