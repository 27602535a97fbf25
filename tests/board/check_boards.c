/* The planners against the published lengths and times of real boards, and on contest mazes. */
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/audit.h"
#include "support/fixture.h"
#include "support/measure.h"

enum column { FILE_NAME, CENTRE, CLEAR, WITH_MARGIN, ACCEL, ON_SHORTEST, BEST_KNOWN, COLUMNS };

struct row {
    char path[1024];
    double values[COLUMNS]; /* NaN for none; a table of mazes has other columns */
};

static FILE *open_table(const char *name)
{
    char header[512];
    FILE *table = fopen(corpus_path(name), "r");
    assert_non_null(table);
    assert_non_null(fgets(header, sizeof header, table));
    return table;
}

static bool next_row(FILE *table, const char *folder, struct row *row)
{
    char line[512];
    if (fgets(line, sizeof line, table) == NULL) {
        fclose(table);
        return false;
    }
    char *rest = NULL;
    snprintf(row->path, sizeof row->path, "%s/%s", corpus_path(folder),
             strtok_r(line, "\t", &rest));
    for (int column = CENTRE; column < COLUMNS; column++) {
        const char *field = strtok_r(NULL, "\t", &rest);
        assert_non_null(field);
        char *end = NULL;
        const double value = strtod(field, &end);
        row->values[column] = end == field ? NAN : value;
    }
    return true;
}

static double report(const struct row *row, const char *options, const char *key)
{
    const struct run run = run_command("maze '%s' %s --format json", row->path, options);
    const double value = json_field(run.out, key);
    assert_int_equal(run.status, isnan(value) ? OUTCOME_NO : OUTCOME_DONE);
    return value;
}

TEST(shortest_has_every_length_under_both_hole_rules)
{
    int count = 0;
    double worst = 0.0;
    FILE *table = open_table("boards/expected.tsv");
    for (struct row row; next_row(table, "boards", &row); count++) {
        for (int rule = CENTRE; rule <= CLEAR; rule++) {
            const double length = report(
                &row, rule == CLEAR ? "--planner shortest --holes clear" : "--planner shortest",
                "length");
            assert_int_equal(isnan(length) != 0, isnan(row.values[rule]) != 0);
            if (!isnan(length))
                worst = fmax(worst, fabs(length / row.values[rule] - 1.0));
        }
    }
    print_message("%d boards; the worst length is off by %.5f%%\n", count, 100.0 * worst);
    assert_at_least(count, 1);
    assert_at_most(worst, 0.001);
}

TEST(fastest_is_within_two_per_cent_of_the_best_known)
{
    int count = 0;
    FILE *table = open_table("boards/expected.tsv");
    for (struct row row; next_row(table, "boards", &row);) {
        if (isnan(row.values[ACCEL]))
            continue;
        char options[64];
        snprintf(options, sizeof options, "--compare --accel %g", row.values[ACCEL]);
        const double time = report(&row, options, "time");
        print_message("%s: %.3f s; best known %.3f s\n", strrchr(row.path, '/') + 1, time,
                      row.values[BEST_KNOWN]);
        assert_at_most(time, 1.02 * row.values[BEST_KNOWN]);
        snprintf(options, sizeof options, "--planner shortest --accel %g", row.values[ACCEL]);
        assert_relative(report(&row, options, "time"), row.values[ON_SHORTEST], 0.001);
        count++;
    }
    assert_at_least(count, 6);
}

static void audit_board(const struct row *row, struct audit_terms terms)
{
    static const char *const planners[] = {"fillet", "shortest", "fastest"};
    char *board = audit_read_file(row->path);
    for (int planner = 0; planner < 3; planner++) {
        const struct run run =
            run_command("maze '%s' --planner %s --holes %s --accel %g --max-speed %g --end-speed "
                        "%g --format csv --sample 0.001",
                        row->path, planners[planner], terms.holes_clear ? "clear" : "center",
                        terms.accel, terms.max_speed, terms.end_speed);
        const char *fault = audit_run(board, run.out, terms);
        if (fault != NULL)
            fail_msg("%s, %s: %s", row->path, planners[planner], fault);
    }
    free(board);
}

TEST(every_run_passes_the_audit)
{
    FILE *table = open_table("boards/expected.tsv");
    for (struct row row; next_row(table, "boards", &row);) {
        const double accel = isnan(row.values[ACCEL]) ? 1000.0 : row.values[ACCEL];
        audit_board(&row, (struct audit_terms){accel, 1e9, 0.0, false});
        audit_board(&row, (struct audit_terms){accel, accel / 4.0, accel / 10.0,
                                               !isnan(row.values[CLEAR])});
    }
}

TEST(a_contest_maze_has_a_racing_line_if_it_has_a_route)
{
    int count = 0;
    FILE *table = open_table("micromouse/expected.tsv");
    for (struct row row; next_row(table, "micromouse", &row); count++) {
        const double steps = report(&row, "", "length");
        const struct run run =
            run_command("maze '%s' --planner fastest --compare --format json", row.path);
        assert_int_equal(run.status, isnan(steps) ? OUTCOME_NO : OUTCOME_DONE);
        if (isnan(steps))
            continue;
        const char *times = strstr(run.out, "\"times\"");
        assert_at_most(json_field(times, "fastest"), json_field(times, "shortest"));
        assert_at_most(json_field(times, "fastest"), json_field(times, "fillet"));
    }
    assert_at_least(count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortest_has_every_length_under_both_hole_rules),
        cmocka_unit_test(fastest_is_within_two_per_cent_of_the_best_known),
        cmocka_unit_test(every_run_passes_the_audit),
        cmocka_unit_test(a_contest_maze_has_a_racing_line_if_it_has_a_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
