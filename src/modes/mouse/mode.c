#include "modes/mouse/mode.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "modes/maze/setup.h"
#include "modes/mouse/setup.h"
#include "modes/mouse/study.h"
#include "sim/mouse/mouse.h"

const struct option_spec mouse_options[] = {
    {.name = "mouse",
     .kind = OPTION_FLAG,
     .command_only = true,
     .takes_folders = true,
     .help = "let the built-in micromouse explore the maze, or each in a folder"},
    {.name = "steps",
     .kind = OPTION_INTEGER,
     .value_name = "N",
     .least = 1,
     .most = 1e6,
     .command_only = true,
     .help = "stop a mouse after N moves and turns (default 20 for each cell, and at least 1000)"},
    {0},
};

bool mouse_is_wanted(const struct options *options)
{
    return options_flag(options, "mouse") || options_has(options, "program");
}

static void release(void *data)
{
    struct mouse_setup *setup = data;
    for (size_t i = 0; i < setup->count; i++) {
        free(setup->tasks[i].name);
        maze_free(&setup->tasks[i].maze);
        cell_list_free(&setup->tasks[i].goals);
    }
    for (size_t i = 0; i < setup->skipped_count; i++)
        free(setup->skipped[i]);
    free((void *)setup->skipped);
    free(setup->tasks);
    free(setup);
}

static double shortest_length(const struct mouse_task *task)
{
    struct searcher *searcher = searcher_new(&task->maze.grid, SEARCH_4_MOVES, SEARCH_FAST);
    struct grid_path route = {0};
    const bool found = maze_find_route(&task->maze, searcher, task->start, &task->goals, &route);
    const double length = found ? route.length : NAN;
    grid_path_free(&route);
    searcher_free(searcher);
    return length;
}

/* Mice written for mms take it that they start at the bottom left and make for the centre. */
static void take_contest_ends(struct mouse_task *task, const struct options *options)
{
    const struct maze *maze = &task->maze;
    if (options_source(options, "start") != FROM_USER)
        task->start = maze_contest_start(maze);
    if (options_source(options, "goal") == FROM_USER)
        return;
    task->goals.count = 0;
    maze_add_contest_goals(maze, &task->goals);
}

static bool make_task(struct mouse_task *task, struct maze_setup *from,
                      const struct options *options, struct error *err)
{
    const struct maze_reading *reading = &from->file.readings[maze_options_reading(options)];
    const struct maze *maze = &reading->maze;
    struct maze_ends ends;
    if (maze->width > MOUSE_MOST_SIDE || maze->height > MOUSE_MOST_SIDE)
        return error_set(err, "%s: %dx%d cells are too many for a mouse; the limit is %d a side",
                         from->name, maze->width, maze->height, MOUSE_MOST_SIDE);
    if (!maze_setup_find_ends(&ends, from, options, err)) {
        cell_list_free(&ends.goals);
        return false;
    }
    *task = (struct mouse_task){memory_copy_string(from->name), mouse_lattice_of(maze), ends.start,
                                ends.goals, NAN};
    if (maze->is_lattice && !maze_format_is_micromouse(reading->format))
        take_contest_ends(task, options);
    task->shortest = shortest_length(task);
    return true;
}

static bool add_task(struct mouse_setup *setup, const struct input *input, struct options *options,
                     struct error *err)
{
    struct maze_setup *maze = maze_setup_open(input, options, err);
    if (!maze)
        return false;
    const bool ok = make_task(&setup->tasks[setup->count], maze, options, err);
    setup->count += ok;
    maze_setup_free(maze);
    return ok;
}

static bool check_options(const struct options *options, struct error *err)
{
    static const char *const others[] = {"play", "bot", "planner", "search", "check", "scen"};
    if (!mouse_is_wanted(options))
        return error_set(err, "only a mouse runs in several mazes; give --mouse or --program");
    if (options_flag(options, "mouse") && options_has(options, "program"))
        return error_set(err, "--mouse is the built-in mouse and --program is yours; give one");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (options_source(options, others[i]) == FROM_USER)
            return error_set(err, "a mouse finds its own way; leave out --%s", others[i]);
    return true;
}

static struct mouse_setup *setup_new(size_t count)
{
    struct mouse_setup *setup = memory_new(1, sizeof *setup);
    setup->tasks = memory_new(count, sizeof *setup->tasks);
    setup->skipped = (char **)memory_new(count, sizeof(char *));
    return setup;
}

static bool make_subject(struct mode_subject *subject, struct mouse_setup *setup)
{
    if (setup->count == 0) {
        release(setup);
        return false;
    }
    *subject = (struct mode_subject){.study = &mouse_study, .data = setup, .release = release};
    return true;
}

bool mouse_open(struct mode_subject *subject, const struct input *input, struct options *options,
                struct error *err)
{
    if (!check_options(options, err))
        return false;
    struct mouse_setup *setup = setup_new(1);
    add_task(setup, input, options, err);
    return make_subject(subject, setup);
}

bool mouse_open_many(struct mode_subject *subject, const struct input *inputs, size_t count,
                     struct options *options, struct error *err)
{
    if (!check_options(options, err))
        return false;
    if (options_has(options, "save"))
        return error_set(err, "--save writes one maze; name one file");
    struct mouse_setup *setup = setup_new(count);
    setup->is_many = true;
    for (size_t i = 0; i < count; i++) {
        struct options *own = options_copy(options);
        struct error cause;
        if (!add_task(setup, &inputs[i], own, &cause))
            setup->skipped[setup->skipped_count++] = memory_copy_string(cause.message);
        options_free(own);
    }
    if (setup->count == 0)
        error_set(err, "none of the files is a maze for a mouse; %s", setup->skipped[0]);
    return make_subject(subject, setup);
}
