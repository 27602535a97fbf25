#include "engine/report.h"

#include <inttypes.h>

#include "base/number.h"
#include "base/utf8.h"

/* All but printable ASCII is escaped, so that the output is safe on a terminal in any locale. */
static void write_string(const char *text, FILE *out)
{
    fputc('"', out);
    while (*text) {
        const uint32_t code = utf8_next(&text);
        if (code == '"' || code == '\\')
            fprintf(out, "\\%c", (char)code);
        else if (code >= ' ' && code <= '~')
            fputc((int)code, out);
        else if (code < 0x10000)
            fprintf(out, "\\u%04" PRIx32, code);
        else
            fprintf(out, "\\u%04" PRIx32 "\\u%04" PRIx32, 0xd800 + ((code - 0x10000) >> 10),
                    0xdc00 + (code & 0x3ff));
    }
    fputc('"', out);
}

/* Members of the outermost object have a line each. */
static void begin_value(struct json *json, const char *key)
{
    if (json->needs_comma)
        fputs(json->depth > 1 ? ", " : ",", json->out);
    if (json->depth == 1)
        fputs("\n  ", json->out);
    if (key) {
        write_string(key, json->out);
        fputs(": ", json->out);
    }
    json->needs_comma = true;
}

static void open_with(struct json *json, const char *key, char bracket)
{
    begin_value(json, key);
    fputc(bracket, json->out);
    json->depth++;
    json->needs_comma = false;
}

static void close_with(struct json *json, char bracket)
{
    fputc(bracket, json->out);
    json->depth--;
    json->needs_comma = true;
}

struct json json_begin(FILE *out)
{
    struct json json = {.out = out};
    open_with(&json, NULL, '{');
    return json;
}

struct json json_begin_line(FILE *out)
{
    struct json json = json_begin(out);
    json.depth++;
    return json;
}

void json_end(struct json *json)
{
    fputs("\n}\n", json->out);
}

void json_open_object(struct json *json, const char *key)
{
    open_with(json, key, '{');
}

void json_close_object(struct json *json)
{
    close_with(json, '}');
}

void json_open_array(struct json *json, const char *key)
{
    open_with(json, key, '[');
}

void json_close_array(struct json *json)
{
    close_with(json, ']');
}

void json_null(struct json *json, const char *key)
{
    begin_value(json, key);
    fputs("null", json->out);
}

void json_bool(struct json *json, const char *key, bool value)
{
    begin_value(json, key);
    fputs(value ? "true" : "false", json->out);
}

void json_integer(struct json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    fprintf(json->out, "%" PRId64, value);
}

void json_unsigned(struct json *json, const char *key, uint64_t value)
{
    begin_value(json, key);
    fprintf(json->out, "%" PRIu64, value);
}

void json_number(struct json *json, const char *key, double value)
{
    begin_value(json, key);
    fputs(isfinite(value) ? number_precise(value).text : "null", json->out);
}

void json_string(struct json *json, const char *key, const char *value)
{
    begin_value(json, key);
    if (value)
        write_string(value, json->out);
    else
        fputs("null", json->out);
}

void json_pair(struct json *json, const char *key, struct vec2 value)
{
    json_open_array(json, key);
    json_number(json, NULL, value.x);
    json_number(json, NULL, value.y);
    json_close_array(json);
}

void json_point(struct json *json, const char *key, struct point value)
{
    json_pair(json, key, vec2(value.x, value.y));
}
