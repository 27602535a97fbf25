#include "modes/route/ends.h"

#include "base/maths.h"

static const char *const end_names[] = {"start", "goal"};

static struct point cell_at(const struct height_file *file, struct vec2 coordinates)
{
    const struct vec2 cell = geo_cell(&file->transform, coordinates);
    const struct box edges = {{-0.5, -0.5}, {file->map.width - 0.5, file->map.height - 0.5}};
    if (!box_contains(box_grown(edges, 1e-6), cell))
        return (struct point){-1, -1};
    return (struct point){clamp_int(round_int(cell.x), 0, file->map.width - 1),
                          clamp_int(round_int(cell.y), 0, file->map.height - 1)};
}

static bool is_on_map(const struct height_file *file, struct vec2 coordinates)
{
    return file->transform.is_known && cell_at(file, coordinates).x >= 0;
}

static bool is_whole(struct vec2 pair)
{
    return pair.x == floor(pair.x) && pair.y == floor(pair.y);
}

/*
 * Numbers that could be a cell, or a mistyped one, are coordinates only if --coordinates says so.
 */
static bool can_only_be_coordinates(const struct height_file *file, struct vec2 pair)
{
    const bool is_degrees = file->transform.crs.kind == CRS_DEGREES;
    const double near = 2.0 * max_int(file->map.width, file->map.height);
    if (!file->transform.is_known)
        return false;
    if (is_degrees)
        return !is_whole(pair) || pair.x < 0.0 || pair.y < 0.0;
    return vec2_length(file->transform.origin) > 2.0 * near * vec2_length(file->transform.across) &&
           vec2_length(pair) > near;
}

static bool are_coordinates(const struct height_file *file, const struct options *options)
{
    if (options_choice(options, "coordinates") != ROUTE_BY_AUTO)
        return options_choice(options, "coordinates") == ROUTE_BY_MAP;
    for (int i = 0; i < 2; i++) {
        if (options_has(options, end_names[i]) &&
            can_only_be_coordinates(file, options_pair(options, end_names[i])))
            return true;
    }
    return false;
}

static bool read_coordinates(const struct route_setup *setup, const char *name, struct vec2 given,
                             struct point *cell, struct error *err)
{
    const struct height_file *file = &setup->file;
    if (!file->transform.is_known)
        return error_set(err, "%s: has no map coordinates; give the %s as a cell, COL,ROW",
                         setup->name, name);
    *cell = cell_at(file, given);
    if (cell->x >= 0)
        return true;

    const bool is_degrees = file->transform.crs.kind == CRS_DEGREES;
    const struct box box = box_between(
        geo_coordinates(&file->transform, vec2(0.0, 0.0)),
        geo_coordinates(&file->transform, vec2(file->map.width - 1, file->map.height - 1)));
    return error_set(err,
                     "%s: %s %.9g,%.9g is off the map; %s comes first and runs from %.9g to "
                     "%.9g, then %s, from %.9g to %.9g",
                     setup->name, name, given.x, given.y, is_degrees ? "longitude" : "x", box.low.x,
                     box.high.x, is_degrees ? "latitude" : "y", box.low.y, box.high.y);
}

static bool read_cell(const struct route_setup *setup, const char *name, struct vec2 given,
                      struct point *cell, struct error *err)
{
    const struct heightmap *map = &setup->file.map;
    const char *hint =
        is_on_map(&setup->file, given) ? "; for the map's coordinates, add --coordinates map" : "";
    *cell = (struct point){(int)given.x, (int)given.y};
    if (!is_whole(given))
        return error_set(err,
                         "%s %g,%g is not a cell; give COL,ROW in whole numbers, not in metres%s",
                         name, given.x, given.y, hint);
    return heightmap_contains(map, *cell) ||
           error_set(err,
                     "%s: %s %d,%d is off the map; the column comes first and runs from 0 "
                     "to %d, then the row, from 0 to %d%s",
                     setup->name, name, cell->x, cell->y, map->width - 1, map->height - 1, hint);
}

bool route_ends_read(const struct route_setup *setup, const struct options *options,
                     struct point *start, struct point *goal, struct error *err)
{
    const bool by_map = are_coordinates(&setup->file, options);
    for (int i = 0; i < 2; i++) {
        const char *name = end_names[i];
        const struct vec2 given = options_pair(options, name);
        struct point *cell = i == 0 ? start : goal;
        if (!options_has(options, name))
            continue;
        if (!(by_map ? read_coordinates : read_cell)(setup, name, given, cell, err))
            return false;
        if (isnan(heightmap_at(&setup->file.map, *cell)))
            return error_set(err, "%s: %s %.9g,%.9g has no data; give a %s", setup->name, name,
                             given.x, given.y,
                             by_map ? "place that has a height"
                                    : "cell that has a height, as COL,ROW from the top left");
    }
    return true;
}

void route_ends_set(struct options *options, struct point start, struct point goal)
{
    options_set_number(options, "coordinates", ROUTE_BY_CELL, FROM_USER);
    options_set_pair(options, "start", vec2(start.x, start.y), FROM_USER);
    options_set_pair(options, "goal", vec2(goal.x, goal.y), FROM_USER);
}
