#include "sim/hoop/slalom_bot.h"

#include "base/maths.h"

/* From the middle of a stone, in metres. */
static const double stone_clearance = 1.0;

/* The share of the greatest lean that a bend may take, leaving the rest for corrections. */
static const double bend_share = 0.9;

/* In seconds: how far ahead a bend is leant into, and the shortest time to plan a correction in. */
static const double anticipation = 0.12, least_horizon = 0.45;

struct road_mark slalom_bot_aim(const struct slalom *slalom)
{
    const struct road *road = slalom->rules.road;
    const struct road_mark *gate = slalom_next_gate(slalom);
    const struct road_mark goal = gate ? *gate : (struct road_mark){.along = road_length(road)};
    if (slalom->next_mark == road->mark_count || &road->marks[slalom->next_mark] == gate)
        return goal;

    /* A stone is passed on the side of the gate beyond it, or else towards the middle. */
    struct road_mark aim = road->marks[slalom->next_mark];
    const double beyond = goal.offset - aim.offset;
    const bool goes_right = beyond != 0.0 ? beyond > 0.0 : aim.offset <= 0.0;
    aim.offset += (goes_right ? 1.0 : -1.0) * fmax(stone_clearance, 0.5 * fabs(beyond));
    return aim;
}

bool slalom_bot_must_brake(const struct slalom *slalom)
{
    const struct road *road = slalom->rules.road;
    const struct road_stretch *end = road->stretches + road->stretch_count;
    const double braking = 0.6 * SLALOM_BRAKING, speed_squared = square(slalom->speed);

    for (const struct road_stretch *at = road_stretch_at(road, slalom->along); at < end; at++) {
        const double on_arrival =
            speed_squared - 2.0 * braking * fmax(at->from - slalom->along, 0.0);
        if (on_arrival <= 0.0)
            break;
        if (on_arrival * fabs(at->curvature) >
            bend_share * slalom_cornering(&slalom->rules, at, SLALOM_MOST_LEAN))
            return true;
    }
    return false;
}

/* The sideways acceleration is that of a cubic which arrives at the aim parallel to the road. */
struct slalom_controls slalom_bot_controls(const struct slalom *slalom)
{
    const struct road_mark aim = slalom_bot_aim(slalom);
    const struct road_stretch *ahead =
        road_stretch_at(slalom->rules.road, slalom->along + anticipation * slalom->speed);
    const double horizon = clamp((aim.along - slalom->along) / slalom->speed, least_horizon, 3.0);
    const double wanted = 6.0 * (aim.offset - slalom->offset) / square(horizon) -
                          4.0 * slalom->speed * slalom->bearing / horizon +
                          square(slalom->speed) * ahead->curvature - ahead->wind;
    const double most = 0.5 * slalom->rules.hoop.gravity * SLALOM_MOST_LEAN;
    return (struct slalom_controls){clamp(wanted / most, -1.0, 1.0), slalom_bot_must_brake(slalom)};
}

struct slalom slalom_bot_run(const struct slalom_rules *rules)
{
    struct slalom slalom = slalom_begin(rules);
    while (slalom.state == SLALOM_ON)
        slalom_tick(&slalom, slalom_bot_controls(&slalom));
    return slalom;
}
