#include "modes/roll/study.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/common_options.h"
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

static const struct knob knobs[] = {
    {"speed", 0.25, 0.0},       {"friction", 0.05, 0.0},
    {"body", 0.0, 0.0},         {"resistance", 0.01, 0.0},
    {"restitution", 0.05, 0.0}, {"drop", 0.25, 0.0},
    {"step", 1e-4, 2.0},        {0},
};

static void discard(void *solved)
{
    struct roll_result *result = solved;

    for (int body = 0; body < BODY_COUNT; body++)
        run_free(&result->runs[body]);
    run_free(&result->accurate);
    free(result);
}

static bool simulate(struct roll_result *result, struct trial trial, struct error *err)
{
    if (result->is_euler && trial.time > SIMULATION_LIMIT * trial.physics.euler_step)
        return error_set(err,
                         "%s s in steps of %s s passes the limit of %d steps; give a longer step",
                         number_exact(trial.time).text, number_exact(trial.physics.euler_step).text,
                         SIMULATION_LIMIT);

    for (enum body body = 0; body < BODY_COUNT; body++) {
        trial.physics.inertia = body_inertia(body);
        if (roll_has_run(result, body) && !run_simulate(&result->runs[body], &trial, err))
            return false;
        result->duration = fmax(result->duration, result->runs[body].last.time);
    }
    trial.physics.inertia = body_inertia(result->body);
    trial.physics.euler_step = 0.0;
    return !result->is_euler || run_simulate(&result->accurate, &trial, err);
}

/* The run itself may have hit a band of speeds that is too narrow for the search to find. */
static struct reach least_speed(struct roll_level *level, const struct options *options,
                                const struct roll_result *result)
{
    const struct roll_run *run = result->is_euler ? &result->accurate : roll_main_run(result);
    const double speed = run->trial.release.speed;
    struct reach reach = roll_level_reach(level, options);

    if (!isnan(run->goal_time) && speed * trial_goal_side(&run->trial) > 0.0 &&
        (isnan(reach.speed) || fabs(speed) < fabs(reach.speed)))
        reach.speed = speed;
    return reach;
}

/* All but the search for a launch speed, which is the slow part. */
static void *sketch(void *subject, const struct options *options, struct error *err)
{
    const struct roll_level *level = subject;
    const struct trial trial = roll_level_trial(level, options);
    struct roll_result *result = memory_new(1, sizeof *result);

    *result = (struct roll_result){
        .level = level,
        .body = (enum body)options_choice(options, "body"),
        .is_race = options_flag(options, "race"),
        .is_euler = trial.physics.euler_step > 0.0,
        .reach = {.speed = NAN},
        .mass = options_real(options, "mass"),
        .sample_spacing = options_real(options, "sample"),
        .first_page = (enum roll_page)options_choice(options, "view"),
    };
    if (!sample_check(options, trial.time, err) || !simulate(result, trial, err)) {
        discard(result);
        return NULL;
    }
    return result;
}

static void *solve(void *subject, const struct options *options, struct error *err)
{
    struct roll_result *result = sketch(subject, options, err);

    if (result && options_has(options, "goal") && options_choice(options, "format") != FORMAT_CSV)
        result->reach = least_speed(subject, options, result);
    return result;
}

static double duration(const void *result)
{
    return ((const struct roll_result *)result)->duration;
}

static enum reaction set_place(const struct roll_result *result, const struct study_action *action,
                               const char *option)
{
    const struct terrain *terrain = &result->level->terrain;

    if (roll_page_of(result, action->view) > ROLL_PAGE_GROUND)
        return REACTION_NONE;
    return react_set(action, option,
                     clamp(action->pointer.x, terrain_left(terrain), terrain_right(terrain)));
}

static enum reaction act(const void *solved, const struct study_action *action)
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
        return isnan(result->reach.speed) ? REACTION_NONE
                                          : react_set(action, "speed", result->reach.speed);
    default:
        return set_place(result, action, action->action == SET_START ? "start" : "goal");
    }
}

const struct study roll_study = {
    .solve = solve,
    .discard = discard,
    .draw = roll_draw,
    .summarise = roll_summarise,
    .write_json = roll_write_json,
    .write_csv = roll_write_csv,
    .duration = duration,
    .starts_playing = true,
    .sketch = sketch,
    .knobs = knobs,
    .keys = roll_study_keys,
    .act = act,
};
