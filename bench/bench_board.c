/* Planning a labyrinth: a real board, and how the cost grows with the number of obstacles. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"
#include "engine/builtin.h"
#include "formats/board_file.h"
#include "sim/board/plan.h"
#include "support/fixture.h"
#include "support/measure.h"

static const char *const planners[PLANNER_COUNT] = {"fillet", "shortest", "fastest"};

/* Processor seconds to index and plan, the least of as many tries as fit in a third of a second. */
static double plan_seconds(const struct board *board, enum board_planner planner)
{
    const struct board_plan_request request = {
        planner, .limits = {100.0 * board->ball_radius, INFINITY, 0.0, 0.0}};
    const double first = measure_cpu_seconds();
    double least = INFINITY;
    while (measure_cpu_seconds() - first < 0.3) {
        const double before = measure_cpu_seconds();
        struct board_space space = board_space_new(board);
        struct board_plan plan = board_plan(board, &space, &request);
        least = fmin(least, measure_cpu_seconds() - before);
        if (!board_plan_is_solved(&plan)) {
            fprintf(stderr, "bench_board: %s found no route\n", planners[planner]);
            exit(EXIT_FAILURE);
        }
        trajectory_free(&plan.run);
        board_space_free(&space);
    }
    return least;
}

/* brio-hard from the corpus, or else the hardest built-in level. */
static struct board load_board(const char **name)
{
    const char *path = corpus_path("boards/brio-hard.txt");
    *name = path != NULL ? "brio-hard" : "cabinet";
    struct input input = {0};
    struct text text;
    struct board_file file;
    struct error err;
    if (path == NULL)
        input = builtin_input(builtin_find("maze", *name));
    if ((path != NULL && !input_load(&input, path, &err)) || !text_decode(&text, &input, &err) ||
        !board_file_read(&file, &text, (const char *const[]){"accel", NULL}, &err)) {
        fprintf(stderr, "bench_board: %s\n", err.message);
        exit(EXIT_FAILURE);
    }
    text_free(&text);
    input_free(&input);
    return file.board;
}

/* A square of short walls and holes at one density, to be crossed from corner to corner. */
static struct board scattered_board(size_t count)
{
    const double side = 10.0 * sqrt((double)count);
    struct board board = {.size = {side, side},
                          .ball_radius = 1.0,
                          .hole_radius = 2.0,
                          .start = {2.0, 2.0},
                          .goal = {side - 2.0, side - 2.0},
                          .walls = memory_new(count, sizeof *board.walls),
                          .holes = memory_new(count, sizeof *board.holes)};
    struct rng rng = rng_seeded(count);
    for (size_t i = 0; i < count; i++) {
        const double x = rng_between(&rng, 5.0, side - 12.0);
        const struct vec2 at = vec2(x, rng_between(&rng, 5.0, side - 12.0));
        if (i % 2 == 0)
            board.holes[board.hole_count++] = at;
        else
            board.walls[board.wall_count++] =
                (struct box){at, vec2_add(at, i % 4 == 1 ? vec2(8.0, 1.0) : vec2(1.0, 8.0))};
    }
    return board;
}

/* One winding lane, so that the route grows as fast as the obstacles do. */
static struct board winding_board(size_t count)
{
    const size_t per_lane = (size_t)sqrt((double)count);
    const size_t lanes = count / per_lane;
    struct board board = {.size = {10.0 * (double)per_lane, 10.0 * (double)lanes},
                          .ball_radius = 1.0,
                          .hole_radius = 3.0,
                          .start = {2.0, 2.0},
                          .walls = memory_new(lanes, sizeof *board.walls),
                          .holes = memory_new(count, sizeof *board.holes)};
    board.goal = vec2(2.0, board.size.y - 2.0);
    for (size_t lane = 0; lane < lanes; lane++) {
        const double y = 10.0 * (double)lane;
        const double left = lane % 2 == 0 ? 8.0 : 0.0;
        if (lane > 0)
            board.walls[board.wall_count++] =
                (struct box){{left, y - 0.5}, {left + board.size.x - 8.0, y + 0.5}};
        for (size_t i = 1; i < per_lane; i++)
            board.holes[board.hole_count++] = vec2(10.0 * (double)i, y + (i % 2 == 0 ? 3.0 : 7.0));
    }
    return board;
}

/* With how many times longer it is than the last, if there was one. Returns `seconds`. */
static double report_step(const char *what, double seconds, double before)
{
    char unit[48] = "ms";
    if (before > 0.0)
        snprintf(unit, sizeof unit, "ms (x%.1f)", seconds / before);
    measure_report(what, 1e3 * seconds, unit);
    return seconds;
}

static void report_growth(const char *name, struct board (*make)(size_t count))
{
    double before[PLANNER_COUNT] = {0};
    for (size_t count = BOARD_MOST_OBSTACLES / 100; count <= BOARD_MOST_OBSTACLES; count *= 10) {
        struct board board = make(count);
        for (enum board_planner planner = PLANNER_FILLET; planner < PLANNER_COUNT; planner++) {
            const double seconds = plan_seconds(&board, planner);
            char what[96];
            snprintf(what, sizeof what, "board: %s, %zu %s", planners[planner], count, name);
            before[planner] = report_step(what, seconds, before[planner]);
        }
        board_free(&board);
    }
}

/* Walls from side to side, so that the route grows as the square of their number. */
static void write_serpentine(FILE *out, int count)
{
    const int side = 2 * count + 4;
    fprintf(out, "size %d %d\nball_radius 0.4\nstart 1 1\ngoal %d %d\n", side, side, side - 1,
            side - 1);
    for (int i = 0; i < count; i++)
        fprintf(out, "wall %d %d %d %.1f\n", 2 * (i % 2), 2 + 2 * i, side - 2 + 2 * (i % 2),
                2.2 + 2 * i);
}

/* A lattice, in which each wall overlaps half of the others. */
static void write_crossing(FILE *out, int count)
{
    const int side = count + 10;
    fprintf(out, "size %d %d\nball_radius 0.4\nstart 1 1\ngoal %d %d\n", side, side, side - 1,
            side - 1);
    for (int at = 5; at < 5 + count; at += 2)
        fprintf(out, "wall 4 %d %d %d.2\nwall %d 4 %d.2 %d\n", at, side - 4, at, at, at, side - 4);
}

/* With more than 1,256 holes it is closed, and the route touches half of them. */
static void write_ring(FILE *out, int count)
{
    fputs("size 1000 1000\nball_radius 1\nhole_radius 1\nstart 10 500\ngoal 990 500\n", out);
    for (int i = 0; i < count; i++)
        fprintf(out, "hole %.6f %.6f\n", 500.0 + 400.0 * cos(2.0 * M_PI * i / count),
                500.0 + 400.0 * sin(2.0 * M_PI * i / count));
}

/* Every hole overlaps every other. */
static void write_pile(FILE *out, int count)
{
    struct rng rng = rng_seeded(1);
    fputs("size 100 100\nball_radius 1\nhole_radius 10\nstart 5 50\ngoal 95 50\n", out);
    for (int i = 0; i < 2 * count; i++)
        fprintf(out, i % 2 == 0 ? "hole %.4f" : " %.4f\n", rng_between(&rng, 45.0, 55.0));
}

/* Of the whole command, with the fastest planner: the least of three tries, or of a second's. */
static double command_seconds(const char *path)
{
    const double first = measure_cpu_seconds();
    double least = INFINITY;
    for (int i = 0; i < 3 && measure_cpu_seconds() - first < 1.0; i++) {
        const double before = measure_cpu_seconds();
        if (run_command("maze %s", path).status != OUTCOME_DONE)
            exit(EXIT_FAILURE);
        least = fmin(least, measure_cpu_seconds() - before);
    }
    return least;
}

static void report_awkward(const char *name, void (*write)(FILE *out, int count))
{
    double before = 0.0;
    for (int count = 20; count <= BOARD_MOST_OBSTACLES; count *= 10) {
        const char *path = scratch_path("board.txt");
        FILE *out = fopen(path, "w");
        if (out == NULL)
            exit(EXIT_FAILURE);
        write(out, count);
        fclose(out);
        char what[96];
        snprintf(what, sizeof what, "board: read, plan and draw, %s of %d", name, count);
        before = report_step(what, command_seconds(path), before);
    }
}

int main(void)
{
    const char *name = NULL;
    struct board board = load_board(&name);
    char what[96];
    for (enum board_planner planner = PLANNER_FILLET; planner < PLANNER_COUNT; planner++) {
        snprintf(what, sizeof what, "board: %s, %s", planners[planner], name);
        measure_report(what, 1e3 * plan_seconds(&board, planner), "ms");
    }
    board_free(&board);

    snprintf(what, sizeof what, "board: peak memory, %s", name);
    measure_report(what, measure_peak_megabytes(), "MB");

    report_growth("obstacles scattered", scattered_board);
    report_growth("obstacles in one lane", winding_board);
    report_awkward("serpentine", write_serpentine);
    report_awkward("crossing", write_crossing);
    report_awkward("ring", write_ring);
    report_awkward("pile", write_pile);
    return 0;
}
