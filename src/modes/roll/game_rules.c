#include "modes/roll/game_rules.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/game.h"
#include "engine/level.h"

/* The time that a game may take unless the user gives one, in seconds. */
#define GAME_TIME 600.0

/* The length of a diving game on a sine, in waves. */
#define DIVE_WAVES 16.0

/* The farther end, or the bottom of the third valley of a sine. */
static double default_goal(const struct roll_terrain *terrain, double start)
{
    if (!roll_terrain_is_sine(terrain))
        return start - roll_terrain_left(terrain) > roll_terrain_right(terrain) - start
                   ? roll_terrain_left(terrain)
                   : roll_terrain_right(terrain);

    const double wave = 2.0 * M_PI / fabs(terrain->wavenumber);
    const double first = (terrain->amplitude * terrain->wavenumber < 0.0 ? 0.25 : 0.75) * wave;
    return first + (ceil((start - first) / wave) + 2.0) * wave;
}

/* Twice the work of climbing, descending and resistance, and enough to push most of the way. */
static double default_energy_budget(const struct roll_trial *trial, double force)
{
    const struct roll_physics *physics = &trial->physics;
    const struct vec2 size =
        box_size(roll_terrain_bounds(physics->track->terrain, fmin(trial->release.x, trial->goal),
                                     fmax(trial->release.x, trial->goal)));
    return 2.0 * physics->gravity * (size.y + physics->resistance * size.x) +
           0.75 * force * size.x + square(trial->release.speed);
}

struct parking_rules roll_parking_rules(const struct roll_setup *setup,
                                        const struct options *options)
{
    const struct roll_terrain *terrain = &setup->terrain;
    const double mass = options_real(options, "mass");
    const double width = options_real(options, "goal-width");
    struct parking_rules rules = {.trial = roll_setup_trial(setup, options),
                                  .force = options_real(options, "force") / mass,
                                  .ticks_per_second = TICKS_PER_SECOND};
    struct roll_trial *trial = &rules.trial;

    trial->physics.euler_step = 0.0;
    if (options_source(options, "time") != FROM_USER)
        trial->time = GAME_TIME;
    if (isnan(trial->goal))
        trial->goal = default_goal(terrain, trial->release.x);
    rules.goal_from = clamp(trial->goal - 0.5 * width, roll_terrain_left(terrain),
                            roll_terrain_right(terrain) - width);
    rules.goal_from = fmax(rules.goal_from, roll_terrain_left(terrain));
    rules.goal_to = fmin(rules.goal_from + width, roll_terrain_right(terrain));
    rules.energy_budget = options_has(options, "store") ? options_real(options, "store") / mass
                                                        : default_energy_budget(trial, rules.force);
    return rules;
}

struct dive_rules roll_dive_rules(const struct roll_setup *setup, const struct options *options)
{
    const struct roll_terrain *terrain = &setup->terrain;
    struct dive_rules rules = {
        .trial = roll_setup_trial(setup, options),
        .water = options_has(options, "water") ? options_real(options, "water") : -INFINITY,
    };
    struct roll_trial *trial = &rules.trial;

    trial->physics.euler_step = 0.0;
    trial->physics.is_coarse = true;
    if (options_source(options, "time") != FROM_USER)
        trial->time = GAME_TIME;
    if (isnan(trial->goal))
        trial->goal = roll_terrain_is_sine(terrain)
                          ? trial->release.x + DIVE_WAVES * 2.0 * M_PI / fabs(terrain->wavenumber)
                          : roll_terrain_right(terrain);
    return rules;
}

bool roll_level_is_altered(const struct options *options)
{
    for (const struct option_spec *spec = roll_options; spec->name; spec++)
        if (level_is_overridden(options, spec->name))
            return true;
    return false;
}

/* Stored scores depend on the order of these. */
uint64_t roll_hash_conditions(const struct roll_trial *trial, const double *numbers, size_t count)
{
    const struct roll_physics *physics = &trial->physics;
    const struct roll_release *release = &trial->release;
    const struct roll_terrain *terrain = physics->track->terrain;
    const double body[] = {physics->track->radius, physics->inertia,    physics->gravity,
                           physics->friction,      physics->resistance, physics->restitution,
                           physics->least_bounce,  release->x,          release->speed,
                           release->spin,          release->drop};
    uint64_t hash = hash_reals(hash_reals(HASH_START, body, COUNT_OF(body)), numbers, count);
    hash = hash_real(hash_real(hash, terrain->amplitude), terrain->wavenumber);
    for (size_t i = 0; i < terrain->count; i++) {
        const struct roll_terrain_point *point = &terrain->points[i];
        hash = hash_real(hash_real(hash_real(hash, point->at.x), point->at.y), point->rounding);
    }
    return hash;
}
