#include "formats/maze_text/plausibility.h"

#include <stdlib.h>

#include "base/maths.h"
#include "sim/maze/blobs.h"

enum { SAMPLE_SIDE = 128, WALL = -1 };

struct sample {
    const struct symbol_grid *grid;
    const struct symbol_set *walls;
    int width, height;
    struct grid cells; /* the floor is free */
    bool is_whole;
    struct blobs pieces; /* of the floor */
    int floor, largest_piece, second_piece;
};

static bool is_wall(const struct sample *sample, int x, int y)
{
    return sample->walls->has[symbol_grid_at(sample->grid, x, y)];
}

/* Which connected piece of floor a cell is in, from 1; WALL for a wall or outside the sample. */
static int piece_at(const struct sample *sample, int x, int y)
{
    const struct blob *piece = blobs_at(&sample->pieces, (struct point){x, y});
    return piece ? (int)(piece - sample->pieces.items) + 1 : WALL;
}

static bool is_floor(const struct sample *sample, int x, int y)
{
    return grid_is_free(&sample->cells, x, y);
}

static void find_pieces(struct sample *sample)
{
    sample->cells = grid_new(sample->width, sample->height);
    for (int y = 0; y < sample->height; y++)
        for (int x = 0; x < sample->width; x++)
            grid_set(&sample->cells, x, y, !is_wall(sample, x, y));
    sample->pieces = blobs_find(&sample->cells, BLOB_SIDES);
    for (size_t i = 0; i < sample->pieces.count; i++) {
        const int size = (int)sample->pieces.items[i].area;
        sample->floor += size;
        sample->second_piece = max_int(sample->second_piece, min_int(sample->largest_piece, size));
        sample->largest_piece = max_int(sample->largest_piece, size);
    }
}

struct ring {
    int length;
    double wall_share;
    int gaps;
};

/* Measures the ring of cells that are `inset` from the edge of the grid. */
static struct ring walk_ring(const struct sample *sample, int inset)
{
    const int across = sample->grid->width - 1 - 2 * inset;
    const int down = sample->grid->height - 1 - 2 * inset;
    if (across < 1 || down < 1)
        return (struct ring){0};
    struct ring ring = {.length = 2 * (across + down)};
    bool was_wall = is_wall(sample, inset, inset + 1);
    for (int i = 0; i < ring.length; i++) {
        const int back = i - across - down;
        const int x = back < 0 ? min_int(i, across) : max_int(across - back, 0);
        const int y = back < 0 ? max_int(i - across, 0) : down - max_int(back - across, 0);
        const bool here = is_wall(sample, inset + x, inset + y);
        ring.wall_share += (double)here / ring.length;
        ring.gaps += was_wall && !here;
        was_wall = here;
    }
    return ring;
}

/* A ring of wall counts for more if there is floor just inside it, which tells an outer wall from
 * the edge of an open field with wall and floor exchanged. */
static double odds_of_outer_wall(const struct sample *sample, struct ring edge, bool gaps_are_ends)
{
    const struct ring inner = walk_ring(sample, 1);
    const double contrast = fmax(edge.wall_share - (inner.length ? inner.wall_share : 0.5), 0.0);
    const double wholeness = clamp((edge.wall_share - 0.65) / 0.25, 0.0, 1.0);
    return wholeness * (1.5 + 3.5 * contrast + (gaps_are_ends ? 1.5 : 0.0)) *
           fmin(edge.length / 24.0, 1.0) * fmin(3.0 / max_int(edge.gaps, 1), 1.0);
}

/* Penalises wide open floor, no inner walls, and hardly any floor. */
static double odds_of_corridors(const struct sample *sample)
{
    int wide = 0;
    int inner = 0;
    int inner_walls = 0;
    for (int y = 1; y < sample->height; y++) {
        for (int x = 1; x < sample->width; x++) {
            wide += is_floor(sample, x, y) && is_floor(sample, x - 1, y) &&
                    is_floor(sample, x, y - 1) && is_floor(sample, x - 1, y - 1);
            const bool is_inner = x + 1 < sample->width && y + 1 < sample->height;
            inner += is_inner;
            inner_walls += is_inner && !is_floor(sample, x, y);
        }
    }
    const bool is_bare =
        (inner >= 9 && inner_walls == 0) || sample->floor == sample->width * sample->height;
    const bool is_cramped = 8 * sample->floor < sample->width * sample->height;
    return -1.5 * wide / max_int(sample->floor, 1) - (is_bare ? 2.5 : 0.0) -
           (is_cramped ? 2.0 : 0.0);
}

/* What is seen of the ends, or of the marks that may be ends. */
struct ends_seen {
    int count, enclosed, on_edge;
    int piece; /* that all are in, or WALL */
};

static void see_end(struct ends_seen *seen, const struct sample *sample, int x, int y)
{
    const int piece = piece_at(sample, x, y);
    seen->piece = seen->count++ == 0 || piece == seen->piece ? piece : WALL;
    seen->on_edge +=
        x == 0 || y == 0 || x + 1 == sample->grid->width || y + 1 == sample->grid->height;
    seen->enclosed += piece > 0 && x + 1 < SAMPLE_SIDE && y + 1 < SAMPLE_SIDE &&
                      !is_floor(sample, x - 1, y) && !is_floor(sample, x + 1, y) &&
                      !is_floor(sample, x, y - 1) && !is_floor(sample, x, y + 1);
}

/* Penalises ends that are walled in. That the ends are connected counts for little: with wall and
 * floor exchanged they often are too, and a sealed maze must still be read as sealed. */
static double odds_of_ends(struct ends_seen seen)
{
    return (seen.count >= 2 && seen.piece > 0 ? 1.0 : 0.0) -
           3.0 * seen.enclosed / max_int(seen.count, 1);
}

static struct ends_seen see_marks(const struct sample *sample, const struct symbol_set *material)
{
    struct ends_seen seen = {0};
    for (int y = 0; y < sample->height; y++) {
        for (int x = 0; x < sample->width; x++) {
            const uint8_t symbol = symbol_grid_at(sample->grid, x, y);
            if (!material->has[symbol] && !sample->walls->has[symbol])
                see_end(&seen, sample, x, y);
        }
    }
    return seen;
}

static double odds_of_stated_ends(const struct sample *sample,
                                  const struct ends_interpretation *interpretations, size_t count)
{
    double best = -3.0;
    for (size_t i = 0; i < count; i++) {
        struct ends_seen seen = {0};
        bool are_free = true;
        for (int end = 0; end < 2; end++) {
            const struct point cell = interpretations[i].cells[end];
            if (!interpretations[i].has[end])
                continue;
            are_free &= !is_wall(sample, cell.x, cell.y);
            see_end(&seen, sample, cell.x, cell.y);
        }
        best = are_free ? fmax(best, interpretations[i].odds + odds_of_ends(seen)) : best;
    }
    return best;
}

/* With no outer wall and nothing else to go by, the way is from corner to corner. */
static double odds_of_corners(const struct sample *sample, struct ring edge)
{
    const int right = sample->grid->width - 1;
    const int bottom = sample->grid->height - 1;
    if (is_wall(sample, 0, 0) || is_wall(sample, right, bottom))
        return edge.gaps == 2 && edge.wall_share > 0.6 ? 0.0 : -1.0;
    const bool are_joined =
        sample->is_whole && piece_at(sample, 0, 0) == piece_at(sample, right, bottom);
    return (are_joined ? 1.0 : 0.0) + (edge.wall_share > 0.1 ? 1.0 : are_joined ? 0.5 : 0.0);
}

struct plausibility plausibility_measure(const struct symbol_grid *grid,
                                         const struct symbol_set *walls,
                                         const struct symbol_set *material,
                                         const struct metadata *metadata)
{
    struct sample sample = {.grid = grid,
                            .walls = walls,
                            .width = min_int(grid->width, SAMPLE_SIDE),
                            .height = min_int(grid->height, SAMPLE_SIDE)};
    sample.is_whole = sample.width == grid->width && sample.height == grid->height;
    find_pieces(&sample);
    const struct ring edge = walk_ring(&sample, 0);
    struct ends_interpretation interpretations[MOST_INTERPRETATIONS];
    const size_t interpretation_count =
        stated_ends_interpret(metadata, grid->width, grid->height, interpretations);

    const struct ends_seen marks = see_marks(&sample, material);

    /* A sealed maze has its floor in two pieces. Inside an outer wall the second piece counts
     * nearly in full, the more so if marks or numbers give ends. */
    const double sealed_worth = marks.count > 0 || interpretation_count > 0 ? 0.9 : 0.75;
    const double joined =
        sample.largest_piece + (edge.wall_share > 0.85 ? sealed_worth : 0.0) * sample.second_piece;
    struct plausibility plausibility = {.connected = joined / max_int(sample.floor, 1)};
    plausibility.odds = (sample.is_whole ? 5.0 : 2.5) * plausibility.connected +
                        odds_of_corridors(&sample) + odds_of_ends(marks);
    /* An outer wall is worth less round floor that is in pieces, or with no sign of any ends. */
    const bool gaps_are_ends = edge.gaps - marks.on_edge + marks.count == 2;
    const bool has_ends =
        edge.gaps > 0 || marks.count > 0 || interpretation_count > 0 || !sample.is_whole;
    plausibility.odds += odds_of_outer_wall(&sample, edge, gaps_are_ends) * (has_ends ? 1.0 : 0.7) *
                         fmin(2.0 * plausibility.connected, 1.0);
    if (interpretation_count > 0)
        plausibility.odds += odds_of_stated_ends(&sample, interpretations, interpretation_count);
    else if (marks.count == 0 && edge.gaps > 1)
        plausibility.odds += odds_of_corners(&sample, edge);
    blobs_free(&sample.pieces);
    grid_free(&sample.cells);
    return plausibility;
}
