#include "modes/maze/mode.h"

#include "base/memory.h"
#include "engine/level.h"
#include "engine/program.h"
#include "formats/maze_writer.h"
#include "modes/board/mode.h"
#include "modes/maze/setup.h"
#include "modes/maze/study.h"
#include "modes/mouse/mode.h"
#include "modes/mouse/study.h"

static bool is_built_in(const struct input *input, const struct options *options)
{
    return !maze_setup_ignores_input(input, options) && level_is_built_in("maze", input);
}

/* Sets `is_board` unless the input is something else, which is then left for another reader. */
static bool open_if_board(struct mode_subject *subject, const struct input *input,
                          struct options *options, bool *is_board, struct error *err)
{
    const enum maze_format format = (enum maze_format)options_choice(options, "as");
    if (format != MAZE_BOARD && (format != MAZE_AUTO || maze_is_binary(input)))
        return true;
    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    *is_board = format == MAZE_BOARD || board_detect(&text, options);
    bool ok = true;
    if (*is_board && (options_has(options, "save") || options_has(options, "scen") ||
                      options_has(options, "check") || mouse_is_wanted(options)))
        ok = error_set(err,
                       "%s: this is a board; --save and --scen are for mazes of cells, as are "
                       "--check and mice",
                       input->name);
    else if (*is_board)
        ok = board_open(subject, &text, is_built_in(input, options), options, err);
    text_free(&text);
    return ok;
}

/* As --save writes it, which opens alike whatever file, picture or seed the maze came from. */
static struct input saved_form(const struct maze_result *result)
{
    struct point goal = maze_result_goal(result);
    const struct maze_ends ends = {.start = result->ends.start,
                                   .goals = {.cells = &goal, .count = 1}};
    char *bytes;
    size_t size;
    FILE *out = memory_open_stream(&bytes, &size);
    maze_write(result->maze, &ends, SEARCH_4_MOVES, out);
    memory_close_stream(out);
    return (struct input){.name = memory_copy_string(result->setup->name),
                          .bytes = (unsigned char *)bytes,
                          .size = size};
}

/* Of several goals, a ball makes for the one that is nearest on the grid. */
static bool open_as_board(struct mode_subject *subject, const struct input *input,
                          struct maze_setup *setup, struct options *options, struct error *err)
{
    struct maze_result *result = maze_result_new(setup, options, err);
    if (!result)
        return false;
    const struct board_cell_maze maze = {.name = setup->name,
                                         .input_format =
                                             maze_setup_format_name(setup, result->reading),
                                         .grid = &result->maze->grid,
                                         .is_built_in = is_built_in(input, options),
                                         .is_lattice = result->maze->is_lattice,
                                         .start = result->ends.start,
                                         .goal = maze_result_goal(result)};
    const bool is_open = board_open_cells(subject, &maze, options, err);
    const bool is_as_shipped = maze.is_built_in && options_source(options, "as") != FROM_USER &&
                               options_source(options, "reading") != FROM_USER &&
                               !options_has(options, "walls");
    if (is_open && game_is_wanted(options) && !is_as_shipped)
        subject->level = saved_form(result);
    maze_result_free(result);
    return is_open;
}

static void release(void *setup)
{
    maze_setup_free(setup);
}

static bool open_maze(struct mode_subject *subject, const struct input *inputs, size_t count,
                      struct options *options, struct error *err)
{
    if (inputs->is_one_of_many)
        return mouse_open_many(subject, inputs, count, options, err);
    if (options_has(options, "generate") && options_choice(options, "as") == MAZE_BOARD) {
        if (maze_setup_ignores_input(inputs, options))
            return board_open_generated(subject, options, err);
        return error_set(err, "%s: --generate reads no file; to write one, give --copy FILE",
                         inputs->name);
    }
    bool is_board = false;
    if (!maze_setup_ignores_input(inputs, options) &&
        !open_if_board(subject, inputs, options, &is_board, err))
        return false;
    if (is_board)
        return true;
    if (mouse_is_wanted(options))
        return mouse_open(subject, inputs, options, err);
    if (options_has(options, "check") &&
        (board_is_wanted(options) || options_source(options, "search") == FROM_USER))
        return error_set(
            err,
            "--check is for a route from cell to cell; leave out --search, --planner and --play");

    struct maze_setup *setup = maze_setup_open(inputs, options, err);
    if (!setup)
        return false;
    if (board_is_wanted(options)) {
        const bool ok = open_as_board(subject, inputs, setup, options, err);
        maze_setup_free(setup);
        return ok;
    }
    *subject =
        (struct mode_subject){.study = setup->queries.answers ? &maze_scenario_study : &maze_study,
                              .data = setup,
                              .release = release};
    return true;
}

static const struct menu_item menu_items[] = {
    MENU_PLAY_LEVELS("Labyrinth"),
    {.section = MENU_WATCH, .label = "Maze"},
    {0},
};

const struct mode maze_mode = {
    .name = "maze",
    .operands = "[FILE or LEVEL]",
    .summary = "solve a maze or a tilt labyrinth and show the route",
    .play_level = "first-roll",
    .most_operands = 1,
    .options = (const struct option_spec *const[]){maze_options, mouse_options, program_options,
                                                   seed_options, board_options, sample_options,
                                                   play_options, medal_options, game_options, NULL},
    .keys = (const struct key_group[]){{"Keys of a maze of cells", maze_study_keys},
                                       {"Keys of a scenario", maze_scenario_keys},
                                       {"Keys of a mouse", mouse_study_keys},
                                       {"Keys of a timed run", board_study_keys},
                                       {"Keys of the labyrinth", board_game_keys},
                                       {0}},
    .menu_items = menu_items,
    .open = open_maze,
};
