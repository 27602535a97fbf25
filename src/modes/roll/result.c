#include "modes/roll/result.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/common_options.h"

void roll_discard(void *solved)
{
    struct roll_result *result = solved;

    for (int body = 0; body < BODY_COUNT; body++)
        run_free(&result->runs[body]);
    run_free(&result->accurate);
    free(result);
}

static bool simulate(struct roll_result *result, struct roll_trial trial, struct error *err)
{
    if (result->is_euler && trial.time > SIMULATION_LIMIT * trial.physics.euler_step)
        return error_set(err,
                         "%s s in steps of %s s passes the limit of %d steps; give a longer step",
                         number_exact(trial.time).text, number_exact(trial.physics.euler_step).text,
                         SIMULATION_LIMIT);

    for (enum roll_body body = 0; body < BODY_COUNT; body++) {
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
static struct reach least_speed(struct roll_setup *setup, const struct options *options,
                                const struct roll_result *result)
{
    const struct roll_run *run = result->is_euler ? &result->accurate : roll_main_run(result);
    const double speed = run->trial.release.speed;
    struct reach reach = roll_setup_reach(setup, options);

    if (!isnan(run->goal_time) && speed * trial_goal_side(&run->trial) > 0.0 &&
        (isnan(reach.speed) || fabs(speed) < fabs(reach.speed)))
        reach.speed = speed;
    return reach;
}

void *roll_sketch(void *subject, const struct options *options, struct error *err)
{
    const struct roll_setup *setup = subject;
    const struct roll_trial trial = roll_setup_trial(setup, options);
    struct roll_result *result = memory_new(1, sizeof *result);

    *result = (struct roll_result){
        .setup = setup,
        .body = (enum roll_body)options_choice(options, "body"),
        .is_race = options_flag(options, "race"),
        .is_euler = trial.physics.euler_step > 0.0,
        .reach = {.speed = NAN},
        .mass = options_real(options, "mass"),
        .sample_spacing = options_real(options, "sample"),
        .first_page = (enum roll_page)options_choice(options, "view"),
    };
    if (!sample_check(options, trial.time, err) || !simulate(result, trial, err)) {
        roll_discard(result);
        return NULL;
    }
    return result;
}

void *roll_solve(void *subject, const struct options *options, struct error *err)
{
    struct roll_result *result = roll_sketch(subject, options, err);

    if (result && options_has(options, "goal") && options_choice(options, "format") != FORMAT_CSV)
        result->reach = least_speed(subject, options, result);
    return result;
}
