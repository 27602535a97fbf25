/* Mazes in text and JSON, from their bytes to a pair of free ends; scenarios; and a mouse's
 * commands. fuzz_picture has the pictures. */
#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "formats/image/decode.h"
#include "formats/maze.h"
#include "formats/maze_ends.h"
#include "formats/maze_route_file.h"
#include "formats/maze_scenario.h"
#include "formats/mms.h"
#include "sim/maze/generate.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { LONGEST_INPUT = 1024 };

static void read_maze(const struct input *input, enum maze_format format, const char *walls)
{
    struct error err;
    struct maze_file file;
    if (!maze_file_read(&file, input, &(struct maze_request){.format = format, .walls = walls},
                        &err))
        return;
    for (const struct maze_reading *reading = file.readings; reading < file.readings + file.count;
         reading++) {
        struct maze_ends ends = {0};
        if (maze_choose_ends(&ends, reading, input->name, &err))
            assert(maze_is_free(&reading->maze, ends.start) &&
                   maze_is_free(&reading->maze, ends.goals.cells[0]));
        cell_list_free(&ends.goals);
    }
    maze_file_free(&file);
}

/* A few bytes of JSON can give a size of 16384x16384 and one wall, which is legal but slow. */
static bool may_be_huge(const uint8_t *bytes, size_t size)
{
    int digits = 0;
    for (size_t i = 0; i < size && digits < 3; i++)
        digits = isdigit(bytes[i]) ? digits + 1 : bytes[i] == 0 ? digits : 0;
    return digits == 3 && memchr(bytes, '{', size);
}

/* Whatever it is told, the mouse stays on a free square. */
static void command_mouse(const struct input *input)
{
    struct text text;
    struct error err;
    if (!text_decode(&text, input, &err))
        return;
    struct maze maze = maze_generate(4, 3, input->size % 4, true);
    struct point goal = {2, 1};
    struct mouse mouse = mouse_new(&maze, maze_contest_start(&maze),
                                   &(struct cell_list){.cells = &goal, .count = 1});
    for (size_t i = 0; i < text.count; i++) {
        struct number_text answer = {""};
        const enum mms_kind kind = mms_obey(&mouse, text.lines[i].text, &answer);
        assert((answer.text[0] != '\0') == (kind == MMS_QUESTION || kind == MMS_MOVEMENT));
        assert(grid_is_free(&mouse.maze.grid, mouse.square.x, mouse.square.y));
    }
    mouse_free(&mouse);
    maze_free(&maze);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    /* Every alphabet of a text is scored, so a longer one is slow, and reaches no more code. */
    if (size > LONGEST_INPUT)
        return 0;
    struct input input = input_from_memory("fuzz", bytes, size);
    if (!image_format(&input) && !may_be_huge(bytes, size)) {
        read_maze(&input, MAZE_AUTO, NULL);
        read_maze(&input, (enum maze_format)(size % MAZE_PNG), size % 5 == 0 ? "#@" : NULL);
    }
    struct error err;
    struct maze_scenario scenario;
    if (maze_scenario_detect(&input) && maze_scenario_read(&scenario, &input, &err))
        maze_scenario_free(&scenario);
    command_mouse(&input);
    struct maze_route_file route;
    maze_route_file_read(&route, &input, size % 2 == 0, &err);
    maze_route_file_free(&route);
    input_free(&input);
    return 0;
}
