#include "base/json_parser.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

/* The lines of a text lie one after another, with a zero where each ends. */
static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r' || byte == '\0';
}

struct checker {
    const char *at, *end;
    const char *expected; /* after a failure */
};

static char peek(struct checker *checker)
{
    while (checker->at < checker->end && is_blank(*checker->at))
        checker->at++;
    return *checker->at;
}

static bool take(struct checker *checker, char wanted)
{
    const bool is_there = peek(checker) == wanted;
    checker->at += is_there;
    return is_there;
}

static bool expect(struct checker *checker, const char *expected)
{
    checker->expected = expected;
    return false;
}

static bool check_string(struct checker *checker)
{
    for (checker->at++; *checker->at != '"'; checker->at++) {
        const char *at = checker->at;
        if ((unsigned char)*at < ' ')
            return expect(checker, "a closing quote");
        if (*at != '\\')
            continue;
        const bool is_code = at[1] == 'u' && strspn(at + 2, "0123456789abcdefABCDEF") >= 4;
        if (!is_code && (!at[1] || !strchr("\"\\/bfnrt", at[1])))
            return expect(checker, "an escape such as \\n or \\u00e9");
        checker->at++;
    }
    checker->at++;
    return true;
}

static bool check_digits(struct checker *checker)
{
    const char *first = checker->at;
    while (isdigit((unsigned char)*checker->at))
        checker->at++;
    return checker->at > first || expect(checker, "a digit");
}

static bool check_number(struct checker *checker)
{
    checker->at += *checker->at == '-';
    if (*checker->at == '0')
        checker->at++;
    else if (!check_digits(checker))
        return false;
    if (*checker->at == '.') {
        checker->at++;
        if (!check_digits(checker))
            return false;
    }
    if (*checker->at != 'e' && *checker->at != 'E')
        return true;
    checker->at++;
    checker->at += *checker->at == '+' || *checker->at == '-';
    return check_digits(checker);
}

static bool check_scalar(struct checker *checker)
{
    const char first = peek(checker);
    if (first == '"')
        return check_string(checker);
    if (first == '-' || isdigit((unsigned char)first))
        return check_number(checker);
    const char *word = first == 't' ? "true" : first == 'f' ? "false" : "null";
    if (strncmp(checker->at, word, strlen(word)) != 0)
        return expect(checker, "a value");
    checker->at += strlen(word);
    return true;
}

static bool check_key(struct checker *checker)
{
    if (peek(checker) != '"')
        return expect(checker, "a key in double quotes");
    return check_string(checker) && (take(checker, ':') || expect(checker, "a colon"));
}

static bool check_document(struct checker *checker)
{
    char closers[JSON_MOST_DEPTH];
    int depth = 0;
    for (;;) {
        if (depth > 0 && closers[depth - 1] == '}' && !check_key(checker))
            return false;
        const char first = peek(checker);
        if (first == '[' || first == '{') {
            if (depth == JSON_MOST_DEPTH)
                return expect(checker, "less nesting");
            checker->at++;
            closers[depth++] = first == '[' ? ']' : '}';
            if (peek(checker) != closers[depth - 1])
                continue;
        } else if (!check_scalar(checker)) {
            return false;
        }
        while (depth > 0 && take(checker, closers[depth - 1]))
            depth--;
        if (depth == 0)
            return peek(checker) == '\0' || expect(checker, "the end of the file");
        if (!take(checker, ','))
            return expect(checker, closers[depth - 1] == ']' ? "a comma or ]" : "a comma or }");
    }
}

static const struct line *line_at(const struct text *text, const char *at)
{
    size_t low = 0;
    for (size_t high = text->count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        *(text->lines[middle].text <= at ? &low : &high) = middle;
    }
    return &text->lines[low];
}

/* From here on the text is known to be JSON, so whatever is looked for is there. */

static const char *skip_blanks(const char *at)
{
    while (is_blank(*at))
        at++;
    return at;
}

static const char *skip_string(const char *at)
{
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

static const char *skip_value(const char *at)
{
    if (*at == '"')
        return skip_string(at);
    if (*at != '[' && *at != '{') {
        while (!is_blank(*at) && *at != ',' && *at != ']' && *at != '}')
            at++;
        return at;
    }
    for (int depth = 0;;) {
        at += strcspn(at, "\"[]{}");
        if (*at == '"') {
            at = skip_string(at);
            continue;
        }
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at++;
        if (depth == 0)
            return at;
    }
}

static struct json_node node_at(const char *at, bool has_key)
{
    struct json_node node = {.kind = JSON_NUMBER, .start = skip_blanks(at)};
    if (*node.start == ']' || *node.start == '}')
        return (struct json_node){0};
    if (has_key) {
        node.key = node.start;
        node.start = skip_blanks(skip_blanks(skip_string(node.key)) + 1);
    }
    const char first = *node.start;
    if (first == '"' || first == '[' || first == '{')
        node.kind = first == '"' ? JSON_STRING : first == '[' ? JSON_ARRAY : JSON_OBJECT;
    else if (first == 'n' || first == 't' || first == 'f')
        node.kind = first == 'n' ? JSON_NULL : JSON_BOOLEAN;
    return node;
}

bool json_parse(struct json_node *root, const struct text *text, struct error *err)
{
    if (text->count == 0)
        return error_set(err, "%s: not JSON: it is empty", text->path);
    const struct line *last = &text->lines[text->count - 1];
    struct checker checker = {.at = text->lines[0].text, .end = last->text + last->length};
    if (!check_document(&checker)) {
        const struct line *line = line_at(text, checker.at);
        return line_error(line, err, "not JSON: %s was expected in column %zu", checker.expected,
                          utf8_length(line->text) - utf8_length(checker.at) + 1);
    }
    *root = node_at(text->lines[0].text, false);
    return true;
}

struct json_node json_node_first(struct json_node node)
{
    if (node.kind != JSON_ARRAY && node.kind != JSON_OBJECT)
        return (struct json_node){0};
    return node_at(node.start + 1, node.kind == JSON_OBJECT);
}

struct json_node json_node_next(struct json_node item)
{
    const char *after = skip_blanks(skip_value(item.start));
    return node_at(after + (*after == ','), item.key != NULL);
}

size_t json_node_count(struct json_node node)
{
    size_t count = 0;
    for (struct json_node item = json_node_first(node); item.kind; item = json_node_next(item))
        count++;
    return count;
}

size_t json_node_span(struct json_node node)
{
    return (size_t)(skip_value(node.start) - node.start);
}

static uint32_t code_unit(const char *escape)
{
    const char digits[] = {escape[2], escape[3], escape[4], escape[5], '\0'};
    return (uint32_t)strtoul(digits, NULL, 16);
}

/* A zero, and half of a surrogate pair, give UTF8_INVALID. */
static uint32_t next_character(const char **at)
{
    static const char letters[] = "bfnrt";
    const char *escape = *at;
    if (*escape != '\\')
        return utf8_next(at);
    *at += escape[1] == 'u' ? 6 : 2;
    if (escape[1] != 'u') {
        const char *letter = strchr(letters, escape[1]);
        return (uint32_t)(letter ? "\b\f\n\r\t"[letter - letters] : escape[1]);
    }
    const uint32_t high = code_unit(escape);
    if (high < 0xd800 || high >= 0xe000)
        return high == 0 ? UTF8_INVALID : high;
    const uint32_t low = strncmp(*at, "\\u", 2) == 0 ? code_unit(*at) : 0;
    if (high >= 0xdc00 || low < 0xdc00 || low >= 0xe000)
        return UTF8_INVALID;
    *at += 6;
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static size_t unquote(const char *quoted, char *text, size_t size)
{
    size_t length = 0;
    for (const char *at = quoted + 1; *at != '"';) {
        char bytes[UTF8_LONGEST];
        const size_t count = utf8_encode(next_character(&at), bytes);
        if (length + count >= size)
            break;
        memcpy(text + length, bytes, count);
        length += count;
    }
    text[length] = '\0';
    return length;
}

size_t json_node_text(struct json_node node, char *text, size_t size)
{
    if (node.kind == JSON_STRING)
        return unquote(node.start, text, size);
    size_t length = node.kind && node.kind < JSON_STRING ? json_node_span(node) : 0;
    length = length < size ? length : size - 1;
    if (length > 0)
        memcpy(text, node.start, length);
    text[length] = '\0';
    return length;
}

size_t json_node_key(struct json_node node, char *text, size_t size)
{
    return unquote(node.key ? node.key : "\"\"", text, size);
}

const struct line *json_node_line(struct json_node node, const struct text *text)
{
    return line_at(text, node.start);
}
