#include "modes/marble/report.h"

#include <inttypes.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/common_options.h"
#include "modes/ground/ground.h"
#include "modes/marble/result.h"

static const char *const mode_names[MARBLE_MODE_COUNT] = {"roll", "slip", "fly", "rest"};
static const char *const columns[] = {"t",  "ball",  "x",  "y",  "z",  "vx", "vy",
                                      "vz", "twist", "qw", "qx", "qy", "qz", "energy"};

struct row {
    double values[COUNT_OF(columns)];
};

static struct row row_of(const struct marble *marble, int index, double mass)
{
    const struct marble_ball *ball = &marble->balls[index];
    const struct marble_energy energy = marble_ball_energy(marble, index);
    const struct vec3 at = ball->centre, velocity = ball->velocity, axis = ball->attitude.v;
    return (struct row){{marble->time, index, at.x, at.y, at.z, velocity.x, velocity.y, velocity.z,
                         marble_twist(marble, index), ball->attitude.w, axis.x, axis.y, axis.z,
                         mass * (energy.potential + energy.translational + energy.rotational)}};
}

const char *marble_outcome_name(enum marble_outcome outcome)
{
    static const char *const names[] = {[MARBLE_MOVING] = "time",
                                        [MARBLE_AT_REST] = "rest",
                                        [MARBLE_OFF_MAP] = "off_map",
                                        [MARBLE_NO_DATA] = "no_data",
                                        [MARBLE_IN_WATER] = "water"};
    return names[outcome];
}

/* To the centimetre or so, however far from zero. */
static struct number_text place_text(double x)
{
    return number_brief(fabs(x) < 5e-4 ? 0.0 : x,
                        fabs(x) < 10.0 ? 3 : floor_int(log10(fabs(x))) + 3);
}

static void summarise_outcome(const struct marble_result *result, struct summary *summary)
{
    static const char *const endings[] = {[MARBLE_MOVING] = "still moving",
                                          [MARBLE_AT_REST] = "rests",
                                          [MARBLE_OFF_MAP] = "leaves the map",
                                          [MARBLE_NO_DATA] = "meets a cell without data",
                                          [MARBLE_IN_WATER] = "sinks"};
    const struct marble *last = result->run.last;
    const struct vec2 place = marble_place(&last->balls[0]);
    if (result->run.has_arrived)
        summary_add(summary, "%s arrives in %s s", marble_driver_names[result->driver],
                    number_brief(last->time, 4).text);
    else
        summary_add(summary, "%s %s at %s,%s m after %s s", last->count > 1 ? "chain" : "ball",
                    endings[last->outcome], place_text(place.x).text, place_text(place.y).text,
                    number_brief(last->time, 4).text);
    if (result->driver == DRIVER_NONE || result->driver == DRIVER_STRAIGHT)
        return;
    if (isnan(result->straight_time))
        summary_add(summary, "pushing straight fails");
    else
        summary_add(summary, "pushing straight takes %s s",
                    number_brief(result->straight_time, 4).text);
}

static void summarise_goal(const struct marble_result *result, struct summary *summary)
{
    const struct marble_run *run = &result->run;
    const bool has_goal = !isnan(run->trial.task.goal.x), is_still = run->last->time < 1e-6;
    if (result->follows_racing_line)
        summary_note(
            summary, COLOUR_WARNING,
            "No plan that stays on the ground was found, so this just follows the via lines.");
    if (run->has_arrived)
        return;
    if (result->driver == DRIVER_FASTEST && result->drive.count == 0)
        summary_note(summary, COLOUR_BAD,
                     "Water or missing data cuts off the goal, and fastest plans no leaps.");
    else if (result->drive.arrives)
        summary_note(summary, COLOUR_WARNING, "It would arrive after %s s; --time cuts it short.",
                     number_brief(result->drive.pieces[result->drive.count - 1].until, 4).text);
    else if (result->driver == DRIVER_FASTEST)
        summary_note(summary, COLOUR_BAD,
                     "No plan arrives. Fastest plans no leaps; a greater --accel may help.");
    else if (result->driver != DRIVER_NONE)
        summary_note(summary, COLOUR_BAD,
                     "The %s driver does not arrive; a greater --accel may help.",
                     marble_driver_names[result->driver]);
    else if (!isnan(run->goal_time))
        summary_note(summary, COLOUR_GOOD, "Reaches the goal after %s s.",
                     number_brief(run->goal_time, 4).text);
    else if (has_goal)
        summary_note(summary, COLOUR_WARNING,
                     "It does not reach the goal; --drive pushes it there, and --play lets you.");
    else if (is_still)
        summary_note(summary, COLOUR_WARNING,
                     "To set it going, give a velocity, a drop or another start.");
}

void marble_summarise(const void *solved, const struct study_view *view, struct summary *summary)
{
    const struct marble_result *result = solved;
    const struct marble_run *run = &result->run;
    const struct marble_setup *setup = result->setup;
    const double error = result->mass * run->balance_error;

    (void)view;
    summarise_outcome(result, summary);
    summary_add(summary, "top speed %s m/s", number_brief(run->top_speed, 3).text);
    if (run->impacts > 0)
        summary_add(summary, "%" PRId64 " impact%s", run->impacts, run->impacts == 1 ? "" : "s");
    if (result->driver == DRIVER_NONE && error < 1e-9)
        summary_add(summary, "balance error < 1e-9 J");
    else if (result->driver == DRIVER_NONE)
        summary_add(summary, "balance error %s J", number_brief(error, 2).text);
    if (setup->is_generated)
        summary_add(summary, "seed %" PRIu64, setup->seed);
    else if (!setup->is_built_in)
        ground_summarise(&setup->file, summary);
    summarise_goal(result, summary);
}

static void write_ball(struct json *json, const char *key, const struct marble *marble, int index,
                       double mass)
{
    const struct row row = row_of(marble, index, mass);
    json_open_object(json, key);
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        json_number(json, columns[i], row.values[i]);
    json_string(json, "mode", mode_names[marble->balls[index].mode]);
    json_number(json, "tension",
                index + 1 < marble->count ? mass * marble->balls[index].tension : (double)NAN);
    json_close_object(json);
}

void marble_write_balls(struct json *json, const struct marble *marble, double mass)
{
    write_ball(json, "final", marble, 0, mass);
    json_open_array(json, "balls");
    for (int i = 0; i < marble->count; i++)
        write_ball(json, NULL, marble, i, mass);
    json_close_array(json);
}

static void write_drive(struct json *json, const struct marble_result *result)
{
    const struct marble_drive *drive = &result->drive;
    json_string(json, "drive",
                result->driver == DRIVER_NONE ? NULL : marble_driver_names[result->driver]);
    json_number(json, "straight_time", result->straight_time);
    json_open_array(json, "push");
    for (size_t i = 0; i < drive->count; i++) {
        json_open_array(json, NULL);
        json_number(json, NULL, i > 0 ? drive->pieces[i - 1].until : 0.0);
        json_number(json, NULL, drive->pieces[i].push.x);
        json_number(json, NULL, drive->pieces[i].push.y);
        json_close_array(json);
    }
    json_close_array(json);
}

void marble_write_json(const void *solved, struct json *json)
{
    const struct marble_result *result = solved;
    const struct marble_run *run = &result->run;

    json_string(json, "outcome",
                run->has_arrived ? "goal" : marble_outcome_name(run->last->outcome));
    json_number(json, "time", run->last->time);
    json_pair(json, "start", marble_place(&result->first->balls[0]));
    if (isnan(run->trial.task.goal.x)) {
        json_null(json, "goal");
        json_null(json, "reached_goal");
    } else {
        json_pair(json, "goal", run->trial.task.goal);
        json_bool(json, "reached_goal", !isnan(run->goal_time));
    }
    json_number(json, "goal_time", run->goal_time);
    marble_write_balls(json, run->last, result->mass);
    json_number(json, "distance", run->distance);
    json_number(json, "top_speed", run->top_speed);
    json_integer(json, "impacts", run->impacts);
    json_number(json, "flight_time", run->time_in[MARBLE_FLY]);
    json_number(json, "slip_time", run->time_in[MARBLE_SLIP]);
    json_number(json, "energy_lost", result->mass * run->last->lost);
    json_number(json, "work", result->mass * run->last->work);
    json_number(json, "balance_error", result->mass * run->balance_error);
    if (result->setup->is_generated)
        json_unsigned(json, "seed", result->setup->seed);
    else
        json_null(json, "seed");
    ground_write_json(&result->setup->file, json);
    write_drive(json, result);
}

static bool write_rows(struct csv *csv, const struct marble *marble, double mass)
{
    for (int i = 0; i < marble->count; i++) {
        const struct row row = row_of(marble, i, mass);
        csv_numbers(csv, row.values, COUNT_OF(row.values));
        csv_string(csv, mode_names[marble->balls[i].mode]);
        if (!csv_end_row(csv))
            return false;
    }
    return true;
}

void marble_write_csv(const void *solved, struct csv *csv)
{
    const struct marble_result *result = solved;
    const struct marble_run *run = &result->run;
    const size_t count = sample_count(run->last->time, result->sample_spacing);
    struct marble_replay replay = marble_replay_begin(&run->trial);

    csv_header(csv, "t,ball,x,y,z,vx,vy,vz,twist,qw,qx,qy,qz,energy,mode");
    for (size_t i = 0; i < count; i++) {
        const double time = sample_time(i, run->last->time, result->sample_spacing);
        if (!write_rows(csv, i + 1 < count ? marble_replay_at(&replay, time) : run->last,
                        result->mass))
            break;
    }
    marble_replay_end(&replay);
}
