/* ESRI ASCII grids: `key value` lines, then rows of heights from north to south. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/fields.h"
#include "base/keyvalue.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "formats/heights/readers.h"

/* Of latitude, on a sphere of the Earth's mean radius. */
#define METRES_A_DEGREE 111195.0

/* What the format takes for no data when the header does not say. */
#define USUAL_NO_DATA (-9999.0)

enum esri_key {
    ESRI_COLUMNS,
    ESRI_ROWS,
    ESRI_X_CORNER,
    ESRI_Y_CORNER,
    ESRI_X_CENTRE,
    ESRI_Y_CENTRE,
    ESRI_CELL_SIZE,
    ESRI_DX,
    ESRI_DY,
    ESRI_NO_DATA,
    ESRI_KEY_COUNT
};

static const char *const esri_keys[] = {"ncols",     "nrows",        "xllcorner", "yllcorner",
                                        "xllcenter", "yllcenter",    "cellsize",  "dx",
                                        "dy",        "nodata-value", NULL};

struct esri {
    const struct line *first, *end; /* the lines of heights */
    double values[ESRI_KEY_COUNT];
    bool is_given[ESRI_KEY_COUNT];
    struct fields fields;
};

static bool is_nan_word(const char *word)
{
    return strcasecmp(word + (*word == '-'), "nan") == 0;
}

static bool check_value(enum esri_key key, double value, const struct line *line, struct error *err)
{
    const bool is_side = key == ESRI_COLUMNS || key == ESRI_ROWS;
    const bool is_cell = key == ESRI_CELL_SIZE || key == ESRI_DX || key == ESRI_DY;
    if (is_side && value > HEIGHTMAP_MAX_SIDE)
        return line_error(line, err, "%s is %.0f; a height map is limited to %d cells a side",
                          esri_keys[key], value, HEIGHTMAP_MAX_SIDE);
    if (is_side && (value < 1.0 || value != floor(value)))
        return line_error(line, err, "%s is %g; it must be a whole number from 1 up",
                          esri_keys[key], value);
    if (is_cell && (value < HEIGHTMAP_MIN_CELL || value > HEIGHTMAP_MAX_LENGTH))
        return line_error(line, err, "%s is %g; it must be from %g to %g", esri_keys[key], value,
                          HEIGHTMAP_MIN_CELL, HEIGHTMAP_MAX_LENGTH);
    return true;
}

static bool read_value(struct esri *esri, enum esri_key key, const struct keyvalue *pair,
                       struct error *err)
{
    double value = NAN;
    struct error cause;
    if (!(key == ESRI_NO_DATA && is_nan_word(pair->value)) &&
        !number_parse_comma(pair->value, &value, &cause))
        return line_error(pair->line, err, "%s: %.200s", esri_keys[key], cause.message);
    if (esri->is_given[key] && esri->values[key] != value)
        return line_error(pair->line, err, "%s was already given as %g; keep one of the lines",
                          esri_keys[key], esri->values[key]);
    esri->values[key] = value;
    esri->is_given[key] = true;
    return check_value(key, value, pair->line, err);
}

static bool read_header_line(struct esri *esri, const struct line *line, const char *const *keys,
                             struct error *err)
{
    struct keyvalue pair;
    if (!keyvalue_split(line, &pair))
        return true;
    for (int key = 0; key < ESRI_KEY_COUNT; key++) {
        if (strcmp(pair.key, esri_keys[key]) == 0)
            return read_value(esri, (enum esri_key)key, &pair, err);
    }
    return keyvalue_pass_over(line, true, esri_keys, err) &&
           keyvalue_pass_over(line, true, keys, err);
}

/* Splits the line, and tells whether it starts with a number. */
static bool split_row(struct esri *esri, const struct line *line)
{
    fields_split(&esri->fields, line, ' ');
    if (line_is_idle(line) || esri->fields.count == 0) {
        esri->fields.count = 0;
        return false;
    }
    const char *first = esri->fields.items[0];
    return number_is_meant(first) || isdigit((unsigned char)*first);
}

static bool read_header(struct esri *esri, const struct text *text, const char *const *keys,
                        struct error *err)
{
    const struct line *line = text->lines, *end = text->lines + text->count;
    for (; line < end && !(esri->is_given[ESRI_COLUMNS] && split_row(esri, line)); line++) {
        if (!read_header_line(esri, line, keys, err))
            return false;
    }
    for (int key = ESRI_COLUMNS; key <= ESRI_ROWS; key++) {
        if (!esri->is_given[key])
            return error_set(err,
                             "%s: the header has no %s line; an ESRI grid needs ncols and nrows",
                             text->path, esri_keys[key]);
    }
    if (line == end)
        return line_error(end - 1, err, "the grid has a header but no rows of heights");
    while (!split_row(esri, end - 1))
        end--; /* a caption */
    esri->first = line;
    esri->end = end;
    return true;
}

/* The format lets rows run on over lines. That is believed if the heights come out exactly, in
 * lines no longer than the first; otherwise a line is a row, so a ragged one is found. */
static bool rows_run_on(struct esri *esri, size_t columns, size_t rows)
{
    split_row(esri, esri->first);
    const size_t first = esri->fields.count;
    if (first >= columns && first != columns * rows)
        return false;

    size_t total = 0;
    for (const struct line *line = esri->first; line < esri->end; line++) {
        split_row(esri, line);
        if (esri->fields.count > first)
            return false;
        total += esri->fields.count;
    }
    return total == columns * rows;
}

/* This comes before the heights are given memory, since a small file can claim a large size. */
static bool check_shape(struct esri *esri, size_t columns, size_t rows, struct error *err)
{
    if (rows_run_on(esri, columns, rows))
        return true;

    size_t found = 0;
    for (const struct line *line = esri->first; line < esri->end; line++) {
        split_row(esri, line);
        const size_t count = esri->fields.count;
        if (count == 0)
            continue;
        if (count != columns)
            return line_error(line, err, "row has %zu value%s, but ncols is %zu", count,
                              count == 1 ? "" : "s", columns);
        if (++found > rows)
            return line_error(line, err, "the grid has more rows than nrows, which is %zu", rows);
    }
    return found == rows ||
           line_error(esri->end - 1, err, "the grid ends after %zu row%s, but nrows is %zu", found,
                      found == 1 ? "" : "s", rows);
}

/* The least float, a common mark, is written with more digits in some places than in others. */
static bool is_no_data(double value, double mark)
{
    return value == mark ||
           (fabs(mark) > HEIGHTMAP_MAX_LENGTH && fabs(value - mark) <= 1e-5 * fabs(mark));
}

static bool read_height(const struct esri *esri, const char *field, double *height,
                        struct error *err)
{
    const double mark = esri->values[ESRI_NO_DATA];
    if (isnan(mark) && is_nan_word(field)) {
        *height = NAN;
        return true;
    }
    if (!number_parse_comma(field, height, err))
        return false;
    if (is_no_data(*height, mark))
        *height = NAN;
    else if (fabs(*height) > HEIGHTMAP_MAX_LENGTH)
        return error_set(err,
                         "height %g is out of range; the limit is %.0f m either way, unless it "
                         "is the NODATA_value",
                         *height, HEIGHTMAP_MAX_LENGTH);
    return true;
}

static bool read_heights(struct esri *esri, struct heightmap *map, struct error *err)
{
    const int columns = (int)esri->values[ESRI_COLUMNS], rows = (int)esri->values[ESRI_ROWS];
    if (!check_shape(esri, (size_t)columns, (size_t)rows, err))
        return false;

    *map = heightmap_new(columns, rows);
    double *height = map->heights;
    for (const struct line *line = esri->first; line < esri->end; line++) {
        split_row(esri, line);
        for (size_t i = 0; i < esri->fields.count; i++) {
            if (!read_height(esri, esri->fields.items[i], height++, err)) {
                heightmap_free(map);
                error_prefix(err, "column %zu: ", i + 1);
                return line_blame(line, err);
            }
        }
    }
    return true;
}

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

/* The file does not name its units. It is in degrees if it fits on the globe, and in metres it
 * would be all cliffs, or under a centimetre a cell yet placed somewhere in particular. */
static bool is_in_degrees(const struct heightmap *map, struct vec2 corner)
{
    const double cell = fmax(map->cell.x, map->cell.y);
    const struct vec2 opposite = vec2_add(corner, box_size(heightmap_extent(map)));
    if (cell >= 1.0 || corner.x < -181.0 || opposite.x > 361.0 || corner.y < -91.0 ||
        opposite.y > 91.0)
        return false;
    if (corner.x == 0.0 && corner.y == 0.0)
        return cell < 0.1 && mean_step(map) > 20.0 * cell;
    return cell < 0.01 || mean_step(map) > 20.0 * cell;
}

static void set_cell_size(struct height_file *file, const struct esri *esri)
{
    const double *values = esri->values;
    struct heightmap *map = &file->map;
    if (esri->is_given[ESRI_CELL_SIZE])
        map->cell = vec2(values[ESRI_CELL_SIZE], values[ESRI_CELL_SIZE]);
    else if (esri->is_given[ESRI_DX] && esri->is_given[ESRI_DY])
        map->cell = vec2(values[ESRI_DX], values[ESRI_DY]);
    else
        return;
    file->has_cell_size = true;

    const struct vec2 corner = {
        values[esri->is_given[ESRI_X_CORNER] ? ESRI_X_CORNER : ESRI_X_CENTRE],
        values[esri->is_given[ESRI_Y_CORNER] ? ESRI_Y_CORNER : ESRI_Y_CENTRE]};
    if (is_in_degrees(map, corner)) {
        const double latitude = clamp(corner.y + map->height * map->cell.y / 2.0, -89.9, 89.9);
        file->degrees = map->cell.y;
        map->cell =
            vec2_scale(vec2(map->cell.x * cos(to_radians(latitude)), map->cell.y), METRES_A_DEGREE);
    }
}

bool heights_read_esri(struct height_file *file, const struct text *text, const char *const *keys,
                       struct error *err)
{
    struct esri esri = {.values[ESRI_NO_DATA] = USUAL_NO_DATA};
    const bool ok = read_header(&esri, text, keys, err) && read_heights(&esri, &file->map, err);
    if (ok)
        set_cell_size(file, &esri);
    fields_free(&esri.fields);
    return ok;
}
