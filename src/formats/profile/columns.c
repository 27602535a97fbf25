/* Tables whose header shows where the distance, or the place, and the height are. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/fields.h"
#include "base/keyvalue.h"
#include "base/number.h"
#include "base/table_layout.h"
#include "formats/column_names.h"
#include "formats/profile/readers.h"

/* A header is looked for in this many lines at the top. */
enum { MOST_LINES_ABOVE = 200 };

enum quantity { ALONG, NORTH, HEIGHT, ROUNDING, QUANTITY_COUNT };

struct columns {
    int index[QUANTITY_COUNT]; /* or -1; with NORTH, ALONG is the easting or longitude */
    double unit[QUANTITY_COUNT];
    bool is_degrees;
    bool is_xyz; /* x, y and z, which make no profile */
    size_t count;
    char separator;
    const struct line *first; /* the first row */
};

static int find_either(const struct column_names *names, enum column_role first,
                       enum column_role second)
{
    const int index = column_names_find(names, first);
    return index >= 0 ? index : column_names_find(names, second);
}

/* Latitude and longitude are preferred to a distance, which may be per step, or in any unit. */
static bool choose_columns(struct columns *columns, const struct column_names *names)
{
    int *index = columns->index;
    *columns = (struct columns){.count = names->count, .separator = names->separator};
    index[ALONG] = column_names_find(names, COLUMN_LONGITUDE);
    index[NORTH] = column_names_find(names, COLUMN_LATITUDE);
    columns->is_degrees = index[ALONG] >= 0 && index[NORTH] >= 0;
    if (!columns->is_degrees) {
        index[ALONG] = column_names_find(names, COLUMN_EASTING);
        index[NORTH] = column_names_find(names, COLUMN_NORTHING);
    }
    if (index[ALONG] < 0 || index[NORTH] < 0) {
        index[ALONG] = find_either(names, COLUMN_DISTANCE, COLUMN_X);
        index[NORTH] = -1;
    }
    index[HEIGHT] = find_either(names, COLUMN_HEIGHT, COLUMN_Z);
    const int y = column_names_find(names, COLUMN_Y);
    columns->is_xyz = index[ALONG] >= 0 && names->items[index[ALONG]].role == COLUMN_X &&
                      index[HEIGHT] >= 0 && y >= 0;
    if (columns->is_xyz)
        index[NORTH] = y;
    if (index[HEIGHT] < 0 && index[NORTH] < 0)
        index[HEIGHT] = y;
    index[ROUNDING] = index[NORTH] < 0 ? column_names_find(names, COLUMN_RADIUS) : -1;

    for (int i = 0; i < QUANTITY_COUNT; i++) {
        const double unit = index[i] >= 0 ? names->items[index[i]].unit : 0.0;
        columns->unit[i] = unit > 0.0 && !(columns->is_degrees && i <= NORTH) ? unit : 1.0;
    }
    return index[ALONG] >= 0 && index[HEIGHT] >= 0;
}

static const char *field_at(const struct fields *fields, int index)
{
    return index >= 0 && (size_t)index < fields->count ? fields->items[index] : "";
}

static bool has_unit(const struct column_names *names, int index)
{
    return index >= 0 && (size_t)index < names->count && names->items[index].unit > 0.0;
}

/* Whether any field starts with a number. "12 m" does, but the unit "1/s" does not count. */
static bool has_number(const struct line *line, char separator)
{
    struct fields fields = {0};
    bool has = false;
    fields_split(&fields, line, separator);
    for (size_t i = 0; i < fields.count; i++) {
        const char *field = fields.items[i] + strspn(fields.items[i], "+-.");
        has |= isdigit((unsigned char)*field) && strncmp(field, "1/", 2) != 0;
    }
    fields_free(&fields);
    return has;
}

/* Instruments and spreadsheets may put the units on a line of their own. */
static bool take_units(struct columns *columns, const struct line *line)
{
    struct column_names names = column_names_read(line);
    const bool are_units =
        (has_unit(&names, columns->index[HEIGHT]) || has_unit(&names, columns->index[ALONG])) &&
        !has_number(line, columns->separator);
    for (int i = columns->is_degrees ? HEIGHT : ALONG; are_units && i < QUANTITY_COUNT; i++) {
        if (has_unit(&names, columns->index[i]))
            columns->unit[i] = names.items[columns->index[i]].unit;
    }
    column_names_free(&names);
    return are_units;
}

/* R writes row numbers in a first column that has no name in the header. */
static void skip_row_numbers(struct columns *columns, const struct fields *first)
{
    if (fields_filled(first) != columns->count + 1 ||
        (strcmp(first->items[0], "1") != 0 &&
         (strcmp(first->items[0], "0") != 0 || columns->separator != ' ')))
        return;
    columns->count++;
    for (int i = 0; i < QUANTITY_COUNT; i++)
        columns->index[i] += columns->index[i] >= 0;
}

/* Whether `header` names the columns that are needed, and has a row of numbers below it. */
static bool read_header(struct columns *columns, const struct text *text, const struct line *header)
{
    struct column_names names = column_names_read(header);
    const bool has_names = choose_columns(columns, &names);
    column_names_free(&names);
    if (!has_names)
        return false;

    const struct line *line = header + 1, *end = text->lines + text->count;
    while (line < end && (table_layout_is_spacer(line) || take_units(columns, line)))
        line++;
    if (line == end)
        return false;
    struct fields fields = {0};
    fields_split(&fields, line, columns->separator);
    skip_row_numbers(columns, &fields);
    const char *along = field_at(&fields, columns->index[ALONG]);
    const bool is_spaced = columns->separator == ' ';

    /*
     * A height alone will do, so that a bad first distance is reported as that. But not if spaces
     * separate the fields, since the line may then be a setting such as "speed 3".
     */
    const bool is_row =
        (fields.count >= columns->count || !is_spaced) &&
        (number_is_meant(along) || (columns->is_degrees && !*along) ||
         (!is_spaced && number_is_meant(field_at(&fields, columns->index[HEIGHT]))));
    fields_free(&fields);
    columns->first = line;
    return is_row;
}

static bool is_plain(const struct columns *columns)
{
    return columns->index[ALONG] == 0 && columns->index[HEIGHT] == 1 &&
           columns->count == (columns->index[ROUNDING] == 2 ? 3U : 2U) &&
           columns->unit[ALONG] == 1.0 && columns->unit[HEIGHT] == 1.0 &&
           columns->unit[ROUNDING] == 1.0;
}

const struct line *profile_find_header(const struct text *text)
{
    for (size_t i = 0; i < text->count && i < MOST_LINES_ABOVE; i++) {
        struct columns columns;
        const struct line *line = &text->lines[i];
        /* A comment is a header only in the form in which NumPy and gnuplot write one. */
        const bool is_comment = line_is_blank_or_comment(line);
        if (read_header(&columns, text, line) && (!is_comment || columns.first == line + 1))
            return is_plain(&columns) ? NULL : line;
    }
    return NULL;
}

enum profile_places profile_header_places(const struct text *text, const struct line *header)
{
    struct columns columns;
    if (!header || !read_header(&columns, text, header) || columns.index[NORTH] < 0)
        return PROFILE_NO_PLACES;
    return columns.is_xyz ? PROFILE_MAP : PROFILE_TRACK_OR_MAP;
}

static bool read_values(double values[QUANTITY_COUNT], const struct columns *columns,
                        const struct fields *fields, const struct line *line, struct error *err)
{
    if (fields_filled(fields) > columns->count)
        return line_error(line, err, "row has %zu values; the header names %zu",
                          fields_filled(fields), columns->count);
    for (int i = 0; i < QUANTITY_COUNT; i++) {
        const char *field = field_at(fields, columns->index[i]);
        struct error cause;
        values[i] = NAN;
        if ((fields_is_gap(field) && (columns->index[NORTH] >= 0 || i == NORTH || i == ROUNDING)) ||
            (number_is_nan(field) && columns->index[NORTH] >= 0))
            continue;
        if (!*field)
            return line_error(line, err, "column %d is empty; a terrain needs a number there",
                              columns->index[i] + 1);
        if (!number_parse_comma(field, &values[i], &cause))
            return line_error(line, err, "column %d: %.200s", columns->index[i] + 1, cause.message);
        values[i] *= columns->unit[i];
    }
    return true;
}

static bool read_row(struct profile *profile, const struct columns *columns,
                     const struct fields *fields, const struct line *line, struct error *err)
{
    double values[QUANTITY_COUNT] = {0};
    if (!read_values(values, columns, fields, line, err))
        return false;
    if (columns->index[NORTH] < 0)
        return profile_add_row(profile, (double[]){values[ALONG], values[HEIGHT], values[ROUNDING]},
                               line, err);
    if (isnan(values[ALONG]) || isnan(values[NORTH])) {
        profile->source.incomplete++; /* the receiver had no fix */
        return profile->most_map_rows == 0 ||
               line_error(line, err, "x or y is missing; only a height may be");
    }
    return profile_add_place(profile, vec2(values[ALONG], values[NORTH]), columns->is_degrees,
                             values[HEIGHT], line, err);
}

static const struct line *last_row(const struct columns *columns, const struct text *text,
                                   struct fields *fields)
{
    const struct line *line = text->lines + text->count - 1;
    for (; line > columns->first; line--) {
        fields_split(fields, line, columns->separator);
        if (number_is_meant(field_at(fields, columns->index[ALONG])) ||
            number_is_meant(field_at(fields, 0)))
            break;
    }
    return line;
}

bool profile_read_columns(struct profile *profile, const struct text *text,
                          const struct line *header, const char *const *keys, struct error *err)
{
    struct columns columns;
    read_header(&columns, text, header);
    if (columns.is_xyz && profile->most_map_rows == 0)
        return line_error(header, err,
                          "x, y and a height are a map, which 'cellcade route' takes; if they are "
                          "a track, name them easting and northing");
    profile->source.format = columns.index[NORTH] >= 0 ? TERRAIN_TRACK : TERRAIN_POINTS;
    profile->crs.kind = columns.is_degrees ? CRS_DEGREES : CRS_UNKNOWN;

    struct fields fields = {0};
    const struct line *last = last_row(&columns, text, &fields);
    bool ok = true;
    for (const struct line *line = text->lines; ok && line < text->lines + text->count; line++) {
        if (line < header || line > last) {
            ok = keyvalue_take_title(line, keys, err);
        } else if (line >= columns.first && !table_layout_is_spacer(line)) {
            fields_split(&fields, line, columns.separator);
            ok = read_row(profile, &columns, &fields, line, err);
        }
    }
    fields_free(&fields);
    return ok && (profile->table.rows > 0 ||
                  line_error(header, err, "no row has both a place and a height"));
}
