#include "base/bits.h"
#include "base/memory.h"
#include "search/grids.h"
#include "sim/maze/regions.h"
#include "sim/maze/search.h"
#include "support/check.h"

/* Either side of the word boundaries. */
static const int sides[] = {1, 2, 63, 64, 65, 128, 131};

static size_t count_all_bits(const struct grid *grid)
{
    size_t count = 0;
    for (size_t i = 0; i < grid_word_count(grid); i++)
        count += (size_t)bits_count(grid->words[i]);
    return count;
}

static size_t count_one_by_one(const struct grid *grid, struct point low, struct point high)
{
    size_t count = 0;
    for (int y = low.y; y < high.y; y++) {
        for (int x = low.x; x < high.x; x++)
            count += grid_is_free(grid, x, y);
    }
    return count;
}

TEST(everything_outside_is_wall)
{
    struct grid grid = grids_from_text("..\n");
    assert_true(grid_is_free(&grid, 0, 0) && grid_is_free(&grid, 1, 0));
    assert_int_equal(count_one_by_one(&grid, (struct point){-70, -5}, (struct point){70, 5}), 2);
    grid_free(&grid);
}

TEST(a_rotation_moves_every_cell_and_leaves_the_border_solid)
{
    struct rng rng = rng_seeded(1);
    for (size_t i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        struct grid grid =
            grids_scattered(&rng, sides[i % COUNT_OF(sides)], sides[i / COUNT_OF(sides)], 50);
        struct grid turned = grid_rotated(&grid);
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++)
                assert_true(grid_is_free(&grid, x, y) ==
                            grid_is_free(&turned, y, grid.width - 1 - x));
        }
        assert_int_equal(count_all_bits(&turned), count_all_bits(&grid));
        grid_free(&grid);
        grid_free(&turned);
    }
}

TEST(free_cells_are_counted_in_any_rectangle)
{
    struct rng rng = rng_seeded(3);
    struct grid grid = grids_scattered(&rng, 192, 10, 40);
    for (int i = 0; i < 500; i++) {
        const struct point low = {rng_below(&rng, 220) - 10, rng_below(&rng, 14) - 2};
        const struct point high = {rng_below(&rng, 220) - 10, rng_below(&rng, 14) - 2};
        assert_int_equal(grid_count_free(&grid, low.x, low.y, high.x, high.y),
                         count_one_by_one(&grid, low, high));
    }
    grid_free(&grid);
}

TEST(the_reachable_set_does_not_leak_through_a_corner)
{
    struct grid grid = grids_from_text("..#.\n"
                                       ".#..\n");
    struct grid reached = regions_reachable(&grid, (struct point){0, 1});
    struct grid expected = grids_from_text("..##\n"
                                           ".###\n");
    struct grid none = regions_reachable(&grid, (struct point){2, 0});

    assert_memory_equal(reached.words, expected.words, grid_word_count(&grid) * sizeof *grid.words);
    assert_int_equal(count_all_bits(&none), 0);
    grid_free(&grid);
    grid_free(&reached);
    grid_free(&expected);
    grid_free(&none);
}

TEST(far_apart_cells_end_the_longest_way_in_the_largest_region)
{
    struct grid grid = grids_from_text("..#....\n"
                                       "###.##.\n"
                                       "....#..\n"
                                       "##.####\n");
    struct point start, goal;
    assert_true(regions_far_apart(&grid, &start, &goal));
    assert_true(start.x == 0 && start.y == 2 && goal.x == 5 && goal.y == 2);
    grid_free(&grid);

    grid = grid_new(3, 3);
    assert_false(regions_far_apart(&grid, &start, &goal));
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_outside_is_wall),
        cmocka_unit_test(a_rotation_moves_every_cell_and_leaves_the_border_solid),
        cmocka_unit_test(free_cells_are_counted_in_any_rectangle),
        cmocka_unit_test(the_reachable_set_does_not_leak_through_a_corner),
        cmocka_unit_test(far_apart_cells_end_the_longest_way_in_the_largest_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
