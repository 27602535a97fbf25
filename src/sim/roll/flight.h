/* Where a parabola first meets a track. */
#ifndef SIM_ROLL_FLIGHT_H
#define SIM_ROLL_FLIGHT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/vec2.h"
#include "sim/roll/track.h"

struct roll_flight {
    struct vec2 from, velocity;
    double gravity; /* positive */
};

struct roll_landing {
    bool found;
    double time;  /* of the landing, or else a time until which there is none */
    size_t piece; /* that is landed on */
};

static inline struct vec2 roll_flight_position(const struct roll_flight *flight, double time)
{
    return vec2(flight->from.x + flight->velocity.x * time,
                flight->from.y + (flight->velocity.y - 0.5 * flight->gravity * time) * time);
}

/*
 * Looks at most `limit` seconds ahead, starting from piece `near`. To land is to sink into the
 * track by roll_track_tolerance(), so a flight that starts on the track always lasts some time.
 */
struct roll_landing roll_flight_landing(const struct roll_flight *flight,
                                        const struct roll_track *track, size_t near, double limit);

#endif
