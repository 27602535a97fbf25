/* ESRI ASCII grids: `key value` lines, then rows of heights from north to south. */
#include <ctype.h>
#include <string.h>

#include "base/fields.h"
#include "base/keyvalue.h"
#include "base/number.h"
#include "formats/heights/readers.h"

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
    if (is_cell && value <= 0.0)
        return line_error(line, err, "%s is %g; it must be above 0", esri_keys[key], value);
    return true;
}

static bool read_value(struct esri *esri, enum esri_key key, const struct keyvalue *pair,
                       struct error *err)
{
    double value = NAN;
    struct error cause;
    if (!(key == ESRI_NO_DATA && number_is_nan(pair->value)) &&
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
        return keyvalue_take_title(line, keys, err);
    for (int key = 0; key < ESRI_KEY_COUNT; key++) {
        if (strcmp(pair.key, esri_keys[key]) == 0)
            return read_value(esri, (enum esri_key)key, &pair, err);
    }
    return keyvalue_judge_unknown(line, true, esri_keys, err) &&
           keyvalue_judge_unknown(line, true, keys, err);
}

/* Splits the line, and tells whether it starts with a number. */
static bool split_row(struct esri *esri, const struct line *line)
{
    fields_split(&esri->fields, line, ' ');
    if (line_is_blank_or_comment(line) || esri->fields.count == 0) {
        esri->fields.count = 0;
        return false;
    }
    const char *first = esri->fields.items[0];
    return number_is_meant(first) || (*first && fields_is_gap(first)) ||
           isdigit((unsigned char)*first);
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
        if (!keyvalue_take_title(--end, keys, err))
            return false;
    esri->first = line;
    esri->end = end;
    return true;
}

/*
 * The format lets a row run on over several lines. That is assumed only if the first line is not
 * one row long, no line is longer than it, and the total is exact. Otherwise each line is a row, so
 * that a ragged one is reported. Lines longer than a row must be equally long, except the last.
 */
static bool rows_run_on(struct esri *esri, size_t columns, size_t rows)
{
    split_row(esri, esri->first);
    const size_t first = esri->fields.count;
    if (first == columns || first == 0)
        return false;

    size_t total = 0;
    for (const struct line *line = esri->first; line < esri->end; line++) {
        split_row(esri, line);
        const size_t count = esri->fields.count;
        if (count > first || (first > columns && count % first != 0 && line + 1 < esri->end))
            return false;
        total += count;
    }
    return total == columns * rows;
}

/* This is checked before the map is allocated, since a small file can claim a large size. */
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

static bool read_height(const struct esri *esri, const char *field, double *height,
                        struct error *err)
{
    if (number_is_nan(field) || fields_is_gap(field)) {
        *height = NAN;
        return true;
    }
    if (!number_parse_comma(field, height, err))
        return false;
    if (raster_is_no_data(*height, esri->values[ESRI_NO_DATA]))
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
                error_prefix(err, "column %zu: ", i + 1);
                return line_prefix_error(line, err);
            }
        }
    }
    return true;
}

/* The middle of the first cell, from either way of giving it. */
static double first_middle(const struct esri *esri, enum esri_key corner, enum esri_key centre,
                           double cell)
{
    return esri->is_given[centre] ? esri->values[centre] : esri->values[corner] + cell / 2.0;
}

static void read_transform(struct geo_transform *transform, const struct esri *esri)
{
    const double *values = esri->values;
    const struct vec2 cell = esri->is_given[ESRI_CELL_SIZE]
                                 ? vec2(values[ESRI_CELL_SIZE], values[ESRI_CELL_SIZE])
                                 : vec2(values[ESRI_DX], values[ESRI_DY]);
    const double bottom = first_middle(esri, ESRI_Y_CORNER, ESRI_Y_CENTRE, cell.y);
    geo_set_north_up(transform,
                     vec2(first_middle(esri, ESRI_X_CORNER, ESRI_X_CENTRE, cell.x),
                          bottom + (values[ESRI_ROWS] - 1.0) * cell.y),
                     cell);
    transform->is_known = esri->is_given[ESRI_X_CORNER] || esri->is_given[ESRI_X_CENTRE];
}

bool heights_read_esri(struct height_reading *reading, const struct text *text, struct error *err)
{
    struct esri esri = {.values[ESRI_NO_DATA] = USUAL_NO_DATA};
    const bool ok = read_header(&esri, text, reading->request.keys, err) &&
                    read_heights(&esri, &reading->file->map, err);
    read_transform(&reading->metadata.transform, &esri);
    fields_free(&esri.fields);
    return ok;
}
