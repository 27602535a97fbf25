#include "sim/hoop/road.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"

enum { GENERATED_BENDS = 9 };

void road_extend(struct road *road, struct road_stretch stretch, double length)
{
    stretch.from = road_length(road);
    stretch.to = stretch.from + length;
    road->stretches = memory_reserve(road->stretches, &road->stretch_capacity,
                                     road->stretch_count + 1, sizeof stretch);
    road->stretches[road->stretch_count++] = stretch;
}

void road_add_mark(struct road *road, enum road_mark_kind kind, double offset, double width)
{
    road->marks = memory_reserve(road->marks, &road->mark_capacity, road->mark_count + 1,
                                 sizeof *road->marks);
    road->marks[road->mark_count++] = (struct road_mark){kind, road_length(road), offset, width};
}

/* Each bend has a gate on its inside, and another on the straight that follows. */
struct road road_generate(uint64_t seed)
{
    struct rng rng = rng_seeded(seed);
    struct road road = {0};
    double side = rng_chance(&rng, 1, 2) ? 1.0 : -1.0;

    road_extend(&road, (struct road_stretch){0}, 20.0);
    road_add_mark(&road, ROAD_GATE, 0.0, 3.0);
    for (int i = 0; i < GENERATED_BENDS; i++) {
        const struct road_stretch bend = {.curvature = side / rng_between(&rng, 55.0, 110.0)};
        road_extend(&road, bend, rng_between(&rng, 20.0, 26.0));
        road_add_mark(&road, ROAD_GATE, side * rng_between(&rng, 0.3, 1.5), 2.6);
        road_extend(&road, bend, rng_between(&rng, 4.0, 10.0));
        road_extend(&road, (struct road_stretch){0}, rng_between(&rng, 14.0, 18.0));
        road_add_mark(&road, ROAD_GATE, rng_between(&rng, -1.5, 1.5), 2.6);
        side = rng_chance(&rng, 3, 4) ? -side : side;
    }
    road_extend(&road, (struct road_stretch){0}, 15.0);
    return road;
}

void road_free(struct road *road)
{
    free(road->stretches);
    free(road->marks);
    *road = (struct road){0};
}

double road_length(const struct road *road)
{
    return road->stretch_count ? road->stretches[road->stretch_count - 1].to : 0.0;
}

int road_gate_count(const struct road *road)
{
    int count = 0;
    for (size_t i = 0; i < road->mark_count; i++)
        count += road->marks[i].kind == ROAD_GATE;
    return count;
}

const struct road_stretch *road_stretch_at(const struct road *road, double along)
{
    size_t low = 0, high = road->stretch_count - 1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (along < road->stretches[middle].to)
            high = middle;
        else
            low = middle + 1;
    }
    return &road->stretches[low];
}

double road_lateral_shift(const struct road *road, double from, double to)
{
    const struct road_stretch *end = road->stretches + road->stretch_count;
    double shift = 0.0;
    for (const struct road_stretch *at = road_stretch_at(road, from); at < end && at->from < to;
         at++) {
        const double first = fmax(at->from, from), last = fmin(at->to, to);
        if (last > first)
            shift += at->curvature * (last - first) * (to - 0.5 * (first + last));
    }
    return shift;
}

uint64_t road_hash(const struct road *road)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < road->stretch_count; i++) {
        const struct road_stretch *at = &road->stretches[i];
        const double numbers[] = {at->to, at->curvature, at->descent, at->wind, at->is_icy};
        hash = hash_reals(hash, numbers, COUNT_OF(numbers));
    }
    for (size_t i = 0; i < road->mark_count; i++) {
        const struct road_mark *mark = &road->marks[i];
        const double numbers[] = {mark->kind, mark->along, mark->offset, mark->width};
        hash = hash_reals(hash, numbers, COUNT_OF(numbers));
    }
    return hash;
}
