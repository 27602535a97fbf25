#include "engine/storage/recording_header_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/base64.h"
#include "base/memory.h"
#include "base/token.h"

enum { BYTES_A_LINE = 54, MOST_SETTINGS = 100 };

/* Version 1 knew only Centipede, and has neither levels nor escapes. */
int recording_header_format_version(const struct recording_header *header)
{
    return strcmp(header->game, "centipede") == 0 ? 1 : 2;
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
    char *word = memory_copy_string(token_next(cursor)), *to = word;
    bool is_valid = *word != '\0';
    for (const char *at = word; is_valid && *at; at++) {
        uint64_t byte = (unsigned char)*at;
        if (*at == '%') {
            is_valid = at[1] && token_to_hex((const char[]){at[1], at[2], '\0'}, 2, &byte) && byte;
            at += is_valid ? 2 : 0;
        }
        *to++ = (char)byte;
    }
    *to = '\0';
    if (is_valid)
        return word;
    free(word);
    return NULL;
}

static void write_level(const struct recording_header *header, FILE *out)
{
    fputs(header->is_embedded ? "file " : "level ", out);
    write_word(header->level, out);
    fputc('\n', out);
    for (size_t done = 0; done < header->size; done += BYTES_A_LINE) {
        const size_t left = header->size - done;
        fputs("data ", out);
        base64_write(header->bytes + done, left < BYTES_A_LINE ? left : BYTES_A_LINE, out);
        fputc('\n', out);
    }
}

void recording_header_write(const struct recording_header *header, FILE *out)
{
    fprintf(out, "game %s %d\n", header->game, header->revision);
    for (size_t i = 0; i < header->setting_count; i++) {
        const struct recording_setting *setting = &header->settings[i];
        fprintf(out, "%s%s ", setting->is_default ? "default " : "", setting->name);
        write_word(setting->value, out);
        fputc('\n', out);
    }
    if (header->level)
        write_level(header, out);
}

static void to_lower_case(char *text)
{
    for (; *text; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text += 'a' - 'A';
}

static bool parse_game(struct recording_header *header, char *cursor, struct error *err)
{
    int64_t revision;
    if (header->game[0] || !token_copy(header->game, sizeof header->game, token_next(&cursor)) ||
        !token_to_integer(token_next(&cursor), 1, INT32_MAX, &revision) || *token_next(&cursor))
        return error_set(err, "expected one line \"game NAME REVISION\"");
    to_lower_case(header->game);
    header->revision = (int)revision;
    return true;
}

static bool parse_level(struct recording_header *header, bool is_embedded, char *cursor,
                        struct error *err)
{
    if (header->level || !(header->level = read_word(&cursor)) || *token_next(&cursor))
        return error_set(err, "expected one line \"level NAME\" or \"file NAME\"");
    header->is_embedded = is_embedded;
    return true;
}

static bool parse_data(struct recording_header *header, char *cursor, struct error *err)
{
    if (!header->is_embedded)
        return error_set(err, "data must come after a line \"file NAME\"");
    const char *word = token_next(&cursor);
    size_t added;
    header->bytes =
        memory_reserve(header->bytes, &header->capacity, header->size + strlen(word) + 1, 1);
    if (!base64_decode(word, header->bytes + header->size, &added) || *token_next(&cursor))
        return error_set(err, "the level's data is damaged; expected one word of base64");
    header->size += added;
    return true;
}

static bool parse_setting(struct recording_header *header, const char *first, char *cursor,
                          int line, struct error *err)
{
    if (header->setting_count == MOST_SETTINGS)
        return error_set(err, "more than %d settings", MOST_SETTINGS);
    const bool is_default = token_is(first, "default");
    char *name = memory_copy_string(is_default ? token_next(&cursor) : first);
    char *value = read_word(&cursor);
    const bool is_valid = value && !*token_next(&cursor);
    to_lower_case(name);
    if (is_valid)
        recording_header_add_setting(header, name, value, is_default, line);
    free(name);
    free(value);
    return is_valid || error_set(err, "expected a setting and its value, such as \"lives 3\"");
}

bool recording_header_parse_line(struct recording_header *header, const char *first, char *rest,
                                 int line, struct error *err)
{
    if (token_is(first, "game"))
        return parse_game(header, rest, err);
    if (token_is(first, "level") || token_is(first, "file"))
        return parse_level(header, token_is(first, "file"), rest, err);
    if (token_is(first, "data"))
        return parse_data(header, rest, err);
    return parse_setting(header, first, rest, line, err);
}
