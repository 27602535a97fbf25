#include "modes/marble/result.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/common_options.h"
#include "sim/marble/fastest.h"

/* Without --time, a driver has this many times as long as level ground would take. */
#define TIME_FACTOR 8.0

/* The time at which it arrives, or NaN. */
static double run_controller(const struct marble_trial *trial, struct marble_controller controller,
                             double until, struct marble_drive *drive)
{
    struct marble *marble = marble_copy(trial->first);
    while (marble_drive_step(drive, marble, controller, &trial->task, until))
        ;
    const double time = marble_has_arrived(marble, &trial->task) ? marble->time : (double)NAN;
    free(marble);
    return time;
}

/* The planner keeps the ball on the ground. A level that needs a leap shows how by its line. */
static void drive_fastest(struct marble_result *result, const struct marble_trial *trial,
                          const struct options *options)
{
    struct marble_attempt_rules rules = {trial->first, trial->task, .time = trial->time};
    const bool has_line = marble_setup_racing_line(&rules, result->setup, options);
    result->drive = marble_fastest(trial->first, &trial->task, has_line ? &rules.line : NULL);
    if (has_line && !result->drive.arrives) {
        rules.speeds[rules.line.count - 1] = trial->task.end_speed;
        struct marble_drive followed = marble_attempt_drive(&rules);
        result->follows_racing_line = followed.arrives;
        marble_drive_free(followed.arrives ? &result->drive : &followed);
        if (result->follows_racing_line)
            result->drive = followed;
    }
    marble_attempt_rules_free(&rules);
}

static bool drive(struct marble_result *result, struct marble_trial *trial,
                  const struct options *options, struct error *err)
{
    const struct marble *first = trial->first;
    const char *name = marble_driver_names[result->driver];
    if (isnan(trial->task.goal.x))
        return error_set(err, "%s: --drive %s needs a goal; add --goal X,Y", result->setup->name,
                         name);
    if (result->driver == DRIVER_FASTEST && first->count > 1)
        return error_set(
            err, "%s: --drive fastest plans for one ball; use --links 1, or --drive learned",
            result->setup->name);

    if (options_source(options, "time") == FROM_DEFAULT) {
        const double distance = vec2_distance(marble_place(&first->balls[0]), trial->task.goal);
        const double flat_time =
            marble_time_on_flat(&result->world.physics, trial->task.accel / first->count, distance);
        trial->time = fmax(trial->time, TIME_FACTOR * flat_time);
    }
    const double until = trial->time;
    trial->drive = &result->drive;
    result->straight_time =
        run_controller(trial, marble_straight_controller, until,
                       result->driver == DRIVER_STRAIGHT ? &result->drive : NULL);
    if (result->driver == DRIVER_LEARNED)
        run_controller(trial, marble_network_controller(&result->setup->network), until,
                       &result->drive);
    if (result->driver == DRIVER_FASTEST) {
        drive_fastest(result, trial, options);
        if (options_source(options, "time") == FROM_DEFAULT)
            trial->time = INFINITY;
    }
    return true;
}

static void *solve(const struct marble_setup *setup, const struct options *options,
                   enum marble_driver driver, struct error *err)
{
    struct marble_result *result = memory_new(1, sizeof *result);
    const struct marble_physics physics = marble_setup_physics(options);
    *result =
        (struct marble_result){.setup = setup,
                               .world = marble_world_new(&setup->file.map, &physics, MARBLE_FINE),
                               .driver = driver,
                               .straight_time = NAN,
                               .mass = options_real(options, "mass"),
                               .sample_spacing = options_real(options, "sample"),
                               .page = (enum marble_page)options_choice(options, "view")};
    result->isometric = isometric_new(&setup->file, &physics);
    result->first = marble_setup_balls(setup, &result->world, options, err);

    struct marble_trial trial = {.first = result->first, .time = options_real(options, "time")};
    if (result->first && marble_setup_task(&trial.task, setup, &result->world, options, err) &&
        (driver == DRIVER_NONE || drive(result, &trial, options, err)) &&
        marble_run_simulate(&result->run, &trial, err) &&
        sample_check(options, result->run.last->time * result->first->count, err))
        return result;
    marble_discard(result);
    return NULL;
}

void *marble_solve(void *setup, const struct options *options, struct error *err)
{
    return solve(setup, options, (enum marble_driver)options_choice(options, "drive"), err);
}

void *marble_solve_preview(void *setup, const struct options *options, struct error *err)
{
    struct options *brief = options_copy(options);
    const bool is_driven = options_choice(options, "drive") != DRIVER_NONE;
    options_set_number(brief, "time", is_driven ? 1e-3 : 5.0, FROM_USER);
    void *result = solve(setup, brief, DRIVER_NONE, err);
    options_free(brief);
    return result;
}

void marble_discard(void *solved)
{
    struct marble_result *result = solved;
    isometric_free(result->isometric);
    marble_run_free(&result->run);
    marble_drive_free(&result->drive);
    free(result->first);
    marble_world_free(&result->world);
    free(result);
}
