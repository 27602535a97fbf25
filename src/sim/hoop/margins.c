#include "sim/hoop/margins.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/roots.h"

/* The delay turns the phase through half a turn for each of its samples. */
enum { MOST_FACTORS = HOOP_MOST_DELAY_SAMPLES + 32 };

/* Factors on the gains at which a pole is on the edge of stability. */
struct factors {
    struct factor {
        double size, frequency;
    } at[MOST_FACTORS];
    int count;
};

/* A function of frequency whose changes of sign are wanted. */
struct condition {
    const struct hoop_transfer *open;
    double (*value)(struct hoop_fraction response);
    double sign;
};

/* Neither of these divides, so an undamped resonance does them no harm. */
static double excess_gain(struct hoop_fraction response)
{
    return cabs(response.numerator) - cabs(response.denominator);
}

static double imaginary_part(struct hoop_fraction response)
{
    return cimag(response.numerator * conj(response.denominator));
}

static double signed_condition(const void *context, double frequency)
{
    const struct condition *condition = context;
    return condition->sign * condition->value(hoop_transfer_at(condition->open, frequency));
}

/* The frequency within `span` at which the condition changes sign, or NAN. */
static double crossing(struct condition condition, struct root_bracket span,
                       const struct hoop_fraction ends[2])
{
    const bool starts_negative = condition.value(ends[0]) < 0.0;
    if (starts_negative == (condition.value(ends[1]) < 0.0))
        return NAN;
    condition.sign = starts_negative ? -1.0 : 1.0;
    return root_narrow(signed_condition, &condition, span, 1e-13 * span.after).after;
}

static void note_factor(struct factors *factors, const struct hoop_transfer *open, double frequency)
{
    const struct hoop_fraction response = hoop_transfer_at(open, frequency);
    const double factor = -creal(response.denominator / response.numerator);
    if (factor > 1e-9 && isfinite(factor) && factors->count < MOST_FACTORS)
        factors->at[factors->count++] = (struct factor){factor, frequency};
}

static void note_crossover(struct hoop_margins *margins, const struct hoop_transfer *open,
                           double frequency)
{
    const struct hoop_fraction response = hoop_transfer_at(open, frequency);
    const double phase = carg(-response.numerator * conj(response.denominator));
    if (!(fabs(phase) >= fabs(margins->phase))) {
        margins->phase = phase;
        margins->crossover = frequency;
    }
    if (margins->is_stable)
        margins->delay = fmin(margins->delay, (phase < 0.0 ? phase + 2 * M_PI : phase) / frequency);
}

/* The steps are short beside the delay's turning, and land on the hoop's own resonance. */
static double next_frequency(const struct hoop_loop *loop, double frequency, double highest)
{
    const double next = fmin(1.02 * frequency, frequency + highest / (8.0 * (loop->delay + 4)));
    return fmin(frequency < loop->resonance ? fmin(next, loop->resonance) : next, highest);
}

static int ascending(const void *a, const void *b)
{
    const struct factor *first = a;
    const struct factor *second = b;
    return (first->size > second->size) - (first->size < second->size);
}

/* Stability changes only at these factors, so one trial settles each range between two. */
static void choose_gain_margins(struct hoop_margins *margins, struct factors *factors,
                                const struct hoop_loop *loop, struct pid_gains gains)
{
    double nearest = INFINITY;
    qsort(factors->at, (size_t)factors->count, sizeof *factors->at, ascending);
    for (int i = 0; i < factors->count; i++) {
        const double low = i > 0 ? factors->at[i - 1].size : 0.0;
        const double high = factors->at[i].size;
        const double remoteness = fmax(low, 1.0 / high); /* at most 1 for the range around 1 */
        if (remoteness < nearest && high > low * (1.0 + 1e-9) &&
            hoop_loop_decays(loop, pid_scaled(gains, (low + high) / 2.0), 0.0)) {
            nearest = remoteness;
            margins->gain_low = low;
            margins->gain_high = high;
            margins->low_frequency = i > 0 ? factors->at[i - 1].frequency : NAN;
            margins->high_frequency = factors->at[i].frequency;
        }
    }
}

struct hoop_margins hoop_margins(const struct hoop_loop *loop, struct pid_gains gains)
{
    /* A wobble that never dies is not stable, whichever way rounding falls. */
    struct hoop_margins margins = {hoop_loop_decays(loop, gains, 1e-10 * loop->typical_rate),
                                   NAN,
                                   NAN,
                                   NAN,
                                   NAN,
                                   NAN,
                                   NAN,
                                   NAN};
    if (pid_is_off(gains))
        return margins;

    const struct hoop_transfer open = hoop_loop_open(loop, gains);
    const double nyquist = M_PI / loop->period;
    const double highest = nyquist * (1.0 - 1e-9);
    struct factors factors = {0};
    struct root_bracket span = {.after = 1e-6 * fmin(loop->typical_rate, nyquist)};
    struct hoop_fraction ends[2] = {[1] = hoop_transfer_at(&open, span.after)};

    note_factor(&factors, &open, 0.0);
    note_factor(&factors, &open, nyquist);
    while (span.after < highest) {
        span = (struct root_bracket){span.after, next_frequency(loop, span.after, highest)};
        ends[0] = ends[1];
        ends[1] = hoop_transfer_at(&open, span.after);
        const double real_at = crossing((struct condition){&open, imaginary_part, 1}, span, ends);
        const double unit_at = crossing((struct condition){&open, excess_gain, 1}, span, ends);
        if (!isnan(real_at))
            note_factor(&factors, &open, real_at);
        if (!isnan(unit_at))
            note_crossover(&margins, &open, unit_at);
    }
    choose_gain_margins(&margins, &factors, loop, gains);
    return margins;
}
