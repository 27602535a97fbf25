#include "sim/maze/blobs.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

/* Union-find with path halving. Until the blobs are numbered, a run's `blob` is its parent: an
 * earlier run of the same blob, or the run itself. */
static uint32_t first_run_of(struct blob_run *runs, uint32_t run)
{
    while (runs[run].blob != run)
        run = runs[run].blob = runs[runs[run].blob].blob;
    return run;
}

static void join(struct blob_run *runs, size_t a, size_t b)
{
    const uint32_t first_a = first_run_of(runs, (uint32_t)a),
                   first_b = first_run_of(runs, (uint32_t)b);
    if (first_a < first_b)
        runs[first_b].blob = first_a;
    else
        runs[first_a].blob = first_b;
}

/* Lists the runs, and joins each to those that it touches in the row above. With `slack` 1,
 * touching at a corner counts. */
static void find_runs(struct blobs *blobs, const struct grid *set, int slack)
{
    size_t capacity = 0, above = 0;
    blobs->runs = memory_reserve(NULL, &capacity, 1, sizeof *blobs->runs);
    for (int y = 0; y < set->height; y++) {
        const size_t row_start = blobs->run_count;
        for (int x = grid_next_in_row(set, 0, y, true); x < set->width;) {
            const int end = grid_next_in_row(set, x, y, false);
            const size_t run = blobs->run_count++;
            blobs->runs = memory_reserve(blobs->runs, &capacity, run + 1, sizeof *blobs->runs);
            blobs->runs[run] =
                (struct blob_run){(uint16_t)y, (uint16_t)x, (uint16_t)(end - 1), (uint32_t)run};
            while (above < row_start && blobs->runs[above].last + slack < x)
                above++;
            for (size_t i = above; i < row_start && blobs->runs[i].first < end + slack; i++)
                join(blobs->runs, i, run);
            x = grid_next_in_row(set, end, y, true);
        }
        above = row_start;
    }
}

static struct cell_box box_of(const struct blob_run *run)
{
    return (struct cell_box){{run->first, run->y}, {run->last, run->y}};
}

static size_t count_in_run(const struct grid *set, const struct blob_run *run, int y)
{
    return grid_count_free(set, run->first, y, run->last + 1, y + 1);
}

static void add_run(struct blob *blob, const struct blob_run *run, const struct grid *set)
{
    const double length = run->last - run->first + 1;
    if (blob->area == 0.0)
        *blob = (struct blob){.box = box_of(run), .first = box_of(run).low};
    blob->box = cell_box_union(blob->box, box_of(run));
    blob->centre = vec2_along(blob->centre, cell_box_centre(box_of(run)), length);
    blob->area += length;
    /* The run's two ends and its exposed top. A blob has as much edge facing down as up, so the top
     * counts twice. */
    blob->perimeter += 2.0 * (1.0 + length - (double)count_in_run(set, run, run->y - 1));
}

struct blobs blobs_find(const struct grid *set, enum blob_links links)
{
    struct blobs blobs = {.width = set->width, .height = set->height};
    find_runs(&blobs, set, links == BLOB_SIDES_AND_CORNERS);
    for (size_t i = 0; i < blobs.run_count; i++) {
        struct blob_run *run = &blobs.runs[i];
        run->blob = run->blob == i ? (uint32_t)blobs.count++ : blobs.runs[run->blob].blob;
    }
    blobs.items = memory_new(blobs.count, sizeof *blobs.items);
    for (size_t i = 0; i < blobs.run_count; i++)
        add_run(&blobs.items[blobs.runs[i].blob], &blobs.runs[i], set);
    for (size_t i = 0; i < blobs.count; i++)
        blobs.items[i].centre = vec2(blobs.items[i].centre.x / blobs.items[i].area,
                                     blobs.items[i].centre.y / blobs.items[i].area);
    return blobs;
}

void blobs_free(struct blobs *blobs)
{
    free(blobs->items);
    free(blobs->runs);
    *blobs = (struct blobs){0};
}

static int compare_cell_with_run(const void *key, const void *element)
{
    const struct point *cell = key;
    const struct blob_run *run = element;
    return cell->y != run->y ? cell->y - run->y : (cell->x > run->last) - (cell->x < run->first);
}

struct blob *blobs_at(const struct blobs *blobs, struct point cell)
{
    const struct blob_run *run =
        bsearch(&cell, blobs->runs, blobs->run_count, sizeof *run, compare_cell_with_run);
    return run ? &blobs->items[run->blob] : NULL;
}

struct blob *blobs_largest(const struct blobs *blobs)
{
    struct blob *largest = NULL;
    for (size_t i = 0; i < blobs->count; i++)
        if (!largest || blobs->items[i].area > largest->area)
            largest = &blobs->items[i];
    return largest;
}

void blobs_choose_touching(struct blobs *blobs, const struct grid *set)
{
    for (size_t i = 0; i < blobs->count; i++)
        blobs->items[i].is_chosen = false;
    for (const struct blob_run *run = blobs->runs; run < blobs->runs + blobs->run_count; run++) {
        struct blob *blob = &blobs->items[run->blob];
        blob->is_chosen = blob->is_chosen || count_in_run(set, run, run->y) > 0;
    }
}

/* The cells of `only`, or of the chosen blobs if that is null. */
static struct grid paint(const struct blobs *blobs, const struct blob *only)
{
    struct grid set = grid_new(blobs->width, blobs->height);
    for (size_t i = 0; i < blobs->run_count; i++) {
        const struct blob *blob = &blobs->items[blobs->runs[i].blob];
        if (only ? blob == only : blob->is_chosen)
            grid_fill_box(&set, box_of(&blobs->runs[i]), true);
    }
    return set;
}

struct grid blobs_chosen_cells(const struct blobs *blobs)
{
    return paint(blobs, NULL);
}

struct grid blobs_cells_of(const struct blobs *blobs, const struct blob *blob)
{
    return paint(blobs, blob);
}

void grid_fill_holes(struct grid *set)
{
    struct grid others = grid_inverted(set);
    struct blobs parts = blobs_find(&others, BLOB_SIDES);
    for (size_t i = 0; i < parts.count; i++)
        parts.items[i].is_chosen =
            cell_box_contains(cell_box_grown(grid_box(set), -1), parts.items[i].box);
    struct grid holes = blobs_chosen_cells(&parts);
    grid_unite(set, &holes);
    grid_free(&holes);
    blobs_free(&parts);
    grid_free(&others);
}
