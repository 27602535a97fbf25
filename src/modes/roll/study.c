#include "modes/roll/study.h"

#include "base/maths.h"
#include "engine/reactions.h"
#include "modes/roll/report.h"
#include "modes/roll/result.h"
#include "modes/roll/view.h"

enum { NEXT_VIEW = 1, PREVIOUS_VIEW, NEXT_BODY, RACE, EULER, LEAST_SPEED, SET_START, SET_GOAL };

const struct key_spec roll_study_keys[] = {
    {"b", NEXT_BODY, "next body", "body"},
    {"c", RACE, "race the four bodies, or stop", "race"},
    {"v", NEXT_VIEW, "next view; V goes back", "view"},
    {"V", PREVIOUS_VIEW, NULL, NULL},
    {"e", EULER, "use Euler's method, or stop", NULL},
    {"t", LEAST_SPEED, "try the least launch speed", NULL},
    {"Click", SET_START, "start there; right-click for the goal", NULL},
    {"Right-click", SET_GOAL, NULL, NULL},
    {0},
};

static const struct study_knob knobs[] = {
    {"speed", 0.25, 0.0},       {"friction", 0.05, 0.0},
    {"body", 0.0, 0.0},         {"resistance", 0.01, 0.0},
    {"restitution", 0.05, 0.0}, {"drop", 0.25, 0.0},
    {"step", 1e-4, 2.0},        {0},
};

static double duration(const void *result)
{
    return ((const struct roll_result *)result)->duration;
}

static enum study_reaction set_place(const struct roll_result *result,
                                     const struct study_action *action, const char *option)
{
    const struct roll_terrain *terrain = &result->setup->terrain;

    if (roll_page_of(result, action->view) > ROLL_PAGE_GROUND)
        return REACTION_NONE;
    return react_set(
        action, option,
        clamp(action->pointer.x, roll_terrain_left(terrain), roll_terrain_right(terrain)));
}

static enum study_reaction act(const void *solved, const struct study_action *action)
{
    const struct roll_result *result = solved;

    switch (action->action) {
    case NEXT_VIEW:
        return react_turn_page(action, 1, ROLL_PAGE_COUNT);
    case PREVIOUS_VIEW:
        return react_turn_page(action, -1, ROLL_PAGE_COUNT);
    case NEXT_BODY:
        return react_set(action, "body", (result->body + 1) % BODY_COUNT);
    case RACE:
        action->view->time = 0.0;
        action->view->is_playing = true;
        return react_set(action, "race", !result->is_race);
    case EULER:
        return react_set(action, "integrator", result->is_euler ? ROLL_RK4 : ROLL_EULER);
    case LEAST_SPEED:
        return isnan(result->least_speed.speed)
                   ? REACTION_NONE
                   : react_set(action, "speed", result->least_speed.speed);
    default:
        return set_place(result, action, action->action == SET_START ? "start" : "goal");
    }
}

const struct study roll_study = {
    .solve = roll_solve,
    .discard = roll_discard,
    .draw = roll_draw,
    .summarise = roll_summarise,
    .write_json = roll_write_json,
    .write_csv = roll_write_csv,
    .duration = duration,
    .starts_playing = true,
    .solve_preview = roll_solve_preview,
    .knobs = knobs,
    .keys = roll_study_keys,
    .act = act,
    .is_reentrant = true,
};
