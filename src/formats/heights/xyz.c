/* XYZ files: a row of x, y and height for each cell of a grid, in any order. */
#include <stdlib.h>

#include "base/bits.h"
#include "base/compare.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/table.h"
#include "formats/heights/readers.h"
#include "formats/profile/readers.h"

enum { X, Y, Z, COLUMN_COUNT };

/* Rounded coordinates may miss their line of the grid by this much of a cell. */
#define GRID_TOLERANCE 0.2

/* The evenly spaced lines of a grid in one direction. */
struct axis {
    double first, step;
    double count; /* of lines, with any that no point is on */
    size_t used;
};

/* Sorts the values and keeps each once. Returns how many that leaves. */
static size_t keep_distinct(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    const double noise = 1e-7 * (values[count - 1] - values[0]);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (values[i] - values[kept - 1] > noise)
            values[kept++] = values[i];
    }
    return kept;
}

/* The least gap is one step, but may be rounded, so the step is found again from the whole span. */
static bool fit_distinct(struct axis *axis, const double *values, size_t count)
{
    double least = INFINITY, steps = 0.0;
    for (size_t i = 1; i < count; i++)
        least = fmin(least, values[i] - values[i - 1]);
    for (size_t i = 1; i < count; i++) {
        const double so_far = steps > 0.0 ? (values[i - 1] - values[0]) / steps : least;
        steps += round((values[i] - values[i - 1]) / so_far);
    }
    if (!(steps >= 1.0))
        return false;
    *axis = (struct axis){values[0], (values[count - 1] - values[0]) / steps, steps + 1.0, count};
    for (size_t i = 0; i < count; i++) {
        if (!(fabs(remainder((values[i] - axis->first) / axis->step, 1.0)) <= GRID_TOLERANCE))
            return false;
    }
    return true;
}

static bool fit_axis(struct axis *axis, const double *rows, size_t count, int column)
{
    double *values = memory_new(count, sizeof *values);
    for (size_t i = 0; i < count; i++)
        values[i] = rows[i * COLUMN_COUNT + (size_t)column];
    const bool fits = fit_distinct(axis, values, keep_distinct(values, count));
    free(values);
    return fits;
}

struct lattice {
    struct axis x, y;
};

/* Any points lie on a grid that is fine enough, so they must also fill a fair part of it. */
static bool fit_lattice(struct lattice *lattice, const double *rows, size_t count)
{
    return count >= 3 && fit_axis(&lattice->x, rows, count, X) &&
           fit_axis(&lattice->y, rows, count, Y) && lattice->x.used < count &&
           lattice->y.used < count && lattice->x.count * lattice->y.count <= 20.0 * (double)count;
}

static size_t index_of(const struct lattice *lattice, const double *row)
{
    const double column = round((row[X] - lattice->x.first) / lattice->x.step);
    const double from_top =
        lattice->y.count - 1.0 - round((row[Y] - lattice->y.first) / lattice->y.step);
    return (size_t)(from_top * lattice->x.count + column);
}

bool heights_form_a_grid(const double *rows, size_t count)
{
    struct lattice lattice;
    if (!fit_lattice(&lattice, rows, count) || 3 * lattice.x.used > 2 * count ||
        3 * lattice.y.used > 2 * count)
        return false;
    uint64_t *seen = memory_new((size_t)(lattice.x.count * lattice.y.count) / 64 + 1, sizeof *seen);
    size_t repeats = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t index = (uint32_t)index_of(&lattice, rows + i * COLUMN_COUNT);
        repeats += bits_test(seen, index);
        bits_set(seen, index);
    }
    free(seen);
    return 10 * repeats < count;
}

static bool check_places(const struct table *table, const char *path, struct error *err)
{
    for (size_t row = 0; row < table->rows; row++) {
        if (isnan(table_at(table, row, X)) || isnan(table_at(table, row, Y)))
            return error_set(err, "%s:%d: x or y is missing; only a height may be", path,
                             table->line_numbers[row]);
    }
    return true;
}

static bool fill_map(struct height_reading *reading, const struct table *table, const char *path,
                     struct error *err)
{
    struct lattice lattice;
    if (!fit_lattice(&lattice, table->values, table->rows))
        return error_set(err,
                         "%s: these x, y, z points lie on no regular grid; make one of them with "
                         "gdal_grid, or give --as matrix if all three columns are heights",
                         path);
    if (fmax(lattice.x.count, lattice.y.count) > HEIGHTMAP_MAX_SIDE)
        return error_set(err,
                         "%s: the grid is %.0fx%.0f; a height map is limited to %d cells a side",
                         path, lattice.x.count, lattice.y.count, HEIGHTMAP_MAX_SIDE);

    struct heightmap *map = &reading->file->map;
    *map = heightmap_new((int)lattice.x.count, (int)lattice.y.count);
    for (size_t i = 0; i < heightmap_count(map); i++)
        map->heights[i] = NAN;
    for (size_t i = 0; i < table->rows; i++) {
        const double *row = table->values + i * COLUMN_COUNT;
        double *height = &map->heights[index_of(&lattice, row)];
        if (!isnan(*height) && *height != row[Z])
            return error_set(err, "%s:%d: %.12g,%.12g already has the height %g; keep one row",
                             path, table->line_numbers[i], row[X], row[Y], *height);
        *height = row[Z];
    }
    geo_set_north_up(&reading->metadata.transform,
                     vec2(lattice.x.first, lattice.y.first + (map->height - 1) * lattice.y.step),
                     vec2(lattice.x.step, lattice.y.step));
    return true;
}

/* XYZ cannot declare a no-data value, but GDAL writes out that of the file it converted. */
static void drop_usual_no_data_values(struct heightmap *map)
{
    static const double marks[] = {-9999.0, -99999.0, -999999.0, -32767.0, -32768.0, 65535.0};
    for (size_t i = 0; i < heightmap_count(map); i++) {
        for (size_t j = 0; j < COUNT_OF(marks); j++) {
            if (map->heights[i] == marks[j] || fabs(map->heights[i]) > 1e30)
                map->heights[i] = NAN;
        }
    }
}

static bool read_table(struct profile *profile, const struct text *text, const char *const *keys,
                       struct error *err)
{
    const struct table_rules rules = {.what = "an XYZ file",
                                      .least_columns = COLUMN_COUNT,
                                      .most_columns = COLUMN_COUNT,
                                      .most_rows = profile->most_map_rows,
                                      .gaps = true};
    const struct line *header = profile_find_header(text);
    if (profile_header_places(text, header) != PROFILE_NO_PLACES)
        return profile_read_columns(profile, text, header, keys, err);
    return table_read(&profile->table, text, &rules, err) &&
           table_take_titles(&profile->table, text, keys, err) &&
           check_places(&profile->table, text->path, err);
}

bool heights_read_xyz(struct height_reading *reading, const struct text *text, struct error *err)
{
    struct profile profile = {.most_map_rows = (size_t)HEIGHTMAP_MAX_SIDE * HEIGHTMAP_MAX_SIDE};
    const bool ok = read_table(&profile, text, reading->request.keys, err) &&
                    fill_map(reading, &profile.table, text->path, err);
    reading->metadata.transform.crs = profile.crs;
    if (ok)
        drop_usual_no_data_values(&reading->file->map);
    table_free(&profile.table);
    return ok;
}
