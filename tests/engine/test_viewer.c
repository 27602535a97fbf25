/* The viewer, showing a study that only tells what it was asked to draw. */
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/cancel.h"
#include "base/memory.h"
#include "engine/viewer.h"
#include "support/check.h"
#include "support/fixture.h"

static struct study_view seen;
static struct camera seen_camera;
static struct vec2 clicked;

/* A solve for this many seconds goes on until it is cancelled, or if it is deaf, until freed. */
#define ENDLESS 18.0
static atomic_bool is_deaf, is_freed;
static atomic_int endless_starts, endless_ends, releases;

static void go_on_and_on(void)
{
    endless_starts++;
    while (is_deaf ? !is_freed : !cancel_is_requested())
        poll(NULL, 0, 1);
    endless_ends++;
}

static void release(void *data)
{
    (void)data;
    releases++;
}

static void *solve(void *subject, const struct options *options, struct error *err)
{
    (void)subject;
    const double seconds = options_real(options, "time");
    if (seconds == ENDLESS)
        go_on_and_on();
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

static struct camera draw(const void *result, const struct study_view *view,
                          struct drawing *drawing, struct rect area)
{
    (void)result;
    (void)drawing;
    seen = *view;
    seen_camera = camera_fit((struct rect){0, 0, area.cols, 20}, (struct box){{0, 0}, {80, 40}},
                             Y_DOWN, &view->viewport);
    return seen_camera;
}

static void summarise(const void *result, const struct study_view *view, struct summary *summary)
{
    (void)view;
    summary_add(summary, "lasts %g s", duration(result));
}

static enum study_reaction act(const void *result, const struct study_action *action)
{
    (void)result;
    clicked = action->pointer;
    return REACTION_REDRAW;
}

static bool open_subject(struct mode_subject *subject, const struct input *inputs, size_t count,
                         struct options *options, struct error *err)
{
    static const struct study_knob knobs[] = {{"time", .step = 2}, {.option = "color"}, {0}};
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
    (void)inputs;
    (void)count;
    (void)options;
    (void)err;
    *subject = (struct mode_subject){.study = &study, .release = release};
    return true;
}

static struct stage *open_viewer(void)
{
    static const struct option_spec *const tables[] = {time_options, NULL};
    static const struct mode mode = {.name = "test", .options = tables, .open = open_subject};
    struct stage *stage = memory_new(1, sizeof *stage);
    struct error err;
    stage->size = (struct point){80, 24};
    stage->launch = launch_open(&mode, NULL, 0, launch_options(&mode), &stage->session, &err);
    stage->scene = viewer_new(stage->launch, &stage->session, &err);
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

static void await(const atomic_int *count, int value)
{
    for (int tries = 0; *count != value && tries < 20000; tries++)
        poll(NULL, 0, 1);
    assert_int_equal(*count, value);
}

static struct stage *open_endless_solve(bool deaf)
{
    struct stage *stage = open_viewer();
    stage->session.is_on_terminal = true;
    is_deaf = deaf;
    is_freed = false;
    endless_starts = endless_ends = releases = 0;
    stage_type(stage, "p[");
    await(&endless_starts, 1);
    return stage;
}

TEST(a_long_solve_shows_progress_and_the_last_result_and_a_newer_one_cancels_it)
{
    struct stage *stage = open_endless_solve(false);
    stage_wait(stage, 2.0);
    assert_contains(stage_screen(stage), "solving 2.0 s");
    assert_contains(stage_screen(stage), "lasts 20 s");
    stage_type(stage, "?");
    assert_contains(stage_screen(stage), "pick a parameter");

    stage_type(stage, "q[[");
    while (stage->scene->descriptor_count > 0) {
        poll(&(struct pollfd){.fd = stage->scene->descriptors[0], .events = POLLIN}, 1, -1);
        stage->scene->type->advance(stage->scene, stage->now_us);
    }
    assert_contains(stage_screen(stage), "lasts 14 s");
    assert_null(strstr(stage_screen(stage), "solving"));
    assert_int_equal(endless_ends, 1);
    stage_close(stage);
}

TEST(leaving_does_not_wait_for_a_solve_and_frees_nothing_under_it)
{
    stage_close(open_endless_solve(true));
    assert_int_equal(endless_ends, 0);
    assert_int_equal(releases, 0);
    is_freed = true;
    await(&releases, 1);
}

static void destroy_nothing(struct scene *scene)
{
    (void)scene;
}

/* Closes the stage. The words are good until the next call. */
static const char *exit_message(struct stage *stage)
{
    static struct session session;
    static const struct scene_type gone = {.destroy = destroy_nothing};
    static struct scene nothing = {.type = &gone};
    stage->scene->type->destroy(stage->scene);
    session = stage->session;
    stage->scene = &nothing;
    stage_close(stage);
    return session.exit_message;
}

TEST(a_changed_view_prints_its_command_line_on_exit)
{
    scratch_file("a b.txt", "kp 8\nkd 1\n");
    char folder[512];
    assert_non_null(getcwd(folder, sizeof folder));
    assert_int_equal(chdir(scratch_path("")), 0);
    struct stage *stage = stage_open("hoop 'a b.txt' --lean 0.1rad");
    stage_type(stage, "]");
    assert_string_equal(exit_message(stage), "cellcade hoop 'a b.txt' --kp 10 --lean 0.1rad");

    stage = stage_open("hoop falls --kp 3");
    stage_type(stage, "]+");
    stage_press(stage, KEY_CODE_BACKSPACE);
    assert_string_equal(exit_message(stage), "");
    assert_int_equal(chdir(folder), 0);
}

TEST(r_reads_the_file_again_and_keeps_what_the_user_changed)
{
    struct stage *stage = stage_open("hoop %s", scratch_file("mine.txt", "kp 8\nkd 1\nki 0\n"));
    stage_type(stage, "]");
    scratch_file("mine.txt", "kp 4\nkd 2\nki 0\n");
    stage_type(stage, "r");
    assert_contains(stage_screen(stage), "Kp 10 Ki 0 Kd 2");

    scratch_file("mine.txt", "kp much\n");
    stage_type(stage, "r");
    assert_contains(stage_screen(stage), "mine.txt:1");
    stage_press(stage, KEY_CODE_BACKSPACE);
    assert_contains(stage_screen(stage), "Kp 4 Ki 0 Kd 2");
    stage_close(stage);
}

TEST(a_figure_is_saved_under_a_new_name_and_never_for_a_visitor)
{
    char folder[512];
    assert_non_null(getcwd(folder, sizeof folder));
    const char *old = scratch_file("hoop-falls.svg", "mine");
    assert_int_equal(chdir(scratch_path("")), 0);
    struct stage *stage = stage_open("hoop falls");
    stage_type(stage, "y");
    assert_contains(stage_screen(stage), "Saved hoop-falls-2.svg");
    stage->session.is_kiosk = true;
    stage_type(stage, "y");
    assert_contains(stage_screen(stage), "cannot save");
    assert_int_not_equal(access("hoop-falls-3.svg", F_OK), 0);
    stage_close(stage);

    struct input file;
    struct error err;
    assert_true(input_load(&file, old, &err));
    assert_string_equal((const char *)file.bytes, "mine");
    input_free(&file);
    assert_true(input_load(&file, "hoop-falls-2.svg", &err));
    assert_contains((const char *)file.bytes, ">cellcade hoop falls</text>");
    input_free(&file);
    assert_int_equal(chdir(folder), 0);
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
        cmocka_unit_test(
            a_long_solve_shows_progress_and_the_last_result_and_a_newer_one_cancels_it),
        cmocka_unit_test(leaving_does_not_wait_for_a_solve_and_frees_nothing_under_it),
        cmocka_unit_test(a_changed_view_prints_its_command_line_on_exit),
        cmocka_unit_test(r_reads_the_file_again_and_keeps_what_the_user_changed),
        cmocka_unit_test(a_figure_is_saved_under_a_new_name_and_never_for_a_visitor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
