#include "modes/route/study.h"

#include "base/maths.h"
#include "engine/end_keys.h"
#include "engine/reactions.h"
#include "modes/route/ends.h"
#include "modes/route/report.h"
#include "modes/route/result.h"
#include "modes/route/view.h"

static const struct study_knob knobs[] = {
    {.option = "climb-cost", .step = 0.25, .factor = 2.0},
    {.option = "max-slope", .step = 5.0},
    {.option = "resistance", .step = 0.01},
    {0},
};

enum { NEXT_RELIEF = END_ACTIONS_AFTER, TOGGLE_PROFILE };

const struct key_spec route_study_keys[] = {
    END_KEYS,
    {"v", NEXT_RELIEF, "view heights, shaded relief or contours", "view"},
    {"b", TOGGLE_PROFILE, "hide or show the profile below", NULL},
    {0},
};

/* Both ends are set, so that one that the program chose stays where it is. */
static enum study_reaction set_ends(struct options *options, struct point start, struct point goal)
{
    route_ends_set(options, start, goal);
    return REACTION_SOLVE;
}

/* Moves by a character or a cell, whichever is more, and on over any cells without data. */
static struct point nudge(const struct heightmap *map, const struct camera *camera,
                          struct point from, struct point step)
{
    const double cells =
        step.x != 0 ? 1.0 / (camera->scale.x * map->cell.x) : 1.0 / (camera->scale.y * map->cell.y);
    const int stride = clamp_int(round_int(cells), 1, HEIGHTMAP_MAX_SIDE);
    struct point to = {clamp_int(from.x + step.x * stride, 0, map->width - 1),
                       clamp_int(from.y + step.y * stride, 0, map->height - 1)};
    while (heightmap_contains(map, to) && isnan(heightmap_at(map, to)))
        to = (struct point){to.x + step.x, to.y + step.y};
    return heightmap_contains(map, to) ? to : from;
}

static enum study_reaction place_end(const struct route_result *result, struct options *options,
                                     bool is_start, struct point cell)
{
    if (!heightmap_contains(result->map, cell))
        return REACTION_NONE;
    return set_ends(options, is_start ? cell : result->start, is_start ? result->goal : cell);
}

static enum study_reaction act(const void *solved, const struct study_action *action)
{
    const struct route_result *result = solved;
    const bool moves_start = action->view->layers & ROUTE_MOVES_START;
    const struct point picked = moves_start ? result->start : result->goal;
    const struct point pointed = heightmap_cell_near(result->map, action->pointer);

    switch (action->action) {
    case END_PLACE_START:
    case END_PLACE_GOAL:
        return place_end(result, action->options, action->action == END_PLACE_START, pointed);
    case END_PLACE_PICKED:
        return place_end(result, action->options, moves_start, pointed);
    case END_LEFT:
    case END_RIGHT:
    case END_UP:
    case END_DOWN:
        return place_end(result, action->options, moves_start,
                         nudge(result->map, action->camera, picked, end_step(action->action)));
    case END_CENTRE:
        action->view->viewport.focus = heightmap_position(result->map, picked);
        action->view->viewport.has_focus = true;
        break;
    case END_EXCHANGE:
        return set_ends(action->options, result->goal, result->start);
    case END_PICK:
        return react_toggle_layer(action, ROUTE_MOVES_START);
    case NEXT_RELIEF:
        action->view->page = (action->view->page + 1) % RELIEF_COUNT;
        break;
    case TOGGLE_PROFILE:
        return react_toggle_layer(action, ROUTE_HIDES_PROFILE);
    default:
        return REACTION_NONE;
    }
    return REACTION_REDRAW;
}

const struct study route_study = {
    .solve = route_solve,
    .discard = route_discard,
    .draw = route_draw,
    .summarise = route_summarise,
    .write_json = route_write_json,
    .write_csv = route_write_csv,
    .write_geojson = route_write_geojson,
    .answer_is_no = route_is_unsolved,
    .knobs = knobs,
    .keys = route_study_keys,
    .act = act,
    .is_reentrant = true,
};
