/* One step of the classical fourth-order Runge-Kutta method. */
#ifndef BASE_ODE_H
#define BASE_ODE_H

#include <assert.h>
#include <stddef.h>

enum { ODE_MAX_SIZE = 16 };

/* Writes the time derivative of `state` to `rate`. Time itself is not an input. */
typedef void ode_rates(const void *model, const double *state, double *rate);

/*
 * Advances the `size` numbers of `from` by `step` seconds into `to`, which may be `from`.
 * It is inline so that the compiler can specialise it for each model.
 */
static inline void ode_rk4(ode_rates *rates, const void *model, size_t size, const double *from,
                           double step, double *to)
{
    static const double stage_fraction[] = {0.5, 0.5, 1.0};
    static const double weight[] = {2.0, 2.0, 1.0};
    double rate[ODE_MAX_SIZE];
    double stage_state[ODE_MAX_SIZE];
    double sum[ODE_MAX_SIZE];

    assert(size <= ODE_MAX_SIZE);
    rates(model, from, rate);
    for (size_t i = 0; i < size; i++)
        sum[i] = rate[i];
    for (int stage = 0; stage < 3; stage++) {
        for (size_t i = 0; i < size; i++)
            stage_state[i] = from[i] + stage_fraction[stage] * step * rate[i];
        rates(model, stage_state, rate);
        for (size_t i = 0; i < size; i++)
            sum[i] += weight[stage] * rate[i];
    }
    for (size_t i = 0; i < size; i++)
        to[i] = from[i] + step / 6.0 * sum[i];
}

#endif
