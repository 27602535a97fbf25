#include "modes/maze/study.h"

#include "base/maths.h"
#include "engine/end_keys.h"
#include "engine/reactions.h"
#include "formats/maze_picture/reader.h"
#include "modes/maze/overlay.h"
#include "modes/maze/report.h"
#include "modes/maze/view.h"

enum maze_action {
    TOGGLE_MINIMAP = END_ACTIONS_AFTER,
    NEXT_READING,
    NEXT_QUERY,
    PREVIOUS_QUERY,
    NEXT_FAILURE
};

const struct key_spec maze_study_keys[] = {
    {"p", 0, "animate the search", "animate"},
    END_KEYS,
    {"n", NEXT_READING, "show the next way to read the file", NULL},
    {"m", TOGGLE_MINIMAP, "hide or show the minimap", NULL},
    {0},
};

const struct key_spec maze_scenario_keys[] = {
    {"n", NEXT_QUERY, "show the next query", "next"},
    {"b N", PREVIOUS_QUERY, "show the previous query", "previous"},
    {"f", NEXT_FAILURE, "show the next that fails", "failure"},
    {"p", 0, "animate the search", "animate"},
    {"m", TOGGLE_MINIMAP, "hide or show the minimap", NULL},
    {0},
};

static void *solve(void *setup, const struct options *options, struct error *err)
{
    return maze_result_new(setup, options, err);
}

static void discard(void *solved)
{
    maze_result_free(solved);
}

static double duration(const void *solved)
{
    (void)solved;
    return MAZE_ANIMATION_SECONDS;
}

static double time_step(const void *solved)
{
    return maze_result_animation_step(solved);
}

static bool answer_is_no(const void *solved)
{
    const struct maze_result *result = solved;
    return result->setup->queries.answers ? result->setup->queries.failures > 0
                                          : !result->is_solved;
}

static enum study_reaction set_end(const struct study_action *action, bool is_start,
                                   struct point cell)
{
    options_set_pair(action->options, is_start ? "start" : "goal", vec2(cell.x, cell.y), FROM_USER);
    return REACTION_SOLVE;
}

/* A character may cover many cells, or a wall, so the nearest free cell is taken. */
static enum study_reaction place_end(const struct maze *maze, const struct study_action *action,
                                     bool is_start)
{
    const struct point square = {floor_int(action->pointer.x), floor_int(action->pointer.y)};
    struct point cell;
    return maze_nearest_free(maze, maze_cell(maze, square), &cell) ? set_end(action, is_start, cell)
                                                                   : REACTION_REDRAW;
}

static struct vec2 middle_of(const struct maze *maze, struct point cell)
{
    const struct point square = maze_square(maze, cell);
    return vec2(square.x + 0.5, square.y + 0.5);
}

static void centre_on(const struct maze *maze, struct study_view *view, struct point cell)
{
    view->viewport.focus = middle_of(maze, cell);
    view->viewport.has_focus = true;
}

/* Moves an end by at least one column of the screen, and on through any wall. The picture pans to
 * keep it in view. */
static enum study_reaction move_end(const struct maze *maze, const struct study_action *action,
                                    bool is_start, struct point cell)
{
    const struct point step = end_step(action->action);
    const double cells_a_column = (maze->is_lattice ? 0.5 : 1.0) / action->camera->scale.x;
    const int stride = max_int(floor_int(cells_a_column), 1);
    struct point reached = cell;
    for (int i = 1;; i++) {
        const struct point next = {cell.x + i * step.x, cell.y + i * step.y};
        if (!maze_contains(maze, next))
            break;
        if (!maze_is_free(maze, next))
            continue;
        reached = next;
        if (i >= stride)
            break;
    }
    const struct point shown = camera_cell(action->camera, middle_of(maze, reached));
    if (!rect_contains(action->camera->area, shown.x, shown.y))
        centre_on(maze, action->view, reached);
    return set_end(action, is_start, reached);
}

static enum study_reaction show_query(const struct maze_result *result,
                                      const struct study_action *action)
{
    const struct maze_setup *setup = result->setup;
    const size_t count = setup->queries.scenario.count;
    size_t query = (result->query + (action->action == PREVIOUS_QUERY ? count - 1 : 1)) % count;
    while (action->action == NEXT_FAILURE && query != result->query &&
           setup->queries.answers[query].agrees)
        query = (query + 1) % count;
    return react_set(action, "query", (double)query + 1.0);
}

/* Passes over readings whose ends are not known. Finding a picture's other readings takes time. */
static bool pick_next_reading(const void *solved, struct options *options, struct error *err)
{
    struct maze_setup *setup = ((const struct maze_result *)solved)->setup;
    maze_add_other_picture_readings(&setup->file, &setup->ends);
    const size_t count = setup->file.count, shown = maze_options_reading(options);
    for (size_t i = 1; i < count; i++) {
        options_set_number(options, "reading", (double)((shown + i) % count + 1), FROM_USER);
        struct maze_ends ends;
        const bool has_ends = maze_setup_find_ends(&ends, setup, options, err);
        cell_list_free(&ends.goals);
        if (has_ends)
            return true;
    }
    return error_set(err, "There is no other way to read this maze");
}

static enum study_reaction act(const void *solved, const struct study_action *action)
{
    const struct maze_result *result = solved;
    const bool moves_start = action->view->layers & MAZE_MOVES_START;
    const struct point picked = moves_start ? result->ends.start : maze_result_goal(result);
    switch (action->action) {
    case END_PICK:
        return react_toggle_layer(action, MAZE_MOVES_START);
    case TOGGLE_MINIMAP:
        return react_toggle_layer(action, MAZE_HIDES_MINIMAP);
    case END_CENTRE:
        centre_on(result->maze, action->view, picked);
        return REACTION_REDRAW;
    case END_PLACE_GOAL:
    case END_PLACE_START:
        return place_end(result->maze, action, action->action == END_PLACE_START);
    case END_PLACE_PICKED:
        return place_end(result->maze, action, moves_start);
    case END_EXCHANGE:
        set_end(action, true, maze_result_goal(result));
        return set_end(action, false, result->ends.start);
    case NEXT_READING:
        return REACTION_PREPARE;
    case NEXT_QUERY:
    case PREVIOUS_QUERY:
    case NEXT_FAILURE:
        return show_query(result, action);
    default:
        return move_end(result->maze, action, moves_start, picked);
    }
}

const struct study maze_study = {
    .solve = solve,
    .discard = discard,
    .draw = maze_draw,
    .summarise = maze_summarise,
    .write_json = maze_write_json,
    .write_csv = maze_write_route_csv,
    .answer_is_no = answer_is_no,
    .duration = duration,
    .time_step = time_step,
    .knobs = (const struct study_knob[]){{.option = "moves"}, {.option = "search"}, {0}},
    .keys = maze_study_keys,
    .prepare = pick_next_reading,
    .write_png = maze_write_overlay,
    .act = act,
    .whole_size = maze_whole_size,
    .draw_band = maze_draw_band,
};

const struct study maze_scenario_study = {
    .solve = solve,
    .discard = discard,
    .draw = maze_draw,
    .summarise = maze_summarise,
    .write_json = maze_write_json,
    .write_csv = maze_write_queries_csv,
    .answer_is_no = answer_is_no,
    .duration = duration,
    .time_step = time_step,
    .knobs = (const struct study_knob[]){{.option = "query", .step = 1.0}, {0}},
    .keys = maze_scenario_keys,
    .act = act,
};
