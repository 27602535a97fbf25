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
static struct matrix mean_exponential(struct matrix a, double pace, double period)
{
    const int doublings = max_int(0, floor_int(log2(pace * period)) + 4);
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

struct hoop_loop hoop_loop(const struct hoop *hoop, double period, double speed)
{
    const double inertia = hoop_lean_inertia(hoop);
    const double topple = hoop_torque_limit(hoop) / inertia;
    const double steering = hoop_steering_stiffness(hoop, speed) / inertia;
    const double drag = 3.0 * hoop->yaw_drag / inertia;

    /* Without drag the yaw rate follows the lean exactly, and is no state of its own. */
    const int order = steering > 0.0 && drag > 0.0 ? 3 : 2;
    const struct matrix a =
        order == 3 ? (struct matrix){{{0, 1, 0}, {topple, 0, 1}, {0, -steering, -drag}}}
                   : (struct matrix){{{0, 1, 0}, {topple - steering, 0, 0}, {0, 0, 0}}};
    const struct matrix mean = mean_exponential(a, sqrt(topple + steering) + drag, period);
    const struct matrix sampled = product(0.0, 1.0, a, mean);

    /* Faddeev and LeVerrier's recurrence gives the adjugate and the determinant together. */
    struct hoop_loop loop = {period, {.degree = order - 1}, {.degree = order}};
    struct matrix adjugate = identity;
    loop.denominator.of[order] = 1.0;
    for (int k = 1; k <= order; k++) {
        const struct matrix next = product(0.0, 1.0, sampled, adjugate);
        double trace = 0.0;
        for (int i = 0; i < order; i++)
            trace += next.at[i][i];
        loop.numerator.of[order - k] = product(0.0, 1.0, adjugate, mean).at[0][1] / inertia;
        loop.denominator.of[order - k] = -trace / k;
        adjugate = product(-trace / k, 1.0, sampled, adjugate);
    }
    return loop;
}

/* sum + a b */
static struct hoop_polynomial add_product(struct hoop_polynomial sum, struct hoop_polynomial a,
                                          struct hoop_polynomial b)
{
    assert(a.degree + b.degree <= HOOP_LOOP_MAX_DEGREE);
    sum.degree = max_int(sum.degree, a.degree + b.degree);
    for (int i = 0; i <= a.degree; i++)
        for (int j = 0; j <= b.degree; j++)
            sum.of[i + j] += a.of[i] * b.of[j];
    return sum;
}

static struct hoop_polynomial multiply(struct hoop_polynomial a, struct hoop_polynomial b)
{
    return add_product((struct hoop_polynomial){0}, a, b);
}

/* With d the variable and z = 1 + T d, the controller is Kp + Ki z / d + Kd d / z. */
static struct hoop_polynomial characteristic(const struct hoop_loop *loop, struct pid_gains gains)
{
    const double t = loop->period;
    struct hoop_polynomial above = {1, {gains.kp, gains.kp * t + gains.kd}};
    struct hoop_polynomial below = {1, {1.0, t}};

    if (gains.ki != 0.0) {
        above = (struct hoop_polynomial){
            2, {gains.ki, gains.kp + 2.0 * gains.ki * t, (gains.kp + gains.ki * t) * t + gains.kd}};
        below = (struct hoop_polynomial){2, {0.0, 1.0, t}};
    }
    return add_product(multiply(loop->denominator, below), loop->numerator, above);
}

/* Routh's test that every root lies left of the imaginary axis. NaN fails it. */
static bool is_hurwitz(struct hoop_polynomial p)
{
    for (int n = p.degree; n > 0; n--) {
        const double ratio = p.of[n] / p.of[n - 1];
        if (!(ratio > 0.0 && isfinite(ratio)))
            return false;
        for (int k = n - 2; k > 0; k -= 2)
            p.of[k] -= ratio * p.of[k - 1];
    }
    return true;
}

/* z = r (1 + w T/2) / (1 - w T/2) takes the disc |z| < r = exp(-rate T) to the left half of w. */
static bool roots_decay(struct hoop_polynomial p, double period, double rate)
{
    const double shrink = expm1(-rate * period);
    const struct hoop_polynomial above = {1, {shrink / period, 1.0 + shrink / 2.0}};
    const struct hoop_polynomial below = {1, {1.0, -period / 2.0}};
    struct hoop_polynomial mapped = {0, {p.of[p.degree]}};
    struct hoop_polynomial power = {0, {1.0}};

    for (int k = p.degree - 1; k >= 0; k--) {
        power = multiply(power, below);
        mapped =
            add_product(multiply(mapped, above), power, (struct hoop_polynomial){0, {p.of[k]}});
    }
    return is_hurwitz(mapped);
}

bool hoop_loop_decays(const struct hoop_loop *loop, struct pid_gains gains, double rate)
{
    return roots_decay(characteristic(loop, gains), loop->period, rate);
}

double hoop_loop_decay_rate(const struct hoop_loop *loop, struct pid_gains gains)
{
    const struct hoop_polynomial p = characteristic(loop, gains);
    double reached = -10.0 / loop->period;
    double missed = 10.0 / loop->period;

    for (int i = 0; i < 40; i++) {
        const double rate = (reached + missed) / 2.0;
        if (roots_decay(p, loop->period, rate))
            reached = rate;
        else
            missed = rate;
    }
    return reached;
}
