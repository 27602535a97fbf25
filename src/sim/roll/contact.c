#include "sim/roll/contact.h"

#include <float.h>
#include <string.h>

#include "base/maths.h"
#include "base/ode.h"
#include "base/roots.h"

/* The angle, in radians, through which the fastest thing in the motion may turn in a step. */
#define STEP_TURN 0.012

/* How many times longer coarse steps are. */
#define COARSE_STEP_FACTOR 8.0

/* An event counts once it is passed by this fraction of its scale, so rounding cannot fake one. */
#define EVENT_MARGIN 1e-14

/* The error in energy allowed to a step on a sine, as a fraction of the energy in play. */
#define STEP_ERROR 1e-12

enum { ALONG, SPEED, SPIN, ANGLE, LOST, PUSH_WORK, STATE_SIZE };

/* What may end a step. A reversal is tested before the end of the piece, because a body that passes
 * the end and turns back within one step would seem not to have left. */
enum event { GRIPS, STOPS_SPINNING, TURNS, SLIPS, LIFTS, LEAVES_PIECE, EVENT_COUNT };

struct motion {
    const struct roll_physics *physics;
    const struct roll_ball *ball; /* at the start of the step */
    double start[STATE_SIZE];
    enum event event;
};

struct forces {
    double pull; /* along the track: gravity and the push */
    double load; /* from the ground */
};

static struct roll_track_frame frame_of(const struct motion *motion, const double *state)
{
    if (state[ALONG] == motion->start[ALONG])
        return motion->ball->frame;
    return roll_track_frame(motion->physics->track,
                            (struct roll_track_place){motion->ball->place.piece, state[ALONG]});
}

static struct forces forces_at(const struct roll_physics *physics,
                               const struct roll_track_frame *frame, double speed, double push)
{
    return (struct forces){push - physics->gravity * frame->tangent.y,
                           physics->gravity * frame->tangent.x + square(speed) * frame->curvature};
}

static double friction_to_roll(const struct roll_physics *physics, struct forces forces,
                               int spinning)
{
    const double resistance = physics->resistance * forces.load * spinning;
    return -(physics->inertia * forces.pull + resistance) / (1.0 + physics->inertia);
}

struct roll_forces roll_contact_forces(const struct roll_ball *ball,
                                       const struct roll_physics *physics)
{
    struct forces forces = forces_at(physics, &ball->frame, ball->speed, ball->push);
    forces.load = fmax(forces.load, 0.0);
    if (ball->mode == ROLL_BALL_SLIPPING)
        return (struct roll_forces){forces.load, -physics->friction * forces.load * ball->slipping};
    return (struct roll_forces){forces.load,
                                ball->mode == ROLL_BALL_AT_REST
                                    ? -forces.pull
                                    : friction_to_roll(physics, forces, ball->spinning)};
}

static void rates(const void *model, const double *state, double *rate)
{
    const struct motion *motion = model;
    const struct roll_physics *physics = motion->physics;
    const struct roll_ball *ball = motion->ball;
    const struct roll_track_frame frame = frame_of(motion, state);
    const struct forces forces = forces_at(physics, &frame, state[SPEED], ball->push);
    const double load = physics->euler_step > 0.0 ? fmax(forces.load, 0.0) : forces.load;
    const double resistance = physics->resistance * load * ball->spinning;

    rate[ALONG] = state[SPEED] * frame.along_per_metre;
    rate[ANGLE] = state[SPIN] / physics->track->radius;
    rate[LOST] = resistance * state[SPIN];
    rate[PUSH_WORK] = fabs(ball->push) * ball->direction * state[SPEED];
    if (ball->mode == ROLL_BALL_ROLLING) {
        rate[SPEED] = (forces.pull - resistance) / (1.0 + physics->inertia);
        rate[SPIN] = rate[SPEED];
    } else {
        const double friction = -physics->friction * load * ball->slipping;
        rate[SPEED] = forces.pull + friction;
        rate[SPIN] = ball->spinning == 0 ? 0.0 : -(friction + resistance) / physics->inertia;
        rate[LOST] -= friction * (state[SPEED] - state[SPIN]);
    }
}

static struct motion motion_of(const struct roll_ball *ball, const struct roll_physics *physics)
{
    return (struct motion){
        .physics = physics,
        .ball = ball,
        .start = {ball->place.along, ball->speed, ball->spin, ball->angle, ball->lost,
                  ball->push_work},
    };
}

/* Speeds change first, and the new speed moves the body. */
static void euler_step(const struct motion *motion, double duration, double *state)
{
    double rate[STATE_SIZE];

    rates(motion, motion->start, rate);
    memcpy(state, motion->start, sizeof motion->start);
    for (int i = SPEED; i < STATE_SIZE; i++)
        state[i] += rate[i] * duration;
    state[ALONG] += state[SPEED] * frame_of(motion, state).along_per_metre * duration;
}

static void integrate(const struct motion *motion, double duration, double *state)
{
    if (motion->physics->euler_step > 0.0)
        euler_step(motion, duration, state);
    else
        ode_rk4(rates, motion, STATE_SIZE, motion->start, duration, state);
}

static void place_centre(struct roll_ball *ball, const struct roll_track_frame *frame)
{
    ball->frame = *frame;
    ball->centre = frame->centre;
    ball->velocity = vec2_scale(frame->tangent, ball->speed);
}

static void copy_to_ball(struct roll_ball *ball, const double *state)
{
    ball->place.along = state[ALONG];
    ball->speed = state[SPEED];
    ball->spin = state[SPIN];
    ball->angle = state[ANGLE];
    ball->lost = state[LOST];
    ball->push_work = state[PUSH_WORK];
}

static int sign_of(double value)
{
    return (int)sign(value);
}

/* For a body whose surface does not slide at this instant. At either limit exactly, it holds. */
static void roll_if_gripping(struct roll_ball *ball, const struct roll_physics *physics,
                             struct forces forces)
{
    const double margin = 0.1 * EVENT_MARGIN * physics->gravity;
    const bool held =
        ball->spin == 0.0 && fabs(forces.pull) <= physics->resistance * forces.load + margin;
    const int spinning = held ? 0 : sign_of(ball->spin != 0.0 ? ball->spin : forces.pull);
    const double needed = held ? -forces.pull : friction_to_roll(physics, forces, spinning);

    if (fabs(needed) <= physics->friction * forces.load + margin) {
        ball->mode = held ? ROLL_BALL_AT_REST : ROLL_BALL_ROLLING;
        ball->direction = spinning;
        ball->spinning = spinning;
    } else {
        ball->slipping = -sign_of(needed);
    }
}

void roll_contact_choose_mode(struct roll_ball *ball, const struct roll_physics *physics,
                              bool may_lift)
{
    const struct roll_track_frame frame = roll_track_frame(physics->track, ball->place);
    struct forces forces = forces_at(physics, &frame, ball->speed, ball->push);

    place_centre(ball, &frame);
    ball->wedged = false;
    ball->mode = forces.load < 0.0 && may_lift ? ROLL_BALL_FLYING : ROLL_BALL_SLIPPING;
    if (ball->mode == ROLL_BALL_FLYING)
        return;

    forces.load = fmax(forces.load, 0.0);
    ball->slipping = sign_of(ball->speed - ball->spin);
    if (ball->slipping == 0)
        roll_if_gripping(ball, physics, forces);
    if (ball->mode != ROLL_BALL_SLIPPING)
        return;

    /* Friction that is weaker than the resistance cannot start the body spinning. */
    const int spin_up = physics->friction > physics->resistance ? ball->slipping : 0;
    const double accel = forces.pull - physics->friction * forces.load * ball->slipping;
    ball->spinning = ball->spin != 0.0 ? sign_of(ball->spin) : spin_up;
    ball->direction = sign_of(ball->speed != 0.0 ? ball->speed : accel);
}

void roll_contact_advance(struct roll_ball *ball, const struct roll_physics *physics,
                          double duration)
{
    const struct motion motion = motion_of(ball, physics);
    double state[STATE_SIZE];

    integrate(&motion, duration, state);
    copy_to_ball(ball, state);
    const struct roll_track_frame frame = roll_track_frame(physics->track, ball->place);
    place_centre(ball, &frame);
}

static double distance_to_end(const struct motion *motion, double along)
{
    const struct roll_track *track = motion->physics->track;
    const struct roll_ball *ball = motion->ball;

    if (roll_terrain_is_sine(track->terrain) || ball->direction == 0)
        return INFINITY;
    return ball->direction > 0 ? track->pieces[ball->place.piece].length - along : along;
}

static double speed_margin(const struct roll_ball *ball)
{
    return EVENT_MARGIN * (1.0 + fabs(ball->speed) + fabs(ball->spin));
}

/* Euler's method looks at the forces only between steps, and on a line they do not change. */
static double force_event_function(const struct motion *motion, enum event event,
                                   const double *state)
{
    const struct roll_physics *physics = motion->physics;
    const struct roll_ball *ball = motion->ball;

    if (physics->euler_step > 0.0 || (event == SLIPS && ball->mode != ROLL_BALL_ROLLING))
        return INFINITY;

    const struct roll_track_frame frame = frame_of(motion, state);
    const struct forces forces = forces_at(physics, &frame, state[SPEED], ball->push);
    const double margin = EVENT_MARGIN * physics->gravity;
    if (event == LIFTS)
        return forces.load + margin;
    return physics->friction * forces.load + margin -
           fabs(friction_to_roll(physics, forces, ball->spinning));
}

/* Negative once the event has happened. */
static double event_function(const struct motion *motion, enum event event, const double *state)
{
    const struct roll_ball *ball = motion->ball;

    switch (event) {
    case GRIPS:
        return ball->slipping * (state[SPEED] - state[SPIN]) + speed_margin(ball);
    case STOPS_SPINNING:
        return ball->mode == ROLL_BALL_ROLLING ? INFINITY
                                               : ball->spinning * state[SPIN] + speed_margin(ball);
    case TURNS:
        return ball->direction * state[SPEED] + speed_margin(ball);
    case LEAVES_PIECE:
        return distance_to_end(motion, state[ALONG]);
    default:
        return force_event_function(motion, event, state);
    }
}

static double event_function_after(const void *context, double duration)
{
    const struct motion *motion = context;
    double state[STATE_SIZE];

    integrate(motion, duration, state);
    return event_function(motion, motion->event, state);
}

/* The search is made twice, since the event may come very early in a long step. */
static double time_of_event(const struct motion *motion, double duration)
{
    struct root_bracket times = {0.0, duration};

    times = root_narrow(event_function_after, motion, times, 1e-14 * times.after);
    return root_narrow(event_function_after, motion, times, 1e-14 * times.after).after;
}

/* How far past the end of its piece a step may go and still count as stopping on it. */
static double end_margin(const struct motion *motion)
{
    const double along = motion->start[ALONG];
    return 16.0 * DBL_EPSILON * (0.1 + along + distance_to_end(motion, along));
}

/* Assumes a constant acceleration. That is exact on a line, and saves searching for the end. */
static double time_to_end(const struct motion *motion, double acceleration)
{
    const double distance =
        distance_to_end(motion, motion->start[ALONG]) + 0.5 * end_margin(motion);
    const double speed = fabs(motion->start[SPEED]);
    const double arrival = square(speed) + 2.0 * motion->ball->direction * acceleration * distance;

    return isfinite(distance) && arrival > 0.0 ? 2.0 * distance / (speed + sqrt(arrival))
                                               : INFINITY;
}

/* On a line the acceleration is constant and any step is exact. */
static double natural_step(const struct motion *motion)
{
    const struct roll_physics *physics = motion->physics;
    const struct roll_terrain *terrain = physics->track->terrain;
    const struct roll_track_frame frame = frame_of(motion, motion->start);
    double rate[STATE_SIZE];

    if (physics->euler_step > 0.0)
        return physics->euler_step;
    rates(motion, motion->start, rate);

    const double drag =
        physics->resistance + (motion->ball->mode == ROLL_BALL_SLIPPING ? physics->friction : 0.0);
    const double waves = terrain->amplitude != 0.0 ? fabs(terrain->wavenumber) : 0.0;
    const double bend = fabs(frame.curvature) + waves;
    const double frequency = fabs(frame.curvature * motion->start[SPEED]) * (1.0 + drag) +
                             waves * fabs(rate[ALONG]) +
                             sqrt((physics->gravity + fabs(rate[SPEED])) * bend);
    const double turn = STEP_TURN * (physics->is_coarse ? COARSE_STEP_FACTOR : 1.0);
    return fmin(turn / frequency, time_to_end(motion, rate[SPEED]));
}

/* A sine can tighten within a step, most of all where the body barely fits it. */
static bool keeps_energy(const struct motion *motion, const double *state)
{
    const struct roll_physics *physics = motion->physics;
    const struct roll_ball *ball = motion->ball;

    if (!roll_terrain_is_sine(physics->track->terrain) || physics->euler_step > 0.0)
        return true;

    const double before = square(ball->speed) + physics->inertia * square(ball->spin);
    const double after = square(state[SPEED]) + physics->inertia * square(state[SPIN]);
    const double rise = frame_of(motion, state).centre.y - ball->centre.y;
    const double work = sign(ball->push) * ball->direction * (state[PUSH_WORK] - ball->push_work);
    const double error =
        0.5 * (after - before) + physics->gravity * rise + state[LOST] - ball->lost - work;
    const double allowed = STEP_ERROR * (physics->is_coarse ? pow(COARSE_STEP_FACTOR, 5.0) : 1.0);
    return fabs(error) <= allowed * (before + after + ball->lost + ball->push_work) +
                              physics->gravity * roll_track_tolerance(physics->track, ball->centre);
}

/* Removes the margin by which an event was passed. */
static void snap_to_event(const struct motion *motion, enum event event, double *state)
{
    const struct roll_ball *ball = motion->ball;

    if (event == GRIPS)
        state[SPIN] = state[SPEED];
    if (event == STOPS_SPINNING)
        state[SPIN] = 0.0;
    if (event == TURNS)
        state[SPEED] = 0.0;
    if (event == LEAVES_PIECE)
        state[ALONG] =
            ball->direction > 0 ? motion->physics->track->pieces[ball->place.piece].length : 0.0;
    if (ball->mode == ROLL_BALL_ROLLING)
        state[SPIN] = state[SPEED];
    if (event <= TURNS && fabs(state[SPEED]) + fabs(state[SPIN]) < 16.0 * speed_margin(ball))
        state[SPEED] = state[SPIN] = 0.0;
}

double roll_contact_step(struct roll_ball *ball, const struct roll_physics *physics, double limit,
                         bool *at_end)
{
    struct motion motion = motion_of(ball, physics);
    double duration = fmin(natural_step(&motion), limit);
    double state[STATE_SIZE];
    enum event first = EVENT_COUNT;

    integrate(&motion, duration, state);
    for (int halvings = 0; halvings < 30 && !keeps_energy(&motion, state); halvings++) {
        duration *= 0.5;
        integrate(&motion, duration, state);
    }
    for (motion.event = 0; motion.event < EVENT_COUNT; motion.event++) {
        const double room = event_function(&motion, motion.event, state);
        if (room >= 0.0)
            continue;
        first = motion.event;
        if (first == LEAVES_PIECE && room >= -end_margin(&motion))
            break;
        duration = time_of_event(&motion, duration);
        integrate(&motion, duration, state);
    }
    snap_to_event(&motion, first, state);
    copy_to_ball(ball, state);
    *at_end = first == LEAVES_PIECE;
    return duration;
}
