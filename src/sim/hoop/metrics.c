#include "sim/hoop/metrics.h"

#include "base/maths.h"

struct hoop_metrics hoop_metrics_start(const struct hoop_motion *motion)
{
    return (struct hoop_metrics){
        .least_lean = motion->state.lean,
        .greatest_lean = motion->state.lean,
        .first_error = motion->state.lean - motion->scenario.target,
        .slip_time = NAN,
        .lift_time = NAN,
        .last_quarter = {.start = 0.75 * motion->scenario.duration,
                         .least_lean = INFINITY,
                         .greatest_lean = -INFINITY},
    };
}

static void widen(double *least, double *greatest, double value)
{
    if (value < *least)
        *least = value;
    if (value > *greatest)
        *greatest = value;
}

static void note_lean(struct hoop_metrics *metrics, double time, double lean, double target)
{
    const double error = lean - target;
    widen(&metrics->least_lean, &metrics->greatest_lean, lean);
    if (time >= metrics->last_quarter.start)
        widen(&metrics->last_quarter.least_lean, &metrics->last_quarter.greatest_lean, lean);
    if (fabs(error) > HOOP_SETTLED_LEAN)
        metrics->unsettled_until = time;
    if (error * metrics->first_error < 0.0 && fabs(error) > metrics->past_target)
        metrics->past_target = fabs(error);
}

static void note_last_quarter(struct hoop_last_quarter *last_quarter,
                              const struct hoop_sample *before, const struct hoop_motion *motion)
{
    const double share = (motion->time - before->time) / motion->pid.period;
    last_quarter->samples += share;
    if (fabs(motion->torque) >= motion->pid.limit)
        last_quarter->saturated_samples += share;
    if (before->torque * motion->torque < 0.0)
        last_quarter->torque_reversals++;
    if (before->state.lean_rate * motion->state.lean_rate < 0.0)
        last_quarter->lean_reversals++;
}

void hoop_metrics_step(struct hoop_metrics *metrics, const struct hoop_sample *before,
                       const struct hoop_motion *motion)
{
    const union hoop_state *from = &before->state;
    const union hoop_state *to = &motion->state;
    const double step = motion->time - before->time;
    const double from_error = from->lean - before->target;
    const double to_error = to->lean - before->target;

    if (from->lean_rate * to->lean_rate < 0.0) {
        /* The lean turned within the step, at the top of a parabola. */
        const double rise = step * from->lean_rate / (from->lean_rate - to->lean_rate);
        note_lean(metrics, before->time + rise, from->lean + from->lean_rate * rise / 2.0,
                  before->target);
    }
    if (motion->scenario.target != before->target) {
        metrics->first_error = to->lean - motion->scenario.target;
        metrics->past_target = 0.0;
    }
    note_lean(metrics, motion->time, to->lean, motion->scenario.target);
    if (fabs(from_error) > HOOP_SETTLED_LEAN && fabs(to_error) <= HOOP_SETTLED_LEAN) {
        const double edge = copysign(HOOP_SETTLED_LEAN, from_error);
        const double crossing = before->time + step * (from_error - edge) / (from_error - to_error);
        metrics->unsettled_until = fmax(metrics->unsettled_until, crossing);
    }
    if (fabs(before->torque) >= motion->pid.limit)
        metrics->saturated_time += step;
    if (motion->time >= metrics->last_quarter.start)
        note_last_quarter(&metrics->last_quarter, before, motion);
}

void hoop_metrics_contact(struct hoop_metrics *metrics, const struct hoop_motion *motion)
{
    const struct hoop_inputs inputs = hoop_motion_inputs(motion);
    const struct hoop_contact contact =
        hoop_contact(&motion->scenario.hoop, &motion->state, &inputs);

    if (contact.load <= 0.0) {
        if (isnan(metrics->lift_time))
            metrics->lift_time = motion->time;
        return;
    }
    const double needed = contact.friction / contact.load;
    metrics->friction_needed = fmax(metrics->friction_needed, needed);
    if (needed > motion->scenario.friction && isnan(metrics->slip_time))
        metrics->slip_time = motion->time;
}

double hoop_settle_time(const struct hoop_metrics *metrics, const struct hoop_motion *motion)
{
    const bool ever_unsettled = metrics->unsettled_until > 0.0;
    if (motion->fallen || (ever_unsettled && metrics->unsettled_until > motion->time - 1.0))
        return NAN;
    return metrics->unsettled_until;
}

enum hoop_outcome hoop_outcome(const struct hoop_metrics *metrics, const struct hoop_motion *motion)
{
    const struct hoop_last_quarter *last_quarter = &metrics->last_quarter;
    const double swing = last_quarter->greatest_lean - last_quarter->least_lean;
    const double target = motion->scenario.target;
    const double offset = fabs(motion->state.lean - target);

    if (motion->fallen)
        return HOOP_FALLS;
    /* A swing that reverses the torque every few samples belongs to the sampling, not the hoop. */
    if (last_quarter->saturated_samples > 0.1 * last_quarter->samples &&
        last_quarter->torque_reversals >= 3.0 &&
        last_quarter->torque_reversals > 0.25 * last_quarter->samples)
        return HOOP_CHATTERS;
    if (!isnan(hoop_settle_time(metrics, motion)))
        return HOOP_SETTLES;
    if (offset > HOOP_SETTLED_LEAN && swing < 0.02 * offset && motion->time >= 1.0)
        return HOOP_OFFSET;
    if (last_quarter->lean_reversals < 2)
        return HOOP_UNSETTLED;
    return last_quarter->least_lean < target && target < last_quarter->greatest_lean
               ? HOOP_OSCILLATES
               : HOOP_WOBBLES;
}
