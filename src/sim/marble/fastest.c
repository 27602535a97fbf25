#include "sim/marble/fastest.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "sim/marble/plan.h"

enum { LEAST_STAGES = 64, MOST_STAGES = 400, MOST_CORRECTIONS = 8, MOST_TRIES = 4, PLACES = 400 };

/* A first guess takes this many times as long as level ground would. */
#define FIRST_TIME_FACTOR 1.5

struct candidate {
    struct marble_drive drive;
    double time, miss;
    int stages_on_plan; /* for which the run stayed near the plan */
    bool is_exact;      /* it ends on the goal at the end speed, and not merely near them */
};

/* When a ball would pass evenly spaced places on a path, from rest to rest, slowing for bends. */
struct timetable {
    const struct marble_path *path;
    double times[PLACES + 1];
};

static struct timetable timetable_of(const struct marble_path *path, double accel, double reach)
{
    const double spacing = marble_path_length(path) / PLACES;
    struct timetable timetable = {.path = path};
    double speeds[PLACES + 1] = {0.0};
    for (int i = 1; i < PLACES; i++)
        speeds[i] = fmin(marble_path_bend_speed(path, i * spacing, reach, accel),
                         sqrt(square(speeds[i - 1]) + 2.0 * accel * spacing));
    for (int i = PLACES - 1; i > 0; i--)
        speeds[i] = fmin(speeds[i], sqrt(square(speeds[i + 1]) + 2.0 * accel * spacing));
    for (int i = 1; i <= PLACES; i++)
        timetable.times[i] =
            timetable.times[i - 1] + 2.0 * spacing / (speeds[i - 1] + speeds[i] + 1e-300);
    return timetable;
}

static struct vec2 place_at(const struct timetable *timetable, double share_of_time)
{
    const double *times = timetable->times, time = share_of_time * times[PLACES];
    int i = 0;
    while (i + 1 < PLACES && times[i + 1] < time)
        i++;
    const double beyond = clamp((time - times[i]) / (times[i + 1] - times[i]), 0.0, 1.0);
    return marble_path_at(timetable->path,
                          marble_path_length(timetable->path) * (i + beyond) / PLACES);
}

/* The first guess follows a point that moves along the path, and cancels the pull of the slope. */
static void follow_timetable(struct marble_plan *plan, const struct timetable *timetable)
{
    const double rate = 0.25 / plan->points[0].state[MODEL_STEP], mass = 1.0 + plan->model.inertia;
    for (int i = 0; i < plan->count; i++) {
        struct marble_plan_point *point = &plan->points[i];
        const struct vec2 at = {point->state[MODEL_X], point->state[MODEL_Y]};
        const struct vec2 ahead = place_at(timetable, (i + 4.0) / plan->count);
        const struct vec2 change = vec2_sub(vec2_scale(vec2_sub(ahead, at), rate),
                                            vec2(point->state[MODEL_VX], point->state[MODEL_VY]));
        const struct vec2 push = vec2_along(vec2_scale(change, 2.0 * rate * mass),
                                            surface_at(&plan->model.surface, at).slope,
                                            plan->model.world->physics.gravity);
        plan->stages[i].reference = place_at(timetable, (double)i / plan->count);
        point->push = vec2_limit(vec2_scale(push, 1.0 / plan->task.accel), 0.95);
        marble_model_step(&plan->model, point->state, point->push, point[1].state,
                          point->violations);
    }
}

static struct marble_plan first_guess(const struct marble *first, const struct marble_task *task,
                                      const struct marble_model *model,
                                      const struct marble_path *path, double time_factor)
{
    const struct marble_physics *physics = &first->world->physics;
    const struct vec2 cell = first->world->map->cell;
    const double stopping = square(vec3_length(first->balls[0].velocity)) / task->accel;
    const double length = fmax(marble_path_length(path) + stopping, 1e-2 * physics->radius);

    /* The ball does not feel detail that is finer than its radius. */
    const double grain = fmax(fmin(cell.x, cell.y), physics->radius);
    const struct timetable timetable =
        timetable_of(path, task->accel / (1.0 + physics->inertia), 4.0 * grain);
    const double time =
        fmax(marble_time_on_flat(physics, task->accel, length), timetable.times[PLACES]);
    const int steps = floor_int(time_factor * length / grain);
    struct marble_plan plan = marble_plan_new(
        model, task,
        clamp_int(max_int(steps, floor_int(time_factor * 40.0)), LEAST_STAGES, MOST_STAGES));

    plan.model.substeps = min_int(1 + steps / (MOST_STAGES + 1), 16);
    plan.time_unit = time;
    plan.length_unit = length;
    plan.detail = fmin(4.0 * grain, length);
    marble_model_state_of(first, plan.points[0].state);
    plan.points[0].state[MODEL_STEP] = time_factor * time / plan.count;
    follow_timetable(&plan, &timetable);
    return plan;
}

/*
 * Optimises in phases. The first ones drop the cost of leaving the first guess, unless the caller
 * has set a tracking weight. The later ones lower the barrier on the push and raise the penalty for
 * missing the goal. Returns false if it gave up because the plan is clearly slower than
 * `time_to_beat`.
 */
static bool optimise(struct marble_plan *plan, double time_to_beat)
{
    static const struct {
        double tracking, barrier, penalty;
        int rounds;
    } phases[] = {{10.0, 3e-2, 100.0, 20}, {0.3, 3e-2, 100.0, 20}, {0.0, 2e-2, 100.0, 60},
                  {0.0, 5e-3, 300.0, 40},  {0.0, 1e-3, 1e3, 30},   {0.0, 3e-4, 3e3, 20},
                  {0.0, 3e-4, 1e4, 20}};
    const double least_tracking = plan->tracking;
    for (size_t i = 0; i < sizeof phases / sizeof *phases; i++) {
        plan->tracking = fmax(phases[i].tracking, least_tracking);
        plan->barrier = phases[i].barrier;
        plan->penalty = phases[i].penalty;
        marble_plan_improve(plan, phases[i].rounds, 3e-3 * plan->barrier);
        if (phases[i].tracking == 0.0)
            marble_plan_update_multipliers(plan);
        if (plan->tracking == 0.0 && plan->count * plan->points[0].state[MODEL_STEP] >
                                         (1.0 + 2.0 * plan->barrier) * time_to_beat)
            return false;
    }
    return true;
}

static void record_defects(struct marble_plan *plan, struct marble_plan_point *points, int count)
{
    for (int i = 0; i < count; i++) {
        double modelled[MODEL_SIZE];
        marble_model_step(&plan->model, points[i].state, points[i].push, modelled,
                          points[i].violations);
        for (int n = 0; n < MODEL_SIZE; n++)
            plan->stages[i].defect[n] = points[i + 1].state[n] - modelled[n];
    }
}

/*
 * Runs the real simulator under the plan's feedback law. For as long as the run stays near the
 * plan, the model's error in each stage is recorded, so that the next improvement allows for it.
 */
static struct candidate simulate_plan(struct marble_plan *plan, const struct marble *first)
{
    struct marble *marble = marble_copy(first);
    struct candidate candidate = {.miss = INFINITY};
    struct marble_plan_point *points = plan->trial;
    const double step = plan->points[0].state[MODEL_STEP];

    points[0] = plan->points[0];
    for (int i = 0; i < plan->count && !marble_is_lost(marble); i++) {
        const double *planned = plan->points[i + 1].state;
        points[i].push = marble_plan_push(plan, i, points[i].state);
        marble_drive_push(&candidate.drive, marble, vec2_scale(points[i].push, plan->task.accel),
                          (i + 1) * step);
        marble_model_state_of(marble, points[i + 1].state);
        points[i + 1].state[MODEL_STEP] = step;
        const double strayed = vec2_distance(marble_place(&marble->balls[0]),
                                             vec2(planned[MODEL_X], planned[MODEL_Y]));
        if (candidate.stages_on_plan == i && strayed < 0.1 * plan->detail &&
            !marble_is_lost(marble))
            candidate.stages_on_plan++;
    }
    if (!marble_is_lost(marble))
        candidate.miss = marble_plan_miss(plan, points[plan->count].state);
    record_defects(plan, points, candidate.stages_on_plan);
    memcpy(plan->points, points, (size_t)candidate.stages_on_plan * sizeof *points);

    /* The straight controller covers whatever distance is left. */
    while (marble_drive_step(&candidate.drive, marble, marble_straight_controller, &plan->task,
                             1.5 * plan->count * step))
        ;
    candidate.time = marble->time;
    candidate.is_exact =
        candidate.drive.arrives &&
        candidate.miss < fmin(1e-2 * first->world->physics.radius, 2e-4 * plan->length_unit);
    free(marble);
    return candidate;
}

/* A miss is charged the time needed to cover it, so that stopping short gains nothing. */
static void keep_better(struct candidate *best, struct candidate other,
                        const struct marble_plan *plan)
{
    const struct marble_physics *physics = &plan->model.world->physics;
    const double accel = plan->task.accel;
    bool is_better = best->drive.count == 0 || other.miss < best->miss;
    if (best->drive.arrives != other.drive.arrives)
        is_better = other.drive.arrives;
    else if (other.drive.arrives)
        is_better = other.time + 0.5 * marble_time_on_flat(physics, accel, other.miss) <
                    best->time + 0.5 * marble_time_on_flat(physics, accel, best->miss);
    marble_drive_free(is_better ? &best->drive : &other.drive);
    if (is_better)
        *best = other;
}

/* Frees the plan. Returns false if it misses the goal even in the model. */
static bool solve_from(struct candidate *best, struct marble_plan plan, const struct marble *first)
{
    const bool is_abandoned = !optimise(&plan, best->is_exact ? best->time : (double)INFINITY);
    const double time = plan.count * plan.points[0].state[MODEL_STEP];
    const bool is_found =
        marble_plan_miss(&plan, plan.points[plan.count].state) < 0.01 * plan.length_unit;
    const bool is_beaten = is_abandoned || (best->drive.arrives && !is_found);
    struct candidate last = {.miss = INFINITY};
    for (int i = 0; i < MOST_CORRECTIONS && !is_beaten && isfinite(time); i++) {
        const struct candidate candidate = simulate_plan(&plan, first);
        keep_better(best, candidate, &plan);
        if (candidate.is_exact ||
            (candidate.stages_on_plan <= last.stages_on_plan && !(candidate.miss < last.miss)))
            break;
        last = candidate;
        plan.penalty *= candidate.stages_on_plan == plan.count ? 2.0 : 1.0;
        marble_plan_improve(&plan, 12, 1e-6);
        marble_plan_update_multipliers(&plan);
    }
    marble_plan_free(&plan);
    return is_found;
}

/*
 * A goal that takes many swings to reach cannot be found by a short plan, so longer plans are
 * tried. On rough ground the simulator may diverge from the model, so plans with a greater reserve
 * of grip are tried, and finally one that stays near the path.
 */
static void solve_along(struct candidate *best, const struct marble *first,
                        const struct marble_task *task, struct marble_model model,
                        const struct marble_path *path)
{
    double time_factor = FIRST_TIME_FACTOR;
    for (int tries = 0; tries < MOST_TRIES && !best->is_exact; tries++) {
        if (!solve_from(best, first_guess(first, task, &model, path, time_factor), first))
            time_factor *= 2.0;
        else if (model.reserve < 0.6)
            model.reserve += 0.3;
        else
            break;
    }
    if (!best->drive.arrives) {
        model.reserve = 0.4;
        struct marble_plan cautious = first_guess(first, task, &model, path, FIRST_TIME_FACTOR);
        cautious.tracking = 3.0;
        solve_from(best, cautious, first);
    }
}

/* Over the hills may be quicker than round them, and so may a wide curve on either side. */
static void try_other_paths(struct candidate *best, const struct marble *first,
                            const struct marble_task *task, const struct marble_model *model,
                            double gentle_length)
{
    const struct vec2 start = marble_place(&first->balls[0]), line = vec2_sub(task->goal, start);
    if (gentle_length < 1.001 * vec2_length(line))
        return;
    for (int side = -1; side <= 1; side++) {
        const struct vec2 aside =
            vec2_along(vec2_along(start, line, 0.2), vec2_perp(line), 0.15 * side);
        struct marble_path path =
            side == 0 ? marble_path_find(first->world, start, task->goal, INFINITY, 0.0)
                      : marble_path_through((struct vec2[]){start, aside, task->goal}, 3);
        if (path.count > 0)
            solve_from(best, first_guess(first, task, model, &path, FIRST_TIME_FACTOR), first);
        marble_path_free(&path);
    }
}

/* Should every plan fail, plain steering may still arrive. */
static void try_steering(struct candidate *best, const struct marble *first,
                         const struct marble_task *task, double until)
{
    struct marble *marble = marble_copy(first);
    struct marble_drive drive = {0};
    while (marble_drive_step(&drive, marble, marble_straight_controller, task,
                             best->drive.arrives ? best->time : until))
        ;
    marble_drive_free(drive.arrives ? &best->drive : &drive);
    if (drive.arrives)
        best->drive = drive;
    free(marble);
}

struct marble_drive marble_fastest(const struct marble *first, const struct marble_task *task,
                                   const struct marble_path *hint)
{
    const struct marble_world *world = first->world;
    const struct marble_model model = marble_model_of(world, task->accel);
    const struct vec2 start = marble_place(&first->balls[0]);
    struct marble_path gentle =
        marble_path_find(world, start, task->goal, task->accel / world->physics.gravity, 2.0);
    struct candidate best = {.miss = INFINITY};
    if (gentle.count == 0)
        return best.drive;

    const double length = marble_path_length(&gentle);
    solve_along(&best, first, task, model, hint ? hint : &gentle);

    if (!hint)
        try_other_paths(&best, first, task, &model, length);
    if (!best.is_exact)
        try_steering(&best, first, task,
                     8.0 * marble_time_on_flat(&world->physics, task->accel, length));
    marble_path_free(&gentle);
    return best.drive;
}
