/* The operations on whole words, against the same operations done cell by cell. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/rng.h"
#include "sim/maze/blobs.h"
#include "sim/maze/regions.h"
#include "sim/maze/search.h"
#include "support/check.h"

enum { TRIALS = 40 };

/* Widths on either side of a word's. */
static struct grid random_grid(struct rng *rng, int most_percent)
{
    const int width =
        64 * rng_below(rng, 3) + (rng_chance(rng, 1, 2) ? 64 : 1 + rng_below(rng, 64));
    struct grid grid = grid_new(width, 1 + rng_below(rng, 24));
    const int percent = 1 + rng_below(rng, most_percent);
    for (int at = 0; at < grid.width * grid.height; at++)
        grid_set(&grid, at % grid.width, at / grid.width, rng_chance(rng, percent, 100));
    return grid;
}

static size_t count_in_square(const struct grid *grid, int x, int y, int side)
{
    size_t count = 0;
    for (int at = 0; at < side * side; at++)
        count += grid_is_free(grid, x + at % side, y + at / side);
    return count;
}

TEST(the_nearest_member_is_the_first_at_the_least_distance)
{
    struct rng rng = rng_seeded(1);
    for (int trial = 0; trial < 10 * TRIALS; trial++) {
        struct grid grid = random_grid(&rng, 10);
        const double x = 0.5 * rng_below(&rng, 2 * grid.width + 20) - 5.0;
        const struct vec2 point = {x, 0.5 * rng_below(&rng, 2 * grid.height + 20) - 5.0};
        const double reach = rng_between(&rng, 0.0, 20.0);
        struct point expected = {-1, -1}, found = {-1, -1};
        double least = reach;
        for (int at = 0; at < grid.width * grid.height; at++) {
            const struct point cell = {at % grid.width, at / grid.width};
            const double distance = vec2_distance(point, vec2(cell.x, cell.y));
            if (grid_is_free(&grid, cell.x, cell.y) && distance < least) {
                least = distance;
                expected = cell;
            }
        }
        assert_int_equal(grid_nearest(&grid, point, reach, &found), expected.x >= 0);
        assert_true(point_same(found, expected));
        grid_free(&grid);
    }
}

TEST(cropping_moves_every_cell_alike)
{
    struct rng rng = rng_seeded(2);
    for (int trial = 0; trial < TRIALS; trial++) {
        struct grid grid = random_grid(&rng, 99);
        const int left = rng_below(&rng, 300) - 150;
        const struct point low = {left, rng_below(&rng, 20) - 10};
        struct grid cropped =
            grid_cropped(&grid, (struct cell_box){low, {low.x + rng_below(&rng, 300), low.y + 15}});
        size_t count = 0;
        for (int at = 0; at < cropped.width * cropped.height; at++) {
            const int x = at % cropped.width, y = at / cropped.width;
            assert_int_equal(grid_is_free(&cropped, x, y),
                             grid_is_free(&grid, low.x + x, low.y + y));
            count += grid_is_free(&cropped, x, y);
        }
        assert_int_equal(grid_count(&cropped), count);
        grid_free(&cropped);
        grid_free(&grid);
    }
}

TEST(an_opening_keeps_what_a_square_covers)
{
    struct rng rng = rng_seeded(3);
    for (int trial = 0; trial < TRIALS; trial++) {
        struct grid grid = random_grid(&rng, 15);
        grid_invert(&grid);
        struct grid thick = grid_copy(&grid);
        const int side = 1 + trial % 4;
        grid_open_by_square(&thick, side);
        for (int at = 0; at < grid.width * grid.height; at++) {
            const int x = at % grid.width, y = at / grid.width;
            bool is_covered = false;
            for (int i = 0; i < side * side; i++)
                is_covered |= count_in_square(&grid, x - i % side, y - i / side, side) ==
                              (size_t)side * (size_t)side;
            assert_int_equal(grid_is_free(&thick, x, y), is_covered);
        }
        grid_free(&thick);
        grid_free(&grid);
    }
}

/* A regular octagon's corners are 1.083 times as far out as its sides. */
TEST(a_dilated_point_is_nearly_a_disc_and_erodes_back)
{
    for (int radius = 1; radius < 80; radius += 13) {
        struct grid grid = grid_new(181, 181);
        grid_set(&grid, 90, 90, true);
        grid_dilate(&grid, radius);
        for (int at = 0; at < 181 * 181; at++) {
            const struct point cell = {at % 181, at / 181};
            const double distance = hypot(cell.x - 90, cell.y - 90);
            if (distance <= radius || distance > 1.083 * radius + 1.5)
                assert_int_equal(grid_is_free(&grid, cell.x, cell.y), distance <= radius);
        }
        grid_erode(&grid, radius);
        assert_int_equal(grid_count(&grid), 1);
        grid_free(&grid);
    }
}

TEST(a_blob_is_what_a_search_reaches)
{
    struct rng rng = rng_seeded(4);
    for (int trial = 0; trial < TRIALS; trial++) {
        struct grid grid = random_grid(&rng, 70);
        struct blobs blobs = blobs_find(&grid, BLOB_SIDES);
        double area = 0.0;
        for (const struct blob *blob = blobs.items; blob < blobs.items + blobs.count; blob++) {
            struct grid reached = regions_reachable(&grid, blob->first),
                        own = blobs_cells_of(&blobs, blob);
            assert_near(blob->area, (double)grid_count(&reached), 0.0);
            grid_subtract(&reached, &own);
            assert_int_equal(grid_count(&reached), 0);
            area += blob->area;
            grid_free(&own);
            grid_free(&reached);
        }
        assert_near(area, (double)grid_count(&grid), 0.0);
        blobs_free(&blobs);
        grid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_member_is_the_first_at_the_least_distance),
        cmocka_unit_test(cropping_moves_every_cell_alike),
        cmocka_unit_test(an_opening_keeps_what_a_square_covers),
        cmocka_unit_test(a_dilated_point_is_nearly_a_disc_and_erodes_back),
        cmocka_unit_test(a_blob_is_what_a_search_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
