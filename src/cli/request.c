#include "cli/request.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define BLANKS " \t\r\n"

static const char *const host_options[] = {"kiosk", "confine", "request",  "state-dir",
                                           "name",  "idle",    "max-disk", NULL};

/* Cuts out one word, in place. Quotes group, as in a shell; nothing else is special. */
static char *cut_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, BLANKS), *in = word, *out = word;
    if (!*word)
        return NULL;
    for (char quote = '\0'; *in && (quote || !strchr(BLANKS, *in)); in++) {
        if (*in == quote)
            quote = '\0';
        else if (!quote && (*in == '\'' || *in == '"'))
            quote = *in;
        else
            *out++ = *in;
    }
    *cursor = *in ? in + 1 : in;
    *out = '\0';
    return word;
}

/* Whether `word` is --NAME or --NAME=VALUE. */
static bool gives_option(const char *word, const char *name)
{
    return strncmp(word, "--", 2) == 0 && strcspn(word + 2, "=") == strlen(name) &&
           strncmp(word + 2, name, strlen(name)) == 0;
}

static bool check_visitor_words(const char *const *words, struct error *err)
{
    struct arguments asked;
    bool ok = arguments_parse(&asked, words, err);
    /* The words are searched, not the options, since an empty --name sets no option. */
    for (const char *const *word = words; ok && *word; word++)
        for (const char *const *name = host_options; ok && *name; name++)
            if (gives_option(*word, *name))
                ok = error_set(err, "only the host may give --%s", *name);
    for (size_t i = 0; ok && i < options_count(asked.options); i++) {
        const struct option_spec *spec = options_spec_at(asked.options, i);
        if (spec->kind == OPTION_PATH && options_has(asked.options, spec->name))
            ok = error_set(err, "--kiosk opens no files; leave out --%s", spec->name);
    }
    arguments_free(&asked);
    return ok;
}

bool request_apply(struct request *request, struct arguments *arguments,
                   const char *const *host_words, struct error *err)
{
    *request = (struct request){0};
    const char *text = options_text(arguments->options, "request");
    if (!text || arguments->mode)
        return true;
    if (!options_flag(arguments->options, "kiosk"))
        return error_set(err, "--request is for a visitor's command; add --kiosk");
    if (strstr(text, "mosh-server"))
        return error_set(err, "mosh is not served here; connect with ssh");

    size_t count = 0;
    while (host_words[count])
        count++;
    request->text = memory_copy_string(text);
    request->words = memory_new(count + strlen(text) + 1, sizeof *request->words);
    memcpy(request->words, host_words, count * sizeof *host_words);
    const char **asked = request->words + count;
    char *cursor = request->text;
    size_t asked_count = 0;
    for (const char *word; (word = cut_word(&cursor));)
        if (asked_count > 0 || strcmp(word, "cellcade") != 0) /* as in "ssh host cellcade who" */
            asked[asked_count++] = word;
    if (!check_visitor_words(asked, err))
        return false;
    arguments_free(arguments);
    return arguments_parse(arguments, request->words, err);
}

void request_free(struct request *request)
{
    free(request->words);
    free(request->text);
    *request = (struct request){0};
}
