#include "engine/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"

static void begin_field(struct csv *csv)
{
    if (csv->needs_comma)
        fputc(',', csv->out);
    csv->needs_comma = true;
}

static bool has_column(const char *names, const char *name)
{
    for (const char *at = names; *at; at += strspn(at, ",")) {
        const size_t length = strcspn(at, ",");
        if (length == strlen(name) && strncmp(at, name, length) == 0)
            return true;
        at += length;
    }
    return false;
}

/* A table with other columns than the one before it begins after a blank line. */
static void write_joint_header(struct csv_last_column *column, const char *names, FILE *out)
{
    char name[64];
    const uint64_t hash = hash_string(HASH_START, names);
    if (hash == column->header_hash)
        return;
    snprintf(name, sizeof name, "%s", column->name);
    for (char *dash = strchr(name, '-'); dash; dash = strchr(dash, '-'))
        *dash = '_';
    fprintf(out, "%s%s,%s%s\n", column->header_hash ? "\n" : "", names,
            has_column(names, name) ? "sweep_" : "", name);
    column->header_hash = hash;
}

void csv_header(struct csv *csv, const char *names)
{
    if (csv->last_column)
        write_joint_header(csv->last_column, names, csv->out);
    else
        fprintf(csv->out, "%s\n", names);
}

void csv_number(struct csv *csv, double value)
{
    begin_field(csv);
    if (isfinite(value))
        fputs(number_precise(value).text, csv->out);
}

void csv_integer(struct csv *csv, int64_t value)
{
    begin_field(csv);
    fprintf(csv->out, "%" PRId64, value);
}

/* Quoted as in RFC 4180. An apostrophe keeps a spreadsheet from running the text as a formula. */
void csv_string(struct csv *csv, const char *value)
{
    char *text = memory_copy_string(value ? value : "");
    utf8_make_printable(text);
    const bool needs_quotes = strpbrk(text, ",\"") != NULL;
    begin_field(csv);
    if (needs_quotes)
        fputc('"', csv->out);
    if (*text && strchr("=+-@", *text))
        fputc('\'', csv->out);
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            fputc('"', csv->out);
        fputc(*at, csv->out);
    }
    if (needs_quotes)
        fputc('"', csv->out);
    free(text);
}

bool csv_end_row(struct csv *csv)
{
    if (csv->last_column && isnan(csv->last_column->number))
        csv_string(csv, csv->last_column->text);
    else if (csv->last_column)
        csv_number(csv, csv->last_column->number);
    fputc('\n', csv->out);
    csv->needs_comma = false;
    return !ferror(csv->out);
}
