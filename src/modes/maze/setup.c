#include "modes/maze/setup.h"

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

bool maze_setup_ignores_input(const struct input *input, const struct options *options)
{
    const struct builtin *level = input->is_file ? NULL : builtin_find("maze", input->name);
    return level && (level == builtin_next("maze", NULL) || options_flag(options, "play")) &&
           (options_has(options, "generate") || options_has(options, "scen"));
}

bool maze_setup_is_picture(const struct maze_setup *setup)
{
    const enum maze_format format = setup->file.format;
    return format == MAZE_PNG || format == MAZE_PBM || format == MAZE_PGM;
}

const char *maze_setup_format_name(const struct maze_setup *setup)
{
    return setup->is_generated ? "generated" : maze_format_names[setup->file.format];
}

enum search_moves maze_setup_chosen_moves(const struct options *options)
{
    return options_choice(options, "moves") == 0 ? SEARCH_4_MOVES : SEARCH_8_MOVES;
}

enum search_method maze_setup_chosen_method(const struct options *options)
{
    return (enum search_method)options_choice(options, "search");
}

struct searcher *maze_setup_searcher(struct maze_setup *setup, enum search_moves moves,
                                     enum search_method method)
{
    if (!setup->searcher || moves != setup->moves || method != setup->method) {
        searcher_free(setup->searcher);
        setup->searcher = searcher_new(&setup->file.maze.grid, moves, method);
        setup->moves = moves;
        setup->method = method;
    }
    return setup->searcher;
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

bool maze_setup_take_given_ends(struct maze_ends *ends, const struct options *options,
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

static void generate(struct maze_setup *setup, const struct options *options)
{
    const struct vec2 size = options_pair(options, "generate");
    setup->name = memory_copy_string("generated maze");
    setup->is_generated = true;
    setup->seed = options_seed(options, "seed");
    setup->file.format = MAZE_LATTICE;
    setup->file.maze =
        maze_generate((int)size.x, (int)size.y, setup->seed, options_flag(options, "loops"));
    setup->file.gaps = outline_find_gaps(&setup->file.maze);
}

static bool read_maze(struct maze_setup *setup, const struct input *input,
                      const struct options *options, struct error *err)
{
    setup->name = memory_copy_string(input->name);
    return maze_file_read(&setup->file, input, (enum maze_format)options_choice(options, "as"),
                          options_text(options, "walls"), err);
}

static bool read_map_of_scenario(struct maze_setup *setup, const struct options *options,
                                 struct error *err)
{
    char *path = maze_scenario_find_map(&setup->scenario);
    if (!path)
        return error_set(err,
                         "%s: its map, %s, is not beside it; write 'cellcade maze MAP --scen FILE'",
                         setup->scenario.name, setup->scenario.map_name);
    struct input input;
    const bool is_loaded = input_load(&input, path, err);
    free(path);
    if (!is_loaded)
        return false;
    const bool ok = read_maze(setup, &input, options, err);
    input_free(&input);
    return ok;
}

static bool find_maze(struct maze_setup *setup, const struct input *input,
                      const struct options *options, struct error *err)
{
    const char *scenario = options_text(options, "scen");
    const bool has_operand = !maze_setup_ignores_input(input, options);
    if (scenario && !maze_scenario_load(&setup->scenario, scenario, err))
        return false;
    if (options_has(options, "generate")) {
        if (has_operand)
            return error_set(err, "%s: --generate reads no file; to write one, give --save FILE",
                             input->name);
        generate(setup, options);
        return true;
    }
    if (options_flag(options, "loops"))
        return error_set(err, "--loops is for a new maze; add --generate WxH");
    if (!has_operand)
        return read_map_of_scenario(setup, options, err);
    if (!scenario && !maze_is_binary(input) && maze_scenario_detect(input))
        return maze_scenario_read(&setup->scenario, input, err) &&
               read_map_of_scenario(setup, options, err);
    return read_maze(setup, input, options, err);
}

static bool save(const struct maze_setup *setup, const struct options *options, struct error *err)
{
    static const char *const pictures[] = {".png", ".pbm", ".pgm"};
    const char *path = options_text(options, "save");
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(pictures); i++)
        if (strcasecmp(extension, pictures[i]) == 0)
            return error_set(err, "%s: --save writes text, not a picture; end the name in .txt",
                             path);
    const struct point start = setup->ends.start;
    const struct point goal = setup->ends.goals.cells[0];
    if (!setup->file.maze.is_lattice && point_same(start, goal))
        return error_set(err, "%s: one character cannot mark both ends; give another --goal", path);
    struct store store;
    if (!store_begin(&store, path, err))
        return false;
    maze_write(&setup->file.maze, &setup->ends, maze_setup_chosen_moves(options), store.out);
    return store_commit(&store, err);
}

static bool settle_ends(struct maze_setup *setup, const struct input *input,
                        const struct options *options, struct error *err)
{
    struct maze_ends *ends = &setup->ends;
    if (options_has(options, "query"))
        return error_set(err, "--query picks from a scenario; add --scen FILE");
    if (!maze_setup_take_given_ends(ends, options, err))
        return false;
    if (setup->file.format == MAZE_MOVINGAI && input->is_file &&
        !(ends->start_reason && ends->goal_reason))
        queries_take_ends_from_beside(setup);
    return maze_choose_ends(ends, &setup->file, setup->name, err) &&
           (!options_has(options, "save") || save(setup, options, err));
}

static void survey(struct maze_setup *setup)
{
    const struct maze *maze = &setup->file.maze;
    maze_extent(maze, &setup->columns, &setup->rows);
    setup->is_ruled = maze->is_lattice || survey_is_ruled(&maze->grid);
    setup->is_fine = survey_is_fine(&maze->grid);
}

static void find_sketch(struct maze_setup *setup)
{
    struct maze lattice;
    if (!maze_setup_is_picture(setup) ||
        !sketch_find(&setup->file.maze, &lattice, &setup->sketch_scale))
        return;
    setup->sketch = memory_new(1, sizeof *setup->sketch);
    setup->sketch->file.maze = lattice;
    survey(setup->sketch);
}

struct maze_setup *maze_setup_open(const struct input *input, struct options *options,
                                   struct error *err)
{
    struct maze_setup *setup = memory_new(1, sizeof *setup);
    bool ok = find_maze(setup, input, options, err);
    if (ok) {
        const bool has_queries = setup->scenario.count > 0;
        survey(setup);
        find_sketch(setup);
        options_set_number(options, "moves", has_queries || setup->file.has_diagonals,
                           FROM_DEFAULT);
        ok = has_queries ? queries_run(setup, options, err)
                         : settle_ends(setup, input, options, err);
    }
    if (ok)
        return setup;
    maze_setup_free(setup);
    return NULL;
}

void maze_setup_free(struct maze_setup *setup)
{
    if (setup->sketch)
        maze_free(&setup->sketch->file.maze);
    free(setup->sketch);
    searcher_free(setup->searcher);
    free(setup->answers);
    maze_scenario_free(&setup->scenario);
    cell_list_free(&setup->ends.goals);
    maze_file_free(&setup->file);
    free(setup->name);
    free(setup);
}
