#include "sim/roll/ball.h"

#include "base/maths.h"
#include "sim/roll/contact.h"
#include "sim/roll/flight.h"

/*
 * A body caught in a kink strikes its two sides ever more often, without end. It is taken to be
 * wedged when its next excursion would be over within this many seconds, or after this many
 * impacts in a row that were no farther apart.
 */
#define INSTANT 1e-6
enum { MOST_QUICK_IMPACTS = 1000 };

struct roll_energy roll_ball_energy(const struct roll_ball *ball,
                                    const struct roll_physics *physics)
{
    return (struct roll_energy){physics->gravity * ball->centre.y,
                                0.5 * vec2_dot(ball->velocity, ball->velocity),
                                0.5 * physics->inertia * square(ball->spin)};
}

double roll_ball_total_energy(const struct roll_ball *ball, const struct roll_physics *physics)
{
    const struct roll_energy energy = roll_ball_energy(ball, physics);
    return energy.potential + energy.translational + energy.rotational;
}

struct roll_forces roll_ball_forces(const struct roll_ball *ball,
                                    const struct roll_physics *physics)
{
    if (ball->mode == ROLL_BALL_FLYING)
        return (struct roll_forces){0.0, 0.0};
    return ball->wedged ? (struct roll_forces){physics->gravity, 0.0}
                        : roll_contact_forces(ball, physics);
}

double roll_ball_x(const struct roll_ball *ball, const struct roll_physics *physics)
{
    if (ball->exit != 0)
        return (ball->exit < 0 ? roll_terrain_left : roll_terrain_right)(physics->track->terrain);
    return ball->mode == ROLL_BALL_FLYING ? ball->centre.x
                                          : roll_track_contact_x(physics->track, &ball->frame);
}

/* The end of a piece that lies in a direction. */
static struct roll_track_place end_of(const struct roll_track *track, size_t piece, int direction)
{
    return (struct roll_track_place){piece, direction > 0 ? track->pieces[piece].length : 0.0};
}

/* With no speed in the kink before piece `right`: it sets off up either side, or stays. */
static void wedge(struct roll_ball *ball, const struct roll_physics *physics, size_t right)
{
    const struct roll_track_place sides[] = {end_of(physics->track, right - 1, 1), {right, 0.0}};

    ball->speed = 0.0;
    ball->quick_impacts = 0;
    for (int side = 0; side < 2; side++) {
        ball->place = sides[side];
        roll_contact_choose_mode(ball, physics, false);
        if (ball->direction == (side == 0 ? -1 : 1))
            return;
    }
    ball->wedged = true;
    ball->mode = ball->spin == 0.0 ? ROLL_BALL_AT_REST : ROLL_BALL_SLIPPING;
}

/* How fast a wedged body loses spin: friction acts on both sides, and together they carry its
 * weight. */
static double wedged_braking(const struct roll_ball *ball, const struct roll_physics *physics)
{
    const struct roll_track *track = physics->track;
    const struct vec2 left =
        roll_track_frame(track, end_of(track, ball->place.piece - 1, 1)).tangent;
    const struct vec2 right = track->pieces[ball->place.piece].tangent;
    const double drag = physics->friction * sign(ball->spin);
    const double shares = fmax(right.y - drag * right.x, 0.0) + fmax(drag * left.x - left.y, 0.0);
    const double load =
        physics->gravity * shares / (vec2_cross(left, right) * (1.0 + square(drag)));

    return (physics->friction + physics->resistance) * fmax(load, 0.0) / physics->inertia;
}

static void spin_down(struct roll_ball *ball, const struct roll_physics *physics, double duration)
{
    const double spin =
        sign(ball->spin) * fmax(fabs(ball->spin) - wedged_braking(ball, physics) * duration, 0.0);

    ball->angle += 0.5 * (ball->spin + spin) * duration / physics->track->radius;
    ball->lost += 0.5 * physics->inertia * (square(ball->spin) - square(spin));
    ball->spin = spin;
}

static double step_wedged(struct roll_ball *ball, const struct roll_physics *physics, double limit)
{
    const double to_stop = fabs(ball->spin) / wedged_braking(ball, physics);

    spin_down(ball, physics, fmin(to_stop, limit));
    if (to_stop > limit)
        return limit;
    ball->spin = 0.0;
    wedge(ball, physics, ball->place.piece);
    return to_stop;
}

/* A velocity along the ground and away from it, and the spin. */
struct contact_velocity {
    double along, away, spin;
};

/* `before.away` is not positive. */
static struct contact_velocity after_impact(const struct roll_physics *physics,
                                            struct contact_velocity before)
{
    const double bounce = -physics->restitution * before.away;
    const double away = bounce < physics->least_bounce ? 0.0 : bounce;
    const double most = physics->friction * (away - before.away);
    const double to_grip =
        -physics->inertia * (before.along - before.spin) / (1.0 + physics->inertia);
    const double impulse = clamp(to_grip, -most, most);
    const double along = before.along + impulse;

    return (struct contact_velocity){
        along, away, impulse == to_grip ? along : before.spin - impulse / physics->inertia};
}

static double kinetic_energy(const struct roll_physics *physics, struct contact_velocity motion)
{
    return 0.5 *
           (square(motion.along) + square(motion.away) + physics->inertia * square(motion.spin));
}

/* The piece that follows a kink at which the body is, or 0 if it is at none. */
static size_t kink_at(const struct roll_ball *ball, const struct roll_track *track)
{
    if (roll_terrain_is_sine(track->terrain))
        return 0;

    const struct roll_piece *piece = &track->pieces[ball->place.piece];
    const double near = 1e3 * roll_track_tolerance(track, ball->centre);
    const double to_end = piece->length - ball->place.along;
    if (piece[1].after_kink && to_end <= near && (to_end < ball->place.along || !piece->after_kink))
        return ball->place.piece + 1;
    return piece->after_kink && ball->place.along <= near ? ball->place.piece : 0;
}

static void wedge_if_caught(struct roll_ball *ball, const struct roll_physics *physics)
{
    const struct roll_track *track = physics->track;
    const size_t right = kink_at(ball, track);
    if (right == 0)
        return;

    const struct vec2 before = roll_track_frame(track, end_of(track, right - 1, 1)).tangent;
    const double sharpness = vec2_distance(before, track->pieces[right].tangent);
    const double negligible_speed = physics->gravity * sharpness * INSTANT;
    if (vec2_length(ball->velocity) >= negligible_speed &&
        ++ball->quick_impacts <= MOST_QUICK_IMPACTS)
        return;

    const double spin = fabs(ball->spin) < negligible_speed ? 0.0 : ball->spin;
    ball->lost += 0.5 * (vec2_dot(ball->velocity, ball->velocity) +
                         physics->inertia * (square(ball->spin) - square(spin)));
    ball->spin = spin;
    wedge(ball, physics, right);
}

/*
 * The velocity with which the body crossed the surface. Sinking a little below it has added to the
 * speed of approach, and that would feed tiny bounces for ever.
 */
static struct contact_velocity arrival(const struct roll_ball *ball,
                                       const struct roll_physics *physics,
                                       const struct roll_track_frame *frame)
{
    const struct vec2 sunk = vec2_sub(frame->centre, ball->centre);
    const double along = vec2_dot(frame->tangent, ball->velocity);
    const double approach = fmax(-vec2_cross(frame->tangent, ball->velocity), 0.0);
    const double gained = physics->gravity * sunk.y + square(along) * fmax(frame->curvature, 0.0) *
                                                          vec2_cross(frame->tangent, sunk);

    return (struct contact_velocity){
        along, -sqrt(fmax(square(approach) - 2.0 * fmax(gained, 0.0), 0.0)), ball->spin};
}

/* A body that falls vertically on to a summit stays there: rounding must not decide on a side. */
static struct roll_track_frame frame_of_impact(const struct roll_ball *ball,
                                               const struct roll_track *track,
                                               struct roll_track_place place)
{
    struct roll_track_frame frame = roll_track_frame(track, place);

    if (ball->velocity.x == 0.0 &&
        fabs(frame.tangent.y) < -frame.curvature * roll_track_tolerance(track, frame.centre)) {
        frame.centre.x = ball->centre.x;
        frame.tangent = vec2(1.0, 0.0);
    }
    return frame;
}

/* The body, with its velocity, meets the track at a place. */
static void apply_impact(struct roll_ball *ball, const struct roll_physics *physics,
                         struct roll_track_place place)
{
    const struct roll_track_frame frame = frame_of_impact(ball, physics->track, place);
    const struct contact_velocity before = arrival(ball, physics, &frame);
    const struct contact_velocity after = after_impact(physics, before);

    ball->lost += kinetic_energy(physics, before) - kinetic_energy(physics, after);
    ball->impact = -before.away;
    ball->place = place;
    ball->speed = after.along;
    ball->spin = after.spin;
    roll_contact_choose_mode(ball, physics, physics->euler_step == 0.0);
    if (after.away > 0.0) {
        ball->mode = ROLL_BALL_FLYING;
        ball->centre = frame.centre;
        ball->velocity = vec2_along(ball->velocity, vec2_perp(frame.tangent), after.away);
    }
    wedge_if_caught(ball, physics);
}

/* At the end of its piece, the body takes the next one or leaves the terrain. */
static void cross_joint(struct roll_ball *ball, const struct roll_physics *physics)
{
    const struct roll_track *track = physics->track;
    const int direction = ball->direction;
    const size_t next = direction > 0 ? ball->place.piece + 1 : ball->place.piece - 1;

    roll_contact_advance(ball, physics, 0.0);
    if (next < track->count && track->pieces[direction > 0 ? next : next + 1].after_kink) {
        apply_impact(ball, physics, end_of(track, next, -direction));
    } else if (next >= track->count || track->pieces[next].beyond == direction) {
        ball->exit = direction;
    } else {
        ball->place = end_of(track, next, -direction);
        roll_contact_choose_mode(ball, physics, true);
    }
}

static double step_in_contact(struct roll_ball *ball, const struct roll_physics *physics,
                              double limit)
{
    bool at_end = false;
    const double duration = roll_contact_step(ball, physics, limit, &at_end);

    if (duration > INSTANT)
        ball->quick_impacts = 0;
    if (at_end)
        cross_joint(ball, physics);
    else
        roll_contact_choose_mode(ball, physics, true);
    return duration;
}

/* A step of semi-implicit Euler falls twice as far as it should, whatever its length. */
static struct roll_flight flight_of(const struct roll_ball *ball,
                                    const struct roll_physics *physics)
{
    return (struct roll_flight){ball->centre, ball->velocity,
                                physics->gravity * (physics->euler_step > 0.0 ? 2.0 : 1.0)};
}

static void fly(struct roll_ball *ball, const struct roll_physics *physics, double duration)
{
    const struct roll_flight flight = flight_of(ball, physics);

    ball->centre = roll_flight_position(&flight, duration);
    ball->velocity.y -= physics->gravity * duration;
    ball->angle += ball->spin * duration / physics->track->radius;
}

static double time_to_exit(const struct roll_ball *ball, const struct roll_terrain *terrain)
{
    if (ball->velocity.x == 0.0)
        return INFINITY;

    const double end =
        ball->velocity.x > 0.0 ? roll_terrain_right(terrain) : roll_terrain_left(terrain);
    return fmax((end - ball->centre.x) / ball->velocity.x, 0.0);
}

static double step_in_flight(struct roll_ball *ball, const struct roll_physics *physics,
                             double limit)
{
    const struct roll_track *track = physics->track;
    const struct roll_flight flight = flight_of(ball, physics);
    const double to_exit = time_to_exit(ball, track->terrain);

    if (physics->euler_step > 0.0)
        limit = fmin(limit, physics->euler_step);
    const struct roll_landing landing =
        roll_flight_landing(&flight, track, ball->place.piece, fmin(limit, to_exit));

    fly(ball, physics, landing.time);
    if (landing.time > INSTANT)
        ball->quick_impacts = 0;
    if (landing.time >= to_exit)
        ball->exit = (int)sign(ball->velocity.x);
    else if (landing.found)
        apply_impact(ball, physics, roll_track_nearest(track, landing.piece, ball->centre));
    else
        ball->place.piece = roll_track_piece_at(track, ball->centre.x, ball->place.piece);
    return landing.time;
}

struct roll_ball roll_ball_release(const struct roll_physics *physics,
                                   const struct roll_release *release)
{
    struct roll_ball ball = {
        .place = roll_track_touching(physics->track, release->x, (int)sign(release->speed)),
        .speed = release->speed,
        .spin = release->spin,
    };

    roll_contact_choose_mode(&ball, physics, true);
    if (release->drop > 0.0) {
        ball.mode = ROLL_BALL_FLYING;
        ball.centre.y += release->drop;
        ball.velocity = vec2(release->speed, 0.0);
    } else {
        wedge_if_caught(&ball, physics);
    }
    return ball;
}

void roll_ball_step(struct roll_ball *ball, const struct roll_physics *physics, double until)
{
    const double limit = until - ball->time;
    double duration;

    ball->impact = 0.0;
    if (roll_ball_is_done(ball)) {
        ball->time = until;
        return;
    }
    if (ball->mode == ROLL_BALL_FLYING)
        duration = step_in_flight(ball, physics, limit);
    else if (ball->wedged)
        duration = step_wedged(ball, physics, limit);
    else
        duration = step_in_contact(ball, physics, limit);
    ball->time = duration < limit ? fmin(ball->time + duration, until) : until;
}

void roll_ball_advance(struct roll_ball *ball, const struct roll_physics *physics, double until)
{
    while (ball->time < until && ball->exit == 0)
        roll_ball_step(ball, physics, until);
}

struct roll_ball roll_ball_within_step(const struct roll_ball *ball,
                                       const struct roll_physics *physics, double time)
{
    struct roll_ball later = *ball;
    const double duration = time - ball->time;

    later.time = time;
    if (duration == 0.0 || roll_ball_is_done(ball))
        return later;
    later.impact = 0.0;
    if (ball->mode == ROLL_BALL_FLYING)
        fly(&later, physics, duration);
    else if (ball->wedged)
        spin_down(&later, physics, duration);
    else
        roll_contact_advance(&later, physics, duration);
    return later;
}

void roll_ball_push(struct roll_ball *ball, const struct roll_physics *physics, double push)
{
    if (push == ball->push)
        return;
    ball->push = push;
    roll_ball_choose_mode(ball, physics);
}

void roll_ball_choose_mode(struct roll_ball *ball, const struct roll_physics *physics)
{
    if (ball->wedged)
        wedge(ball, physics, ball->place.piece);
    else if (ball->mode != ROLL_BALL_FLYING && ball->exit == 0)
        roll_contact_choose_mode(ball, physics, true);
}
