#include "sim/hoop/measures.h"

#include "base/maths.h"

struct hoop_measures hoop_measures_start(const struct hoop_motion *motion)
{
    return (struct hoop_measures){
        .least_lean = motion->state.lean,
        .greatest_lean = motion->state.lean,
        .first_error = motion->state.lean - motion->scenario.target,
        .slip_time = NAN,
        .lift_time = NAN,
        .ending = {.start = 0.75 * motion->scenario.duration,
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

static void note_lean(struct hoop_measures *measures, double time, double lean, double target)
{
    const double error = lean - target;
    widen(&measures->least_lean, &measures->greatest_lean, lean);
    if (time >= measures->ending.start)
        widen(&measures->ending.least_lean, &measures->ending.greatest_lean, lean);
    if (fabs(error) > HOOP_SETTLED_LEAN)
        measures->unsettled_until = time;
    if (error * measures->first_error < 0.0 && fabs(error) > measures->past_target)
        measures->past_target = fabs(error);
}

static void note_ending(struct hoop_ending *ending, const struct hoop_sample *before,
                        const struct hoop_motion *motion)
{
    const double share = (motion->time - before->time) / motion->pid.period;
    ending->samples += share;
    if (fabs(motion->torque) >= motion->pid.limit)
        ending->saturated_samples += share;
    if (before->torque * motion->torque < 0.0)
        ending->torque_reversals++;
    if (before->state.lean_rate * motion->state.lean_rate < 0.0)
        ending->lean_reversals++;
}

void hoop_measures_step(struct hoop_measures *measures, const struct hoop_sample *before,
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
        note_lean(measures, before->time + rise, from->lean + from->lean_rate * rise / 2.0,
                  before->target);
    }
    if (motion->scenario.target != before->target) {
        measures->first_error = to->lean - motion->scenario.target;
        measures->past_target = 0.0;
    }
    note_lean(measures, motion->time, to->lean, motion->scenario.target);
    if (fabs(from_error) > HOOP_SETTLED_LEAN && fabs(to_error) <= HOOP_SETTLED_LEAN) {
        const double edge = copysign(HOOP_SETTLED_LEAN, from_error);
        const double crossing = before->time + step * (from_error - edge) / (from_error - to_error);
        measures->unsettled_until = fmax(measures->unsettled_until, crossing);
    }
    if (fabs(before->torque) >= motion->pid.limit)
        measures->saturated_time += step;
    if (motion->time >= measures->ending.start)
        note_ending(&measures->ending, before, motion);
}

void hoop_measures_contact(struct hoop_measures *measures, const struct hoop_motion *motion)
{
    const struct hoop_inputs inputs = hoop_motion_inputs(motion);
    const struct hoop_contact contact =
        hoop_contact(&motion->scenario.hoop, &motion->state, &inputs);

    if (contact.load <= 0.0) {
        if (isnan(measures->lift_time))
            measures->lift_time = motion->time;
        return;
    }
    const double needed = contact.grip / contact.load;
    measures->friction_needed = fmax(measures->friction_needed, needed);
    if (needed > motion->scenario.friction && isnan(measures->slip_time))
        measures->slip_time = motion->time;
}

double hoop_settle_time(const struct hoop_measures *measures, const struct hoop_motion *motion)
{
    const bool ever_unsettled = measures->unsettled_until > 0.0;
    if (motion->fallen || (ever_unsettled && measures->unsettled_until > motion->time - 1.0))
        return NAN;
    return measures->unsettled_until;
}

enum hoop_outcome hoop_outcome(const struct hoop_measures *measures,
                               const struct hoop_motion *motion)
{
    const struct hoop_ending *ending = &measures->ending;
    const double swing = ending->greatest_lean - ending->least_lean;
    const double target = motion->scenario.target;
    const double offset = fabs(motion->state.lean - target);

    if (motion->fallen)
        return HOOP_FALLS;
    /* A swing that reverses the torque every few samples belongs to the sampling, not the hoop. */
    if (ending->saturated_samples > 0.1 * ending->samples && ending->torque_reversals >= 3.0 &&
        ending->torque_reversals > 0.25 * ending->samples)
        return HOOP_CHATTERS;
    if (!isnan(hoop_settle_time(measures, motion)))
        return HOOP_SETTLES;
    if (offset > HOOP_SETTLED_LEAN && swing < 0.02 * offset && motion->time >= 1.0)
        return HOOP_OFFSET;
    if (ending->lean_reversals < 2)
        return HOOP_UNSETTLED;
    return ending->least_lean < target && target < ending->greatest_lean ? HOOP_OSCILLATES
                                                                         : HOOP_WOBBLES;
}
