/* Every form of maze and scenario, from its bytes to a pair of free ends. */
#include <assert.h>

#include "formats/maze.h"
#include "formats/maze_ends.h"
#include "formats/maze_scenario.h"
#include "sim/maze/lattice_fit.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void read_maze(const struct input *input, enum maze_format format, const char *walls)
{
    struct error err;
    struct maze_file file;
    if (!maze_file_read(&file, input, &(struct maze_request){.format = format, .walls = walls},
                        &err))
        return;
    struct maze_ends ends = {0};
    if (maze_choose_ends(&ends, &file.readings[0], input->name, &err))
        assert(maze_is_free(&file.readings[0].maze, ends.start) &&
               maze_is_free(&file.readings[0].maze, ends.goals.cells[0]));
    struct maze lattice;
    struct lattice_fit scale;
    if (lattice_fit_find(&file.readings[0].maze, &lattice, &scale))
        maze_free(&lattice);
    cell_list_free(&ends.goals);
    maze_file_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct input input = input_from_memory("fuzz", bytes, size);
    read_maze(&input, MAZE_AUTO, NULL);
    read_maze(&input, (enum maze_format)(size % MAZE_MOVINGAI), size % 5 == 0 ? "#@" : NULL);
    struct error err;
    struct maze_scenario scenario;
    if (maze_scenario_detect(&input) && maze_scenario_read(&scenario, &input, &err))
        maze_scenario_free(&scenario);
    input_free(&input);
    return 0;
}
