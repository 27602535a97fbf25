#include "modes/board/study.h"

#include <string.h>

#include "engine/reactions.h"
#include "modes/board/options.h"
#include "modes/board/report.h"
#include "modes/board/result.h"
#include "modes/board/view.h"

enum board_action { NEXT_PLANNER = 1, COMPARE, NEXT_BACKDROP, TOGGLE_PLOTS, SET_START, SET_GOAL };

const struct key_spec board_study_keys[] = {
    {"n", NEXT_PLANNER, "switch to the next timed planner", NULL},
    {"o", COMPARE, "overlay the three planners", NULL},
    {"b", NEXT_BACKDROP, "show the inflated walls, then the safe speed", NULL},
    {"v", TOGGLE_PLOTS, "hide or show the plots", NULL},
    {"Click", SET_START, "move the start", NULL},
    {"Right-click", SET_GOAL, "move the goal", NULL},
    {0},
};

static enum study_reaction act(const void *solved, const struct study_action *action)
{
    const struct board_result *result = solved;
    struct options *options = action->options;
    switch ((enum board_action)action->action) {
    case NEXT_PLANNER:
        return react_set(action, "planner",
                         options_choice(options, "planner") % PLANNER_COUNT + BOARD_CHOICE_FILLET);
    case COMPARE:
        return react_set(action, "compare", !options_flag(options, "compare"));
    case NEXT_BACKDROP:
        action->view->page = (action->view->page + 1) % BACKDROP_COUNT;
        return REACTION_REDRAW;
    case TOGGLE_PLOTS:
        return react_toggle_layer(action, BOARD_HIDES_PLOTS);
    case SET_START:
    case SET_GOAL:
        break;
    }
    if (!box_contains(board_bounds(&result->setup.board), action->pointer))
        return REACTION_NONE;
    options_set_pair(options, action->action == SET_START ? "start" : "goal", action->pointer,
                     FROM_USER);
    return REACTION_SOLVE;
}

static bool answer_is_no(const void *solved)
{
    return !board_is_solved(solved);
}

static double duration(const void *solved)
{
    const struct board_result *result = solved;
    double longest = 0.0;
    for (int planner = 0; planner < PLANNER_COUNT; planner++)
        longest = fmax(longest, result->runs[planner].plan.run.time);
    return longest;
}

void board_study_init(struct board_level *level, const struct options *options)
{
    const double accel = options_real(options, "accel");
    const double radius = options_real(options, "ball-radius");
    const double speed_step = decade_of(sqrt(accel * radius));
    const struct study_knob knobs[BOARD_MOST_KNOBS] = {
        {"accel", decade_of(accel) / 100.0, 1.25},
        {"ball-radius", decade_of(radius) / 100.0, 1.1},
        {"max-speed", speed_step, 0.0},
        {"end-speed", speed_step, 0.0},
        {"holes", 0.0, 0.0},
    };
    memcpy(level->knobs, knobs, sizeof knobs);
    level->study = (struct study){
        .solve = board_solve,
        .discard = board_discard,
        .draw = board_draw,
        .summarise = board_summarise,
        .write_json = board_write_json,
        .write_csv = board_write_csv,
        .answer_is_no = answer_is_no,
        .duration = duration,
        .knobs = level->knobs,
        .keys = board_study_keys,
        .act = act,
        .is_reentrant = true,
    };
}
