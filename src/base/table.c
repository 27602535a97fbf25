#include "base/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/fields.h"
#include "base/memory.h"
#include "base/number.h"

struct reader {
    struct table *table;
    const struct table_rules *rules;
    struct fields fields;
    char separator;
    size_t width;     /* fields in a full row, with any index column */
    bool has_index;   /* known from the header */
    size_t row_limit; /* as many as there is room for */
};

static bool is_among(const char *word, const char *const *words)
{
    for (; *words; words++)
        if (strcasecmp(word, *words) == 0)
            return true;
    return false;
}

static bool is_gap(const char *field)
{
    return is_among(field, (const char *const[]){"", "NA", "N/A", "#N/A", "null", NULL});
}

static bool names_an_index(const char *field)
{
    return is_among(field, (const char *const[]){"", "index", "idx", "id", "row", "no", "no.", "nr",
                                                 "n", "i", "point", "Unnamed: 0", NULL});
}

/* A row that starts with a spreadsheet's #N/A or #DIV/0! is no comment. */
static bool is_idle(const struct line *line)
{
    const char *start = line->text + strspn(line->text, " \t");
    if (*start != '#')
        return line_is_blank(line);
    const size_t length = strspn(start + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    const char after = start[1 + length];
    return strncmp(start, "#N/A", 4) != 0 && (length < 3 || (after != '!' && after != '?'));
}

/* As "5o" and a full-width digit do. */
static bool starts_like_a_number(const char *field)
{
    return strspn(field, "0123456789+-.") > 0 || strncmp(field, "\xef\xbc", 2) == 0;
}

/* A separator at the end of a line opens no field, unless the table is that wide. */
static void split(struct reader *reader, const struct line *line, char separator)
{
    struct fields *fields = &reader->fields;
    fields_split(fields, line, separator);
    while (fields->count > reader->width && fields->count > 0 && !*fields->items[fields->count - 1])
        fields->count--;
}

static size_t count_numbers(const struct fields *fields)
{
    size_t count = 0;
    for (size_t i = 0; i < fields->count; i++)
        count += number_is_meant(fields->items[i]);
    return count;
}

/*
 * Titles, headers and captions are words. A line that is half numbers, or starts with one and is
 * no sentence, is a row, so that a slip in the first or last row is reported and not passed over.
 */
static bool is_row_when_split(struct reader *reader, const struct line *line, char separator)
{
    if (is_idle(line))
        return false;
    split(reader, line, separator);
    const struct fields *fields = &reader->fields;
    const size_t numbers = count_numbers(fields);
    size_t words = 0;
    for (size_t i = 0; i < fields->count; i++)
        words += !is_gap(fields->items[i]);
    words -= numbers;
    if (numbers == 0)
        return false;
    const char *first = fields->items[0];
    if (number_is_meant(first))
        return words <= numbers;
    return numbers > words || (numbers == words && starts_like_a_number(first));
}

static bool is_row(struct reader *reader, const struct line *line)
{
    const char separator = fields_separator(line);
    return is_row_when_split(reader, line, separator) ||
           (separator == ' ' && is_row_when_split(reader, line, ','));
}

/* Of two fields, one number is too few to tell by, except right above the other rows. */
static bool is_broken_row(struct reader *reader, const struct line *line)
{
    if (reader->separator == ' ' || is_idle(line))
        return false;
    split(reader, line, reader->separator);
    return reader->fields.count == 2 && count_numbers(&reader->fields) == 1;
}

/* The header that pandas writes over a matrix: an empty corner, then 0, 1, 2 and so on. */
static bool is_numbered_header(struct reader *reader, const struct line *line)
{
    split(reader, line, reader->separator);
    const struct fields *fields = &reader->fields;
    for (size_t i = 1; i < fields->count; i++) {
        double value;
        struct error unused;
        if (!number_parse(fields->items[i], &value, &unused) || value != (double)(i - 1))
            return false;
    }
    return fields->count > 2 && !*fields->items[0];
}

static void read_header(struct reader *reader, const struct line *line)
{
    const size_t width = reader->width;
    split(reader, line, reader->separator);
    const size_t count = reader->fields.count;
    if (count < 2 || count + 1 < width || (count > width && !reader->rules->ragged))
        return; /* a title */
    reader->table->header = line;
    reader->has_index = count >= width && names_an_index(reader->fields.items[0]) &&
                        width > reader->rules->least_columns;
}

static bool read_field(const struct reader *reader, const struct line *line, size_t column,
                       double *value, struct error *err)
{
    const struct table_rules *rules = reader->rules;
    const char *field = column < reader->fields.count ? reader->fields.items[column] : "";
    const bool is_optional = rules->ragged && column >= rules->least_columns + reader->has_index;
    if ((rules->gaps || is_optional) && is_gap(field)) {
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
    split(reader, line, reader->separator);
    const size_t count = reader->fields.count;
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

/* Spreadsheets write an empty row as a line of separators. */
static bool is_empty_row(const struct line *line)
{
    return is_idle(line) || line->text[strspn(line->text, " \t,;\"")] == '\0';
}

/* Sets the width and the number of rows, and refuses what is beyond the rules before reading it. */
static bool measure(struct reader *reader, const struct line *first, const struct line *last,
                    struct error *err)
{
    const struct table_rules *rules = reader->rules;
    const struct line *widest = first;
    for (const struct line *line = first; line <= last; line++) {
        if (is_empty_row(line))
            continue;
        if (++reader->row_limit > rules->most_rows)
            return line_error(line, err, "%s is limited to %zu rows", rules->what,
                              rules->most_rows);
        if (line != first && !rules->ragged && !(rules->gaps && reader->row_limit <= 64))
            continue;
        split(reader, line, reader->separator);
        if (line == first || (rules->ragged && reader->fields.count > reader->width)) {
            reader->width = reader->fields.count;
            widest = line;
        } else if (reader->fields.count > reader->width) {
            const size_t wider = reader->fields.count;
            fields_split(&reader->fields, first, reader->separator);
            reader->width = reader->fields.count >= wider ? wider : reader->width;
        }
    }
    if (reader->width < rules->least_columns)
        return line_error(first, err, "row has %zu value%s; %s needs at least %zu", reader->width,
                          reader->width == 1 ? "" : "s", rules->what, rules->least_columns);
    if (reader->width > rules->most_columns + 1)
        return line_error(widest, err, "row has %zu values; %s is limited to %zu columns",
                          reader->width, rules->what, rules->most_columns);
    return true;
}

static bool first_column_counts(const struct table *table)
{
    const double start = table_at(table, 0, 0);
    for (size_t row = 0; row < table->rows; row++)
        if (table_at(table, row, 0) != start + (double)row)
            return false;
    return start == 0.0 || start == 1.0;
}

static bool settle_index(struct reader *reader, const struct line *first, struct error *err)
{
    struct table *table = reader->table;
    const struct table_rules *rules = reader->rules;
    const bool counts = table->columns > rules->least_columns && first_column_counts(table);
    bool lacks_a_name = false; /* as R writes tables */
    if (table->header) {
        split(reader, table->header, reader->separator);
        lacks_a_name = reader->fields.count + 1 == table->columns;
    }
    if (reader->has_index || (counts && (lacks_a_name || table->columns > rules->most_columns)))
        table_drop_first_column(table);
    else
        table->first_column_counts = counts;
    return table->columns <= rules->most_columns ||
           line_error(first, err, "row has %zu values; %s is limited to %zu columns",
                      table->columns, rules->what, rules->most_columns);
}

/* A line of words beside the rows that starts like a number is a broken row. */
static bool check_surroundings(const struct text *text, const struct line *last, struct error *err)
{
    for (const struct line *line = last + 1; line < text->lines + text->count; line++) {
        const char *start = line->text + strspn(line->text, " \t");
        if (*start >= '0' && *start <= '9' && !strchr(start, ' '))
            return line_error(line, err, "'%.40s' is not a row of numbers", start);
    }
    return true;
}

static bool read_rows(struct reader *reader, const struct text *text, struct error *err)
{
    size_t begin = 0;
    size_t end = text->count;
    while (begin < end && !is_row(reader, &text->lines[begin]))
        begin++;
    while (begin < end && !is_row(reader, &text->lines[end - 1]))
        end--;
    if (begin == end)
        return error_set(err, "%s: has no rows of numbers, which %s needs", text->path,
                         reader->rules->what);

    const struct line *first = &text->lines[begin];
    const struct line *last = &text->lines[end - 1];
    reader->separator = fields_separator(first);
    if (!is_row_when_split(reader, first, reader->separator))
        reader->separator = ',';
    if (begin > 0 && is_broken_row(reader, first - 1))
        first--;
    if (first < last && is_numbered_header(reader, first))
        do
            first++;
        while (is_empty_row(first));
    if (!check_surroundings(text, last, err) || !measure(reader, first, last, err))
        return false;
    size_t above = (size_t)(first - text->lines);
    while (above > 0 && is_empty_row(&text->lines[above - 1]))
        above--;
    if (above > 0)
        read_header(reader, &text->lines[above - 1]);

    struct table *table = reader->table;
    table->columns = reader->width;
    table->values = memory_new(reader->row_limit * reader->width, sizeof *table->values);
    table->line_numbers = memory_new(reader->row_limit, sizeof *table->line_numbers);
    for (const struct line *line = first; line <= last; line++)
        if (!is_empty_row(line) && !read_row(reader, line, err))
            return false;
    return settle_index(reader, first, err);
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
