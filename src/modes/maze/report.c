#include "modes/maze/report.h"

#include <inttypes.h>

#include "formats/maze_picture/given_ends.h"
#include "modes/maze/view.h"

static double length_of(const struct maze_result *result)
{
    return result->is_solved ? result->route.length : NAN;
}

static size_t reading_number(const struct maze_result *result)
{
    return (size_t)(result->reading - result->setup->file.readings) + 1;
}

static void summarise_length(const struct maze_result *result, struct summary *summary)
{
    const size_t steps = result->route.count - 1;
    if (result->route.length == (double)steps)
        summary_add(summary, "length %zu", steps);
    else
        summary_add(summary, "length %.2f in %zu steps", result->route.length, steps);
    if (!maze_result_is_shortest(result)) {
        summary_add(summary, "not the shortest (%s)",
                    number_brief(round(100.0 * result->shortest) / 100.0, 9).text);
        summary->items[summary->count - 1].colour = COLOUR_WARNING;
    } else if (result->check) {
        summary_add(summary, "a shortest route");
    }
}

static void summarise_check(const struct maze_result *result, struct summary *summary)
{
    const struct maze_check *check = result->check;
    if (!result->is_solved) {
        summary_note(summary, COLOUR_BAD, "%s:%d: %s", result->setup->checked.name,
                     check->fault_line, check->fault);
        return;
    }
    summary_add(summary, "legal");
    summary->items[summary->count - 1].colour = COLOUR_GOOD;
    summarise_length(result, summary);
}

static void summarise_failure(const struct maze_result *result, struct summary *summary)
{
    const bool is_closed = isnan(result->shortest);
    summary_add(summary, is_closed ? "no route" : "the wall leads round in a circle");
    summary->items[summary->count - 1].colour = COLOUR_BAD;
    if (is_closed)
        summary_add(summary, "reachable cells %zu (shaded)", maze_result_count_reachable(result));
    else
        summary_add(summary, "shortest %s", number_brief(result->shortest, 6).text);
}

static void summarise_search(const struct maze_result *result, const struct study_view *view,
                             struct summary *summary)
{
    if (maze_is_animating(view)) {
        const struct search_trace *trace = maze_result_trace(result, view->time);
        summary_add(summary, "%s %zu of %zu", trace->costs ? "visited" : "step", trace->count,
                    trace->total);
    } else if (result->check) {
        summarise_check(result, summary);
    } else {
        (result->is_solved ? summarise_length : summarise_failure)(result, summary);
    }
}

static void summarise_effort(const struct maze_result *result, const struct study_view *view,
                             struct summary *summary)
{
    const bool is_usual = result->method == SEARCH_FAST;
    if (!is_usual && !view->is_interactive)
        summary_add(summary, "search %s", maze_search_names[result->method]);
    /* On a screen, the usual search leaves this out: it could cost the picture a row, and the
     * animation shows it. */
    if (!result->check && !isnan(result->shortest) && !maze_is_animating(view) &&
        !(is_usual && view->is_interactive))
        summary_add(summary, "visited %zu", result->visited);
}

static void summarise_ends(const struct maze_result *result, const struct study_view *view,
                           struct summary *summary)
{
    const struct maze_ends *ends = &result->ends;
    const struct point goal = maze_result_goal(result);
    summary_add(summary, "start %d,%d (%s)", ends->start.x, ends->start.y, ends->start_reason);
    if (ends->goals.count > 1)
        summary_add(summary, "goal %d,%d (%s, 1 of %zu)", goal.x, goal.y, ends->goal_reason,
                    ends->goals.count);
    else
        summary_add(summary, "goal %d,%d (%s)", goal.x, goal.y, ends->goal_reason);
    if (view->is_interactive && !result->setup->queries.answers)
        summary->items[summary->count - (view->layers & MAZE_MOVES_START ? 2 : 1)].colour =
            COLOUR_ACCENT;
}

static void summarise_scenario(const struct maze_result *result, struct summary *summary)
{
    const struct maze_setup *setup = result->setup;
    const struct maze_query *query = &setup->queries.scenario.queries[result->query];
    const struct query_answer *answer = &setup->queries.answers[result->query];
    const bool is_off =
        !maze_contains(result->maze, query->start) || !maze_contains(result->maze, query->goal);
    const bool is_blocked =
        !maze_is_free(result->maze, query->start) || !maze_is_free(result->maze, query->goal);
    summary_note(summary, setup->queries.failures > 0 ? COLOUR_BAD : COLOUR_GOOD,
                 "%zu %s, %zu failed, %s microseconds each", setup->queries.scenario.count,
                 setup->queries.scenario.count == 1 ? "query" : "queries", setup->queries.failures,
                 number_brief(setup->queries.mean_microseconds, 3).text);
    summary_add(summary, "query %zu: %s, expected %s%s", result->query + 1,
                answer->agrees ? "pass" : "FAIL", number_brief(query->expected, 6).text,
                is_off       ? " (an end is off the map)"
                : is_blocked ? " (an end is not a free cell)"
                             : "");
    summary->items[summary->count - 1].colour = answer->agrees ? COLOUR_GOOD : COLOUR_BAD;
    if (setup->queries.scenario.map_count > 1)
        summary_add(summary, "on %s", setup->queries.scenario.map_names[query->map]);
}

void maze_summarise(const void *solved, const struct study_view *view, struct summary *summary)
{
    const struct maze_result *result = solved;
    const struct maze_setup *setup = result->setup;
    if (setup->queries.answers)
        summarise_scenario(result, summary);
    summarise_search(result, view, summary);
    summarise_ends(result, view, summary);
    summary_add(summary, "%s %dx%d", maze_setup_format_name(setup, result->reading),
                result->maze->width, result->maze->height);
    if (result->reading->description[0])
        summary_add(summary, "%s", result->reading->description);
    if (setup->file.count > 1 && !setup->queries.answers &&
        (view->is_interactive || reading_number(result) > 1))
        summary_add(summary, "reading %zu of %zu", reading_number(result), setup->file.count);
    if (setup->is_generated)
        summary_add(summary, "seed %" PRIu64, setup->seed);
    if (result->moves == SEARCH_8_MOVES && (!view->is_interactive || setup->queries.answers))
        summary_add(summary, "8 moves");
    summarise_effort(result, view, summary);
    if (result->reading->note[0])
        summary_note(summary, COLOUR_WARNING, "%s", result->reading->note);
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

/* A summary says beside an end that it was moved. JSON has only the note for that. */
static void write_note(struct json *json, const struct maze_result *result)
{
    char note[sizeof result->reading->note + 100];
    const int length = snprintf(note, sizeof note, "%s%s%s",
                                result->ends.start_reason == given_end_was_moved
                                    ? "The start was moved to the nearest floor. "
                                    : "",
                                result->ends.goal_reason == given_end_was_moved
                                    ? "The goal was moved to the nearest floor. "
                                    : "",
                                result->reading->note);
    if (length > 0 && !result->reading->note[0])
        note[length - 1] = '\0';
    json_string(json, "note", length > 0 ? note : NULL);
}

static void write_search(const struct maze_result *result, struct json *json)
{
    const struct maze_check *check = result->check;
    json_string(json, "search", check ? NULL : maze_search_names[result->method]);
    write_count(json, "visited", !check, result->visited);
    json_number(json, "shortest_length", result->shortest);
    if (result->is_solved)
        json_bool(json, "shortest", maze_result_is_shortest(result));
    else
        json_null(json, "shortest");
    write_count(json, "illegal_step", check && maze_check_is_illegal(check),
                check ? check->legality.legal_count : 0);
    json_string(json, "fault", check && check->fault[0] ? check->fault : NULL);
}

void maze_write_json(const void *solved, struct json *json)
{
    const struct maze_result *result = solved;
    const struct maze_setup *setup = result->setup;
    json_string(json, "input_format", maze_setup_format_name(setup, result->reading));
    json_string(json, "planner", "grid");
    json_integer(json, "width", result->maze->width);
    json_integer(json, "height", result->maze->height);
    json_integer(json, "moves", result->moves);
    write_count(json, "seed", setup->is_generated, setup->seed);
    write_count(json, "queries", setup->queries.answers, setup->queries.scenario.count);
    write_count(json, "failed", setup->queries.answers, setup->queries.failures);
    json_number(json, "mean_microseconds",
                setup->queries.answers ? setup->queries.mean_microseconds : NAN);
    write_count(json, "query", setup->queries.answers, result->query + 1);
    write_note(json, result);
    json_string(json, "reading",
                result->reading->description[0] ? result->reading->description : NULL);
    json_unsigned(json, "readings", setup->file.count);
    write_cell(json, "start", result->ends.start);
    write_cell(json, "goal", maze_result_goal(result));
    write_cells(json, "goals", result->ends.goals.cells, result->ends.goals.count);
    json_bool(json, "solved", result->is_solved);
    json_number(json, "length", length_of(result));
    write_search(result, json);
    json_null(json, "time");
    write_cells(json, "path", result->route.cells, result->route.count);
}

void maze_write_route_csv(const void *solved, struct csv *csv)
{
    const struct grid_path *route = &((const struct maze_result *)solved)->route;
    csv_header(csv, "x,y");
    for (size_t i = 0; i < route->count; i++) {
        csv_integer(csv, route->cells[i].x);
        csv_integer(csv, route->cells[i].y);
        if (!csv_end_row(csv))
            return;
    }
}

void maze_write_queries_csv(const void *solved, struct csv *csv)
{
    const struct maze_setup *setup = ((const struct maze_result *)solved)->setup;
    csv_header(csv, "index,length,expected,ok,microseconds");
    for (size_t i = 0; i < setup->queries.scenario.count; i++) {
        csv_integer(csv, (int64_t)i + 1);
        csv_number(csv, setup->queries.answers[i].length);
        csv_number(csv, setup->queries.scenario.queries[i].expected);
        csv_integer(csv, setup->queries.answers[i].agrees);
        csv_number(csv, round(setup->queries.answers[i].microseconds * 10.0) / 10.0);
        if (!csv_end_row(csv))
            return;
    }
}
