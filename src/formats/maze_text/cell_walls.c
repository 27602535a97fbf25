#include "formats/maze_text/cell_walls.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/regions.h"

enum side { NORTH, EAST, SOUTH, WEST };

static const struct point steps[SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

struct cell_walls cell_walls_new(int width, int height)
{
    return (struct cell_walls){
        .width = width, .height = height, .flags = memory_new((size_t)width * (size_t)height, 1)};
}

void cell_walls_free(struct cell_walls *cells)
{
    free(cells->flags);
    *cells = (struct cell_walls){0};
}

static size_t area_of(const struct cell_walls *cells)
{
    return (size_t)cells->width * (size_t)cells->height;
}

static bool has_neighbour(const struct cell_walls *cells, int x, int y, int side)
{
    x += steps[side].x;
    y += steps[side].y;
    return x >= 0 && y >= 0 && x < cells->width && y < cells->height;
}

/* Returns how many inner walls only one of their two cells has. */
static size_t build_maze(struct maze *maze, const struct cell_walls *cells)
{
    size_t disputes = 0;
    *maze = maze_new_lattice(cells->width, cells->height);
    for (int y = 0; y < cells->height; y++) {
        for (int x = 0; x < cells->width; x++) {
            for (int side = 0; side < SIDES; side++) {
                const struct point step = steps[side];
                if (*cell_walls_at(cells, x, y) >> side & 1)
                    continue;
                if (has_neighbour(cells, x, y, side) &&
                    *cell_walls_at(cells, x + step.x, y + step.y) >> (side + 2) % SIDES & 1)
                    disputes++;
                else
                    grid_set(&maze->grid, 2 * x + 1 + step.x, 2 * y + 1 + step.y, true);
            }
        }
    }
    maze_update_posts(maze);
    return disputes;
}

void cell_walls_build(struct maze_reading *reading, const struct cell_walls *cells)
{
    const size_t disputes = build_maze(&reading->maze, cells);
    reading->gaps = outline_find_gaps(&reading->maze);
    if (disputes > 0)
        maze_reading_note(reading,
                          "Neighbouring cells disagree about %zu of the walls; each was taken to "
                          "stand.",
                          disputes);
}

/* Which bit of the file's flags is each side, or -1 for a side that only the neighbour gives. */
struct encoding {
    int bits[SIDES];
    bool is_inverted;
    bool closes_edge; /* the file leaves out the outer wall */
};

static struct cell_walls decode(const struct cell_walls *cells, struct encoding encoding)
{
    struct cell_walls walls = cell_walls_new(cells->width, cells->height);
    for (int y = 0; y < cells->height; y++) {
        for (int x = 0; x < cells->width; x++) {
            for (int side = 0; side < SIDES; side++) {
                const bool is_own = encoding.bits[side] >= 0;
                bool stands = true;
                if (has_neighbour(cells, x, y, side) || (is_own && !encoding.closes_edge)) {
                    const uint8_t flags =
                        is_own ? *cell_walls_at(cells, x, y)
                               : *cell_walls_at(cells, x + steps[side].x, y + steps[side].y);
                    const int bit = encoding.bits[is_own ? side : (side + 2) % SIDES];
                    stands = (flags >> bit & 1) != encoding.is_inverted;
                }
                *cell_walls_at(&walls, x, y) |= (uint8_t)(stands << side);
            }
        }
    }
    return walls;
}

/* Under an encoding, the share of the cells that can be reached from the top left cell or from the
 * middle one, whichever is more. */
static double connected_share(const struct cell_walls *cells, struct encoding encoding)
{
    struct cell_walls walls = decode(cells, encoding);
    struct maze maze;
    build_maze(&maze, &walls);
    size_t most = 0;
    for (int i = 0; i < 2; i++) {
        const struct point from = {i * cells->width / 2, i * cells->height / 2};
        struct grid reached = regions_reachable(&maze.grid, maze_square(&maze, from));
        const size_t count = grid_count_cells(&reached, true);
        most = count > most ? count : most;
        grid_free(&reached);
    }
    maze_free(&maze);
    cell_walls_free(&walls);
    return (double)most / (double)area_of(cells);
}

/* The share of the outer wall whose flags are set, on the sides that the encoding gives. */
static double edge_share(const struct cell_walls *cells, struct encoding encoding)
{
    size_t set = 0;
    size_t all = 0;
    for (int side = 0; side < SIDES; side++) {
        const int length = side % 2 == 0 ? cells->width : cells->height;
        for (int i = 0; i < length && encoding.bits[side] >= 0; i++, all++) {
            const int x = side % 2 == 0 ? i : side == EAST ? cells->width - 1 : 0;
            const int y = side % 2 == 1 ? i : side == SOUTH ? cells->height - 1 : 0;
            set += *cell_walls_at(cells, x, y) >> encoding.bits[side] & 1;
        }
    }
    return (double)set / (double)all;
}

/* Decides whether a set flag is a wall or an opening. Flags that are clear all round the edge are
 * usually openings. But the file may give walls and leave out the outer one; that is believed if
 * only that reading connects every cell. */
static void find_sense(struct encoding *encoding, const struct cell_walls *cells,
                       struct cell_flag_hints hints)
{
    const double share = edge_share(cells, *encoding);
    encoding->is_inverted = hints.sense ? hints.sense == FLAGS_ARE_OPENINGS : share < 0.5;
    encoding->closes_edge = share == (encoding->is_inverted ? 1.0 : 0.0);
    if (hints.sense || share > 0.0)
        return;
    struct encoding as_walls = *encoding;
    as_walls.is_inverted = false;
    as_walls.closes_edge = true;
    if (connected_share(cells, *encoding) < 0.5 && connected_share(cells, as_walls) == 1.0)
        *encoding = as_walls;
}

/* How often bit a of a cell equals bit b of the next, across and down. */
struct agreement {
    size_t across[SIDES][SIDES], down[SIDES][SIDES];
    size_t pairs;
    unsigned varying; /* the bits that are set in some cells and clear in others */
};

static struct agreement measure_agreement(const struct cell_walls *cells)
{
    size_t counts[2][WALLS_ALL + 1][WALLS_ALL + 1] = {0};
    struct agreement agreement = {0};
    for (int y = 0; y < cells->height; y++) {
        for (int x = 0; x < cells->width; x++) {
            const uint8_t *flags = cell_walls_at(cells, x, y);
            agreement.varying |= (unsigned)(*flags ^ cells->flags[0]);
            if (x + 1 < cells->width)
                counts[0][*flags][flags[1]]++;
            if (y + 1 < cells->height)
                counts[1][*flags][flags[cells->width]]++;
        }
    }
    for (int own = 0; own <= WALLS_ALL; own++) {
        for (int next = 0; next <= WALLS_ALL; next++) {
            agreement.pairs += counts[0][own][next] + counts[1][own][next];
            for (int i = 0; i < SIDES * SIDES; i++) {
                const bool agree = (own >> i / SIDES & 1) == (next >> i % SIDES & 1);
                agreement.across[i / SIDES][i % SIDES] += agree ? counts[0][own][next] : 0;
                agreement.down[i / SIDES][i % SIDES] += agree ? counts[1][own][next] : 0;
            }
        }
    }
    return agreement;
}

/* Tries every assignment of bits to sides, and takes the one under which most neighbours agree. A
 * tie goes to the order that the file's names give. False if too many disagree. */
static bool find_four_sides(struct encoding *encoding, const struct cell_walls *cells,
                            bool is_named)
{
    const struct agreement agreement = measure_agreement(cells);
    *encoding = (struct encoding){.bits = {NORTH, EAST, SOUTH, WEST}};
    size_t best = agreement.across[EAST][WEST] + agreement.down[SOUTH][NORTH];
    for (int code = 0; code < 256; code++) {
        const struct encoding other = {.bits = {code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6}};
        const int *bits = other.bits;
        const size_t agreed =
            agreement.across[bits[EAST]][bits[WEST]] + agreement.down[bits[SOUTH]][bits[NORTH]];
        if ((1 << bits[0] | 1 << bits[1] | 1 << bits[2] | 1 << bits[3]) == WALLS_ALL &&
            agreed > best) {
            best = agreed;
            *encoding = other;
        }
    }
    if (is_named)
        return 10 * best >= 9 * agreement.pairs;
    return agreement.varying == WALLS_ALL && agreement.pairs >= 7 &&
           100 * best >= 97 * agreement.pairs;
}

/* For files that give only two sides of each cell. No wall is then given twice, so the evidence is
 * an outer wall along two sides, and that every cell is connected. */
static bool find_two_sides(struct encoding *encoding, const struct cell_walls *cells, bool is_sure)
{
    double least_open = 1.5; /* cells of the outer wall */
    for (int i = 0; i < 16 && (is_sure || area_of(cells) >= 16); i++) {
        struct encoding other = {.bits = {-1, -1, -1, -1}, .is_inverted = i >> 3};
        other.bits[i >> 1 & 1 ? WEST : EAST] = i & 1;
        other.bits[i >> 2 & 1 ? NORTH : SOUTH] = !(i & 1);
        const double share = edge_share(cells, other);
        const double open =
            (other.is_inverted ? share : 1.0 - share) * (cells->width + cells->height);
        if (open < least_open - 0.25 &&
            (is_sure ? i % 2 == 1 && !other.is_inverted : connected_share(cells, other) == 1.0)) {
            least_open = open;
            *encoding = other;
        }
    }
    return least_open < 1.5;
}

static void transpose(struct cell_walls *cells)
{
    struct cell_walls turned = cell_walls_new(cells->height, cells->width);
    for (int y = 0; y < cells->height; y++)
        for (int x = 0; x < cells->width; x++)
            *cell_walls_at(&turned, y, x) = *cell_walls_at(cells, x, y);
    memcpy(cells->flags, turned.flags, area_of(cells));
    cells->width = turned.width;
    cells->height = turned.height;
    cells->is_transposed = true;
    cell_walls_free(&turned);
}

static bool find_encoding(struct encoding *encoding, struct cell_walls *cells,
                          struct cell_flag_hints hints)
{
    if (bits_count(hints.named) == 2) {
        for (int side = 0; side < SIDES; side++)
            encoding->bits[side] = hints.named >> side & 1 ? side : -1;
        return (hints.named & (hints.named >> 2)) == 0;
    }
    if (!find_four_sides(encoding, cells, hints.named != 0))
        return false;
    if (hints.named && encoding->bits[EAST] % 2 == 0) {
        transpose(cells);
        find_four_sides(encoding, cells, true);
    }
    return true;
}

bool cell_walls_decode(struct cell_walls *cells, struct cell_flag_hints hints)
{
    unsigned used = 0;
    for (size_t i = 0; i < area_of(cells); i++)
        used |= cells->flags[i];
    struct encoding encoding = {0};
    if (!hints.named && used == 3) {
        if (!find_two_sides(&encoding, cells, hints.is_sure))
            return false;
    } else if (find_encoding(&encoding, cells, hints)) {
        find_sense(&encoding, cells, hints);
    } else {
        return false;
    }
    struct cell_walls walls = decode(cells, encoding);
    memcpy(cells->flags, walls.flags, area_of(cells));
    cell_walls_free(&walls);
    return true;
}

/* How many of a table's lines come before the first cell: 1 if it starts with the outer wall, 0 if
 * not, or -1 if that does not show. */
static int lines_before(const struct cell_walls *table, bool is_vertical, int cells)
{
    const int lines = is_vertical ? table->width : table->height;
    const int length = is_vertical ? table->height : table->width;
    if (lines != cells)
        return lines == cells + 1 ? 1 : lines == cells - 1 ? 0 : -1;
    int open[2] = {0, 0};
    for (int i = 0; i < 2 * length; i++) {
        const int line = i % 2 * (lines - 1);
        open[i % 2] +=
            !*cell_walls_at(table, is_vertical ? line : i / 2, is_vertical ? i / 2 : line);
    }
    if (min_int(open[0], open[1]) <= 1 && open[0] != open[1])
        return open[0] < open[1];
    return open[1] == length ? 0 : -1;
}

static bool stands_in(const struct cell_walls *table, int x, int y)
{
    return x < 0 || y < 0 || x >= table->width || y >= table->height || *cell_walls_at(table, x, y);
}

bool cell_walls_join(struct cell_walls *cells, const struct cell_walls *vertical,
                     const struct cell_walls *horizontal)
{
    const int left = lines_before(vertical, true, horizontal->width);
    const int top = lines_before(horizontal, false, vertical->height);
    if (left < 0 || top < 0)
        return false;
    *cells = cell_walls_new(horizontal->width, vertical->height);
    for (int y = 0; y < cells->height; y++)
        for (int x = 0; x < cells->width; x++)
            *cell_walls_at(cells, x, y) =
                (uint8_t)(stands_in(horizontal, x, y + top - 1) * WALL_NORTH |
                          stands_in(vertical, x + left, y) * WALL_EAST |
                          stands_in(horizontal, x, y + top) * WALL_SOUTH |
                          stands_in(vertical, x + left - 1, y) * WALL_WEST);
    return true;
}
