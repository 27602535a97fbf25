/* Driving a marble to a goal: the task, the controllers, and the record of their pushes. */
#ifndef SIM_MARBLE_DRIVE_H
#define SIM_MARBLE_DRIVE_H

#include "sim/marble/marble.h"

/* A ball has arrived within one radius of the goal, at no more than this above the end speed. */
#define MARBLE_SPEED_ALLOWANCE 0.3

struct marble_task {
    struct vec2 goal; /* a place on the map; NaN for none */
    double accel;     /* the strongest push, m/s² */
    double end_speed;
};

/* A push that is constant in pieces. Each lasts from the end of the one before to `until`. */
struct marble_drive {
    struct marble_drive_piece {
        double until;
        struct vec2 push;
    } * pieces;
    size_t count, capacity;
    bool arrives; /* at the end of the last piece */
};

void marble_drive_append(struct marble_drive *drive, struct vec2 push, double until);

/* Simulates a constant push up to a time, and appends it to `drive` unless that is null. */
void marble_drive_push(struct marble_drive *drive, struct marble *marble, struct vec2 push,
                       double until);
void marble_drive_free(struct marble_drive *drive);

bool marble_has_arrived(const struct marble *marble, const struct marble_task *task);

/* The least time over level ground, from rest to rest. */
double marble_time_on_flat(const struct marble_physics *physics, double accel, double distance);

/*
 * A feedback law: `steer` chooses a push from the present state. One above `accel` is scaled down.
 */
struct marble_controller {
    struct vec2 (*steer)(const void *self, const struct marble *marble,
                         const struct marble_task *task);
    const void *self;
};

/* Heads straight for the goal, cancels the pull of the slope, and brakes in time. */
extern const struct marble_controller marble_straight_controller;

/*
 * Asks the controller for a push, and applies it for one control period, or up to `until`. Returns
 * false, without moving, once the marble has arrived, is lost or is out of time. `drive` may be
 * null.
 */
bool marble_drive_step(struct marble_drive *drive, struct marble *marble,
                       struct marble_controller controller, const struct marble_task *task,
                       double until);

#endif
