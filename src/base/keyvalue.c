#include "base/keyvalue.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/suggest.h"

static const char blanks[] = " \t\f\v";

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* Returns what follows the key, or null if there is none. */
static const char *read_key(const char *at, struct keyvalue *pair)
{
    size_t length = 0;
    if (!is_letter(*at))
        return NULL;
    for (; is_letter(*at) || isdigit((unsigned char)*at) || *at == '_' || *at == '-'; at++) {
        if (length + 1 == sizeof pair->key)
            return NULL;
        pair->key[length++] = (char)(*at == '_' ? '-' : *at | (is_letter(*at) ? 0x20 : 0));
    }
    pair->key[length] = '\0';
    return *at == '\0' || strchr(" \t=:#", *at) ? at : NULL;
}

/* A # within a word, or within quotes, starts no comment. */
static size_t value_length(const char *at)
{
    size_t length = 0;
    while (at[length] && !(at[length] == '#' && (length == 0 || !is_letter(at[length - 1]))))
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

static bool holds_only_numbers(const struct keyvalue *pair)
{
    char *words[16];
    struct keyvalue copy = *pair;
    const size_t count = split_words(copy.value, " \t;,", words, COUNT_OF(words));
    for (size_t i = 0; i < count && i < COUNT_OF(words); i++)
        if (!number_is_meant(words[i]))
            return false;
    return count > 0;
}

/* "Level 3" is a title; "weight 3" is a setting that would be lost. */
static bool is_numbered_title(const struct keyvalue *pair)
{
    static const char *const nouns[] = {"level", "board",   "scenario", "terrain", "map",  "maze",
                                        "run",   "example", "figure",   "table",   "test", "stage"};
    for (size_t i = 0; i < COUNT_OF(nouns); i++)
        if (strcmp(pair->key, nouns[i]) == 0)
            return !strpbrk(pair->value, blanks);
    return false;
}

bool keyvalue_looks_like_setting(const struct line *line)
{
    enum { MOST_WORDS = 3 };
    const char *at = line->text + strspn(line->text, blanks);
    const bool is_small = islower((unsigned char)*at);
    for (int words = 0; words < MOST_WORDS && is_letter(*at); words++) {
        at += strcspn(at, " \t=:");
        at += strspn(at, blanks);
        const bool has_sign = *at == '=' || *at == ':';
        at += has_sign ? 1 + strspn(at + 1, blanks) : 0;
        if (isdigit((unsigned char)at[strspn(at, "+-.(")]))
            return is_small || has_sign;
        if (has_sign)
            return false;
    }
    return false;
}

bool keyvalue_pass_over(const struct line *line, bool outside, const char *const *keys,
                        struct error *err)
{
    struct keyvalue pair;
    const char *start = line->text + strspn(line->text, blanks);
    if (line_is_idle(line))
        return true;
    if (!keyvalue_split(line, &pair))
        return (outside && !isdigit((unsigned char)*start)) ||
               line_error(line, err, "'%.40s' is not a 'key value' line; start a comment with #",
                          start);

    const char *nearest = suggest_among(pair.key, keys);
    const bool is_setting = holds_only_numbers(&pair) && !is_numbered_title(&pair);
    const bool is_near_miss = nearest && !strpbrk(pair.value, blanks) && !isupper(*start);
    if (outside && !is_setting && !is_near_miss)
        return true;
    if (nearest)
        return line_error(line, err, "unknown key '%s'; did you mean '%s'?", pair.key, nearest);
    return line_error(line, err, "unknown key '%s'; remove it, or start a comment with #",
                      pair.key);
}
