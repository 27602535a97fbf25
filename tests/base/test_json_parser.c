#include <string.h>

#include "base/json_parser.h"
#include "base/memory.h"
#include "support/check.h"

static struct text text_of(const char *string)
{
    struct input input = input_from_memory("a.json", string, strlen(string));
    struct text text;
    struct error err;
    assert_true(text_decode(&text, &input, &err));
    input_free(&input);
    return text;
}

TEST(a_document_is_walked_item_by_item)
{
    struct text text =
        text_of("{\"a\\tb\" : [1, -2.5e+3, {\"x\": \"]\"}],\r\n \"c\": true,\r\n\"d\":[ ]}\r\n");
    struct json_node root;
    struct error err;
    char word[16];
    assert_true(json_parse(&root, &text, &err));
    assert_int_equal(json_node_count(root), 3);

    const struct json_node list = json_node_first(root);
    json_node_key(list, word, sizeof word);
    assert_string_equal(word, "a\tb");
    assert_int_equal(json_node_count(list), 3);
    json_node_text(json_node_next(json_node_first(list)), word, sizeof word);
    assert_string_equal(word, "-2.5e+3");

    const struct json_node flag = json_node_next(list);
    assert_int_equal(flag.kind, JSON_BOOLEAN);
    assert_int_equal(json_node_line(flag, &text)->number, 2);
    assert_int_equal(json_node_first(json_node_next(flag)).kind, JSON_NOTHING);
    text_free(&text);
}

TEST(strings_lose_their_escapes_and_are_cut_between_characters)
{
    struct text text = text_of("\"\\\"\\u00e9\\ud83e\\uddf1\\ud83e\"");
    struct json_node root;
    struct error err;
    char word[16];
    assert_true(json_parse(&root, &text, &err));
    json_node_text(root, word, sizeof word);
    assert_string_equal(word, "\"é🧱\ufffd");
    json_node_text(root, word, 6);
    assert_string_equal(word, "\"é");
    text_free(&text);
}

TEST(what_the_standard_forbids_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {"[1,\n2,]", "a.json:2: not JSON: a value was expected in column 3"},
        {"{'a': 1}", "a key in double quotes"},
        {"{\"a\": 1,}", "a key in double quotes"},
        {"[01]", "a comma or ]"},
        {"[1.]", "a digit"},
        {"[-]", "a digit"},
        {"[True]", "a value"},
        {"[\"a\nb\"]", "a closing quote"},
        {"[\"\\x\"]", "an escape"},
        {"[\"\\u12\"]", "an escape"},
        {"[1] 2", "the end of the file"},
        {"{\"a\": [1}", "a comma or ]"},
        {"[[1]", "a comma or ]"},
        {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "less nesting"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text text = text_of(cases[i][0]);
        struct json_node root;
        struct error err;
        assert_false(json_parse(&root, &text, &err));
        assert_contains(err.message, cases[i][1]);
        text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_document_is_walked_item_by_item),
        cmocka_unit_test(strings_lose_their_escapes_and_are_cut_between_characters),
        cmocka_unit_test(what_the_standard_forbids_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
