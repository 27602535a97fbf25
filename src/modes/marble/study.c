#include "modes/marble/study.h"

#include "engine/reactions.h"
#include "modes/marble/report.h"
#include "modes/marble/view.h"

enum { NEXT_VIEW = 1, PREVIOUS_VIEW, NEXT_DRIVER, SET_START, SET_GOAL };

const struct key_spec marble_study_keys[] = {
    {"v", NEXT_VIEW, "next view; V goes back", "view"},
    {"V", PREVIOUS_VIEW, NULL, NULL},
    {"f", NEXT_DRIVER, "next driver", "driver"},
    {"Click", SET_START, "start there; right-click for the goal", NULL},
    {"Right-click", SET_GOAL, NULL, NULL},
    {0},
};

static const struct study_knob knobs[] = {
    {"twist", 180.0, 0.0},      {"links", 1.0, 0.0},
    {"friction", 0.05, 0.0},    {"resistance", 0.01, 0.0},
    {"restitution", 0.05, 0.0}, {"drop", 0.25, 0.0},
    {"accel", 0.05, 1.25},      {0},
};

static double duration(const void *result)
{
    return ((const struct marble_result *)result)->run.last->time;
}

static bool answer_is_no(const void *solved)
{
    const struct marble_result *result = solved;
    return result->driver != DRIVER_NONE && !result->run.has_arrived;
}

static enum study_reaction solve_and_replay(const struct study_action *action)
{
    action->view->time = 0.0;
    action->view->is_playing = true;
    return REACTION_SOLVE;
}

static enum study_reaction set_place(const struct marble_result *result,
                                     const struct study_action *action, const char *option)
{
    const enum marble_page page = marble_page_of(result, action->view);
    struct vec2 place = action->pointer;
    if (page == PAGE_PLOTS ||
        (page != PAGE_ABOVE && !isometric_pick(result->isometric, action->pointer, &place)))
        return REACTION_NONE;
    options_set_pair(action->options, option, place, FROM_USER);
    return solve_and_replay(action);
}

static enum study_reaction next_driver(const struct marble_result *result,
                                       const struct study_action *action)
{
    int driver = ((int)result->driver + 1) % DRIVER_COUNT;
    if (driver == DRIVER_FASTEST && result->first->count > 1)
        driver++;
    react_set(action, "drive", driver);
    return solve_and_replay(action);
}

static enum study_reaction act(const void *result, const struct study_action *action)
{
    switch (action->action) {
    case NEXT_VIEW:
        return react_turn_page(action, 1, PAGE_COUNT);
    case PREVIOUS_VIEW:
        return react_turn_page(action, -1, PAGE_COUNT);
    case NEXT_DRIVER:
        return next_driver(result, action);
    default:
        return set_place(result, action, action->action == SET_START ? "start" : "goal");
    }
}

const struct study marble_study = {
    .solve = marble_solve,
    .discard = marble_discard,
    .draw = marble_draw,
    .summarise = marble_summarise,
    .write_json = marble_write_json,
    .write_csv = marble_write_csv,
    .answer_is_no = answer_is_no,
    .duration = duration,
    .starts_playing = true,
    .is_reentrant = true,
    .solve_preview = marble_solve_preview,
    .knobs = knobs,
    .keys = marble_study_keys,
    .act = act,
};
