#include "sim/roll/run.h"

#include <stdlib.h>

#include "base/cancel.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/roots.h"
#include "base/sorted.h"

/* When the even samples reach this number, every other one is dropped. */
enum { MOST_EVEN_SAMPLES = 4096, MOST_IMPACT_SAMPLES = 2048 };

enum { CHECK_STEPS = 200000 };

#define FIRST_SPACING (1.0 / 4096.0)

struct recorder {
    struct roll_run *run;
    double spacing;
    int even_samples, impact_samples;
    struct roll_ball checked; /* when the steps were last counted, and how far it had ranged */
    double span;
};

int roll_trial_goal_side(const struct roll_trial *trial)
{
    return trial->goal < trial->release.x ? -1 : 1;
}

static double short_of_goal(const struct roll_trial *trial, const struct roll_ball *ball)
{
    return roll_trial_goal_side(trial) * (trial->goal - roll_ball_x(ball, &trial->physics));
}

bool roll_trial_is_at_goal(const struct roll_trial *trial, const struct roll_ball *ball)
{
    return short_of_goal(trial, ball) <= roll_track_tolerance(trial->physics.track, ball->centre);
}

bool roll_run_is_impact(const struct roll_run *run, const struct roll_ball *ball)
{
    return ball->impact > 0.0 && ball->impact >= run->trial.physics.least_bounce;
}

static void thin_samples(struct recorder *recorder)
{
    struct roll_run *run = recorder->run;
    size_t kept = 0;
    int even_samples = 0;

    for (size_t i = 0; i < run->sample_count; i++)
        if (run->samples[i].impact > 0.0 || even_samples++ % 2 == 0)
            run->samples[kept++] = run->samples[i];
    run->sample_count = kept;
    recorder->even_samples /= 2;
    recorder->spacing *= 2.0;
}

static void record_step(struct recorder *recorder, const struct roll_ball *from,
                        const struct roll_ball *to)
{
    struct roll_run *run = recorder->run;

    while (recorder->even_samples * recorder->spacing < to->time) {
        struct roll_ball *sample = &run->samples[run->sample_count++];
        *sample = roll_ball_within_step(from, &run->trial.physics,
                                        recorder->even_samples++ * recorder->spacing);
        sample->impact = 0.0;
        if (recorder->even_samples == MOST_EVEN_SAMPLES)
            thin_samples(recorder);
    }
    if (roll_run_is_impact(run, to) && recorder->impact_samples < MOST_IMPACT_SAMPLES) {
        run->samples[run->sample_count++] = *to;
        recorder->impact_samples++;
    }
}

struct approach {
    const struct roll_trial *trial;
    const struct roll_ball *from;
};

static double short_of_goal_at(const void *context, double time)
{
    const struct approach *approach = context;
    const struct roll_ball ball =
        roll_ball_within_step(approach->from, &approach->trial->physics, time);
    return short_of_goal(approach->trial, &ball);
}

static double time_of_goal(const struct roll_trial *trial, const struct roll_ball *from,
                           double until)
{
    const struct approach approach = {trial, from};
    if (short_of_goal_at(&approach, until) >= 0.0)
        return until;
    return root_narrow(short_of_goal_at, &approach, (struct root_bracket){from->time, until}, 0.0)
        .after;
}

static void tally_step(struct roll_run *run, const struct roll_ball *from,
                       const struct roll_ball *to)
{
    const struct roll_physics *physics = &run->trial.physics;
    const double x = roll_ball_x(to, physics);
    const double error = roll_ball_total_energy(to, physics) + to->lost -
                         roll_ball_total_energy(&run->first, physics);

    run->least_x = fmin(run->least_x, x);
    run->most_x = fmax(run->most_x, x);
    run->time_in[from->mode] += to->time - from->time;
    run->balance_error = fmax(run->balance_error, fabs(error));
    run->impacts += roll_run_is_impact(run, to);
    if (isnan(run->goal_time) && !isnan(run->trial.goal) && roll_trial_is_at_goal(&run->trial, to))
        run->goal_time = time_of_goal(&run->trial, from, to->time);
}

static enum roll_outcome outcome_of(const struct roll_ball *ball)
{
    if (ball->exit != 0)
        return ball->exit < 0 ? ROLL_OUTCOME_LEFT : ROLL_OUTCOME_RIGHT;
    return ball->mode == ROLL_BALL_AT_REST ? ROLL_OUTCOME_REST : ROLL_OUTCOME_TIME;
}

/* A body that loses nothing and is not making for an end will go on at the same pace. */
static bool is_too_long(struct recorder *recorder, const struct roll_ball *ball)
{
    const struct roll_run *run = recorder->run;
    const struct roll_ball *before = &recorder->checked;
    const double span = run->most_x - run->least_x;
    const bool is_endless =
        ball->lost == before->lost &&
        (roll_terrain_is_sine(run->trial.physics.track->terrain) || span <= 1.001 * recorder->span);
    const double to_come =
        is_endless ? CHECK_STEPS * (run->trial.time - ball->time) / (ball->time - before->time)
                   : 0.0;

    recorder->checked = *ball;
    recorder->span = span;
    return (double)run->steps + to_come >= ROLL_MOST_STEPS;
}

bool roll_run_simulate(struct roll_run *run, const struct roll_trial *trial, struct error *err)
{
    struct roll_ball ball = roll_ball_release(&trial->physics, &trial->release);
    struct recorder recorder = {.run = run, .spacing = FIRST_SPACING};

    *run = (struct roll_run){
        .trial = *trial,
        .first = ball,
        .samples = memory_new(MOST_EVEN_SAMPLES + MOST_IMPACT_SAMPLES + 1, sizeof ball),
        .goal_time = NAN,
        .least_x = INFINITY,
        .most_x = -INFINITY,
    };
    tally_step(run, &ball, &ball);
    while (ball.time < trial->time && !roll_ball_is_done(&ball)) {
        const struct roll_ball from = ball;
        if (run->steps % CHECK_STEPS == 0 && cancel_is_requested()) {
            roll_run_free(run);
            return error_set(err, "cancelled");
        }
        if (++run->steps % CHECK_STEPS == 0 && is_too_long(&recorder, &ball)) {
            roll_run_free(run);
            return error_set(err,
                             "the run would pass the limit of %d steps; give a time under %.3g s",
                             ROLL_MOST_STEPS, ball.time * ROLL_MOST_STEPS / (double)run->steps);
        }
        roll_ball_step(&ball, &trial->physics, trial->time);
        record_step(&recorder, &from, &ball);
        tally_step(run, &from, &ball);
    }
    run->samples[run->sample_count++] = ball;
    run->last = ball;
    run->outcome = outcome_of(&ball);
    return true;
}

void roll_run_free(struct roll_run *run)
{
    free(run->samples);
    run->samples = NULL;
}

struct roll_ball roll_run_at(const struct roll_run *run, double time)
{
    if (time >= run->last.time)
        return run->last;
    const size_t index =
        sorted_last_at_most(&run->samples[0].time, sizeof *run->samples, run->sample_count, time);
    struct roll_ball ball = run->samples[index];
    roll_ball_advance(&ball, &run->trial.physics, time);
    return ball;
}

struct roll_sampler roll_sampler_begin(const struct roll_trial *trial)
{
    const struct roll_ball ball = roll_ball_release(&trial->physics, &trial->release);
    return (struct roll_sampler){trial, ball, ball};
}

struct roll_ball roll_sampler_at(struct roll_sampler *sampler, double time)
{
    const struct roll_trial *trial = sampler->trial;

    /* The first row shows the launch itself, even if something happens at that very instant. */
    while (sampler->next.time < time && !roll_ball_is_done(&sampler->next)) {
        sampler->now = sampler->next;
        roll_ball_step(&sampler->next, &trial->physics, trial->time);
    }
    return time >= sampler->next.time ? sampler->next
                                      : roll_ball_within_step(&sampler->now, &trial->physics, time);
}
