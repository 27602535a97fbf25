#include "formats/terrain_file.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/number.h"
#include "formats/column_names.h"
#include "formats/profile/readers.h"

enum column {
    X = PROFILE_X,
    HEIGHT = PROFILE_HEIGHT,
    ROUNDING = PROFILE_ROUNDING,
    COLUMN_COUNT = PROFILE_COLUMNS
};

static const struct table_rules rules = {.what = "a terrain",
                                         .least_columns = 2,
                                         .most_columns = COLUMN_COUNT,
                                         .most_rows = TERRAIN_MAX_POINTS,
                                         .ragged = true};

/* A mistyped setting with several numbers would otherwise be reported as a broken point. */
static bool check_stray_keys(const struct text *text, const char *const *keys, struct error *err)
{
    for (size_t i = 0; i < text->count; i++) {
        const struct line *line = &text->lines[i];
        struct keyvalue pair;
        if (!line_is_blank_or_comment(line) && !keyvalue_split(line, &pair))
            break;
        if (keyvalue_looks_like_setting(line) && !keyvalue_judge_unknown(line, true, keys, err))
            return false;
    }
    return true;
}

/* What a name in a header stands for, going by how it starts; COLUMN_COUNT if nothing known. */
static enum column column_named(const char *name)
{
    static const struct {
        const char *stem;
        enum column column;
    } stems[] = {{"x", X},      {"dist", X},     {"h", HEIGHT},   {"y", HEIGHT},
                 {"z", HEIGHT}, {"ele", HEIGHT}, {"alt", HEIGHT}, {"r", ROUNDING}};

    for (size_t i = 0; name && i < COUNT_OF(stems); i++)
        if (strncasecmp(name, stems[i].stem, strlen(stems[i].stem)) == 0)
            return stems[i].column;
    return COLUMN_COUNT;
}

struct outer_names {
    enum column first, last;
};

/* The first and last words of the header, but for units in brackets. */
static struct outer_names read_outer_names(const struct table *table)
{
    const bool is_whole =
        table->header && (!table->header_lacks_a_name || table->columns < COLUMN_COUNT);
    const char *header = is_whole ? table->header->text : "";
    const char *first = NULL;
    const char *last = NULL;
    int depth = 0;

    for (const char *at = header; *at; at++) {
        const bool follows_word = at > header && (isalnum((unsigned char)at[-1]) || at[-1] == '_');
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (depth == 0 && isalpha((unsigned char)*at) && !follows_word) {
            first = first ? first : at;
            last = at;
        }
    }
    return (struct outer_names){column_named(first), column_named(last)};
}

static bool could_be_numbered(const struct table *table)
{
    for (size_t row = 1; row < table->rows; row++)
        if (table_at(table, row, 1) <= table_at(table, row - 1, 1))
            return false;
    return table->first_column_counts;
}

/* The ends have no corner, so they have a radius only if every point has the same. */
static bool could_be_rounded(const struct table *table)
{
    const double first = table_at(table, 0, ROUNDING);
    bool all_same = true;

    for (size_t row = 0; row < table->rows; row++) {
        if (table_at(table, row, ROUNDING) < 0.0)
            return false;
        all_same = all_same && table_at(table, row, ROUNDING) == first;
    }
    return all_same || (first == 0.0 && table_at(table, table->rows - 1, ROUNDING) == 0.0);
}

/* Two columns are `x,height`, and three are `x,height,radius` or `row,x,height`. */
static bool settle_columns(struct table *table, const char *path, struct error *err)
{
    const struct outer_names names = read_outer_names(table);

    if (table->columns < COLUMN_COUNT)
        return names.last != X ||
               line_error(table->header, err,
                          "the columns must be in the order x,height; swap them");
    if (names.last == HEIGHT) {
        if (!table->first_column_counts)
            return line_error(table->header, err,
                              "the third column is named like a height; a terrain has the columns "
                              "x,height or x,height,radius");
    } else if (names.first == X || names.last == ROUNDING || !could_be_numbered(table)) {
        return true;
    } else if (could_be_rounded(table)) {
        return error_set(err,
                         "%s:%d: the first column could be x or a row number; give it the header "
                         "x,height,radius or index,x,height",
                         path, table->line_numbers[0]);
    }
    table_drop_first_column(table);
    return true;
}

static bool read_point(struct roll_terrain_point *point, const struct table *table, size_t row,
                       struct error *err)
{
    static const char *const names[COLUMN_COUNT] = {"x", "height", "radius"};
    double values[COLUMN_COUNT] = {0.0};

    for (size_t column = 0; column < COLUMN_COUNT && column < table->columns; column++) {
        const double value = table_at(table, row, column);
        if (fabs(value) > TERRAIN_MAX_COORDINATE)
            return error_set(err, "%s %s is out of range; the limit is %.0f m either way",
                             names[column], number_precise(value).text, TERRAIN_MAX_COORDINATE);
        values[column] = isnan(value) ? 0.0 : value;
    }
    if (values[ROUNDING] < 0.0)
        return error_set(err, "radius %s is negative; give 0 or nothing for a sharp corner",
                         number_precise(values[ROUNDING]).text);
    if (row > 0 && values[X] <= table_at(table, row - 1, X))
        return error_set(err, "x must increase, but %s follows %s; %s",
                         number_precise(values[X]).text,
                         number_precise(table_at(table, row - 1, X)).text,
                         values[X] < table_at(table, row - 1, X)
                             ? "list the points from left to right"
                             : "for a cliff, make the second x a little greater");

    /* An arc of less than a nanometre would be lost in rounding. */
    *point = (struct roll_terrain_point){{values[X], values[HEIGHT]},
                                         values[ROUNDING] < 1e-9 ? 0.0 : values[ROUNDING]};
    return true;
}

/* Exports often write a point twice, at a pause or where two stretches meet. */
static void drop_repeated_rows(struct table *table)
{
    size_t kept = 1;
    for (size_t row = 1; row < table->rows; row++) {
        if (table_at(table, row, X) == table_at(table, kept - 1, X) &&
            table_at(table, row, HEIGHT) == table_at(table, kept - 1, HEIGHT) &&
            !(table->columns > ROUNDING && table_at(table, row, ROUNDING) > 0.0 &&
              table_at(table, row, ROUNDING) != table_at(table, kept - 1, ROUNDING)))
            continue;
        memmove(table->values + kept * table->columns, table->values + row * table->columns,
                table->columns * sizeof *table->values);
        table->line_numbers[kept++] = table->line_numbers[row];
    }
    table->rows = kept;
}

static bool build(struct roll_terrain *terrain, struct table *table, const char *path,
                  struct error *err)
{
    drop_repeated_rows(table);
    if (table->rows < 2)
        return error_set(err, "%s:%d: this is the only point; a terrain needs at least two", path,
                         table->line_numbers[0]);

    struct roll_terrain_point *points = memory_new(table->rows, sizeof *points);
    for (size_t row = 0; row < table->rows; row++) {
        if (!read_point(&points[row], table, row, err)) {
            free(points);
            return error_prefix(err, "%s:%d: ", path, table->line_numbers[row]);
        }
    }
    *terrain = roll_terrain_of_points(points, table->rows);

    size_t misfit = 0;
    double largest = 0.0;
    if (roll_terrain_fit_roundings(terrain, &misfit, &largest))
        return true;
    error_set(err, "%s:%d: radius %s is too large for this corner; at most %s fits", path,
              table->line_numbers[misfit], number_precise(points[misfit].rounding).text,
              number_brief(largest, 6).text);
    roll_terrain_free(terrain);
    return false;
}

/* For a header such as "km,m", whose names say nothing else. */
static void apply_units(struct table *table)
{
    struct column_names names = column_names_read(table->header);
    for (size_t column = 0; names.count == table->columns && column < names.count; column++) {
        for (size_t row = 0; names.items[column].unit > 0.0 && row < table->rows; row++)
            table->values[row * table->columns + column] *= names.items[column].unit;
    }
    column_names_free(&names);
}

static bool read_plain_table(struct table *table, const struct text *text, const char *const *keys,
                             struct error *err)
{
    if (!check_stray_keys(text, keys, err) || !table_read(table, text, &rules, err) ||
        !table_take_titles(table, text, keys, err) || !settle_columns(table, text->path, err))
        return false;
    apply_units(table);
    return true;
}

struct text terrain_file_settings(const struct text *text)
{
    struct text settings = *text;
    const struct line *header = profile_is_gpx(text) ? NULL : profile_find_header(text);
    struct keyvalue pair;
    if (profile_is_gpx(text))
        settings.count = 0;
    else if (header && keyvalue_split(header, &pair))
        settings.count = (size_t)(header - text->lines);
    return settings;
}

static bool read_profile(struct profile *profile, const struct text *text, const char *const *keys,
                         struct error *err)
{
    if (profile_is_gpx(text))
        return profile_read_gpx(profile, text, err);
    const struct line *header = profile_find_header(text);
    return header ? profile_read_columns(profile, text, header, keys, err)
                  : read_plain_table(&profile->table, text, keys, err);
}

bool terrain_file_read(struct roll_terrain *terrain, struct terrain_source *source,
                       const struct text *text, const char *const *keys, struct error *err)
{
    struct profile profile = {0};
    const bool is_read =
        read_profile(&profile, text, keys, err) && build(terrain, &profile.table, text->path, err);
    *source = profile.source;
    table_free(&profile.table);
    return is_read;
}
