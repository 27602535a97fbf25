#include "modes/maze/setup.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/safe_write.h"
#include "engine/builtin.h"
#include "engine/game.h"
#include "formats/maze_picture/given_ends.h"
#include "formats/maze_writer.h"
#include "modes/maze/check.h"
#include "sim/maze/generate.h"

bool maze_setup_ignores_input(const struct input *input, const struct options *options)
{
    const struct builtin *level = input->is_file ? NULL : builtin_find("maze", input->name);
    return level && (level == builtin_next("maze", NULL) || game_is_wanted(options)) &&
           (options_has(options, "generate") || options_has(options, "scen"));
}

struct maze_cache *maze_setup_cache(struct maze_setup *setup, size_t reading)
{
    const struct maze_reading *read = &setup->file.readings[reading];
    if (!setup->cache[reading])
        setup->cache[reading] = maze_cache_new(&read->maze, maze_format_is_picture(read->format));
    return setup->cache[reading];
}

const char *maze_setup_format_name(const struct maze_setup *setup,
                                   const struct maze_reading *reading)
{
    return setup->is_generated ? "generated" : maze_format_names[reading->format];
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

static bool take_given_ends(struct maze_ends *ends, const struct options *options,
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

static struct maze_ends copy_ends(const struct maze_ends *ends)
{
    struct maze_ends copy = *ends;
    copy.goals = (struct cell_list){0};
    for (size_t i = 0; i < ends->goals.count; i++)
        cell_list_add(&copy.goals, ends->goals.cells[i]);
    return copy;
}

static bool choose_ends(struct maze_ends *ends, const struct maze_reading *reading,
                        const char *name, struct error *err)
{
    if (maze_format_is_picture(reading->format))
        given_ends_move_to_floor(ends, reading);
    return maze_choose_ends(ends, reading, name, err);
}

/* Stores in a reading the ends that it has with the command's options. When a key then moves one
 * end, the other stays in place. */
static bool fix_reading_ends(struct maze_reading *reading, const struct maze_setup *setup,
                             struct error *err)
{
    struct maze_ends ends = copy_ends(&setup->ends);
    if (!choose_ends(&ends, reading, setup->name, err)) {
        cell_list_free(&ends.goals);
        return false;
    }
    cell_list_free(&reading->ends.goals);
    reading->ends = ends;
    return true;
}

bool maze_setup_find_ends(struct maze_ends *ends, struct maze_setup *setup,
                          const struct options *options, struct error *err)
{
    struct maze_reading *reading = &setup->file.readings[maze_options_reading(options)];
    *ends = (struct maze_ends){0};
    if (!fix_reading_ends(reading, setup, err))
        return false;
    *ends = copy_ends(&reading->ends);
    return take_given_ends(ends, options, err) && choose_ends(ends, reading, setup->name, err);
}

static bool generate(struct maze_setup *setup, const struct options *options, struct error *err)
{
    const struct vec2 size = options_pair(options, "generate");
    const char *path = options_text(options, "save");
    if (path && !maze_check_written_size(path, (int)size.x, (int)size.y, err))
        return false;
    setup->name = memory_copy_string("generated maze");
    setup->is_generated = true;
    setup->seed = options_seed(options, "seed");
    struct maze_reading *reading = &setup->file.readings[setup->file.count++];
    reading->format = MAZE_LATTICE;
    reading->maze =
        maze_generate((int)size.x, (int)size.y, setup->seed, options_flag(options, "loops"));
    reading->gaps = outline_find_gaps(&reading->maze);
    return true;
}

static bool read_maze(struct maze_setup *setup, const struct input *input,
                      const struct options *options, struct error *err)
{
    setup->name = memory_copy_string(input->name);
    struct maze_request request = maze_options_request(options);
    request.given = &setup->ends;
    request.picks_reading = options_source(options, "reading") == FROM_USER;
    return maze_file_read(&setup->file, input, &request, err);
}

static bool read_map_of_scenario(struct maze_setup *setup, const struct options *options,
                                 struct error *err)
{
    struct input input;
    if (!queries_load_map(&input, &setup->queries.scenario, 0, err))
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
    if (scenario && !maze_scenario_load(&setup->queries.scenario, scenario, err))
        return false;
    if (options_has(options, "generate")) {
        if (has_operand)
            return error_set(err, "%s: --generate reads no file; to write one, give --save FILE",
                             input->name);
        return generate(setup, options, err);
    }
    if (options_flag(options, "loops"))
        return error_set(err, "--loops is for a new maze; add --generate WxH");
    if (!has_operand)
        return read_map_of_scenario(setup, options, err);
    if (!scenario && !maze_is_binary(input) && maze_scenario_detect(input))
        return maze_scenario_read(&setup->queries.scenario, input, err) &&
               read_map_of_scenario(setup, options, err);
    return read_maze(setup, input, options, err);
}

static bool save(const struct maze_reading *reading, const struct maze_ends *ends,
                 const struct options *options, struct error *err)
{
    static const char *const pictures[] = {".png", ".pbm", ".pgm"};
    const char *path = options_text(options, "save");
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(pictures); i++)
        if (strcasecmp(extension, pictures[i]) == 0)
            return error_set(err, "%s: --save writes text, not a picture; end the name in .txt",
                             path);
    const struct maze *maze = &reading->maze;
    const struct point start = ends->start;
    const struct point goal = ends->goals.cells[0];
    if (!maze->is_lattice && point_same(start, goal))
        return error_set(err, "%s: one character cannot mark both ends; give another --goal", path);
    if (maze->is_lattice && !maze_check_written_size(path, maze->width, maze->height, err))
        return false;
    struct safe_write file;
    if (!safe_write_begin(&file, path, err))
        return false;
    if (maze_format_is_micromouse(reading->format))
        maze_write_contest(maze, ends, maze_options_moves(options), file.out);
    else
        maze_write(maze, ends, maze_options_moves(options), file.out);
    return safe_write_commit(&file, err);
}

static bool choose_ends_and_save(struct maze_setup *setup, const struct input *input,
                                 const struct options *options, struct error *err)
{
    const struct maze_reading *reading = &setup->file.readings[maze_options_reading(options)];
    if (options_has(options, "query"))
        return error_set(err, "--query picks from a scenario; add --scen FILE");
    if (reading->format == MAZE_MOVINGAI && input->is_file &&
        !(setup->ends.start_reason && setup->ends.goal_reason))
        queries_take_ends_from_beside(&setup->ends, &setup->file.readings[0], setup->name);
    struct maze_ends ends;
    const bool ok = maze_setup_find_ends(&ends, setup, options, err) &&
                    (!options_has(options, "save") || save(reading, &ends, options, err));
    cell_list_free(&ends.goals);
    return ok;
}

static bool check_reading(const struct maze_setup *setup, const struct options *options,
                          struct error *err)
{
    const size_t reading = maze_options_reading(options);
    return reading < setup->file.count ||
           error_set(err, "%s: there is no reading %zu; the last is %zu", setup->name, reading + 1,
                     setup->file.count);
}

struct maze_setup *maze_setup_open(const struct input *input, struct options *options,
                                   struct error *err)
{
    struct maze_setup *setup = memory_new(1, sizeof *setup);
    bool ok = take_given_ends(&setup->ends, options, err) &&
              find_maze(setup, input, options, err) && check_reading(setup, options, err);
    if (ok) {
        const bool has_queries = setup->queries.scenario.count > 0;
        options_set_number(options, "moves", has_queries || setup->file.readings[0].has_diagonals,
                           FROM_DEFAULT);
        ok = has_queries ? queries_run(&setup->queries,
                                       &setup->file.readings[maze_options_reading(options)],
                                       setup->name, options, err)
                         : choose_ends_and_save(setup, input, options, err);
    }
    if (ok && options_has(options, "check"))
        ok = maze_check_load(&setup->checked, options_text(options, "check"),
                             maze_options_moves(options), err);
    if (ok)
        return setup;
    maze_setup_free(setup);
    return NULL;
}

void maze_setup_free(struct maze_setup *setup)
{
    for (size_t i = 0; i < setup->file.count; i++)
        maze_cache_free(setup->cache[i]);
    queries_free(&setup->queries);
    maze_route_file_free(&setup->checked);

    cell_list_free(&setup->ends.goals);
    maze_file_free(&setup->file);
    free(setup->name);
    free(setup);
}
