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
enum { MOST_RATTLES = 1000 };

struct roll_energy ball_energy(const struct ball *ball, const struct roll_physics *physics)
{
    return (struct roll_energy){physics->gravity * ball->centre.y,
                                0.5 * vec2_dot(ball->velocity, ball->velocity),
                                0.5 * physics->inertia * square(ball->spin)};
}

double ball_total_energy(const struct ball *ball, const struct roll_physics *physics)
{
    const struct roll_energy energy = ball_energy(ball, physics);
    return energy.potential + energy.translational + energy.rotational;
}

struct roll_forces ball_forces(const struct ball *ball, const struct roll_physics *physics)
{
    if (ball->mode == BALL_FLY)
        return (struct roll_forces){0.0, 0.0};
    return ball->wedged ? (struct roll_forces){physics->gravity, 0.0}
                        : contact_forces(ball, physics);
}

double ball_x(const struct ball *ball, const struct roll_physics *physics)
{
    if (ball->exit != 0)
        return (ball->exit < 0 ? roll_terrain_left : roll_terrain_right)(physics->track->terrain);
    return ball->mode == BALL_FLY ? ball->centre.x : track_contact_x(physics->track, &ball->spot);
}

/* The end of a piece that lies in a direction. */
static struct track_place end_of(const struct track *track, size_t piece, int direction)
{
    return (struct track_place){piece, direction > 0 ? track->pieces[piece].length : 0.0};
}

/* With no speed in the kink before piece `right`: it sets off up either side, or stays. */
static void wedge(struct ball *ball, const struct roll_physics *physics, size_t right)
{
    const struct track_place sides[] = {end_of(physics->track, right - 1, 1), {right, 0.0}};

    ball->speed = 0.0;
    ball->rattles = 0;
    for (int side = 0; side < 2; side++) {
        ball->place = sides[side];
        contact_choose_mode(ball, physics, false);
        if (ball->heading == (side == 0 ? -1 : 1))
            return;
    }
    ball->wedged = true;
    ball->mode = ball->spin == 0.0 ? BALL_REST : BALL_SLIP;
}

/* How fast a wedged body loses spin: both sides rub, and together they carry its weight. */
static double wedged_braking(const struct ball *ball, const struct roll_physics *physics)
{
    const struct track *track = physics->track;
    const struct vec2 left = track_spot(track, end_of(track, ball->place.piece - 1, 1)).tangent;
    const struct vec2 right = track->pieces[ball->place.piece].tangent;
    const double drag = physics->friction * sign(ball->spin);
    const double shares = fmax(right.y - drag * right.x, 0.0) + fmax(drag * left.x - left.y, 0.0);
    const double load =
        physics->gravity * shares / (vec2_cross(left, right) * (1.0 + square(drag)));

    return (physics->friction + physics->resistance) * fmax(load, 0.0) / physics->inertia;
}

static void spin_down(struct ball *ball, const struct roll_physics *physics, double duration)
{
    const double spin =
        sign(ball->spin) * fmax(fabs(ball->spin) - wedged_braking(ball, physics) * duration, 0.0);

    ball->angle += 0.5 * (ball->spin + spin) * duration / physics->track->radius;
    ball->lost += 0.5 * physics->inertia * (square(ball->spin) - square(spin));
    ball->spin = spin;
}

static double step_wedged(struct ball *ball, const struct roll_physics *physics, double limit)
{
    const double to_stop = fabs(ball->spin) / wedged_braking(ball, physics);

    spin_down(ball, physics, fmin(to_stop, limit));
    if (to_stop > limit)
        return limit;
    ball->spin = 0.0;
    wedge(ball, physics, ball->place.piece);
    return to_stop;
}

/* A velocity as the ground sees it. */
struct rebound {
    double along, away, spin;
};

/* What an impact makes of a velocity whose `away` is not positive. */
static struct rebound rebounded(const struct roll_physics *physics, struct rebound before)
{
    const double bounce = -physics->restitution * before.away;
    const double away = bounce < physics->least_bounce ? 0.0 : bounce;
    const double most = physics->friction * (away - before.away);
    const double to_grip =
        -physics->inertia * (before.along - before.spin) / (1.0 + physics->inertia);
    const double impulse = clamp(to_grip, -most, most);
    const double along = before.along + impulse;

    return (struct rebound){along, away,
                            impulse == to_grip ? along : before.spin - impulse / physics->inertia};
}

static double kinetic_energy(const struct roll_physics *physics, struct rebound motion)
{
    return 0.5 *
           (square(motion.along) + square(motion.away) + physics->inertia * square(motion.spin));
}

/* The piece that follows a kink at which the body is, or 0 if it is at none. */
static size_t kink_at(const struct ball *ball, const struct track *track)
{
    if (roll_terrain_is_sine(track->terrain))
        return 0;

    const struct roll_piece *piece = &track->pieces[ball->place.piece];
    const double near = 1e3 * track_slack(track, ball->centre);
    const double to_end = piece->length - ball->place.along;
    if (piece[1].after_kink && to_end <= near && (to_end < ball->place.along || !piece->after_kink))
        return ball->place.piece + 1;
    return piece->after_kink && ball->place.along <= near ? ball->place.piece : 0;
}

static void wedge_if_caught(struct ball *ball, const struct roll_physics *physics)
{
    const struct track *track = physics->track;
    const size_t right = kink_at(ball, track);
    if (right == 0)
        return;

    const struct vec2 before = track_spot(track, end_of(track, right - 1, 1)).tangent;
    const double sharpness = vec2_distance(before, track->pieces[right].tangent);
    const double crawl = physics->gravity * sharpness * INSTANT;
    if (vec2_length(ball->velocity) >= crawl && ++ball->rattles <= MOST_RATTLES)
        return;

    const double spin = fabs(ball->spin) < crawl ? 0.0 : ball->spin;
    ball->lost += 0.5 * (vec2_dot(ball->velocity, ball->velocity) +
                         physics->inertia * (square(ball->spin) - square(spin)));
    ball->spin = spin;
    wedge(ball, physics, right);
}

/*
 * The velocity with which the body crossed the surface. Sinking a little below it has added to the
 * speed of approach, and that would feed tiny bounces for ever.
 */
static struct rebound arrival(const struct ball *ball, const struct roll_physics *physics,
                              const struct track_spot *spot)
{
    const struct vec2 sunk = vec2_sub(spot->centre, ball->centre);
    const double along = vec2_dot(spot->tangent, ball->velocity);
    const double approach = fmax(-vec2_cross(spot->tangent, ball->velocity), 0.0);
    const double gained = physics->gravity * sunk.y + square(along) * fmax(spot->curvature, 0.0) *
                                                          vec2_cross(spot->tangent, sunk);

    return (struct rebound){along, -sqrt(fmax(square(approach) - 2.0 * fmax(gained, 0.0), 0.0)),
                            ball->spin};
}

/* A body that falls plumb on to a summit stays there: rounding must not decide on a side. */
static struct track_spot spot_of_impact(const struct ball *ball, const struct track *track,
                                        struct track_place place)
{
    struct track_spot spot = track_spot(track, place);

    if (ball->velocity.x == 0.0 &&
        fabs(spot.tangent.y) < -spot.curvature * track_slack(track, spot.centre)) {
        spot.centre.x = ball->centre.x;
        spot.tangent = vec2(1.0, 0.0);
    }
    return spot;
}

/* The body, with its velocity, meets the track at a place. */
static void strike(struct ball *ball, const struct roll_physics *physics, struct track_place place)
{
    const struct track_spot spot = spot_of_impact(ball, physics->track, place);
    const struct rebound before = arrival(ball, physics, &spot);
    const struct rebound after = rebounded(physics, before);

    ball->lost += kinetic_energy(physics, before) - kinetic_energy(physics, after);
    ball->impact = -before.away;
    ball->place = place;
    ball->speed = after.along;
    ball->spin = after.spin;
    contact_choose_mode(ball, physics, physics->euler_step == 0.0);
    if (after.away > 0.0) {
        ball->mode = BALL_FLY;
        ball->centre = spot.centre;
        ball->velocity = vec2_along(ball->velocity, vec2_perp(spot.tangent), after.away);
    }
    wedge_if_caught(ball, physics);
}

/* At the end of its piece, the body takes the next one or leaves the terrain. */
static void cross_joint(struct ball *ball, const struct roll_physics *physics)
{
    const struct track *track = physics->track;
    const int heading = ball->heading;
    const size_t next = heading > 0 ? ball->place.piece + 1 : ball->place.piece - 1;

    contact_glide(ball, physics, 0.0);
    if (next < track->count && track->pieces[heading > 0 ? next : next + 1].after_kink) {
        strike(ball, physics, end_of(track, next, -heading));
    } else if (next >= track->count || track->pieces[next].beyond == heading) {
        ball->exit = heading;
    } else {
        ball->place = end_of(track, next, -heading);
        contact_choose_mode(ball, physics, true);
    }
}

static double step_in_contact(struct ball *ball, const struct roll_physics *physics, double limit)
{
    bool at_end = false;
    const double duration = contact_step(ball, physics, limit, &at_end);

    if (duration > INSTANT)
        ball->rattles = 0;
    if (at_end)
        cross_joint(ball, physics);
    else
        contact_choose_mode(ball, physics, true);
    return duration;
}

/* A step of semi-implicit Euler falls twice as far as it should, whatever its length. */
static struct flight flight_of(const struct ball *ball, const struct roll_physics *physics)
{
    return (struct flight){ball->centre, ball->velocity,
                           physics->gravity * (physics->euler_step > 0.0 ? 2.0 : 1.0)};
}

static void fly(struct ball *ball, const struct roll_physics *physics, double duration)
{
    const struct flight flight = flight_of(ball, physics);

    ball->centre = flight_position(&flight, duration);
    ball->velocity.y -= physics->gravity * duration;
    ball->angle += ball->spin * duration / physics->track->radius;
}

static double time_to_exit(const struct ball *ball, const struct roll_terrain *terrain)
{
    if (ball->velocity.x == 0.0)
        return INFINITY;

    const double end =
        ball->velocity.x > 0.0 ? roll_terrain_right(terrain) : roll_terrain_left(terrain);
    return fmax((end - ball->centre.x) / ball->velocity.x, 0.0);
}

static double step_in_flight(struct ball *ball, const struct roll_physics *physics, double limit)
{
    const struct track *track = physics->track;
    const struct flight flight = flight_of(ball, physics);
    const double to_exit = time_to_exit(ball, track->terrain);

    if (physics->euler_step > 0.0)
        limit = fmin(limit, physics->euler_step);
    const struct roll_landing landing =
        flight_landing(&flight, track, ball->place.piece, fmin(limit, to_exit));

    fly(ball, physics, landing.time);
    if (landing.time > INSTANT)
        ball->rattles = 0;
    if (landing.time >= to_exit)
        ball->exit = (int)sign(ball->velocity.x);
    else if (landing.found)
        strike(ball, physics, track_nearest(track, landing.piece, ball->centre));
    else
        ball->place.piece = track_piece_at(track, ball->centre.x, ball->place.piece);
    return landing.time;
}

struct ball ball_release(const struct roll_physics *physics, const struct roll_release *release)
{
    struct ball ball = {
        .place = track_touching(physics->track, release->x, (int)sign(release->speed)),
        .speed = release->speed,
        .spin = release->spin,
    };

    contact_choose_mode(&ball, physics, true);
    if (release->drop > 0.0) {
        ball.mode = BALL_FLY;
        ball.centre.y += release->drop;
        ball.velocity = vec2(release->speed, 0.0);
    } else {
        wedge_if_caught(&ball, physics);
    }
    return ball;
}

void ball_step(struct ball *ball, const struct roll_physics *physics, double until)
{
    const double limit = until - ball->time;
    double duration;

    ball->impact = 0.0;
    if (ball_is_done(ball)) {
        ball->time = until;
        return;
    }
    if (ball->mode == BALL_FLY)
        duration = step_in_flight(ball, physics, limit);
    else if (ball->wedged)
        duration = step_wedged(ball, physics, limit);
    else
        duration = step_in_contact(ball, physics, limit);
    ball->time = duration < limit ? fmin(ball->time + duration, until) : until;
}

void ball_advance(struct ball *ball, const struct roll_physics *physics, double until)
{
    while (ball->time < until && ball->exit == 0)
        ball_step(ball, physics, until);
}

struct ball ball_within_step(const struct ball *ball, const struct roll_physics *physics,
                             double time)
{
    struct ball later = *ball;
    const double duration = time - ball->time;

    later.time = time;
    if (duration == 0.0 || ball_is_done(ball))
        return later;
    later.impact = 0.0;
    if (ball->mode == BALL_FLY)
        fly(&later, physics, duration);
    else if (ball->wedged)
        spin_down(&later, physics, duration);
    else
        contact_glide(&later, physics, duration);
    return later;
}

void ball_push(struct ball *ball, const struct roll_physics *physics, double push)
{
    if (push == ball->push)
        return;
    ball->push = push;
    ball_reconsider(ball, physics);
}

void ball_reconsider(struct ball *ball, const struct roll_physics *physics)
{
    if (ball->wedged)
        wedge(ball, physics, ball->place.piece);
    else if (ball->mode != BALL_FLY && ball->exit == 0)
        contact_choose_mode(ball, physics, true);
}
