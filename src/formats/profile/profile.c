#include <string.h>

#include "base/memory.h"
#include "formats/profile/readers.h"
#include "sim/roll/terrain.h"

/* Points of a track that are closer together than this, in metres, count as a pause. */
#define LEAST_STEP 0.05

bool profile_add_row(struct profile *profile, const double row[PROFILE_COLUMNS],
                     const struct line *line, struct error *err)
{
    struct table *table = &profile->table;
    const size_t most = profile->most_map_rows > 0 ? profile->most_map_rows : TERRAIN_MAX_POINTS;
    if (table->rows == most)
        return line_error(line, err, "a terrain is limited to %zu points", most);
    table->columns = PROFILE_COLUMNS;
    table->values = memory_reserve(table->values, &profile->capacity, table->rows + 1,
                                   PROFILE_COLUMNS * sizeof *row);
    table->line_numbers = memory_reserve(table->line_numbers, &profile->line_capacity,
                                         table->rows + 1, sizeof *table->line_numbers);
    memcpy(table->values + table->rows * PROFILE_COLUMNS, row, PROFILE_COLUMNS * sizeof *row);
    table->line_numbers[table->rows++] = line->number;
    return true;
}

bool profile_add_place(struct profile *profile, struct vec2 place, bool is_degrees, double height,
                       const struct line *line, struct error *err)
{
    const struct table *table = &profile->table;
    if (is_degrees && (fabs(place.y) > 90.0 || fabs(place.x) > 360.0))
        return line_error(line, err, "latitude %g, longitude %g is not on Earth; give degrees",
                          place.y, place.x);
    if (profile->most_map_rows > 0)
        return profile_add_row(profile, (double[]){place.x, place.y, height}, line, err);
    if (profile->has_place)
        profile->distance +=
            is_degrees ? crs_distance(profile->place, place) : vec2_distance(profile->place, place);
    profile->place = place;
    profile->has_place = true;

    if (isnan(height)) {
        profile->source.incomplete++;
        return true;
    }
    if (table->rows > 0 &&
        profile->distance < table_at(table, table->rows - 1, PROFILE_X) + LEAST_STEP)
        return true;
    return profile_add_row(profile, (double[]){profile->distance, height, 0.0}, line, err);
}
