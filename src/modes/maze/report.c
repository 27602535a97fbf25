#include "modes/maze/report.h"

#include <inttypes.h>

#include "modes/maze/view.h"

static double length_of(const struct solution *solution)
{
    return solution->is_solved ? solution->route.length : NAN;
}

static void summarise_search(const struct solution *solution, const struct view *view,
                             struct summary *summary)
{
    const size_t steps = solution->route.count - 1;
    if (maze_is_replaying(view)) {
        summary_add(summary, "%zu visits", solution_replay(solution, view->time).count);
    } else if (!solution->is_solved) {
        summary_add(summary, "no route");
        summary->items[summary->count - 1].colour = COLOUR_BAD;
        summary_add(summary, "reachable cells %zu (shaded)", solution_count_reachable(solution));
    } else if (solution->route.length == (double)steps) {
        summary_add(summary, "length %zu", steps);
    } else {
        summary_add(summary, "length %.2f in %zu steps", solution->route.length, steps);
    }
}

static void summarise_ends(const struct solution *solution, const struct view *view,
                           struct summary *summary)
{
    const struct maze_ends *ends = &solution->ends;
    const struct point goal = solution_goal(solution);
    summary_add(summary, "start %d,%d (%s)", ends->start.x, ends->start.y, ends->start_reason);
    if (ends->goals.count > 1)
        summary_add(summary, "goal %d,%d (%s, 1 of %zu)", goal.x, goal.y, ends->goal_reason,
                    ends->goals.count);
    else
        summary_add(summary, "goal %d,%d (%s)", goal.x, goal.y, ends->goal_reason);
    if (view->is_interactive && !solution->puzzle->answers)
        summary->items[summary->count - (view->layers & MAZE_MOVES_START ? 2 : 1)].colour =
            COLOUR_ACCENT;
}

static void summarise_scenario(const struct solution *solution, struct summary *summary)
{
    const struct puzzle *puzzle = solution->puzzle;
    const struct maze_query *query = &puzzle->scenario.queries[solution->query];
    const struct answer *answer = &puzzle->answers[solution->query];
    const bool is_blocked =
        !maze_is_free(solution->maze, query->start) || !maze_is_free(solution->maze, query->goal);
    summary_note(summary, puzzle->failures > 0 ? COLOUR_BAD : COLOUR_GOOD,
                 "%zu queries, %zu failed, %s microseconds each", puzzle->scenario.count,
                 puzzle->failures, number_brief(puzzle->mean_microseconds, 3).text);
    summary_add(summary, "query %zu: %s, expected %s%s", solution->query + 1,
                answer->agrees ? "pass" : "FAIL", number_brief(query->expected, 6).text,
                is_blocked ? " (an end is not a free cell)" : "");
    summary->items[summary->count - 1].colour = answer->agrees ? COLOUR_GOOD : COLOUR_BAD;
}

void maze_summarise(const void *result, const struct view *view, struct summary *summary)
{
    const struct solution *solution = result;
    const struct puzzle *puzzle = solution->puzzle;
    if (puzzle->answers)
        summarise_scenario(solution, summary);
    summarise_search(solution, view, summary);
    summarise_ends(solution, view, summary);
    summary_add(summary, "%s %dx%d", puzzle_format_name(puzzle), solution->maze->width,
                solution->maze->height);
    if (puzzle->is_generated)
        summary_add(summary, "seed %" PRIu64, puzzle->seed);
    if (solution->moves == SEARCH_8_MOVES && (!view->is_interactive || puzzle->answers))
        summary_add(summary, "8 moves");
    if (puzzle->file.note[0])
        summary_note(summary, COLOUR_WARNING, "%s", puzzle->file.note);
}

static void write_cell(struct json *json, const char *key, struct point cell)
{
    json_open_array(json, key);
    json_integer(json, NULL, cell.x);
    json_integer(json, NULL, cell.y);
    json_close_array(json);
}

static void write_cells(struct json *json, const char *key, const struct point *cells, size_t count)
{
    json_open_array(json, key);
    for (size_t i = 0; i < count; i++)
        write_cell(json, NULL, cells[i]);
    json_close_array(json);
}

static void write_count(struct json *json, const char *key, bool has_value, uint64_t value)
{
    if (has_value)
        json_unsigned(json, key, value);
    else
        json_null(json, key);
}

void maze_write_json(const void *result, struct json *json)
{
    const struct solution *solution = result;
    const struct puzzle *puzzle = solution->puzzle;
    json_string(json, "input_format", puzzle_format_name(puzzle));
    json_string(json, "planner", "grid");
    json_integer(json, "width", solution->maze->width);
    json_integer(json, "height", solution->maze->height);
    json_integer(json, "moves", solution->moves);
    write_count(json, "seed", puzzle->is_generated, puzzle->seed);
    write_count(json, "queries", puzzle->answers, puzzle->scenario.count);
    write_count(json, "failed", puzzle->answers, puzzle->failures);
    json_number(json, "mean_microseconds", puzzle->answers ? puzzle->mean_microseconds : NAN);
    write_count(json, "query", puzzle->answers, solution->query + 1);
    json_string(json, "note", puzzle->file.note[0] ? puzzle->file.note : NULL);
    write_cell(json, "start", solution->ends.start);
    write_cell(json, "goal", solution_goal(solution));
    write_cells(json, "goals", solution->ends.goals.cells, solution->ends.goals.count);
    json_bool(json, "solved", solution->is_solved);
    json_number(json, "length", length_of(solution));
    json_null(json, "time");
    write_cells(json, "path", solution->route.cells, solution->route.count);
}

void maze_write_route_csv(const void *result, struct csv *csv)
{
    const struct grid_path *route = &((const struct solution *)result)->route;
    csv_header(csv, "x,y");
    for (size_t i = 0; i < route->count; i++) {
        csv_integer(csv, route->cells[i].x);
        csv_integer(csv, route->cells[i].y);
        if (!csv_end_row(csv))
            return;
    }
}

void maze_write_queries_csv(const void *result, struct csv *csv)
{
    const struct puzzle *puzzle = ((const struct solution *)result)->puzzle;
    csv_header(csv, "index,length,expected,ok,microseconds");
    for (size_t i = 0; i < puzzle->scenario.count; i++) {
        csv_integer(csv, (int64_t)i + 1);
        csv_number(csv, puzzle->answers[i].length);
        csv_number(csv, puzzle->scenario.queries[i].expected);
        csv_integer(csv, puzzle->answers[i].agrees);
        csv_number(csv, round(puzzle->answers[i].microseconds * 10.0) / 10.0);
        if (!csv_end_row(csv))
            return;
    }
}
