#include "modes/marble/result.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/common_options.h"
#include "sim/marble/fastest.h"

/* Without --time, a driver has this many times as long as level ground would take. */
#define PATIENCE 8.0

/* The time at which it arrives, or NaN. */
static double let_pilot_drive(const struct marble_trial *trial, struct marble_pilot pilot,
                              double until, struct marble_drive *drive)
{
    struct marble *marble = marble_copy(trial->first);
    while (marble_drive_on(drive, marble, pilot, &trial->aim, until))
        ;
    const double time = marble_has_arrived(marble, &trial->aim) ? marble->time : (double)NAN;
    free(marble);
    return time;
}

static bool drive(struct marble_result *result, struct marble_trial *trial,
                  const struct options *options, struct error *err)
{
    const struct marble *first = trial->first;
    const char *name = marble_driver_names[result->driver];
    if (isnan(trial->aim.goal.x))
        return error_set(err, "%s: --drive %s needs a goal; add --goal X,Y", result->setup->name,
                         name);
    if (result->driver == DRIVER_FASTEST && first->count > 1)
        return error_set(
            err, "%s: --drive fastest plans for one ball; use --links 1, or --drive learned",
            result->setup->name);

    if (options_source(options, "time") == FROM_DEFAULT) {
        const double distance = vec2_distance(marble_place(&first->balls[0]), trial->aim.goal);
        const double level_time =
            marble_level_time(&result->world.physics, trial->aim.accel / first->count, distance);
        trial->time = fmax(trial->time, PATIENCE * level_time);
    }
    const double until = trial->time;
    trial->drive = &result->drive;
    result->straight_time =
        let_pilot_drive(trial, marble_straight_pilot, until,
                        result->driver == DRIVER_STRAIGHT ? &result->drive : NULL);
    if (result->driver == DRIVER_LEARNED)
        let_pilot_drive(trial, marble_network_pilot(&result->setup->network), until,
                        &result->drive);
    if (result->driver == DRIVER_FASTEST) {
        struct marble_way line = marble_setup_line(result->setup, options,
                                                   marble_place(&first->balls[0]), trial->aim.goal);
        result->drive = marble_fastest(first, &trial->aim, line.count > 0 ? &line : NULL);
        marble_way_free(&line);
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
    if (result->first && marble_setup_aim(&trial.aim, setup, &result->world, options, err) &&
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

void *marble_sketch(void *setup, const struct options *options, struct error *err)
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
