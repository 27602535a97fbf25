#include "engine/command_line.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { DIGITS = 12 };

static void write_word(const char *word, FILE *out)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789+,-./:=@_";
    if (*word && strspn(word, plain) == strlen(word)) {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(*word, out);
    }
    fputc('\'', out);
}

static void write_option(const struct options *options, const struct option_spec *spec, FILE *out)
{
    const char *typed = options_typed(options, spec->name);
    const struct number_text shown = options_show(options, spec->name, DIGITS);
    const bool is_flag = spec->kind == OPTION_FLAG;
    fprintf(out, " --%s", spec->name);
    if (is_flag && options_flag(options, spec->name) && !(spec->implied && typed))
        return;
    fputc(is_flag || spec->implied ? '=' : ' ', out);
    write_word(typed ? typed : shown.text, out);
}

static bool is_general(const struct option_spec *spec)
{
    for (const struct option_spec *general = general_options; general->name; general++)
        if (general == spec)
            return true;
    return false;
}

static bool mentions(const struct summary *summary, const char *text)
{
    for (int i = 0; i < summary->count; i++)
        if (strstr(summary->items[i].text, text))
            return true;
    return false;
}

static bool is_needed(const struct options *options, const struct option_spec *spec,
                      const struct summary *summary)
{
    const enum option_source source = options_source(options, spec->name);
    if ((is_general(spec) && strcmp(spec->name, "sweep") != 0) || !options_has(options, spec->name))
        return false;
    if (spec->kind == OPTION_SEED && source == FROM_DEFAULT)
        return !summary || mentions(summary, options_show(options, spec->name, DIGITS).text);
    return source == FROM_USER || source == FROM_SETTINGS;
}

char *command_line_of(const struct launch *launch, const struct options *options,
                      const struct summary *summary)
{
    char *line = NULL;
    size_t size = 0;
    FILE *out = memory_open_stream(&line, &size);
    fprintf(out, "cellcade %s", launch->mode->name);
    for (size_t i = 0; i < launch->operand_count; i++) {
        const char *operand = launch_operand(launch, i);
        fputs(operand[0] == '-' && operand[1] ? " ./" : " ", out);
        write_word(operand, out);
    }
    for (size_t i = 0; i < options_count(options); i++)
        if (is_needed(options, options_spec_at(options, i), summary))
            write_option(options, options_spec_at(options, i), out);
    memory_close_stream(out);
    utf8_make_printable(line);
    return line;
}
