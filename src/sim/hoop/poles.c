#include "sim/hoop/poles.h"

#include <stdlib.h>

#include "base/maths.h"

enum { MOST_ROUNDS = 200 };

/* Newton's step for z^delay denominator + numerator, which multiplied out would lose slow roots. */
static double complex newton_step(const struct hoop_transfer *open, double complex at)
{
    const double complex z = 1.0 + open->period * at;
    double complex numerator_slope;
    double complex denominator_slope;
    const double complex numerator = hoop_polynomial_at(&open->numerator, at, &numerator_slope);
    const double complex denominator =
        hoop_polynomial_at(&open->denominator, at, &denominator_slope);
    if (open->delay == 0)
        return (denominator + numerator) / (denominator_slope + numerator_slope);

    denominator_slope += denominator * open->delay * open->period / z;
    if (cabs(z) < 1.0) {
        const double complex power = cpow(z, open->delay);
        return (denominator * power + numerator) / (denominator_slope * power + numerator_slope);
    }
    const double complex inverse = cpow(z, -open->delay); /* the power itself may overflow */
    return (denominator + numerator * inverse) / (denominator_slope + numerator_slope * inverse);
}

/* A spiral for the hoop's and the controller's roots; a delay's lie near a circle in z. */
static void guess_roots(const struct hoop_transfer *open, double typical_rate,
                        double complex *roots)
{
    const int own = open->denominator.degree;
    for (int i = 0; i < own; i++)
        roots[i] = typical_rate * (1.0 + i) * cexp(I * (0.7 + 2.4 * i));
    for (int i = 0; i < open->delay; i++) {
        const double radius = pow(0.01, 1.0 / (open->delay + 2));
        roots[own + i] =
            (radius * cexp(I * 2.0 * M_PI * (i + 0.6) / open->delay) - 1.0) / open->period;
    }
}

/* Aberth's method: Newton's for every root at once, with each repelled by the others. */
static void refine_roots(const struct hoop_transfer *open, double complex *roots, int count)
{
    bool is_found[HOOP_MOST_POLES] = {false};
    int found = 0;
    for (int round = 0; round < MOST_ROUNDS && found < count; round++) {
        for (int i = 0; i < count; i++) {
            if (is_found[i])
                continue;
            double complex repulsion = 0.0;
            for (int j = 0; j < count; j++) {
                const double complex gap = roots[i] - roots[j];
                if (j != i)
                    repulsion += conj(gap) / (square(creal(gap)) + square(cimag(gap)));
            }
            const double complex newton = newton_step(open, roots[i]);
            const double complex step = newton / (1.0 - newton * repulsion);
            if (isfinite(cabs(step)))
                roots[i] -= step;
            is_found[i] = !(cabs(step) > 1e-12 * cabs(roots[i]));
            found += is_found[i];
        }
    }
}

/* ln(1 + period root) / period, without rounding the sum. */
static struct vec2 pole_of(double complex root, double period)
{
    const double x = period * creal(root);
    const double y = period * cimag(root);
    const double size =
        hypot(x, y) < 0.5 ? log1p(x * (2.0 + x) + y * y) / 2.0 : log(hypot(1 + x, y));
    return vec2(size / period, atan2(y, 1.0 + x) / period);
}

static int slowest_first(const void *a, const void *b)
{
    const struct vec2 *first = a;
    const struct vec2 *second = b;
    if (first->x != second->x)
        return first->x > second->x ? -1 : 1;
    return (first->y < second->y) - (first->y > second->y);
}

void hoop_poles(struct hoop_poles *poles, const struct hoop_loop *loop, struct pid_gains gains)
{
    const struct hoop_transfer open = hoop_loop_open(loop, gains);
    const int count = open.denominator.degree + open.delay;
    double complex roots[HOOP_MOST_POLES];
    guess_roots(&open, loop->typical_rate, roots);
    refine_roots(&open, roots, count);

    /* Rounding leaves real roots a little off the axis, and pairs not quite alike. */
    poles->count = 0;
    for (int i = 0; i < count; i++) {
        const bool is_real = fabs(cimag(roots[i])) <= 1e-7 * cabs(roots[i]);
        if (cabs(1.0 + open.period * roots[i]) < 1e-9 || (!is_real && cimag(roots[i]) < 0.0) ||
            poles->count + 2 - is_real > HOOP_MOST_POLES)
            continue;
        struct vec2 pole = pole_of(is_real ? creal(roots[i]) : roots[i], open.period);
        if (fabs(pole.x) < 1e-12 * fabs(pole.y))
            pole.x = 0.0;
        poles->at[poles->count++] = pole;
        if (!is_real)
            poles->at[poles->count++] = vec2(pole.x, -pole.y);
    }
    qsort(poles->at, (size_t)poles->count, sizeof *poles->at, slowest_first);
}
