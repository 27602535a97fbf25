#include "formats/maze_text/cell_listing.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

void cell_listing_add(struct cell_listing *listing, struct listed_cell cell)
{
    listing->items =
        memory_reserve(listing->items, &listing->capacity, listing->count + 1, sizeof cell);
    listing->items[listing->count++] = cell;
}

static int compare_cells(const void *first, const void *second)
{
    const struct listed_cell *a = first;
    const struct listed_cell *b = second;
    if (a->place.x != b->place.x)
        return a->place.x < b->place.x ? -1 : 1;
    if (a->place.y != b->place.y)
        return a->place.y < b->place.y ? -1 : 1;
    return sign_int(a->line->number - b->line->number);
}

bool cell_listing_arrange(struct cell_listing *listing, struct cell_walls *cells, struct error *err)
{
    const struct line *last = listing->items[listing->count - 1].line;
    struct point far = {0, 0};
    int base = 1;
    for (size_t i = 0; i < listing->count; i++) {
        const struct point place = listing->items[i].place;
        if (place.x < 0 || place.y < 0)
            return line_error(listing->items[i].line, err, "cells are counted from 0 or 1");
        far = (struct point){max_int(far.x, place.x), max_int(far.y, place.y)};
        if (place.x == 0 || place.y == 0)
            base = 0;
    }
    const int width = far.x - base + 1;
    const int height = far.y - base + 1;
    if (!maze_check_size(last, width, height, err))
        return false;

    qsort(listing->items, listing->count, sizeof *listing->items, compare_cells);
    for (size_t i = 0; i < (size_t)width * (size_t)height || i < listing->count; i++) {
        const struct listed_cell *cell = &listing->items[i];
        const struct point due = {(int)i / height + base, (int)i % height + base};
        if (i > 0 && i < listing->count && point_same(cell->place, cell[-1].place))
            return line_error(cell->line, err, "cell %d %d is also on line %d; list it once",
                              cell->place.x, cell->place.y, cell[-1].line->number);
        if (i == listing->count || !point_same(cell->place, due))
            return line_error(last, err, "the list ends without cell %d %d; all %dx%d are needed",
                              due.x, due.y, width, height);
    }
    *cells = cell_walls_new(width, height);
    cells->base = base;
    for (size_t i = 0; i < listing->count; i++)
        *cell_walls_at(cells, (int)i / height, (int)i % height) = listing->items[i].flags;
    return true;
}
