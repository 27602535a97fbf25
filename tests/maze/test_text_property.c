/* Known mazes, written in random alphabets and forms, have their known routes. */
#include <stdio.h>
#include <stdlib.h>

#include "base/rng.h"
#include "maze/solving.h"
#include "sim/maze/generate.h"

enum { TRIALS = 500, MOST_CELLS = 10, MOST_SQUARES = 2 * MOST_CELLS + 1, NO_ROUTE = -1 };

enum ends { ENDS_MARKED, ENDS_AT_GAPS, ENDS_STATED };

struct known {
    struct maze maze;
    enum ends ends;
    struct point start, goal; /* squares */
    int length;               /* in squares */
};

#define PICK(rng, array) ((array)[rng_below(rng, (int)COUNT_OF(array))])

/* A plain breadth-first search, apart from the one under test. `middle` is halfway along. */
static int measure(const struct known *known, struct point *middle)
{
    static const struct point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct point queue[MOST_SQUARES * MOST_SQUARES] = {known->start};
    struct point before[MOST_SQUARES][MOST_SQUARES];
    int distances[MOST_SQUARES][MOST_SQUARES] = {0}; /* from 1 */
    distances[known->start.y][known->start.x] = 1;
    for (int i = 0, count = 1; i < count; i++) {
        for (size_t step = 0; step < COUNT_OF(steps); step++) {
            const struct point to = {queue[i].x + steps[step].x, queue[i].y + steps[step].y};
            if (grid_is_free(&known->maze.grid, to.x, to.y) && !distances[to.y][to.x]) {
                distances[to.y][to.x] = distances[queue[i].y][queue[i].x] + 1;
                before[to.y][to.x] = queue[i];
                queue[count++] = to;
            }
        }
    }
    const int length = distances[known->goal.y][known->goal.x] - 1;
    *middle = known->goal;
    for (int i = 0; length > 0 && (i < length / 2 || (middle->x + middle->y) % 2 == 0); i++)
        *middle = before[middle->y][middle->x];
    return length;
}

/* One in four is sealed, by a wall across its only route. */
static struct known make_known(struct rng *rng, enum ends ends)
{
    const bool is_sealed = rng_chance(rng, 1, 4);
    const int width = 5 + rng_below(rng, MOST_CELLS - 4);
    const int height = 5 + rng_below(rng, MOST_CELLS - 4);
    struct known known = {
        .maze = maze_generate(width, height, rng_next(rng), !is_sealed && rng_chance(rng, 1, 3)),
        .ends = ends,
        .start = {2 * rng_below(rng, width) + 1, ends == ENDS_AT_GAPS ? 0 : 1},
        .goal = {2 * rng_below(rng, width) + 1, 2 * height - (ends != ENDS_AT_GAPS)}};
    struct grid *grid = &known.maze.grid;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (x == 0 || y == 0 || x == grid->width - 1 || y == grid->height - 1 ||
                (x % 2 == 0 && y % 2 == 0))
                grid_set(grid, x, y, false);
    grid_set(grid, known.start.x, known.start.y, true);
    grid_set(grid, known.goal.x, known.goal.y, true);
    struct point middle;
    known.length = measure(&known, &middle);
    if (is_sealed) {
        grid_set(grid, middle.x, middle.y, false);
        known.length = measure(&known, &middle);
        assert_int_equal(known.length, NO_ROUTE);
    }
    return known;
}

struct form {
    const char *head, *row_start, *separator, *row_end, *last_row_end;
    bool is_json, quotes_cells;
};

static void write_ends(FILE *out, const struct known *known, bool is_json, int scale)
{
    fprintf(out,
            is_json ? "\"start\": {\"x\": %d, \"y\": %d}, \"end\": {\"x\": %d, \"y\": %d}, "
                    : "start: x=%d y=%d\nend: x=%d y=%d\n",
            known->start.x / scale, known->start.y / scale, known->goal.x / scale,
            known->goal.y / scale);
}

static void write_squares(FILE *out, const struct known *known, struct rng *rng)
{
    static const char *const alphabets[][2] = {
        {"#", " "}, {"#", "."},        {"%", " "},        {"X", "O"},  {"#", "-"},
        {"0", " "}, {"1", "0"},        {"0", "1"},        {"*", "0"},  {"x", "*"},
        {"W", "."}, {"@", "_"},        {"█", "░"},        {"⬛", "⬜"},  {"🌲", "🟫"},
        {"q", "k"}, {"True", "False"}, {"False", "True"}, {"-1", "0"}, {"255", "0"}};
    static const char *const marks[][2] = {{"S", "E"}, {"A", "B"}, {"s", "g"}, {"p", "g"},
                                           {"2", "3"}, {"R", "C"}, {"S", "T"}, {"M", "$"}};
    static const struct form forms[] = {
        {"", "", "", "\n", "\n", false, false},
        {"", "  ", " ", "\r\n", "", false, false},
        {"", "", ",", "\n", "\n", false, false},
        {"", "", "\t", "\n", "\n\n", false, false},
        {"", "", ";", "\n", "\n", false, true},
        {"maze = [\n", "  [", ", ", "],\n", "]\n]\n", false, true},
        {"\"grid\": [", "[", ",", "],", "]]}", true, true},
        {"\"rows\": [\n", "\"", "", "\",\n", "\"]}\n", true, false}};
    const char *const *alphabet = PICK(rng, alphabets);
    const char *const *pair = PICK(rng, marks);
    const bool has_words = strlen(alphabet[0]) > 1 && (unsigned char)*alphabet[0] < 0x80;
    struct form form = PICK(rng, forms);
    while ((has_words && !*form.separator) || (*alphabet[1] == ' ' && *form.separator == '\t'))
        form = PICK(rng, forms);

    const struct grid *grid = &known->maze.grid;
    if (form.is_json)
        fputs("{\"name\": \"trial\", ", out);
    else if (rng_chance(rng, 1, 2))
        fprintf(out, rng_chance(rng, 1, 2) ? "%d %d\n" : "Maze of %d by %d\n\n", grid->height,
                grid->width);
    if (known->ends == ENDS_STATED)
        write_ends(out, known, form.is_json, 1);
    fputs(form.head, out);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const struct point at = {x, y};
            const bool is_mark = known->ends == ENDS_MARKED &&
                                 (point_same(at, known->start) || point_same(at, known->goal));
            fputs(x == 0 ? form.row_start : form.separator, out);
            fprintf(out, form.quotes_cells ? "\"%s\"" : "%s",
                    is_mark ? pair[point_same(at, known->goal)]
                            : alphabet[grid_is_free(grid, x, y)]);
        }
        fputs(y + 1 < grid->height ? form.row_end : form.last_row_end, out);
    }
}

/* The sides take their bits in any order, and a set bit is a wall or an opening. */
static void write_codes(FILE *out, const struct known *known, struct rng *rng)
{
    struct point sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int i = 3; i > 0; i--) {
        const int other = rng_below(rng, i + 1);
        const struct point kept = sides[i];
        sides[i] = sides[other];
        sides[other] = kept;
    }
    const bool marks_openings = rng_chance(rng, 1, 2);
    const bool is_hex = rng_chance(rng, 1, 2);
    for (int y = 0; y < known->maze.height; y++) {
        for (int x = 0; x < known->maze.width; x++) {
            unsigned code = 0;
            for (int bit = 0; bit < 4; bit++)
                code |= (unsigned)(grid_is_free(&known->maze.grid, 2 * x + 1 + sides[bit].x,
                                                2 * y + 1 + sides[bit].y) == marks_openings)
                        << bit;
            fprintf(out, is_hex ? "%X" : x == 0 ? "%u" : ",%u", code);
        }
        fputc('\n', out);
    }
    if (known->ends == ENDS_STATED)
        write_ends(out, known, false, 2);
}

static void run_trials(uint64_t seed, bool writes_codes)
{
    struct rng rng = rng_seeded(seed);
    for (int trial = 0; trial < TRIALS; trial++) {
        const int kind = writes_codes ? 1 + rng_below(&rng, 2) : rng_below(&rng, 3);
        struct known known = make_known(&rng, (enum ends)kind);
        char *text = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&text, &size);
        (writes_codes ? write_codes : write_squares)(out, &known, &rng);
        fclose(out);

        const int length =
            writes_codes ? known.length / 2 - (known.ends == ENDS_AT_GAPS) : known.length;
        const struct run run = solve_with(text, "");
        const bool is_right =
            known.length == NO_ROUTE
                ? run.status == OUTCOME_NO
                : run.status == OUTCOME_DONE && json_field(run.out, "length") == length;
        if (!is_right)
            fail_msg("trial %d:\n%s\nhas length %d, but gave\n%.300s%s", trial, text, length,
                     run.out, run.errors);
        free(text);
        maze_free(&known.maze);
    }
}

TEST(a_maze_has_its_route_in_any_alphabet_and_form)
{
    run_trials(1, false);
}

TEST(a_maze_has_its_route_in_any_code_for_walls)
{
    run_trials(2, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_has_its_route_in_any_alphabet_and_form),
        cmocka_unit_test(a_maze_has_its_route_in_any_code_for_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
