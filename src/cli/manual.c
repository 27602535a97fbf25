#include "cli/manual.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/help.h"
#include "config.h"
#include "engine/builtin.h"
#include "engine/list.h"
#include "engine/runner/initials.h"
#include "engine/runner/runner.h"
#include "engine/storage/settings.h"
#include "engine/viewer.h"
#include "modes/modes.h"

#define RELEASE_DATE "2026-12-25"

enum { LONGEST_LINE = 79 };

static void write_escaped(const char *text, size_t length, FILE *out)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\\')
            fputs("\\e", out);
        else if (text[i] == '-')
            fputs("\\-", out);
        else
            fputc(text[i], out);
    }
}

/* Adds a capital and a full stop. Each line starts with \&, or roff might take it for a request. */
static void write_sentence(const char *text, FILE *out)
{
    fprintf(out, "\\&%c", toupper((unsigned char)*text));
    size_t column = 1;
    for (text++; *text; text += *text == ' ') {
        const size_t length = strcspn(text, " ");
        write_escaped(text, length, out);
        text += length;
        column += length + 1;
        if (*text)
            fputs(column > 50 ? "\n\\&" : " ", out);
        else if (text[-1] != '.')
            fputc('.', out);
        column = column > 50 ? 0 : column;
    }
    fputc('\n', out);
}

static void write_item(const char *prefix, const char *name, const char *value, const char *meaning,
                       FILE *out)
{
    fputs(".TP\n\\fB", out);
    write_escaped(prefix, strlen(prefix), out);
    write_escaped(name, strlen(name), out);
    fputs("\\fI", out);
    write_escaped(value, strlen(value), out);
    fputs("\\fR\n", out);
    write_sentence(meaning, out);
}

static void write_options(const char *prefix, const struct option_spec *table, FILE *out)
{
    for (; table->name; table++)
        write_item(prefix, table->name, help_value(table).text, help_meaning(table).text, out);
}

static void write_keys(const struct key_spec *table, FILE *out)
{
    for (; table->keys; table++)
        if (table->help)
            write_item("", table->keys, "", table->help, out);
}

static void write_title(const struct mode *mode, FILE *out)
{
    fputs(mode ? ".TH CELLCADE\\-" : ".TH CELLCADE", out);
    for (const char *letter = mode ? mode->name : ""; *letter; letter++)
        fputc(toupper((unsigned char)*letter), out);
    fputs(" 6 " RELEASE_DATE " \"" PACKAGE_STRING "\" \"cellcade manual\"\n", out);
    /* A hyphen added to an option would change it. groff goes back to HY after an example. */
    fputs(".nr HY 0\n.nh\n.ad l\n", out);
}

/* "[FILE or LEVEL]" becomes "[file | level]", with the words in italics. */
static void write_operands(const char *operands, FILE *out)
{
    for (const char *at = operands; *at;) {
        if (strncmp(at, " or ", 4) == 0) {
            fputs(" | ", out);
            at += 4;
        } else if (isupper((unsigned char)*at)) {
            fputs("\\fI", out);
            while (isupper((unsigned char)*at))
                fputc(tolower((unsigned char)*at++), out);
            fputs("\\fR", out);
        } else {
            fputc(*at++, out);
        }
    }
}

static void write_synopsis(const struct mode *mode, FILE *out)
{
    fprintf(out, ".SH NAME\ncellcade\\-%s \\-\n", mode->name);
    write_escaped(mode->summary, strlen(mode->summary), out);
    fprintf(out, "\n.SH SYNOPSIS\n.B cellcade %s\n[\\fIoption\\fR]...", mode->name);
    if (mode->operands && *mode->operands) {
        fputc(' ', out);
        write_operands(mode->operands, out);
    }
    fputc('\n', out);
}

static void write_commands(FILE *out)
{
    for (const struct mode *const *mode = modes; *mode; mode++) {
        fprintf(out, ".TP\n.BR cellcade\\-%s (6)\n", (*mode)->name);
        write_sentence((*mode)->summary, out);
    }
}

static bool table_has(const struct option_spec *table, const char *name)
{
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->name;
}

/* Every table of the mode's options, or only the one that has the option `name`. */
static bool write_option_tables(const struct mode *mode, const char *name, FILE *out)
{
    bool is_found = false;
    for (const struct option_spec *const *table = mode->options; table && *table; table++) {
        if (!name || table_has(*table, name)) {
            write_options("--", *table, out);
            is_found = true;
        }
    }
    return is_found;
}

static void write_key_groups(const struct key_group *groups, FILE *out)
{
    for (const struct key_group *group = groups; group->title; group++) {
        if (groups[1].title)
            fprintf(out, ".SS %s\n", group->title);
        write_keys(group->keys, out);
    }
}

static void write_levels(const struct mode *mode, FILE *out)
{
    for (const struct builtin *level = builtin_next(mode->name, NULL); level;
         level = builtin_next(mode->name, level))
        write_item("", level->name, "", level->description, out);
}

static bool expand_for_command(const char *directive, const struct mode *mode, FILE *out)
{
    char option[32];
    if (strcmp(directive, "@synopsis@") == 0)
        write_synopsis(mode, out);
    else if (strcmp(directive, "@options@") == 0)
        return write_option_tables(mode, NULL, out);
    else if (sscanf(directive, "@options with %31[^@]", option) == 1)
        return write_option_tables(mode, option, out);
    else if (strcmp(directive, "@keys@") == 0 && mode->keys)
        write_key_groups(mode->keys, out);
    else if (strcmp(directive, "@levels@") == 0)
        write_levels(mode, out);
    else
        return false;
    return true;
}

static bool expand_for_guide(const char *directive, FILE *out)
{
    if (strcmp(directive, "@commands@") == 0)
        write_commands(out);
    else if (strcmp(directive, "@options@") == 0)
        write_options("--", general_options, out);
    else if (strcmp(directive, "@preferences@") == 0)
        write_options("", preference_options, out);
    else
        return false;
    return true;
}

/* The keys of the scenes that commands share. */
static bool expand_shared_keys(const char *directive, FILE *out)
{
    static const struct {
        const char *directive;
        const struct key_spec *keys;
    } tables[] = {
        {"@keys runner@", runner_keys},
        {"@keys autofire@", runner_autofire_keys},
        {"@keys players@", runner_two_player_keys},
        {"@keys answer@", runner_answer_keys},
        {"@keys initials@", initials_keys},
        {"@keys menu@", list_keys},
    };
    if (strcmp(directive, "@keys viewer@") == 0) {
        for (const struct key_spec *const *table = viewer_keys; *table; table++)
            write_keys(*table, out);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (strcmp(directive, tables[i].directive) == 0) {
            write_keys(tables[i].keys, out);
            return true;
        }
    }
    return false;
}

/* `mode` is null in the guide. */
static bool expand(const char *directive, const struct mode *mode, FILE *out)
{
    if (strcmp(directive, "@title@") == 0) {
        write_title(mode, out);
        return true;
    }
    return expand_shared_keys(directive, out) ||
           (mode ? expand_for_command(directive, mode, out) : expand_for_guide(directive, out));
}

/* The command of man/cellcade-COMMAND.man, or null. */
static const struct mode *mode_of_template(const char *path)
{
    const char *slash = strrchr(path, '/');
    char name[32];
    return sscanf(slash ? slash + 1 : path, "cellcade-%31[^.]", name) == 1 ? mode_find(name) : NULL;
}

/* Templates keep a sentence to a line; mandoc wants no line of filled text over 80 bytes. */
static void write_filled(const char *text, FILE *out)
{
    while (strlen(text) > LONGEST_LINE) {
        int length = LONGEST_LINE;
        while (length > 0 &&
               (text[length] != ' ' || text[length - 1] == '\\' || strchr(" .'", text[length + 1])))
            length--;
        if (length == 0)
            break;
        fprintf(out, "%.*s\n", length, text);
        text += length + 1;
    }
    fprintf(out, "%s\n", text);
}

bool manual_expand(const char *path, FILE *out, struct error *err)
{
    struct input input;
    struct text text;
    if (!input_load(&input, path, err))
        return false;
    bool ok = text_decode(&text, &input, err);
    bool is_example = false;
    for (size_t i = 0; ok && i < text.count; i++) {
        const struct line *line = &text.lines[i];
        is_example =
            strcmp(line->text, ".EX") == 0 || (is_example && strcmp(line->text, ".EE") != 0);
        if (line->text[0] == '.' || is_example)
            fprintf(out, "%s\n", line->text);
        else if (line->text[0] != '@')
            write_filled(line->text, out);
        else if (!expand(line->text, mode_of_template(path), out))
            ok = line_error(line, err, "unknown directive '%s'", line->text);
    }
    text_free(&text);
    input_free(&input);
    return ok;
}
