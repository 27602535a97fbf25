/* The viewer, showing a study that only tells what it was asked to draw. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/viewer.h"
#include "support/check.h"
#include "support/fixture.h"

static struct view seen;
static struct camera seen_camera;
static struct vec2 clicked;

static void *solve(void *subject, const struct options *options, struct error *err)
{
    (void)subject;
    const double seconds = options_real(options, "time");
    if (seconds > 22.0) {
        error_set(err, "too long");
        return NULL;
    }
    return memory_copy(&seconds, 1, sizeof seconds);
}

static double duration(const void *result)
{
    return *(const double *)result;
}

static struct camera draw(const void *result, const struct view *view, struct drawing *drawing,
                          struct rect area)
{
    (void)result;
    (void)drawing;
    seen = *view;
    seen_camera = camera_fit((struct rect){0, 0, area.cols, 20}, (struct box){{0, 0}, {80, 40}},
                             Y_DOWN, &view->lens);
    return seen_camera;
}

static void summarise(const void *result, const struct view *view, struct summary *summary)
{
    (void)view;
    summary_add(summary, "lasts %g s", duration(result));
}

static enum reaction act(const void *result, const struct study_action *action)
{
    (void)result;
    clicked = action->pointer;
    return REACTION_REDRAW;
}

static struct stage *open_viewer(void)
{
    static const struct knob knobs[] = {{"time", .step = 2}, {.option = "color"}, {0}};
    static const struct key_spec keys[] = {{"Click", 1, "point at it", NULL}, {0}};
    static const struct study study = {.solve = solve,
                                       .discard = free,
                                       .draw = draw,
                                       .summarise = summarise,
                                       .duration = duration,
                                       .starts_playing = true,
                                       .knobs = knobs,
                                       .keys = keys,
                                       .act = act};
    struct stage *stage = memory_new(1, sizeof *stage);
    struct error err;
    stage->size = (struct point){80, 24};
    stage->command_line = options_new();
    options_add_table(stage->command_line, time_options);
    options_add_table(stage->command_line, general_options);
    stage->scene =
        viewer_new(&(struct subject){.study = &study}, stage->command_line, &stage->session, &err);
    assert_non_null(stage->scene);
    stage->wake_us = stage->scene->type->advance(stage->scene, 0);
    return stage;
}

static double cursor(struct stage *stage)
{
    stage_screen(stage);
    return seen.time;
}

static void mouse(struct stage *stage, enum event_kind kind, enum mouse_button button, int x, int y)
{
    stage_send(stage, (struct event){.kind = kind, .button = button, .cell = {x, y}});
    stage_screen(stage);
}

TEST(time_runs_pauses_steps_and_stops_asking_to_wake)
{
    struct stage *stage = open_viewer();
    stage_wait(stage, 3.0);
    stage_type(stage, "p");
    assert_true(stage->wake_us == WAKE_NEVER);
    stage_wait(stage, 5.0);
    assert_near(cursor(stage), 3.0, 1e-9);
    stage_type(stage, "..,>");
    assert_near(cursor(stage), 5.1, 1e-9);
    stage_type(stage, "r");
    assert_near(cursor(stage), 0.0, 0.0);
    stage_wait(stage, 30.0);
    assert_near(cursor(stage), 20.0, 0.0);
    assert_true(stage->wake_us == WAKE_NEVER);
    stage_close(stage);
}

TEST(a_knob_solves_again_and_keeps_the_previous_result)
{
    struct stage *stage = open_viewer();
    stage_type(stage, "]");
    assert_contains(stage_screen(stage), "lasts 22 s");
    assert_near(duration(seen.previous), 20.0, 0.0);
    stage_type(stage, "\t[");
    assert_contains(stage_screen(stage), "[color never]");
    stage_press(stage, KEY_CODE_BACKSPACE);
    assert_contains(stage_screen(stage), "lasts 20 s");
    stage_close(stage);
}

TEST(a_change_that_cannot_be_solved_is_explained_and_undone)
{
    struct stage *stage = open_viewer();
    stage_type(stage, "]]");
    assert_contains(stage_screen(stage), "too long");
    assert_contains(stage_screen(stage), "[time 22]");
    stage_close(stage);
}

TEST(keys_zoom_and_pan)
{
    struct stage *stage = open_viewer();
    stage_type(stage, "++llllllllllkkkkkkkkkk");
    stage_screen(stage);
    assert_near(camera_visible(&seen_camera).low.x, 40.0, 1e-3);
    assert_near(camera_visible(&seen_camera).high.y, 20.0, 1e-3);
    stage_type(stage, "0");
    stage_screen(stage);
    assert_near(camera_visible(&seen_camera).low.x, 0.0, 1e-3);
    stage_close(stage);
}

TEST(the_point_under_the_mouse_stays_there_through_wheel_and_drag)
{
    struct stage *stage = open_viewer();
    for (int notch = 0; notch < 4; notch++)
        mouse(stage, EVENT_MOUSE_PRESS, WHEEL_UP, 20, 5);
    clicked = vec2(0.0, 0.0);
    mouse(stage, EVENT_MOUSE_PRESS, BUTTON_LEFT, 20, 5);
    mouse(stage, EVENT_MOUSE_MOVE, BUTTON_LEFT, 30, 8);
    mouse(stage, EVENT_MOUSE_RELEASE, BUTTON_LEFT, 30, 8);
    assert_near(clicked.x, 0.0, 0.0);
    mouse(stage, EVENT_MOUSE_PRESS, BUTTON_LEFT, 30, 8);
    mouse(stage, EVENT_MOUSE_RELEASE, BUTTON_LEFT, 30, 8);
    assert_near(clicked.x, 20.5, 1e-3);
    assert_near(clicked.y, 11.0, 1e-3);
    stage_close(stage);
}

TEST(help_lists_the_keys_and_the_next_key_only_closes_it)
{
    struct stage *stage = open_viewer();
    stage_type(stage, "?");
    assert_contains(stage_screen(stage), "point at it");
    assert_contains(stage_screen(stage), "pick a parameter");
    stage_type(stage, "q");
    assert_false(stage->scene->is_done);
    assert_null(strstr(stage_screen(stage), "point at it"));
    stage_type(stage, "q");
    assert_true(stage->scene->is_done);
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_runs_pauses_steps_and_stops_asking_to_wake),
        cmocka_unit_test(a_knob_solves_again_and_keeps_the_previous_result),
        cmocka_unit_test(a_change_that_cannot_be_solved_is_explained_and_undone),
        cmocka_unit_test(keys_zoom_and_pan),
        cmocka_unit_test(the_point_under_the_mouse_stays_there_through_wheel_and_drag),
        cmocka_unit_test(help_lists_the_keys_and_the_next_key_only_closes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
