/*
 * The slalom: a rolling hoop turns the way it leans, and each gate that it passes drives it on.
 * It uses only arithmetic and square roots, so a run is the same on every machine.
 * docs/physics.md has the equations.
 */
#ifndef SIM_HOOP_SLALOM_H
#define SIM_HOOP_SLALOM_H

#include "sim/hoop/model.h"
#include "sim/hoop/road.h"

#define SLALOM_TICK (1.0 / 60.0)
#define SLALOM_MOST_LEAN 0.9 /* as a tangent: 42 degrees */
#define SLALOM_BRAKING 3.0   /* m/s² */

struct slalom_rules {
    const struct road *road; /* of some length */
    struct hoop hoop;        /* only its radius, gravity and resistance count */
    double speed;            /* at the start */
    double time;             /* allowed */
};

enum slalom_state {
    SLALOM_ON,
    SLALOM_FINISHED,
    SLALOM_DITCHED,
    SLALOM_HIT_STONE,
    SLALOM_TOPPLED,
    SLALOM_OUT_OF_TIME
};

enum slalom_pass {
    SLALOM_PASS_NONE,
    SLALOM_PASS_MISSED,
    SLALOM_PASS_THROUGH,
    SLALOM_PASS_CLEAN,
    SLALOM_PASS_COUNT
};

/* It borrows the road and owns nothing, so it may be copied. */
struct slalom {
    struct slalom_rules rules;
    enum slalom_state state;
    int ticks;
    double time; /* at the finish, to within the last tick */
    double along, offset, speed;
    double bearing; /* sine of the angle from the road's direction, positive to the right */
    double lean;    /* tangent of the angle, likewise */

    size_t next_mark;
    int passes[SLALOM_PASS_COUNT];
    enum slalom_pass last_pass;
    int last_pass_tick;
};

struct slalom_controls {
    double lean; /* from -1 to 1, as a share of SLALOM_MOST_LEAN */
    bool brakes;
};

struct slalom slalom_begin(const struct slalom_rules *rules);
void slalom_tick(struct slalom *slalom, struct slalom_controls controls);

/* The sideways acceleration that a lean gives on a stretch. */
double slalom_cornering(const struct slalom_rules *rules, const struct road_stretch *stretch,
                        double lean);

/* The state after some seconds with the controls released, ignoring stones and the ditch. */
struct slalom slalom_coast(const struct slalom *slalom, double seconds);

bool slalom_is_down(const struct slalom *slalom);
bool slalom_is_on_grass(const struct slalom *slalom);

/* The first gate that is still ahead, or null. */
const struct road_mark *slalom_next_gate(const struct slalom *slalom);

#endif
