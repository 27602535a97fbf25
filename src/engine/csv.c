#include "engine/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"

static void begin_field(struct csv *csv)
{
    if (csv->needs_comma)
        fputc(',', csv->out);
    csv->needs_comma = true;
}

void csv_header(struct csv *csv, const char *names)
{
    fputs(names, csv->out);
    csv_end_row(csv);
}

void csv_number(struct csv *csv, double value)
{
    begin_field(csv);
    if (isfinite(value))
        fputs(number_exact(value).text, csv->out);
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
    fputc('\n', csv->out);
    csv->needs_comma = false;
    return !ferror(csv->out);
}
