#include "sim/hoop/motion.h"

#include "base/maths.h"
#include "base/roots.h"

/* Keeps a free hoop's energy to a part in 1e8 over 100 s, at the speeds where it swoops too. */
static const double fine_stride = 0.025;

/* Multiples of different periods that should coincide differ by rounding. */
static bool has_come(double time, double now)
{
    return time <= now * (1.0 + 1e-14);
}

static double next_sample_time(const struct hoop_motion *motion)
{
    return (double)motion->samples * motion->scenario.period;
}

static int rolling_direction(const struct hoop_motion *motion)
{
    const struct hoop *hoop = &motion->scenario.hoop;
    if (hoop->resistance == 0.0)
        return 1;
    if (motion->state.roll_rate != 0.0)
        return (int)sign(motion->state.roll_rate);
    const double drive = hoop_drive(hoop, &motion->state, motion->scenario.push);
    return fabs(drive) > hoop_resisting_force(hoop) ? (int)sign(drive) : 0;
}

static void take_sample(struct hoop_motion *motion)
{
    const struct hoop_scenario *scenario = &motion->scenario;
    if (scenario->adaptive) {
        const double speed = hoop_speed(&scenario->hoop, &motion->state);
        pid_set_gains(&motion->pid, pid_adapted(scenario->gains, &scenario->hoop, scenario->period,
                                                scenario->speed, speed));
    }
    pid_sample(&motion->pid, -motion->state.lean);
    motion->samples++;
}

static void do_what_is_due(struct hoop_motion *motion)
{
    struct hoop_scenario *scenario = &motion->scenario;
    while (scenario->push_count > 0 && has_come(scenario->pushes->time, motion->time)) {
        scenario->push = scenario->pushes->force;
        scenario->pushes++;
        scenario->push_count--;
    }
    if (has_come(next_sample_time(motion), motion->time))
        take_sample(motion);
    motion->direction = rolling_direction(motion);
}

struct hoop_motion hoop_motion_start(const struct hoop_scenario *scenario)
{
    struct hoop_motion motion = {
        .scenario = *scenario,
        .stride = fine_stride,
        .state = {.lean = scenario->lean,
                  .lean_rate = scenario->lean_rate,
                  .roll_rate = scenario->speed / scenario->hoop.radius},
        .pid = {.gains = scenario->gains,
                .period = scenario->period,
                .limit = hoop_torque_limit(&scenario->hoop),
                .anti_windup = scenario->anti_windup,
                .last_error = -scenario->lean},
        .fallen = fabs(scenario->lean) >= HOOP_FALLEN_LEAN,
    };
    do_what_is_due(&motion);
    return motion;
}

bool hoop_motion_is_over(const struct hoop_motion *motion)
{
    return motion->fallen || has_come(motion->scenario.duration, motion->time);
}

struct hoop_inputs hoop_motion_inputs(const struct hoop_motion *motion)
{
    return (struct hoop_inputs){
        .torque = motion->pid.output + motion->scenario.side_torque,
        .push = motion->scenario.push,
        .direction = motion->direction,
    };
}

static union hoop_state state_after(const struct hoop_motion *motion, double step)
{
    const struct hoop_inputs inputs = hoop_motion_inputs(motion);
    return hoop_after(&motion->scenario.hoop, &motion->state, &inputs, step);
}

/* Turns negative where the present equations cease to hold: at a fall, a halt or a start. */
static double margin(const struct hoop_motion *motion, const union hoop_state *state)
{
    const struct hoop *hoop = &motion->scenario.hoop;
    const double upright = HOOP_FALLEN_LEAN - fabs(state->lean);
    if (hoop->resistance == 0.0)
        return upright;
    if (motion->direction != 0)
        return fmin(upright, motion->direction * state->roll_rate);
    return fmin(upright,
                hoop_resisting_force(hoop) - fabs(hoop_drive(hoop, state, motion->scenario.push)));
}

static double margin_after(const void *motion, double step)
{
    const union hoop_state state = state_after(motion, step);
    return margin(motion, &state);
}

/* Goes just past the event that comes within `step`. */
static void step_to_event(struct hoop_motion *motion, double step)
{
    step = root_narrow(margin_after, motion, (struct bracket){0.0, step}, 1e-11 * step).after;
    motion->state = state_after(motion, step);
    motion->time += step;
    if (fabs(motion->state.lean) >= HOOP_FALLEN_LEAN) {
        motion->state.lean = copysign(HOOP_FALLEN_LEAN, motion->state.lean);
        motion->fallen = true;
    } else {
        motion->state.roll_rate = 0.0;
    }
}

/* The part of `step` within which an event comes, or 0 if none does. */
static double time_to_event(const struct hoop_motion *motion, const union hoop_state *next,
                            double step)
{
    const double rate = motion->state.lean_rate;
    if (margin(motion, next) < 0.0)
        return step;
    if (rate * next->lean_rate >= 0.0 || fabs(next->lean) < 0.99 * HOOP_FALLEN_LEAN)
        return 0.0;
    /* A swoop may graze the limit and be back above it by the end of the step. */
    const double turn = step * rate / (rate - next->lean_rate);
    return margin_after(motion, turn) < 0.0 ? turn : 0.0;
}

void hoop_motion_step(struct hoop_motion *motion, double until)
{
    const struct hoop_scenario *scenario = &motion->scenario;
    double stop = fmin(fmin(until, scenario->duration), next_sample_time(motion));
    if (scenario->push_count > 0)
        stop = fmin(stop, scenario->pushes->time);

    const struct hoop_inputs inputs = hoop_motion_inputs(motion);
    const double pace = hoop_pace(&scenario->hoop, &motion->state, &inputs);
    const double steps = fmax(ceil((stop - motion->time) * pace / motion->stride), 1.0);
    const double step = (stop - motion->time) / steps;
    const union hoop_state next = hoop_after(&scenario->hoop, &motion->state, &inputs, step);
    const double event_within = time_to_event(motion, &next, step);

    if (event_within > 0.0) {
        step_to_event(motion, event_within);
    } else {
        motion->state = next;
        motion->time = steps == 1.0 ? stop : motion->time + step;
    }
    do_what_is_due(motion);
}

void hoop_motion_apply(struct hoop_motion *motion, double side_torque, double push)
{
    motion->scenario.side_torque = side_torque;
    motion->scenario.push = push;
    motion->direction = rolling_direction(motion);
}

struct hoop_sample hoop_motion_now(const struct hoop_motion *motion)
{
    return (struct hoop_sample){
        .time = motion->time,
        .state = motion->state,
        .torque = motion->pid.output,
        .terms = motion->pid.terms,
        .gains = motion->pid.gains,
    };
}

struct hoop_sample hoop_motion_at(struct hoop_motion *motion, double time)
{
    while (!hoop_motion_is_over(motion) && !has_come(time, motion->time)) {
        struct hoop_motion next = *motion;
        hoop_motion_step(&next, INFINITY);
        if (!has_come(next.time, time)) {
            struct hoop_sample sample = hoop_motion_now(motion);
            sample.state = state_after(motion, time - motion->time);
            sample.time = time;
            return sample;
        }
        *motion = next;
    }
    return hoop_motion_now(motion);
}
