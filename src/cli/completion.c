#include "cli/completion.h"

#include <string.h>

#include "engine/builtin.h"
#include "modes/modes.h"

typedef void option_writer(const struct option_spec *spec, const struct mode *mode, FILE *out);

/* A mode's own options, or for null the general ones. */
static void write_each_option(const struct mode *mode, option_writer *write, FILE *out)
{
    static const struct option_spec *const general[] = {general_options, NULL};
    for (const struct option_spec *const *table = mode ? mode->options : general; table && *table;
         table++)
        for (const struct option_spec *spec = *table; spec->name; spec++)
            write(spec, mode, out);
}

static bool needs_value(const struct option_spec *spec)
{
    return spec->kind != OPTION_FLAG && !spec->implied;
}

static bool takes_files(const struct mode *mode)
{
    return mode->most_operands > 0 && !mode->has_word_operands;
}

static void write_choices(const struct option_spec *spec, FILE *out)
{
    for (const char *const *choice = spec->choices; *choice; choice++)
        fprintf(out, "%s%s", choice > spec->choices ? " " : "", *choice);
}

static void write_levels(const struct mode *mode, FILE *out)
{
    for (const struct builtin *level = builtin_next(mode->name, NULL); level;
         level = builtin_next(mode->name, level))
        fprintf(out, " %s", level->name);
}

static void write_commands(const char *separator, FILE *out)
{
    for (const struct mode *const *mode = modes; *mode; mode++)
        fprintf(out, "%s%s", mode > modes ? separator : "", (*mode)->name);
}

/* For use within single quotes; a backslash goes before each of `special`. */
static void write_quoted(const char *text, const char *special, FILE *out)
{
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", out);
        else
            fprintf(out, "%s%c", strchr(special, *text) ? "\\" : "", *text);
    }
}

static void write_bash_name(const struct option_spec *spec, const struct mode *mode, FILE *out)
{
    (void)mode;
    fprintf(out, " --%s", spec->name);
}

static void write_bash_value(const struct option_spec *spec, const struct mode *mode, FILE *out)
{
    if (!needs_value(spec) && !spec->choices)
        return;
    /* A value that may be left out is offered only after "=". */
    fprintf(out, "    %s:--%s:%s) ", mode ? mode->name : "*", spec->name,
            needs_value(spec) ? "*" : "=");
    if (spec->choices) {
        fputs("words='", out);
        write_choices(spec, out);
        fputs("' ", out);
    }
    fprintf(out, "files=%s ;;\n", spec->kind == OPTION_PATH ? "yes" : "no");
}

/* Bash makes three words of "--name=value". */
void completion_write_bash(FILE *out)
{
    fputs("# bash completion for cellcade\n_cellcade() {\n"
          "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
          "    local command='' options='' operands='' words='' files=no sign='' word\n"
          "    [[ $previous == = ]] && sign='=' previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    [[ $current == = ]] && sign='=' current=''\n"
          "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n        case $word in ",
          out);
    write_commands("|", out);
    fputs(") command=$word; break ;; esac\n    done\n    case $command in\n", out);
    for (const struct mode *const *mode = modes; *mode; mode++) {
        fprintf(out, "    %s)\n        options='", (*mode)->name);
        write_each_option(*mode, write_bash_name, out);
        fputs("'\n        operands='", out);
        write_levels(*mode, out);
        fprintf(out, "' files=%s ;;\n", takes_files(*mode) ? "yes" : "no");
    }
    fputs("    *) operands='", out);
    write_commands(" ", out);
    fputs("' ;;\n    esac\n    options+='", out);
    write_each_option(NULL, write_bash_name, out);
    fputs("'\n    case $command:$previous:$sign in\n", out);
    for (const struct mode *const *mode = modes; *mode; mode++)
        write_each_option(*mode, write_bash_value, out);
    write_each_option(NULL, write_bash_value, out);
    fputs("    *) if [[ $current == -* ]]; then words=$options files=no; else words=$operands; fi "
          ";;\n"
          "    esac\n    COMPREPLY=()\n"
          "    while IFS= read -r word; do COMPREPLY+=(\"$word\"); done < <(\n"
          "        compgen -W \"$words\" -- \"$current\"\n"
          "        [[ $files == yes ]] && compgen -f -- \"$current\")\n"
          "    return 0\n}\ncomplete -o filenames -F _cellcade cellcade\n",
          out);
}

static void write_zsh_option(const struct option_spec *spec, const struct mode *mode, FILE *out)
{
    (void)mode;
    fprintf(out, "        '--%s%s[", spec->name,
            needs_value(spec) ? "="
            : spec->choices   ? "=-"
                              : "");
    write_quoted(spec->help, "[]:\\", out);
    fputc(']', out);
    if (spec->choices) {
        fputs(needs_value(spec) ? ":choice:(" : "::choice:(", out);
        write_choices(spec, out);
        fputc(')', out);
    } else if (needs_value(spec)) {
        fprintf(out, ":%s:%s", spec->value_name, spec->kind == OPTION_PATH ? "_files" : " ");
    }
    fputs("'\n", out);
}

void completion_write_zsh(FILE *out)
{
    fputs("#compdef cellcade\nlocal -a specs\nspecs=(\n", out);
    write_each_option(NULL, write_zsh_option, out);
    fputs(")\ncase ${${(M)words[2,CURRENT-1]:#(", out);
    write_commands("|", out);
    fputs(")}[1]} in\n", out);
    for (const struct mode *const *mode = modes; *mode; mode++) {
        fprintf(out, "%s)\n    specs+=(\n        '1:command:'\n", (*mode)->name);
        write_each_option(*mode, write_zsh_option, out);
        if (takes_files(*mode)) {
            fputs("        '*: : _alternative \"levels:level:(", out);
            write_levels(*mode, out);
            fputs(")\" files:file:_files'\n", out);
        }
        fputs("    ) ;;\n", out);
    }
    fputs("*) specs+=('1:command:(", out);
    write_commands(" ", out);
    fputs(")') ;;\nesac\n_arguments -S $specs\n", out);
}

static void begin_fish_line(const struct mode *mode, FILE *out)
{
    fputs("complete -c cellcade", out);
    if (mode)
        fprintf(out, " -n '__fish_seen_subcommand_from %s'", mode->name);
}

static void end_fish_line(const char *description, FILE *out)
{
    fputs(" -d '", out);
    write_quoted(description, "\\", out);
    fputs("'\n", out);
}

static void write_fish_option(const struct option_spec *spec, const struct mode *mode, FILE *out)
{
    begin_fish_line(mode, out);
    fprintf(out, " -l %s", spec->name);
    if (needs_value(spec))
        fputs(spec->kind == OPTION_PATH ? " -r -F" : " -x", out);
    if (spec->choices) {
        fputs(" -a '", out);
        write_choices(spec, out);
        fputc('\'', out);
    }
    end_fish_line(spec->help, out);
}

void completion_write_fish(FILE *out)
{
    fputs("# fish completion for cellcade\ncomplete -c cellcade -f\n", out);
    write_each_option(NULL, write_fish_option, out);
    for (const struct mode *const *mode = modes; *mode; mode++) {
        fputs("complete -c cellcade -n 'not __fish_seen_subcommand_from ", out);
        write_commands(" ", out);
        fprintf(out, "' -a %s", (*mode)->name);
        end_fish_line((*mode)->summary, out);
        write_each_option(*mode, write_fish_option, out);
        if (takes_files(*mode)) {
            begin_fish_line(*mode, out);
            fputs(" -F -a '", out);
            write_levels(*mode, out);
            fputs("'\n", out);
        }
    }
}
