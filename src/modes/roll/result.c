#include "modes/roll/result.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/common_options.h"

void roll_discard(void *solved)
{
    struct roll_result *result = solved;

    for (int racer = 0; racer < result->racers; racer++)
        roll_run_free(&result->runs[racer]);
    roll_run_free(&result->accurate);
    free(result);
}

static const struct roll_setup *setup_of(const struct roll_result *result, int racer)
{
    const struct roll_setup *setup = result->setup;
    for (int i = 0; i < racer && setup->next; i++)
        setup = setup->next;
    return setup;
}

const char *roll_racer_name(const struct roll_result *result, int racer)
{
    if (!roll_races_terrains(result))
        return roll_body_names[result->is_race ? racer : (int)result->body];
    return file_base_name(setup_of(result, racer)->name);
}

double roll_finish_time(const struct roll_result *result, int racer)
{
    const struct roll_run *run = &result->runs[racer];
    if (!isnan(run->trial.goal))
        return run->goal_time;
    return run->last.exit != 0 ? run->last.time : NAN;
}

int roll_racers_ahead(const struct roll_result *result, int racer)
{
    int ahead = 0;
    for (int other = 0; other < result->racers; other++)
        ahead += roll_finish_time(result, other) < roll_finish_time(result, racer);
    return ahead;
}

static bool enter_racers(struct roll_result *result, const struct options *options,
                         struct error *err)
{
    const bool races_bodies = options_flag(options, "race");
    if (races_bodies && roll_races_terrains(result))
        return error_set(err, "bodies race on one terrain; give one, or leave out --race");
    result->racers = races_bodies ? BODY_COUNT : 1;
    result->main = races_bodies ? (int)result->body : 0;
    for (const struct roll_setup *rival = result->setup->next; rival; rival = rival->next)
        result->racers++;
    result->is_race = result->racers > 1;
    return true;
}

static struct roll_trial trial_of(const struct roll_result *result, int racer,
                                  const struct options *options)
{
    if (racer > 0 && roll_races_terrains(result))
        return roll_setup_rival_trial(setup_of(result, racer), options);
    struct roll_trial trial = roll_setup_trial(result->setup, options);
    if (racer != result->main)
        trial.physics.inertia = body_inertia((enum roll_body)racer);
    return trial;
}

static bool simulate(struct roll_result *result, const struct options *options, struct error *err)
{
    struct roll_trial trial = trial_of(result, result->main, options);
    if (result->is_euler && trial.time > SIMULATION_LIMIT * trial.physics.euler_step)
        return error_set(err,
                         "%s s in steps of %s s passes the limit of %d steps; give a longer step",
                         number_precise(trial.time).text,
                         number_precise(trial.physics.euler_step).text, SIMULATION_LIMIT);

    for (int racer = 0; racer < result->racers; racer++) {
        const struct roll_trial own = trial_of(result, racer, options);
        if (!roll_run_simulate(&result->runs[racer], &own, err))
            return false;
        result->duration = fmax(result->duration, result->runs[racer].last.time);
    }
    trial.physics.euler_step = 0.0;
    return !result->is_euler || roll_run_simulate(&result->accurate, &trial, err);
}

/* The run itself may have hit a band of speeds that is too narrow for the search to find. */
static struct roll_least_speed find_least_speed(struct roll_setup *setup,
                                                const struct options *options,
                                                const struct roll_result *result)
{
    const struct roll_run *run = result->is_euler ? &result->accurate : roll_main_run(result);
    const double speed = run->trial.release.speed;
    struct roll_least_speed least_speed = roll_setup_least_speed(setup, options);

    if (!isnan(run->goal_time) && speed * roll_trial_goal_side(&run->trial) > 0.0 &&
        (isnan(least_speed.speed) || fabs(speed) < fabs(least_speed.speed)))
        least_speed.speed = speed;
    return least_speed;
}

void *roll_solve_preview(void *subject, const struct options *options, struct error *err)
{
    const struct roll_setup *setup = subject;
    const struct roll_trial trial = roll_setup_trial(setup, options);
    struct roll_result *result = memory_new(1, sizeof *result);

    *result = (struct roll_result){
        .setup = setup,
        .body = (enum roll_body)options_choice(options, "body"),
        .is_euler = trial.physics.euler_step > 0.0,
        .least_speed = {.speed = NAN},
        .mass = options_real(options, "mass"),
        .sample_spacing = options_real(options, "sample"),
        .first_page = (enum roll_page)options_choice(options, "view"),
    };
    if (!sample_check(options, trial.time, err) || !enter_racers(result, options, err) ||
        !simulate(result, options, err)) {
        roll_discard(result);
        return NULL;
    }
    return result;
}

void *roll_solve(void *subject, const struct options *options, struct error *err)
{
    struct roll_result *result = roll_solve_preview(subject, options, err);

    if (result && !roll_races_terrains(result) && options_has(options, "goal") &&
        options_choice(options, "format") != FORMAT_CSV)
        result->least_speed = find_least_speed(subject, options, result);
    return result;
}
