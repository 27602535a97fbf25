#include "cli/manual.h"

#include <ctype.h>
#include <string.h>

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

/* One sentence, in short lines, each guarded against starting like a request. */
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

static void write_commands(FILE *out)
{
    for (const struct mode *const *mode = modes; *mode; mode++) {
        char operands[64];
        snprintf(operands, sizeof operands, " %s", (*mode)->operands ? (*mode)->operands : "");
        write_item("cellcade ", (*mode)->name, operands[1] ? operands : "", (*mode)->summary, out);
    }
}

static bool write_list_of_mode(const char *list, const struct mode *mode, FILE *out)
{
    if (strcmp(list, "options") == 0) {
        for (const struct option_spec *const *table = mode->options; table && *table; table++)
            write_options("--", *table, out);
    } else if (strcmp(list, "keys") == 0) {
        for (const struct key_group *group = mode->keys; group && group->title; group++) {
            if (mode->keys[1].title)
                fprintf(out, ".SS %s\n", group->title);
            write_keys(group->keys, out);
        }
    } else if (strcmp(list, "levels") == 0) {
        for (const struct builtin *level = builtin_next(mode->name, NULL); level;
             level = builtin_next(mode->name, level))
            write_item("", level->name, "", level->description, out);
    } else {
        return false;
    }
    return true;
}

static bool expand(const char *directive, FILE *out)
{
    char list[16];
    char name[32];
    if (strcmp(directive, "@title@") == 0)
        fputs(".TH CELLCADE 6 2026-12-25 \"" PACKAGE_STRING "\" Games\n", out);
    else if (strcmp(directive, "@commands@") == 0)
        write_commands(out);
    else if (strcmp(directive, "@options general@") == 0)
        write_options("--", general_options, out);
    else if (strcmp(directive, "@keys viewer@") == 0)
        for (const struct key_spec *const *table = viewer_keys; *table; table++)
            write_keys(*table, out);
    else if (strcmp(directive, "@keys runner@") == 0)
        write_keys(runner_keys, out);
    else if (strcmp(directive, "@keys autofire@") == 0)
        write_keys(runner_autofire_keys, out);
    else if (strcmp(directive, "@keys players@") == 0)
        write_keys(runner_two_player_keys, out);
    else if (strcmp(directive, "@keys answer@") == 0)
        write_keys(runner_answer_keys, out);
    else if (strcmp(directive, "@keys initials@") == 0)
        write_keys(initials_keys, out);
    else if (strcmp(directive, "@keys menu@") == 0)
        write_keys(list_keys, out);
    else if (strcmp(directive, "@preferences@") == 0)
        write_options("", preference_options, out);
    else
        return sscanf(directive, "@%15s %31[^@]", list, name) == 2 && mode_find(name) &&
               write_list_of_mode(list, mode_find(name), out);
    return true;
}

/* Sources keep a sentence to a line; mandoc wants no line of filled text over 80 bytes. */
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
        else if (!expand(line->text, out))
            ok = line_error(line, err, "unknown directive '%s'", line->text);
    }
    text_free(&text);
    input_free(&input);
    return ok;
}
