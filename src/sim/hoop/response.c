#include "sim/hoop/response.h"

#include "base/maths.h"
#include "base/memory.h"
#include "sim/hoop/motion.h"

enum { MOST_STEP_POINTS = 4000 };

/* So small that the hoop stays linear even when the response has run away. */
#define STEP_SIZE 1e-9
static const double runaway = 100.0;

void hoop_bode(struct hoop_bode *bode, const struct hoop_loop *loop, struct pid_gains gains)
{
    const struct hoop_transfer open = hoop_loop_open(loop, gains);
    const double highest = M_PI / loop->period;
    const double lowest = decade_of(fmin(loop->typical_rate, highest) / 20.0);
    int crossover = 0;

    for (int i = 0; i < HOOP_BODE_POINTS; i++) {
        const double frequency = lowest * pow(highest / lowest, i / (HOOP_BODE_POINTS - 1.0));
        const struct hoop_fraction response = hoop_transfer_at(&open, frequency);
        const double phase = carg(response.numerator * conj(response.denominator));
        bode->frequency[i] = frequency;
        bode->gain_db[i] = clamp(
            20.0 * log10(cabs(response.numerator) / cabs(response.denominator)), -300.0, 300.0);
        bode->phase[i] = phase;
        if (i == 0)
            continue;
        /* Besides the delay's known lag, a resonance takes off half a turn at once. */
        const double expected = bode->phase[i - 1] - 0.5 -
                                (frequency - bode->frequency[i - 1]) * open.period * open.delay;
        bode->phase[i] = expected + remainder(phase - expected, 2.0 * M_PI);
        if (bode->gain_db[i - 1] > 0.0 && bode->gain_db[i] <= 0.0)
            crossover = i;
    }
    const double turns = ceil(bode->phase[crossover] / (2.0 * M_PI));
    for (int i = 0; i < HOOP_BODE_POINTS; i++)
        bode->phase[i] -= 2.0 * M_PI * turns;
}

static struct hoop_scenario step_scenario(const struct hoop_scenario *scenario, double duration)
{
    static const struct hoop_event step = {HOOP_EVENT_TARGET, 0.0, STEP_SIZE};
    struct hoop_scenario small = {
        .hoop = scenario->hoop,
        .gains = scenario->gains,
        .period = scenario->period,
        .delay = scenario->delay,
        .derivative_filter = scenario->derivative_filter,
        .torque_limit = INFINITY,
        .speed = scenario->speed,
        .events = &step,
        .event_count = 1,
        .duration = duration,
    };
    small.hoop.resistance = 0.0;
    small.hoop.bumps.amplitude = 0.0;
    return small;
}

static void measure_step(struct hoop_step_response *step)
{
    const double band = 0.02 * fabs(step->final);
    step->peak = step->points[0];
    for (size_t i = 0; i < step->count; i++) {
        const struct vec2 point = step->points[i];
        if (fabs(point.y) > fabs(step->peak.y))
            step->peak = point;
        if (!(fabs(point.y - step->final) <= band))
            step->settle_time = i + 1 < step->count ? step->points[i + 1].x : NAN;
    }
}

double hoop_step_response_duration(const struct hoop_scenario *scenario)
{
    const struct hoop_loop loop = hoop_loop_of(scenario, scenario->speed);
    const double decay = hoop_loop_decay_rate(&loop, scenario->gains);
    const double longest = 25.0 / hoop_topple_rate(&scenario->hoop);
    const double time = fmax(fmin(4.0 / fabs(decay), longest), 20.0 * scenario->period);
    return exp2(ceil(log2(time))); /* in steps, so that a plot's axis holds still */
}

struct hoop_step_response hoop_step_response(const struct hoop_scenario *scenario, double duration)
{
    const struct hoop_loop loop = hoop_loop_of(scenario, scenario->speed);
    const double decay = hoop_loop_decay_rate(&loop, scenario->gains);
    if (duration <= 0.0)
        duration = hoop_step_response_duration(scenario);
    duration = fmin(duration, fmin(1e6 * scenario->period, 2e4 / loop.typical_rate));

    const struct hoop_transfer open = hoop_loop_open(&loop, scenario->gains);
    const double periods = duration / scenario->period;
    const double spacing = scenario->period * ceil(periods / MOST_STEP_POINTS);
    const struct hoop_scenario small = step_scenario(scenario, duration);
    struct hoop_motion motion = hoop_motion_start(&small);
    struct hoop_step_response step = {
        .points = memory_new(MOST_STEP_POINTS + 2, sizeof *step.points),
        .final = decay > 0.0 ? open.numerator.terms[0] /
                                   (open.numerator.terms[0] + open.denominator.terms[0])
                             : NAN,
    };
    for (bool goes_on = true; goes_on && step.count < MOST_STEP_POINTS + 2;) {
        const struct hoop_sample sample = hoop_motion_at(&motion, (double)step.count * spacing);
        const double ratio = sample.state.lean / STEP_SIZE;
        step.points[step.count++] = vec2(sample.time, ratio);
        goes_on = !hoop_motion_is_over(&motion) && fabs(ratio) < runaway;
    }
    measure_step(&step);
    return step;
}
