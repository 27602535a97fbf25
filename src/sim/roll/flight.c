#include "sim/roll/flight.h"

#include "base/maths.h"
#include "base/roots.h"

/* A curve is searched in strides over which it turns by no more than this, in radians. */
#define STRIDE_TURN 0.02

/* Strides over a sine in one call, which keeps the cost of a step bounded. */
enum { SINE_STRIDES = 4 };

struct search {
    const struct roll_flight *flight;
    const struct roll_track *track;
    size_t piece;
    double landed_gap; /* the gap at which it has landed */
};

static struct vec2 velocity_at(const struct roll_flight *flight, double time)
{
    return vec2(flight->velocity.x, flight->velocity.y - flight->gravity * time);
}

static struct roll_gap gap_at(const struct search *search, double time)
{
    return roll_track_gap(search->track, search->piece, roll_flight_position(search->flight, time));
}

static double clearance(const void *context, double time)
{
    const struct search *search = context;
    return gap_at(search, time).distance - search->landed_gap;
}

static double closing_speed(const void *context, double time)
{
    const struct search *search = context;
    return -vec2_dot(gap_at(search, time).normal, velocity_at(search->flight, time));
}

/* When height + rise t - fall t²/2 comes down to zero. Neither height nor fall is negative. */
static double time_to_fall(double height, double rise, double fall)
{
    const double arrival = sqrt(square(rise) + 2.0 * fall * height);
    return rise >= 0.0 ? (rise + arrival) / fall : 2.0 * height / (arrival - rise);
}

static double time_to_cover(const struct roll_flight *flight, double time, double distance)
{
    return time_to_fall(distance, -vec2_length(velocity_at(flight, time)), flight->gravity);
}

/* Within one stride (a short span of time) the gap has at most one minimum. Infinite if there is no
 * landing. */
static double landing_in_stride(const struct search *search, double from, double to)
{
    const double tolerance = 1e-15 * to;

    if (clearance(search, to) >= 0.0) {
        if (closing_speed(search, from) <= 0.0 || closing_speed(search, to) >= 0.0)
            return INFINITY;
        to = root_narrow(closing_speed, search, (struct root_bracket){from, to}, 1e-6 * (to - from))
                 .after;
        if (clearance(search, to) >= 0.0)
            return INFINITY;
    }
    return root_narrow(clearance, search, (struct root_bracket){from, to}, tolerance).before;
}

static struct search search_from(const struct roll_flight *flight, const struct roll_track *track,
                                 size_t piece, double time)
{
    struct search search = {flight, track, piece, 0.0};
    search.landed_gap = fmin(gap_at(&search, time).distance, 0.0) -
                        roll_track_tolerance(track, roll_flight_position(flight, time));
    return search;
}

static double landing_on_piece(const struct roll_flight *flight, const struct roll_track *track,
                               size_t index, double from, double to)
{
    const struct roll_piece *piece = &track->pieces[index];
    const struct search search = search_from(flight, track, index, from);

    if (piece->curvature == 0.0)
        return from + time_to_fall(clearance(&search, from), -closing_speed(&search, from),
                                   flight->gravity * piece->tangent.x);

    const double ceiling = roll_piece_ceiling(piece);
    while (from < to) {
        const double reach = fmax(clearance(&search, from), STRIDE_TURN / fabs(piece->curvature));
        const double above = roll_flight_position(flight, from).y - ceiling;
        double stride = time_to_cover(flight, from, reach);
        if (above > 0.0)
            stride =
                fmax(stride, time_to_fall(above, velocity_at(flight, from).y, flight->gravity));

        const double next = fmin(fmax(from + stride, nextafter(from, INFINITY)), to);
        const double time = landing_in_stride(&search, from, next);
        if (time <= next)
            return time;
        from = next;
    }
    return INFINITY;
}

static struct roll_landing landing_on_sine(const struct roll_flight *flight,
                                           const struct roll_track *track, double limit)
{
    const struct roll_terrain *sine = track->terrain;
    const double above = flight->from.y - fabs(sine->amplitude) - track->radius;
    const double steepness = fmax(fabs(sine->amplitude * sine->wavenumber), 1.0);
    const double reach = 4.0 * STRIDE_TURN / (fabs(sine->wavenumber) * steepness);
    const double bottom = time_to_fall(fmax(above, 0.0) + 2.0 * fabs(sine->amplitude) + 1.0,
                                       flight->velocity.y, flight->gravity);
    const struct search search = search_from(flight, track, 0, 0.0);
    double from = above > 0.0 ? time_to_fall(above, flight->velocity.y, flight->gravity) : 0.0;

    for (int i = 0; i < SINE_STRIDES && from < limit; i++) {
        const double to = fmin(from + reach / fabs(flight->velocity.x), fmin(limit, bottom));
        const double time = landing_in_stride(&search, from, to);
        if (time <= to)
            return (struct roll_landing){true, time, 0};
        from = to;
    }
    return (struct roll_landing){false, fmin(from, limit), 0};
}

/* A stretch of time, which is empty if it ends before it begins. */
struct window {
    double from, to;
};

/* While the flight is over pieces `first` to `last`, with a margin because a cliff has no width. */
static struct window window_over(const struct roll_flight *flight, const struct roll_track *track,
                                 size_t first, size_t last, double limit)
{
    const struct vec2 start = track->pieces[first].start;
    const struct vec2 end = track->pieces[last + 1].start;
    const double margin =
        2.0 * fmax(roll_track_tolerance(track, start), roll_track_tolerance(track, end));
    const double left = start.x - margin - flight->from.x;
    const double right = end.x + margin - flight->from.x;
    const double speed = flight->velocity.x;

    if (speed == 0.0)
        return (struct window){left <= 0.0 ? 0.0 : INFINITY, right >= 0.0 ? limit : -1.0};
    return (struct window){fmax((speed > 0.0 ? left : right) / speed, 0.0),
                           fmin((speed > 0.0 ? right : left) / speed, limit)};
}

static bool stays_above(const struct roll_flight *flight, struct window window, double height)
{
    return roll_flight_position(flight, window.from).y > height &&
           roll_flight_position(flight, window.to).y > height;
}

/* The piece farthest behind whose window has not closed. */
static size_t first_candidate(const struct roll_flight *flight, const struct roll_track *track,
                              size_t near, size_t onward)
{
    size_t index = roll_track_piece_at(track, flight->from.x, near);
    while (index - onward < track->count &&
           window_over(flight, track, index - onward, index - onward, 1.0).to >= 0.0)
        index -= onward;
    return index;
}

struct roll_landing roll_flight_landing(const struct roll_flight *flight,
                                        const struct roll_track *track, size_t near, double limit)
{
    if (roll_terrain_is_sine(track->terrain))
        return landing_on_sine(flight, track, limit);

    /* Leftward, the index wraps round at the start of the track, which ends the loop too. */
    const bool rightward = flight->velocity.x >= 0.0;
    const size_t onward = rightward ? 1 : (size_t)-1;
    struct roll_landing best = {false, limit, near};

    for (size_t i = first_candidate(flight, track, near, onward); i < track->count; i += onward) {
        const struct window window = window_over(flight, track, i, i, best.time);
        if (window.from > best.time)
            break;

        const size_t first = i - i % ROLL_TRACK_BLOCK;
        const size_t last = first + ROLL_TRACK_BLOCK - 1;
        if (i == (rightward ? first : last) && last < track->count &&
            stays_above(flight, window_over(flight, track, first, last, best.time),
                        track->ceilings[i / ROLL_TRACK_BLOCK])) {
            i = rightward ? last : first;
        } else if (!stays_above(flight, window, roll_piece_ceiling(&track->pieces[i]))) {
            const double time = landing_on_piece(flight, track, i, window.from, window.to);
            if (time <= window.to)
                best = (struct roll_landing){true, time, i};
        }
    }
    return best;
}
