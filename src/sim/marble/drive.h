/* Pushing a marble to a goal: what is asked, and the pushes that a driver answers with. */
#ifndef SIM_MARBLE_DRIVE_H
#define SIM_MARBLE_DRIVE_H

#include "sim/marble/marble.h"

/* A ball has arrived within one radius of the goal, at no more than this above the end speed. */
#define MARBLE_SPEED_ALLOWANCE 0.3

struct marble_aim {
    struct vec2 goal; /* a place on the map; NaN for none */
    double accel;     /* the strongest push, m/s² */
    double end_speed;
};

/* Each stroke is a constant push, from the end of the one before. */
struct marble_drive {
    struct marble_stroke {
        double until;
        struct vec2 push;
    } * strokes;
    size_t count, capacity;
    bool arrives; /* at the end of the last stroke */
};

/* Pushes the marble until a time, and notes that in `drive` unless it is null. */
void marble_drive_stroke(struct marble_drive *drive, struct marble *marble, struct vec2 push,
                         double until);
void marble_drive_free(struct marble_drive *drive);

bool marble_has_arrived(const struct marble *marble, const struct marble_aim *aim);

/* The least time over level ground, from rest to rest. */
double marble_level_time(const struct marble_physics *physics, double accel, double distance);

/* Chooses a push from what it sees now. A push longer than `accel` is shortened. */
struct marble_pilot {
    struct vec2 (*steer)(const void *self, const struct marble *marble,
                         const struct marble_aim *aim);
    const void *self;
};

/* It heads straight for the goal, leans against the slope, and brakes in time. */
extern const struct marble_pilot marble_straight_pilot;

/*
 * Lets a pilot take one decision, and follows it for as long as decisions last, or to `until`.
 * False once the marble has arrived, is lost or is out of time. `drive` may be null.
 */
bool marble_drive_on(struct marble_drive *drive, struct marble *marble, struct marble_pilot pilot,
                     const struct marble_aim *aim, double until);

#endif
