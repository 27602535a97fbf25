#include <stdlib.h>

#include "engine/report.h"
#include "support/canvas_string.h"
#include "support/check.h"

TEST(json_nests_escapes_and_uses_null)
{
    char text[256] = "";
    struct json json = json_begin(fmemopen(text, sizeof text, "w"));
    json_string(&json, "name", "\"\\\033\xc3\xa9\xf0\x9f\x98\x80\xff");
    json_number(&json, "length", NAN);
    json_open_array(&json, "path");
    json_pair(&json, NULL, vec2(1.0, 2.0 / 3.0));
    json_bool(&json, NULL, true);
    json_close_array(&json);
    json_end(&json);
    fclose(json.out);
    assert_string_equal(text, "{\n"
                              "  \"name\": \"\\\"\\\\\\u001b\\u00e9\\ud83d\\ude00\\ufffd\",\n"
                              "  \"length\": null,\n"
                              "  \"path\": [[1, 0.666666667], true]\n"
                              "}\n");
}

TEST(csv_text_stays_text)
{
    char text[256] = "";
    struct csv csv = {.out = fmemopen(text, sizeof text, "w")};
    csv_string(&csv, "a,\"b\"\n");
    csv_string(&csv, "=1+1");
    csv_number(&csv, NAN);
    csv_integer(&csv, -3);
    assert_true(csv_end_row(&csv));
    fclose(csv.out);
    assert_string_equal(text, "\"a,\"\"b\"\"?\",'=1+1,,-3\n");
}

TEST(summary_items_share_lines_and_notes_have_their_own)
{
    struct summary summary = {0};
    summary_add(&summary, "length %d", 3);
    summary_add(&summary, "time 2");
    summary_add(&summary, "speed 1");
    summary_note(&summary, COLOUR_BAD, "No.");
    summary_add(&summary, "end");
    struct canvas canvas = canvas_new(20, 3, GLYPHS_ASCII, false);
    assert_int_equal(summary_draw(&summary, &canvas, canvas_bounds(&canvas)), 4);
    char *shown = canvas_to_string(&canvas);
    assert_string_equal(shown, "length 3   time 2\nspeed 1\nNo.\n");
    free(shown);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_nests_escapes_and_uses_null),
        cmocka_unit_test(csv_text_stays_text),
        cmocka_unit_test(summary_items_share_lines_and_notes_have_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
