/*
 * A disc is covered if its whole rim is covered by discs that each contain its centre. Each disc is
 * tested against those in the cells round it, on grids that grow coarser as the discs thin out.
 */
#include "sim/board/covered_holes.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum { SECTORS = 64, MOST_NEIGHBOURS = 96, MOST_HALVINGS = 8 };

struct entry {
    struct point cell;
    struct vec2 centre;
    bool is_covered;
};

struct discs {
    struct entry *entries; /* by row, then by column */
    size_t count;
    double radius;
};

static int compare_cells(struct point a, struct point b)
{
    return sign_int(a.y != b.y ? a.y - b.y : a.x - b.x);
}

/* Ties are broken, so that what is kept does not depend on the C library. */
static int compare_entries(const void *left, const void *right)
{
    const struct entry *a = left, *b = right;
    const struct vec2 apart = vec2_sub(a->centre, b->centre);
    const int order = compare_cells(a->cell, b->cell);
    return order != 0 ? order : (int)sign(apart.x != 0.0 ? apart.x : apart.y);
}

/* Returns the most that one cell holds. */
static size_t sort_into_cells(struct discs *discs, double side)
{
    struct entry *entries = discs->entries;
    for (size_t i = 0; i < discs->count; i++)
        entries[i].cell = (struct point){floor_int(entries[i].centre.x / side),
                                         floor_int(entries[i].centre.y / side)};
    qsort(entries, discs->count, sizeof *entries, compare_entries);
    size_t most = 0;
    for (size_t i = 0, first = 0; i < discs->count; i++) {
        first = point_same(entries[first].cell, entries[i].cell) ? first : i;
        most = i + 1 - first > most ? i + 1 - first : most;
    }
    return most;
}

static size_t first_from(const struct discs *discs, struct point cell)
{
    size_t low = 0;
    for (size_t high = discs->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (compare_cells(discs->entries[middle].cell, cell) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A bit for each sector of a rim that lies wholly within a disc at that offset. */
static uint64_t covered_sectors(struct vec2 offset, double radius)
{
    const double distance = vec2_length(offset), per_radian = SECTORS / (2.0 * M_PI);
    if (distance > radius || distance == 0.0)
        return distance == 0.0 ? UINT64_MAX : 0;
    const double middle = SECTORS + per_radian * atan2(offset.y, offset.x);
    const double half = per_radian * acos(distance / (2.0 * radius));
    const int first = (int)ceil(middle - half), shift = first % SECTORS;
    const uint64_t run = (UINT64_C(1) << ((int)(middle + half) - first)) - 1;
    return run << shift | run >> 1 >> (SECTORS - 1 - shift);
}

static bool rim_is_covered(const struct discs *discs, const struct entry *own)
{
    const struct entry *end = discs->entries + discs->count;
    uint64_t covered = 0;
    for (int y = own->cell.y - 1; y <= own->cell.y + 1; y++) {
        const struct entry *near =
            discs->entries + first_from(discs, (struct point){own->cell.x - 1, y});
        for (int tried = 0; tried < MOST_NEIGHBOURS && covered != UINT64_MAX && near < end &&
                            near->cell.y == y && near->cell.x <= own->cell.x + 1;
             tried++, near++)
            if (near != own && !near->is_covered)
                covered |= covered_sectors(vec2_sub(near->centre, own->centre), discs->radius);
    }
    return covered == UINT64_MAX;
}

static void remove_covered(struct discs *discs)
{
    size_t kept = 0;
    for (size_t i = 0; i < discs->count; i++)
        discs->entries[i].is_covered = rim_is_covered(discs, &discs->entries[i]);
    for (size_t i = 0; i < discs->count; i++)
        if (!discs->entries[i].is_covered)
            discs->entries[kept++] = discs->entries[i];
    discs->count = kept;
}

size_t covered_holes_remove(struct vec2 *centres, size_t count, double radius)
{
    enum { FEW_TO_A_CELL = 8 };
    struct discs discs = {memory_new(count, sizeof *discs.entries), count, radius};
    for (size_t i = 0; i < count; i++)
        discs.entries[i].centre = centres[i];

    int halvings = 0;
    for (size_t most = radius > 0.0 ? sort_into_cells(&discs, radius / 2.0) : 0;
         most > FEW_TO_A_CELL && halvings < MOST_HALVINGS; most /= 4)
        halvings++;
    for (; halvings > 0; halvings--) {
        sort_into_cells(&discs, ldexp(radius, -halvings));
        remove_covered(&discs);
    }
    for (size_t i = 0; i < discs.count; i++)
        centres[i] = discs.entries[i].centre;
    free(discs.entries);
    return discs.count;
}
