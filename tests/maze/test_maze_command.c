/* The maze command: its reports, pictures, scenarios, generator and keys. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/shell.h"

static const char room[] = "#######\n#S    #\n# ### #\n#    E#\n#######\n";
static const char sealed[] = "#######\n#S # E#\n#######\n";
static const char map[] = "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n";

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static void assert_shows(struct stage *stage, const char *text)
{
    assert_contains(stage_screen(stage), text);
}

TEST(reports_give_every_cell_of_the_route)
{
    const char *path = scratch_file("corner", "####\n#S #\n##E#\n");
    assert_string_equal(run_command("maze %s --format csv", path).out, "x,y\n1,1\n2,1\n2,2\n");
    const struct run run = run_command("maze %s --format json", path);
    assert_contains(run.out, "\"characters\"");
    assert_near(json_field(run.out, "length"), 2.0, 0.0);
    assert_true(isnan(json_field(run.out, "time")) && isnan(json_field(run.out, "seed")));
}

TEST(no_route_is_status_1_with_the_reach_shaded)
{
    const char *path = scratch_file("sealed", sealed);
    struct run run = run_command("maze %s", path);
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.out, "##S:::##  E ##");
    assert_contains(run.out, "no route   reachable cells 2");
    run = run_command("maze %s --format json", path);
    assert_int_equal(run.status, OUTCOME_NO);
    assert_true(isnan(json_field(run.out, "length")));
    assert_contains(run.out, "[]");
}

TEST(pictures_look_as_they_should)
{
    assert_picture(run_command("maze").out, "maze/hedges");
    assert_picture(run_command("maze mouse --size 80x20").out, "maze/mouse");
    assert_picture(run_command("maze caves").out, "maze/caves");
    assert_picture(run_command("maze --generate 300x160 --seed 1 --size 80x24").out, "maze/far");
    assert_picture(run_command("maze --generate 9x4 --seed 1 --loops --glyphs braille").out,
                   "maze/seed-1");
}

TEST(a_narrow_legend_keeps_only_the_scale)
{
    assert_contains(run_command("maze caves --size 80x16").out,
                    "cells to a column; heavier shades have more wall\n");
    assert_contains(run_command("maze caves --size 40x24").out, "cells to a column\n");
}

TEST(a_text_maze_is_printed_whole_unless_a_size_is_given)
{
    assert_int_equal(count_lines(run_command("maze --generate 5x100 --seed 1").out), 203);
    assert_int_equal(count_lines(run_command("maze --generate 5x100 --size 70x20").out), 20);
}

TEST(a_saved_maze_reads_back_the_same)
{
    static const char *const sources[] = {"--generate 16x16 --seed 5",
                                          "--generate 1x1",
                                          "--generate 1x4",
                                          "--generate 7x3 --loops",
                                          "mouse",
                                          "rings --goal 19,2",
                                          "caves",
                                          "caves --moves 4"};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        const char *path = scratch_path("saved.txt");
        char *route =
            memory_copy_string(run_command("maze %s --save %s --format csv", sources[i], path).out);
        assert_at_least(count_lines(route), 2);
        assert_string_equal(run_command("maze %s --format csv", path).out, route);
        free(route);
    }
}

TEST(saving_to_an_open_descriptor_writes_to_it)
{
    static const char *const names[] = {"/dev/stdout", "/dev/fd/1", "link"};
    assert_int_equal(shell_run("ln -s /dev/stdout link").status, 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char script[400];
        snprintf(script, sizeof script,
                 "echo keep >log; cellcade maze --generate 3x2 --save %s --format json >>log; "
                 "cut -c 1 log | tr -d '\\n' >&2",
                 names[i]);
        assert_contains(shell_run(script).errors, "k+|+|+{");
    }
    assert_contains(shell_run("cellcade maze --save /dev/fd/0 </dev/null").errors,
                    "descriptor 0 is not open for writing");
}

TEST(options_that_cannot_apply_are_refused)
{
    assert_refused(run_command("maze --loops"), "add --generate");
    assert_refused(run_command("maze --query 2"), "add --scen");
    assert_refused(run_command("maze %s --generate 3x3", scratch_file("room", room)), "--save");
    assert_refused(run_command("maze --generate 16385x1"), "16384");
    assert_refused(run_command("maze --generate 16384x11000 --save %s", scratch_path("huge")),
                   "could not be read back");
    assert_refused(run_command("maze --save %s", scratch_path("maze.png")), "writes text");
    assert_refused(
        run_command("maze rings --start 19,2 --goal 19,2 --save %s", scratch_path("one")),
        "cannot mark both ends");
    assert_refused(run_command("maze --save %s", scratch_path("no/folder")), "no/folder");
}

static const char *write_scenario(void)
{
    scratch_file("field.map", map);
    return scratch_file("field.map.scen", "version 1\n"
                                          "0\tmaps/old ones/field.map\t4\t3\t0\t0\t3\t0\t3\n"
                                          "0 field.map 4 3 0 0 3 2 4.41\n"
                                          "0;field.map;4;3;2;0;3;1;1,41421\n"
                                          "0,field.map,4,3,1,1,0,0,9\n"
                                          "0\tfield.map\t4\t3\t0\t1\t2\t1\t2\n\n");
}

TEST(a_scenario_is_checked_query_by_query)
{
    const char *scenario = write_scenario();
    struct run run =
        run_command("maze %s --scen %s --format csv", scratch_path("field.map"), scenario);
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.out, "index,length,expected,ok,microseconds\n1,3,3,1,");
    assert_contains(run.out, "\n2,4.41421356,4.41,1,");
    assert_contains(run.out, "\n3,1.41421356,1.41421,1,");
    assert_contains(run.out, "\n4,,9,0,");
    assert_contains(run.out, "\n5,4,2,0,");

    run = run_command("maze --scen %s --format json --search astar", scenario);
    assert_near(json_field(run.out, "queries"), 5.0, 0.0);
    assert_near(json_field(run.out, "failed"), 2.0, 0.0);
    assert_at_least(json_field(run.out, "mean_microseconds"), 0.0);
    assert_contains(run_command("maze %s", scenario).out,
                    "query 4: FAIL, expected 9 (an end is not");
    assert_refused(run_command("maze %s --query 6", scenario), "the last is 5");
    assert_refused(run_command("maze %s --start 0,0", scenario), "leave out --start");
}

TEST(a_map_takes_the_longest_usable_query_beside_it)
{
    write_scenario();
    assert_contains(run_command("maze %s", scratch_path("field.map")).out,
                    "goal 3,2 (longest query)");
    scratch_file("field.map.scen", "version 1\n0 field.map 8 8 0 0 3 2 4.41\n");
    assert_contains(run_command("maze %s", scratch_path("field.map")).out, "Passed over");
}

TEST(each_query_runs_on_the_map_that_it_names)
{
    const char *open =
        scratch_file("a.map", "type octile\nheight 3\nwidth 5\nmap\n.....\n.....\n.....\n");
    scratch_file("b.map", "type octile\nheight 3\nwidth 5\nmap\n..@..\n..@..\n.....\n");
    const char *two =
        scratch_file("two.scen", "version 1\n0 a.map 5 3 0 0 4 0 4\n"
                                 "0 b.map 5 3 0 0 4 0 6.82843\n0 a.map 5 3 0 0 0 2 2\n");
    assert_contains(run_command("maze %s", two).out, "3 queries, 0 failed");
    assert_contains(run_command("maze %s --size 200x12", two).out,
                    "query 2: pass, expected 6.82843   on b.map   length 6.83");
    assert_contains(run_command("maze %s --scen %s", open, two).out, "3 queries, 0 failed");
    assert_refused(run_command("maze %s --scen %s", scratch_file("c.map", map), two),
                   "is none of them");
    assert_refused(
        run_command("maze %s",
                    scratch_file("lost.scen", "0 a.map 5 3 0 0 4 0 4\n0 z.map 5 3 0 0 4 0 4\n")),
        "its map, z.map, is not beside it");

    const struct run run =
        run_command("maze %s", scratch_file("off.scen", "0 a.map 5 3 0 0 9 0 9\n"));
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.out, "The goal of query 1, 9,0, is off the map, which ends at 4,2.");
}

static void assert_scenario_refused(const char *text, const char *cause)
{
    assert_refused(
        run_command("maze %s --scen %s", scratch_file("m.map", map), scratch_file("q", text)),
        cause);
}

TEST(bad_scenarios_name_line_and_cause)
{
    assert_scenario_refused("version 1\n", "no queries");
    assert_scenario_refused("version 1\n0 m.map 4 3 0 0 1\n", "q:2: a query has nine fields");
    assert_scenario_refused("0 m.map 4 3 0 0 1 0 1\nand\n0 m.map 4 3 0 0 1 0 1\n", "q:2: a query");
    assert_scenario_refused("0 m.map 4 3 0 0 1 0 nan\n", "q:1:");
    assert_scenario_refused("0 m.map 4 3 0.5 0 1 0 1\n", "0.5 is not a whole number");
    assert_scenario_refused("0 m.map 3 4 0 0 1 0 1\n", "for a map of 3x4, but the map is 4x3");
    assert_refused(run_command("maze %s", scratch_file("q", "0 lost.map 4 3 0 0 1 0 1\n")),
                   "its map, lost.map, is not beside it");
}

TEST(keys_step_through_the_queries)
{
    struct stage *stage = stage_open("maze %s --query 1", write_scenario());
    assert_shows(stage, "query 1: pass");
    stage_type(stage, "n");
    assert_shows(stage, "query 2: pass");
    stage_type(stage, "f");
    assert_shows(stage, "query 4: FAIL");
    stage_type(stage, "bbbb");
    assert_shows(stage, "query 5: FAIL");
    stage_close(stage);
}

TEST(keys_move_the_ends_through_walls_and_solve_again)
{
    struct stage *stage = stage_open("maze %s", scratch_file("room", room));
    stage_type(stage, "HH");
    assert_shows(stage, "length 4   start 1,1 (mark S)   goal 3,3 (given)");
    stage_type(stage, "KK");
    assert_shows(stage, "length 2   start 1,1 (mark S)   goal 3,1 (given)");
    stage_type(stage, "eJ");
    assert_shows(stage, "length 3   start 1,2");
    stage_type(stage, "x");
    assert_shows(stage, "start 3,1 (given)   goal 1,2");
    stage_press(stage, KEY_CODE_BACKSPACE);
    stage_wait(stage, 0.1);
    assert_shows(stage, "length 6 ");
    stage_close(stage);
}

/* The screens here are ASCII, so bytes are columns. */
static struct point find_on_screen(struct stage *stage, char glyph)
{
    struct point at = {0, 0};
    for (const char *next = stage_screen(stage); *next != glyph; next++) {
        assert_true(*next);
        at = *next == '\n' ? (struct point){0, at.y + 1} : (struct point){at.x + 1, at.y};
    }
    return at;
}

TEST(a_click_finds_the_cell_under_it_in_every_style)
{
    static const char *const mazes[] = {"hedges", "mouse", "--generate 3x2", "rings --start 19,2"};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        struct stage *stage = stage_open("maze %s --glyphs ascii", mazes[i]);
        stage->size.y = i == 3 ? 50 : 24;
        const struct point start = find_on_screen(stage, 'S');
        stage_send(stage,
                   (struct event){.kind = EVENT_MOUSE_PRESS, .button = BUTTON_LEFT, .cell = start});
        stage_send(stage, (struct event){
                              .kind = EVENT_MOUSE_RELEASE, .button = BUTTON_LEFT, .cell = start});
        assert_shows(stage, "length 0 ");
        stage_close(stage);
    }
}

TEST(zooming_brings_a_minimap_and_the_picture_follows_an_end)
{
    struct stage *stage = stage_open("maze --generate 60x60 --seed 2 --glyphs ascii");
    stage_type(stage, "++++++c");
    assert_picture(stage_screen(stage), "maze/zoomed");
    stage_type(stage, "mHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH");
    assert_shows(stage, "goal 29,59");
    assert_true(find_on_screen(stage, 'G').y < 22);
    stage_close(stage);
}

TEST(the_animation_shows_the_search_and_then_the_route)
{
    struct stage *stage = stage_open("maze --search astar --glyphs ascii");
    stage_type(stage, "p");
    stage_wait(stage, 3.0);
    assert_shows(stage, ":::");
    assert_null(strchr(stage_screen(stage), '*'));
    stage_type(stage, "r");
    assert_shows(stage, "visited 0 of ");
    stage_wait(stage, 7.0);
    assert_shows(stage, "* * *");
    stage_close(stage);
}

TEST(both_ends_show_at_every_step_of_zoom_in_every_glyph_set)
{
    static const char *const mazes[] = {"--generate 150x90 --seed 3", "caves"};
    static const char *const looks[] = {"ascii", "blocks --color always", "braille --color always",
                                        "braille --color never"};
    for (size_t i = 0; i < COUNT_OF(mazes) * COUNT_OF(looks); i++) {
        struct stage *stage = stage_open("maze %s --glyphs %s", mazes[i % 2], looks[i / 2]);
        stage_type(stage, "m");
        for (int zoom = 0; zoom < 12; zoom++) {
            stage_type(stage, "ec");
            assert_shows(stage, "S");
            stage_type(stage, zoom % 2 ? "ec>>>>>>>>>>" : "ec<");
            assert_shows(stage, "G");
            stage_type(stage, "+");
        }
        stage_close(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reports_give_every_cell_of_the_route),
        cmocka_unit_test(no_route_is_status_1_with_the_reach_shaded),
        cmocka_unit_test(pictures_look_as_they_should),
        cmocka_unit_test(a_narrow_legend_keeps_only_the_scale),
        cmocka_unit_test(a_text_maze_is_printed_whole_unless_a_size_is_given),
        cmocka_unit_test(a_saved_maze_reads_back_the_same),
        cmocka_unit_test(saving_to_an_open_descriptor_writes_to_it),
        cmocka_unit_test(options_that_cannot_apply_are_refused),
        cmocka_unit_test(a_scenario_is_checked_query_by_query),
        cmocka_unit_test(a_map_takes_the_longest_usable_query_beside_it),
        cmocka_unit_test(each_query_runs_on_the_map_that_it_names),
        cmocka_unit_test(bad_scenarios_name_line_and_cause),
        cmocka_unit_test(keys_step_through_the_queries),
        cmocka_unit_test(keys_move_the_ends_through_walls_and_solve_again),
        cmocka_unit_test(a_click_finds_the_cell_under_it_in_every_style),
        cmocka_unit_test(zooming_brings_a_minimap_and_the_picture_follows_an_end),
        cmocka_unit_test(the_animation_shows_the_search_and_then_the_route),
        cmocka_unit_test(both_ends_show_at_every_step_of_zoom_in_every_glyph_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
