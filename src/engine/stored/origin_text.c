#include "engine/stored/origin_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/base64.h"
#include "base/memory.h"
#include "engine/stored/stored.h"

enum { BYTES_A_LINE = 54, MOST_SETTINGS = 100 };

/* Version 1 knew only Centipede, and has neither levels nor escapes. */
int origin_format_version(const struct origin *origin)
{
    return strcmp(origin->game, "centipede") == 0 ? 1 : 2;
}

/* As one word of ASCII, with %XX for each byte that would not survive in it. */
static void write_word(const char *text, FILE *out)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        fprintf(out, *at <= ' ' || *at > '~' || *at == '#' || *at == '%' ? "%%%02X" : "%c", *at);
}

/* The next word, with its escapes undone. Null if there is none, or it is damaged. */
static char *read_word(char **cursor)
{
    char *word = memory_copy_string(stored_word(cursor)), *to = word;
    bool is_sound = *word != '\0';
    for (const char *at = word; is_sound && *at; at++) {
        uint64_t byte = (unsigned char)*at;
        if (*at == '%') {
            is_sound = at[1] && stored_hex((const char[]){at[1], at[2], '\0'}, 2, &byte) && byte;
            at += is_sound ? 2 : 0;
        }
        *to++ = (char)byte;
    }
    *to = '\0';
    if (is_sound)
        return word;
    free(word);
    return NULL;
}

static void write_level(const struct origin *origin, FILE *out)
{
    fputs(origin->is_carried ? "file " : "level ", out);
    write_word(origin->level, out);
    fputc('\n', out);
    for (size_t done = 0; done < origin->size; done += BYTES_A_LINE) {
        const size_t left = origin->size - done;
        fputs("data ", out);
        base64_write(origin->bytes + done, left < BYTES_A_LINE ? left : BYTES_A_LINE, out);
        fputc('\n', out);
    }
}

void origin_write(const struct origin *origin, FILE *out)
{
    fprintf(out, "game %s %d\n", origin->game, origin->revision);
    for (size_t i = 0; i < origin->setting_count; i++) {
        const struct origin_setting *setting = &origin->settings[i];
        fprintf(out, "%s%s ", setting->yields_to_level ? "default " : "", setting->name);
        write_word(setting->value, out);
        fputc('\n', out);
    }
    if (origin->level)
        write_level(origin, out);
}

static void to_lower_case(char *text)
{
    for (; *text; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text += 'a' - 'A';
}

static bool parse_game(struct origin *origin, char *cursor, struct error *err)
{
    int64_t revision;
    if (origin->game[0] || !stored_copy(origin->game, sizeof origin->game, stored_word(&cursor)) ||
        !stored_integer(stored_word(&cursor), 1, INT32_MAX, &revision) || *stored_word(&cursor))
        return error_set(err, "expected one line \"game NAME REVISION\"");
    to_lower_case(origin->game);
    origin->revision = (int)revision;
    return true;
}

static bool parse_level(struct origin *origin, bool is_carried, char *cursor, struct error *err)
{
    if (origin->level || !(origin->level = read_word(&cursor)) || *stored_word(&cursor))
        return error_set(err, "expected one line \"level NAME\" or \"file NAME\"");
    origin->is_carried = is_carried;
    return true;
}

static bool parse_data(struct origin *origin, char *cursor, struct error *err)
{
    if (!origin->is_carried)
        return error_set(err, "data must come after a line \"file NAME\"");
    const char *word = stored_word(&cursor);
    size_t added;
    origin->bytes =
        memory_reserve(origin->bytes, &origin->capacity, origin->size + strlen(word) + 1, 1);
    if (!base64_decode(word, origin->bytes + origin->size, &added) || *stored_word(&cursor))
        return error_set(err, "the level's data is damaged; expected one word of base64");
    origin->size += added;
    return true;
}

static bool parse_setting(struct origin *origin, const char *first, char *cursor, int line,
                          struct error *err)
{
    if (origin->setting_count == MOST_SETTINGS)
        return error_set(err, "more than %d settings", MOST_SETTINGS);
    const bool yields = stored_is(first, "default");
    char *name = memory_copy_string(yields ? stored_word(&cursor) : first);
    char *value = read_word(&cursor);
    const bool is_sound = value && !*stored_word(&cursor);
    to_lower_case(name);
    if (is_sound)
        origin_add_setting(origin, name, value, yields, line);
    free(name);
    free(value);
    return is_sound || error_set(err, "expected a setting and its value, such as \"lives 3\"");
}

bool origin_parse_line(struct origin *origin, const char *first, char *rest, int line,
                       struct error *err)
{
    if (stored_is(first, "game"))
        return parse_game(origin, rest, err);
    if (stored_is(first, "level") || stored_is(first, "file"))
        return parse_level(origin, stored_is(first, "file"), rest, err);
    if (stored_is(first, "data"))
        return parse_data(origin, rest, err);
    return parse_setting(origin, first, rest, line, err);
}
