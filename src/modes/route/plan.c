#include "modes/route/plan.h"

#include <stdlib.h>

#include "base/memory.h"

static bool read_end(const struct plan *plan, const struct options *options, const char *name,
                     struct point *cell, struct error *err)
{
    const struct heightmap *map = plan->map;
    const struct vec2 given = options_pair(options, name);
    *cell = (struct point){(int)given.x, (int)given.y};
    if (!options_has(options, name))
        return true;

    if (cell->x != given.x || cell->y != given.y)
        return error_set(err,
                         "%s %g,%g is not a cell; give COL,ROW in whole numbers, not in metres",
                         name, given.x, given.y);
    if (!heightmap_contains(map, *cell))
        return error_set(err,
                         "%s: %s %d,%d is off the map; the column comes first and runs from 0 "
                         "to %d, then the row, from 0 to %d",
                         plan->ground->name, name, cell->x, cell->y, map->width - 1,
                         map->height - 1);
    if (isnan(heightmap_at(map, *cell)))
        return error_set(err,
                         "%s: %s %d,%d has no data; give a cell that has a height, as COL,ROW "
                         "from the top left",
                         plan->ground->name, name, cell->x, cell->y);
    return true;
}

/* A missing end is put as far from the other as can be reached. */
static void choose_ends(struct plan *plan)
{
    struct point known = plan->start_is_chosen ? plan->goal : plan->start;
    const bool has_none = plan->start_is_chosen && plan->goal_is_chosen;
    if (has_none)
        known = region_largest(&plan->moves);

    struct region region = region_around(&plan->moves, known);
    if (has_none)
        known = plan->goal = region_farthest(&region, plan->map, known);
    *(plan->start_is_chosen ? &plan->start : &plan->goal) =
        region_farthest(&region, plan->map, known);
    region_release(&region);
}

void *plan_solve(void *subject, const struct options *options, struct error *err)
{
    const struct ground *ground = subject;
    struct plan plan = {.ground = ground,
                        .map = &ground->file.map,
                        .max_slope = options_real(options, "max-slope"),
                        .resistance = options_real(options, "resistance"),
                        .relief = (enum relief)options_choice(options, "relief"),
                        .start_is_chosen = !options_has(options, "start"),
                        .goal_is_chosen = !options_has(options, "goal")};
    plan.moves = moves_on(plan.map, plan.max_slope, options_real(options, "climb-cost"));
    if (!read_end(&plan, options, "start", &plan.start, err) ||
        !read_end(&plan, options, "goal", &plan.goal, err))
        return NULL;
    if (plan.start_is_chosen || plan.goal_is_chosen)
        choose_ends(&plan);

    if (route_plan(&plan.route, &plan.moves, plan.start, plan.goal))
        plan.launch = route_launch(&plan.route, options_real(options, "gravity"), plan.resistance);
    else
        plan.reached = region_around(&plan.moves, plan.start);
    return memory_copy(&plan, 1, sizeof plan);
}

void plan_discard(void *result)
{
    struct plan *plan = result;
    route_release(&plan->route);
    region_release(&plan->reached);
    free(plan);
}

bool plan_has_no_route(const void *result)
{
    const struct plan *plan = result;
    return plan->route.count == 0;
}
