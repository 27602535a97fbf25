#include "modes/maze/options.h"

const char *const maze_search_names[] = {[SEARCH_FAST] = "fast",         [SEARCH_ASTAR] = "astar",
                                         [SEARCH_DIJKSTRA] = "dijkstra", [SEARCH_BFS] = "bfs",
                                         [SEARCH_DFS] = "dfs",           [SEARCH_GREEDY] = "greedy",
                                         [SEARCH_WALL] = "wall",         NULL};

static const char *const move_choices[] = {"4", "8", NULL};

const struct option_spec maze_options[] = {
    {.name = "start",
     .kind = OPTION_PAIR,
     .value_name = "X,Y",
     .least = -1e9,
     .most = 1e9,
     .help = "where to start: the column and the row, from 0,0 at the top left"},
    {.name = "goal",
     .kind = OPTION_PAIR,
     .value_name = "X,Y",
     .least = -1e9,
     .most = 1e9,
     .help = "where to end"},
    {.name = "as",
     .kind = OPTION_CHOICE,
     .value_name = "FORMAT",
     .choices = maze_format_names,
     .fallback = "auto",
     .command_only = true,
     .help = "the format of the file"},
    {.name = "walls",
     .kind = OPTION_TEXT,
     .value_name = "CHARS",
     .command_only = true,
     .help = "the characters that are walls; all others are then free"},
    {.name = "reading",
     .kind = OPTION_INTEGER,
     .value_name = "N",
     .least = 1,
     .most = MAZE_MOST_READINGS,
     .fallback = "1",
     .command_only = true,
     .help = "which of the ways to read the file to take, counting from the likeliest"},
    {.name = "moves",
     .kind = OPTION_CHOICE,
     .choices = move_choices,
     .help = "8 allows diagonal moves (default 4; 8 for Moving AI maps)"},
    {.name = "search",
     .kind = OPTION_CHOICE,
     .value_name = "METHOD",
     .choices = maze_search_names,
     .fallback = "fast",
     .help = "how to search a grid"},
    {.name = "check",
     .kind = OPTION_PATH,
     .value_name = "FILE",
     .command_only = true,
     .help = "check the route in FILE, given as x,y rows or as letters such as EESS"},
    {.name = "scen",
     .kind = OPTION_PATH,
     .value_name = "FILE",
     .command_only = true,
     .help = "run the queries of a Moving AI scenario and check their lengths"},
    {.name = "query",
     .kind = OPTION_INTEGER,
     .value_name = "N",
     .least = 1,
     .most = 1e9,
     .command_only = true,
     .help = "the query to show (default the first that fails, or else the longest)"},
    {.name = "generate",
     .kind = OPTION_SIZE,
     .value_name = "WxH",
     .least = 1,
     .most = GRID_MAX_SIDE,
     .command_only = true,
     .help = "make a maze of that many cells, or with --as board a labyrinth"},
    {.name = "loops",
     .kind = OPTION_FLAG,
     .command_only = true,
     .help = "give the generated maze loops, and so several routes"},
    {.name = "save",
     .kind = OPTION_PATH,
     .value_name = "FILE",
     .command_only = true,
     .help = "write the maze and its ends as text"},
    {0},
};

size_t maze_options_reading(const struct options *options)
{
    return (size_t)options_integer(options, "reading") - 1;
}

enum search_moves maze_options_moves(const struct options *options)
{
    return options_choice(options, "moves") == 0 ? SEARCH_4_MOVES : SEARCH_8_MOVES;
}

enum search_method maze_options_method(const struct options *options)
{
    return (enum search_method)options_choice(options, "search");
}

struct maze_request maze_options_request(const struct options *options)
{
    return (struct maze_request){.format = (enum maze_format)options_choice(options, "as"),
                                 .walls = options_text(options, "walls")};
}
