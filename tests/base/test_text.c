#include <string.h>
#include <unistd.h>

#include "base/keyvalue.h"
#include "base/number.h"
#include "base/suggest.h"
#include "base/text.h"
#include "base/utf8.h"
#include "support/check.h"
#include "support/fixture.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void assert_two_lines(const char *bytes, size_t size, const char *first, const char *second)
{
    struct input input = input_from_memory("file", bytes, size);
    struct text text;
    struct error err;
    assert_true(text_decode(&text, &input, &err));
    assert_int_equal(text.count, 2);
    assert_string_equal(text.lines[0].text, first);
    assert_string_equal(text.lines[1].text, second);
    assert_int_equal(text.lines[1].number, 2);
    text_free(&text);
    input_free(&input);
}

TEST(every_kind_of_line_end_gives_the_same_lines)
{
    assert_two_lines(BYTES("a\nb\n"), "a", "b");
    assert_two_lines(BYTES("a\r\nb\r\n"), "a", "b");
    assert_two_lines(BYTES("a\rb"), "a", "b");
    assert_two_lines(BYTES("a\r\r\nb\r\r\n"), "a", "b");
    assert_two_lines(BYTES("a\r\nb\r\n\x1a"), "a", "b");
}

TEST(every_encoding_gives_utf8)
{
    assert_two_lines(BYTES("\xef\xbb\xbf\xc3\xa9\nz"), "\xc3\xa9", "z");
    assert_two_lines(BYTES("\xe9\nz"), "\xc3\xa9", "z");
    assert_two_lines(BYTES("\xff\xfe\xe9\0\n\0\x88\x25"), "\xc3\xa9", "\xe2\x96\x88");
    assert_two_lines(BYTES("\xfe\xff\0\xe9\0\n\xd8\x3d\xde\x00"), "\xc3\xa9", "\xf0\x9f\x98\x80");
    assert_two_lines(BYTES("x\0\n\0y\0"), "x", "y");
    assert_two_lines(BYTES("\0x\0\n\0y"), "x", "y");
    assert_two_lines(BYTES("x\xc2\xa0y\nz"), "x y", "z");
}

TEST(a_byte_order_mark_alone_gives_an_empty_array_of_lines)
{
    struct input input = input_from_memory("mark", "\xef\xbb\xbf", 3);
    struct text text;
    struct error err;
    assert_true(text_decode(&text, &input, &err));
    assert_int_equal(text.count, 0);
    assert_non_null(text.lines);
    text_free(&text);
    input_free(&input);
}

TEST(binary_data_is_not_text)
{
    struct input input = input_from_memory("blob", BYTES("abc\0\0\0def"));
    struct text text;
    struct error err;
    assert_false(text_decode(&text, &input, &err));
    assert_contains(err.message, "blob: is not text");
    input_free(&input);
}

static void assert_unreadable(const char *path, const char *cause)
{
    struct input input;
    struct error err;
    assert_false(input_load(&input, path, &err));
    assert_contains(err.message, path);
    assert_contains(err.message, cause);
}

TEST(what_cannot_be_an_input_is_refused_by_cause)
{
    assert_unreadable(scratch_path("absent"), "No such file");
    assert_unreadable(scratch_path(""), "directory");
    assert_unreadable(scratch_file("empty", ""), "is empty");
    assert_unreadable("/dev/zero", "1 GiB");
    const char *huge = scratch_file("huge", "x");
    assert_int_equal(truncate(huge, (off_t)INPUT_LIMIT + 1), 0);
    assert_unreadable(huge, "1 GiB");
}

TEST(controls_and_bad_bytes_become_question_marks)
{
    char text[] = "a\033[2J\xc2\x9b\xff\xe2\x80\x8f\xc0\xaf\xc3\xa9";
    utf8_make_printable(text);
    assert_string_equal(text, "a?[2J?????\xc3\xa9");
}

TEST(numbers_are_decimal_and_finite)
{
    double value;
    struct error err;
    assert_true(number_parse("-1.5E+2", &value, &err));
    assert_near(value, -150.0, 0.0);
    assert_true(number_parse_comma("\xe2\x88\x92,25", &value, &err));
    assert_near(value, -0.25, 0.0);
    const char *const refused[] = {"",    ".",     "1e",  "0x10", " 1",
                                   "1,5", "1.2.3", "nan", "-Inf", "1e999"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_false(number_parse(refused[i], &value, &err));
}

TEST(numbers_print_without_noise)
{
    assert_string_equal(number_precise(1.0 / 3.0).text, "0.333333333");
    assert_string_equal(number_precise(-0.0).text, "0");
    assert_string_equal(number_brief(12345.6, 3).text, "12346");
    assert_string_equal(number_brief(999.9, 3).text, "1000");
    assert_string_equal(number_brief(0.012345, 2).text, "0.012");
}

TEST(a_typo_or_an_abbreviation_finds_its_word)
{
    const char *const words[] = {"maze", "route", "roll", "centipede", NULL};
    assert_string_equal(suggest_among("mzae", words), "maze");
    assert_string_equal(suggest_among("cent", words), "centipede");
    assert_string_equal(suggest_among("ROUT", words), "route");
    assert_null(suggest_among("tetris", words));
}

static struct line line_of(const char *text)
{
    return (struct line){"file", (char *)text, strlen(text), 7, NULL};
}

TEST(keys_take_any_case_and_separator)
{
    const char *const forms[] = {"ball_radius 1.5", "  BALL-RADIUS = 1.5  # mm",
                                 "Ball_Radius:\t\"1.5\""};
    for (size_t i = 0; i < 3; i++) {
        const struct line line = line_of(forms[i]);
        struct keyvalue pair;
        assert_true(keyvalue_split(&line, &pair));
        assert_string_equal(pair.key, "ball-radius");
        assert_string_equal(pair.value, "1.5");
    }
}

static bool read_point(const char *text, double point[2], struct error *err)
{
    const struct line line = line_of(text);
    struct keyvalue pair;
    return keyvalue_split(&line, &pair) && keyvalue_numbers(&pair, point, 2, "hole X Y", err);
}

TEST(commas_separate_numbers_only_when_nothing_else_does)
{
    const char *const forms[] = {"hole 1.5 2", "hole 1.5,2", "hole 1.5, 2", "hole 1,5 2",
                                 "hole 1,5;2"};
    double point[2] = {0};
    struct error err;
    for (size_t i = 0; i < 5; i++) {
        assert_true(read_point(forms[i], point, &err));
        assert_near(point[0], 1.5, 0.0);
        assert_near(point[1], 2.0, 0.0);
    }
    assert_false(read_point("hole 1 2 3", point, &err));
    assert_string_equal(err.message, "file:7: 'hole' has 3 values but needs 2; write 'hole X Y'");
    assert_false(read_point("hole 1 nan", point, &err));
    assert_contains(err.message, "finite");
}

static bool passes(const char *text, bool outside, struct error *err)
{
    const struct line line = line_of(text);
    return keyvalue_judge_unknown(&line, outside, (const char *const[]){"radius", "model", NULL},
                                  err);
}

TEST(a_title_passes_but_a_mistyped_setting_does_not)
{
    struct error err;
    assert_true(passes("My first level", true, &err));
    assert_true(passes("Level 3", true, &err));
    assert_true(passes("=====", true, &err));
    assert_false(passes("My first level", false, &err));
    assert_false(passes("weight 3", true, &err));
    assert_false(passes("modle planar", true, &err));
    assert_contains(err.message, "did you mean 'model'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_line_end_gives_the_same_lines),
        cmocka_unit_test(every_encoding_gives_utf8),
        cmocka_unit_test(a_byte_order_mark_alone_gives_an_empty_array_of_lines),
        cmocka_unit_test(binary_data_is_not_text),
        cmocka_unit_test(what_cannot_be_an_input_is_refused_by_cause),
        cmocka_unit_test(controls_and_bad_bytes_become_question_marks),
        cmocka_unit_test(numbers_are_decimal_and_finite),
        cmocka_unit_test(numbers_print_without_noise),
        cmocka_unit_test(a_typo_or_an_abbreviation_finds_its_word),
        cmocka_unit_test(keys_take_any_case_and_separator),
        cmocka_unit_test(commas_separate_numbers_only_when_nothing_else_does),
        cmocka_unit_test(a_title_passes_but_a_mistyped_setting_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
