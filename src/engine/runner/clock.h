/* When the ticks of a game fall due. */
#ifndef ENGINE_RUNNER_CLOCK_H
#define ENGINE_RUNNER_CLOCK_H

#include <math.h>
#include <stdint.h>

#include "engine/game.h"

enum { SECOND_US = 1000000 };

struct game_clock {
    int64_t since_us;
    int64_t played; /* ticks, since then */
    int speed;      /* the rate is TICKS_PER_SECOND times 2 to this power */
};

static inline void game_clock_restart(struct game_clock *clock, int64_t now_us)
{
    clock->since_us = now_us;
    clock->played = 0;
}

/* When a tick falls due. Ticks are counted from the restart. */
static inline int64_t game_clock_time(const struct game_clock *clock, int64_t tick)
{
    return clock->since_us +
           (int64_t)((double)tick * SECOND_US / ldexp(TICKS_PER_SECOND, clock->speed));
}

/* How many ticks are due by that time and not yet played. */
static inline int64_t game_clock_due(const struct game_clock *clock, int64_t time_us)
{
    const double rate = ldexp(TICKS_PER_SECOND, clock->speed);
    int64_t last = (int64_t)((double)(time_us - clock->since_us) * rate / SECOND_US) + 1;
    while (last > clock->played && game_clock_time(clock, last) > time_us)
        last--;
    return last > clock->played ? last - clock->played : 0;
}

/* When to wake next. Above normal speed, several ticks share one waking. */
static inline int64_t game_clock_wake(const struct game_clock *clock, int64_t now_us)
{
    const int64_t batch = clock->speed > 0 ? 1 << clock->speed : 1;
    return game_clock_time(clock, clock->played + game_clock_due(clock, now_us) + batch);
}

#endif
