/*
 * A strict parser of JSON (RFC 8259). It checks the whole text once and builds no tree: a node is
 * a place in the text, so a large file costs no more memory.
 */
#ifndef BASE_JSON_PARSER_H
#define BASE_JSON_PARSER_H

#include "base/text.h"

enum { JSON_MOST_DEPTH = 64 };

enum json_kind {
    JSON_NOTHING, /* past the last item of an array or object */
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
};

/* Good for as long as its text is. */
struct json_node {
    enum json_kind kind;
    const char *start;
    const char *key; /* of a member of an object, still quoted; otherwise null */
};

/* The error names the line, and what was expected there. */
bool json_parse(struct json_node *root, const struct text *text, struct error *err);

/* The first item of an array or an object; nothing for any other node. */
struct json_node json_node_first(struct json_node node);

/* The item after one that json_node_first() or this gave. */
struct json_node json_node_next(struct json_node item);

size_t json_node_count(struct json_node node);

/* The bytes that it takes up in the text. Its own text is never longer. */
size_t json_node_span(struct json_node node);

/* Writes a string without its escapes, or a number or a word as it is spelt, cut between
 * characters to fit `size` with its terminator. Returns the length. */
size_t json_node_text(struct json_node node, char *text, size_t size);

/* Likewise for its key, which is empty if it has none. */
size_t json_node_key(struct json_node node, char *text, size_t size);

const struct line *json_node_line(struct json_node node, const struct text *text);

#endif
