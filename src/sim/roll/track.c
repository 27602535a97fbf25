#include "sim/roll/track.h"

#include <float.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/roots.h"
#include "sim/roll/envelope.h"

double track_largest_radius(const struct roll_terrain *terrain)
{
    const double curvature = fabs(terrain->amplitude) * square(terrain->wavenumber);
    return curvature > 0.0 ? 1.0 / curvature : INFINITY;
}

struct track track_new(const struct roll_terrain *terrain, double radius)
{
    struct track track = {.terrain = terrain, .radius = radius};
    if (roll_terrain_is_sine(terrain))
        return track;

    track.pieces = envelope_of(terrain, radius, &track.count);
    track.ceilings = memory_new(track.count / TRACK_BLOCK + 1, sizeof *track.ceilings);
    for (size_t i = 0; i < track.count; i++) {
        double *ceiling = &track.ceilings[i / TRACK_BLOCK];
        const double own = piece_ceiling(&track.pieces[i]);
        *ceiling = i % TRACK_BLOCK == 0 ? own : fmax(*ceiling, own);
    }
    return track;
}

void track_free(struct track *track)
{
    free(track->pieces);
    free(track->ceilings);
    *track = (struct track){0};
}

static struct track_spot sine_spot(const struct track *track, double x)
{
    const double wavenumber = track->terrain->wavenumber;
    const struct vec2 wave = vec2_scale(vec2_at_angle(wavenumber * x), track->terrain->amplitude);
    const struct vec2 tangent = vec2_unit(vec2(1.0, wavenumber * wave.x));
    const double curvature = -wave.y * square(wavenumber * tangent.x) * tangent.x;
    const double stretch = 1.0 / (1.0 - track->radius * curvature);

    return (struct track_spot){.centre =
                                   vec2_along(vec2(x, wave.y), vec2_perp(tangent), track->radius),
                               .tangent = tangent,
                               .curvature = curvature * stretch,
                               .pace = tangent.x * stretch};
}

struct track_spot track_spot(const struct track *track, struct track_place place)
{
    if (roll_terrain_is_sine(track->terrain))
        return sine_spot(track, place.along);

    const struct roll_piece rest = piece_from(&track->pieces[place.piece], place.along);
    return (struct track_spot){rest.start, rest.tangent, rest.curvature, 1.0};
}

static double contact_at(const struct track *track, size_t piece, double along)
{
    const struct track_spot spot = track_spot(track, (struct track_place){piece, along});
    return track_contact_x(track, &spot);
}

/* The first piece whose contact ends to the right of x. */
static size_t piece_touching_after(const struct track *track, double x)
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

/* A pivot touches the ground at one x throughout. */
static bool is_pivot(const struct track *track, const struct roll_piece *piece)
{
    return fabs(1.0 + track->radius * piece->curvature) < 1e-12;
}

static double along_to_contact(const struct track *track, const struct roll_piece *piece, double x)
{
    const double run = x - (piece->start.x + track->radius * piece->tangent.y);
    double sine = 0.0;

    if (piece->curvature == 0.0)
        return run / piece->tangent.x;
    if (!is_pivot(track, piece))
        sine = piece->tangent.y + run * piece->curvature / (1.0 + track->radius * piece->curvature);
    else if (run < -2.0 * track_slack(track, piece->start))
        return 0.0;
    return (asin(clamp(sine, -1.0, 1.0)) - atan2(piece->tangent.y, piece->tangent.x)) /
           piece->curvature;
}

struct track_place track_touching(const struct track *track, double x, int heading)
{
    if (roll_terrain_is_sine(track->terrain))
        return (struct track_place){0, x};

    const double slack = track_slack(track, vec2(x, 0.0));
    size_t index = piece_touching_after(track, x - slack);
    while (track->pieces[index].beyond < 0 && index + 1 < track->count)
        index++;

    /* At a sharp crest the edge that leads to it was found first. */
    const struct roll_piece *next = &track->pieces[index + 1];
    if (next->beyond == 0 && !next->after_kink && is_pivot(track, next) &&
        contact_at(track, index + 1, 0.0) <= x + slack)
        index++;

    /* An end is no crest to balance on, even if the ground beside it is too tight to touch. */
    const struct roll_piece *piece = &track->pieces[index];
    if (is_pivot(track, piece) && piece[1].after_kink && x <= roll_terrain_left(track->terrain))
        return (struct track_place){index + 1, 0.0};
    if (is_pivot(track, piece) && piece->after_kink && x >= roll_terrain_right(track->terrain))
        return (struct track_place){index - 1, piece[-1].length};

    const double along = clamp(along_to_contact(track, piece, x), 0.0, piece->length);
    if (along == 0.0 && piece->after_kink && heading < 0)
        return (struct track_place){index - 1, track->pieces[index - 1].length};
    return (struct track_place){index, along};
}

size_t track_piece_at(const struct track *track, double x, size_t near)
{
    if (roll_terrain_is_sine(track->terrain))
        return 0;
    while (near + TRACK_BLOCK < track->count && track->pieces[near + TRACK_BLOCK].start.x <= x)
        near += TRACK_BLOCK;
    while (near >= TRACK_BLOCK && track->pieces[near - TRACK_BLOCK].start.x > x)
        near -= TRACK_BLOCK;
    while (near + 1 < track->count && track->pieces[near + 1].start.x <= x)
        near++;
    while (near > 0 && track->pieces[near].start.x > x)
        near--;
    return near;
}

struct plumb_line {
    const struct track *track;
    double x;
};

static double short_of_plumb_line(const void *context, double contact_x)
{
    const struct plumb_line *line = context;
    return line->x - sine_spot(line->track, contact_x).centre.x;
}

/* The contact x that puts the centre straight above or below a point. */
static double sine_contact_under(const struct track *track, struct vec2 point)
{
    const struct plumb_line line = {track, point.x};
    const struct bracket within = {point.x - track->radius, point.x + track->radius};
    return root_narrow(short_of_plumb_line, &line, within, track_slack(track, point) / 8.0).before;
}

struct track_place track_nearest(const struct track *track, size_t piece, struct vec2 point)
{
    if (roll_terrain_is_sine(track->terrain))
        return (struct track_place){0, sine_contact_under(track, point)};

    const struct roll_piece *on = &track->pieces[piece];
    while (piece > 0 && !on->after_kink && piece_project(on, point) < 0.0)
        on = &track->pieces[--piece];
    while (piece + 1 < track->count && !on[1].after_kink && piece_project(on, point) > on->length)
        on = &track->pieces[++piece];
    return (struct track_place){piece, clamp(piece_project(on, point), 0.0, on->length)};
}

struct roll_gap track_gap(const struct track *track, size_t piece, struct vec2 point)
{
    if (!roll_terrain_is_sine(track->terrain))
        return piece_gap(&track->pieces[piece], point);

    const struct track_spot under = sine_spot(track, sine_contact_under(track, point));
    return (struct roll_gap){vec2_cross(under.tangent, vec2_sub(point, under.centre)),
                             vec2_perp(under.tangent)};
}

double track_slack(const struct track *track, struct vec2 point)
{
    return 16.0 * DBL_EPSILON * (fabs(point.x) + fabs(point.y) + track->radius + 1.0);
}
