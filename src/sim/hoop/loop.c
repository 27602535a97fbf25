#include "sim/hoop/loop.h"

#include <assert.h>

#include "base/maths.h"

enum { ORDER = 3 }; /* lean, lean rate and yaw rate */

struct matrix {
    double at[ORDER][ORDER];
};

static const struct matrix identity = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/* shift I + scale a b */
static struct matrix product(double shift, double scale, struct matrix a, struct matrix b)
{
    struct matrix result;
    for (int row = 0; row < ORDER; row++) {
        for (int column = 0; column < ORDER; column++) {
            double sum = 0.0;
            for (int k = 0; k < ORDER; k++)
                sum += a.at[row][k] * b.at[k][column];
            result.at[row][column] = shift * identity.at[row][column] + scale * sum;
        }
    }
    return result;
}

/* The mean of exp(a t) for t up to `period`: a series over a short time, then doublings. */
static struct matrix mean_exponential(struct matrix a, double typical_rate, double period)
{
    const int doublings = max_int(0, floor_int(log2(typical_rate * period)) + 4);
    double time = ldexp(period, -doublings);
    struct matrix mean = identity;

    for (int k = 12; k >= 2; k--)
        mean = product(1.0, time / k, a, mean);
    for (int i = 0; i < doublings; i++) {
        mean = product(0.0, 1.0, mean, product(1.0, time / 2.0, a, mean));
        time *= 2.0;
    }
    return mean;
}

/*
 * The Padé approximant of ((1 + u) / (1 - u))^delay, which for a short delay is that itself. It
 * keeps Routh's test quick and well conditioned, and is true up to phase lags of two whole turns.
 */
static void fill_delay_polynomial(struct hoop_loop *loop)
{
    double previous[HOOP_LOOP_DELAY_ORDER + 1] = {1.0};
    double *latest = loop->delay_polynomial;
    latest[0] = 1.0;
    latest[1] = loop->delay;
    for (int n = 1; n < min_int(loop->delay, HOOP_LOOP_DELAY_ORDER); n++) {
        const double weight = (square(loop->delay) - n * n) / (4.0 * n * n - 1.0);
        for (int k = n + 1; k >= 0; k--) {
            previous[k] = latest[k];
            latest[k] += k >= 2 ? weight * previous[k - 2] : 0.0;
        }
    }
}

struct hoop_loop hoop_loop_of(const struct hoop_scenario *scenario, double speed)
{
    const struct hoop *hoop = &scenario->hoop;
    const double period = scenario->period;
    const double inertia = hoop_lean_inertia(hoop);
    const double topple = hoop_weight_torque(hoop) / inertia;
    const double steering = hoop_steering_stiffness(hoop, speed) / inertia;
    const double drag = 3.0 * hoop->yaw_drag / inertia;

    /* Without drag the yaw rate follows the lean exactly, and is no state of its own. */
    const int order = steering > 0.0 && drag > 0.0 ? 3 : 2;
    const struct matrix a =
        order == 3 ? (struct matrix){{{0, 1, 0}, {topple, 0, 1}, {0, -steering, -drag}}}
                   : (struct matrix){{{0, 1, 0}, {topple - steering, 0, 0}, {0, 0, 0}}};
    struct hoop_loop loop = {
        .period = period,
        .derivative_filter = scenario->derivative_filter,
        .numerator.degree = order - 1,
        .denominator.degree = order,
        .delay = (int)fmin(hoop_scenario_delay_samples(scenario), HOOP_MOST_DELAY_SAMPLES),
        .typical_rate = sqrt(topple + steering) + drag,
        .resonance = sqrt(fmax(steering - topple, 0.0)),
    };
    const struct matrix mean = mean_exponential(a, loop.typical_rate, period);
    const struct matrix sampled = product(0.0, 1.0, a, mean);

    /* A delay of part of a period lets each torque act for this long before the next sample. */
    const double lead = loop.delay * period - scenario->delay;
    const bool has_lead = lead > 1e-9 * period;
    const struct matrix early = has_lead ? mean_exponential(a, loop.typical_rate, lead) : identity;

    /* Faddeev and LeVerrier's recurrence gives the adjugate and the determinant together. */
    struct matrix adjugate = identity;
    loop.denominator.terms[order] = 1.0;
    for (int k = 1; k <= order; k++) {
        const struct matrix next = product(0.0, 1.0, sampled, adjugate);
        double trace = 0.0;
        for (int i = 0; i < order; i++)
            trace += next.at[i][i];
        loop.numerator.terms[order - k] = product(0.0, 1.0, adjugate, mean).at[0][1] / inertia;
        if (has_lead)
            loop.numerator.terms[order - k + 1] +=
                product(0, lead, adjugate, early).at[0][1] / inertia;
        loop.denominator.terms[order - k] = -trace / k;
        adjugate = product(-trace / k, 1.0, sampled, adjugate);
    }
    loop.numerator.degree += has_lead;
    fill_delay_polynomial(&loop);
    return loop;
}

/* sum + a b */
static struct hoop_polynomial add_product(struct hoop_polynomial sum, struct hoop_polynomial a,
                                          struct hoop_polynomial b)
{
    assert(a.degree + b.degree <= HOOP_LOOP_MOST_DEGREE);
    sum.degree = max_int(sum.degree, a.degree + b.degree);
    for (int i = 0; i <= a.degree; i++)
        for (int j = 0; j <= b.degree; j++)
            sum.terms[i + j] += a.terms[i] * b.terms[j];
    return sum;
}

static struct hoop_polynomial multiply(struct hoop_polynomial a, struct hoop_polynomial b)
{
    return add_product((struct hoop_polynomial){0}, a, b);
}

/*
 * With d the variable and z = 1 + T d, the controller is Kp + Ki z / d + Kd d / (z + filter d).
 * A term whose gain is 0 brings no pole.
 */
struct hoop_transfer hoop_loop_open(const struct hoop_loop *loop, struct pid_gains gains)
{
    const struct hoop_polynomial d = {1, {0.0, 1.0}};
    struct hoop_polynomial numerator = {0, {gains.kp}};
    struct hoop_polynomial denominator = {0, {1.0}};

    if (gains.kd != 0.0) {
        denominator = (struct hoop_polynomial){1, {1.0, loop->period + loop->derivative_filter}};
        numerator =
            (struct hoop_polynomial){1, {gains.kp, gains.kp * denominator.terms[1] + gains.kd}};
    }
    if (gains.ki != 0.0) {
        const struct hoop_polynomial integral = {1, {gains.ki, gains.ki * loop->period}};
        numerator = add_product(multiply(numerator, d), denominator, integral);
        denominator = multiply(denominator, d);
    }
    return (struct hoop_transfer){multiply(loop->numerator, numerator),
                                  multiply(loop->denominator, denominator),
                                  pid_is_off(gains) ? 0 : loop->delay, loop->period};
}

double complex hoop_polynomial_at(const struct hoop_polynomial *polynomial, double complex at,
                                  double complex *slope)
{
    double complex value = 0.0;
    *slope = 0.0;
    for (int k = polynomial->degree; k >= 0; k--) {
        *slope = *slope * at + value;
        value = value * at + polynomial->terms[k];
    }
    return value;
}

struct hoop_fraction hoop_transfer_at(const struct hoop_transfer *transfer, double frequency)
{
    const double angle = frequency * transfer->period;
    const double complex at = (-2.0 * square(sin(angle / 2.0)) + I * sin(angle)) / transfer->period;
    double complex slope;
    return (struct hoop_fraction){hoop_polynomial_at(&transfer->numerator, at, &slope) *
                                      cexp(-I * angle * transfer->delay),
                                  hoop_polynomial_at(&transfer->denominator, at, &slope)};
}

/* Routh's test that every root lies left of the imaginary axis. NaN fails it. It overwrites
 * `terms`. */
static bool is_hurwitz(double *terms, int degree)
{
    for (int n = degree; n > 0; n--) {
        const double ratio = terms[n] / terms[n - 1];
        if (!(ratio > 0.0 && isfinite(ratio)))
            return false;
        for (int k = n - 2; k > 0; k -= 2)
            terms[k] -= ratio * terms[k - 1];
    }
    return true;
}

/* z = r (1 + u) / (1 - u) takes the disc |z| < r = 1 + shrink to the left half of u. */
static struct hoop_polynomial to_half_plane(struct hoop_polynomial p, int degree, double period,
                                            double shrink)
{
    const double constant = shrink / period, slope = (2.0 + shrink) / period;
    struct hoop_polynomial mapped = {degree, {p.terms[degree]}};
    double power[HOOP_LOOP_MOST_DEGREE + 1] = {1.0}; /* of 1 - u */

    /* Horner's rule, in place, since the gain map does this for every cell. */
    for (int done = 1; done <= degree; done++) {
        const double next = p.terms[degree - done];
        for (int k = done; k > 0; k--) {
            power[k] -= power[k - 1];
            mapped.terms[k] =
                mapped.terms[k] * constant + mapped.terms[k - 1] * slope + next * power[k];
        }
        mapped.terms[0] = mapped.terms[0] * constant + next;
    }
    return mapped;
}

/* The closed loop's poles are the roots of denominator z^delay + numerator. */
static bool roots_decay(const struct hoop_loop *loop, const struct hoop_transfer *open, double rate)
{
    const int degree = open->denominator.degree;
    const double shrink = expm1(-rate * open->period);
    if (open->delay == 0) {
        const struct hoop_polynomial sum =
            add_product(open->denominator, open->numerator, (struct hoop_polynomial){0, {1.0}});
        struct hoop_polynomial mapped = to_half_plane(sum, degree, open->period, shrink);
        return is_hurwitz(mapped.terms, degree);
    }

    const struct hoop_polynomial numerator =
        to_half_plane(open->numerator, degree, open->period, shrink);
    const struct hoop_polynomial denominator =
        to_half_plane(open->denominator, degree, open->period, shrink);
    const double shrunk = exp(-rate * open->period * open->delay);
    const int order = min_int(open->delay, HOOP_LOOP_DELAY_ORDER);
    double sum[HOOP_LOOP_MOST_DEGREE + HOOP_LOOP_DELAY_ORDER + 1] = {0.0};
    for (int i = 0; i <= order; i++)
        for (int j = 0; j <= degree; j++)
            sum[i + j] +=
                loop->delay_polynomial[i] * (shrunk * denominator.terms[j] +
                                             (i % 2 ? -numerator.terms[j] : numerator.terms[j]));
    return is_hurwitz(sum, degree + order);
}

bool hoop_loop_decays(const struct hoop_loop *loop, struct pid_gains gains, double rate)
{
    const struct hoop_transfer open = hoop_loop_open(loop, gains);
    return roots_decay(loop, &open, rate);
}

double hoop_loop_decay_rate(const struct hoop_loop *loop, struct pid_gains gains)
{
    const struct hoop_transfer open = hoop_loop_open(loop, gains);
    double missed = 10.0 / (loop->period * (1 + open.delay));
    double reached = -missed;

    for (int i = 0; i < 40; i++) {
        const double rate = (reached + missed) / 2.0;
        if (roots_decay(loop, &open, rate))
            reached = rate;
        else
            missed = rate;
    }
    return reached;
}
