#include "modes/board/setup.h"

#include "modes/board/options.h"
#include "sim/board/mesh.h"

static bool check_end(const struct board_setup *setup, const char *option, struct vec2 end,
                      struct error *err)
{
    const struct board *board = &setup->board;
    if (box_contains(board_bounds(board), end))
        return true;
    return error_set(err, "%s: --%s %g,%g is off the board, which is %g by %g", setup->level->name,
                     option, end.x, end.y, board->size.x, board->size.y);
}

static bool check_scales(const struct board_setup *setup, struct error *err)
{
    const struct vec2 size = setup->board.size;
    const double longer = fmax(size.x, size.y);
    if (setup->board.ball_radius < longer / BOARD_MOST_RADII)
        return error_set(err,
                         "%s: a ball of radius %g is too small for this board; the least is %g",
                         setup->level->name, setup->board.ball_radius, longer / BOARD_MOST_RADII);

    const double finest = fmax(sqrt(size.x * size.y / MESH_MOST_CELLS), longer / MESH_MOST_CELLS);
    if (setup->request.cell_size > 0.0 && setup->request.cell_size < finest)
        return error_set(err, "%s: --cell-size %g makes more than %d cells; use %.2g or more",
                         setup->level->name, setup->request.cell_size, MESH_MOST_CELLS,
                         1.05 * finest);
    return true;
}

static struct board_limits read_limits(const struct options *options, double ball_radius)
{
    struct board_limits limits = {
        .accel = options_real(options, "accel"),
        .max_speed =
            options_has(options, "max-speed") ? options_real(options, "max-speed") : INFINITY,
        .end_speed = options_real(options, "end-speed"),
        .jerk = options_real(options, "jerk"),
    };
    /* So slow an arrival saves no time, and leaves the optimiser no room. */
    if (limits.end_speed < 1e-4 * fmin(sqrt(limits.accel * ball_radius), limits.max_speed))
        limits.end_speed = 0.0;
    return limits;
}

bool board_setup_init(struct board_setup *setup, const struct board_level *level,
                      const struct options *options, struct error *err)
{
    static const enum board_planner planners[] = {[BOARD_CHOICE_GRID] = PLANNER_FILLET,
                                                  [BOARD_CHOICE_FILLET] = PLANNER_FILLET,
                                                  [BOARD_CHOICE_SHORTEST] = PLANNER_SHORTEST,
                                                  [BOARD_CHOICE_FASTEST] = PLANNER_FASTEST};
    const int choice = options_choice(options, "planner");
    *setup = (struct board_setup){
        .level = level, .board = level->board, .is_timed = choice != BOARD_CHOICE_GRID};
    struct board *board = &setup->board;
    board->ball_radius = options_real(options, "ball-radius");
    board->hole_rule = (enum board_hole_rule)options_choice(options, "holes");
    board->start = options_pair(options, "start");
    board->goal = options_pair(options, "goal");
    setup->request = (struct board_plan_request){
        planners[choice], read_limits(options, board->ball_radius),
        options_real(options, "cell-size"), options_real(options, "cruise")};
    if (!check_end(setup, "start", board->start, err) ||
        !check_end(setup, "goal", board->goal, err) || !check_scales(setup, err))
        return false;
    setup->space = board_space_new(board);
    return true;
}
