#include <string.h>

#include "base/maths.h"
#include "engine/common_options.h"
#include "engine/knob.h"
#include "support/check.h"

static const struct option_spec table[] = {
    {"mass", "KG", "0.5", .kind = OPTION_REAL, .above_least = true, .most = 100},
    {"lean", "DEGREES", .kind = OPTION_ANGLE, .least = -72, .most = 72},
    {"lives", "N", "3", .kind = OPTION_INTEGER, .least = 2, .most = 5},
    {"start", "X,Y", .kind = OPTION_PAIR, .least = -9, .most = 9},
    {"tune", .kind = OPTION_FLAG},
    {"save", "FILE", .kind = OPTION_PATH},
    {0},
};

static struct options *options;
static struct error err;

static void start_afresh(void)
{
    options_free(options);
    options = options_new();
    options_add_table(options, table);
    options_add_table(options, general_options);
    options_add_table(options, seed_options);
}

static void set(const char *name, const char *value)
{
    assert_true(options_set(options, name, value, FROM_USER, &err));
}

static void assert_not_set(const char *name, const char *value, const char *cause)
{
    assert_false(options_set(options, name, value, FROM_USER, &err));
    assert_contains(err.message, name);
    assert_contains(err.message, cause);
}

static bool take(const char *content, enum option_source source)
{
    struct input input = input_from_memory("level", content, strlen(content));
    struct text text;
    const bool ok =
        text_decode(&text, &input, &err) && options_take_lines(options, &text, source, &err);
    text_free(&text);
    input_free(&input);
    return ok;
}

TEST(the_user_beats_the_file_which_beats_the_settings)
{
    start_afresh();
    set("mass", "2");
    assert_true(take("Mass of a ball\nmass 3\nLIVES 4\n", FROM_FILE));
    assert_true(take("lives 5\ntune yes\nstart 1,5 2\n", FROM_SETTINGS));
    assert_near(options_real(options, "mass"), 2.0, 0.0);
    assert_int_equal(options_integer(options, "lives"), 4);
    assert_true(options_flag(options, "tune"));
    assert_near(options_pair(options, "start").x, 1.5, 0.0);
}

TEST(a_file_cannot_name_another_file_or_change_the_output)
{
    start_afresh();
    assert_true(take("save /somewhere\nformat csv\n", FROM_FILE));
    assert_false(options_has(options, "save") || options_has(options, "format"));
}

TEST(angles_are_degrees_unless_marked)
{
    start_afresh();
    set("lean", "30");
    assert_near(options_real(options, "lean"), M_PI / 6.0, 1e-15);
    set("lean", "0.05rad");
    assert_near(options_real(options, "lean"), 0.05, 0.0);
    assert_string_equal(options_show(options, "lean", 3).text, "2.86");
    assert_not_set("lean", "2 rad", "at most 72 degrees");
}

TEST(bad_values_are_refused_by_name)
{
    start_afresh();
    assert_not_set("mass", "0", "above 0");
    assert_not_set("mass", "nan", "finite");
    assert_not_set("mass", "", "write KG");
    assert_not_set("lives", "2.5", "whole");
    assert_not_set("start", "3", "write X,Y");
    assert_not_set("start", "1,2,3", "not a number");
    assert_not_set("size", "0x24", "at least 1");
    assert_not_set("format", "jsno", "did you mean 'json'");
    assert_not_set("tune", "maybe", "neither");
    assert_not_set("seed", "-1", "whole number");
    assert_not_set("seed", "18446744073709551616", "whole number");
    assert_false(take("\nmass -1\n", FROM_FILE));
    assert_contains(err.message, "level:2: mass: -1 is out of range");
}

TEST(knobs_stop_at_bounds_and_choices_go_round)
{
    start_afresh();
    for (int turn = 0; turn < 9; turn++) {
        knob_turn(&(struct study_knob){"lives", .step = 1}, 1, options);
        knob_turn(&(struct study_knob){"mass", .step = 0.125, .factor = 2}, -1, options);
    }
    knob_turn(&(struct study_knob){.option = "color"}, -1, options);
    knob_turn(&(struct study_knob){"lean", .step = 5}, 1, options);
    assert_int_equal(options_integer(options, "lives"), 5);
    assert_near(options_real(options, "mass"), 0.125, 0.0);
    assert_string_equal(options_show(options, "color", 3).text, "never");
    assert_near(options_real(options, "lean"), to_radians(5.0), 1e-15);
}

TEST(rows_start_at_zero_and_end_with_the_final_instant)
{
    assert_int_equal(sample_count(0.0, 0.01), 1);
    assert_int_equal(sample_count(0.07, 0.01), 8); /* 0.07 / 0.01 is a hair over 7 */
    assert_int_equal(sample_count(0.075, 0.01), 9);
    assert_near(sample_time(7, 0.075, 0.01), 0.07, 1e-15);
    assert_near(sample_time(8, 0.075, 0.01), 0.075, 0.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_user_beats_the_file_which_beats_the_settings),
        cmocka_unit_test(a_file_cannot_name_another_file_or_change_the_output),
        cmocka_unit_test(angles_are_degrees_unless_marked),
        cmocka_unit_test(bad_values_are_refused_by_name),
        cmocka_unit_test(knobs_stop_at_bounds_and_choices_go_round),
        cmocka_unit_test(rows_start_at_zero_and_end_with_the_final_instant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
