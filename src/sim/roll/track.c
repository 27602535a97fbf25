#include "sim/roll/track.h"

#include <float.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/roots.h"
#include "sim/roll/envelope.h"

double roll_track_largest_radius(const struct roll_terrain *terrain)
{
    const double curvature = fabs(terrain->amplitude) * square(terrain->wavenumber);
    return curvature > 0.0 ? 1.0 / curvature : INFINITY;
}

struct roll_track roll_track_new(const struct roll_terrain *terrain, double radius)
{
    struct roll_track track = {.terrain = terrain, .radius = radius};
    if (roll_terrain_is_sine(terrain))
        return track;

    track.pieces = roll_envelope(terrain, radius, &track.count);
    track.ceilings = memory_new(track.count / ROLL_TRACK_BLOCK + 1, sizeof *track.ceilings);
    for (size_t i = 0; i < track.count; i++) {
        double *ceiling = &track.ceilings[i / ROLL_TRACK_BLOCK];
        const double own = roll_piece_ceiling(&track.pieces[i]);
        *ceiling = i % ROLL_TRACK_BLOCK == 0 ? own : fmax(*ceiling, own);
    }
    return track;
}

void roll_track_free(struct roll_track *track)
{
    free(track->pieces);
    free(track->ceilings);
    *track = (struct roll_track){0};
}

static struct roll_track_frame sine_frame(const struct roll_track *track, double x)
{
    const double wavenumber = track->terrain->wavenumber;
    const struct vec2 wave = vec2_scale(vec2_at_angle(wavenumber * x), track->terrain->amplitude);
    const struct vec2 tangent = vec2_unit(vec2(1.0, wavenumber * wave.x));
    const double curvature = -wave.y * square(wavenumber * tangent.x) * tangent.x;
    const double stretch = 1.0 / (1.0 - track->radius * curvature);

    return (struct roll_track_frame){
        .centre = vec2_along(vec2(x, wave.y), vec2_perp(tangent), track->radius),
        .tangent = tangent,
        .curvature = curvature * stretch,
        .along_per_metre = tangent.x * stretch};
}

struct roll_track_frame roll_track_frame(const struct roll_track *track,
                                         struct roll_track_place place)
{
    if (roll_terrain_is_sine(track->terrain))
        return sine_frame(track, place.along);

    const struct roll_piece rest = roll_piece_from(&track->pieces[place.piece], place.along);
    return (struct roll_track_frame){rest.start, rest.tangent, rest.curvature, 1.0};
}

static double contact_at(const struct roll_track *track, size_t piece, double along)
{
    const struct roll_track_frame frame =
        roll_track_frame(track, (struct roll_track_place){piece, along});
    return roll_track_contact_x(track, &frame);
}

/* The first piece whose contact ends to the right of x. */
static size_t piece_touching_after(const struct roll_track *track, double x)
{
    size_t low = 0;
    size_t high = track->count - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (contact_at(track, middle, track->pieces[middle].length) > x)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* A pivot is the arc about a sharp crest. It touches the ground at one x throughout. */
static bool is_pivot(const struct roll_track *track, const struct roll_piece *piece)
{
    return fabs(1.0 + track->radius * piece->curvature) < 1e-12;
}

static double along_to_contact(const struct roll_track *track, const struct roll_piece *piece,
                               double x)
{
    const double run = x - (piece->start.x + track->radius * piece->tangent.y);
    double sine = 0.0;

    if (piece->curvature == 0.0)
        return run / piece->tangent.x;
    if (!is_pivot(track, piece))
        sine = piece->tangent.y + run * piece->curvature / (1.0 + track->radius * piece->curvature);
    else if (run < -2.0 * roll_track_tolerance(track, piece->start))
        return 0.0;
    return (asin(clamp(sine, -1.0, 1.0)) - atan2(piece->tangent.y, piece->tangent.x)) /
           piece->curvature;
}

struct roll_track_place roll_track_touching(const struct roll_track *track, double x, int direction)
{
    if (roll_terrain_is_sine(track->terrain))
        return (struct roll_track_place){0, x};

    const double tolerance = roll_track_tolerance(track, vec2(x, 0.0));
    size_t index = piece_touching_after(track, x - tolerance);
    while (track->pieces[index].beyond < 0 && index + 1 < track->count)
        index++;

    /* At a sharp crest the edge that leads to it was found first. */
    const struct roll_piece *next = &track->pieces[index + 1];
    if (next->beyond == 0 && !next->after_kink && is_pivot(track, next) &&
        contact_at(track, index + 1, 0.0) <= x + tolerance)
        index++;

    /* An end is no crest to balance on, even if the ground beside it is too tight to touch. */
    const struct roll_piece *piece = &track->pieces[index];
    if (is_pivot(track, piece) && piece[1].after_kink && x <= roll_terrain_left(track->terrain))
        return (struct roll_track_place){index + 1, 0.0};
    if (is_pivot(track, piece) && piece->after_kink && x >= roll_terrain_right(track->terrain))
        return (struct roll_track_place){index - 1, piece[-1].length};

    const double along = clamp(along_to_contact(track, piece, x), 0.0, piece->length);
    if (along == 0.0 && piece->after_kink && direction < 0)
        return (struct roll_track_place){index - 1, track->pieces[index - 1].length};
    return (struct roll_track_place){index, along};
}

size_t roll_track_piece_at(const struct roll_track *track, double x, size_t near)
{
    if (roll_terrain_is_sine(track->terrain))
        return 0;
    while (near + ROLL_TRACK_BLOCK < track->count &&
           track->pieces[near + ROLL_TRACK_BLOCK].start.x <= x)
        near += ROLL_TRACK_BLOCK;
    while (near >= ROLL_TRACK_BLOCK && track->pieces[near - ROLL_TRACK_BLOCK].start.x > x)
        near -= ROLL_TRACK_BLOCK;
    while (near + 1 < track->count && track->pieces[near + 1].start.x <= x)
        near++;
    while (near > 0 && track->pieces[near].start.x > x)
        near--;
    return near;
}

struct vertical_line {
    const struct roll_track *track;
    double x;
};

static double distance_to_vertical(const void *context, double contact_x)
{
    const struct vertical_line *line = context;
    return line->x - sine_frame(line->track, contact_x).centre.x;
}

/* The contact x that puts the centre straight above or below a point. */
static double sine_contact_under(const struct roll_track *track, struct vec2 point)
{
    const struct vertical_line line = {track, point.x};
    const struct root_bracket within = {point.x - track->radius, point.x + track->radius};
    return root_narrow(distance_to_vertical, &line, within,
                       roll_track_tolerance(track, point) / 8.0)
        .before;
}

struct roll_track_place roll_track_nearest(const struct roll_track *track, size_t piece,
                                           struct vec2 point)
{
    if (roll_terrain_is_sine(track->terrain))
        return (struct roll_track_place){0, sine_contact_under(track, point)};

    const struct roll_piece *on = &track->pieces[piece];
    while (piece > 0 && !on->after_kink && roll_piece_project(on, point) < 0.0)
        on = &track->pieces[--piece];
    while (piece + 1 < track->count && !on[1].after_kink &&
           roll_piece_project(on, point) > on->length)
        on = &track->pieces[++piece];
    return (struct roll_track_place){piece, clamp(roll_piece_project(on, point), 0.0, on->length)};
}

struct roll_gap roll_track_gap(const struct roll_track *track, size_t piece, struct vec2 point)
{
    if (!roll_terrain_is_sine(track->terrain))
        return roll_piece_gap(&track->pieces[piece], point);

    const struct roll_track_frame under = sine_frame(track, sine_contact_under(track, point));
    return (struct roll_gap){vec2_cross(under.tangent, vec2_sub(point, under.centre)),
                             vec2_perp(under.tangent)};
}

double roll_track_tolerance(const struct roll_track *track, struct vec2 point)
{
    return 16.0 * DBL_EPSILON * (fabs(point.x) + fabs(point.y) + track->radius + 1.0);
}
