#include "sim/hoop/slalom.h"

#include "base/maths.h"

/* The hoop follows the controls with this time constant, in seconds. */
static const double lean_lag = 0.1;

/* It never points further from the road's direction than this sine, so it always advances. */
static const double most_bearing = 0.8;

/* Ice gives no more turn than this lean would. */
static const double icy_lean = 0.3;

/* Losses in m/s²: for each (m/s)² of speed, for each square of lean, and on the grass. */
static const double air_drag = 0.005, lean_drag = 0.5, grass_drag = 2.5;

/* A pass within this many metres of a gate's middle is clean. */
static const double clean_miss = 0.35;

/* What a gate adds to the speed, in m/s. */
static const double gate_pushes[SLALOM_PASS_COUNT] = {
    [SLALOM_PASS_THROUGH] = 1.0, [SLALOM_PASS_CLEAN] = 1.8};

struct slalom slalom_begin(const struct slalom_rules *rules)
{
    return (struct slalom){.rules = *rules, .speed = rules->speed};
}

/* Half of g tan(lean), since turning the spin takes as much torque as turning the path. */
double slalom_cornering(const struct slalom_rules *rules, const struct road_stretch *stretch,
                        double lean)
{
    return 0.5 * rules->hoop.gravity * (stretch->is_icy ? clamp(lean, -icy_lean, icy_lean) : lean);
}

bool slalom_is_down(const struct slalom *slalom)
{
    return slalom->state > SLALOM_FINISHED && slalom->state != SLALOM_OUT_OF_TIME;
}

bool slalom_is_on_grass(const struct slalom *slalom)
{
    return fabs(slalom->offset) > ROAD_HALF_WIDTH;
}

const struct road_mark *slalom_next_gate(const struct slalom *slalom)
{
    const struct road *road = slalom->rules.road;
    for (size_t i = slalom->next_mark; i < road->mark_count; i++)
        if (road->marks[i].kind == ROAD_GATE)
            return &road->marks[i];
    return NULL;
}

static void roll(struct slalom *slalom, struct slalom_controls controls)
{
    const struct hoop *hoop = &slalom->rules.hoop;
    const struct road_stretch *stretch = road_stretch_at(slalom->rules.road, slalom->along);
    const double cosine = sqrt(1.0 - square(slalom->bearing));
    const double forward = slalom->speed * cosine / (1.0 - stretch->curvature * slalom->offset);
    const double sideways = slalom_cornering(&slalom->rules, stretch, slalom->lean) + stretch->wind;
    const double turning = sideways / slalom->speed - stretch->curvature * forward;
    const double accel = 0.5 * hoop->gravity * (stretch->descent * cosine - hoop->resistance) -
                         air_drag * square(slalom->speed) - lean_drag * square(slalom->lean) -
                         grass_drag * slalom_is_on_grass(slalom) - SLALOM_BRAKING * controls.brakes;

    slalom->along += forward * SLALOM_TICK;
    slalom->offset += slalom->speed * slalom->bearing * SLALOM_TICK;
    slalom->bearing =
        clamp(slalom->bearing + turning * cosine * SLALOM_TICK, -most_bearing, most_bearing);
    slalom->speed = fmax(slalom->speed + accel * SLALOM_TICK, 0.0);
    slalom->lean += (controls.lean * SLALOM_MOST_LEAN - slalom->lean) * (SLALOM_TICK / lean_lag);
}

struct slalom slalom_coast(const struct slalom *slalom, double seconds)
{
    struct slalom later = *slalom;
    for (int ticks = round_int(seconds / SLALOM_TICK); ticks > 0; ticks--)
        if (later.speed > 0.0 && fabs(later.offset) < 2.0 * ROAD_HALF_WIDTH)
            roll(&later, (struct slalom_controls){0});
    return later;
}

static void pass_mark(struct slalom *slalom, const struct road_mark *mark)
{
    const double miss = fabs(slalom->offset - mark->offset);
    const bool is_within = miss <= 0.5 * mark->width;
    if (mark->kind == ROAD_STONE) {
        if (is_within)
            slalom->state = SLALOM_HIT_STONE;
        return;
    }
    slalom->last_pass = !is_within           ? SLALOM_PASS_MISSED
                        : miss <= clean_miss ? SLALOM_PASS_CLEAN
                                             : SLALOM_PASS_THROUGH;
    slalom->last_pass_tick = slalom->ticks;
    slalom->passes[slalom->last_pass]++;
    slalom->speed += gate_pushes[slalom->last_pass];
}

void slalom_tick(struct slalom *slalom, struct slalom_controls controls)
{
    const struct road *road = slalom->rules.road;
    const double before = slalom->along;

    if (slalom->state == SLALOM_ON && slalom->speed <= hoop_critical_speed(&slalom->rules.hoop))
        slalom->state = SLALOM_TOPPLED;
    if (slalom->state != SLALOM_ON)
        return;
    roll(slalom, controls);
    slalom->time = ++slalom->ticks * SLALOM_TICK;
    while (slalom->next_mark < road->mark_count &&
           road->marks[slalom->next_mark].along <= slalom->along)
        pass_mark(slalom, &road->marks[slalom->next_mark++]);

    if (slalom->state != SLALOM_ON)
        return;
    if (fabs(slalom->offset) > ROAD_HALF_WIDTH + ROAD_VERGE) {
        slalom->state = SLALOM_DITCHED;
    } else if (slalom->along >= road_length(road)) {
        slalom->state = SLALOM_FINISHED;
        slalom->time -=
            SLALOM_TICK * (slalom->along - road_length(road)) / (slalom->along - before);
        slalom->along = road_length(road);
    } else if (slalom->time >= slalom->rules.time) {
        slalom->state = SLALOM_OUT_OF_TIME;
    }
}
