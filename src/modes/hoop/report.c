#include "modes/hoop/report.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/maths.h"
#include "base/number.h"
#include "engine/common_options.h"
#include "modes/hoop/result.h"
#include "sim/hoop/loop.h"

static const char *const outcome_names[] = {
    [HOOP_FALLS] = "falls",         [HOOP_CHATTERS] = "chatters",     [HOOP_SETTLES] = "settles",
    [HOOP_OFFSET] = "offset",       [HOOP_OSCILLATES] = "oscillates", [HOOP_WOBBLES] = "wobbles",
    [HOOP_UNSETTLED] = "unsettled",
};

struct phrase {
    char text[160];
};

static struct number_text degrees(double radians)
{
    return number_brief(to_degrees(radians), 3);
}

static struct phrase outcome_phrase(const struct hoop_run *run)
{
    const struct hoop_ending *ending = &run->measures.ending;
    struct phrase phrase;
    char *text = phrase.text;
    const size_t size = sizeof phrase.text;

    switch (run->outcome) {
    case HOOP_FALLS:
        snprintf(text, size, "falls at %s s", number_brief(run->last.time, 3).text);
        break;
    case HOOP_SETTLES:
        snprintf(text, size, "settles in %s s", number_brief(run->settle_time, 3).text);
        break;
    case HOOP_CHATTERS:
        snprintf(text, size, "chatters within %s deg",
                 degrees(fmax(-ending->least_lean, ending->greatest_lean)).text);
        break;
    case HOOP_OFFSET:
        snprintf(text, size, "holds an offset of %s deg", degrees(run->last.state.lean).text);
        break;
    case HOOP_OSCILLATES:
    case HOOP_WOBBLES:
        snprintf(text, size, "%s from %s to %s deg", outcome_names[run->outcome],
                 degrees(ending->least_lean).text, degrees(ending->greatest_lean).text);
        break;
    case HOOP_UNSETTLED:
        snprintf(text, size, "has not settled by %s s", number_brief(run->last.time, 3).text);
        break;
    }
    return phrase;
}

static struct phrase gains_phrase(struct pid_gains gains)
{
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "Kp %s Ki %s Kd %s", number_brief(gains.kp, 4).text,
             number_brief(gains.ki, 4).text, number_brief(gains.kd, 4).text);
    return phrase;
}

/* As the lift-off nears, the friction needed passes every bound. */
static double friction_needed(const struct hoop_measures *measures)
{
    return isnan(measures->lift_time) ? measures->friction_needed : NAN;
}

/* Empty if the run keeps within what the ground can do. */
static struct phrase grip_phrase(const struct hoop_run *run)
{
    const struct hoop_measures *measures = &run->measures;
    const struct number_text given = number_brief(run->scenario.friction, 3);
    const struct number_text slip = number_brief(measures->slip_time, 3);
    const struct number_text lift = number_brief(measures->lift_time, 3);
    struct phrase phrase = {""};

    if (measures->slip_time < measures->lift_time)
        snprintf(phrase.text, sizeof phrase.text,
                 "needs friction over %s from %s s, and would lift off at %s s", given.text,
                 slip.text, lift.text);
    else if (!isnan(measures->lift_time))
        snprintf(phrase.text, sizeof phrase.text, "would lift off at %s s", lift.text);
    else if (!isnan(measures->slip_time))
        snprintf(phrase.text, sizeof phrase.text,
                 "needs more friction than the ground's %s from %s s, up to %s", given.text,
                 slip.text, number_brief(measures->friction_needed, 3).text);
    return phrase;
}

static bool is_bumpy(const struct hoop_run *run)
{
    return run->scenario.hoop.ground.bumps > 0.0;
}

static bool is_stable(const struct hoop_scenario *scenario, struct pid_gains gains, double speed)
{
    const struct hoop_loop loop = hoop_loop(&scenario->hoop, scenario->period, speed);
    return hoop_loop_decays(&loop, gains, 0.0);
}

/* The wobble quickens with speed, until the controller samples too seldom to damp it. */
static void note_outrun_controller(const struct hoop_run *run, struct summary *summary)
{
    const struct hoop_scenario *scenario = &run->scenario;
    const double speed = hoop_speed(&scenario->hoop, &run->last.state);

    if (run->outcome != HOOP_SETTLES && fabs(speed) > fabs(scenario->speed) &&
        is_stable(scenario, scenario->gains, scenario->speed) &&
        !is_stable(scenario, run->last.gains, speed))
        summary_note(summary, COLOUR_WARNING,
                     "At its final %s m/s the loop is unstable; lower --push or --period.",
                     number_brief(speed, 3).text);
}

static void summarise_run(const struct hoop_run *run, const struct view *view,
                          struct summary *summary)
{
    const struct hoop_scenario *scenario = &run->scenario;
    const bool planar = scenario->hoop.model == HOOP_PLANAR;

    summary_add(summary, "%s", outcome_phrase(run).text);
    if (!isnan(run->overshoot))
        summary_add(summary, "overshoot %s%%", number_brief(100.0 * run->overshoot, 3).text);
    summary_add(summary, "at torque limit %s s (%.0f%%)",
                number_brief(run->measures.saturated_time, 3).text,
                100.0 * run->saturated_fraction);
    summary_add(summary, "%s", gains_phrase(scenario->gains).text);
    if (scenario->anti_windup)
        summary_add(summary, "anti-windup");
    if (scenario->adaptive)
        summary_add(summary, "adapted to %s",
                    gains_phrase(hoop_trace_at(&run->trace, view->time).gains).text);
    summary_add(summary, "critical speed %s m/s%s",
                number_brief(hoop_critical_speed(&scenario->hoop), 3).text,
                planar ? " (no effect: planar model)" : "");
    if (is_bumpy(run))
        summary_add(summary, "seed %" PRIu64, scenario->hoop.ground.seed);

    const struct phrase grip = grip_phrase(run);
    if (grip.text[0])
        summary_note(summary, COLOUR_WARNING, "This run %s.", grip.text);
    note_outrun_controller(run, summary);
}

static void summarise_overlay(const struct hoop_result *result, struct summary *summary)
{
    const struct hoop_run *bumpy = NULL;

    for (size_t i = 0; i < result->count; i++) {
        const struct hoop_run *run = &result->runs[i];
        const struct phrase grip = grip_phrase(run);
        summary_note(summary, colour_series((int)i),
                     "%s: %s, overshoot %.0f%%, at limit %.0f%%%s%s", result->names[i],
                     outcome_phrase(run).text, isnan(run->overshoot) ? 0.0 : 100.0 * run->overshoot,
                     100.0 * run->saturated_fraction, grip.text[0] ? "; " : "", grip.text);
        if (is_bumpy(run) && !bumpy)
            bumpy = run;
    }
    summary_add(summary, "critical speed %s m/s",
                number_brief(hoop_critical_speed(&result->runs[0].scenario.hoop), 3).text);
    if (bumpy)
        summary_add(summary, "seed %" PRIu64, bumpy->scenario.hoop.ground.seed);
}

void hoop_summarise(const void *solved, const struct view *view, struct summary *summary)
{
    const struct hoop_result *result = solved;

    if (result->count > 1) {
        summarise_overlay(result, summary);
        return;
    }
    summarise_run(&result->runs[0], view, summary);
    if (result->note && hoop_result_page(result, view) == HOOP_PAGE_ALL)
        summary_note(summary, COLOUR_FAINT, "%s", result->note);
}

static void write_gains(struct json *json, struct pid_gains gains)
{
    json_number(json, "kp", gains.kp);
    json_number(json, "ki", gains.ki);
    json_number(json, "kd", gains.kd);
}

static void write_run(struct json *json, const char *name, const struct hoop_run *run)
{
    const struct hoop *hoop = &run->scenario.hoop;
    const bool fallen = run->outcome == HOOP_FALLS;

    json_string(json, "scenario", name);
    json_string(json, "model", hoop->model == HOOP_FULL ? "full" : "planar");
    json_string(json, "outcome", outcome_names[run->outcome]);
    json_bool(json, "fallen", fallen);
    json_number(json, "fall_time", fallen ? run->last.time : NAN);
    json_number(json, "settle_time", run->settle_time);
    json_number(json, "peak_lean_rad", run->peak_lean);
    json_number(json, "overshoot", run->overshoot);
    json_number(json, "saturated_fraction", run->saturated_fraction);
    json_number(json, "critical_speed", hoop_critical_speed(hoop));
    write_gains(json, run->scenario.gains);
    json_open_object(json, "final_gains");
    write_gains(json, run->last.gains);
    json_close_object(json);
    json_number(json, "distance", run->last.state.distance);
    json_number(json, "friction_needed", friction_needed(&run->measures));
    json_number(json, "slip_time", run->measures.slip_time);
    json_number(json, "lift_time", run->measures.lift_time);
    if (is_bumpy(run))
        json_unsigned(json, "seed", hoop->ground.seed);
    else
        json_null(json, "seed");
}

void hoop_write_json(const void *solved, struct json *json)
{
    const struct hoop_result *result = solved;

    if (result->count == 1) {
        write_run(json, result->names[0], &result->runs[0]);
        return;
    }
    json_open_array(json, "runs");
    for (size_t i = 0; i < result->count; i++) {
        json_open_object(json, NULL);
        write_run(json, result->names[i], &result->runs[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

/* The trace is thinned and interpolated, so the rows come from running the scenario again. */
static bool write_rows(struct csv *csv, const struct hoop_run *run, double spacing,
                       const char *name)
{
    const struct hoop *hoop = &run->scenario.hoop;
    const size_t rows = sample_count(run->last.time, spacing);
    struct hoop_motion motion = hoop_motion_start(&run->scenario);

    for (size_t row = 0; row < rows; row++) {
        const double time = sample_time(row, run->last.time, spacing);
        const struct hoop_sample sample = hoop_motion_at(&motion, time);
        csv_number(csv, time);
        csv_number(csv, sample.state.lean);
        csv_number(csv, sample.state.lean_rate);
        csv_number(csv, hoop_speed(hoop, &sample.state));
        csv_number(csv, sample.state.heading);
        csv_number(csv, sample.state.x);
        csv_number(csv, sample.state.y);
        csv_number(csv, sample.torque);
        csv_number(csv, hoop_energy(hoop, &sample.state));
        if (name)
            csv_string(csv, name);
        if (!csv_end_row(csv))
            return false;
    }
    return true;
}

#define COLUMNS "t,lean_rad,lean_rate,speed,heading_rad,x,y,torque,energy"

void hoop_write_csv(const void *solved, struct csv *csv)
{
    const struct hoop_result *result = solved;
    const bool several = result->count > 1;

    csv_header(csv, several ? COLUMNS ",scenario" : COLUMNS);
    for (size_t i = 0; i < result->count; i++) {
        const char *name = several ? result->names[i] : NULL;
        if (!write_rows(csv, &result->runs[i], result->sample_spacing, name))
            return;
    }
}
