/* Tells the text formats of height maps apart. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/fields.h"
#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/number.h"
#include "formats/column_names.h"
#include "formats/heights/readers.h"
#include "formats/profile/readers.h"

/* A side view has x and height, and perhaps a rounding radius and an index. */
enum { MOST_SIDE_COLUMNS = 4 };

/* Enough rows of three numbers to span two rows of the widest grid. */
enum { MOST_TRIPLES = 20000 };

struct survey {
    size_t rows, widest;
    size_t rising; /* rows whose first number is greater than the one above */
    double last_x;
    bool names_x;
    bool first_is_point, last_is_point; /* no rounding radius, as at a side view's ends */

    const struct line *header; /* the last line above the rows */
    double *triples;           /* the first rows, or their last three numbers if they have four */
    size_t triple_count;
};

static bool is_esri_size(const struct line *line)
{
    struct keyvalue pair;
    return keyvalue_split(line, &pair) &&
           (strcmp(pair.key, "ncols") == 0 || strcmp(pair.key, "nrows") == 0);
}

static bool names_x(const struct fields *fields)
{
    for (size_t i = 0; fields->count >= 2 && i < 2; i++) {
        const char *name = fields->items[i];
        const size_t length = strcspn(name, " _([");
        if ((length == 1 && strncasecmp(name, "x", 1) == 0) ||
            (length == 8 && strncasecmp(name, "distance", 8) == 0))
            return true;
    }
    return false;
}

static void keep_triple(struct survey *survey, const struct fields *fields)
{
    struct error unused;
    if (fields->count < 3 || survey->triple_count == MOST_TRIPLES)
        return;
    double *triple = survey->triples + 3 * survey->triple_count;
    char *const *last = fields->items + fields->count - 3;
    if (!number_parse_comma(last[2], &triple[2], &unused))
        triple[2] = NAN;
    survey->triple_count += number_parse_comma(last[0], &triple[0], &unused) &&
                            number_parse_comma(last[1], &triple[1], &unused);
}

static void survey_line(struct survey *survey, const struct line *line, struct fields *fields)
{
    struct error unused;
    double x, rounding;
    while (fields->count > 0 && !*fields->items[fields->count - 1])
        fields->count--;
    if (fields->count < 2 || !number_is_meant(fields->items[1]) ||
        !number_parse_comma(fields->items[0], &x, &unused)) {
        survey->names_x |= survey->rows == 0 && names_x(fields);
        if (survey->rows == 0 && !line_is_blank(line))
            survey->header = line;
        return;
    }
    keep_triple(survey, fields);

    survey->last_is_point =
        fields->count == 2 ||
        (fields->count == 3 && number_parse_comma(fields->items[2], &rounding, &unused) &&
         rounding == 0.0);
    if (survey->rows++ == 0)
        survey->first_is_point = survey->last_is_point;
    else
        survey->rising += x > survey->last_x;
    survey->last_x = x;
    if (fields->count > survey->widest)
        survey->widest = fields->count;
}

/*
 * Only half of the steps in x need rise, so that a side view with a mistake in its order is still
 * recognised, and the mistake is reported.
 */
static bool is_side_view(const struct survey *survey)
{
    if (survey->rows < 2 || survey->widest > MOST_SIDE_COLUMNS)
        return false;
    return survey->names_x || (survey->widest < MOST_SIDE_COLUMNS && survey->first_is_point &&
                               survey->last_is_point && 2 * survey->rising >= survey->rows - 1);
}

static bool names_x_and_y(const struct survey *survey)
{
    struct column_names names = column_names_read(survey->header);
    const bool has_both = names.count >= 3 && names.count <= 4 &&
                          column_names_find(&names, COLUMN_X) >= 0 &&
                          column_names_find(&names, COLUMN_Y) >= 0 &&
                          names.items[names.count - 1].role != COLUMN_RADIUS &&
                          names.items[names.count - 1].role != COLUMN_Y;
    column_names_free(&names);
    return has_both;
}

/*
 * Whether three columns look like scattered x, y, z points. In a matrix, the heights in a row are
 * about as near each other as those in a column. Scattered points have a third column unlike the
 * others, or an x and y that jump about much more than it does.
 */
static bool looks_scattered(const struct survey *survey)
{
    double apart = 0.0, steps[3] = {0.0};
    for (size_t i = 1; i < survey->triple_count; i++) {
        const double *row = survey->triples + 3 * i;
        if (isnan(row[2] - row[-1]))
            continue;
        apart += fmin(fabs(row[2] - row[0]), fabs(row[2] - row[1]));
        for (int column = 0; column < 3; column++)
            steps[column] += fabs(row[column] - row[column - 3]);
    }
    return survey->widest == 3 && survey->triple_count >= 16 && steps[2] > 0.0 &&
           (apart > 20.0 * steps[2] || fmin(steps[0], steps[1]) > 3.0 * steps[2]);
}

/* Latitudes and longitudes are a track, unless they fill a grid. Only the first rows are tried. */
static bool places_form_a_grid(const struct text *text, const struct line *header)
{
    struct profile profile = {.most_map_rows = MOST_TRIPLES};
    struct text rows = *text;
    struct error unused;
    rows.lines += header - text->lines;
    rows.count -= (size_t)(header - text->lines);
    rows.count = rows.count < MOST_TRIPLES ? rows.count : MOST_TRIPLES;
    profile_read_columns(&profile, &rows, header, (const char *const[]){NULL}, &unused);
    const bool is_grid = heights_form_a_grid(profile.table.values, profile.table.rows);
    table_free(&profile.table);
    return is_grid;
}

static enum height_format judge_table(const struct survey *survey, const struct text *text)
{
    const struct line *header = profile_find_header(text);
    const enum profile_places places = profile_header_places(text, header);
    if (places != PROFILE_NO_PLACES)
        return places == PROFILE_MAP || places_form_a_grid(text, header) ? HEIGHTS_XYZ
                                                                         : HEIGHTS_SIDE_VIEW;

    const bool has_triples = survey->widest == 3 || (survey->widest == 4 && survey->header);
    if (has_triples &&
        (names_x_and_y(survey) || heights_form_a_grid(survey->triples, survey->triple_count)))
        return HEIGHTS_XYZ;
    if (is_side_view(survey) || header)
        return HEIGHTS_SIDE_VIEW;
    return looks_scattered(survey) ? HEIGHTS_XYZ : HEIGHTS_MATRIX;
}

enum height_format heights_detect(const struct text *text)
{
    if (profile_is_gpx(text))
        return HEIGHTS_SIDE_VIEW;

    struct survey survey = {.triples = memory_new(MOST_TRIPLES, 3 * sizeof(double))};
    struct fields fields = {0};
    bool is_esri = false;
    for (size_t i = 0; i < text->count && !is_esri && survey.widest <= MOST_SIDE_COLUMNS; i++) {
        const struct line *line = &text->lines[i];
        is_esri = is_esri_size(line);
        fields_split(&fields, line, fields_separator(line));
        survey_line(&survey, line, &fields);
    }
    fields_free(&fields);
    const enum height_format format = is_esri ? HEIGHTS_ESRI : judge_table(&survey, text);
    free(survey.triples);
    return format;
}
