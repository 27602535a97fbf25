#include "sim/board/profile.h"

#include <stdlib.h>

#include "base/memory.h"

/* Arcs are cut into steps of this many radians, unless that would make more than MOST_STEPS. The
 * error in time is of the same order as the step, and is always on the safe side. */
#define STEP_ANGLE 5e-4
#define MOST_STEPS 100000.0

/* A line, or a short part of an arc. */
struct step {
    const struct piece *piece;
    double offset, length;
    double u; /* the squared speed at its start */
};

static double squared_limit(const struct piece *piece, const struct limits *limits)
{
    const double cruise = square(limits->max_speed);
    return piece->curvature == 0.0 ? cruise : fmin(cruise, limits->accel / fabs(piece->curvature));
}

/* The most squared speed at one end of a step, given `u` at the other. It solves
 * ((u' - u) / 2 ds)² + (u' k)² = a², so the budget holds at the step's faster end. */
static double reachable(const struct step *step, double u, const struct limits *limits)
{
    const double q = square(2.0 * step->piece->curvature * step->length);
    const double spare = square(2.0 * limits->accel * step->length) * (1.0 + q) - q * u * u;
    return fmax(u, (u + sqrt(fmax(spare, 0.0))) / (1.0 + q));
}

static double piece_turn(const struct piece *piece)
{
    return fabs(piece->curvature) * piece->length;
}

/* Gives each step the limit of its node, the lower where two pieces meet. One more ends the list.
 */
static struct step *cut_steps(const struct path *path, const struct limits *limits, size_t *count)
{
    double turn = 0.0;
    for (size_t i = 0; i < path->count; i++)
        turn += piece_turn(&path->pieces[i]);
    const double angle = fmax(STEP_ANGLE, turn / MOST_STEPS);

    struct step *steps = memory_new((size_t)(turn / angle) + 2 * path->count + 2, sizeof *steps);
    double entry = 0.0;
    *count = 0;
    for (size_t i = 0; i < path->count; i++) {
        const struct piece *piece = &path->pieces[i];
        const double limit = squared_limit(piece, limits);
        const int parts = piece->curvature == 0.0 ? 1 : 2 + floor_int(piece_turn(piece) / angle);
        const double length = piece->length / parts;
        for (int part = 0; part < parts; part++)
            steps[(*count)++] =
                (struct step){piece, part * length, length, part == 0 ? fmin(entry, limit) : limit};
        entry = i + 1 < path->count && pieces_kink(piece, piece + 1) ? 0.0 : limit;
    }
    steps[*count].u = fmin(entry, square(limits->end_speed));
    return steps;
}

static void add_leg(struct trajectory *run, const struct piece *piece, double offset, double length,
                    double u_from, double u_to)
{
    /* A sliver left by rounding would have an acceleration that is all error. */
    if (length <= 1e-12 * piece->length || u_from + u_to <= 0.0)
        return;
    struct leg leg = {.kind = LEG_GUIDED, .duration = 2.0 * length / (sqrt(u_from) + sqrt(u_to))};
    leg.guided.piece = piece_beyond(piece, offset);
    leg.guided.piece.length = length;
    leg.guided.speed = sqrt(u_from);
    leg.guided.gain = (u_to - u_from) / (2.0 * length);
    trajectory_add(run, leg);
}

/* Full acceleration, cruising if the limit is reached, then full braking. */
static void add_line(struct trajectory *run, const struct piece *line, double u_from, double u_to,
                     const struct limits *limits)
{
    const double peak =
        fmax(fmax(u_from, u_to),
             fmin(square(limits->max_speed), (u_from + u_to) / 2.0 + limits->accel * line->length));
    const double rise = (peak - u_from) / (2.0 * limits->accel);
    const double fall = (peak - u_to) / (2.0 * limits->accel);
    add_leg(run, line, 0.0, rise, u_from, peak);
    add_leg(run, line, rise, line->length - rise - fall, peak, peak);
    add_leg(run, line, line->length - fall, fall, peak, u_to);
}

struct trajectory profile_run(const struct path *path, struct vec2 start,
                              const struct limits *limits)
{
    size_t count = 0;
    struct step *steps = cut_steps(path, limits, &count);
    for (size_t i = 0; i < count; i++)
        steps[i + 1].u = fmin(steps[i + 1].u, reachable(&steps[i], steps[i].u, limits));
    for (size_t i = count; i-- > 0;)
        steps[i].u = fmin(steps[i].u, reachable(&steps[i], steps[i + 1].u, limits));

    struct trajectory run = {.start = start};
    for (size_t i = 0, next = 0; i < count; i = next) {
        const struct step *step = &steps[i];
        next = i + 1;
        if (step->piece->curvature == 0.0) {
            add_line(&run, step->piece, step->u, steps[next].u, limits);
            continue;
        }
        while (steps[next].piece == step->piece && steps[next].u == step->u &&
               steps[next + 1].u == step->u)
            next++;
        add_leg(&run, step->piece, step->offset, step->length * (double)(next - i), step->u,
                steps[next].u);
    }
    free(steps);
    return run;
}
