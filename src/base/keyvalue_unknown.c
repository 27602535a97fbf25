/* Tells whether a line that no reader knows is a mistyped setting, or a title to be passed over. */
#include "base/keyvalue.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/suggest.h"

static const char blanks[] = " \t\f\v";

enum { MOST_KEY_WORDS = 3 };

static const char number_signs[] = "0123456789+-.,;() \t";

/* A line as words and then a value that starts with a number. */
struct phrase {
    char words[MOST_KEY_WORDS][24]; /* in lower case */
    int count;
    char key[80];      /* the words with hyphens between */
    const char *value; /* or null if the line has no such form */
    bool is_capitalised, has_sign;
};

static struct phrase phrase_of(const struct line *line)
{
    const char *at = line->text + strspn(line->text, blanks);
    struct phrase phrase = {.is_capitalised =
                                isupper((unsigned char)at[0]) && !isupper((unsigned char)at[1])};
    while (phrase.count < MOST_KEY_WORDS && text_is_ascii_letter(*at) && !phrase.has_sign) {
        char *word = phrase.words[phrase.count];
        const size_t length = strcspn(at, " \t=:");
        for (size_t i = 0; i < length && i + 1 < sizeof *phrase.words; i++)
            word[i] = (char)(at[i] == '_' ? '-' : tolower((unsigned char)at[i]));
        const size_t used = strlen(phrase.key);
        snprintf(phrase.key + used, sizeof phrase.key - used, "%s%.23s",
                 phrase.count++ > 0 ? "-" : "", word);
        at += length + strspn(at + length, blanks);
        phrase.has_sign = *at == '=' || *at == ':';
        at += phrase.has_sign ? 1 + strspn(at + 1, blanks) : 0;
    }
    if (phrase.count > 0 && isdigit((unsigned char)at[strspn(at, "+-.(")]))
        phrase.value = at;
    return phrase;
}

static bool is_whole_number(const char *value)
{
    const char *rest = value + strspn(value, "0123456789");
    return !rest[strspn(rest, blanks)];
}

/* Numbers, and then nothing but perhaps a unit or a comment. */
static bool is_quantity(const char *value)
{
    static const char *const units[] = {"ms", "s", "sec", "m",   "mm",      "cm",  "km", "kg",
                                        "g",  "N", "Nm",  "deg", "degrees", "rad", "Hz", "seconds"};
    const char *unit = value + strspn(value, number_signs);
    for (const char *at = value + 1; at < unit; at++)
        if (*at == '-' && isdigit((unsigned char)at[-1]))
            return false; /* a date */
    if ((*unit == 'e' || *unit == 'x') && isdigit((unsigned char)unit[1 + (unit[1] == '-')]))
        unit += 1 + strspn(unit + 1, "0123456789-. \t");
    const size_t length = strcspn(unit, " \t#");
    const char after = unit[length + strspn(unit + length, blanks)];
    bool is_unit = length == 0 || *unit == '%' || memchr(unit, '/', length);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        is_unit |= strlen(units[i]) == length && strncmp(unit, units[i], length) == 0;
    return is_unit && (after == '\0' || after == '#');
}

/* "level 3" is a title, though "weight 3" is a setting that would be lost. */
static bool is_numbered_title(const struct phrase *phrase)
{
    static const char *const nouns[] = {"level", "board",   "scenario", "terrain", "map",  "maze",
                                        "run",   "example", "figure",   "table",   "test", "stage"};
    for (size_t i = 0; i < COUNT_OF(nouns); i++)
        if (strcmp(phrase->words[phrase->count - 1], nouns[i]) == 0)
            return !strpbrk(phrase->value, blanks) || is_whole_number(phrase->value);
    return is_whole_number(phrase->value) && !phrase->has_sign &&
           (phrase->is_capitalised || phrase->count > 1);
}

bool keyvalue_looks_like_setting(const struct line *line)
{
    const struct phrase phrase = phrase_of(line);
    if (!phrase.value || !is_quantity(phrase.value) || is_numbered_title(&phrase))
        return false;
    const bool has_unit = phrase.value[strspn(phrase.value, number_signs)] != '\0';
    return !phrase.is_capitalised || (phrase.count == 1 && !has_unit);
}

/* The first key that has this word in it, as "max-speed" has "speed". */
static const char *key_with_word(const char *word, const char *const *keys)
{
    const size_t length = strlen(word);
    for (; *keys && length >= 4; keys++)
        for (const char *at = *keys; (at = strstr(at, word)); at++)
            if ((at == *keys || at[-1] == '-') && (at[length] == '\0' || at[length] == '-'))
                return *keys;
    return NULL;
}

/* The key that a phrase with a quantity was meant to have, or null. A capital is a sign of a title,
 * so then only a slip of one letter in a long name counts. */
static const char *meant_key(const struct phrase *phrase, const char *const *keys)
{
    struct suggestion nearest = suggestion_for(phrase->key);
    for (const char *const *key = keys; *key; key++)
        suggestion_consider(&nearest, *key);
    if (phrase->is_capitalised)
        return nearest.best && nearest.distance <= 1 && strlen(phrase->key) >= 5 ? nearest.best
                                                                                 : NULL;
    return nearest.best || phrase->count == 1
               ? nearest.best
               : key_with_word(phrase->words[phrase->count - 1], keys);
}

static bool refuse_key(const struct line *line, const char *key, const char *nearest,
                       struct error *err)
{
    if (nearest)
        return line_error(line, err, "unknown key '%s'; did you mean '%s'?", key, nearest);
    return line_error(line, err, "unknown key '%s'; remove it, or start a comment with #", key);
}

static bool refuse_phrase(const struct line *line, const struct phrase *phrase, const char *nearest,
                          struct error *err)
{
    char typed[sizeof phrase->key];
    snprintf(typed, sizeof typed, "%s%s%s%s%s", phrase->words[0], phrase->count > 1 ? " " : "",
             phrase->words[1], phrase->count > 2 ? " " : "", phrase->words[2]);
    return refuse_key(line, typed, nearest, err);
}

bool keyvalue_judge_unknown(const struct line *line, bool outside, const char *const *keys,
                            struct error *err)
{
    struct keyvalue pair;
    const char *start = line->text + strspn(line->text, blanks);
    /* Some programs name a table's separator above it, for Excel. */
    if (line_is_blank_or_comment(line) || (strncmp(start, "sep=", 4) == 0 && strlen(start) == 5))
        return true;
    if (keyvalue_split(line, &pair)) {
        const struct phrase phrase = phrase_of(line);
        const char *meant =
            phrase.value && is_quantity(phrase.value) ? meant_key(&phrase, keys) : NULL;
        if (meant || keyvalue_looks_like_setting(line))
            return refuse_phrase(line, &phrase, meant ? meant : suggest_among(phrase.key, keys),
                                 err);
        const char *nearest = suggest_among(pair.key, keys);
        const bool is_near_miss =
            nearest && !strpbrk(pair.value, blanks) && !isupper((unsigned char)*start);
        if (!outside || is_near_miss)
            return refuse_key(line, pair.key, nearest, err);
    } else if (!outside || isdigit((unsigned char)*start)) {
        return line_error(line, err, "'%.40s' is not a 'key value' line; start a comment with #",
                          start);
    }
    line_add_to_title(line, start);
    return true;
}

bool keyvalue_take_title(const struct line *line, const char *const *keys, struct error *err)
{
    if (!isdigit((unsigned char)line->text[strspn(line->text, blanks)]))
        return keyvalue_judge_unknown(line, true, keys, err);
    line_add_to_title(line, line->text);
    return true;
}
