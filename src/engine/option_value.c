#include "engine/option_value.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/suggest.h"

enum { LONGEST_VALUE = 128 };

static bool check_bounds(const struct option_spec *spec, double number, struct error *err)
{
    const char *unit = spec->kind == OPTION_ANGLE ? " degrees" : "";
    if (number <= spec->most && (spec->above_least ? number > spec->least : number >= spec->least))
        return true;
    return error_set(err, "%s%s is out of range; it must be %s %s and at most %s%s",
                     number_brief(number, 9).text, unit, spec->above_least ? "above" : "at least",
                     number_brief(spec->least, 6).text, number_brief(spec->most, 6).text, unit);
}

static bool parse_number(const struct option_spec *spec, const char *text, bool decimal_comma,
                         double *number, struct error *err)
{
    const bool is_whole = spec->kind == OPTION_INTEGER || spec->kind == OPTION_SIZE;
    if (!(decimal_comma && !is_whole ? number_parse_comma : number_parse)(text, number, err))
        return false;
    if (is_whole && *number != floor(*number))
        return error_set(err, "'%s' is not a whole number", text);
    return check_bounds(spec, *number, err);
}

static bool cut_suffix(char *text, const char *suffix)
{
    size_t length = strlen(text);
    if (length <= strlen(suffix) || strcasecmp(text + length - strlen(suffix), suffix) != 0)
        return false;
    for (length -= strlen(suffix); length > 0 && text[length - 1] == ' ';)
        length--;
    text[length] = '\0';
    return true;
}

static bool parse_angle(const struct option_spec *spec, char *text, bool decimal_comma,
                        double *radians, struct error *err)
{
    cut_suffix(text, "/s");
    const bool in_radians = cut_suffix(text, "rad");
    if (!in_radians && !cut_suffix(text, "deg"))
        cut_suffix(text, "\xc2\xb0");
    double typed;
    if (!(decimal_comma ? number_parse_comma : number_parse)(text, &typed, err))
        return false;
    *radians = in_radians ? typed : to_radians(typed);
    return check_bounds(spec, in_radians ? to_degrees(typed) : typed, err);
}

/* If blanks or a semicolon separate the two numbers, a comma is a decimal comma. */
static bool parse_two(const struct option_spec *spec, char *text, double *numbers,
                      struct error *err)
{
    char *gap = spec->kind == OPTION_SIZE ? strpbrk(text, "xX") : NULL;
    if (!gap)
        gap = strpbrk(text, " \t;");
    if (!gap && spec->kind == OPTION_PAIR)
        gap = strchr(text, ',');
    if (!gap)
        return error_set(err, "'%s' is not two numbers; write %s", text, spec->value_name);
    const char *second = gap + 1 + strspn(gap + 1, " \t,;");
    for (*gap = '\0'; gap > text && strchr(" \t,", gap[-1]);)
        *--gap = '\0';
    const bool decimal_comma = second > gap + 1 || !strchr(second, ',') || strchr(text, ',');
    return parse_number(spec, text, decimal_comma, &numbers[0], err) &&
           parse_number(spec, second, decimal_comma, &numbers[1], err);
}

static int index_among(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

static bool parse_choice(const struct option_spec *spec, const char *text, double *number,
                         struct error *err)
{
    *number = index_among(text, spec->choices);
    if (*number >= 0)
        return true;
    const char *nearest = suggest_among(text, spec->choices);
    char list[256] = "";
    for (const char *const *choice = spec->choices; *choice; choice++) {
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s",
                 !used       ? ""
                 : choice[1] ? ", "
                             : " or ",
                 *choice);
    }
    if (nearest)
        return error_set(err, "'%s' is not one of %s; did you mean '%s'?", text, list, nearest);
    return error_set(err, "'%s' is not one of %s", text, list);
}

/* The second number is the choice, for a flag that has them. Plain "on" is the implied one. */
static bool parse_flag(const struct option_spec *spec, const char *text, double *numbers,
                       struct error *err)
{
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};
    const int index = *text ? index_among(text, words) : 1;
    numbers[0] = index < 0 || index % 2;
    if (spec->choices && spec->implied)
        return parse_choice(spec, index < 0 ? text : spec->implied, &numbers[1], err);
    return index >= 0 || error_set(err, "'%s' is neither on nor off", text);
}

static bool parse_seed(const char *text, uint64_t *seed, struct error *err)
{
    errno = 0;
    *seed = strtoull(text, NULL, 10);
    if (errno == 0 && text[strspn(text, "0123456789")] == '\0')
        return true;
    return error_set(err, "'%s' is not a whole number from 0 to 18446744073709551615", text);
}

bool option_value_parse(const struct option_spec *spec, const char *text, bool decimal_comma,
                        struct option_value *value, struct error *err)
{
    *value = (struct option_value){0};
    if (!*text && spec->implied)
        text = spec->implied;
    if (!*text && spec->kind != OPTION_FLAG)
        return error_set(err, "has no value; write %s after it",
                         spec->value_name ? spec->value_name : "one");
    if (spec->kind == OPTION_TEXT || spec->kind == OPTION_PATH)
        return true;

    char copy[LONGEST_VALUE];
    if (snprintf(copy, sizeof copy, "%s", text) >= LONGEST_VALUE)
        return error_set(err, "'%.20s...' is too long", text);
    switch (spec->kind) {
    case OPTION_FLAG:
        return parse_flag(spec, copy, value->numbers, err);
    case OPTION_ANGLE:
        return parse_angle(spec, copy, decimal_comma, value->numbers, err);
    case OPTION_CHOICE:
        return parse_choice(spec, copy, value->numbers, err);
    case OPTION_PAIR:
    case OPTION_SIZE:
        return parse_two(spec, copy, value->numbers, err);
    case OPTION_SEED:
        return parse_seed(copy, &value->seed, err);
    default:
        return parse_number(spec, copy, decimal_comma, value->numbers, err);
    }
}
