#include "sim/marble/training.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/rng.h"
#include "sim/marble/course.h"
#include "sim/marble/start.h"

enum { FIRST_GENERATIONS = 12, EARLY_GENERATIONS = 200 };
enum { COURSES = 1000, PAIRS = 128, RUNS = 2 /* of each member of a pair */ };

#define ACCEL 2.0
#define PERTURBATION_SIZE 0.12 /* the standard deviation of the perturbations, at first */
#define LEARNING_RATE 0.08     /* at first */
#define MOST_TIME 3.0          /* in least times over level ground */
#define GIVE_UP_TIME 4.0       /* seconds without coming nearer, after which a run is given up */

struct training_course {
    struct marble_course course;
    struct marble_world world;
};

/* A perturbation of the weights and its negative, tried on the same courses. */
struct pair {
    uint64_t seed;
    double perturbation[NETWORK_WEIGHTS];
    double gain; /* of the perturbation over its negative */
    int arrivals;
    double time;
};

struct marble_training {
    struct rng rng;
    int generation, generations;
    struct marble_network network;
    double mean[NETWORK_WEIGHTS], variance[NETWORK_WEIGHTS]; /* of the gradient, as in Adam */
    double bias_correction;
    struct training_course courses[COURSES];
    struct pair pairs[PAIRS];
};

/* Near enough to a normal deviate, and free of library functions. */
static double normal_deviate(struct rng *rng)
{
    const uint64_t bits = rng_next(rng);
    double sum = 0.0;
    for (int shift = 0; shift < 64; shift += 16)
        sum += (double)((bits >> shift) & 0xffff) / 65535.0 - 0.5;
    return sum * sqrt(3.0);
}

struct marble_training *marble_training_new(uint64_t seed, int generations)
{
    struct marble_training *training = memory_new(1, sizeof *training);
    struct rng *rng = &training->rng;

    *rng = rng_seeded(seed);
    training->generations = generations;
    for (int i = 0; i < NETWORK_INPUTS * NETWORK_HIDDEN; i++)
        training->network.weights[i] = 0.3 * normal_deviate(rng);
    for (int i = 0; i < COURSES; i++) {
        struct training_course *ground = &training->courses[i];
        const struct marble_physics physics = marble_default_physics();
        const int width = 28 + rng_below(rng, 53), height = 28 + rng_below(rng, 29);
        ground->course = marble_course_new(width, height, rng_next(rng) | UINT64_C(1) << 63);
        ground->world = marble_world_new(&ground->course.map, &physics, MARBLE_COARSE);
    }
    return training;
}

void marble_training_free(struct marble_training *training)
{
    for (int i = 0; i < COURSES; i++) {
        marble_world_free(&training->courses[i].world);
        heightmap_free(&training->courses[i].course.map);
    }
    free(training);
}

const struct marble_network *marble_training_network(const struct marble_training *training)
{
    return &training->network;
}

/* The time of a run that arrives. Any other costs more, the farther it stayed from arriving. */
static double cost_of_run(const struct marble_network *network,
                          const struct training_course *ground, struct vec2 from, struct pair *pair)
{
    const struct marble_task task = {ground->course.goal, ACCEL, 0.0};
    const struct marble_start start = {.at = from};
    const double distance = vec2_distance(start.at, task.goal);
    const double flat_time = marble_time_on_flat(&ground->world.physics, ACCEL, distance);
    struct error err;
    struct marble *marble = marble_new(&ground->world, &start, 1, &err);
    double nearest = distance, nearest_at = 0.0;

    while (marble_drive_step(NULL, marble, marble_network_controller(network), &task,
                             fmin(MOST_TIME * flat_time, nearest_at + GIVE_UP_TIME))) {
        const struct marble_ball *ball = &marble->balls[0];
        const double miss =
            vec2_distance(marble_place(ball), task.goal) + 0.3 * vec3_length(ball->velocity);
        if (miss < nearest - 0.02) {
            nearest = miss;
            nearest_at = marble->time;
        }
    }
    const bool arrived = marble_has_arrived(marble, &task);
    const double time = marble->time / flat_time;
    free(marble);
    if (!arrived)
        return MOST_TIME + sqrt(nearest / distance);
    pair->arrivals++;
    pair->time += time;
    return time;
}

/*
 * From directly in front of a ridge, every perturbation fails alike, which gives no gradient. So
 * the first runs start near the goal, and many later ones anywhere on gentle ground, from where a
 * ridge only partly blocks the path.
 */
static struct vec2 start_of_run(const struct marble_training *training,
                                const struct marble_course *course, struct rng *rng)
{
    const double distance = vec2_distance(course->start, course->goal);
    const struct box extent = box_grown(heightmap_extent(&course->map), -1.0);
    struct surface surface = surface_of(&course->map);
    if (training->generation < FIRST_GENERATIONS)
        return vec2_lerp(course->goal, course->start, rng_between(rng, 0.5, 3.0) / distance);

    const bool is_anywhere =
        rng_chance(rng, 1, 5) || rng_below(rng, EARLY_GENERATIONS) > training->generation;
    for (int tries = 0; is_anywhere && tries < 20; tries++) {
        const double x = rng_between(rng, extent.low.x, extent.high.x);
        const struct vec2 at = {x, rng_between(rng, extent.low.y, extent.high.y)};
        if (vec2_length(surface_at(&surface, at).slope) < 0.1 &&
            vec2_distance(at, course->goal) > 2.0)
            return at;
    }
    return course->start;
}

static void try_pair(void *context, size_t index)
{
    struct marble_training *training = context;
    struct pair *pair = &training->pairs[index];
    struct rng rng = rng_seeded(pair->seed);
    const double spread =
        PERTURBATION_SIZE * (1.0 - 0.6 * training->generation / training->generations);
    struct marble_network with, against;

    for (int i = 0; i < NETWORK_WEIGHTS; i++) {
        pair->perturbation[i] = normal_deviate(&rng);
        with.weights[i] = training->network.weights[i] + spread * pair->perturbation[i];
        against.weights[i] = training->network.weights[i] - spread * pair->perturbation[i];
    }
    for (int run = 0; run < RUNS; run++) {
        const struct training_course *ground = &training->courses[rng_below(&rng, COURSES)];
        const struct vec2 from = start_of_run(training, &ground->course, &rng);
        const double cost = cost_of_run(&with, ground, from, pair);
        const double gain = cost_of_run(&against, ground, from, pair) - cost;

        /* The root keeps one lucky run from outweighing many small gains. */
        pair->gain += sign(gain) * sqrt(fabs(gain));
    }
}

static void update_weights(struct marble_training *training)
{
    const double rate = LEARNING_RATE * (1.0 - 0.8 * training->generation / training->generations);
    training->bias_correction = lerp(training->bias_correction, 1.0, 0.02);
    for (int i = 0; i < NETWORK_WEIGHTS; i++) {
        double gradient = 0.0;
        for (int j = 0; j < PAIRS; j++)
            gradient += training->pairs[j].gain * training->pairs[j].perturbation[i];
        training->mean[i] = lerp(training->mean[i], gradient, 0.2);
        training->variance[i] = lerp(training->variance[i], square(gradient), 0.02);
        training->network.weights[i] +=
            rate * training->mean[i] /
            sqrt(training->variance[i] / training->bias_correction + 1e-12);
    }
}

struct marble_generation marble_training_step(struct marble_training *training, int threads)
{
    for (int i = 0; i < PAIRS; i++)
        training->pairs[i] = (struct pair){.seed = rng_next(&training->rng)};
    parallel_for(PAIRS, threads, try_pair, training);
    update_weights(training);
    training->generation++;

    int arrivals = 0;
    double time = 0.0;
    for (int i = 0; i < PAIRS; i++) {
        arrivals += training->pairs[i].arrivals;
        time += training->pairs[i].time;
    }
    return (struct marble_generation){arrivals / (2.0 * RUNS * PAIRS),
                                      arrivals > 0 ? time / arrivals : (double)NAN};
}
