#include "formats/maze_text/json_repair.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_LINES_BEFORE = 8, MOST_START_BYTES = 200 };

struct repairer {
    char *bytes;
    size_t size, capacity;
    size_t comma; /* one more than the place of a comma that no value has followed yet, or 0 */
    int depth;
    bool is_in_comment, has_ended;
};

static void put(struct repairer *out, const char *bytes, size_t count)
{
    out->bytes = memory_reserve(out->bytes, &out->capacity, out->size + count + 1, 1);
    memcpy(out->bytes + out->size, bytes, count);
    out->size += count;
    out->bytes[out->size] = '\0';
}

static const char *put_string(struct repairer *out, const char *at)
{
    const char quote = *at++;
    put(out, "\"", 1);
    for (; *at && *at != quote; at++) {
        const bool is_escaped = *at == '\\' && at[1];
        at += is_escaped;
        if (*at == '"' || (is_escaped && *at != '\''))
            put(out, "\\", 1);
        put(out, at, 1);
    }
    put(out, "\"", *at != '\0');
    return at + (*at != '\0');
}

/* A word before a colon is a key. */
static const char *put_word(struct repairer *out, const char *at)
{
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_')
        length++;
    const bool is_key = at[length + strspn(at + length, " ")] == ':';
    put(out, "\"", is_key);
    if (!is_key && length == 4 && strncmp(at, "None", length) == 0) {
        put(out, "null", length);
    } else {
        put(out, &(char){(char)(is_key ? *at : tolower((unsigned char)*at))}, 1);
        put(out, at + 1, length - 1);
    }
    put(out, "\"", is_key);
    return at + length;
}

static void put_punctuation(struct repairer *out, char sign)
{
    const bool closes = strchr("]})", sign);
    if (closes && out->comma)
        out->bytes[out->comma - 1] = ' ';
    put(out, sign == '(' ? "[" : sign == ')' ? "]" : &sign, 1);
    out->depth += (strchr("[{(", sign) != NULL) - closes;
    out->has_ended = out->depth == 0;
}

/* Stops once `most` bytes have been written. */
static void put_line(struct repairer *out, const char *at, size_t most)
{
    while (*at && !out->has_ended && out->size < most) {
        if (out->is_in_comment || strncmp(at, "/*", 2) == 0) {
            const char *end = strstr(at, "*/");
            out->is_in_comment = !end;
            at = end ? end + 2 : "";
        } else if (*at == '#' || strncmp(at, "//", 2) == 0) {
            break;
        } else if (*at == ' ' || *at == '\t' || (out->depth == 0 && *at != '{' && *at != '[')) {
            put(out, " ", 1);
            at++;
        } else {
            const bool is_comma = *at == ',';
            if (*at == '"' || *at == '\'')
                at = put_string(out, at);
            else if (isalpha((unsigned char)*at) || *at == '_')
                at = put_word(out, at);
            else
                put_punctuation(out, *at++);
            out->comma = is_comma ? out->size : 0;
        }
    }
    put(out, "\n", 1);
}

struct input json_repair(const struct text *text)
{
    struct repairer out = {0};
    put(&out, "", 0);
    for (size_t i = 0; i < text->count; i++)
        put_line(&out, text->lines[i].text, SIZE_MAX);
    return (struct input){.name = memory_copy_string(text->path),
                          .bytes = (unsigned char *)out.bytes,
                          .size = out.size,
                          .title = text->count > 0 ? text->lines[0].title : NULL};
}

void json_repair_start(const struct text *text, char *start, size_t size)
{
    struct repairer out = {0};
    size_t length = 0;
    for (size_t i = 0; i < text->count && length + 1 < size && !out.has_ended &&
                       (out.depth > 0 || i < MOST_LINES_BEFORE);
         i++) {
        out.size = out.comma = 0;
        put_line(&out, text->lines[i].text, MOST_START_BYTES);
        for (const char *at = out.bytes; *at && length + 1 < size; at++)
            if (!isspace((unsigned char)*at))
                start[length++] = *at;
    }
    start[length] = '\0';
    free(out.bytes);
}
