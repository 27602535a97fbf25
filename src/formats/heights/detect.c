/* Tells the text formats of height maps apart. */
#include <string.h>
#include <strings.h>

#include "base/fields.h"
#include "base/keyvalue.h"
#include "base/number.h"
#include "formats/heights/readers.h"

/* A side view has x and height, and perhaps a rounding radius and an index. */
enum { MOST_SIDE_COLUMNS = 4 };

struct survey {
    size_t rows, widest;
    size_t rising; /* rows whose first number is greater than the one above */
    double last_x;
    bool names_x;
    bool first_is_point, last_is_point; /* as the ends of a side view, which are never rounded */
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

static void survey_line(struct survey *survey, struct fields *fields)
{
    struct error unused;
    double x, rounding;
    while (fields->count > 0 && !*fields->items[fields->count - 1])
        fields->count--;
    if (fields->count < 2 || !number_is_meant(fields->items[1]) ||
        !number_parse_comma(fields->items[0], &x, &unused)) {
        survey->names_x |= survey->rows == 0 && names_x(fields);
        return;
    }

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

/* Half the steps in x need not rise, so that a side view with a slip in it is still known, and
 * the slip is reported. */
static bool is_side_view(const struct survey *survey)
{
    if (survey->rows < 2 || survey->widest > MOST_SIDE_COLUMNS)
        return false;
    return survey->names_x || (survey->widest < MOST_SIDE_COLUMNS && survey->first_is_point &&
                               survey->last_is_point && 2 * survey->rising >= survey->rows - 1);
}

enum height_format heights_detect(const struct text *text)
{
    struct survey survey = {0};
    struct fields fields = {0};
    bool is_esri = false;

    for (size_t i = 0; i < text->count && !is_esri && survey.widest <= MOST_SIDE_COLUMNS; i++) {
        const struct line *line = &text->lines[i];
        is_esri = is_esri_size(line);
        fields_split(&fields, line, fields_separator(line));
        survey_line(&survey, &fields);
    }
    fields_free(&fields);
    if (is_esri)
        return HEIGHTS_ESRI;
    return is_side_view(&survey) ? HEIGHTS_SIDE_VIEW : HEIGHTS_MATRIX;
}
