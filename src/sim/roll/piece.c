/* Nothing here uses an arc's centre, so a nearly straight arc is as exact as a line. */
#include "sim/roll/piece.h"

#include "base/maths.h"

static struct vec2 turned(struct vec2 direction, struct vec2 by)
{
    return vec2_along(vec2_scale(direction, by.x), vec2_perp(direction), by.y);
}

struct roll_piece roll_piece_from(const struct roll_piece *piece, double distance)
{
    struct roll_piece rest = *piece;

    rest.length -= distance;
    if (piece->curvature == 0.0) {
        rest.start = vec2_along(piece->start, piece->tangent, distance);
        return rest;
    }
    const struct vec2 half_turn = vec2_at_angle(0.5 * piece->curvature * distance);
    const struct vec2 chord = turned(piece->tangent, half_turn);
    rest.start = vec2_along(piece->start, chord, 2.0 * half_turn.y / piece->curvature);
    rest.tangent = turned(chord, half_turn);
    return rest;
}

struct vec2 roll_piece_end(const struct roll_piece *piece)
{
    return roll_piece_from(piece, piece->length).start;
}

double roll_piece_height(const struct roll_piece *piece, double x)
{
    const double run = x - piece->start.x;

    if (run == 0.0)
        return piece->start.y;
    if (piece->curvature == 0.0)
        return piece->start.y + run * piece->tangent.y / piece->tangent.x;

    /* A chord is parallel to the sum of the tangents at its ends. */
    const double sine = clamp(piece->tangent.y + piece->curvature * run, -1.0, 1.0);
    const double cosines = piece->tangent.x + sqrt((1.0 - sine) * (1.0 + sine));
    return cosines > 0.0 ? piece->start.y + run * (piece->tangent.y + sine) / cosines
                         : piece->start.y;
}

double roll_piece_ceiling(const struct roll_piece *piece)
{
    const double steepest = piece->tangent.y + fmax(piece->curvature, 0.0) * piece->length;
    return piece->start.y + clamp(steepest, 0.0, 1.0) * piece->length;
}

double roll_piece_project(const struct roll_piece *piece, struct vec2 point)
{
    const struct vec2 offset = vec2_sub(point, piece->start);
    const double along = vec2_dot(piece->tangent, offset);
    const double above = vec2_cross(piece->tangent, offset);

    if (piece->curvature == 0.0)
        return along;
    return atan2(piece->curvature * along, 1.0 - piece->curvature * above) / piece->curvature;
}

struct roll_gap roll_piece_gap(const struct roll_piece *piece, struct vec2 point)
{
    const struct vec2 offset = vec2_sub(point, piece->start);
    const struct vec2 normal = vec2_along(vec2_perp(piece->tangent), offset, -piece->curvature);

    /* Past the level of its centre, a crest goes straight down and a valley ends in a rim. */
    if (normal.y < 0.0 && piece->curvature < 0.0)
        return (struct roll_gap){(1.0 - fabs(normal.x)) / piece->curvature, {normal.x, 0.0}};
    if (normal.y < 0.0 && piece->curvature > 0.0) {
        const struct vec2 from_rim = {copysign(1.0, normal.x) - normal.x, -normal.y};
        return (struct roll_gap){vec2_length(from_rim) / piece->curvature, from_rim};
    }

    const double power =
        2.0 * vec2_cross(piece->tangent, offset) - piece->curvature * vec2_dot(offset, offset);
    return (struct roll_gap){power / (1.0 + vec2_length(normal)), normal};
}
