#include "sim/maze/morphology.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/maths.h"
#include "base/memory.h"

struct cell_box grid_box(const struct grid *grid)
{
    return (struct cell_box){{0, 0}, {grid->width - 1, grid->height - 1}};
}

/* As grid_next_in_row(), but it stops at `end`, and returns that if it finds nothing. */
static int next_before(const uint64_t *row, int x, int end, bool is_member)
{
    for (; x < end; x = (x | 63) + 1) {
        const uint64_t wanted = (is_member ? row[x / 64] : ~row[x / 64]) >> x % 64;
        if (wanted)
            return min_int(x + bits_lowest(wanted), end);
    }
    return end;
}

int grid_next_in_row(const struct grid *grid, int x, int y, bool is_member)
{
    return next_before(grid_row(grid, y), x, grid->width, is_member);
}

/* Gives -1 for an empty row. */
static int last_in_row(const struct grid *grid, int y)
{
    const uint64_t *row = grid_row(grid, y);
    for (int i = (int)grid->stride - 1; i >= 0; i--)
        if (row[i])
            return 64 * i + bits_highest(row[i]);
    return -1;
}

struct cell_box grid_bounds(const struct grid *grid)
{
    struct cell_box bounds = {{grid->width, grid->height}, {-1, -1}};
    for (int y = 0; y < grid->height; y++) {
        const int first = grid_next_in_row(grid, 0, y, true);
        if (first < grid->width)
            bounds =
                cell_box_union(bounds, (struct cell_box){{first, y}, {last_in_row(grid, y), y}});
    }
    return bounds;
}

void grid_fill_box(struct grid *grid, struct cell_box box, bool is_member)
{
    const int last = min_int(box.high.x, grid->width - 1);
    for (int y = max_int(box.low.y, 0); y <= min_int(box.high.y, grid->height - 1); y++) {
        uint64_t *row = grid_row(grid, y);
        for (int x = max_int(box.low.x, 0); x <= last; x = (x | 63) + 1) {
            const uint64_t cells = UINT64_MAX << x % 64 & UINT64_MAX >> max_int((x | 63) - last, 0);
            row[x / 64] = is_member ? row[x / 64] | cells : row[x / 64] & ~cells;
        }
    }
}

static void clear_beyond_width(const struct grid *grid, uint64_t *row)
{
    row[grid->stride - 1] &= (UINT64_C(1) << grid->width % 64) - 1;
}

void grid_invert(struct grid *grid)
{
    for (int y = 0; y < grid->height; y++) {
        uint64_t *row = grid_row(grid, y);
        for (size_t i = 0; i < grid->stride; i++)
            row[i] = ~row[i];
        clear_beyond_width(grid, row);
    }
}

struct grid grid_inverted(const struct grid *grid)
{
    struct grid inverted = grid_copy(grid);
    grid_invert(&inverted);
    return inverted;
}

void grid_unite(struct grid *grid, const struct grid *other)
{
    for (size_t i = 0, count = grid_word_count(grid); i < count; i++)
        grid->words[i] |= other->words[i];
}

void grid_intersect(struct grid *grid, const struct grid *other)
{
    for (size_t i = 0, count = grid_word_count(grid); i < count; i++)
        grid->words[i] &= other->words[i];
}

void grid_subtract(struct grid *grid, const struct grid *other)
{
    for (size_t i = 0, count = grid_word_count(grid); i < count; i++)
        grid->words[i] &= ~other->words[i];
}

/* Adds the members of `from` to `to`, moved by `shift`. It may be the same grid, since each row is
 * read before it is written. */
static void unite_shifted(struct grid *to, const struct grid *from, struct point shift)
{
    const int words = floor_int(shift.x / 64.0), bits = shift.x - 64 * words;
    const int stride = (int)to->stride;
    /* Word i + 1 of this is the word of `from` whose low bits go to word i of `to`. */
    uint64_t *aligned = memory_new(to->stride + 1, sizeof *aligned);
    const int first = max_int(words + 1, 0), end = min_int((int)from->stride + words, stride) + 1;
    for (int n = 0; n < to->height && first < end; n++) {
        const int y = shift.y > 0 ? to->height - 1 - n : n;
        if (y - shift.y < 0 || y - shift.y >= from->height)
            continue;
        memcpy(aligned + first, grid_row(from, y - shift.y) + (first - 1 - words),
               (size_t)(end - first) * sizeof *aligned);
        uint64_t *row = grid_row(to, y);
        for (int i = 0; i < stride; i++)
            row[i] |= aligned[i + 1] << bits | aligned[i] >> 1 >> (63 - bits);
        clear_beyond_width(to, row);
    }
    free(aligned);
}

struct grid grid_cropped(const struct grid *grid, struct cell_box box)
{
    struct grid cropped = grid_new(cell_box_width(box), cell_box_height(box));
    unite_shifted(&cropped, grid, (struct point){-box.low.x, -box.low.y});
    return cropped;
}

/* Adds every cell that is up to `steps` of (dx, dy) from a member. Each pass doubles the reach. */
static void sweep(struct grid *grid, int dx, int dy, int steps)
{
    for (int done = 0; done < steps;) {
        const int more = min_int(done + 1, steps - done);
        unite_shifted(grid, grid, (struct point){dx * more, dy * more});
        done += more;
    }
}

static void sweep_both_ways(struct grid *grid, int dx, int dy, int steps)
{
    sweep(grid, dx, dy, steps);
    sweep(grid, -dx, -dy, steps);
}

/* An octagon is a square swept along both diagonals. */
void grid_dilate(struct grid *grid, int radius)
{
    const int diagonal = floor_int(radius * (1.0 - M_SQRT1_2));
    sweep_both_ways(grid, 1, 0, radius - 2 * diagonal);
    sweep_both_ways(grid, 0, 1, radius - 2 * diagonal);
    sweep_both_ways(grid, 1, 1, diagonal);
    sweep_both_ways(grid, 1, -1, diagonal);
}

void grid_erode(struct grid *grid, int radius)
{
    const struct cell_box padded = cell_box_grown(grid_box(grid), 1);
    struct grid others = grid_cropped(grid, padded);
    grid_invert(&others);
    grid_dilate(&others, radius);
    struct grid lost = grid_cropped(&others, cell_box_grown(grid_box(&others), -1));
    grid_subtract(grid, &lost);
    grid_free(&lost);
    grid_free(&others);
}

void grid_open_by_square(struct grid *grid, int side)
{
    /* First the top left corners of the squares that fit, then the squares. */
    grid_invert(grid);
    sweep(grid, -1, 0, side - 1);
    sweep(grid, 0, -1, side - 1);
    grid_invert(grid);
    const struct point last = grid_box(grid).high;
    grid_fill_box(grid, (struct cell_box){{last.x - side + 2, 0}, last}, false);
    grid_fill_box(grid, (struct cell_box){{0, last.y - side + 2}, last}, false);
    sweep(grid, 1, 0, side - 1);
    sweep(grid, 0, 1, side - 1);
}

struct grid grid_boundary(const struct grid *grid)
{
    struct grid boundary = grid_new(grid->width, grid->height);
    for (int y = 0; y < grid->height; y++) {
        const uint64_t *row = grid_row(grid, y);
        const uint64_t *above = grid_row(grid, y - 1), *below = grid_row(grid, y + 1);
        for (size_t i = 0; i < grid->stride; i++) {
            const uint64_t left = row[i] << 1 | (i > 0 ? row[i - 1] >> 63 : 0);
            const uint64_t right = row[i] >> 1 | (i + 1 < grid->stride ? row[i + 1] << 63 : 0);
            grid_row(&boundary, y)[i] = row[i] & ~(left & right & above[i] & below[i]);
        }
    }
    return boundary;
}

/* `reach` says how far each row reaches to one side, or is negative for an empty row. Raises rows
 * `top` to `bottom` to the convex hull of those. */
static void raise_to_hull(int *reach, int top, int bottom)
{
    int *corners = memory_new((size_t)bottom + 1, sizeof *corners);
    int count = 0;
    for (int y = top; y <= bottom; y++) {
        if (reach[y] < 0)
            continue;
        for (; count >= 2; count--) {
            const int64_t a = corners[count - 2], b = corners[count - 1];
            if ((reach[b] - reach[a]) * (y - a) > (reach[y] - reach[a]) * (b - a))
                break;
        }
        corners[count++] = y;
    }
    for (int i = 1; i < count; i++) {
        const int a = corners[i - 1], b = corners[i];
        for (int y = a + 1; y < b; y++)
            reach[y] = (reach[a] * (b - y) + reach[b] * (y - a)) / (b - a);
    }
    free(corners);
}

struct grid grid_convex_hull(const struct grid *grid)
{
    struct grid hull = grid_new(grid->width, grid->height);
    const struct cell_box bounds = grid_bounds(grid);
    if (bounds.high.y < 0)
        return hull;
    const int last = grid->width - 1;
    int *rightward = memory_new((size_t)grid->height, sizeof *rightward);
    int *leftward = memory_new((size_t)grid->height, sizeof *leftward);
    for (int y = bounds.low.y; y <= bounds.high.y; y++) {
        rightward[y] = last_in_row(grid, y);
        leftward[y] = last - grid_next_in_row(grid, 0, y, true);
    }
    raise_to_hull(rightward, bounds.low.y, bounds.high.y);
    raise_to_hull(leftward, bounds.low.y, bounds.high.y);
    for (int y = bounds.low.y; y <= bounds.high.y; y++)
        grid_fill_box(&hull, (struct cell_box){{last - leftward[y], y}, {rightward[y], y}}, true);
    free(rightward);
    free(leftward);
    return hull;
}

struct grid grid_enlarged(const struct grid *grid, int factor, int width, int height)
{
    struct grid enlarged = grid_new(width, height);
    for (int y = 0; y < grid->height; y++) {
        for (int x = grid_next_in_row(grid, 0, y, true); x < grid->width;) {
            const int end = grid_next_in_row(grid, x, y, false);
            grid_fill_box(&enlarged,
                          (struct cell_box){{x * factor, y * factor},
                                            {end * factor - 1, (y + 1) * factor - 1}},
                          true);
            x = grid_next_in_row(grid, end, y, true);
        }
    }
    return enlarged;
}

/* The last member at or before column `x`, or less than `least` if there is none from there on. */
static int last_from(const uint64_t *row, int x, int least)
{
    for (; x >= least; x = (x & ~63) - 1) {
        const uint64_t members = row[x / 64] << (63 - x % 64);
        if (members)
            return x - (63 - bits_highest(members));
    }
    return x;
}

struct nearest_search {
    struct vec2 point;
    double least; /* square of the distance */
    struct point cell;
};

static void consider(struct nearest_search *search, int x, int y)
{
    const double distance = square(x - search->point.x) + square(y - search->point.y);
    if (distance < search->least || (distance == search->least && y < search->cell.y)) {
        search->least = distance;
        search->cell = (struct point){x, y};
    }
}

static void search_row(struct nearest_search *search, const struct grid *grid, int y, int column,
                       int reach)
{
    const int least = max_int(column - reach, 0), end = min_int(column + reach + 2, grid->width);
    const int left = last_from(grid_row(grid, y), min_int(column, grid->width - 1), least);
    const int right = next_before(grid_row(grid, y), max_int(column + 1, 0), end, true);
    if (left >= least)
        consider(search, left, y);
    if (right < end)
        consider(search, right, y);
}

/* Rows are tried outwards from the point's, until no nearer member is possible. */
bool grid_nearest(const struct grid *grid, struct vec2 point, double reach, struct point *nearest)
{
    struct nearest_search search = {point, square(reach) + 1e-9, {-1, -1}};
    const int column = floor_int(point.x), row = clamp_int(round_int(point.y), 0, grid->height - 1);
    const int columns = floor_int(reach) + 1;
    for (int away = 0; away < grid->height && square(fmax(away - 0.5, 0.0)) <= search.least;
         away++) {
        if (row - away >= 0)
            search_row(&search, grid, row - away, column, columns);
        if (away > 0 && row + away < grid->height)
            search_row(&search, grid, row + away, column, columns);
    }
    if (search.cell.y >= 0)
        *nearest = search.cell;
    return search.cell.y >= 0;
}
