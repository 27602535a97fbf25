#include "sim/marble/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/cancel.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/sorted.h"
#include "sim/marble/step.h"

enum { MOST_SAMPLES = 8192, MOST_POSES = 200000 };

struct marble_pose marble_pose_of(const struct marble_ball *ball)
{
    return (struct marble_pose){ball->centre, ball->attitude, ball->mode};
}

/* Sets the push of the piece that is due, and returns the time that the next step may reach. */
static double apply_due_piece(const struct marble_trial *trial, struct marble *marble,
                              size_t *piece)
{
    const struct marble_drive *drive = trial->drive;
    if (!drive)
        return marble->outcome == MARBLE_AT_REST ? marble->time : trial->time;
    while (*piece < drive->count && drive->pieces[*piece].until <= marble->time)
        ++*piece;
    if (*piece == drive->count)
        return marble->time;
    marble_push(marble, drive->pieces[*piece].push);
    return fmin(drive->pieces[*piece].until, trial->time);
}

/* False at the end of the run. */
static bool take_next_step(const struct marble_trial *trial, struct marble *marble, size_t *piece)
{
    const double until = apply_due_piece(trial, marble, piece);
    if (marble->time >= until || marble_is_lost(marble))
        return false;
    marble_take_step(marble, until);
    return true;
}

struct sampler {
    size_t capacity;
    double spacing;
};

/* When it is full it drops every other sample. */
static void add_sample(struct marble_run *run, struct sampler *sampler, const struct marble *marble)
{
    const size_t count = (size_t)marble->count;
    if (run->sample_count == sampler->capacity) {
        for (size_t i = 1; 2 * i < sampler->capacity; i++) {
            run->samples[i] = run->samples[2 * i];
            memcpy(&run->poses[i * count], &run->poses[2 * i * count], count * sizeof *run->poses);
        }
        run->sample_count = (sampler->capacity + 1) / 2;
        sampler->spacing = marble->time / (double)run->sample_count;
    }
    const double kinetic = marble_kinetic_energy(marble);
    for (size_t i = 0; i < count; i++)
        run->poses[run->sample_count * count + i] = marble_pose_of(&marble->balls[i]);
    run->samples[run->sample_count++] =
        (struct marble_sample){.time = marble->time,
                               .speed = vec3_length(marble->balls[0].velocity),
                               .twist = marble_twist(marble, 0),
                               .potential = marble_total_energy(marble) - kinetic,
                               .kinetic = kinetic,
                               .lost = marble->lost,
                               .work = marble->work};
}

/* The fraction of the line from `from` to `to` at which it enters a circle; NaN if it does not. */
static double circle_entry(struct vec2 centre, double radius, struct vec2 from, struct vec2 to)
{
    const struct vec2 line = vec2_sub(to, from), offset = vec2_sub(centre, from);
    const double outside = vec2_dot(offset, offset) - square(radius), on = vec2_dot(line, offset);
    const double discriminant = square(on) - vec2_dot(line, line) * outside;
    if (outside <= 0.0)
        return 0.0;
    const double share =
        on > 0.0 && discriminant >= 0.0 ? outside / (on + sqrt(discriminant)) : (double)NAN;
    return share <= 1.0 ? share : (double)NAN;
}

struct before_step {
    double time;
    struct vec3 centre;
    struct vec2 place;
};

static void record_step(struct marble_run *run, const struct before_step *before,
                        double first_energy)
{
    const struct marble *marble = run->last;
    const struct marble_ball *ball = &marble->balls[0];
    const struct marble_physics *physics = &marble->world->physics;
    const double balance = marble_total_energy(marble) + marble->lost - marble->work - first_energy;

    run->steps++;
    run->impacts += marble->impact >= physics->least_bounce;
    run->distance += vec3_distance(before->centre, ball->centre);
    run->top_speed = fmax(run->top_speed, vec3_length(ball->velocity));
    run->time_in[ball->mode] += marble->time - before->time;
    run->balance_error = fmax(run->balance_error, fabs(balance));
    if (!run->trial.drive && isnan(run->goal_time))
        run->goal_time = lerp(
            before->time, marble->time,
            circle_entry(run->trial.task.goal, physics->radius, before->place, marble_place(ball)));
}

bool marble_run_simulate(struct marble_run *run, const struct marble_trial *trial,
                         struct error *err)
{
    struct marble *marble = marble_copy(trial->first);
    const struct marble_ball *ball = &marble->balls[0];
    const double first_energy = marble_total_energy(marble);
    struct sampler sampler = {(size_t)min_int(MOST_SAMPLES, MOST_POSES / marble->count),
                              0.05 * marble->world->natural_time};
    struct before_step before = {0.0, ball->centre, marble_place(ball)};
    size_t piece = 0;

    *run = (struct marble_run){
        .trial = *trial,
        .last = marble,
        .goal_time = NAN,
        .samples = memory_new(sampler.capacity, sizeof *run->samples),
        .poses = memory_new(sampler.capacity * (size_t)marble->count, sizeof *run->poses)};
    record_step(run, &before, first_energy);
    add_sample(run, &sampler, marble);
    while (!cancel_is_requested() && take_next_step(trial, marble, &piece)) {
        record_step(run, &before, first_energy);
        if (marble->time >= run->samples[run->sample_count - 1].time + sampler.spacing)
            add_sample(run, &sampler, marble);
        before = (struct before_step){marble->time, ball->centre, marble_place(ball)};
        if (run->steps * marble->count > MARBLE_MOST_STEPS) {
            marble_run_free(run);
            return error_set(err, "the run needs too many steps by t = %g s; use a shorter --time",
                             before.time);
        }
    }
    add_sample(run, &sampler, marble);
    run->has_arrived = trial->drive && trial->drive->arrives && piece == trial->drive->count;
    if (run->has_arrived)
        run->goal_time = marble->time;
    return true;
}

void marble_run_free(struct marble_run *run)
{
    free(run->last);
    free(run->samples);
    free(run->poses);
    *run = (struct marble_run){0};
}

size_t marble_run_sample_at(const struct marble_run *run, double time)
{
    return sorted_last_at_most(&run->samples->time, sizeof *run->samples, run->sample_count, time);
}

void marble_run_poses(const struct marble_run *run, double time, struct marble_pose *poses)
{
    const size_t count = (size_t)run->last->count, at = marble_run_sample_at(run, time);
    const size_t next = at + 1 < run->sample_count ? at + 1 : at;
    const double span = run->samples[next].time - run->samples[at].time;
    const double share = span > 0.0 ? clamp((time - run->samples[at].time) / span, 0.0, 1.0) : 0.0;
    for (size_t i = 0; i < count; i++) {
        poses[i] = run->poses[(share < 0.5 ? at : next) * count + i];
        poses[i].centre = vec3_lerp(run->poses[at * count + i].centre,
                                    run->poses[next * count + i].centre, share);
    }
}

struct marble_replay marble_replay_begin(const struct marble_trial *trial)
{
    return (struct marble_replay){.trial = trial,
                                  .now = marble_copy(trial->first),
                                  .next = marble_copy(trial->first),
                                  .between = marble_copy(trial->first)};
}

void marble_replay_end(struct marble_replay *replay)
{
    free(replay->now);
    free(replay->next);
    free(replay->between);
}

const struct marble *marble_replay_at(struct marble_replay *replay, double time)
{
    if (time <= 0.0)
        return replay->trial->first;
    while (replay->next->time <= time) {
        marble_assign(replay->now, replay->next);
        if (!take_next_step(replay->trial, replay->next, &replay->piece))
            return replay->now;
    }
    marble_assign(replay->between, replay->now);
    marble_push(replay->between, replay->next->push);
    marble_advance(replay->between, time);
    return replay->between;
}
