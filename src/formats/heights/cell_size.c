/* Works out the size of a map's cells in metres, from its transform and coordinate system. */
#include "base/maths.h"
#include "base/memory.h"
#include "formats/heights/readers.h"

/* The mean change of height from one cell to the next. */
static double mean_step(const struct heightmap *map)
{
    double sum = 0.0, count = 0.0;
    for (size_t i = 0; i < heightmap_count(map); i++) {
        const struct point cell = heightmap_cell(map, i);
        const double steps[] = {
            heightmap_at(map, (struct point){cell.x + 1, cell.y}) - map->heights[i],
            heightmap_at(map, (struct point){cell.x, cell.y + 1}) - map->heights[i]};
        for (size_t j = 0; j < COUNT_OF(steps); j++) {
            sum += isnan(steps[j]) ? 0.0 : fabs(steps[j]);
            count += !isnan(steps[j]);
        }
    }
    return count > 0.0 ? sum / count : 0.0;
}

/*
 * A map that does not name its units is taken to be in degrees if it fits on the globe, and in
 * metres it would either be all cliffs, or have cells under a centimetre and a corner away from
 * 0,0.
 */
static bool looks_like_degrees(const struct heightmap *map, const struct geo_transform *transform)
{
    const double cell = fmax(vec2_length(transform->across), vec2_length(transform->down));
    const struct box box =
        box_between(geo_coordinates(transform, vec2(-0.5, -0.5)),
                    geo_coordinates(transform, vec2(map->width - 0.5, map->height - 0.5)));
    if (cell >= 1.0 || box.low.x < -181.0 || box.high.x > 361.0 || box.low.y < -91.0 ||
        box.high.y > 91.0)
        return false;
    if (fabs(box.low.x) <= cell && fabs(box.low.y) <= cell)
        return cell < 0.1 && mean_step(map) > 20.0 * cell;
    return cell < 0.01 || mean_step(map) > 20.0 * cell;
}

static void turn_north_up(struct heightmap *map, struct geo_transform *transform)
{
    for (int y = 0; y < map->height / 2; y++) {
        double *upper = map->heights + heightmap_index(map, (struct point){0, y});
        double *lower = map->heights + heightmap_index(map, (struct point){0, map->height - 1 - y});
        for (int x = 0; x < map->width; x++) {
            const double height = upper[x];
            upper[x] = lower[x];
            lower[x] = height;
        }
    }
    transform->origin = geo_coordinates(transform, vec2(0.0, map->height - 1));
    transform->down = vec2_scale(transform->down, -1.0);
}

/* Every cell is given the size of those in the middle of the map. */
static void size_cells(struct height_file *file)
{
    struct heightmap *map = &file->map;
    struct geo_transform *transform = &file->transform;
    if (transform->crs.kind == CRS_UNKNOWN && transform->crs.unit == 0.0 &&
        looks_like_degrees(map, transform)) {
        transform->crs.kind = CRS_DEGREES;
        file->notes |= HEIGHT_NOTE_DEGREES;
    }
    if (transform->crs.kind == CRS_PROJECTED && transform->crs.unit == 0.0)
        file->notes |= HEIGHT_NOTE_MAP_UNIT;
    const struct vec2 middle = {(map->width - 1) / 2.0, (map->height - 1) / 2.0};
    const struct vec2 metres = crs_metres(&transform->crs, geo_coordinates(transform, middle));
    map->cell = vec2(hypot(transform->across.x * metres.x, transform->across.y * metres.y),
                     hypot(transform->down.x * metres.x, transform->down.y * metres.y));
    file->has_cell_size = true;
    file->degrees = transform->crs.kind == CRS_DEGREES ? vec2_length(transform->down) : 0.0;
}

static bool is_cell_size(double metres)
{
    return metres >= HEIGHTMAP_MIN_CELL && metres <= HEIGHTMAP_MAX_LENGTH;
}

bool heights_set_cell_size(struct height_reading *reading, struct error *err)
{
    struct height_file *file = reading->file;
    struct geo_transform *transform = &file->transform;
    *transform = reading->metadata.transform;
    const double area = vec2_cross(transform->across, transform->down);
    if (isnormal(area) && isfinite(transform->origin.x + transform->origin.y)) {
        if (area > 0.0)
            turn_north_up(&file->map, transform);
        size_cells(file);
    } else {
        transform->is_known = false;
    }

    if (reading->request.cell_size > 0.0) {
        file->map.cell = vec2(reading->request.cell_size, reading->request.cell_size);
        file->has_cell_size = true;
        file->degrees = 0.0;
        file->notes &=
            ~(unsigned)(HEIGHT_NOTE_DEGREES | HEIGHT_NOTE_EQUATOR | HEIGHT_NOTE_MAP_UNIT);
    }
    return (is_cell_size(file->map.cell.x) && is_cell_size(file->map.cell.y)) ||
           error_set(err, "%s: its cells are %g by %g m; give a --cell-size from %g to %g",
                     reading->input->name, file->map.cell.x, file->map.cell.y, HEIGHTMAP_MIN_CELL,
                     HEIGHTMAP_MAX_LENGTH);
}
