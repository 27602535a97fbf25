#include "engine/viewer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/command_line.h"
#include "engine/figure.h"
#include "engine/knob.h"
#include "engine/summary.h"
#include "engine/viewer_state.h"

enum { FRAME_US = 1000000 / 30, PROGRESS_US = 200000, PIXELS_REPLY_US = 1500000 };

static const double zoom_step = M_SQRT2;
static const double most_zoom = 16384.0;

enum viewer_action {
    PAN_LEFT = 1,
    PAN_RIGHT,
    PAN_UP,
    PAN_DOWN,
    ZOOM_IN,
    ZOOM_OUT,
    ZOOM_FIT,
    PLAY,
    STEP_BACK,
    STEP_ON,
    LEAP_BACK,
    LEAP_ON,
    TO_START,
    TO_END,
    RESTART,
    NEXT_KNOB,
    PREVIOUS_KNOB,
    TURN_DOWN,
    TURN_UP,
    RESTORE,
    SAVE,
    MORE,
    NEXT_GLYPHS,
    HELP,
    LEAVE,
};

const struct key_spec viewer_viewport_keys[] = {
    {"Arrows", 0, "pan; also wasd, hjkl or dragging", NULL},
    {"Left a h", PAN_LEFT, NULL, NULL},
    {"Right d l", PAN_RIGHT, NULL, NULL},
    {"Up w k", PAN_UP, NULL, NULL},
    {"Down s j", PAN_DOWN, NULL, NULL},
    {"+ - 0", 0, "zoom in, out, to fit; also the wheel", NULL},
    {"+ =", ZOOM_IN, NULL, NULL},
    {"- _", ZOOM_OUT, NULL, NULL},
    {"0", ZOOM_FIT, NULL, NULL},
    {0},
};

const struct key_spec viewer_time_keys[] = {
    {"p Space", PLAY, "play or pause", NULL},
    {", .", 0, "step through time; < > leap", NULL},
    {",", STEP_BACK, NULL, NULL},
    {".", STEP_ON, NULL, NULL},
    {"<", LEAP_BACK, NULL, NULL},
    {">", LEAP_ON, NULL, NULL},
    {"Home End", 0, "go to the start or the end", NULL},
    {"Home", TO_START, NULL, NULL},
    {"End", TO_END, NULL, NULL},
    {0},
};

const struct key_spec viewer_knob_keys[] = {
    {"Tab", NEXT_KNOB, "pick a parameter", NULL},
    {"Shift-Tab", PREVIOUS_KNOB, NULL, NULL},
    {"[ ]", 0, "lower or raise it", NULL},
    {"[", TURN_DOWN, NULL, NULL},
    {"]", TURN_UP, NULL, NULL},
    {0},
};

const struct key_spec viewer_file_keys[] = {
    {"y", SAVE, "save the figure, as a new SVG file", NULL},
    {0},
};

const struct key_spec viewer_common_keys[] = {
    {"r", RESTART, "restart, and read the file again", NULL},
    {"i", MORE, "show all of the summary, or less", NULL},
    {"Backspace", RESTORE, "undo every change", NULL},
    {"g", NEXT_GLYPHS, "change the glyphs", NULL},
    {"?", HELP, "list the keys", "keys"},
    {"q Esc", LEAVE, "go back", "back"},
    {0},
};

const struct key_spec *const viewer_keys[] = {viewer_viewport_keys, viewer_time_keys,
                                              viewer_knob_keys,     viewer_file_keys,
                                              viewer_common_keys,   NULL};

/* Moves the picture's middle by so many cells. */
static void pan(struct viewer *viewer, double cols, double rows)
{
    struct camera_viewport *viewport = &viewer->view.viewport;
    struct camera *camera = &viewer->camera;
    if (viewport->zoom <= 1.0)
        return;
    camera->centre = vec2_add(camera->centre, vec2(cols / camera->scale.x, rows / camera->scale.y));
    viewport->focus = camera->centre;
    viewport->has_focus = true;
}

static void zoom(struct viewer *viewer, double factor)
{
    struct camera_viewport *viewport = &viewer->view.viewport;
    const double before = fmax(viewport->zoom, 1.0);
    viewport->zoom = clamp(before * factor, 1.0, most_zoom);
    viewer->camera.scale = vec2_scale(viewer->camera.scale, viewport->zoom / before);
    if (viewport->zoom < 1.001)
        *viewport = (struct camera_viewport){0};
}

/* Keeps the world point under the mouse where it is. */
static void zoom_at(struct viewer *viewer, struct point cell, double factor)
{
    const struct vec2 position = vec2(cell.x + 0.5, cell.y + 0.5);
    const struct vec2 world = camera_unproject(&viewer->camera, position);
    zoom(viewer, factor);
    const struct vec2 drift = vec2_sub(camera_project(&viewer->camera, world), position);
    pan(viewer, drift.x, drift.y);
}

static void move_viewport(struct viewer *viewer, enum viewer_action action)
{
    const int across = (action == PAN_RIGHT) - (action == PAN_LEFT);
    const int down = (action == PAN_DOWN) - (action == PAN_UP);
    if (across || down)
        pan(viewer, across * max_int(viewer->camera.area.cols / 16, 1) * 2,
            down * max_int(viewer->camera.area.rows / 8, 1));
    else
        zoom(viewer, action == ZOOM_IN ? zoom_step : action == ZOOM_OUT ? 1.0 / zoom_step : 0.0);
}

static void move_cursor(struct viewer *viewer, enum viewer_action action)
{
    static const double shares[] = {[STEP_BACK] = -0.005, [STEP_ON] = 0.005, [LEAP_BACK] = -0.1,
                                    [LEAP_ON] = 0.1,      [TO_START] = -1.0, [TO_END] = 1.0};
    struct study_view *view = &viewer->view;
    const double end = viewer->duration;
    if (action == PLAY || action == RESTART) {
        view->is_playing = end > 0.0 && (action == RESTART || !view->is_playing);
        if (action == RESTART || view->time >= end)
            view->time = 0.0;
    } else {
        const struct study *study = viewer_study(viewer);
        const double by =
            study->time_step && (action == STEP_BACK || action == STEP_ON)
                ? copysign(study->time_step(viewer->solver->shown.result), shares[action])
                : shares[action] * end;
        view->is_playing = false;
        view->time = clamp(view->time + by, 0.0, end);
    }
}

static void change_parameters(struct viewer *viewer, enum viewer_action action)
{
    struct solver *solver = viewer->solver;
    const struct study_knob *knobs = viewer_study(viewer)->knobs;
    const int count = knobs_count(knobs);
    if (action == RESTORE) {
        options_free(solver->options);
        solver->options = options_copy(solver->shown.launch->options);
        solver_request(solver, 0);
    } else if (count > 0 && (action == NEXT_KNOB || action == PREVIOUS_KNOB)) {
        viewer->picked_knob = (viewer->picked_knob + (action == NEXT_KNOB ? 1 : count - 1)) % count;
    } else if (count > 0) {
        knob_turn(&knobs[viewer->picked_knob], action == TURN_UP ? 1 : -1, solver->options);
        solver_request(solver, 0);
    }
}

/* Returns whether the study took the action. */
static bool act(struct viewer *viewer, int action, struct vec2 pointer)
{
    struct solver *solver = viewer->solver;
    if (!solver_can_show(solver)) {
        viewer->waiting_action = action;
        viewer->waiting_pointer = pointer;
        return true;
    }
    const enum study_reaction reaction = viewer_study(viewer)->act(
        solver->shown.result,
        &(struct study_action){action, pointer, &viewer->camera, &viewer->view, &viewer->failure,
                               solver->options});
    if (reaction == REACTION_SOLVE || reaction == REACTION_PREPARE)
        solver_request(solver, reaction == REACTION_PREPARE ? SOLVER_PREPARE : 0);
    return reaction != REACTION_NONE;
}

static bool offer_to_study(struct viewer *viewer, const struct event *event, struct vec2 pointer)
{
    const struct study *study = viewer_study(viewer);
    const int action = keys_action(study->keys, event);
    return action && study->act && act(viewer, action, pointer);
}

static void save_figure(struct viewer *viewer)
{
    const struct solver_solution *shown = &viewer->solver->shown;
    struct study_view still = viewer->view;
    still.is_interactive = false;
    if (viewer->session->is_kiosk) {
        error_set(&viewer->failure, "A visitor cannot save files.");
    } else if (!solver_can_show(viewer->solver)) {
        error_set(&viewer->failure, "The figure can be saved once this solve has ended.");
    } else {
        char *name =
            figure_save(&(struct figure){shown->launch, shown->options, shown->result, &still},
                        &viewer->failure);
        if (name)
            snprintf(viewer->notice, sizeof viewer->notice, "Saved %s", name);
        free(name);
    }
}

static void clear_messages(struct viewer *viewer)
{
    viewer->failure.message[0] = '\0';
    viewer->notice[0] = '\0';
}

static enum viewer_action action_of(const struct event *event)
{
    int action = 0;
    for (const struct key_spec *const *table = viewer_keys; *table && !action; table++)
        action = keys_action(*table, event);
    return (enum viewer_action)action;
}

static void handle_key(struct viewer *viewer, const struct event *event)
{
    clear_messages(viewer);
    if (viewer->shows_help) {
        viewer->shows_help = false;
        return;
    }
    const enum viewer_action action = action_of(event);
    if (offer_to_study(viewer, event, viewer->camera.centre) || !action)
        return;
    if (action == RESTART && launch_has_files(viewer->solver->shown.launch))
        solver_request(viewer->solver, SOLVER_REREAD);
    if (action <= ZOOM_FIT)
        move_viewport(viewer, action);
    else if (action <= RESTART)
        move_cursor(viewer, action);
    else if (action <= RESTORE)
        change_parameters(viewer, action);
    else if (action == SAVE)
        save_figure(viewer);
    else if (action == MORE)
        viewer->shows_whole_summary = !viewer->shows_whole_summary;
    else if (action == NEXT_GLYPHS)
        session_next_glyphs_or_pixels(viewer->session);
    else if (action == HELP)
        viewer->shows_help = true;
    else
        viewer->scene.is_done = true;
}

static void click(struct viewer *viewer, struct point cell, enum mouse_button button)
{
    clear_messages(viewer);
    if (rect_contains(viewer->camera.area, cell.x, cell.y))
        offer_to_study(viewer, &(struct event){.kind = EVENT_MOUSE_PRESS, .button = button},
                       camera_unproject(&viewer->camera, vec2(cell.x + 0.5, cell.y + 0.5)));
}

/* The left button clicks when it is let go, since until then it may turn out to be a drag. */
static void handle_mouse(struct viewer *viewer, const struct event *event)
{
    const struct point from = viewer->mouse;
    viewer->mouse = event->cell;
    if (event->kind == EVENT_MOUSE_MOVE) {
        if (viewer->is_pressed && (from.x != event->cell.x || from.y != event->cell.y)) {
            viewer->was_dragged = true;
            pan(viewer, from.x - event->cell.x, from.y - event->cell.y);
        }
    } else if (event->kind == EVENT_MOUSE_RELEASE) {
        if (viewer->is_pressed && !viewer->was_dragged)
            click(viewer, event->cell, BUTTON_LEFT);
        viewer->is_pressed = false;
    } else if (event->button == WHEEL_UP || event->button == WHEEL_DOWN) {
        zoom_at(viewer, event->cell, event->button == WHEEL_UP ? zoom_step : 1.0 / zoom_step);
    } else if (event->button == BUTTON_LEFT) {
        viewer->is_pressed = true;
        viewer->was_dragged = false;
    } else {
        click(viewer, event->cell, event->button);
    }
}

static void run_clock(struct viewer *viewer, int64_t now_us)
{
    struct study_view *view = &viewer->view;
    if (view->is_playing && viewer->clock_us != WAKE_NEVER) {
        view->time =
            fmin(view->time + (double)(now_us - viewer->clock_us) * 1e-6, viewer->duration);
        view->is_playing = view->time < viewer->duration;
    }
    viewer->clock_us = now_us;
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    struct viewer *viewer = (struct viewer *)scene;
    if (event->kind == EVENT_INTERRUPTED)
        viewer->view.is_playing = false;
    run_clock(viewer, now_us);
    if (event->kind == EVENT_KEY)
        handle_key(viewer, event);
    else if (event->kind == EVENT_MOUSE_MOVE || event->kind == EVENT_MOUSE_PRESS ||
             event->kind == EVENT_MOUSE_RELEASE)
        handle_mouse(viewer, event);
}

static void take_result(struct viewer *viewer)
{
    const struct study *study = viewer_study(viewer);
    struct study_view *view = &viewer->view;
    const bool was_at_end = !view->is_playing && view->time >= viewer->duration;
    viewer->duration = study->duration ? study->duration(viewer->solver->shown.result) : 0.0;
    view->time = was_at_end ? viewer->duration : fmin(view->time, viewer->duration);
    viewer->result_serial++;
    view->title = viewer->solver->shown.launch->title.text;
    view->previous = viewer->solver->previous.result;
    if (viewer->picked_knob >= knobs_count(study->knobs))
        viewer->picked_knob = 0;
}

static void advance_solver(struct viewer *viewer)
{
    const int timeout_ms = viewer->session->is_on_terminal ? SOLVER_BRIEF_WAIT_MS : -1;
    if (solver_advance(viewer->solver, timeout_ms, &viewer->failure) == SOLVER_SOLVED)
        take_result(viewer);
}

/* If the terminal has not reported graphics by the deadline, says that pixels cannot be shown. */
static void advance_pixels(struct viewer *viewer, int64_t now_us)
{
    struct session *session = viewer->session;
    if (!raster_advance(viewer->raster, &viewer->failure))
        session->wants_pixels = false;
    if (viewer->pixels_deadline_us == 0)
        viewer->pixels_deadline_us = session->wants_pixels ? now_us + PIXELS_REPLY_US : WAKE_NEVER;
    if (now_us < viewer->pixels_deadline_us)
        return;
    viewer->pixels_deadline_us = WAKE_NEVER;
    if (session->wants_pixels && session->terminal.cell.x == 0)
        error_set(&viewer->failure,
                  "Pixels need a terminal with kitty graphics or sixel, on a fast link.");
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct viewer *viewer = (struct viewer *)scene;
    run_clock(viewer, now_us);
    advance_solver(viewer);
    const int action = viewer->waiting_action;
    if (action && solver_can_show(viewer->solver)) {
        viewer->waiting_action = 0;
        act(viewer, action, viewer->waiting_pointer);
        advance_solver(viewer);
    }

    const bool is_busy = solver_is_busy(viewer->solver);
    if (is_busy != (viewer->busy_since_us != WAKE_NEVER))
        viewer->busy_since_us = is_busy ? now_us : WAKE_NEVER;
    advance_pixels(viewer, now_us);
    viewer_update_descriptors(viewer);
    if (viewer->view.is_playing)
        return now_us + FRAME_US;
    return is_busy ? now_us + PROGRESS_US : viewer->pixels_deadline_us;
}

/* If the parameters were changed, the command line that gives them is printed on exit. */
static void set_exit_message(const struct viewer *viewer)
{
    const struct solver_solution *shown = &viewer->solver->shown;
    char *first = command_line_of(shown->launch, shown->launch->options, NULL);
    char *last = command_line_of(shown->launch, viewer->solver->options, NULL);
    if (strcmp(first, last) != 0 && !viewer->session->is_kiosk) {
        struct summary summary = {0};
        const bool can_show = solver_can_show(viewer->solver);
        if (can_show)
            summary_of_study(viewer_study(viewer), shown->result, &viewer->view, &summary);
        free(last);
        last = command_line_of(shown->launch, viewer->solver->options, can_show ? &summary : NULL);
        snprintf(viewer->session->exit_message, sizeof viewer->session->exit_message, "%s", last);
    }
    free(first);
    free(last);
}

static void destroy(struct scene *scene)
{
    struct viewer *viewer = (struct viewer *)scene;
    set_exit_message(viewer);
    viewer->session->image = NULL;
    raster_free(viewer->raster);
    solver_free(viewer->solver);
    canvas_free(&viewer->picture);
    free(viewer);
}

struct scene *viewer_new(struct launch *launch, struct session *session, struct error *err)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = viewer_draw, .destroy = destroy};
    struct solver *solver = solver_new(launch, err);
    if (!solver)
        return NULL;
    struct viewer *viewer = memory_new(1, sizeof *viewer);
    *viewer = (struct viewer){
        .scene = {.type = &type, .mouse = MOUSE_BUTTONS},
        .session = session,
        .solver = solver,
        .raster = raster_new(),
        .busy_since_us = WAKE_NEVER,
        .view = {.is_interactive = true, .is_playing = launch->subject.study->starts_playing},
        .camera = {.scale = {1.0, 1.0}},
        .clock_us = WAKE_NEVER,
    };
    take_result(viewer);
    return &viewer->scene;
}
