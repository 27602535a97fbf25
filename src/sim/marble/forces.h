/* The equations of motion while each ball touches the ground in one place or not at all. */
#ifndef SIM_MARBLE_FORCES_H
#define SIM_MARBLE_FORCES_H

#include "sim/marble/marble.h"

enum { PHASE_SIZE = 15 };

/* What is integrated for one ball, or its rate of change. */
union marble_phase {
    struct {
        struct vec3 place; /* the centre in flight; otherwise x and y of the contact */
        struct vec3 velocity, spin;
        struct quaternion attitude;
        double lost, work;
    };
    double numbers[PHASE_SIZE];
};

/* How the contact moves and the normal turns, for a ball that stays on the ground. */
struct marble_glide {
    struct vec3 normal, turning; /* n and n' */
    struct vec3 velocity;        /* the centre's, along the ground */
    struct vec2 contact_velocity;
    double room; /* 1 on a plane, and 0 where the ground curves as tightly as the ball */
};

struct marble_glide forces_glide(const struct surface_point *point, struct vec3 velocity,
                                 double radius);

/* Only `centre` and `applied` are set for a ball in flight. */
struct marble_forces {
    struct vec3 centre;
    struct marble_glide glide;
    struct vec3 applied;    /* gravity, the push and the rods */
    double load, tension;   /* the tension is that of the rod to the next ball */
    struct vec3 slip, roll; /* velocities: of the contact, and the one that matches the spin */
    struct vec3 slip_way, roll_way; /* their directions, which friction and resistance oppose */
    struct vec3 needed;             /* the friction that would keep the slip as it is */
};

/* Each ball keeps the mode, the hints and the patch of the surface that it has in `marble`. */
void forces_rates(const struct marble *marble, const union marble_phase *phases,
                  union marble_phase *rates, struct marble_forces *forces);

union marble_phase forces_phase_of(const struct marble_ball *ball);

#endif
