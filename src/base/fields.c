#include "base/fields.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

static const char blanks[] = " \t\f\v";

static bool is_blank(char c)
{
    return c != '\0' && strchr(blanks, c);
}

char fields_separator(const struct line *line)
{
    bool has_comma = false;
    bool has_gap = false; /* blanks between two fields, with no comma beside them */
    bool has_tab = false;
    bool is_quoted = false;
    char before = ',';
    for (const char *at = line->text; *at && (is_quoted || *at != '#'); at++) {
        is_quoted ^= *at == '"';
        if (is_quoted && *at != '"')
            continue;
        if (*at == ';')
            return ';';
        if (is_blank(*at))
            continue;
        if (before != ',' && *at != ',' && is_blank(at[-1])) {
            has_gap = true;
            has_tab = has_tab || (at[-1] == '\t' && !is_blank(at[-2]));
        }
        has_comma = has_comma || *at == ',';
        before = *at;
    }
    if (has_tab)
        return '\t';
    return has_comma && !has_gap ? ',' : ' ';
}

/* Copies one field to `out`, and returns where it ended. */
static const char *copy_field(const char *at, char separator, char **out)
{
    const char *start = *out;
    bool is_quoted = false;
    for (; *at; at++) {
        if (*at == '"')
            is_quoted = !is_quoted;
        else if (!is_quoted && (*at == separator || (separator == ' ' && is_blank(*at)) ||
                                (*at == '#' && (*out > start || !isupper((unsigned char)at[1])))))
            break;
        else if (*out > start || !is_blank(*at))
            *(*out)++ = *at;
    }
    while (*out > start && is_blank((*out)[-1]))
        --*out;
    *(*out)++ = '\0';
    return at;
}

void fields_split(struct fields *fields, const struct line *line, char separator)
{
    fields->storage =
        memory_reserve(fields->storage, &fields->storage_capacity, line->length + 2, 1);
    fields->count = 0;
    char *out = fields->storage;
    const bool runs_count_once = separator == ' ' || separator == '\t';
    const char *at = line->text + strspn(line->text, blanks);
    for (;;) {
        fields->items = memory_reserve(fields->items, &fields->capacity, fields->count + 1,
                                       sizeof *fields->items);
        fields->items[fields->count++] = out;
        at = copy_field(at, separator, &out);
        if (*at == '\0' || *at == '#')
            return;
        const char *next = at + strspn(at, blanks);
        if (runs_count_once && (*next == '\0' || *next == '#'))
            return;
        at = separator == ' ' ? next : at + 1;
    }
}

size_t fields_filled(const struct fields *fields)
{
    size_t count = fields->count;
    while (count > 0 && !*fields->items[count - 1])
        count--;
    return count;
}

void fields_free(struct fields *fields)
{
    free(fields->items);
    free(fields->storage);
    *fields = (struct fields){0};
}

static bool is_among(const char *word, const char *const *words)
{
    for (; *words; words++)
        if (strcasecmp(word, *words) == 0)
            return true;
    return false;
}

bool fields_is_gap(const char *field)
{
    return is_among(field, (const char *const[]){"", "NA", "N/A", "#N/A", "null", NULL});
}

bool fields_names_an_index(const char *field)
{
    return is_among(field, (const char *const[]){"", "index", "idx", "id", "row", "no", "no.", "nr",
                                                 "n", "i", "point", "Unnamed: 0", NULL});
}
