/* The JSON parser: whatever it accepts can be walked to the end. */
#include <assert.h>
#include <stdint.h>

#include "base/json_parser.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void walk(struct json_node node, const struct text *text)
{
    struct json_node above[JSON_MOST_DEPTH + 1];
    int depth = 0;
    while (node.kind || depth > 1) {
        if (!node.kind) {
            node = json_node_next(above[--depth]);
            continue;
        }
        char words[32];
        json_node_key(node, words, sizeof words);
        json_node_text(node, words, sizeof words);
        assert(json_node_line(node, text)->text <= node.start && json_node_span(node) > 0);
        above[depth++] = node;
        node = json_node_first(node);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = input_from_memory("fuzz", data, size);
    struct text text;
    struct error err;
    struct json_node root;
    if (text_decode(&text, &input, &err)) {
        if (json_parse(&root, &text, &err))
            walk(root, &text);
        text_free(&text);
    }
    input_free(&input);
    return 0;
}
