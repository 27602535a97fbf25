#include "modes/hoop/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/number.h"
#include "modes/hoop/loop_summary.h"
#include "modes/hoop/result.h"
#include "sim/hoop/poles.h"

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
    const struct hoop_last_quarter *last_quarter = &run->metrics.last_quarter;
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
                 degrees(fmax(run->last.target - last_quarter->least_lean,
                              last_quarter->greatest_lean - run->last.target))
                     .text);
        break;
    case HOOP_OFFSET:
        snprintf(text, size, "holds an offset of %s deg",
                 degrees(run->last.state.lean - run->last.target).text);
        break;
    case HOOP_OSCILLATES:
    case HOOP_WOBBLES:
        snprintf(text, size, "%s from %s to %s deg", outcome_names[run->outcome],
                 degrees(last_quarter->least_lean).text, degrees(last_quarter->greatest_lean).text);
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
static double friction_needed(const struct hoop_metrics *metrics)
{
    return isnan(metrics->lift_time) ? metrics->friction_needed : NAN;
}

/* Empty if the run keeps within what the ground can do. */
static struct phrase contact_phrase(const struct hoop_run *run)
{
    const struct hoop_metrics *metrics = &run->metrics;
    const struct number_text given = number_brief(run->scenario.friction, 3);
    const struct number_text slip = number_brief(metrics->slip_time, 3);
    const struct number_text lift = number_brief(metrics->lift_time, 3);
    struct phrase phrase = {""};

    if (metrics->slip_time < metrics->lift_time)
        snprintf(phrase.text, sizeof phrase.text,
                 "needs friction over %s from %s s, and would lift off at %s s", given.text,
                 slip.text, lift.text);
    else if (!isnan(metrics->lift_time))
        snprintf(phrase.text, sizeof phrase.text, "would lift off at %s s", lift.text);
    else if (!isnan(metrics->slip_time))
        snprintf(phrase.text, sizeof phrase.text,
                 "needs more friction than the ground's %s from %s s, up to %s", given.text,
                 slip.text, number_brief(metrics->friction_needed, 3).text);
    return phrase;
}

static bool is_seeded(const struct hoop_run *run)
{
    return run->scenario.hoop.bumps.amplitude > 0.0 || run->scenario.noise > 0.0;
}

static bool is_stable(const struct hoop_scenario *scenario, struct pid_gains gains, double speed)
{
    const struct hoop_loop loop = hoop_loop_of(scenario, speed);
    return hoop_loop_decays(&loop, gains, 0.0);
}

/* The wobble quickens with speed, until the controller samples too seldom to damp it. */
static void note_unstable_at_speed(const struct hoop_run *run, struct summary *summary)
{
    const struct hoop_scenario *scenario = &run->scenario;
    const double speed = hoop_speed(&scenario->hoop, &run->last.state);

    if (!scenario->external && run->outcome != HOOP_SETTLES &&
        fabs(speed) > fabs(scenario->speed) &&
        is_stable(scenario, scenario->gains, scenario->speed) &&
        !is_stable(scenario, run->last.gains, speed))
        summary_note(summary, COLOUR_WARNING,
                     "At its final %s m/s the loop is unstable; lower --push or --period.",
                     number_brief(speed, 3).text);
}

/* A user who types some of the gains may not expect the scenario to supply the others. */
static void summarise_gains(const struct hoop_setup *setup, struct pid_gains gains,
                            struct summary *summary)
{
    static const char *const options[] = {"kp", "ki", "kd"};
    static const char *const labels[] = {"Kp", "Ki", "Kd"};
    const double values[] = {gains.kp, gains.ki, gains.kd};
    char inherited[16] = "";
    bool has_typed = false;

    for (int i = 0; i < 3; i++) {
        const size_t used = strlen(inherited);
        if (options_source(setup->options, options[i]) == FROM_USER)
            has_typed = true;
        else if (values[i] != 0.0 && values[i] == options_real(setup->options, options[i]))
            snprintf(inherited + used, sizeof inherited - used, "%s%s", used ? " and " : "",
                     labels[i]);
    }
    if (has_typed && *inherited)
        summary_add(summary, "%s (%s from %s)", gains_phrase(gains).text, inherited, setup->name);
    else
        summary_add(summary, "%s", gains_phrase(gains).text);
}

static void summarise_controller(const struct hoop_scenario *scenario, struct summary *summary)
{
    if (scenario->target != 0.0)
        summary_add(summary, "target %s deg", degrees(scenario->target).text);
    if (scenario->delay > 0.0)
        summary_add(summary, "delay %s s", number_brief(scenario->delay, 3).text);
    if (scenario->noise > 0.0)
        summary_add(summary, "noise %s deg", degrees(scenario->noise).text);
    if (scenario->derivative_filter > 0.0 && !scenario->external)
        summary_add(summary, "D filter %s s", number_brief(scenario->derivative_filter, 3).text);
    if (scenario->anti_windup)
        summary_add(summary, "anti-windup");
}

static void summarise_run(const struct hoop_run *run, const struct hoop_setup *setup,
                          const struct study_view *view, struct summary *summary)
{
    const struct hoop_scenario *scenario = &run->scenario;
    const bool planar = scenario->hoop.model == HOOP_PLANAR;

    summary_add(summary, "%s", outcome_phrase(run).text);
    if (!isnan(run->overshoot))
        summary_add(summary, "overshoot %s%%", number_brief(100.0 * run->overshoot, 3).text);
    summary_add(summary, "at torque limit %s s (%.0f%%)",
                number_brief(run->metrics.saturated_time, 3).text, 100.0 * run->saturated_fraction);
    if (scenario->external)
        summary_add(summary, "controlled by a program");
    else
        summarise_gains(setup, scenario->gains, summary);
    summarise_controller(scenario, summary);
    if (scenario->adaptive)
        summary_add(summary, "adapted to %s",
                    gains_phrase(hoop_trace_at(&run->trace, view->time).gains).text);
    summary_add(summary, "critical speed %s m/s%s",
                number_brief(hoop_critical_speed(&scenario->hoop), 3).text,
                planar ? " (no effect: planar model)" : "");
    if (is_seeded(run))
        summary_add(summary, "seed %" PRIu64, scenario->hoop.bumps.seed);

    const struct phrase contact = contact_phrase(run);
    if (contact.text[0])
        summary_note(summary, COLOUR_WARNING, "This run %s.", contact.text);
    if (setup->push_before_tuning != 0.0)
        summary_note(
            summary, COLOUR_WARNING,
            "Tuned at --push %s: no gains hold so light a hoop at the speed that %s N gives it.",
            number_brief(scenario->push, 6).text, number_brief(setup->push_before_tuning, 3).text);
    note_unstable_at_speed(run, summary);
}

static void summarise_overlay(const struct hoop_result *result, struct summary *summary)
{
    const struct hoop_run *seeded = NULL;

    for (size_t i = 0; i < result->count; i++) {
        const struct hoop_run *run = &result->runs[i];
        const struct phrase contact = contact_phrase(run);
        summary_note(summary, colour_series((int)i),
                     "%s: %s, overshoot %.0f%%, at limit %.0f%%%s%s", result->names[i],
                     outcome_phrase(run).text, isnan(run->overshoot) ? 0.0 : 100.0 * run->overshoot,
                     100.0 * run->saturated_fraction, contact.text[0] ? "; " : "", contact.text);
        if (is_seeded(run) && !seeded)
            seeded = run;
    }
    summary_add(summary, "critical speed %s m/s",
                number_brief(hoop_critical_speed(&result->runs[0].scenario.hoop), 3).text);
    if (seeded)
        summary_add(summary, "seed %" PRIu64, seeded->scenario.hoop.bumps.seed);
}

void hoop_summarise(const void *solved, const struct study_view *view, struct summary *summary)
{
    const struct hoop_result *result = solved;

    if (hoop_summarise_loop(result, hoop_result_page(result, view), summary)) {
        const struct hoop_scenario *scenario = &result->runs[0].scenario;
        if (result->count == 1) {
            summarise_gains(result->setups[0], scenario->gains, summary);
            summarise_controller(scenario, summary);
            summary_add(summary, "for small leans at %s m/s",
                        number_brief(scenario->speed, 3).text);
        }
        return;
    }
    if (result->count > 1) {
        summarise_overlay(result, summary);
        return;
    }
    summarise_run(&result->runs[0], result->setups[0], view, summary);
    if (result->note && hoop_result_page(result, view) == HOOP_PAGE_ALL)
        summary_note(summary, COLOUR_FAINT, "%s", result->note);
}

static void write_gains(struct json *json, struct pid_gains gains)
{
    json_number(json, "kp", gains.kp);
    json_number(json, "ki", gains.ki);
    json_number(json, "kd", gains.kd);
}

/* A program has no gains, so nothing is known of its loop. */
static void write_loop(struct json *json, const struct hoop_scenario *scenario,
                       const struct hoop_margins *margins)
{
    if (scenario->external) {
        json_null(json, "stable");
        json_null(json, "poles");
    } else {
        const struct hoop_loop loop = hoop_loop_of(scenario, scenario->speed);
        struct hoop_poles poles;
        hoop_poles(&poles, &loop, scenario->gains);
        json_bool(json, "stable", margins->is_stable);
        json_open_array(json, "poles");
        for (int i = 0; i < poles.count; i++)
            json_pair(json, NULL, poles.at[i]);
        json_close_array(json);
    }
    json_number(json, "gain_margin_low", margins->gain_low);
    json_number(json, "gain_margin_high", margins->gain_high);
    json_number(json, "phase_margin_deg", to_degrees(margins->phase));
    json_number(json, "crossover", margins->crossover);
    json_number(json, "delay_margin", margins->delay);
}

static void write_run(struct json *json, const struct hoop_result *result, size_t index)
{
    const struct hoop_run *run = &result->runs[index];
    const struct pid_gains none = {NAN, NAN, NAN};
    const struct hoop *hoop = &run->scenario.hoop;
    const bool fallen = run->outcome == HOOP_FALLS;

    json_string(json, "scenario", result->names[index]);
    json_string(json, "model", hoop->model == HOOP_FULL ? "full" : "planar");
    json_string(json, "outcome", outcome_names[run->outcome]);
    json_bool(json, "fallen", fallen);
    json_number(json, "fall_time", fallen ? run->last.time : NAN);
    json_number(json, "settle_time", run->settle_time);
    json_number(json, "peak_lean_rad", run->peak_lean);
    json_number(json, "overshoot", run->overshoot);
    json_number(json, "saturated_fraction", run->saturated_fraction);
    json_number(json, "critical_speed", hoop_critical_speed(hoop));
    write_gains(json, run->scenario.external ? none : run->scenario.gains);
    json_open_object(json, "final_gains");
    write_gains(json, run->scenario.external ? none : run->last.gains);
    json_close_object(json);
    json_number(json, "distance", run->last.state.distance);
    json_number(json, "friction_needed", friction_needed(&run->metrics));
    json_number(json, "slip_time", run->metrics.slip_time);
    json_number(json, "lift_time", run->metrics.lift_time);
    if (is_seeded(run))
        json_unsigned(json, "seed", hoop->bumps.seed);
    else
        json_null(json, "seed");
    json_number(json, "push", run->scenario.push);
    write_loop(json, &run->scenario, &result->margins[index]);
}

void hoop_write_json(const void *solved, struct json *json)
{
    const struct hoop_result *result = solved;

    if (result->count == 1) {
        write_run(json, result, 0);
        return;
    }
    json_open_array(json, "runs");
    for (size_t i = 0; i < result->count; i++) {
        json_open_object(json, NULL);
        write_run(json, result, i);
        json_close_object(json);
    }
    json_close_array(json);
}
