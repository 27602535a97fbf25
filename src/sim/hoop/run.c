#include "sim/hoop/run.h"

#include "base/cancel.h"
#include "base/maths.h"

/* A run may take this many steps for each controller period, and the reserve besides. */
static const double steps_per_sample = 12.0;
static const double reserve_steps = 1e7;

/* Between the controller's samples, the trace takes one step in this many. */
enum { STEPS_PER_TRACE_SAMPLE = 8 };

static bool refuse_too_many_steps(const struct hoop_motion *motion, struct error *err)
{
    const struct hoop *hoop = &motion->scenario.hoop;
    const double duration = motion->scenario.duration;
    const double drag_rate = 3.0 * hoop->yaw_drag / hoop_lean_inertia(hoop);

    if (drag_rate > fmax(2.0 * fabs(motion->state.roll_rate), hoop_topple_rate(hoop)))
        return error_set(err,
                         "yaw-drag %g needs over %.0f steps for %g s; lower it or the time, "
                         "or use model planar for a hoop that cannot turn",
                         hoop->yaw_drag, reserve_steps, duration);
    return error_set(err,
                     "a hoop of radius %g m reaching %.3g m/s needs over %.0f steps for %g s; "
                     "lower the time, speed or push, or raise the radius",
                     hoop->radius, hoop_speed(hoop, &motion->state), reserve_steps, duration);
}

static double steps_allowed(double samples)
{
    return reserve_steps + steps_per_sample * samples;
}

/* Roughly, from the starting speed and the first push alone. */
static double typical_speed(const struct hoop_scenario *scenario)
{
    const double force = fmax(fabs(scenario->push) - hoop_resisting_force(&scenario->hoop), 0.0);
    double time = scenario->duration;
    for (size_t i = 0; i < scenario->event_count; i++)
        if (scenario->events[i].kind == HOOP_EVENT_PUSH)
            time = fmin(time, scenario->events[i].time);
    return fabs(scenario->speed) + force * time / (4.0 * scenario->hoop.mass);
}

bool hoop_scenario_check(const struct hoop_scenario *scenario, struct error *err)
{
    const double samples = scenario->duration / scenario->period;
    if (samples > HOOP_MOST_SAMPLES + 0.5)
        return error_set(err,
                         "time %g at period %g is %.0f controller steps, and the limit is "
                         "%d; lower the time or raise the period",
                         scenario->duration, scenario->period, samples, HOOP_MOST_SAMPLES);
    if (hoop_scenario_delay_samples(scenario) > HOOP_MOST_DELAY_SAMPLES)
        return error_set(err,
                         "delay %g is over %d periods of %g s; lower the delay or raise the period",
                         scenario->delay, HOOP_MOST_DELAY_SAMPLES, scenario->period);

    struct hoop_motion motion = hoop_motion_start(scenario);
    const struct hoop_inputs none = {0};
    motion.state.roll_rate = typical_speed(scenario) / scenario->hoop.radius;
    const double fastest_rate = hoop_fastest_rate(&scenario->hoop, &motion.state, &none);
    if (scenario->duration * fastest_rate / motion.step_fraction > steps_allowed(samples))
        return refuse_too_many_steps(&motion, err);
    return true;
}

static void conclude(struct hoop_run *run, const struct hoop_motion *motion)
{
    const struct hoop_metrics *metrics = &run->metrics;
    const double way = fabs(metrics->first_error);

    run->last = hoop_motion_now(motion);
    hoop_trace_finish(&run->trace, &run->last);
    run->outcome = hoop_outcome(metrics, motion);
    run->settle_time = hoop_settle_time(metrics, motion);
    run->peak_lean = fmax(fabs(metrics->least_lean), fabs(metrics->greatest_lean));
    run->overshoot = way > 1e-12 ? metrics->past_target / way : NAN;
    run->saturated_fraction =
        motion->time > 0.0 ? fmin(metrics->saturated_time / motion->time, 1.0) : 0.0;
}

bool hoop_run(struct hoop_run *run, const struct hoop_scenario *scenario, struct error *err)
{
    if (!hoop_scenario_check(scenario, err))
        return false;

    struct hoop_motion motion = hoop_motion_start(scenario);
    int64_t traced_samples = 0;
    int64_t traced_step = 0;

    *run = (struct hoop_run){.scenario = *scenario, .metrics = hoop_metrics_start(&motion)};
    for (int64_t step = 0; !hoop_motion_is_over(&motion); step++) {
        const struct hoop_sample before = hoop_motion_now(&motion);
        if (motion.samples > traced_samples || step - traced_step >= STEPS_PER_TRACE_SAMPLE) {
            if (cancel_is_requested()) {
                hoop_run_free(run);
                return error_set(err, "cancelled");
            }
            if ((double)step > steps_allowed((double)motion.samples)) {
                hoop_run_free(run);
                return refuse_too_many_steps(&motion, err);
            }
            hoop_trace_add(&run->trace, &before);
            hoop_metrics_contact(&run->metrics, &motion);
            traced_samples = motion.samples;
            traced_step = step;
        }
        hoop_motion_step(&motion, INFINITY);
        hoop_metrics_step(&run->metrics, &before, &motion);
    }
    if (scenario->external && scenario->external->has_failed) {
        hoop_run_free(run);
        *err = scenario->external->failure;
        return false;
    }
    if (motion.time > 0.0)
        hoop_metrics_contact(&run->metrics, &motion);
    conclude(run, &motion);
    return true;
}

void hoop_run_free(struct hoop_run *run)
{
    hoop_trace_free(&run->trace);
}
