#include "base/maths.h"
#include "base/rng.h"
#include "sim/ground/surface.h"
#include "support/check.h"

static struct heightmap map_of(double (*height)(struct vec2))
{
    struct heightmap map = heightmap_new(12, 9);
    map.cell = vec2(0.5, 0.25);
    for (size_t i = 0; i < heightmap_count(&map); i++)
        map.heights[i] =
            height(surface_flip(&map, heightmap_position(&map, heightmap_cell(&map, i))));
    return map;
}

static double quadratic(struct vec2 at)
{
    return 7.0 + at.x * at.x / 2.0 - 0.3 * at.x * at.y + at.y * at.y / 4.0 + at.y;
}

static double plane(struct vec2 at)
{
    return 0.75 * at.x - 2.0 * at.y;
}

static double rough(struct vec2 at)
{
    return sin(17.0 * at.x * at.y + 5.0 * at.x);
}

TEST(a_quadratic_is_exact_away_from_the_edges)
{
    struct heightmap map = map_of(quadratic);
    struct surface surface = surface_of(&map);
    for (int i = 0; i < 100; i++) {
        const struct vec2 at = {0.5 + 0.045 * i, 0.25 + 0.015 * (i * 37 % 100)};
        const struct surface_point point = surface_at(&surface, at);
        assert_near(point.height, quadratic(at), 1e-12);
        assert_near(point.slope.x, at.x - 0.3 * at.y, 1e-12);
        assert_near(point.slope.y, at.y / 2.0 - 0.3 * at.x + 1.0, 1e-12);
        assert_near(point.xx, 1.0, 1e-11);
        assert_near(point.xy, -0.3, 1e-11);
        assert_near(point.yy, 0.5, 1e-11);
    }
    heightmap_free(&map);
}

TEST(a_plane_is_exact_at_the_edges_and_beside_a_gap)
{
    struct heightmap map = map_of(plane);
    map.heights[heightmap_index(&map, (struct point){4, 3})] = NAN;
    struct surface surface = surface_of(&map);
    for (int i = 0; i < 900; i++) {
        const struct point step = {i % 30, i / 30};
        const struct vec2 at = {-0.24 + 0.2 * step.x, -0.12 + 0.077 * step.y};
        const struct surface_point point = surface_at(&surface, at);
        assert_near(point.height, plane(at), 1e-12);
        assert_near(surface_normal(&point).y, 2.0 / sqrt(1.0 + 0.5625 + 4.0), 1e-12);
    }
    assert_false(surface_has_ground(&map, vec2(2.2, 1.3)));
    assert_true(surface_has_ground(&map, vec2(2.3, 1.3)));
    assert_false(surface_has_ground(&map, vec2(-0.26, 0.0)));
    heightmap_free(&map);
}

TEST(patches_meet_with_one_normal_wherever_there_is_ground)
{
    struct heightmap map = map_of(rough);
    struct rng rng = rng_seeded(1);
    for (int i = 0; i < 50; i++)
        map.heights[rng_below(&rng, (int)heightmap_count(&map))] = NAN;
    for (struct point index = {0, -1}; index.y < map.height; index.y++) {
        for (index.x = 0; index.x < map.width; index.x++) {
            const struct vec2 at = {index.x * map.cell.x, (index.y + 0.3) * map.cell.y};
            const struct surface_patch right = surface_patch(&map, index);
            const struct surface_patch left =
                surface_patch(&map, (struct point){index.x - 1, index.y});
            const struct surface_point a = surface_patch_at(&left, at);
            const struct surface_point b = surface_patch_at(&right, at);
            assert_true(isfinite(a.height));
            if (surface_has_ground(&map, at)) {
                assert_near(a.height, b.height, 1e-12);
                assert_near(vec2_distance(a.slope, b.slope), 0.0, 1e-11);
            }
        }
    }
    heightmap_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quadratic_is_exact_away_from_the_edges),
        cmocka_unit_test(a_plane_is_exact_at_the_edges_and_beside_a_gap),
        cmocka_unit_test(patches_meet_with_one_normal_wherever_there_is_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
