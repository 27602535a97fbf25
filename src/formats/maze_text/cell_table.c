/* Reads a table with a row for each cell: its coordinates, and a column for each side. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bits.h"
#include "base/fields.h"
#include "formats/maze_text/cell_listing.h"
#include "formats/maze_text/propose.h"
#include "formats/maze_text/readers.h"
#include "formats/maze_text/words.h"

enum { MOST_LINES_ABOVE = 20, NO_COLUMN = -1 };

struct header {
    const struct line *line;
    char separator;
    size_t count;
    int sides[SIDES];
    int x, y; /* the same column where it holds "(row, column)" */
    struct cell_flag_hints hints;
};

static void take_name(struct header *header, const char *name, int column)
{
    const bool has_row = header->y != NO_COLUMN;
    const int side = name_side(name);
    if (name_means(name, MEANS_X) || name_means(name, MEANS_COLUMN)) {
        header->x = column;
    } else if (name_means(name, MEANS_Y) || (name_means(name, MEANS_ROW) && !has_row)) {
        header->y = column;
    } else if (side >= 0) {
        header->sides[side] = column;
        header->hints.named |= 1U << side;
        if (name_means(name, MEANS_WALL))
            header->hints.sense = FLAGS_ARE_WALLS;
    } else if (name_means(name, MEANS_PLACE) && !has_row) {
        header->x = header->y = column;
    }
}

static bool find_header(struct header *header, const struct text *text)
{
    struct fields fields = {0};
    bool is_found = false;
    for (size_t i = 0; i + 1 < text->count && i < MOST_LINES_ABOVE && !is_found; i++) {
        const struct line *line = &text->lines[i];
        if (line->length > 200)
            continue;
        *header = (struct header){line, fields_separator(line), .x = NO_COLUMN, .y = NO_COLUMN};
        fields_split(&fields, line, header->separator);
        header->count = fields_filled(&fields);
        for (size_t column = 0; column < header->count; column++)
            take_name(header, fields.items[column], (int)column);
        is_found = header->hints.named == WALLS_ALL && header->x != NO_COLUMN &&
                   header->y != NO_COLUMN && header->count <= 12;
    }
    fields_free(&fields);
    return is_found;
}

/* "x y N E S W" is the micromouse list, which has a reader and ends of its own. */
bool maze_is_cell_table(const struct maze_source *source)
{
    const enum maze_format format = source->request->format;
    struct header header;
    if ((format != MAZE_AUTO && format != MAZE_CELL_WALLS) || !find_header(&header, source->text))
        return false;
    bool is_micromouse = format == MAZE_AUTO && header.y == header.x + 1;
    for (int side = 0; side < SIDES; side++)
        is_micromouse &= header.sides[side] == header.y + 1 + side;
    return !is_micromouse || !maze_is_micromouse_numbers(source->text);
}

static bool read_number(const char *field, int *number)
{
    return symbol_parse_number(field, strlen(field), number);
}

static bool read_place(const struct header *header, const struct fields *fields,
                       struct point *place)
{
    if (header->x != header->y)
        return read_number(fields->items[header->x], &place->x) &&
               read_number(fields->items[header->y], &place->y);
    const char *row = fields->items[header->y] + strspn(fields->items[header->y], "([ ");
    const size_t length = strcspn(row, ",; ");
    const char *column = row + length + strspn(row + length, ",; ");
    return symbol_parse_number(row, length, &place->y) &&
           symbol_parse_number(column, strcspn(column, ")] "), &place->x);
}

static bool read_cell(const struct header *header, const struct fields *fields,
                      struct listed_cell *cell)
{
    if (fields->count < header->count || !read_place(header, fields, &cell->place))
        return false;
    for (int side = 0; side < SIDES; side++) {
        const char *field = fields->items[header->sides[side]];
        int flag = strcasecmp(field, "true") == 0;
        if (!flag && strcasecmp(field, "false") != 0 &&
            (!read_number(field, &flag) || flag < 0 || flag > 1))
            return false;
        cell->flags |= (uint8_t)(flag << side);
    }
    return true;
}

/* A caption may follow the rows. */
static bool list_cells(struct cell_listing *listing, const struct header *header,
                       const struct text *text, struct error *err)
{
    struct fields fields = {0};
    const struct line *bad_line = NULL;
    bool ok = true;
    for (const struct line *line = header->line + 1; ok && line < text->lines + text->count;
         line++) {
        struct listed_cell cell = {.line = line};
        fields_split(&fields, line, header->separator);
        if (fields_filled(&fields) == 0)
            continue;
        if (read_cell(header, &fields, &cell)) {
            cell_listing_add(listing, cell);
            ok = !bad_line;
        } else {
            bad_line = bad_line ? bad_line : line;
            ok = listing->count > 0 && fields_filled(&fields) != header->count;
        }
    }
    fields_free(&fields);
    if (ok && listing->count > 0)
        return true;
    line_error(bad_line ? bad_line : header->line, err,
               "each row needs a cell's place, and 0 or 1 for each of its sides");
    return false;
}

bool maze_propose_cell_table(struct maze_file *file, const struct maze_source *source,
                             struct error *err)
{
    struct header header;
    struct cell_listing listing = {0};
    struct cell_walls cells = {0};
    struct metadata metadata = {0};
    const bool ok =
        find_header(&header, source->text) && list_cells(&listing, &header, source->text, err) &&
        metadata_read(&metadata, source->text, header.line->number,
                      listing.items[listing.count - 1].line->number, err) &&
        cell_listing_arrange(&listing, &cells, err) &&
        (cell_walls_decode(&cells, header.hints) ||
         line_error(header.line, err, "neighbouring cells disagree about the walls between them"));
    if (ok)
        propose_cell_walls(file, &cells, &metadata);
    cell_walls_free(&cells);
    free(listing.items);
    return ok;
}
