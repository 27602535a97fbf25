#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

#define HEADER "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 3\n"

static struct run run_on(const char *text, const char *options)
{
    return run_command("route %s --format json %s", scratch_file("map.txt", text), options);
}

/* Each holds the rows 0 4 8 and 0 4 8, whose top row costs 2 * (5 + 2 * 4) with cells of 3 m. */
static void check_ramp(struct run run)
{
    assert_string_equal(run.errors, "");
    assert_near(json_field(run.out, "columns"), 3, 0);
    assert_near(json_field(run.out, "rows"), 2, 0);
    assert_near(json_field(run.out, "cost"), 26, 1e-9);
}

TEST(esri_grids_are_read_as_people_save_them)
{
    static const char *const forms[] = {
        HEADER "0 4 8\n0 4 8\n",
        HEADER "NODATA_value -1\n  0\t4 8  \n\n 0 4 -1",
        HEADER "NODATA_value nan\n0 4 8\nnan 4 8\n",
        HEADER "NODATA_value -3.4028235e+38\n0 4 8\n-3.402823466385e+38 4 8\n",
        HEADER "0 4 8\n-9999 4 8\n",
        HEADER "0 4\n8\n0 4\n8\n",
        HEADER "0 4 8 0 4 8\n",
        HEADER "0 4 8 0\n4 8\n",
        HEADER "NODATA_value -9999\n0 4 8\n-nan 4 null\n",
        "\xef\xbb\xbfHill\r\n\r\nNROWS 2\r\nNCOLS 3\r\nCellSize 3,0\r\n0 4,0 8e0\r\n0 4 8\r\nEnd",
        "ncols 3\rnrows 2\rdx 3\rdy 7\r0 4 8\r0 4 8\r",
        "cell_size 3\nncols 3\nnrows 2\n0 4 8\n0 4 8\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        check_ramp(run_on(forms[i], "--start 0,0 --goal 2,0"));
}

TEST(matrices_are_read_as_people_save_them)
{
    static const char *const forms[] = {
        "0,4,8\n0,4,8\n",
        "0,4,8\nNaN,4,nan\n",
        "V1,V2,V3\n0,4,8\n0,4,8\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,4,8\n\"2\",0,4,8\n",
        ",0,1,2\n0,0,4,8\n1,0,4,8\n",
        "A ramp\n\n0;4,0;8\n0;NA;8",
        "0\t4\t8\r\n0\t4\t8\r\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        check_ramp(run_on(forms[i], "--start 0,0 --goal 2,0 --cell-size 3"));
}

TEST(bare_numbering_is_dropped_with_a_note_but_a_ramp_is_kept)
{
    const char *numbered = "0,1,2,3\n1,50,51,50\n2,50,50,50\n3,51,50,50\n4,50,50,50\n";
    struct run run = run_command("route %s", scratch_file("numbered.csv", numbered));
    assert_contains(run.out, "matrix 3x4");
    assert_contains(run.out, "row numbers");
    assert_contains(run.out, "column numbers");

    run = run_on("0,1,2,3\n1,2,3,4\n2,3,4,5\n3,4,5,6\n", "");
    assert_near(json_field(run.out, "columns"), 4, 0);
    assert_near(json_field(run.out, "rows"), 4, 0);
}

TEST(grey_values_of_a_pgm_are_metres)
{
    static const char raw[] = "P5 3 2 65535\n\1\0\1\4\1\10\1\0\1\4\1\10";
    check_ramp(run_command("route %s --format json --start 0,0 --goal 2,0 --cell-size 3",
                           scratch_bytes("map.pgm", raw, sizeof raw - 1)));
    check_ramp(
        run_on("P2\n# plain\n3 2\n255\n0 4 8\n0 4 8\n", "--start 0,0 --goal 2,0 --cell-size 3"));
}

TEST(degrees_become_metres_unless_the_cell_size_is_given)
{
    /* At latitude 60 a degree of longitude is half one of latitude. */
    const char *grid =
        "ncols 2\nnrows 2\nxllcorner 10\nyllcorner 59.999\ncellsize 0.001\n5 5\n5 5\n";
    assert_relative(json_field(run_on(grid, "--start 0,0 --goal 0,1").out, "cost"), 111.2, 1e-3);
    assert_relative(json_field(run_on(grid, "--start 0,0 --goal 1,0").out, "cost"), 55.6, 1e-3);
    assert_contains(run_command("route %s", scratch_file("tile.asc", grid)).out,
                    "taken as degrees");

    const struct run run = run_on(grid, "--start 0,0 --goal 1,0 --cell-size 90");
    assert_near(json_field(run.out, "cost"), 90, 1e-9);
    assert_true(isnan(json_field(run.out, "cell_degrees")));
}

TEST(small_cells_in_metres_are_not_taken_for_degrees)
{
    static const char *const grids[] = {
        "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 0.005\n0.1 0.101\n",
        "ncols 2\nnrows 1\nxllcorner 556440\nyllcorner 5394932\ncellsize 0.005\n10 11\n",
        "ncols 2\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 0.5\n10 10.5\n",
        "ncols 2\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 1\n0 100\n",
    };
    for (size_t i = 0; i < COUNT_OF(grids); i++)
        assert_true(isnan(json_field(run_on(grids[i], "").out, "cell_degrees")));
}

TEST(a_side_view_is_extended_sideways)
{
    static const char *const forms[] = {
        "0,0\n4,3\n8,0\n",
        "x,height\n0,0\n4,3\n8,0\n",
        "index,x,height\n0,0,0\n1,4,3\n2,8,0\n",
        "# A level for a ball\nspeed 3\ngoal 7.5\n0,0\n4,3,0\n8,0\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const struct run run = run_on(forms[i], "--start 0,3 --goal 200,3");
        assert_contains(run.out, "side-view");
        assert_near(json_field(run.out, "length"), 10, 1e-6);
        assert_near(json_field(run.out, "climb"), 3, 1e-6);
    }
    assert_near(json_field(run_on(forms[0], "--cell-size 0.5").out, "columns"), 17, 0);
    assert_near(json_field(run_on(forms[0], "--as matrix").out, "columns"), 2, 0);
    assert_near(json_field(run_on("0,0\n0,0\n", "").out, "columns"), 2, 0);
    assert_refused(run_on(forms[0], "--cell-size 0.0001"), "limited to 8192");
}

TEST(an_option_marks_cells_without_data)
{
    const struct run run = run_on("1,0,1\n1,1,1\n", "--no-data 0 --start 0,0 --goal 2,0");
    assert_near(json_field(run.out, "cost"), 4, 1e-9);
}

TEST(faults_are_named_with_their_line)
{
    static const struct {
        const char *text, *cause;
    } cases[] = {
        {HEADER "0 4 8\n0 4\n", "map.txt:7: row has 2 values, but ncols is 3"},
        {HEADER "0 4\n8 0 4 8\n", "map.txt:6: row has 2 values"},
        {HEADER "0 4 8\n", "map.txt:6: the grid ends after 1 row, but nrows is 2"},
        {HEADER "0 4 8\n0 4 8\n0 4 8\n", "map.txt:8: the grid has more rows"},
        {HEADER, "map.txt:5: the grid has a header but no rows"},
        {HEADER "0 4 8\n0 inf 8\n", "map.txt:7: column 2: 'inf' is not a finite number"},
        {HEADER "0 4 8\n0 4 1e30\n", "map.txt:7: column 3: height 1e+30 is out of range"},
        {HEADER "cellsize 4\n0 4 8\n0 4 8\n", "map.txt:6: cellsize was already given"},
        {HEADER "nodata_valu 4\n0 4 8\n0 4 8\n", "map.txt:6: unknown key"},
        {"ncols 8193\nnrows 1\n0\n", "map.txt:1: ncols is 8193; a height map is limited to 8192"},
        {"ncols 8192\nnrows 8192\n0\n", "map.txt:3: row has 1 value, but ncols is 8192"},
        {"ncols 1.5\nnrows 1\n0\n", "map.txt:1: ncols is 1.5"},
        {"ncols many\n", "map.txt:1: ncols: 'many' is not a number"},
        {"ncols 1\nnrows 1\ncellsize 0\n0\n", "map.txt:3: cellsize is 0"},
        {"ncols 1\n0\n", "no nrows line"},
        {"ncols 1\nnrows 1\n-9999\n", "no data"},
        {"1,2,3\n4,5\n7,8,9\n", "map.txt:2: row has 2 values"},
        {"1,2,3\n4,inf,6\n", "map.txt:2: column 2"},
        {"1,2,3\n4,5,1e12\n", "map.txt:2: height 1e+12 is out of range"},
        {"max_slop 30\n1,2,3\n4,5,6\n", "did you mean 'max-slope'"},
        {"0,0\n2,1\n1,1\n5,0\n", "map.txt:3: x must increase"},
        {"sine 1,2\nstart 3\n", "map.txt:1: a sine is endless"},
        {"P1 1 1 0\n", "need a PGM"},
        {"P2 2 1 9 0 x\n", "map.txt"},
        {"\x89PNG\r\n", "PNG"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(run_on(cases[i].text, ""), cases[i].cause);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(esri_grids_are_read_as_people_save_them),
        cmocka_unit_test(matrices_are_read_as_people_save_them),
        cmocka_unit_test(bare_numbering_is_dropped_with_a_note_but_a_ramp_is_kept),
        cmocka_unit_test(grey_values_of_a_pgm_are_metres),
        cmocka_unit_test(degrees_become_metres_unless_the_cell_size_is_given),
        cmocka_unit_test(small_cells_in_metres_are_not_taken_for_degrees),
        cmocka_unit_test(a_side_view_is_extended_sideways),
        cmocka_unit_test(an_option_marks_cells_without_data),
        cmocka_unit_test(faults_are_named_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
