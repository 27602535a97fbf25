#include "cli/help.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "engine/builtin.h"
#include "modes/modes.h"

enum { WIDTH = 79, MEANING_COLUMN = 26 };

static struct help_text join_choices(const struct option_spec *spec, const char *separator)
{
    struct help_text joined = {""};
    for (const char *const *choice = spec->choices; choice && *choice; choice++) {
        const size_t used = strlen(joined.text);
        snprintf(joined.text + used, sizeof joined.text - used, "%s%s", used ? separator : "",
                 *choice);
    }
    return joined;
}

/* A long list of choices follows the option's meaning, rather than its name. */
static bool has_many_choices(const struct option_spec *spec)
{
    return strlen(join_choices(spec, "|").text) > WIDTH / 2;
}

struct help_text help_value(const struct option_spec *spec)
{
    struct help_text value = {""};
    if (spec->choices && !has_many_choices(spec))
        snprintf(value.text, sizeof value.text, spec->implied ? "[=%.100s]" : " %.100s",
                 join_choices(spec, "|").text);
    else if (spec->kind != OPTION_FLAG)
        snprintf(value.text, sizeof value.text, spec->implied ? "[=%s]" : " %s",
                 spec->value_name ? spec->value_name : "NAME");
    return value;
}

struct help_text help_meaning(const struct option_spec *spec)
{
    struct help_text meaning;
    if (has_many_choices(spec))
        snprintf(meaning.text, sizeof meaning.text, "%s: %.200s", spec->help,
                 join_choices(spec, ", ").text);
    else
        snprintf(meaning.text, sizeof meaning.text, "%s", spec->help);
    const size_t used = strlen(meaning.text);
    if (spec->fallback_help)
        snprintf(meaning.text + used, sizeof meaning.text - used, " (%s)", spec->fallback_help);
    else if (spec->fallback)
        snprintf(meaning.text + used, sizeof meaning.text - used, " (default %s)", spec->fallback);
    return meaning;
}

/* Continues a line that has `column` characters, and wraps with a hanging indent. */
static void print_wrapped(const char *text, int column, FILE *out)
{
    if (column > MEANING_COLUMN - 2) {
        fputc('\n', out);
        column = 0;
    }
    for (; *text; text += strspn(text, " ")) {
        const int length = (int)strcspn(text, " ");
        if (column > MEANING_COLUMN && column + 1 + length > WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        column += fprintf(out, "%*s%.*s", max_int(MEANING_COLUMN - column, 1), "", length, text);
        text += length;
    }
    fputc('\n', out);
}

static void print_options(const struct option_spec *table, FILE *out)
{
    for (; table->name; table++)
        print_wrapped(help_meaning(table).text,
                      fprintf(out, "  --%s%s", table->name, help_value(table).text), out);
}

static const char *operands_of(const struct mode *mode)
{
    return mode->operands ? mode->operands : "";
}

void help_print_commands(FILE *out)
{
    fputs("Commands:\n", out);
    for (const struct mode *const *mode = modes; *mode; mode++)
        print_wrapped((*mode)->summary, fprintf(out, "  %s %s", (*mode)->name, operands_of(*mode)),
                      out);
}

void help_print(const struct mode *mode, FILE *out)
{
    if (mode) {
        fprintf(out, "Usage: cellcade %s [OPTION]...%s%s\n%c%s.\n", mode->name,
                *operands_of(mode) ? " " : "", operands_of(mode),
                toupper((unsigned char)*mode->summary), mode->summary + 1);
        if (mode->options)
            fputs("\nOptions:\n", out);
        for (const struct option_spec *const *table = mode->options; table && *table; table++)
            print_options(*table, out);
    } else {
        fputs("Usage: cellcade [COMMAND] [OPTION]... [OPERAND]\n"
              "A terminal arcade, and a visualizer for things that roll.\n"
              "With no command, it opens a menu.\n\n",
              out);
        help_print_commands(out);
    }
    fputs("\nOptions of every command:\n", out);
    print_options(general_options, out);
    if (mode)
        fprintf(out,
                "\n'man cellcade-%s' is the reference for this command, and 'man cellcade'\n"
                "for what all share. On any screen, ? lists the keys.\n",
                mode->name);
    else
        fputs("\n'cellcade COMMAND --help' lists a command's own options. 'man cellcade' is the\n"
              "guide, and each command has a page of its own, such as 'man cellcade-maze'.\n",
              out);
}

static void print_levels_of(const struct mode *mode, bool names_mode, FILE *out)
{
    int widest = 0;
    for (const struct builtin *level = builtin_next(mode->name, NULL); level;
         level = builtin_next(mode->name, level))
        widest = max_int(widest, (int)strlen(level->name));
    for (const struct builtin *level = builtin_next(mode->name, NULL); level;
         level = builtin_next(mode->name, level))
        fprintf(out, "%-*s  %s%s%s\n", widest, level->name, names_mode ? mode->name : "",
                names_mode ? ": " : "", level->description);
}

void help_print_levels(const struct mode *mode, FILE *out)
{
    for (const struct mode *const *each = modes; *each; each++)
        if (!mode || mode == *each)
            print_levels_of(*each, !mode, out);
}
