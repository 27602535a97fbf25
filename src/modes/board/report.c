#include "modes/board/report.h"

#include <stdio.h>

#include "base/memory.h"
#include "engine/common_options.h"
#include "modes/board/result.h"

/* The chords of a JSON path stray from the run by this much of the ball's radius at most. */
#define PATH_ERROR 2e-4

struct note {
    char text[240]; /* or empty */
};

static struct number_text brief(double value)
{
    return number_brief(value, 4);
}

/* Rounded down, so that a ball of the size shown does get through. */
static struct number_text radius_text(double radius)
{
    const double unit = pow(10.0, floor(log10(radius)) - 3.0);
    return brief(floor(radius * (1.0 + 2e-6) / unit) * unit);
}

static struct note why_no_route(const struct board_result *result)
{
    static const char *const kinds[] = {
        [OBSTACLE_WALL] = "a wall", [OBSTACLE_HOLE] = "a hole", [OBSTACLE_FRAME] = "the frame"};
    const struct board_setup *setup = &result->setup;
    const struct obstacle *at_start = board_space_obstacle_at(&setup->space, setup->board.start);
    const struct obstacle *at_goal = board_space_obstacle_at(&setup->space, setup->board.goal);
    char cause[64] = "the goal is cut off from the start";
    if (at_start != NULL || at_goal != NULL)
        snprintf(cause, sizeof cause, "at the %s the ball overlaps %s",
                 at_start != NULL ? "start" : "goal",
                 kinds[(at_start != NULL ? at_start : at_goal)->kind]);

    struct note note;
    if (result->largest_radius > 0.0)
        snprintf(note.text, sizeof note.text,
                 "No route: %s. The largest radius that gets through is %s.", cause,
                 radius_text(result->largest_radius).text);
    else
        snprintf(note.text, sizeof note.text, "No route: %s. No ball gets through, however small.",
                 cause);
    return note;
}

static struct note note_for(const struct board_result *result)
{
    const struct board_plan_request *request = &result->setup.request;
    if (result->outcome == BOARD_PLAN_NO_ROUTE)
        return why_no_route(result);
    if (result->outcome == BOARD_PLAN_NO_QUICKER)
        return (struct note){"The fastest planner could not improve on the shortest path."};
    if (result->outcome == BOARD_PLAN_FOUND)
        return (struct note){""};
    if (request->planner != PLANNER_FILLET)
        return (struct note){"The only route is tight to within rounding; try a smaller ball."};
    if (request->cell_size > 0.0)
        return (struct note){"There is a route, but this grid misses a gap in it; try a smaller "
                             "--cell-size, or none, or --planner shortest."};
    return (struct note){"There is a route, but the grid misses a gap with under 5% of the "
                         "ball's radius to spare; try --planner shortest."};
}

static void summarise_run(const struct board_planned_run *chosen, const struct study_view *view,
                          struct summary *summary)
{
    const struct trajectory *run = &chosen->plan.run;
    const struct board_planned_run *before =
        view->previous != NULL ? board_chosen_run(view->previous) : NULL;
    if (before != NULL && before->plan.run.time != run->time)
        summary_add(summary, "time %s s (was %s)", brief(run->time).text,
                    brief(before->plan.run.time).text);
    else
        summary_add(summary, "time %s s", brief(run->time).text);
    summary_add(summary, "length %s", number_brief(run->length, 5).text);
    summary_add(summary, "top speed %s", number_brief(trajectory_top_speed(run), 3).text);
}

void board_summarise(const void *solved, const struct study_view *view, struct summary *summary)
{
    const struct board_result *result = solved;
    const struct board *board = &result->setup.board;
    const struct board_limits *limits = &result->setup.request.limits;
    const struct note note = note_for(result);
    if (note.text[0] != '\0')
        summary_note(summary, board_is_solved(result) ? COLOUR_WARNING : COLOUR_BAD, "%s",
                     note.text);

    summary_add(summary, "planner %s", board_planner_name(result));
    if (board_chosen_run(result) != NULL)
        summarise_run(board_chosen_run(result), view, summary);
    else if (board_is_solved(result))
        summary_add(summary, "length %s", number_brief(result->length, 5).text);
    summary_add(summary, "format %s", result->setup.level->input_format);
    summary_add(summary, "start %s,%s", number_brief(board->start.x, 6).text,
                number_brief(board->start.y, 6).text);
    summary_add(summary, "goal %s,%s", number_brief(board->goal.x, 6).text,
                number_brief(board->goal.y, 6).text);
    if (view->is_interactive)
        return; /* the knobs show the rest */
    summary_add(summary, "ball radius %s", brief(board->ball_radius).text);
    if (result->setup.is_timed)
        summary_add(summary, "accel %s", brief(limits->accel).text);
    if (result->setup.is_timed && limits->jerk > 0.0)
        summary_add(summary, "jerk %s", brief(limits->jerk).text);
    if (result->setup.is_timed && isfinite(limits->max_speed))
        summary_add(summary, "max speed %s", brief(limits->max_speed).text);
}

static void write_run_path(const struct trajectory *run, const struct board *board,
                           struct json *json)
{
    json_pair(json, NULL, board->start);
    for (size_t i = 0; i < run->count; i++) {
        const struct trajectory_leg *leg = &run->legs[i];
        const int chords = trajectory_leg_chords(leg, PATH_ERROR * board->ball_radius);
        for (int chord = 1; chord <= chords; chord++)
            json_pair(json, NULL,
                      i + 1 == run->count && chord == chords
                          ? board->goal
                          : trajectory_leg_at(leg, leg->duration * chord / chords).position);
    }
}

static void write_times(const struct board_result *result, struct json *json)
{
    json_open_object(json, "times");
    for (int planner = 0; planner < PLANNER_COUNT; planner++) {
        const struct board_planned_run *planned = &result->runs[planner];
        json_number(json, board_planner_names[planner],
                    planned->samples != NULL ? planned->plan.run.time : NAN);
    }
    json_close_object(json);
}

void board_write_json(const void *solved, struct json *json)
{
    const struct board_result *result = solved;
    const struct board *board = &result->setup.board;
    const struct board_limits *limits = &result->setup.request.limits;
    const struct board_planned_run *chosen = board_chosen_run(result);
    const struct note note = note_for(result);
    json_string(json, "input_format", result->setup.level->input_format);
    json_string(json, "planner", board_planner_name(result));
    json_pair(json, "start", board->start);
    json_pair(json, "goal", board->goal);
    json_bool(json, "solved", board_is_solved(result));
    json_number(json, "length", result->length);
    json_number(json, "time", chosen != NULL ? chosen->plan.run.time : NAN);
    json_number(json, "top_speed", chosen != NULL ? trajectory_top_speed(&chosen->plan.run) : NAN);
    write_times(result, json);
    json_string(json, "name", result->setup.level->name);
    json_number(json, "ball_radius", board->ball_radius);
    json_number(json, "accel", limits->accel);
    json_number(json, "max_speed", isfinite(limits->max_speed) ? limits->max_speed : NAN);
    json_number(json, "jerk", limits->jerk > 0.0 ? limits->jerk : NAN);
    json_number(json, "end_speed", limits->end_speed);
    json_number(json, "largest_radius", result->largest_radius);
    json_string(json, "note", note.text[0] != '\0' ? note.text : NULL);

    json_open_array(json, "path");
    if (chosen != NULL)
        write_run_path(&chosen->plan.run, board, json);
    for (size_t i = 0; i < result->grid_route.count; i++)
        json_pair(json, NULL, result->grid_route.points[i]);
    json_close_array(json);
}

static void write_grid_csv(const struct mesh_points *route, struct csv *csv)
{
    csv_header(csv, "x,y");
    for (size_t i = 0; i < route->count; i++) {
        csv_number(csv, route->points[i].x);
        csv_number(csv, route->points[i].y);
        if (!csv_end_row(csv))
            return;
    }
}

void board_write_csv(const void *solved, struct csv *csv)
{
    const struct board_result *result = solved;
    if (!result->setup.is_timed) {
        write_grid_csv(&result->grid_route, csv);
        return;
    }
    csv_header(csv, "t,x,y,vx,vy,ax,ay,distance,speed,curvature,braking_distance");
    if (board_chosen_run(result) == NULL)
        return;
    const struct trajectory *run = &board_chosen_run(result)->plan.run;
    const size_t rows = sample_count(run->time, result->sample_spacing);
    for (size_t row = 0; row < rows; row++) {
        const double time = sample_time(row, run->time, result->sample_spacing);
        const struct board_motion at = trajectory_at(run, time);
        const double fields[] = {time,
                                 at.position.x,
                                 at.position.y,
                                 at.velocity.x,
                                 at.velocity.y,
                                 at.accel.x,
                                 at.accel.y,
                                 at.distance,
                                 at.speed,
                                 at.curvature,
                                 braking_distance(at.speed, result->setup.request.limits.accel)};
        csv_numbers(csv, fields, COUNT_OF(fields));
        if (!csv_end_row(csv))
            return;
    }
}
