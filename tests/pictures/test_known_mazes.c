/* Known mazes in random shapes, colours, scales, turns and noise. MAZE_TRIALS sets how many. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze.h"
#include "formats/maze_ends.h"
#include "pictures/photograph.h"
#include "sim/maze/centreline.h"
#include "support/check.h"

static struct rgb random_colour(struct rng *rng)
{
    return (struct rgb){rng_below(rng, 256), rng_below(rng, 256), rng_below(rng, 256)};
}

/* A mark has a colour that is no blend of the wall's and the floor's. */
static bool is_distinct(const struct photograph *photograph, struct rgb mark)
{
    const struct rgb axis = rgb_sub(photograph->wall, photograph->floor);
    const double share = rgb_dot(rgb_sub(mark, photograph->floor), axis) / rgb_dot(axis, axis);
    return rgb_distance(mark, rgb_along(photograph->floor, axis, share)) > 90.0;
}

static struct photograph random_photograph(struct rng *rng, bool has_marks)
{
    struct photograph photograph = {.has_marks = has_marks, .marks = {{0, 190, 0}, {230, 0, 0}}};
    do {
        photograph.wall = random_colour(rng);
        photograph.floor = random_colour(rng);
    } while (rgb_distance(photograph.wall, photograph.floor) < 150.0 ||
             (has_marks && !(is_distinct(&photograph, photograph.marks[0]) &&
                             is_distinct(&photograph, photograph.marks[1]))));
    photograph.scale = rng_between(rng, 12.0, 28.0);
    photograph.thickness = rng_between(rng, 1.5, 0.35 * photograph.scale);
    photograph.turn = rng_chance(rng, 1, 3) ? 0.0 : rng_between(rng, 0.0, 2.0 * M_PI);
    photograph.slant = rng_chance(rng, 1, 3) ? rng_between(rng, 0.0, 0.15) : 0.0;
    photograph.margin = rng_between(rng, 0.0, 2.5);
    photograph.shade = rng_chance(rng, 1, 3) ? rng_between(rng, 0.0, 0.5) : 0.0;
    photograph.noise = rng_chance(rng, 1, 2) ? rng_between(rng, 0.0, 14.0) : 0.0;
    return photograph;
}

static struct input as_ppm(const struct photograph *photograph, const uint8_t *pixels)
{
    const size_t size = 3 * (size_t)photograph->width * (size_t)photograph->height;
    struct input input = {.name = memory_copy_string("trial"), .bytes = memory_new(size + 32, 1)};
    input.size = (size_t)sprintf((char *)input.bytes, "P6 %d %d 255\n", photograph->width,
                                 photograph->height);
    memcpy(input.bytes + input.size, pixels, size);
    input.size += size;
    return input;
}

static int count_crossings(const struct centreline *line, struct vec2 from, struct vec2 to)
{
    const struct vec2 along = vec2_sub(to, from);
    int count = 0;
    for (size_t i = 1; i < line->count; i++) {
        const struct vec2 a = vec2_sub(line->points[i - 1], from),
                          b = vec2_sub(line->points[i], from);
        const double side_a = vec2_cross(along, a), side_b = vec2_cross(along, b);
        if ((side_a < 0.0) == (side_b < 0.0))
            continue;
        const double share =
            vec2_dot(vec2_lerp(a, b, side_a / (side_a - side_b)), along) / vec2_dot(along, along);
        count += share >= 0.0 && share <= 1.0;
    }
    return count;
}

/* A line that goes through every door of the one route, and through no wall, is that route. */
static const char *fault_of_line(const struct centreline *line, const struct tiling *tiling,
                                 const struct photograph *photograph)
{
    for (const struct tiling_side *side = tiling->sides; side < tiling->sides + tiling->side_count;
         side++) {
        const int crossings = count_crossings(line, photograph_place(photograph, side->from),
                                              photograph_place(photograph, side->to));
        if (side->is_wall && crossings > 0)
            return "it crosses a wall";
        if (side->is_on_route && crossings % 2 == 0)
            return "it misses a door";
    }
    return NULL;
}

static bool is_at_end(struct point pixel, const struct tiling *tiling,
                      const struct photograph *photograph, int end)
{
    return vec2_distance(vec2(pixel.x, pixel.y), photograph_place(photograph, tiling->ends[end])) <
           photograph->scale;
}

static const char *fault_of_answer(const struct maze_reading *reading, const struct maze_ends *ends,
                                   const struct tiling *tiling, const struct photograph *photograph,
                                   bool is_sealed)
{
    const int first = !is_at_end(ends->start, tiling, photograph, 0);
    if (!is_at_end(ends->start, tiling, photograph, first) ||
        !is_at_end(ends->goals.cells[0], tiling, photograph, !first))
        return "its ends are wrong";
    struct searcher *searcher = searcher_new(&reading->maze.grid, SEARCH_4_MOVES, SEARCH_FAST);
    struct grid_path route = {0};
    const bool is_solved =
        maze_find_route(&reading->maze, searcher, ends->start, &ends->goals, &route);
    const char *fault = is_solved == is_sealed
                            ? is_sealed ? "it is solved though sealed" : "it has no route"
                            : NULL;
    for (int is_drawn = 0; is_drawn < 2 && is_solved && !fault; is_drawn++) {
        struct centreline line =
            centreline_new(&reading->maze, &route, is_drawn ? reading->corridor : 0.0);
        fault = fault_of_line(&line, tiling, photograph);
        centreline_free(&line);
    }
    grid_path_free(&route);
    searcher_free(searcher);
    return fault;
}

static bool run_trial(int seed)
{
    static struct tiling tiling;
    struct rng rng = rng_seeded((uint64_t)seed);
    const enum tiling_shape shape = (enum tiling_shape)(seed % TILING_SHAPES);
    const bool is_sealed = rng_chance(&rng, 1, 4), has_marks = rng_chance(&rng, 1, 3);
    const enum tiling_ends kind = has_marks ? TILING_CLOSED
                                  : shape == TILING_RINGS && rng_chance(&rng, 1, 2)
                                      ? TILING_GAP_TO_MIDDLE
                                      : TILING_TWO_GAPS;
    tiling_make(&tiling, shape, 6 + rng_below(&rng, 6), kind, is_sealed, &rng);
    struct photograph photograph = random_photograph(&rng, has_marks);
    uint8_t *pixels = photograph_take(&photograph, &tiling, &rng);
    struct input input = as_ppm(&photograph, pixels);
    free(pixels);

    struct maze_file file;
    struct maze_ends ends = {0};
    struct error err;
    const bool is_read = maze_file_read(&file, &input, &(struct maze_request){0}, &err) &&
                         maze_choose_ends(&ends, &file.readings[0], input.name, &err);
    const char *fault =
        is_read ? fault_of_answer(&file.readings[0], &ends, &tiling, &photograph, tiling.is_sealed)
                : err.message;
    if (fault)
        print_error("seed %d: %s\n", seed, fault);
    cell_list_free(&ends.goals);
    maze_file_free(&file);
    input_free(&input);
    return !fault;
}

TEST(known_mazes_get_their_known_answers)
{
    const char *wanted = getenv("MAZE_TRIALS");
    const long trials = wanted ? strtol(wanted, NULL, 10) : effort(24, 48);
    int failures = 0;
    for (int seed = 1; seed <= trials; seed++)
        failures += !run_trial(seed);
    assert_int_equal(failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(known_mazes_get_their_known_answers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
