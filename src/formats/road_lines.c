#include "formats/road_lines.h"

#include <math.h>
#include <string.h>

#include "base/keyvalue.h"
#include "base/memory.h"

#define LONGEST_ROAD 20000.0

enum road_key { STRAIGHT, LEFT, RIGHT, GATE, STONE, DESCENT, WIND, ICE };

static const char *const keys[] = {ROAD_KEYS};

/* clang-format off */
#define LENGTH {"length", 1.0, LONGEST_ROAD}
#define RADIUS {"radius", 10.0, 1e6}
#define OFFSET {"offset", -ROAD_HALF_WIDTH, ROAD_HALF_WIDTH}

static const struct form {
    const char *usage;
    size_t count;
    struct range {
        const char *name;
        double least, most;
    } ranges[2];
} forms[] = {
    [STRAIGHT] = {"straight LENGTH", 1, {LENGTH}},
    [LEFT] = {"left LENGTH RADIUS", 2, {LENGTH, RADIUS}},
    [RIGHT] = {"right LENGTH RADIUS", 2, {LENGTH, RADIUS}},
    [GATE] = {"gate OFFSET WIDTH", 2, {OFFSET, {"width", 0.5, 2.0 * ROAD_HALF_WIDTH}}},
    [STONE] = {"stone OFFSET", 1, {OFFSET}},
    [DESCENT] = {"descent PERCENT", 1, {{"percentage", -50.0, 50.0}}},
    [WIND] = {"wind M/S2", 1, {{"acceleration", -10.0, 10.0}}},
    [ICE] = {"ice LENGTH", 1, {LENGTH}},
};
/* clang-format on */

struct builder {
    struct road *road;
    struct road_stretch conditions; /* for the road that is still to come */
    double ice_until;
};

static bool read_numbers(const struct keyvalue *pair, const struct form *form, double *numbers,
                         struct error *err)
{
    if (!keyvalue_numbers(pair, numbers, form->count, form->usage, err))
        return false;
    for (size_t i = 0; i < form->count; i++) {
        const struct range *range = &form->ranges[i];
        if (numbers[i] < range->least || numbers[i] > range->most)
            return line_error(pair->line, err, "%s: the %s %g is out of range; use %g to %g",
                              pair->key, range->name, numbers[i], range->least, range->most);
    }
    return true;
}

static void extend(struct builder *builder, double length, double curvature)
{
    struct road_stretch stretch = builder->conditions;
    const double icy = fmin(fmax(builder->ice_until - road_length(builder->road), 0.0), length);

    stretch.curvature = curvature;
    stretch.is_icy = true;
    if (icy > 0.0)
        road_extend(builder->road, stretch, icy);
    stretch.is_icy = false;
    if (length > icy)
        road_extend(builder->road, stretch, length - icy);
}

static void build(struct builder *builder, enum road_key key, const double *numbers)
{
    switch (key) {
    case STRAIGHT:
        extend(builder, numbers[0], 0.0);
        break;
    case LEFT:
    case RIGHT:
        extend(builder, numbers[0], (key == RIGHT ? 1.0 : -1.0) / numbers[1]);
        break;
    case GATE:
        road_add_mark(builder->road, ROAD_GATE, numbers[0], numbers[1]);
        break;
    case STONE:
        road_add_mark(builder->road, ROAD_STONE, numbers[0], ROAD_STONE_WIDTH);
        break;
    case DESCENT:
        builder->conditions.descent = numbers[0] / 100.0;
        break;
    case WIND:
        builder->conditions.wind = numbers[0];
        break;
    case ICE:
        builder->ice_until = road_length(builder->road) + numbers[0];
        break;
    }
}

bool road_take_lines(struct road *road, struct text *text, struct error *err)
{
    struct builder builder = {.road = road};
    bool has_lines = false;

    for (size_t i = 0; i < text->count; i++) {
        struct keyvalue pair;
        double numbers[2] = {0};
        size_t key = 0;
        if (!keyvalue_split(&text->lines[i], &pair))
            continue;
        while (key < COUNT_OF(keys) && strcmp(pair.key, keys[key]) != 0)
            key++;
        if (key == COUNT_OF(keys))
            continue;
        if (!read_numbers(&pair, &forms[key], numbers, err))
            return false;
        build(&builder, (enum road_key)key, numbers);
        if (road_length(road) > LONGEST_ROAD)
            return line_error(pair.line, err, "the road is too long here; the limit is %.0f m",
                              LONGEST_ROAD);
        line_clear(&text->lines[i]);
        has_lines = true;
    }
    if (has_lines && road->stretch_count == 0)
        return error_set(err, "%s: the road has no length; add a line such as \"straight 30\"",
                         text->path);
    return true;
}
