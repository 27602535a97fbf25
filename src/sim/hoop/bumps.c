#include "sim/hoop/bumps.h"

#include "base/maths.h"
#include "base/rng.h"

/* Each bump has a generator of its own, so that any stretch of ground can be had in any order. */
static double bump(uint64_t seed, int64_t index)
{
    if (index == 0)
        return 0.0;
    struct rng scatter = rng_seeded((uint64_t)index);
    struct rng rng = rng_seeded(seed ^ rng_next(&scatter));
    return rng_between(&rng, -1.0, 1.0);
}

double hoop_bumps_tilt(const struct hoop_bumps *bumps, double distance)
{
    if (bumps->amplitude == 0.0)
        return 0.0;
    const double place = clamp(distance / bumps->spacing, -1e15, 1e15);
    const int64_t index = (int64_t)floor(place);
    const double u = place - (double)index;
    /* Two continuous derivatives, so that the integrator keeps its order across a joint. */
    const double blend = u * u * u * (10.0 + u * (6.0 * u - 15.0));
    return bumps->amplitude * lerp(bump(bumps->seed, index), bump(bumps->seed, index + 1), blend);
}
