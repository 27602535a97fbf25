/* The published height maps give the costs of their expected.tsv, which has three decimals. */
#include <math.h>
#include <stdio.h>

#include "base/fields.h"
#include "base/number.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/measure.h"

enum column {
    NAME,
    WIDTH,
    HEIGHT,
    CELL_SIZE = 6,
    START,
    GOAL,
    LENGTH,
    LENGTH_GENTLE,
    COST,
    COLUMN_COUNT
};

static double number_in(const struct fields *row, enum column column)
{
    double value = NAN;
    struct error err;
    assert_true(number_parse(row->items[column], &value, &err));
    return value;
}

static void check_cost(const struct fields *row, const char *options, enum column column)
{
    const struct run run =
        run_command("route '%s/%s' --format json --cell-size %s --start %s --goal %s %s",
                    corpus_path("heightmaps"), row->items[NAME], row->items[CELL_SIZE],
                    row->items[START], row->items[GOAL], options);
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_near(json_field(run.out, "columns"), number_in(row, WIDTH), 0);
    assert_near(json_field(run.out, "rows"), number_in(row, HEIGHT), 0);
    assert_near(json_field(run.out, "cost"), number_in(row, column), 0.00055);
}

TEST(all_three_columns_are_reproduced)
{
    struct input input;
    struct text text;
    struct fields row = {0};
    struct error err;
    char gentle[64];
    int checked = 0;

    snprintf(gentle, sizeof gentle, "--climb-cost 0 --max-slope %.17grad", atan(0.255));
    assert_true(input_load(&input, corpus_path("heightmaps/expected.tsv"), &err));
    assert_true(text_decode(&text, &input, &err));
    for (size_t i = 1; i < text.count; i++) {
        if (line_is_blank(&text.lines[i]))
            continue;
        fields_split(&row, &text.lines[i], '\t');
        assert_int_equal(row.count, COLUMN_COUNT);
        check_cost(&row, "--climb-cost 0 --max-slope 90", LENGTH);
        check_cost(&row, gentle, LENGTH_GENTLE);
        check_cost(&row, "", COST);
        checked++;
    }
    assert_true(checked > 0);
    fields_free(&row);
    text_free(&text);
    input_free(&input);
}

TEST(only_the_satellite_tile_is_in_degrees)
{
    const char *folder = corpus_path("heightmaps");
    assert_near(json_field(run_command("route '%s/srtm_colorado.asc' --format json", folder).out,
                           "cell_degrees"),
                3.0 / 3600.0, 1e-9);
    assert_true(isnan(json_field(run_command("route '%s/kootenai.asc' --format json", folder).out,
                                 "cell_degrees")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_three_columns_are_reproduced),
        cmocka_unit_test(only_the_satellite_tile_is_in_degrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
