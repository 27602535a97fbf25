#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

enum encoding { ENCODING_UTF8, ENCODING_LATIN1, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

enum { BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0, DOS_END_OF_FILE = 0x1a };

struct text_decoder {
    const unsigned char *at, *end;
    enum encoding encoding;
};

static bool is_utf8(const struct input *input)
{
    const char *end = (const char *)input->bytes + input->size;
    for (const char *at = (const char *)input->bytes; at < end;) {
        const char *start = at;
        if ((unsigned char)*at < 0x80)
            at++;
        else if (utf8_next(&at) == UTF8_INVALID && at == start + 1)
            return false;
    }
    return true;
}

static enum encoding detect_encoding(const struct input *input)
{
    const unsigned char *bytes = input->bytes;
    if (input->size >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe)
        return ENCODING_UTF16_LITTLE;
    if (input->size >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff)
        return ENCODING_UTF16_BIG;

    /* With no mark, UTF-16 shows by the zero half of each space, digit and line end. */
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < input->size && i < 65536; i++)
        zeros[i % 2] += bytes[i] == 0;
    if (input->size % 2 == 0 && zeros[0] + zeros[1] > 1 && (zeros[0] == 0 || zeros[1] == 0))
        return zeros[0] == 0 ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
    return is_utf8(input) ? ENCODING_UTF8 : ENCODING_LATIN1;
}

static uint32_t next_unit(struct text_decoder *decoder)
{
    if (decoder->end - decoder->at < 2) {
        decoder->at = decoder->end;
        return UTF8_INVALID;
    }
    const uint32_t first = *decoder->at++;
    const uint32_t second = *decoder->at++;
    return decoder->encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(struct text_decoder *decoder)
{
    const uint32_t high = next_unit(decoder);
    if (high < 0xd800 || high >= 0xe000)
        return high;
    struct text_decoder ahead = *decoder;
    const uint32_t low = next_unit(&ahead);
    if (high >= 0xdc00 || low < 0xdc00 || low >= 0xe000)
        return UTF8_INVALID;
    *decoder = ahead;
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static uint32_t next_character(struct text_decoder *decoder)
{
    if (decoder->encoding >= ENCODING_UTF16_LITTLE)
        return next_utf16(decoder);
    if (decoder->encoding == ENCODING_LATIN1 || *decoder->at < 0x80)
        return *decoder->at++;
    const char *at = (const char *)decoder->at;
    const uint32_t code = utf8_next(&at);
    decoder->at = (const unsigned char *)at;
    return code;
}

/* Fills the storage with UTF-8. Returns its length, which exceeds strlen() if it has zero bytes. */
static size_t transcode(struct text *text, const struct input *input)
{
    struct text_decoder decoder = {input->bytes, input->bytes + input->size,
                                   detect_encoding(input)};
    const size_t growth = decoder.encoding == ENCODING_UTF8 ? 1 : 2;
    text->storage = memory_resize(NULL, input->size + UTF8_LONGEST, growth);
    char *out = text->storage;
    while (decoder.at < decoder.end) {
        const uint32_t code = next_character(&decoder);
        if (code < 0x80)
            *out++ = (char)code;
        else if (code == NO_BREAK_SPACE)
            *out++ = ' ';
        else if (code != BYTE_ORDER_MARK)
            out += utf8_encode(code, out);
    }
    if (out > text->storage && out[-1] == DOS_END_OF_FILE)
        out--;
    *out = '\0';
    return (size_t)(out - text->storage);
}

/* CR CR LF, which a second conversion to DOS form leaves, is one line end too. */
static size_t line_end_length(const char *end)
{
    if (strncmp(end, "\r\r\n", 3) == 0)
        return 3;
    return strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0';
}

static void split_lines(struct text *text, struct input_title *title)
{
    /* Readers add `count` to this pointer, which C does not allow if it is null. */
    size_t capacity = 1;
    text->lines = memory_new(capacity, sizeof *text->lines);
    for (char *at = text->storage; *at;) {
        const size_t length = strcspn(at, "\r\n");
        const size_t ending = line_end_length(at + length);
        text->lines = memory_reserve(text->lines, &capacity, text->count + 1, sizeof *text->lines);
        text->lines[text->count] =
            (struct line){text->path, at, length, (int)text->count + 1, title};
        text->count++;
        at[length] = '\0';
        at += length + ending;
    }
}

bool text_decode(struct text *text, const struct input *input, struct error *err)
{
    *text = (struct text){.path = memory_copy_string(input->name)};
    const size_t length = transcode(text, input);
    if (strlen(text->storage) < length) {
        text_free(text);
        return error_set(err, "%s: is not text, since it has zero bytes; save it as plain text",
                         input->name);
    }
    split_lines(text, input->title);
    return true;
}

void text_free(struct text *text)
{
    free(text->lines);
    free(text->path);
    free(text->storage);
    *text = (struct text){0};
}

void text_copy_trimmed(char *copy, size_t size, const char *string)
{
    string += strspn(string, " \t");
    size_t length = strnlen(string, size - 1);
    while (length > 0 && (((unsigned char)string[length] & 0xc0) == 0x80 ||
                          string[length - 1] == ' ' || string[length - 1] == '\t'))
        length--;
    memcpy(copy, string, length);
    copy[length] = '\0';
}

static char first_mark(const struct line *line)
{
    return line->text[strspn(line->text, " \t\f\v")];
}

bool line_is_blank(const struct line *line)
{
    return first_mark(line) == '\0';
}

bool line_is_blank_or_comment(const struct line *line)
{
    return line_is_blank(line) || first_mark(line) == '#';
}

void line_add_to_title(const struct line *line, const char *words)
{
    struct input_title added;
    text_copy_trimmed(added.text, sizeof added.text, words);
    const char *at = added.text;
    while (*at && (unsigned char)*at < 0x80 && !isalnum((unsigned char)*at))
        at++;
    if (!line->title || !*at || strstr(line->title->text, added.text))
        return;
    char *title = line->title->text;
    size_t length = strlen(title);
    if (length > 0 && length + strlen("; ") + 1 >= sizeof added.text)
        return;
    if (length > 0)
        length += (size_t)snprintf(title + length, sizeof added.text - length, "; ");
    text_copy_trimmed(title + length, sizeof added.text - length, added.text);
}

void line_clear(struct line *line)
{
    line->text += line->length;
    line->length = 0;
}

bool line_error(const struct line *line, struct error *err, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(err->message, sizeof err->message, format, args);
    va_end(args);
    return line_prefix_error(line, err);
}

bool line_prefix_error(const struct line *line, struct error *err)
{
    return error_prefix(err, "%s:%d: ", line->path, line->number);
}
