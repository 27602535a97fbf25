/*
 * A ball, or a chain of balls joined by rods, on a height map: rolling with twist, slipping,
 * flying, bouncing and coming to rest. Forces and energies are per kilogram of one ball. Only the
 * four operations and square roots are used, so a run is the same on every machine. docs/physics.md
 * gives the equations.
 */
#ifndef SIM_MARBLE_MARBLE_H
#define SIM_MARBLE_MARBLE_H

#include <stdint.h>

#include "base/error.h"
#include "base/quaternion.h"
#include "sim/marble/world.h"

enum { MARBLE_MOST_BALLS = 100, MARBLE_MOST_TOUCHES = 10, MARBLE_GROUND = -1 };

enum marble_mode { MARBLE_ROLL, MARBLE_SLIP, MARBLE_FLY, MARBLE_REST, MARBLE_MODE_COUNT };

enum marble_outcome {
    MARBLE_MOVING,
    MARBLE_AT_REST, /* until the push changes */
    MARBLE_OFF_MAP,
    MARBLE_NO_DATA,
    MARBLE_IN_WATER,
};

/* A place where a ball touches, or nearly touches, the ground or a ball before it in the chain. */
struct marble_touch {
    int other;          /* MARBLE_GROUND, or the index of a ball */
    bool holds;         /* it bears on the ball, which does not leave it */
    struct vec2 at;     /* on the ground */
    struct vec3 normal; /* towards the ball's centre */
    double gap;         /* negative inside */

    /* The forces of the last impulse step, from which the next one starts its search. */
    double load;
    struct vec3 friction, resistance;
};

struct marble_ball {
    enum marble_mode mode;
    double inertia; /* as a fraction of m r² */
    struct vec3 centre, velocity;
    struct vec3 spin; /* the radius times the angular velocity */
    struct quaternion attitude;
    struct vec3 normal; /* of the ground that it touches, or touched last */
    double rod;         /* length of the rod to the next ball */
    double tension;     /* in that rod, when the last step began */

    /* The rest is the simulation's own. */
    struct surface surface;
    struct vec3 slip_hint, roll_hint; /* the ways in which it would start to slip and to roll */
    struct vec3 searched_at;          /* the centre when the ground was last searched for touches */
    double search_holds_for;          /* how far it may go from there before the next search */
    int touch_count;
    struct marble_touch touches[MARBLE_MOST_TOUCHES]; /* one that holds it, if any does, is first */
};

/* The whole state: a copy carries on exactly as the original would. */
struct marble {
    const struct marble_world *world;
    double time;
    enum marble_outcome outcome;
    struct vec2 push; /* m/s², level, through the centre of the first ball; see marble_push() */
    double lost;      /* to friction, resistance and impacts */
    double work;      /* done by the push */
    double impact;    /* the speed of approach, if the last step was an impact */

    /* The simulation's own. */
    double smooth_step, impulse_step; /* the length that each method will try next */
    double to_event;                  /* an estimate of the time until the next change of mode */
    double strain;                    /* smooth steps tried, less those that progress justifies */
    double impulses_until, still_for;

    int count;
    struct marble_ball balls[];
};

struct marble_start {
    struct vec2 at;       /* the contact */
    struct vec2 velocity; /* the level part of the centre's; it starts rolling along the ground */
    double twist;         /* rad/s about the normal */
    double drop;          /* how far above the ground it starts, with a level velocity */
    double inertia;       /* or 0 for that of the physics */
};

/*
 * Each rod keeps the length that it starts with, and velocities that would stretch one are evened
 * out. Null if a ball is not on the map's data, or overlaps another. Release it with free().
 */
struct marble *marble_new(const struct marble_world *world, const struct marble_start *starts,
                          int count, struct error *err);

/*
 * Moves each start after the first so that the chain trails from it along `direction`, with rods of
 * one length. Near the edge of the data, or of the water, the chain bends.
 */
void marble_lay_chain(const struct marble_world *world, struct marble_start *starts, int count,
                      struct vec2 direction, double rod);

struct marble *marble_copy(const struct marble *marble);

/* Both have the same number of balls. */
void marble_assign(struct marble *to, const struct marble *from);

static inline bool marble_is_lost(const struct marble *marble)
{
    return marble->outcome != MARBLE_MOVING && marble->outcome != MARBLE_AT_REST;
}

/* One step, which ends no later than `until` and may take no time. A lost marble stays as it is. */
void marble_take_step(struct marble *marble, double until);

/* Steps up to a time, or until it is lost. */
void marble_advance(struct marble *marble, double until);

/* The push acts in the air too. */
void marble_push(struct marble *marble, struct vec2 push);

/* The place of a ball on the map: its contact, or in flight the point below its centre. */
struct vec2 marble_place(const struct marble_ball *ball);

/* rad/s about the ball's `normal`. */
double marble_twist(const struct marble *marble, int index);

struct marble_energy {
    double potential, translational, rotational;
};

struct marble_energy marble_ball_energy(const struct marble *marble, int index);
double marble_kinetic_energy(const struct marble *marble);
double marble_total_energy(const struct marble *marble);

/* Adds the motion of every ball to a hash. Recordings hold it. */
uint64_t marble_hash(uint64_t hash, const struct marble *marble);

/* Fails, with a message that starts "X,Y is", unless a ball could stand there. */
bool marble_check_place(const struct marble_world *world, struct vec2 at, struct error *err);

/* What would end the run if a ball were here, or MARBLE_MOVING. */
enum marble_outcome marble_hazard(const struct marble_world *world, struct vec2 place,
                                  double centre_height);

#endif
