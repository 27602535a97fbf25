#include "sim/marble/drive.h"

#include <stdlib.h>

#include "base/cancel.h"
#include "base/maths.h"
#include "base/memory.h"
#include "sim/marble/step.h"

void marble_drive_append(struct marble_drive *drive, struct vec2 push, double until)
{
    drive->pieces =
        memory_reserve(drive->pieces, &drive->capacity, drive->count + 1, sizeof *drive->pieces);
    drive->pieces[drive->count++] = (struct marble_drive_piece){until, push};
}

void marble_drive_push(struct marble_drive *drive, struct marble *marble, struct vec2 push,
                       double until)
{
    marble_push(marble, push);
    marble_advance(marble, until);
    if (drive)
        marble_drive_append(drive, push, until);
}

void marble_drive_free(struct marble_drive *drive)
{
    free(drive->pieces);
    *drive = (struct marble_drive){0};
}

bool marble_has_arrived(const struct marble *marble, const struct marble_task *task)
{
    const struct marble_ball *ball = &marble->balls[0];
    const double radius = marble->world->physics.radius;
    if (marble_is_lost(marble) || !(vec2_distance(marble_place(ball), task->goal) <= radius))
        return false;

    struct surface surface = ball->surface;
    return vec3_length(ball->velocity) <= task->end_speed + MARBLE_SPEED_ALLOWANCE &&
           ball->centre.z - surface_at(&surface, task->goal).height < 3.0 * radius;
}

double marble_time_on_flat(const struct marble_physics *physics, double accel, double distance)
{
    return 2.0 * sqrt((1.0 + physics->inertia) * distance / accel);
}

/* About a tenth of a second for the default ball and push. */
static double control_period(const struct marble_physics *physics, double accel)
{
    return 0.45 * sqrt(physics->radius / accel);
}

static struct vec2 steer_straight(const void *self, const struct marble *marble,
                                  const struct marble_task *task)
{
    (void)self;
    const struct marble_physics *physics = &marble->world->physics;
    const struct marble_ball *ball = &marble->balls[0];
    const struct vec2 direction = vec2_sub(task->goal, marble_place(ball));
    const double mass = (1.0 + physics->inertia) * marble->count;
    const double lag = 2.0 * control_period(physics, task->accel),
                 braking = 0.7 * task->accel / mass;
    const double speed = sqrt(square(task->end_speed) + 2.0 * braking * vec2_length(direction) +
                              square(braking * lag)) -
                         braking * lag;
    const struct vec2 change =
        vec2_sub(vec2_scale(vec2_unit(direction), speed), vec3_xy(ball->velocity));
    return vec2_along(vec2_scale(change, mass / lag), vec3_xy(ball->normal), -physics->gravity);
}

const struct marble_controller marble_straight_controller = {steer_straight, NULL};

bool marble_drive_step(struct marble_drive *drive, struct marble *marble,
                       struct marble_controller controller, const struct marble_task *task,
                       double until)
{
    const struct marble_physics *physics = &marble->world->physics;
    const struct marble_ball *ball = &marble->balls[0];
    if (marble_has_arrived(marble, task)) {
        if (drive)
            drive->arrives = true;
        return false;
    }
    if (marble_is_lost(marble) || marble->time >= until || cancel_is_requested())
        return false;

    /* Near the goal the period is shorter, so that the ball cannot cross it between two checks. */
    const double speed = vec3_length(ball->velocity);
    const double travel =
        fmax(vec2_distance(marble_place(ball), task->goal), 0.5 * physics->radius);
    double duration = control_period(physics, task->accel);
    if (speed * duration > travel)
        duration = travel / speed;

    const struct vec2 push = controller.steer(controller.self, marble, task);
    marble_drive_push(drive, marble, vec2_limit(push, task->accel),
                      fmin(marble->time + duration, until));
    return true;
}
