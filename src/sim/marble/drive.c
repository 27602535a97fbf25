#include "sim/marble/drive.h"

#include <stdlib.h>

#include "base/cancel.h"
#include "base/maths.h"
#include "base/memory.h"

void marble_drive_stroke(struct marble_drive *drive, struct marble *marble, struct vec2 push,
                         double until)
{
    marble_push(marble, push);
    marble_advance(marble, until);
    if (!drive)
        return;
    drive->strokes =
        memory_reserve(drive->strokes, &drive->capacity, drive->count + 1, sizeof *drive->strokes);
    drive->strokes[drive->count++] = (struct marble_stroke){until, push};
}

void marble_drive_free(struct marble_drive *drive)
{
    free(drive->strokes);
    *drive = (struct marble_drive){0};
}

bool marble_has_arrived(const struct marble *marble, const struct marble_aim *aim)
{
    const struct marble_ball *ball = &marble->balls[0];
    const double radius = marble->world->physics.radius;
    if (marble_is_lost(marble) || !(vec2_distance(marble_place(ball), aim->goal) <= radius))
        return false;

    struct surface surface = ball->surface;
    return vec3_length(ball->velocity) <= aim->end_speed + MARBLE_SPEED_ALLOWANCE &&
           ball->centre.z - surface_at(&surface, aim->goal).height < 3.0 * radius;
}

double marble_level_time(const struct marble_physics *physics, double accel, double distance)
{
    return 2.0 * sqrt((1.0 + physics->inertia) * distance / accel);
}

/* About a tenth of a second for the default ball and push. */
static double decision_time(const struct marble_physics *physics, double accel)
{
    return 0.45 * sqrt(physics->radius / accel);
}

static struct vec2 steer_straight(const void *self, const struct marble *marble,
                                  const struct marble_aim *aim)
{
    (void)self;
    const struct marble_physics *physics = &marble->world->physics;
    const struct marble_ball *ball = &marble->balls[0];
    const struct vec2 way = vec2_sub(aim->goal, marble_place(ball));
    const double mass = (1.0 + physics->inertia) * marble->count;
    const double lag = 2.0 * decision_time(physics, aim->accel), braking = 0.7 * aim->accel / mass;
    const double speed =
        sqrt(square(aim->end_speed) + 2.0 * braking * vec2_length(way) + square(braking * lag)) -
        braking * lag;
    const struct vec2 change = vec2_sub(vec2_scale(vec2_unit(way), speed), vec3_xy(ball->velocity));
    return vec2_along(vec2_scale(change, mass / lag), vec3_xy(ball->normal), -physics->gravity);
}

const struct marble_pilot marble_straight_pilot = {steer_straight, NULL};

bool marble_drive_on(struct marble_drive *drive, struct marble *marble, struct marble_pilot pilot,
                     const struct marble_aim *aim, double until)
{
    const struct marble_physics *physics = &marble->world->physics;
    const struct marble_ball *ball = &marble->balls[0];
    if (marble_has_arrived(marble, aim)) {
        if (drive)
            drive->arrives = true;
        return false;
    }
    if (marble_is_lost(marble) || marble->time >= until || cancel_is_requested())
        return false;

    /* Near the goal decisions come faster, so that a ball cannot cross it unseen. */
    const double speed = vec3_length(ball->velocity);
    const double travel = fmax(vec2_distance(marble_place(ball), aim->goal), 0.5 * physics->radius);
    double duration = decision_time(physics, aim->accel);
    if (speed * duration > travel)
        duration = travel / speed;

    const struct vec3 push = vec3_above(pilot.steer(pilot.self, marble, aim), 0.0);
    marble_drive_stroke(drive, marble, vec3_xy(vec3_limit(push, aim->accel)),
                        fmin(marble->time + duration, until));
    return true;
}
