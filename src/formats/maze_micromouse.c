/* The micromouse formats that list the walls of each cell. Their y runs north. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_readers.h"

enum { BINARY_SIDE = 16, BINARY_SIZE = BINARY_SIDE * BINARY_SIDE, FIELDS = 6, SIDES = 4 };

/* North, east, south and west are bits 0 to 3 of a cell's walls. */
static const struct point sides[SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* `walls` holds the cells a column at a time, from the south. An inner wall is given twice. */
static void build(struct maze_reading *reading, const uint8_t *walls, int width, int height)
{
    reading->maze = maze_new_lattice(width, height);
    int disputes = 0;
    for (int x = 0; x < width; x++) {
        for (int y = 0; y < height; y++) {
            const struct point square = maze_square(&reading->maze, (struct point){x, y});
            for (int side = 0; side < SIDES; side++) {
                const struct point next = {x + sides[side].x, y + sides[side].y};
                if (walls[x * height + height - 1 - y] >> side & 1)
                    continue;
                if (maze_contains(&reading->maze, next) &&
                    walls[next.x * height + height - 1 - next.y] >> (side + 2) % SIDES & 1)
                    disputes++;
                else
                    grid_set(&reading->maze.grid, square.x + sides[side].x,
                             square.y + sides[side].y, true);
            }
        }
    }
    maze_settle_posts(&reading->maze);
    if (disputes > 0)
        snprintf(reading->note, sizeof reading->note,
                 "Neighbouring cells disagree about %d of the walls; each was taken to stand.",
                 disputes);
}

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
    build(reading, input->bytes, BINARY_SIDE, BINARY_SIDE);
    return true;
}

struct entry {
    struct point cell;
    uint8_t walls;
    const struct line *line;
};

struct listing {
    struct entry *entries;
    size_t count, capacity;
    int width, height;
    bool has_other_numbers;
    const struct line *misfit; /* the first line that spoils the list, or null */
};

/* "x y N E S W", with any separators, and perhaps a row number first. */
static bool parse_entry(const struct line *line, struct entry *entry)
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
    *entry = (struct entry){.cell = {(int)fields[0], (int)fields[1]}, .line = line};
    for (int side = 0; side < SIDES; side++) {
        if (fields[2 + side] > 1)
            return false;
        entry->walls |= (uint8_t)(fields[2 + side] << side);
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
        struct entry entry;
        if (first == '\0' || first == '#')
            continue;
        if (!parse_entry(line, &entry)) {
            listing.has_other_numbers |= first >= '0' && first <= '9';
            if (listing.count > 0 && !caption)
                caption = line;
            continue;
        }
        if (!listing.misfit)
            listing.misfit = caption;
        listing.entries =
            memory_reserve(listing.entries, &listing.capacity, listing.count + 1, sizeof entry);
        listing.entries[listing.count++] = entry;
        listing.width = max_int(listing.width, entry.cell.x + 1);
        listing.height = max_int(listing.height, entry.cell.y + 1);
    }
    return listing;
}

static int compare_entries(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;
    if (a->cell.x != b->cell.x)
        return sign_int(a->cell.x - b->cell.x);
    return sign_int(a->cell.y != b->cell.y ? a->cell.y - b->cell.y
                                           : a->line->number - b->line->number);
}

/* Leaves the entries in the order that build() takes. */
static bool check_listing(struct listing *listing, const char *path, struct error *err)
{
    static const char form[] = "x y N E S W, with 1 for a wall and 0 for none";
    if (listing->count == 0)
        return error_set(err, "%s: no cells are listed; each line should be %s", path, form);
    if (listing->misfit)
        return line_error(listing->misfit, err, "this line should be %s", form);
    const struct line *last = listing->entries[listing->count - 1].line;
    if (!maze_check_size(last, listing->width, listing->height, err))
        return false;

    qsort(listing->entries, listing->count, sizeof *listing->entries, compare_entries);
    const size_t cells = (size_t)listing->width * (size_t)listing->height;
    for (size_t i = 0; i < cells || i < listing->count; i++) {
        const struct entry *entry = &listing->entries[i];
        const struct point due = {(int)i / listing->height, (int)i % listing->height};
        if (i > 0 && i < listing->count && entry->cell.x == entry[-1].cell.x &&
            entry->cell.y == entry[-1].cell.y)
            return line_error(entry->line, err, "cell %d %d is also on line %d; list it once",
                              entry->cell.x, entry->cell.y, entry[-1].line->number);
        if (i == listing->count || entry->cell.x != due.x || entry->cell.y != due.y)
            return line_error(last, err, "the list ends without cell %d %d; all %dx%d are needed",
                              due.x, due.y, listing->width, listing->height);
    }
    return true;
}

/* Six columns of 0 and 1 may as well be a maze of characters, so such a list counts only if it is
 * complete. With a greater y it can be nothing else, and its faults are worth telling. */
bool maze_is_micromouse_numbers(const struct text *text)
{
    struct listing listing = list_entries(text);
    struct error ignored;
    const bool is_list =
        (listing.count > 2 && listing.height > 2) ||
        (!listing.has_other_numbers && check_listing(&listing, text->path, &ignored));
    free(listing.entries);
    return is_list;
}

bool maze_read_micromouse_numbers(struct maze_reading *reading, const struct text *text,
                                  struct error *err)
{
    struct listing listing = list_entries(text);
    const bool ok = check_listing(&listing, text->path, err);
    if (ok) {
        uint8_t *walls = memory_new(listing.count, 1);
        for (size_t i = 0; i < listing.count; i++)
            walls[i] = listing.entries[i].walls;
        reading->format = MAZE_MICROMOUSE_NUMBERS;
        build(reading, walls, listing.width, listing.height);
        free(walls);
    }
    free(listing.entries);
    return ok;
}
