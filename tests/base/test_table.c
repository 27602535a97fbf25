#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/table.h"
#include "support/check.h"

static const struct table_rules points = {"a terrain", 2, 3, 4, .ragged = true};
static const struct table_rules matrix = {"a map", 2, 5, 100, .gaps = true};

static bool read(const char *content, const struct table_rules *rules, struct table *table,
                 struct error *err)
{
    struct input input = input_from_memory("file", content, strlen(content));
    struct text text;
    const bool ok = text_decode(&text, &input, err) && table_read(table, &text, rules, err);
    text_free(&text);
    input_free(&input);
    return ok;
}

static void assert_not_read(const char *content, const struct table_rules *rules,
                            const char *message)
{
    struct table table;
    struct error err;
    assert_false(read(content, rules, &table, &err));
    assert_contains(err.message, message);
}

TEST(every_way_of_saving_gives_the_same_table)
{
    static const char *const forms[] = {
        "5,1.5\n7,-2\n",
        "x,height\n5,1.5\n7,-2",
        "5;1,5\n7;-2\n",
        "5\t1,5\t\n7\t-2\n",
        "  5   1,5\n  7  -2  # end\n",
        "5, 1.5\n\n7, -2e0,\n,\n",
        "\"x\",\"h (m)\"\n\"5\",\"1,5\"\n\"7\",\"-2\"\n",
        "Survey of 3 May 2020\n\nx h\n5 1.5\n7 -2\n\nMeasured with 2 rods\n",
        ",x,h\n0,5,1.5\n1,7,-2\n",
        "\"\",\"x\",\"h\"\n\"1\",5,1.5\n\"2\",7,-2\n",
        "x h\n1 5 1.5\n2 7 -2\n",
        "\tx\th\n0\t5\t1.5\n1\t7\t-2\n",
        "id;x;h\n10;5;1,5\n20;7;-2\n",
        ",0,1\n0,5,1.5\n1,7,-2\n",
        "sep=;\nx;h\n5;1,5\n7;-2\n",
    };
    static const double expected[] = {5.0, 1.5, 7.0, -2.0};
    for (size_t i = 0; i < 2 * sizeof forms / sizeof *forms; i++) {
        struct table table = {0};
        struct error err;
        if (!read(forms[i / 2], i % 2 ? &points : &matrix, &table, &err) || table.columns != 2)
            fail_msg("%s is misread", forms[i / 2]);
        assert_int_equal(table.rows, 2);
        assert_memory_equal(table.values, expected, sizeof expected);
        table_free(&table);
    }
}

TEST(a_column_that_only_counts_is_left_for_the_reader_to_judge)
{
    struct table table;
    struct error err;
    assert_true(read("0,5,1\n1,7,2\n2,9,3\n", &matrix, &table, &err));
    assert_true(table.first_column_counts);
    table_drop_first_column(&table);
    table_drop_first_row(&table);
    assert_near(table_at(&table, 1, 0), 9.0, 0.0);
    assert_int_equal(table.line_numbers[0], 2);
    table_free(&table);
}

TEST(optional_and_missing_values_are_nan)
{
    struct table table;
    struct error err;
    assert_true(read("0,0\n1,1,0.5\n2,0,\n", &points, &table, &err));
    assert_true(isnan(table_at(&table, 0, 2)) && isnan(table_at(&table, 2, 2)));
    assert_near(table_at(&table, 1, 2), 0.5, 0.0);
    table_free(&table);
    assert_true(read("4,NA,\n,2,3\n", &matrix, &table, &err));
    assert_int_equal(table.columns, 3);
    assert_true(isnan(table_at(&table, 0, 1)) && isnan(table_at(&table, 1, 0)));
    table_free(&table);
}

TEST(faults_get_their_line_and_cause)
{
    assert_not_read("5,2,3\n4,5\n", &matrix, "file:2: row has 2 values; the rows above have 3");
    assert_not_read("5,2\n4,x\n6,7\n", &matrix, "file:2: column 2: 'x' is not a number");
    assert_not_read("5,2\n4,1\n6,7o\n", &matrix, "file:3: column 2: '7o'");
    assert_not_read("5o,2\n4,1\n", &matrix, "file:1: column 1: '5o'");
    assert_not_read("5,2\n#DIV/0!,1\n6,7\n", &matrix, "file:2: column 1: '#DIV/0!'");
    assert_not_read("about 5,2,3\n4,1,1\n", &matrix, "file:1: column 1: 'about 5'");
    assert_not_read("\xef\xbc\x90,2\n4,1\n", &points, "file:1: column 1");
    assert_not_read("x,h\nabout 0,2\n4,1\n", &points, "file:2: column 1: 'about 0'");
    assert_not_read("5,2\n4,inf\n", &points, "'inf' is not a finite number");
    assert_not_read("5,2\n,1\n7,7\n", &points, "file:2: column 1 is empty");
    assert_not_read("5\n6\n", &points, "needs at least 2");
    assert_not_read("just words\n", &points, "no rows of numbers");
    assert_not_read("5,1,1,1\n", &points, "limited to 3 columns");
    assert_not_read("1,1\n2,1\n3,1\n4,1\n5,1\n", &points, "file:5: a terrain is limited to 4 rows");
}

TEST(a_last_column_may_be_empty_for_any_number_of_rows)
{
    char content[512];
    size_t length = 0;
    for (int row = 0; row < 90; row++)
        length += (size_t)snprintf(content + length, sizeof content - length, "5,6,%s\n",
                                   row < 89 ? "" : "7");
    struct table table = {0};
    struct error err;
    assert_true(read(content, &matrix, &table, &err));
    assert_int_equal(table.columns, 3);
    table_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_table),
        cmocka_unit_test(a_column_that_only_counts_is_left_for_the_reader_to_judge),
        cmocka_unit_test(optional_and_missing_values_are_nan),
        cmocka_unit_test(faults_get_their_line_and_cause),
        cmocka_unit_test(a_last_column_may_be_empty_for_any_number_of_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
