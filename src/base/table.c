#include "base/table.h"

#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/table_layout.h"

struct reader {
    struct table *table;
    const struct table_rules *rules;
    struct table_layout layout;
    struct fields fields;
    size_t width;   /* fields in a full row, with any index column */
    size_t height;  /* rows */
    bool has_index; /* known from the header */
};

/* Returns the number of fields. Empty ones at the end count only up to the table's width. */
static size_t split(struct reader *reader, const struct line *line)
{
    struct fields *fields = &reader->fields;
    fields_split(fields, line, reader->layout.separator);
    const size_t filled = fields_filled(fields);
    if (fields->count > reader->width)
        fields->count = filled > reader->width ? filled : reader->width;
    return fields->count;
}

/* A lone word below the rows that starts with a digit is a broken row, and no caption. */
static bool check_captions(const struct text *text, const struct line *last, struct error *err)
{
    for (const struct line *line = last + 1; line < text->lines + text->count; line++) {
        const char *start = line->text + strspn(line->text, " \t");
        if (*start >= '0' && *start <= '9' && !strchr(start, ' '))
            return line_error(line, err, "'%.40s' is not a row of numbers", start);
    }
    return true;
}

/* The first row sets the width, but with gaps its empty fields at the end may be columns. */
static size_t greatest_width(struct reader *reader)
{
    if (reader->rules->ragged)
        return SIZE_MAX;
    fields_split(&reader->fields, reader->layout.first, reader->layout.separator);
    return reader->rules->gaps ? reader->fields.count : fields_filled(&reader->fields);
}

/* Sets the width and height, and refuses what is beyond the rules before reading it. */
static bool measure(struct reader *reader, struct error *err)
{
    const struct table_rules *rules = reader->rules;
    const size_t greatest = greatest_width(reader);
    const struct line *widest = reader->layout.first;
    for (const struct line *line = reader->layout.first; line <= reader->layout.last; line++) {
        if (table_layout_is_spacer(line))
            continue;
        if (++reader->height > rules->most_rows)
            return line_error(line, err, "%s is limited to %zu rows", rules->what,
                              rules->most_rows);
        const size_t count = reader->width < greatest ? split(reader, line) : 0;
        if (count > reader->width && count <= greatest) {
            reader->width = count;
            widest = line;
        }
    }
    if (reader->width < rules->least_columns)
        return line_error(widest, err, "row has %zu value%s; %s needs at least %zu", reader->width,
                          reader->width == 1 ? "" : "s", rules->what, rules->least_columns);
    if (reader->width > rules->most_columns + 1)
        return line_error(widest, err, "row has %zu values; %s is limited to %zu columns",
                          reader->width, rules->what, rules->most_columns);
    return true;
}

/* The line above the rows is a title unless it has about as many fields as they do. */
static void read_header(struct reader *reader)
{
    const size_t width = reader->width;
    const size_t count = reader->layout.above ? split(reader, reader->layout.above) : 0;
    if (count < 2 || count + 1 < width || (count > width && !reader->rules->ragged))
        return;
    reader->table->header = reader->layout.above;
    reader->table->header_lacks_a_name = count < width;
    reader->has_index = count >= width && fields_names_an_index(reader->fields.items[0]) &&
                        width > reader->rules->least_columns;
}

static bool read_field(const struct reader *reader, const struct line *line, size_t column,
                       double *value, struct error *err)
{
    const struct table_rules *rules = reader->rules;
    const char *field = column < reader->fields.count ? reader->fields.items[column] : "";
    const bool is_optional = rules->ragged && column >= rules->least_columns + reader->has_index;
    if (((rules->gaps || is_optional) && fields_is_gap(field)) ||
        (rules->gaps && number_is_nan(field))) {
        *value = NAN;
        return true;
    }
    if (!*field)
        return line_error(line, err, "column %zu is empty; %s needs a number there", column + 1,
                          rules->what);
    struct error cause;
    return number_parse_comma(field, value, &cause) ||
           line_error(line, err, "column %zu: %.200s", column + 1, cause.message);
}

static bool read_row(struct reader *reader, const struct line *line, struct error *err)
{
    const struct table_rules *rules = reader->rules;
    struct table *table = reader->table;
    const size_t count = split(reader, line);
    if (count > reader->width || count < (rules->ragged ? rules->least_columns : reader->width))
        return line_error(line, err, "row has %zu value%s; the rows %s have %zu", count,
                          count == 1 ? "" : "s", table->rows ? "above" : "below", reader->width);
    double *row = table->values + table->rows * reader->width;
    for (size_t column = 0; column < reader->width; column++)
        if (!read_field(reader, line, column, &row[column], err))
            return false;
    table->line_numbers[table->rows++] = line->number;
    return true;
}

/* Whether the first column could be row numbers. It cannot if some row would then be too short. */
static bool first_column_counts(const struct table *table, const struct table_rules *rules)
{
    if (table->columns <= rules->least_columns)
        return false;
    const double start = table_at(table, 0, 0);
    for (size_t row = 0; row < table->rows; row++)
        if (table_at(table, row, 0) != start + (double)row ||
            (rules->ragged && isnan(table_at(table, row, rules->least_columns))))
            return false;
    return start == 0.0 || start == 1.0;
}

/*
 * Whether a header that is one name short lacks it over a column of row numbers. In a ragged table
 * it may lack the last name instead, so there it takes a further sign: R numbers its rows from 1,
 * and pandas leaves a blank over the numbers.
 */
static bool has_unnamed_index(const struct table *table, const struct table_rules *rules)
{
    return table->header_lacks_a_name && (!rules->ragged || table_at(table, 0, 0) == 1.0 ||
                                          strspn(table->header->text, " \t") > 0);
}

static bool settle_index(struct reader *reader, struct error *err)
{
    struct table *table = reader->table;
    const struct table_rules *rules = reader->rules;

    table->first_column_counts = first_column_counts(table, rules);
    if (reader->has_index || (table->first_column_counts && (has_unnamed_index(table, rules) ||
                                                             table->columns > rules->most_columns)))
        table_drop_first_column(table);
    return table->columns <= rules->most_columns ||
           line_error(reader->layout.first, err, "row has %zu values; %s is limited to %zu columns",
                      table->columns, rules->what, rules->most_columns);
}

static bool read_rows(struct reader *reader, const struct text *text, struct error *err)
{
    if (!table_layout_find(&reader->layout, text))
        return error_set(err, "%s: has no rows of numbers, which %s needs", text->path,
                         reader->rules->what);
    if (!check_captions(text, reader->layout.last, err) || !measure(reader, err))
        return false;
    read_header(reader);

    struct table *table = reader->table;
    table->columns = reader->width;
    table->values = memory_new(reader->height * reader->width, sizeof *table->values);
    table->line_numbers = memory_new(reader->height, sizeof *table->line_numbers);
    for (const struct line *line = reader->layout.first; line <= reader->layout.last; line++)
        if (!table_layout_is_spacer(line) && !read_row(reader, line, err))
            return false;
    return settle_index(reader, err);
}

bool table_read(struct table *table, const struct text *text, const struct table_rules *rules,
                struct error *err)
{
    *table = (struct table){0};
    struct reader reader = {.table = table, .rules = rules};
    const bool ok = read_rows(&reader, text, err);
    fields_free(&reader.fields);
    if (!ok)
        table_free(table);
    return ok;
}

/* A title may have as many words as the rows have fields. "Hill 1" and "Speed bump" are titles. */
static bool is_header(const struct table *table, const struct line *line)
{
    struct keyvalue pair;
    if (line != table->header || !keyvalue_split(line, &pair))
        return line == table->header;
    const bool is_sentence = isupper((unsigned char)line->text[0]) && !strchr(line->text, '\t') &&
                             !pair.value[strspn(pair.value, "abcdefghijklmnopqrstuvwxyz ")];
    bool has_number = isdigit((unsigned char)pair.value[0]);
    for (const char *space = strchr(pair.value, ' '); space; space = strchr(space + 1, ' '))
        has_number |= isdigit((unsigned char)space[1]) && !strpbrk(pair.value, ",;\t");
    return !is_sentence && !has_number && !keyvalue_looks_like_setting(line);
}

bool table_take_titles(const struct table *table, const struct text *text, const char *const *keys,
                       struct error *err)
{
    for (const struct line *line = text->lines; line < text->lines + text->count; line++) {
        const bool is_outside = line->number < table->line_numbers[0] ||
                                line->number > table->line_numbers[table->rows - 1];
        if (is_outside && !is_header(table, line) && !keyvalue_take_title(line, keys, err))
            return false;
    }
    return true;
}

void table_drop_first_column(struct table *table)
{
    const size_t kept = table->columns - 1;
    for (size_t row = 0; row < table->rows; row++)
        memmove(table->values + row * kept, table->values + row * table->columns + 1,
                kept * sizeof *table->values);
    table->columns = kept;
    table->first_column_counts = false;
}

void table_drop_first_row(struct table *table)
{
    table->rows--;
    memmove(table->values, table->values + table->columns,
            table->rows * table->columns * sizeof *table->values);
    memmove(table->line_numbers, table->line_numbers + 1,
            table->rows * sizeof *table->line_numbers);
}

void table_free(struct table *table)
{
    free(table->values);
    free(table->line_numbers);
    *table = (struct table){0};
}
