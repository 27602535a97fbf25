#include "engine/viewer.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/knob.h"
#include "engine/picture.h"

enum { FRAME_US = 1000000 / 30 };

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
    NEXT_GLYPHS,
    HELP,
    LEAVE,
};

static const struct key_spec lens_keys[] = {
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

static const struct key_spec time_keys[] = {
    {"p Space", PLAY, "play or pause", NULL},
    {", .", 0, "step through time; < > leap", NULL},
    {",", STEP_BACK, NULL, NULL},
    {".", STEP_ON, NULL, NULL},
    {"<", LEAP_BACK, NULL, NULL},
    {">", LEAP_ON, NULL, NULL},
    {"Home End", 0, "go to the start or the end", NULL},
    {"Home", TO_START, NULL, NULL},
    {"End", TO_END, NULL, NULL},
    {"r", RESTART, "restart", NULL},
    {0},
};

static const struct key_spec knob_keys[] = {
    {"Tab", NEXT_KNOB, "pick a parameter", NULL},
    {"Shift-Tab", PREVIOUS_KNOB, NULL, NULL},
    {"[ ]", 0, "lower or raise it", NULL},
    {"[", TURN_DOWN, NULL, NULL},
    {"]", TURN_UP, NULL, NULL},
    {0},
};

static const struct key_spec common_keys[] = {
    {"Backspace", RESTORE, "undo every change", NULL},
    {"g", NEXT_GLYPHS, "change glyphs", NULL},
    {"?", HELP, "list the keys", "keys"},
    {"q Esc", LEAVE, "go back", "back"},
    {0},
};

const struct key_spec *const viewer_keys[] = {lens_keys, time_keys, knob_keys, common_keys, NULL};

struct viewer {
    struct scene scene;
    const struct study *study;
    void *subject;
    struct session *session;

    struct options *first_options;
    struct options *solved_options; /* those of `result` */
    struct options *options;        /* ahead of them while `needs_solving` */
    bool needs_solving;
    void *result, *previous;
    struct error failure; /* of the last change, shown until the next key */

    struct view view;
    struct camera camera; /* of the last frame */
    int64_t clock_us;     /* when `view.time` was right */
    int picked_knob;
    bool shows_help;
    bool is_pressed, was_dragged;
    struct point mouse;
};

static double duration(const struct viewer *viewer)
{
    return viewer->study->duration ? viewer->study->duration(viewer->result) : 0.0;
}

static void replace_options(struct options **options, const struct options *with)
{
    options_free(*options);
    *options = options_copy(with);
}

static void solve_again(struct viewer *viewer)
{
    const bool was_at_end = !viewer->view.is_playing && viewer->view.time >= duration(viewer);
    viewer->needs_solving = false;
    void *result = viewer->study->solve(viewer->subject, viewer->options, &viewer->failure);
    if (!result) {
        replace_options(&viewer->options, viewer->solved_options);
        return;
    }
    viewer->failure.message[0] = '\0';
    replace_options(&viewer->solved_options, viewer->options);
    if (viewer->previous)
        viewer->study->discard(viewer->previous);
    viewer->view.previous = viewer->previous = viewer->result;
    viewer->result = result;
    viewer->view.time = was_at_end ? duration(viewer) : fmin(viewer->view.time, duration(viewer));
}

/* Moves the picture's middle by so many cells. */
static void pan(struct viewer *viewer, double cols, double rows)
{
    struct lens *lens = &viewer->view.lens;
    struct camera *camera = &viewer->camera;
    if (lens->zoom <= 1.0)
        return;
    camera->centre = vec2_add(camera->centre, vec2(cols / camera->scale.x, rows / camera->scale.y));
    lens->focus = camera->centre;
    lens->has_focus = true;
}

static void zoom(struct viewer *viewer, double factor)
{
    struct lens *lens = &viewer->view.lens;
    const double before = fmax(lens->zoom, 1.0);
    lens->zoom = clamp(before * factor, 1.0, most_zoom);
    viewer->camera.scale = vec2_scale(viewer->camera.scale, lens->zoom / before);
    if (lens->zoom < 1.001)
        *lens = (struct lens){0};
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

static void move_lens(struct viewer *viewer, enum viewer_action action)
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
    struct view *view = &viewer->view;
    const double end = duration(viewer);
    if (action == PLAY || action == RESTART) {
        view->is_playing = action == RESTART || !view->is_playing;
        if (action == RESTART || view->time >= end)
            view->time = 0.0;
    } else {
        view->is_playing = false;
        view->time = clamp(view->time + shares[action] * end, 0.0, end);
    }
}

static void change_parameters(struct viewer *viewer, enum viewer_action action)
{
    const int count = knobs_count(viewer->study->knobs);
    if (action == RESTORE) {
        replace_options(&viewer->options, viewer->first_options);
        viewer->needs_solving = true;
    } else if (count > 0 && (action == NEXT_KNOB || action == PREVIOUS_KNOB)) {
        viewer->picked_knob = (viewer->picked_knob + (action == NEXT_KNOB ? 1 : count - 1)) % count;
    } else if (count > 0) {
        /* Solving waits for advance(), so that a held key queues no work. */
        knob_turn(&viewer->study->knobs[viewer->picked_knob], action == TURN_UP ? 1 : -1,
                  viewer->options);
        viewer->needs_solving = true;
    }
}

static bool offer_to_study(struct viewer *viewer, const struct event *event, struct vec2 pointer)
{
    const int action = keys_action(viewer->study->keys, event);
    if (!action || !viewer->study->act)
        return false;
    if (viewer->needs_solving)
        solve_again(viewer);
    const enum reaction reaction = viewer->study->act(
        viewer->result, &(struct study_action){action, pointer, &viewer->camera, &viewer->view,
                                               &viewer->failure, viewer->options});
    if (reaction == REACTION_SOLVE)
        solve_again(viewer);
    return reaction != REACTION_NONE;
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
    viewer->failure.message[0] = '\0';
    if (viewer->shows_help) {
        viewer->shows_help = false;
        return;
    }
    const enum viewer_action action = action_of(event);
    if (offer_to_study(viewer, event, viewer->camera.centre) || !action)
        return;
    if (action <= ZOOM_FIT)
        move_lens(viewer, action);
    else if (action <= RESTART)
        move_cursor(viewer, action);
    else if (action <= RESTORE)
        change_parameters(viewer, action);
    else if (action == NEXT_GLYPHS)
        session_next_glyphs(viewer->session);
    else if (action == HELP)
        viewer->shows_help = true;
    else
        viewer->scene.is_done = true;
}

static void click(struct viewer *viewer, struct point cell, enum mouse_button button)
{
    viewer->failure.message[0] = '\0';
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
    struct view *view = &viewer->view;
    if (view->is_playing && viewer->clock_us != WAKE_NEVER) {
        view->time =
            fmin(view->time + (double)(now_us - viewer->clock_us) * 1e-6, duration(viewer));
        view->is_playing = view->time < duration(viewer);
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

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct viewer *viewer = (struct viewer *)scene;
    run_clock(viewer, now_us);
    if (viewer->needs_solving)
        solve_again(viewer);
    return viewer->view.is_playing ? now_us + FRAME_US : WAKE_NEVER;
}

static void draw_status(const struct viewer *viewer, struct canvas *canvas, struct rect row)
{
    const struct view *view = &viewer->view;
    if (row.rows < 1)
        return;
    keys_draw_hints(canvas, rect_take_right(&row, 14), common_keys);
    rect_take_right(&row, 2);
    struct canvas line = canvas_window(canvas, row);
    int x = 0;
    if (duration(viewer) > 0.0 && (view->is_playing || view->time < duration(viewer)))
        x = canvas_printf(&line, x, 0, ink(COLOUR_ACCENT), "%s%6.2f s ",
                          view->is_playing ? "> " : "||", view->time);
    if (view->lens.zoom > 1.0)
        x = canvas_printf(&line, x, 0, ink(COLOUR_ACCENT), "x%s ",
                          number_brief(view->lens.zoom, 2).text);
    x = knobs_draw(&line, (struct rect){x, 0, line.cols - x, 1}, viewer->study->knobs,
                   viewer->picked_knob, viewer->options);
    keys_draw_hints(&line, (struct rect){x, 0, line.cols - x, 1}, viewer->study->keys);
}

static void draw_help(const struct viewer *viewer, struct canvas *canvas)
{
    static const struct key_spec none[] = {{0}};
    const struct study *study = viewer->study;
    const struct key_spec *const tables[] = {
        study->keys ? study->keys : none, lens_keys,   study->duration ? time_keys : none,
        study->knobs ? knob_keys : none,  common_keys, NULL};
    keys_draw_help(canvas, tables);
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct viewer *viewer = (struct viewer *)scene;
    struct rect area = canvas_bounds(canvas);
    draw_status(viewer, canvas, rect_take_bottom(&area, area.rows >= 4));

    struct canvas picture = canvas_window(canvas, area);
    const struct camera camera =
        picture_draw(viewer->study, viewer->result, &viewer->view, &picture);
    if (camera.scale.x != 0.0 && camera.scale.y != 0.0)
        viewer->camera = camera;
    if (viewer->failure.message[0]) {
        const struct rect nowhere = {0, 0, area.cols, 0};
        const struct rect strip = rect_take_bottom(
            &area, canvas_paragraph(canvas, nowhere, ink(COLOUR_BAD), viewer->failure.message));
        canvas_fill(canvas, strip, ' ', ink(COLOUR_DEFAULT));
        canvas_paragraph(canvas, strip, ink_bold(COLOUR_BAD), viewer->failure.message);
    }
    if (viewer->shows_help)
        draw_help(viewer, canvas);
}

static void destroy(struct scene *scene)
{
    struct viewer *viewer = (struct viewer *)scene;
    if (viewer->previous)
        viewer->study->discard(viewer->previous);
    viewer->study->discard(viewer->result);
    options_free(viewer->first_options);
    options_free(viewer->solved_options);
    options_free(viewer->options);
    free(viewer);
}

struct scene *viewer_new(const struct subject *subject, const struct options *options,
                         struct session *session, struct error *err)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = draw, .destroy = destroy};
    void *result = subject->study->solve(subject->data, options, err);
    if (!result)
        return NULL;
    struct viewer *viewer = memory_new(1, sizeof *viewer);
    *viewer = (struct viewer){
        .scene = {.type = &type, .mouse = MOUSE_BUTTONS},
        .study = subject->study,
        .subject = subject->data,
        .session = session,
        .first_options = options_copy(options),
        .solved_options = options_copy(options),
        .options = options_copy(options),
        .result = result,
        .view = {.is_interactive = true, .is_playing = subject->study->starts_playing},
        .camera = {.scale = {1.0, 1.0}},
        .clock_us = WAKE_NEVER,
    };
    viewer->view.time = viewer->view.is_playing ? 0.0 : duration(viewer);
    return &viewer->scene;
}
