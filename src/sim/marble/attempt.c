#include "sim/marble/attempt.h"

#include <stdlib.h>

#include "base/cancel.h"
#include "base/maths.h"
#include "base/memory.h"
#include "sim/marble/step.h"

/* How long a ball may stay within two radii of one place: while it is pushed, and in all. */
enum { STUCK_TICKS = 4 * ATTEMPT_TICKS_PER_SECOND, IDLE_TICKS = 20 * ATTEMPT_TICKS_PER_SECOND };

void marble_attempt_rules_free(struct marble_attempt_rules *rules)
{
    marble_path_free(&rules->line);
    free(rules->speeds);
    rules->speeds = NULL;
}

void marble_attempt_begin(struct marble_attempt *attempt, const struct marble_attempt_rules *rules)
{
    *attempt = (struct marble_attempt){.rules = rules, .anchor = rules->first->balls[0].centre};
    marble_assign((void *)attempt->marble, rules->first);
}

/* Only the line near the last progress is searched, since the line may pass close to itself. */
static double progress_at(const struct marble_attempt *attempt, struct vec2 place)
{
    const struct marble_path *line = &attempt->rules->line;
    const double step = 0.25 * attempt->rules->first->world->physics.radius;
    double best = attempt->progress, nearest = vec2_distance(place, marble_path_at(line, best));
    for (int i = -12; i <= 32; i++) {
        const double along = clamp(attempt->progress + i * step, 0.0, marble_path_length(line));
        const double distance = vec2_distance(place, marble_path_at(line, along));
        if (distance < nearest) {
            nearest = distance;
            best = along;
        }
    }
    return best;
}

static enum marble_attempt_state state_of(const struct marble_attempt *attempt)
{
    const struct marble *marble = marble_attempt_marble(attempt);
    const struct marble_ball *ball = &marble->balls[0];
    const struct vec2 goal = attempt->rules->task.goal;
    struct surface surface = ball->surface;

    if (marble_is_lost(marble))
        return ATTEMPT_LOST;
    if (vec3_distance(ball->centre, vec3_above(goal, surface_at(&surface, goal).height)) <
        ATTEMPT_GOAL_RADII * marble->world->physics.radius)
        return ATTEMPT_WON;
    if (attempt->ticks_pushed_there >= STUCK_TICKS)
        return ATTEMPT_STUCK;
    if (attempt->ticks_there >= IDLE_TICKS)
        return ATTEMPT_IDLE;
    return marble->time >= attempt->rules->time ? ATTEMPT_OUT_OF_TIME : ATTEMPT_RUNNING;
}

void marble_attempt_tick(struct marble_attempt *attempt, struct vec2 push)
{
    struct marble *marble = (void *)attempt->marble;
    const struct marble_ball *ball = &marble->balls[0];
    if (attempt->state != ATTEMPT_RUNNING)
        return;

    attempt->ticks++;
    marble_push(marble, vec2_scale(vec2_limit(push, 1.0), attempt->rules->task.accel));
    marble_advance(marble, (double)attempt->ticks / ATTEMPT_TICKS_PER_SECOND);
    attempt->progress = progress_at(attempt, vec3_xy(ball->centre));
    attempt->ticks_there++;
    attempt->ticks_pushed_there += push.x != 0.0 || push.y != 0.0;
    if (vec3_distance(ball->centre, attempt->anchor) > 2.0 * marble->world->physics.radius) {
        attempt->anchor = ball->centre;
        attempt->ticks_there = attempt->ticks_pushed_there = 0;
    }
    attempt->state = state_of(attempt);
}

/* The greatest speed from which the ball can still brake to the limit of every later place. */
static double speed_allowed(const struct marble_attempt_rules *rules, double along, double pace,
                            double braking)
{
    double most = INFINITY;
    for (int i = rules->line.count - 1; i >= 0; i--) {
        const double ahead = rules->line.along[i] - along;
        if (ahead < 0.0 && isfinite(most))
            break;
        most = fmin(most, square(pace * rules->speeds[i]) + 2.0 * braking * fmax(ahead, 0.0));
    }
    return sqrt(most);
}

struct vec2 marble_attempt_follow_line(const struct marble_attempt *attempt, double pace,
                                       double lag)
{
    const struct marble_attempt_rules *rules = attempt->rules;
    const struct marble *marble = marble_attempt_marble(attempt);
    const struct marble_physics *physics = &marble->world->physics;
    const struct marble_ball *ball = &marble->balls[0];
    const double mass = (1.0 + physics->inertia) * marble->count;
    const struct vec2 velocity = vec3_xy(ball->velocity);
    const struct vec2 place = vec2_along(vec3_xy(ball->centre), velocity, lag);
    const double speed = vec2_length(velocity), along = attempt->progress + speed * lag;

    const struct vec2 ahead =
        marble_path_at(&rules->line, along + 2.0 * physics->radius + 0.5 * speed);
    const double wanted =
        speed_allowed(rules, along, pace, 0.7 * square(pace) * rules->task.accel / mass);
    const struct vec2 direction = vec2_unit(vec2_sub(ahead, place)), side = vec2_perp(direction);

    /* Keeping to the line comes first, and what is left of the push goes to the speed. */
    const struct vec2 lean =
        vec2_scale(vec3_xy(ball->normal), ball->mode == MARBLE_FLY ? 0.0 : -physics->gravity);
    const double gain = mass / (0.15 + lag);
    const double aside = clamp(
        (vec2_dot(lean, side) - gain * vec2_dot(velocity, side)) / rules->task.accel, -0.95, 0.95);
    const double left = sqrt(1.0 - square(aside));
    const double on =
        (vec2_dot(lean, direction) + gain * (wanted - vec2_dot(velocity, direction))) /
        rules->task.accel;
    return vec2_along(vec2_scale(side, aside), direction, clamp(on, -left, left));
}

struct marble_drive marble_attempt_drive(const struct marble_attempt_rules *rules)
{
    struct marble_attempt *attempt = memory_new(1, sizeof *attempt);
    struct marble *marble = (void *)attempt->marble;
    struct marble_drive drive = {0};
    marble_attempt_begin(attempt, rules);
    while (attempt->state == ATTEMPT_RUNNING && !cancel_is_requested()) {
        marble_attempt_tick(attempt, marble_attempt_follow_line(attempt, 1.0, 0.0));
        marble_drive_append(&drive, marble->push, marble->time);
    }
    while (attempt->state == ATTEMPT_WON &&
           marble_drive_step(&drive, marble, marble_straight_controller, &rules->task, rules->time))
        ;
    free(attempt);
    return drive;
}
