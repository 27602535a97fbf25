#include "base/keyvalue.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/number.h"

static const char blanks[] = " \t\f\v";

/* Returns what follows the key, or null if there is none. */
static const char *read_key(const char *at, struct keyvalue *pair)
{
    size_t length = 0;
    if (!text_is_ascii_letter(*at))
        return NULL;
    for (; text_is_ascii_letter(*at) || isdigit((unsigned char)*at) || *at == '_' || *at == '-';
         at++) {
        if (length + 1 == sizeof pair->key)
            return NULL;
        pair->key[length++] =
            (char)(*at == '_' ? '-' : *at | (text_is_ascii_letter(*at) ? 0x20 : 0));
    }
    pair->key[length] = '\0';
    return *at == '\0' || strchr(" \t=:#", *at) ? at : NULL;
}

/* A # within a word, or within quotes, starts no comment. */
static size_t value_length(const char *at)
{
    size_t length = 0;
    while (at[length] &&
           !(at[length] == '#' && (length == 0 || !text_is_ascii_letter(at[length - 1]))))
        length++;
    while (length > 0 && strchr(blanks, at[length - 1]))
        length--;
    return length;
}

bool keyvalue_split(const struct line *line, struct keyvalue *pair)
{
    pair->line = line;
    const char *at = read_key(line->text + strspn(line->text, blanks), pair);
    if (!at)
        return false;
    at += strspn(at, blanks);
    if (*at == '=' || *at == ':')
        at += 1 + strspn(at + 1, blanks);

    size_t length = value_length(at);
    const char *closing = *at == '"' ? strchr(at + 1, '"') : NULL;
    if (closing && value_length(closing + 1) == 0)
        length = (size_t)(closing - ++at);
    pair->is_cut = length >= sizeof pair->value;
    if (pair->is_cut)
        length = sizeof pair->value - 1;
    memcpy(pair->value, at, length);
    pair->value[length] = '\0';
    return true;
}

/* Returns how many words there are; `words` gets the first `most`. A comma may end a word. */
static size_t split_words(char *text, const char *separators, char **words, size_t most)
{
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        char *last = word + strlen(word) - 1;
        if (*last == ',')
            *last = '\0';
        if (*word && count++ < most)
            words[count - 1] = word;
    }
    return count;
}

bool keyvalue_numbers(const struct keyvalue *pair, double *numbers, size_t count, const char *usage,
                      struct error *err)
{
    /* Commas are decimal unless only taking them as separators gives enough numbers. */
    char *words[16];
    struct keyvalue copy = *pair;
    size_t found = split_words(copy.value, " \t;", words, COUNT_OF(words));
    if (found == 1 && count > 1) {
        copy = *pair;
        found = split_words(copy.value, " \t;,", words, COUNT_OF(words));
    }
    if (pair->is_cut || found != count || count > COUNT_OF(words))
        return line_error(pair->line, err, "'%s' has %zu value%s but needs %zu; write '%s'",
                          pair->key, found, found == 1 ? "" : "s", count, usage);
    for (size_t i = 0; i < count; i++) {
        struct error cause;
        if (!number_parse_comma(words[i], &numbers[i], &cause))
            return line_error(pair->line, err, "%s: %.200s; write '%s'", pair->key, cause.message,
                              usage);
    }
    return true;
}
