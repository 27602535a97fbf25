#include "modes/roll/report.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/common_options.h"
#include "modes/roll/result.h"

static const char *const mode_names[ROLL_BALL_MODE_COUNT] = {"roll", "slip", "fly", "rest"};
static const char *const columns[] = {"t", "x", "y", "vx", "vy", "spin", "energy"};

struct row {
    double values[COUNT_OF(columns)];
};

static struct row row_of(const struct roll_ball *ball, const struct roll_physics *physics,
                         double mass)
{
    return (struct row){{ball->time, ball->centre.x, ball->centre.y, ball->velocity.x,
                         ball->velocity.y, ball->spin,
                         mass * roll_ball_total_energy(ball, physics)}};
}

/* To the centimetre or so, however far from zero. */
static struct number_text place_text(double x)
{
    return number_brief(x, fabs(x) < 10.0 ? 3 : floor_int(log10(fabs(x))) + 3);
}

/* Rounded up, so that whoever types it in gets there. */
static struct number_text speed_text(double speed)
{
    const double unit = speed == 0.0 ? 1.0 : pow(10.0, floor(log10(fabs(speed))) - 3.0);
    return number_brief(sign(speed) * ceil(fabs(speed) / unit) * unit, 4);
}

static bool is_over_at_once(const struct roll_run *run)
{
    return run->outcome != ROLL_OUTCOME_TIME && run->last.time < 1e-6;
}

static void summarise_outcome(const struct roll_result *result, struct summary *summary)
{
    const struct roll_run *run = roll_main_run(result);
    const char *body = roll_body_names[result->body];
    const struct number_text time = number_brief(run->last.time, 4);
    const struct number_text x = place_text(roll_ball_x(&run->last, &run->trial.physics));

    if (is_over_at_once(run))
        summary_add(summary, "%s %s where it starts", body,
                    run->outcome == ROLL_OUTCOME_REST ? "rests" : "rolls off the end");
    else if (run->outcome == ROLL_OUTCOME_REST)
        summary_add(summary, "%s rests at x %s m after %s s", body, x.text, time.text);
    else if (run->outcome == ROLL_OUTCOME_TIME)
        summary_add(summary, "%s still moving at x %s m after %s s", body, x.text, time.text);
    else
        summary_add(summary, "%s leaves to the %s after %s s", body,
                    run->outcome == ROLL_OUTCOME_LEFT ? "left" : "right", time.text);
}

static void summarise_goal(const struct roll_result *result, struct summary *summary)
{
    const struct roll_run *run = roll_main_run(result);
    const struct roll_least_speed *least_speed = &result->least_speed;
    const double farthest = roll_trial_goal_side(&run->trial) > 0 ? run->most_x : run->least_x;
    char need[80] = "";

    if (least_speed->speed == 0.0)
        snprintf(need, sizeof need, "; it needs no launch speed");
    else if (!isnan(least_speed->speed))
        snprintf(need, sizeof need, "; the least launch speed is %s m/s",
                 speed_text(least_speed->speed).text);

    if (!isnan(run->goal_time))
        summary_note(summary, COLOUR_GOOD, "Reaches the goal after %s s%s.",
                     number_brief(run->goal_time, 4).text, need);
    else if (need[0])
        summary_note(summary, COLOUR_WARNING, "Falls short of the goal at x %s m%s.",
                     place_text(farthest).text, need);
    else
        summary_note(summary, COLOUR_BAD, "No launch up to %.0f m/s reaches the goal: %s x %s m.",
                     ROLL_MOST_SPEED,
                     least_speed->timed_out ? "the time runs out at" : "it never gets past",
                     place_text(least_speed->nearest).text);
}

static void summarise_track(const struct roll_setup *setup, struct summary *summary)
{
    const struct terrain_source *source = &setup->source;
    if (source->format == TERRAIN_POINTS)
        return;
    summary_add(summary, "%s of %s m", source->format == TERRAIN_GPX ? "GPX track" : "track",
                number_brief(roll_terrain_right(&setup->terrain), 4).text);
    if (source->incomplete > 0)
        summary_add(summary, "%zu incomplete point%s left out", source->incomplete,
                    source->incomplete == 1 ? "" : "s");
    if (source->tracks > 1)
        summary_note(summary, COLOUR_WARNING, "The file's %zu tracks were joined end to end.",
                     source->tracks);
}

static void summarise_terrains(const struct roll_result *result, struct summary *summary)
{
    for (int place = 0; place < result->racers; place++) {
        for (int racer = 0; racer < result->racers; racer++) {
            const double time = roll_finish_time(result, racer);
            if (!isnan(time) && roll_racers_ahead(result, racer) == place)
                summary_add(summary, "%s %s s", roll_racer_name(result, racer),
                            number_brief(time, 4).text);
            else if (isnan(time) && place + 1 == result->racers)
                summary_add(summary, "%s does not finish", roll_racer_name(result, racer));
        }
    }
    summary_add(summary, "one %s, with the settings of %s", roll_body_names[result->body],
                roll_racer_name(result, 0));
}

void roll_summarise(const void *solved, const struct study_view *view, struct summary *summary)
{
    const struct roll_result *result = solved;
    const struct roll_run *run = roll_main_run(result);
    const struct number_text error = number_brief(result->mass * run->balance_error, 2);

    (void)view;
    if (roll_races_terrains(result)) {
        summarise_terrains(result, summary);
        return;
    }
    summarise_outcome(result, summary);
    summary_add(summary, "%lld impact%s", (long long)run->impacts, run->impacts == 1 ? "" : "s");
    if (result->is_euler)
        summary_add(summary, "balance error %s J by Euler, %s J by RK4", error.text,
                    number_brief(result->mass * result->accurate.balance_error, 2).text);
    else if (result->mass * run->balance_error < 1e-9)
        summary_add(summary, "balance error < 1e-9 J");
    else
        summary_add(summary, "balance error %s J", error.text);
    summarise_track(result->setup, summary);
    if (!isnan(run->trial.goal))
        summarise_goal(result, summary);
    else if (is_over_at_once(run))
        summary_note(summary, COLOUR_WARNING,
                     "To set it going, give a speed, a drop or another start.");
}

void roll_write_final(struct json *json, const struct roll_ball *ball,
                      const struct roll_physics *physics, double mass)
{
    const struct row row = row_of(ball, physics, mass);

    json_open_object(json, "final");
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        json_number(json, columns[i], row.values[i]);
    json_string(json, "mode", mode_names[ball->mode]);
    json_close_object(json);
}

static void write_run(struct json *json, const struct roll_run *run, enum roll_body body,
                      double mass)
{
    static const char *const outcomes[] = {[ROLL_OUTCOME_TIME] = "time",
                                           [ROLL_OUTCOME_REST] = "rest",
                                           [ROLL_OUTCOME_LEFT] = "left",
                                           [ROLL_OUTCOME_RIGHT] = "right"};

    json_string(json, "body", roll_body_names[body]);
    json_string(json, "outcome", outcomes[run->outcome]);
    roll_write_final(json, &run->last, &run->trial.physics, mass);
    if (isnan(run->trial.goal))
        json_null(json, "reached_goal");
    else
        json_bool(json, "reached_goal", !isnan(run->goal_time));
    json_number(json, "goal_time", run->goal_time);
    json_integer(json, "impacts", run->impacts);
    json_number(json, "flight_time", run->time_in[ROLL_BALL_FLYING]);
    json_number(json, "slip_time", run->time_in[ROLL_BALL_SLIPPING]);
    json_number(json, "energy_lost", mass * run->last.lost);
    json_number(json, "balance_error", mass * run->balance_error);
}

static void write_terrains(const struct roll_result *result, struct json *json)
{
    json_open_array(json, "runs");
    for (int racer = 0; racer < result->racers; racer++) {
        const double time = roll_finish_time(result, racer);
        json_open_object(json, NULL);
        json_string(json, "terrain", roll_racer_name(result, racer));
        json_number(json, "finish_time", time);
        json_number(json, "place", isnan(time) ? time : 1.0 + roll_racers_ahead(result, racer));
        write_run(json, &result->runs[racer], result->body, result->mass);
        json_close_object(json);
    }
    json_close_array(json);
}

void roll_write_json(const void *solved, struct json *json)
{
    const struct roll_result *result = solved;

    if (roll_races_terrains(result)) {
        write_terrains(result, json);
        return;
    }
    write_run(json, roll_main_run(result), result->body, result->mass);
    json_number(json, "launch_speed", result->least_speed.speed);
    json_string(json, "integrator", result->is_euler ? "euler" : "rk4");
    if (result->is_euler) {
        json_open_object(json, "accurate");
        write_run(json, &result->accurate, result->body, result->mass);
        json_close_object(json);
    } else {
        json_null(json, "accurate");
    }
    json_open_array(json, "race");
    for (enum roll_body body = 0; result->is_race && body < BODY_COUNT; body++) {
        json_open_object(json, NULL);
        write_run(json, &result->runs[body], body, result->mass);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_parts(struct csv *csv, const struct roll_ball *ball,
                        const struct roll_physics *physics, double mass)
{
    const struct roll_energy energy = roll_ball_energy(ball, physics);
    const struct roll_forces forces = roll_ball_forces(ball, physics);
    const double parts[] = {energy.potential, energy.translational, energy.rotational,
                            ball->lost,       forces.normal,        forces.friction};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        csv_number(csv, mass * parts[i]);
}

static bool write_rows(struct csv *csv, const struct roll_result *result, int racer)
{
    const struct roll_run *run = &result->runs[racer];
    const size_t count = sample_count(run->last.time, result->sample_spacing);
    struct roll_sampler sampler = roll_sampler_begin(&run->trial);

    for (size_t i = 0; i < count; i++) {
        const double time = sample_time(i, run->last.time, result->sample_spacing);
        const struct roll_ball ball = i + 1 < count ? roll_sampler_at(&sampler, time) : run->last;
        const struct row row = row_of(&ball, &run->trial.physics, result->mass);
        csv_numbers(csv, row.values, COUNT_OF(row.values));
        csv_string(csv, mode_names[ball.mode]);
        if (result->is_race && !roll_races_terrains(result))
            csv_string(csv, roll_racer_name(result, racer));
        write_parts(csv, &ball, &run->trial.physics, result->mass);
        if (roll_races_terrains(result))
            csv_string(csv, roll_racer_name(result, racer));
        if (!csv_end_row(csv))
            return false;
    }
    return true;
}

void roll_write_csv(const void *solved, struct csv *csv)
{
    const struct roll_result *result = solved;
    const bool has_terrains = roll_races_terrains(result);
    char header[160];

    snprintf(header, sizeof header,
             "t,x,y,vx,vy,spin,energy,mode%s,potential,translational,rotational,lost,"
             "normal_force,friction_force%s",
             result->is_race && !has_terrains ? ",body" : "", has_terrains ? ",terrain" : "");
    csv_header(csv, header);
    for (int racer = 0; racer < result->racers; racer++)
        if (!write_rows(csv, result, racer))
            return;
}
