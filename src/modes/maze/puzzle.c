#include "modes/maze/puzzle.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/store.h"
#include "engine/builtin.h"
#include "formats/maze_writer.h"
#include "modes/maze/queries.h"
#include "sim/maze/generate.h"
#include "sim/maze/survey.h"

bool puzzle_ignores_input(const struct input *input, const struct options *options)
{
    const struct builtin *level = input->is_file ? NULL : builtin_find("maze", input->name);
    return level && (level == builtin_next("maze", NULL) || options_flag(options, "play")) &&
           (options_has(options, "generate") || options_has(options, "scen"));
}

bool puzzle_is_picture(const struct puzzle *puzzle)
{
    const enum maze_format format = puzzle->file.format;
    return format == MAZE_PNG || format == MAZE_PBM || format == MAZE_PGM;
}

const char *puzzle_format_name(const struct puzzle *puzzle)
{
    return puzzle->is_generated ? "generated" : maze_format_names[puzzle->file.format];
}

enum search_moves puzzle_chosen_moves(const struct options *options)
{
    return options_choice(options, "moves") == 0 ? SEARCH_4_MOVES : SEARCH_8_MOVES;
}

enum search_method puzzle_chosen_method(const struct options *options)
{
    return (enum search_method)options_choice(options, "search");
}

struct searcher *puzzle_searcher(struct puzzle *puzzle, enum search_moves moves,
                                 enum search_method method)
{
    if (!puzzle->searcher || moves != puzzle->moves || method != puzzle->method) {
        searcher_free(puzzle->searcher);
        puzzle->searcher = searcher_new(&puzzle->file.maze.grid, moves, method);
        puzzle->moves = moves;
        puzzle->method = method;
    }
    return puzzle->searcher;
}

static bool read_cell(const struct options *options, const char *name, struct point *cell,
                      struct error *err)
{
    const struct vec2 pair = options_pair(options, name);
    *cell = (struct point){(int)pair.x, (int)pair.y};
    return (cell->x == pair.x && cell->y == pair.y) ||
           error_set(err, "--%s: %s is not a cell; give a whole column and row", name,
                     options_show(options, name, 9).text);
}

bool puzzle_take_given_ends(struct maze_ends *ends, const struct options *options,
                            struct error *err)
{
    if (options_has(options, "start")) {
        if (!read_cell(options, "start", &ends->start, err))
            return false;
        ends->start_reason = "given";
    }
    if (options_has(options, "goal")) {
        struct point goal;
        if (!read_cell(options, "goal", &goal, err))
            return false;
        ends->goals.count = 0;
        cell_list_add(&ends->goals, goal);
        ends->goal_reason = "given";
    }
    return true;
}

static void generate(struct puzzle *puzzle, const struct options *options)
{
    const struct vec2 size = options_pair(options, "generate");
    puzzle->name = memory_copy_string("generated maze");
    puzzle->is_generated = true;
    puzzle->seed = options_seed(options, "seed");
    puzzle->file.format = MAZE_LATTICE;
    puzzle->file.maze =
        maze_generate((int)size.x, (int)size.y, puzzle->seed, options_flag(options, "loops"));
    puzzle->file.gaps = outline_find_gaps(&puzzle->file.maze);
}

static bool read_maze(struct puzzle *puzzle, const struct input *input,
                      const struct options *options, struct error *err)
{
    puzzle->name = memory_copy_string(input->name);
    return maze_file_read(&puzzle->file, input, (enum maze_format)options_choice(options, "as"),
                          options_text(options, "walls"), err);
}

static bool read_map_of_scenario(struct puzzle *puzzle, const struct options *options,
                                 struct error *err)
{
    char *path = maze_scenario_find_map(&puzzle->scenario);
    if (!path)
        return error_set(err,
                         "%s: its map, %s, is not beside it; write 'cellcade maze MAP --scen FILE'",
                         puzzle->scenario.name, puzzle->scenario.map_name);
    struct input input;
    const bool is_loaded = input_load(&input, path, err);
    free(path);
    if (!is_loaded)
        return false;
    const bool ok = read_maze(puzzle, &input, options, err);
    input_free(&input);
    return ok;
}

static bool find_maze(struct puzzle *puzzle, const struct input *input,
                      const struct options *options, struct error *err)
{
    const char *scenario = options_text(options, "scen");
    const bool has_operand = !puzzle_ignores_input(input, options);
    if (scenario && !maze_scenario_load(&puzzle->scenario, scenario, err))
        return false;
    if (options_has(options, "generate")) {
        if (has_operand)
            return error_set(err, "%s: --generate reads no file; to write one, give --save FILE",
                             input->name);
        generate(puzzle, options);
        return true;
    }
    if (options_flag(options, "loops"))
        return error_set(err, "--loops is for a new maze; add --generate WxH");
    if (!has_operand)
        return read_map_of_scenario(puzzle, options, err);
    if (!scenario && !maze_is_binary(input) && maze_scenario_detect(input))
        return maze_scenario_read(&puzzle->scenario, input, err) &&
               read_map_of_scenario(puzzle, options, err);
    return read_maze(puzzle, input, options, err);
}

static bool save(const struct puzzle *puzzle, const struct options *options, struct error *err)
{
    static const char *const pictures[] = {".png", ".pbm", ".pgm"};
    const char *path = options_text(options, "save");
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(pictures); i++)
        if (strcasecmp(extension, pictures[i]) == 0)
            return error_set(err, "%s: --save writes text, not a picture; end the name in .txt",
                             path);
    const struct point start = puzzle->ends.start;
    const struct point goal = puzzle->ends.goals.cells[0];
    if (!puzzle->file.maze.is_lattice && point_same(start, goal))
        return error_set(err, "%s: one character cannot mark both ends; give another --goal", path);
    struct store store;
    if (!store_begin(&store, path, err))
        return false;
    maze_write(&puzzle->file.maze, &puzzle->ends, puzzle_chosen_moves(options), store.out);
    return store_commit(&store, err);
}

static bool settle_ends(struct puzzle *puzzle, const struct input *input,
                        const struct options *options, struct error *err)
{
    struct maze_ends *ends = &puzzle->ends;
    if (options_has(options, "query"))
        return error_set(err, "--query picks from a scenario; add --scen FILE");
    if (!puzzle_take_given_ends(ends, options, err))
        return false;
    if (puzzle->file.format == MAZE_MOVINGAI && input->is_file &&
        !(ends->start_reason && ends->goal_reason))
        queries_take_ends_from_beside(puzzle);
    return maze_choose_ends(ends, &puzzle->file, puzzle->name, err) &&
           (!options_has(options, "save") || save(puzzle, options, err));
}

static void survey(struct puzzle *puzzle)
{
    const struct maze *maze = &puzzle->file.maze;
    maze_extent(maze, &puzzle->columns, &puzzle->rows);
    puzzle->is_ruled = maze->is_lattice || survey_is_ruled(&maze->grid);
    puzzle->is_fine = survey_is_fine(&maze->grid);
}

static void find_sketch(struct puzzle *puzzle)
{
    struct maze lattice;
    if (!puzzle_is_picture(puzzle) ||
        !sketch_find(&puzzle->file.maze, &lattice, &puzzle->sketch_scale))
        return;
    puzzle->sketch = memory_new(1, sizeof *puzzle->sketch);
    puzzle->sketch->file.maze = lattice;
    survey(puzzle->sketch);
}

struct puzzle *puzzle_open(const struct input *input, struct options *options, struct error *err)
{
    struct puzzle *puzzle = memory_new(1, sizeof *puzzle);
    bool ok = find_maze(puzzle, input, options, err);
    if (ok) {
        const bool has_queries = puzzle->scenario.count > 0;
        survey(puzzle);
        find_sketch(puzzle);
        options_set_number(options, "moves", has_queries || puzzle->file.has_diagonals,
                           FROM_DEFAULT);
        ok = has_queries ? queries_run(puzzle, options, err)
                         : settle_ends(puzzle, input, options, err);
    }
    if (ok)
        return puzzle;
    puzzle_free(puzzle);
    return NULL;
}

void puzzle_free(struct puzzle *puzzle)
{
    if (puzzle->sketch)
        maze_release(&puzzle->sketch->file.maze);
    free(puzzle->sketch);
    searcher_free(puzzle->searcher);
    free(puzzle->answers);
    maze_scenario_release(&puzzle->scenario);
    cell_list_release(&puzzle->ends.goals);
    maze_file_release(&puzzle->file);
    free(puzzle->name);
    free(puzzle);
}
