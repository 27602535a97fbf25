#include "modes/board/mode.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "engine/level.h"
#include "formats/board_drawing.h"
#include "formats/board_file.h"
#include "modes/board/game.h"
#include "modes/board/generate.h"
#include "modes/board/options.h"
#include "modes/board/setup.h"
#include "modes/board/study.h"
#include "modes/board/tunnelling.h"

/* What a board file may set, beside the board itself. */
static const char *const file_settings[] = {
    "planner", "accel",    "max-speed", "end-speed", "holes",  "cell-size", "cruise",
    "compare", "backdrop", "jerk",      "bronze",    "silver", "gold",      NULL};

bool board_detect(const struct text *text, const struct options *options)
{
    return board_file_detect(text) || (!options_has(options, "walls") &&
                                       board_drawing_has_holes(board_drawing_find(text), text));
}

bool board_is_wanted(const struct options *options)
{
    return options_flag(options, "tunnelling") || options_flag(options, "play") ||
           options_flag(options, "compare") || options_flag(options, "bot") ||
           (options_has(options, "planner") &&
            options_choice(options, "planner") != BOARD_CHOICE_GRID);
}

static void release(void *data)
{
    struct board_level *level = data;
    board_free(&level->board);
    free(level->name);
    free(level->input_format);
    free(level);
}

static bool changes_the_game(const struct options *options)
{
    static const char *const names[] = {"accel", "max-speed", "end-speed", "ball-radius", "holes",
                                        "start", "goal",      "as",        "walls"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (level_is_overridden(options, names[i]))
            return true;
    return false;
}

/* Takes over the board. The options are given every default, so that the knobs start from them. */
static struct board_level *make_subject(struct mode_subject *subject, const struct board *board,
                                        const char *name, const char *input_format,
                                        struct options *options)
{
    options_set_number(options, "planner", BOARD_CHOICE_FASTEST, FROM_DEFAULT);
    options_set_number(options, "accel", board->size.x / 2.0, FROM_DEFAULT);

    struct board_level *level = memory_new(1, sizeof *level);
    level->board = *board;
    level->name = memory_copy_string(name);
    level->input_format = memory_copy_string(input_format);
    board_study_init(level, options);
    *subject = (struct mode_subject){
        .study = &level->study, .game = &board_game, .data = level, .release = release};
    return level;
}

static bool take_settings(const struct board *board, struct text *text, struct options *options,
                          struct error *err)
{
    if (!options_take_lines(options, text, FROM_FILE, err))
        return false;
    if (board->ball_radius > 0.0)
        options_set_number(options, "ball-radius", board->ball_radius, FROM_FILE);
    options_set_pair(options, "start", board->start, FROM_FILE);
    options_set_pair(options, "goal", board->goal, FROM_FILE);
    return options_has(options, "ball-radius") ||
           error_set(err, "%s: the board has no ball; add a line 'ball_radius R'", text->path);
}

bool board_open(struct mode_subject *subject, struct text *text, bool is_built_in,
                struct options *options, struct error *err)
{
    if (options_flag(options, "tunnelling"))
        return tunnelling_open(subject, options, err);

    struct board_file file;
    if (!board_file_read(&file, text, file_settings, err))
        return false;
    if (!take_settings(&file.board, text, options, err)) {
        board_free(&file.board);
        return false;
    }
    struct board_level *level = make_subject(
        subject, &file.board, file.name[0] != '\0' ? file.name : file_base_name(text->path),
        "board", options);
    snprintf(level->hint, sizeof level->hint, "%s", file.hint);
    level->is_changed = changes_the_game(options);
    level->is_standard = is_built_in && !level->is_changed;
    return true;
}

bool board_open_generated(struct mode_subject *subject, struct options *options, struct error *err)
{
    const struct vec2 size = options_pair(options, "generate");
    struct input file;
    struct text text;
    if (options_has(options, "save"))
        return error_set(err, "--save is for mazes of cells; --copy writes a board");
    if (!board_generate(&file, (struct point){(int)size.x, (int)size.y},
                        options_seed(options, "seed"), options_flag(options, "loops"), err))
        return false;
    bool is_open = text_decode(&text, &file, err);
    if (is_open) {
        is_open = board_open(subject, &text, false, options, err);
        text_free(&text);
    }
    if (is_open)
        subject->level = file;
    else
        input_free(&file);
    return is_open;
}

bool board_open_cells(struct mode_subject *subject, const struct board_cell_maze *maze,
                      struct options *options, struct error *err)
{
    if (options_flag(options, "tunnelling"))
        return tunnelling_open(subject, options, err);

    struct board board;
    struct error cause;
    if (!board_from_grid(&board, maze->grid, maze->is_lattice, &cause))
        return error_set(err, "%s: %s; --planner grid can solve it", maze->name, cause.message);
    const bool is_standard = maze->is_built_in && !changes_the_game(options);
    options_set_number(options, "ball-radius", board.ball_radius, FROM_DEFAULT);
    options_set_pair(options, "start", vec2(maze->start.x + 0.5, maze->start.y + 0.5), FROM_USER);
    options_set_pair(options, "goal", vec2(maze->goal.x + 0.5, maze->goal.y + 0.5), FROM_USER);
    struct board_level *level =
        make_subject(subject, &board, file_base_name(maze->name), maze->input_format, options);
    level->is_standard = is_standard;
    return true;
}
