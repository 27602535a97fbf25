/* A timed run: where the ball is, and how it moves, at every instant. */
#ifndef SIM_BOARD_TRAJECTORY_H
#define SIM_BOARD_TRAJECTORY_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/board/path.h"
#include "sim/board/space.h"

/* A run may enter an obstacle by this much of the ball's radius, which a gap with nothing to spare
 * can force. */
#define TRAJECTORY_MOST_OVERLAP 5e-4

/* A leg is a part of a run with one formula for its motion. */
enum trajectory_leg_kind {
    LEG_ON_PATH,   /* along a line or arc, gaining speed steadily or at a steady jerk */
    LEG_CORNERING, /* along an arc at full tilt, as in lemniscate.h */
    LEG_POLYNOMIAL /* a parabola, under one acceleration, or a cubic, under one jerk */
};

struct trajectory_leg {
    enum trajectory_leg_kind kind;
    double time, distance; /* at its start; trajectory_add() fills these in */
    double duration;
    union {
        struct {
            struct board_path_piece piece;
            double speed, accel_along; /* at its start; when cornering, V and a */
            double phase;              /* at its start, when cornering */
            double jerk;
        } on_path;
        struct {
            struct vec2 position, velocity, accel, jerk;
        } polynomial;
    };
};

/* With no legs, the ball stays at `start`. */
struct trajectory {
    struct vec2 start;
    struct trajectory_leg *legs;
    size_t count, capacity;
    double time, length;
};

struct board_motion {
    struct vec2 position, velocity, accel;
    double distance, speed;
    double curvature; /* positive from +x towards +y */
};

void trajectory_add(struct trajectory *run, struct trajectory_leg leg);
void trajectory_free(struct trajectory *run);

/* A time outside the run gives its start or its end. */
struct board_motion trajectory_at(const struct trajectory *run, double time);
struct board_motion trajectory_leg_at(const struct trajectory_leg *leg, double elapsed);

/* Into how many equal times a leg must be cut for the chords to stay within `error` of it. */
int trajectory_leg_chords(const struct trajectory_leg *leg, double error);

double trajectory_top_speed(const struct trajectory *run);

/* Whether no part of the run enters an obstacle by more than TRAJECTORY_MOST_OVERLAP. */
bool trajectory_is_clear(const struct trajectory *run, const struct board_space *space);

/* Moves `candidate` into `best` if it is quicker and clear, and frees it if not. Returns whether it
 * was kept. */
bool trajectory_keep_quicker(struct trajectory *best, struct trajectory *candidate,
                             const struct board_space *space);

#endif
