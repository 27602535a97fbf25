#include "sim/hoop/motion.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/roots.h"

/* Keeps a free hoop's energy to a part in 1e8 over 100 s, even through deep leans. */
static const double usual_step_fraction = 0.025;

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

/* When the oldest torque that is still delayed takes effect. */
static double next_arrival_time(const struct hoop_motion *motion)
{
    if (motion->arrivals == motion->samples)
        return INFINITY;
    return (double)motion->arrivals * motion->scenario.period + motion->scenario.delay;
}

static double measured_lean(const struct hoop_motion *motion)
{
    const struct hoop_scenario *scenario = &motion->scenario;
    if (scenario->noise == 0.0)
        return motion->state.lean;

    /* Each sample has a generator of its own. Box and Muller's transform makes it normal. */
    struct rng scatter = rng_seeded((uint64_t)motion->samples);
    struct rng rng = rng_seeded(~scenario->hoop.bumps.seed ^ rng_next(&scatter));
    const double size = sqrt(-2.0 * log(1.0 - rng_between(&rng, 0.0, 1.0)));
    return motion->state.lean + scenario->noise * size * cos(rng_between(&rng, 0.0, 2.0 * M_PI));
}

static double decide(struct hoop_motion *motion)
{
    const struct hoop_scenario *scenario = &motion->scenario;
    const double speed = hoop_speed(&scenario->hoop, &motion->state);
    const double lean = measured_lean(motion);

    if (scenario->external) {
        const struct hoop_reading reading = {next_sample_time(motion), lean,
                                             motion->state.lean_rate, speed, scenario->target};
        return clamp(hoop_external_torque(scenario->external, (size_t)motion->samples, &reading),
                     -motion->pid.limit, motion->pid.limit);
    }
    if (scenario->adaptive)
        pid_set_gains(&motion->pid, pid_adapted(scenario->gains, &scenario->hoop, scenario->period,
                                                scenario->speed, speed));
    pid_sample(&motion->pid, scenario->target - lean);
    return motion->pid.output;
}

static void apply_event(struct hoop_motion *motion, const struct hoop_event *event)
{
    switch (event->kind) {
    case HOOP_EVENT_PUSH:
        motion->scenario.push = event->value;
        break;
    case HOOP_EVENT_TARGET:
        motion->scenario.target = event->value;
        break;
    case HOOP_EVENT_KICK:
        motion->state.lean_rate += event->value;
        break;
    }
}

static void do_what_is_due(struct hoop_motion *motion)
{
    struct hoop_scenario *scenario = &motion->scenario;
    const int64_t ring = COUNT_OF(motion->delayed);

    while (scenario->event_count > 0 && has_come(scenario->events->time, motion->time)) {
        apply_event(motion, scenario->events++);
        scenario->event_count--;
    }
    if (has_come(next_sample_time(motion), motion->time)) {
        motion->delayed[motion->samples % ring] = decide(motion);
        motion->samples++;
    }
    if (has_come(next_arrival_time(motion), motion->time))
        motion->torque = motion->delayed[motion->arrivals++ % ring];
    motion->direction = rolling_direction(motion);
}

struct hoop_motion hoop_motion_start(const struct hoop_scenario *scenario)
{
    struct hoop_motion motion = {
        .scenario = *scenario,
        .step_fraction = usual_step_fraction,
        .state = {.lean = scenario->lean,
                  .lean_rate = scenario->lean_rate,
                  .roll_rate = scenario->speed / scenario->hoop.radius},
        .pid = {.gains = scenario->gains,
                .period = scenario->period,
                .limit = hoop_scenario_torque_limit(scenario),
                .derivative_filter = scenario->derivative_filter,
                .anti_windup = scenario->anti_windup},
        .fallen = fabs(scenario->lean) >= HOOP_FALLEN_LEAN,
    };
    motion.pid.last_error = scenario->target - measured_lean(&motion);
    do_what_is_due(&motion);
    return motion;
}

bool hoop_motion_is_over(const struct hoop_motion *motion)
{
    const struct hoop_external *external = motion->scenario.external;
    return motion->fallen || has_come(motion->scenario.duration, motion->time) ||
           (external && external->has_failed);
}

struct hoop_inputs hoop_motion_inputs(const struct hoop_motion *motion)
{
    return (struct hoop_inputs){
        .torque = motion->torque + motion->scenario.side_torque,
        .push = motion->scenario.push,
        .direction = motion->direction,
    };
}

static union hoop_state state_after(const struct hoop_motion *motion, double step)
{
    const struct hoop_inputs inputs = hoop_motion_inputs(motion);
    return hoop_rk4_step(&motion->scenario.hoop, &motion->state, &inputs, step);
}

/* Turns negative where the present equations cease to hold: at a fall, a halt or a start. */
static double event_function(const struct hoop_motion *motion, const union hoop_state *state)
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

static double event_function_after(const void *motion, double step)
{
    const union hoop_state state = state_after(motion, step);
    return event_function(motion, &state);
}

/* Goes just past the event that comes within `step`. */
static void step_to_event(struct hoop_motion *motion, double step)
{
    step = root_narrow(event_function_after, motion, (struct root_bracket){0.0, step}, 1e-11 * step)
               .after;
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
    if (event_function(motion, next) < 0.0)
        return step;
    if (rate * next->lean_rate >= 0.0 || fabs(next->lean) < 0.99 * HOOP_FALLEN_LEAN)
        return 0.0;
    /* A deep lean may pass the limit and be back within it by the end of the step. */
    const double turn = step * rate / (rate - next->lean_rate);
    return event_function_after(motion, turn) < 0.0 ? turn : 0.0;
}

void hoop_motion_step(struct hoop_motion *motion, double until)
{
    const struct hoop_scenario *scenario = &motion->scenario;
    double stop = fmin(fmin(until, scenario->duration), next_sample_time(motion));
    if (!has_come(stop, next_arrival_time(motion)))
        stop = next_arrival_time(motion);
    if (scenario->event_count > 0)
        stop = fmin(stop, scenario->events->time);

    const struct hoop_inputs inputs = hoop_motion_inputs(motion);
    const double fastest_rate = hoop_fastest_rate(&scenario->hoop, &motion->state, &inputs);
    const double steps =
        fmax(ceil((stop - motion->time) * fastest_rate / motion->step_fraction), 1.0);
    const double step = (stop - motion->time) / steps;
    const union hoop_state next = hoop_rk4_step(&scenario->hoop, &motion->state, &inputs, step);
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
        .torque = motion->torque,
        .target = motion->scenario.target,
        .terms = motion->pid.terms,
        .gains = motion->pid.gains,
    };
}

struct hoop_sample hoop_motion_at(struct hoop_motion *motion, double time)
{
    while (!hoop_motion_is_over(motion) && !has_come(time, motion->time)) {
        if (has_come(next_sample_time(motion), time)) { /* the step cannot go too far */
            hoop_motion_step(motion, INFINITY);
            continue;
        }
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
