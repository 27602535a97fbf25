#include "sim/marble/race.h"

#include "base/maths.h"

/* How long a ball may stay within two radii of one place: while it is pushed, and in all. */
enum { STUCK_TICKS = 4 * RACE_TICKS_PER_SECOND, IDLE_TICKS = 20 * RACE_TICKS_PER_SECOND };

void marble_race_begin(struct marble_race *race, const struct marble_race_rules *rules)
{
    *race = (struct marble_race){.rules = rules, .anchor = rules->first->balls[0].centre};
    marble_assign((void *)race->marble, rules->first);
}

/* It looks only a little way on and back, since the line may pass near itself. */
static double progress_at(const struct marble_race *race, struct vec2 place)
{
    const struct marble_way *line = &race->rules->line;
    const double step = 0.25 * race->rules->first->world->physics.radius;
    double best = race->progress, nearest = vec2_distance(place, marble_way_at(line, best));
    for (int i = -12; i <= 32; i++) {
        const double along = clamp(race->progress + i * step, 0.0, marble_way_length(line));
        const double distance = vec2_distance(place, marble_way_at(line, along));
        if (distance < nearest) {
            nearest = distance;
            best = along;
        }
    }
    return best;
}

static enum marble_race_state state_of(const struct marble_race *race)
{
    const struct marble *marble = marble_race_marble(race);
    const struct marble_ball *ball = &marble->balls[0];
    const struct vec2 goal = race->rules->aim.goal;
    struct surface surface = ball->surface;

    if (marble_is_lost(marble))
        return RACE_LOST;
    if (vec3_distance(ball->centre, vec3_above(goal, surface_at(&surface, goal).height)) <
        RACE_GOAL_RADII * marble->world->physics.radius)
        return RACE_WON;
    if (race->ticks_pushed_there >= STUCK_TICKS)
        return RACE_STUCK;
    if (race->ticks_there >= IDLE_TICKS)
        return RACE_IDLE;
    return marble->time >= race->rules->time ? RACE_TOO_SLOW : RACE_ON;
}

void marble_race_tick(struct marble_race *race, struct vec2 push)
{
    struct marble *marble = (void *)race->marble;
    const struct marble_ball *ball = &marble->balls[0];
    if (race->state != RACE_ON)
        return;

    race->ticks++;
    marble_push(marble, vec2_scale(vec3_xy(vec3_limit(vec3_above(push, 0.0), 1.0)),
                                   race->rules->aim.accel));
    marble_advance(marble, (double)race->ticks / RACE_TICKS_PER_SECOND);
    race->progress = progress_at(race, vec3_xy(ball->centre));
    race->ticks_there++;
    race->ticks_pushed_there += push.x != 0.0 || push.y != 0.0;
    if (vec3_distance(ball->centre, race->anchor) > 2.0 * marble->world->physics.radius) {
        race->anchor = ball->centre;
        race->ticks_there = race->ticks_pushed_there = 0;
    }
    race->state = state_of(race);
}

/* The fastest from which every later place can still be passed at its own speed. */
static double speed_allowed(const struct marble_race_rules *rules, double along, double pace,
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

struct vec2 marble_race_follow(const struct marble_race *race, double pace, double lag)
{
    const struct marble_race_rules *rules = race->rules;
    const struct marble *marble = marble_race_marble(race);
    const struct marble_physics *physics = &marble->world->physics;
    const struct marble_ball *ball = &marble->balls[0];
    const double mass = (1.0 + physics->inertia) * marble->count;
    const struct vec2 velocity = vec3_xy(ball->velocity);
    const struct vec2 place = vec2_along(vec3_xy(ball->centre), velocity, lag);
    const double speed = vec2_length(velocity), along = race->progress + speed * lag;

    const struct vec2 ahead =
        marble_way_at(&rules->line, along + 2.0 * physics->radius + 0.5 * speed);
    const double wanted =
        speed_allowed(rules, along, pace, 0.7 * square(pace) * rules->aim.accel / mass);
    const struct vec2 way = vec2_unit(vec2_sub(ahead, place)), side = vec2_perp(way);

    /* Keeping to the line comes first, and what is left of the push goes to the speed. */
    const struct vec2 lean =
        vec2_scale(vec3_xy(ball->normal), ball->mode == MARBLE_FLY ? 0.0 : -physics->gravity);
    const double gain = mass / (0.15 + lag);
    const double aside = clamp(
        (vec2_dot(lean, side) - gain * vec2_dot(velocity, side)) / rules->aim.accel, -0.95, 0.95);
    const double left = sqrt(1.0 - square(aside));
    const double on =
        (vec2_dot(lean, way) + gain * (wanted - vec2_dot(velocity, way))) / rules->aim.accel;
    return vec2_along(vec2_scale(side, aside), way, clamp(on, -left, left));
}
