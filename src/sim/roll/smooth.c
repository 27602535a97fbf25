#include "sim/roll/smooth.h"

#include "base/maths.h"
#include "base/memory.h"

/* A smaller turn, in radians, is left as a corner: its arc's radius would be lost in rounding. */
#define LEAST_TURN 1e-9

static struct vec2 chord(const struct roll_terrain *terrain, size_t index)
{
    return vec2_sub(terrain->points[index + 1].at, terrain->points[index].at);
}

/* That of the circle through an inner point and its neighbours. */
static struct vec2 inner_tangent(const struct roll_terrain *terrain, size_t index)
{
    const struct vec2 in = chord(terrain, index - 1), out = chord(terrain, index);
    return vec2_unit(
        vec2_along(vec2_scale(vec2_unit(in), vec2_length(out)), vec2_unit(out), vec2_length(in)));
}

/* At an end the same circle is followed, unless it would overhang. */
static struct vec2 tangent_at(const struct roll_terrain *terrain, size_t index)
{
    if (index > 0 && index + 1 < terrain->count)
        return inner_tangent(terrain, index);
    const struct vec2 along = vec2_unit(chord(terrain, index == 0 ? 0 : index - 1));
    const struct vec2 other = inner_tangent(terrain, index == 0 ? 1 : index - 1);
    const struct vec2 mirrored = vec2_sub(vec2_scale(along, 2.0 * vec2_dot(along, other)), other);
    const double least_run = 1e-3 * along.x;
    return mirrored.x > least_run ? mirrored : vec2_unit(vec2(least_run, along.y));
}

static struct roll_terrain_point rounded(struct vec2 at, struct vec2 in, struct vec2 out,
                                         double setback)
{
    const double turn = fabs(vec2_turn(in, out));
    return (struct roll_terrain_point){at, turn > LEAST_TURN ? setback / tan(turn / 2.0) : 0.0};
}

/*
 * The corners that a biarc rounds lie a distance d along the tangent from either point, and 2 d
 * apart, which is a quadratic in d. Beside a cliff they are drawn back, so that x still increases.
 */
static void add_biarc(const struct roll_terrain *terrain, size_t index,
                      struct roll_terrain_point corners[2])
{
    const struct vec2 step = chord(terrain, index);
    const struct vec2 first = tangent_at(terrain, index), second = tangent_at(terrain, index + 1);
    const struct vec2 both = vec2_add(first, second);
    const double ahead = vec2_dot(step, both), squared = vec2_dot(step, step);
    const double spread = fmax(4.0 - vec2_dot(both, both), 0.0);
    const double reach =
        fmin(squared / (ahead + sqrt(square(ahead) + spread * squared)), 0.9 * step.x / both.x);

    const struct vec2 from = vec2_along(terrain->points[index].at, first, reach);
    const struct vec2 to = vec2_along(terrain->points[index + 1].at, second, -reach);
    const struct vec2 middle = vec2_sub(to, from);
    const double setback = fmin(reach, vec2_length(middle) / 2.0);
    corners[0] = rounded(from, first, middle, setback);
    corners[1] = rounded(to, middle, second, setback);
}

void roll_terrain_smooth(struct roll_terrain *terrain)
{
    if (terrain->count < 3)
        return;
    const size_t count = 2 * terrain->count;
    struct roll_terrain_point *points = memory_new(count, sizeof *points);
    points[0].at = terrain->points[0].at;
    points[count - 1].at = terrain->points[terrain->count - 1].at;
    for (size_t i = 0; i + 1 < terrain->count; i++)
        add_biarc(terrain, i, &points[2 * i + 1]);
    roll_terrain_free(terrain);
    *terrain = roll_terrain_of_points(points, count);
    roll_terrain_trim_roundings(terrain);
}
