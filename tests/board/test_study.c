#include "support/check.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "support/fixture.h"

TEST(the_pictures_are_as_reviewed)
{
    static const char *const pictures[][2] = {
        {"demo --planner shortest", "board/demo"},
        {"slalom --planner shortest --size 72x40 --backdrop inflated", "board/slalom"},
        {"demo --ball-radius 2.9 --holes clear --goal 5,4", "board/cut-off"},
        {"--generate 8x6 --seed 1 --planner shortest --glyphs braille", "board/lattice"},
        {"minefield --planner shortest --glyphs braille --size 100x36", "board/minefield"},
        {"--tunnelling", "board/tunnelling"},
    };
    for (size_t i = 0; i < COUNT_OF(pictures); i++)
        assert_picture(run_command("maze %s", pictures[i][0]).out, pictures[i][1]);
}

TEST(json_gives_the_run_and_a_path_from_end_to_end)
{
    const struct run run = run_command("maze demo --planner shortest --format json");
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_near(json_field(run.out, "time"), 4.78291178, 1e-7);
    assert_near(json_field(run.out, "top_speed"), 8.0, 1e-9);
    assert_true(isnan(json_field(run.out, "largest_radius")));
    assert_contains(run.out, "\"path\": [[3, 20], ");
    assert_contains(run.out, "[35, 25]]");
}

TEST(the_grid_planner_gives_an_untimed_route)
{
    const struct run run = run_command("maze demo --planner grid --cell-size 0.5 --format json");
    assert_near(json_field(run.out, "length"), 37.3847763, 1e-7);
    assert_true(isnan(json_field(run.out, "time")));
    assert_contains(run_command("maze demo --planner grid --format csv").out, "x,y\n3,20\n");
    assert_contains(run_command("maze demo --planner grid").out, "planner grid");
}

TEST(a_slower_cruise_makes_tighter_fillets_and_a_slower_run)
{
    const double usual =
        json_field(run_command("maze demo --planner fillet --format json").out, "time");
    assert_near(
        json_field(run_command("maze demo --planner fillet --cruise 8 --format json").out, "time"),
        usual, 0.0);
    assert_at_least(
        json_field(run_command("maze demo --planner fillet --cruise 2 --format json").out, "time"),
        1.05 * usual);
}

TEST(no_route_is_status_one_with_the_cause_and_the_largest_ball)
{
    struct run run = run_command("maze demo --ball-radius 3.5 --start 5,20 --format json");
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.out, "cut off from the start. The largest radius that gets through is 3.");
    assert_contains(run.out, "\"path\": []");
    assert_true(isnan(json_field(run.out, "length")));

    assert_contains(run_command("maze demo --start 9,25 --format json").out,
                    "at the start the ball overlaps a wall");
    assert_contains(run_command("maze demo --goal 18,22 --format json").out,
                    "at the goal the ball overlaps a hole. No ball gets through");
    run = run_command("maze demo --goal 5,4 --format csv");
    assert_int_equal(run.status, OUTCOME_NO);
    assert_string_equal(strchr(run.out, '\n'), "\n");
}

TEST(a_planner_that_falls_short_says_so)
{
    assert_contains(run_command("maze demo --goal 3,25").out, "could not improve");
    const struct run run = run_command("maze demo --planner fillet --cell-size 19 --format json");
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.out, "try a smaller --cell-size");
    const char *door = scratch_file("door.txt", "size 40 30\nball_radius 1\nstart 4 4\ngoal 36 26\n"
                                                "wall 19 0 21 14.13\nwall 19 16.13 21 30\n");
    assert_contains(run_command("maze %s --planner fillet --format json", door).out, "under 5%");
}

TEST(a_ball_that_starts_at_the_goal_has_a_run_of_one_row)
{
    static const char *const planners[] = {"fillet", "shortest", "fastest"};
    for (size_t i = 0; i < COUNT_OF(planners); i++) {
        const struct run run =
            run_command("maze demo --goal 3,20 --planner %s --format csv", planners[i]);
        assert_string_equal(strchr(run.out, '\n'), "\n0,3,20,0,0,0,0,0,0,0,0\n");
    }
    assert_contains(run_command("maze demo --goal 3,20").out, "time 0 s");
}

TEST(tunnelling_reports_the_contact)
{
    assert_near(json_field(run_command("maze --tunnelling --format json").out, "fraction"),
                0.318181818, 1e-9);
    assert_contains(run_command("maze demo --tunnelling --format csv").out,
                    "0.318181818,8.5,15,-1,0");
    assert_contains(run_command("maze --tunnelling --ball-radius 5.5").out, "big enough");
}

TEST(the_keys_switch_planner_overlay_and_backdrop)
{
    struct stage *stage = stage_open("maze demo");
    assert_contains(stage_screen(stage), "planner fastest");
    stage_type(stage, "nn");
    assert_contains(stage_screen(stage), "planner shortest   time 4.783 s (was ");
    stage_type(stage, "o");
    assert_contains(stage_screen(stage), "shortest 4.783 s");
    stage_type(stage, "ob");
    assert_contains(stage_screen(stage), "inflated");
    stage_type(stage, "b");
    assert_contains(stage_screen(stage), "safe speed 0 0123456789 ");
    stage_type(stage, "v");
    assert_null(strstr(stage_screen(stage), "Tilt"));
    stage_close(stage);
}

TEST(the_ball_moves_with_the_time_and_a_click_moves_an_end)
{
    struct stage *stage = stage_open("maze demo");
    assert_null(strchr(stage_screen(stage), '@'));
    stage_type(stage, "p");
    stage_wait(stage, 0.1);
    const ptrdiff_t early = strchr(stage_screen(stage), '@') - stage->screen;
    stage_wait(stage, 4.0);
    assert_at_least((double)(strchr(stage_screen(stage), '@') - stage->screen), (double)early + 30);

    stage_send(stage,
               (struct event){.kind = EVENT_MOUSE_PRESS, .button = BUTTON_RIGHT, .cell = {8, 4}});
    assert_contains(stage_screen(stage), "No route");
    stage_close(stage);
}

TEST(every_glyph_set_draws_at_any_size_and_zoom)
{
    static const char *const glyphs[] = {"ascii", "blocks", "braille"};
    static const char *const subjects[] = {"snail --planner shortest --backdrop safe-speed",
                                           "--generate 30x30 --seed 2 --planner shortest"};
    for (size_t i = 0; i < 6; i++) {
        struct stage *stage =
            stage_open("maze %s --glyphs %s --color always", subjects[i / 3], glyphs[i % 3]);
        for (int step = 0; step < 24; step++) {
            stage->size = (struct point){1 + step * step / 3, 1 + step * 7 % 50};
            stage_type(stage, step % 4 == 3 ? "0" : "++++<l");
        }
        stage->size = (struct point){80, 24};
        assert_contains(stage_screen(stage), "G");
        stage_close(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pictures_are_as_reviewed),
        cmocka_unit_test(json_gives_the_run_and_a_path_from_end_to_end),
        cmocka_unit_test(the_grid_planner_gives_an_untimed_route),
        cmocka_unit_test(a_slower_cruise_makes_tighter_fillets_and_a_slower_run),
        cmocka_unit_test(no_route_is_status_one_with_the_cause_and_the_largest_ball),
        cmocka_unit_test(a_planner_that_falls_short_says_so),
        cmocka_unit_test(a_ball_that_starts_at_the_goal_has_a_run_of_one_row),
        cmocka_unit_test(tunnelling_reports_the_contact),
        cmocka_unit_test(the_keys_switch_planner_overlay_and_backdrop),
        cmocka_unit_test(the_ball_moves_with_the_time_and_a_click_moves_an_end),
        cmocka_unit_test(every_glyph_set_draws_at_any_size_and_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
