/* The micromouse formats that list the walls of each cell. Their y runs north. */
#include <stdlib.h>
#include <string.h>

#include "formats/maze_text/cell_listing.h"
#include "formats/maze_text/cell_walls.h"
#include "formats/maze_text/readers.h"

enum { BINARY_SIDE = 16, BINARY_SIZE = BINARY_SIDE * BINARY_SIDE, FIELDS = 6 };

bool maze_is_micromouse_binary(const struct input *input)
{
    if (input->size != BINARY_SIZE)
        return false;
    for (size_t i = 0; i < input->size; i++)
        if (input->bytes[i] >= 1 << SIDES)
            return false;
    return true;
}

bool maze_read_micromouse_binary(struct maze_reading *reading, const struct input *input,
                                 struct error *err)
{
    if (input->size != BINARY_SIZE)
        return error_set(err, "%s: a binary micromouse maze has %d bytes, and this has %zu",
                         input->name, BINARY_SIZE, input->size);
    reading->format = MAZE_MICROMOUSE_BINARY;
    struct cell_walls cells = cell_walls_new(BINARY_SIDE, BINARY_SIDE);
    for (int i = 0; i < BINARY_SIZE; i++)
        *cell_walls_at(&cells, i / BINARY_SIDE, BINARY_SIDE - 1 - i % BINARY_SIDE) =
            input->bytes[i] & WALLS_ALL;
    cell_walls_build(reading, &cells);
    cell_walls_free(&cells);
    return true;
}

struct listing {
    struct cell_listing cells;
    size_t tall_count; /* of cells whose y is more than 1 */
    bool has_origin;
    bool has_other_numbers;
    const struct line *bad_line; /* the first line that spoils the list, or null */
};

/* "x y N E S W", with any separators, and perhaps a row number first. */
static bool parse_entry(const struct line *line, struct listed_cell *entry)
{
    static const char separators[] = " \t,;\"";
    long values[FIELDS + 1];
    int count = 0;
    for (char *next = line->text + strspn(line->text, separators); *next && *next != '#';
         next += strspn(next, separators)) {
        if (count > FIELDS || *next < '0' || *next > '9')
            return false;
        values[count++] = strtol(next, &next, 10);
        if (*next == '.')
            next += 1 + strspn(next + 1, "0");
    }
    if (count < FIELDS)
        return false;
    const long *fields = values + count - FIELDS;
    if (fields[0] > INT32_MAX - 1 || fields[1] > INT32_MAX - 1)
        return false;
    *entry = (struct listed_cell){.place = {(int)fields[0], (int)fields[1]}, .line = line};
    for (int side = 0; side < SIDES; side++) {
        if (fields[2 + side] > 1)
            return false;
        entry->flags |= (uint8_t)(fields[2 + side] << side);
    }
    return true;
}

static struct listing list_entries(const struct text *text)
{
    struct listing listing = {0};
    const struct line *caption = NULL;
    for (size_t i = 0; i < text->count; i++) {
        const struct line *line = &text->lines[i];
        const char first = line->text[strspn(line->text, " \t,;\"")];
        struct listed_cell entry;
        if (first == '\0' || first == '#')
            continue;
        if (!parse_entry(line, &entry)) {
            listing.has_other_numbers |= first >= '0' && first <= '9';
            if (listing.cells.count > 0 && !caption)
                caption = line;
            continue;
        }
        if (!listing.bad_line)
            listing.bad_line = caption;
        cell_listing_add(&listing.cells, entry);
        listing.tall_count += entry.place.y > 1;
        listing.has_origin |= entry.place.x == 0 && entry.place.y == 0;
    }
    return listing;
}

static bool arrange(struct listing *listing, struct cell_walls *cells, const char *path,
                    struct error *err)
{
    static const char form[] = "x y N E S W, with 1 for a wall and 0 for none";
    if (listing->cells.count == 0)
        return error_set(err, "%s: no cells are listed; each line should be %s", path, form);
    if (listing->bad_line)
        return line_error(listing->bad_line, err, "this line should be %s", form);
    return cell_listing_arrange(&listing->cells, cells, err);
}

/* Six columns of 0 and 1 could also be a maze of characters, so such a list is accepted only if it
 * is complete. If y is often over 1 it can be nothing else, and it is accepted even with faults, so
 * that they are reported. */
bool maze_is_micromouse_numbers(const struct text *text)
{
    struct listing listing = list_entries(text);
    struct cell_walls cells = {0};
    struct error ignored;
    const bool is_list = (listing.cells.count > 2 &&
                          4 * listing.tall_count >= listing.cells.count && listing.has_origin) ||
                         (!listing.has_other_numbers && listing.has_origin &&
                          arrange(&listing, &cells, text->path, &ignored));
    cell_walls_free(&cells);
    free(listing.cells.items);
    return is_list;
}

bool maze_read_micromouse_numbers(struct maze_reading *reading, const struct text *text,
                                  struct error *err)
{
    struct listing listing = list_entries(text);
    struct cell_walls cells = {0};
    const bool ok = arrange(&listing, &cells, text->path, err);
    for (int y = 0; y < cells.height / 2; y++) {
        for (int x = 0; x < cells.width; x++) {
            uint8_t *south = cell_walls_at(&cells, x, y);
            uint8_t *north = cell_walls_at(&cells, x, cells.height - 1 - y);
            const uint8_t kept = *south;
            *south = *north;
            *north = kept;
        }
    }
    if (ok) {
        reading->format = MAZE_MICROMOUSE_NUMBERS;
        cell_walls_build(reading, &cells);
    }
    cell_walls_free(&cells);
    free(listing.cells.items);
    return ok;
}
