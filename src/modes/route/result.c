#include "modes/route/result.h"

#include <stdlib.h>

#include "base/cancel.h"
#include "base/memory.h"
#include "engine/common_options.h"
#include "modes/route/ends.h"

/* A missing end is put as far from the other as can be reached. */
static void choose_ends(struct route_result *result)
{
    struct point known = result->start_is_chosen ? result->goal : result->start;
    const bool has_none = result->start_is_chosen && result->goal_is_chosen;
    struct route_region region = has_none ? route_region_largest(&result->moves, &known)
                                          : route_region_around(&result->moves, known);
    if (has_none)
        known = result->goal = route_region_farthest(&region, result->map, known);
    *(result->start_is_chosen ? &result->start : &result->goal) =
        route_region_farthest(&region, result->map, known);
    route_region_free(&region);
}

void *route_solve(void *subject, const struct options *options, struct error *err)
{
    const struct route_setup *setup = subject;
    if (options_choice(options, "format") == FORMAT_GEOJSON && !setup->file.transform.is_known) {
        error_set(err, "%s: has no map coordinates, which GeoJSON needs; use json", setup->name);
        return NULL;
    }
    struct route_result result = {.setup = setup,
                                  .map = &setup->file.map,
                                  .max_slope = options_real(options, "max-slope"),
                                  .resistance = options_real(options, "resistance"),
                                  .relief = (enum relief_kind)options_choice(options, "relief"),
                                  .start_is_chosen = !options_has(options, "start"),
                                  .goal_is_chosen = !options_has(options, "goal")};
    result.moves =
        route_moves_new(result.map, result.max_slope, options_real(options, "climb-cost"));
    if (!route_ends_read(setup, options, &result.start, &result.goal, err))
        return NULL;
    if (result.start_is_chosen || result.goal_is_chosen)
        choose_ends(&result);

    if (route_plan(&result.route, &result.moves, result.start, result.goal))
        result.launch =
            route_launch(&result.route, options_real(options, "gravity"), result.resistance);
    else if (!cancel_is_requested())
        result.reached = route_region_around(&result.moves, result.start);
    return memory_copy(&result, 1, sizeof result);
}

void route_discard(void *solved)
{
    struct route_result *result = solved;
    route_free(&result->route);
    route_region_free(&result->reached);
    free(result);
}

bool route_is_unsolved(const void *solved)
{
    const struct route_result *result = solved;
    return result->route.count == 0;
}
