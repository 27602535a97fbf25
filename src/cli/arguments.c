#include "cli/arguments.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/suggest.h"
#include "engine/builtin.h"
#include "engine/launch.h"
#include "modes/modes.h"

/* One option as it was typed. */
struct typed_option {
    char name[64];
    const char *value; /* after '=', or null */
};

static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0';
}

static struct typed_option split_option(const char *word)
{
    struct typed_option typed = {0};
    if (strcmp(word, "-h") == 0)
        word = "--help";
    else if (strcmp(word, "-V") == 0)
        word = "--version";
    word += strncmp(word, "--", 2) == 0 ? 2 : 0;
    const size_t length = strcspn(word, "=");
    snprintf(typed.name, sizeof typed.name, "%.*s", (int)strnlen(word, length), word);
    typed.value = word[length] ? word + length + 1 : NULL;
    return typed;
}

/* In "--bot novice" the word is the flag's value, unless there is a file of that name. */
static bool is_choice_of_flag(const struct option_spec *spec, const char *word)
{
    for (const char *const *choice = spec->choices; choice && *choice; choice++)
        if (strcmp(*choice, word) == 0)
            return access(word, F_OK) != 0;
    return false;
}

/* An option whose value may be left out, such as --bumps, takes the next word if it is a number. */
static bool takes_next_word(const struct option_spec *spec, const struct typed_option *typed,
                            const char *next)
{
    if (!spec || typed->value || !next)
        return false;
    if (spec->kind == OPTION_FLAG)
        return is_choice_of_flag(spec, next);
    return !spec->implied || (*next && strchr("0123456789.", *next));
}

/*
 * The first word that is neither an option nor the value of one, or null. Options may come before
 * the command, so those of every command are considered.
 */
static const char *const *find_command(const char *const *words)
{
    struct options *every = options_new();
    options_add_table(every, general_options);
    for (const struct mode *const *mode = modes; *mode; mode++)
        for (const struct option_spec *const *table = (*mode)->options; table && *table; table++)
            options_add_table(every, *table);
    for (; *words && is_option(*words); words++) {
        const struct typed_option typed = split_option(*words);
        words += takes_next_word(options_find(every, typed.name), &typed, words[1]);
    }
    options_free(every);
    return *words ? words : NULL;
}

/* A level or a file in the place of the command gets advice of its own. No file is looked for. */
static bool refuse_command(const char *word, struct error *err)
{
    for (const struct builtin *level = builtins; level->mode; level++)
        if (strcmp(level->name, word) == 0)
            return error_set(err, "'%s' is a level, not a command; try 'cellcade %s %s'", word,
                             level->mode, word);
    if (strpbrk(word, "./"))
        return error_set(err,
                         "unknown command '%s'; a file follows its command, as in "
                         "'cellcade maze FILE'",
                         word);
    struct suggestion nearest = suggestion_for(word);
    for (const struct mode *const *mode = modes; *mode; mode++)
        suggestion_consider(&nearest, (*mode)->name);
    if (nearest.best)
        return error_set(err, "unknown command '%s'; did you mean '%s'?", word, nearest.best);
    return error_set(err, "unknown command '%s'; 'cellcade --help' lists the commands", word);
}

static const struct mode *mode_with_option(const char *name)
{
    for (const struct mode *const *mode = modes; *mode; mode++) {
        struct options *options = launch_options(*mode);
        const bool has_it = options_find(options, name);
        options_free(options);
        if (has_it)
            return *mode;
    }
    return NULL;
}

static bool refuse_option(const struct arguments *arguments, const char *word, const char *name,
                          struct error *err)
{
    const int length = (int)strcspn(word, "=");
    const struct mode *owner = mode_with_option(name);
    struct suggestion nearest = suggestion_for(name + (*name == '-'));
    for (size_t i = 0; i < options_count(arguments->options); i++)
        suggestion_consider(&nearest, options_spec_at(arguments->options, i)->name);
    if (nearest.best)
        return error_set(err, "unknown option '%.*s'; did you mean '--%s'?", length, word,
                         nearest.best);
    if (owner)
        return error_set(err, "unknown option '%.*s' here; it belongs to 'cellcade %s'", length,
                         word, owner->name);
    return error_set(err, "unknown option '%.*s'; 'cellcade %s%s--help' lists the options", length,
                     word, arguments->mode ? arguments->mode->name : "",
                     arguments->mode ? " " : "");
}

/* Steps `*words` on to the last word that the option uses. */
static bool parse_option(struct arguments *arguments, const char *const **words, struct error *err)
{
    struct typed_option typed = split_option(**words);
    const struct option_spec *spec = options_find(arguments->options, typed.name);
    if (!spec)
        return refuse_option(arguments, **words, typed.name, err);
    if (takes_next_word(spec, &typed, (*words)[1]))
        typed.value = *++*words;
    if (spec->may_be_empty && typed.value && !*typed.value)
        return true;
    return options_set(arguments->options, spec->name, typed.value ? typed.value : "", FROM_USER,
                       err);
}

bool arguments_parse(struct arguments *arguments, const char *const *words, struct error *err)
{
    static const struct mode no_mode;
    *arguments = (struct arguments){0};
    const char *const *command = find_command(words);
    if (command) {
        arguments->mode = mode_find(*command);
        if (!arguments->mode)
            return refuse_command(*command, err);
    }
    arguments->options = launch_options(command ? arguments->mode : &no_mode);

    size_t capacity = 0;
    for (bool options_ended = false; *words; words++) {
        if (!options_ended && strcmp(*words, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && is_option(*words)) {
            if (!parse_option(arguments, &words, err))
                return false;
        } else if (words != command) {
            arguments->operands = memory_reserve(arguments->operands, &capacity,
                                                 arguments->operand_count + 1, sizeof *words);
            arguments->operands[arguments->operand_count++] = *words;
        }
    }
    return true;
}

void arguments_free(struct arguments *arguments)
{
    options_free(arguments->options);
    free(arguments->operands);
    *arguments = (struct arguments){0};
}
