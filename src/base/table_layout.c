#include "base/table_layout.h"

#include <string.h>

#include "base/fields.h"
#include "base/number.h"

/* A spreadsheet's #N/A or #DIV/0! starts no comment. */
static bool starts_with_failed_cell(const char *start)
{
    const size_t length = strspn(start + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    const char after = start[1 + length];
    return strncmp(start, "#N/A", 4) == 0 || (length >= 3 && (after == '!' || after == '?'));
}

bool table_layout_is_spacer(const struct line *line)
{
    const char *start = line->text + strspn(line->text, " \t");
    if (*start == '#')
        return !starts_with_failed_cell(start);
    return line_is_blank(line) || start[strspn(start, " \t,;\"")] == '\0';
}

/* As "5o" and a full-width digit do. */
static bool starts_like_a_number(const char *field)
{
    return strspn(field, "0123456789+-.") > 0 || strncmp(field, "\xef\xbc", 2) == 0;
}

struct field_counts {
    size_t numbers, words;
};

static struct field_counts count_fields(struct fields *fields, const struct line *line,
                                        char separator)
{
    struct field_counts counts = {0};
    if (table_layout_is_spacer(line))
        return counts;
    fields_split(fields, line, separator);
    for (size_t i = 0; i < fields->count; i++) {
        if (number_is_meant(fields->items[i]))
            counts.numbers++;
        else if (!fields_is_gap(fields->items[i]))
            counts.words++;
    }
    return counts;
}

/* A row is mostly numbers, or half numbers if it starts like one. */
static bool is_row(struct fields *fields, const struct line *line, char separator)
{
    const struct field_counts counts = count_fields(fields, line, separator);
    if (counts.numbers == 0 || counts.numbers != counts.words)
        return counts.numbers > counts.words;
    return number_is_meant(fields->items[0]) || starts_like_a_number(fields->items[0]);
}

/* The separator that makes a line a row, or 0. A stray word can make commas look like blanks. */
static char row_separator(struct fields *fields, const struct line *line)
{
    const char separator = fields_separator(line);
    if (is_row(fields, line, separator))
        return separator;
    return separator == ' ' && is_row(fields, line, ',') ? ',' : '\0';
}

/* A line of one number and one other field is a broken row, if it is right above the rows. */
static bool is_broken_pair(struct fields *fields, const struct line *line, char separator)
{
    return separator != ' ' && count_fields(fields, line, separator).numbers == 1 &&
           fields_filled(fields) == 2;
}

/* The header that pandas writes over a matrix: an empty corner, then 0, 1, 2 and so on. */
static bool is_numbered_header(struct fields *fields, const struct line *line, char separator)
{
    fields_split(fields, line, separator);
    const size_t count = fields_filled(fields);
    for (size_t i = 1; i < count; i++) {
        double value;
        struct error unused;
        if (!number_parse(fields->items[i], &value, &unused) || value != (double)(i - 1))
            return false;
    }
    return count > 2 && !*fields->items[0];
}

static bool find_rows(struct table_layout *layout, const struct text *text, struct fields *fields)
{
    size_t begin = 0;
    while (begin < text->count && !row_separator(fields, &text->lines[begin]))
        begin++;
    if (begin == text->count)
        return false;

    const struct line *first = &text->lines[begin];
    const struct line *last = &text->lines[text->count - 1];
    const char separator = row_separator(fields, first);
    while (!row_separator(fields, last))
        last--;
    if (begin > 0 && is_broken_pair(fields, first - 1, separator))
        first--;
    else if (first < last && is_numbered_header(fields, first, separator))
        do
            first++;
        while (table_layout_is_spacer(first));
    *layout = (struct table_layout){.first = first, .last = last, .separator = separator};
    return true;
}

bool table_layout_find(struct table_layout *layout, const struct text *text)
{
    struct fields fields = {0};
    const bool has_rows = find_rows(layout, text, &fields);

    fields_free(&fields);
    for (const struct line *line = text->lines; has_rows && line < layout->first; line++)
        if (!table_layout_is_spacer(line))
            layout->above = line;
    return has_rows;
}
