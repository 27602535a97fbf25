/* The viewer's screen: the picture, a status line, and any message. */
#include <string.h>

#include "base/maths.h"
#include "engine/knob.h"
#include "engine/picture.h"
#include "engine/viewer_state.h"

/* A solve that is over sooner than this is not worth a mention. */
enum { SHOW_SOLVING_AFTER_US = 150000 };

static void draw_status(const struct viewer *viewer, struct canvas *canvas, struct rect row,
                        bool has_more)
{
    static const struct key_spec more[] = {{"i", 1, "", "more"}, {0}};
    const struct study *study = viewer_study(viewer);
    const struct study_view *view = &viewer->view;
    if (row.rows < 1)
        return;
    keys_draw_hints(canvas, rect_take_right(&row, 14), viewer_common_keys);
    rect_take_right(&row, 2);
    if (has_more)
        keys_draw_hints(canvas, rect_take_right(&row, 6), more);
    rect_take_right(&row, has_more ? 2 : 0);

    struct canvas line = canvas_window(canvas, row);
    int x = 0;
    if (viewer->busy_since_us != WAKE_NEVER &&
        viewer->clock_us - viewer->busy_since_us > SHOW_SOLVING_AFTER_US)
        x = canvas_printf(&line, x, 0, ink_reverse(COLOUR_WARNING), " solving %.1f s ",
                          (double)(viewer->clock_us - viewer->busy_since_us) * 1e-6) +
            1;
    else if (viewer->duration > 0.0 && (view->is_playing || view->time < viewer->duration))
        x = canvas_printf(&line, x, 0, ink(COLOUR_ACCENT), "%s%6.2f s ",
                          view->is_playing ? "> " : "||", view->time);
    if (view->viewport.zoom > 1.0)
        x = canvas_printf(&line, x, 0, ink(COLOUR_ACCENT), "x%s ",
                          number_brief(view->viewport.zoom, 2).text);
    x = knobs_draw(&line, (struct rect){x, 0, line.cols - x, 1}, study->knobs, viewer->picked_knob,
                   viewer->solver->options);
    keys_draw_hints(&line, (struct rect){x, 0, line.cols - x, 1}, study->keys);
}

static void draw_help(const struct viewer *viewer, struct canvas *canvas)
{
    static const struct key_spec none[] = {{0}};
    const struct study *study = viewer_study(viewer);
    const struct key_spec *const tables[] = {study->keys ? study->keys : none,
                                             viewer_viewport_keys,
                                             study->duration ? viewer_time_keys : none,
                                             study->knobs ? viewer_knob_keys : none,
                                             viewer->session->is_kiosk ? none : viewer_file_keys,
                                             viewer_common_keys,
                                             NULL};
    keys_draw_help(canvas, tables);
}

static void draw_message(struct canvas *canvas, struct rect area, enum colour colour,
                         const char *message)
{
    const struct rect nowhere = {0, 0, area.cols, 0};
    const struct rect strip =
        rect_take_bottom(&area, canvas_paragraph(canvas, nowhere, ink(colour), message));
    canvas_fill(canvas, strip, ' ', ink(COLOUR_DEFAULT));
    canvas_paragraph(canvas, strip, ink_bold(colour), message);
}

static void copy_cells(struct canvas *to, const struct canvas *from)
{
    const size_t cols = (size_t)min_int(to->cols, from->cols);
    for (int y = 0; y < min_int(to->rows, from->rows) && to->glyphs == from->glyphs; y++)
        memcpy(&to->cells[(size_t)y * (size_t)to->stride],
               &from->cells[(size_t)y * (size_t)from->stride], cols * sizeof *to->cells);
}

/* Asks for the figure of this frame, and shows the newest. False if there is none to show. */
static bool show_pixels(struct viewer *viewer, struct point size)
{
    struct session *session = viewer->session;
    if (!session->wants_pixels || session->terminal.cell.x == 0 || size.x < 1 || size.y < 1)
        return false;
    if (solver_can_show(viewer->solver)) {
        raster_request(viewer->raster,
                       &(struct raster_request){viewer_study(viewer), viewer->solver->shown.result,
                                                viewer->result_serial, viewer->view, size,
                                                session->terminal.cell});
        viewer_update_descriptors(viewer);
    }
    /* The camera is that of an older view until the image catches up, and would undo a pan. */
    struct camera camera;
    const struct screen_image *image = raster_image(viewer->raster, size, &camera);
    if (image && raster_descriptor(viewer->raster) < 0)
        viewer->camera = camera;
    if (!viewer->shows_help)
        session->image = image;
    return image != NULL;
}

/* Returns whether some of the summary was left out. */
static bool draw_picture(struct viewer *viewer, struct canvas *canvas)
{
    const struct study *study = viewer_study(viewer);
    if (!solver_can_show(viewer->solver)) {
        copy_cells(canvas, &viewer->picture);
        show_pixels(viewer, viewer->picture_size);
        return false;
    }
    const int most_rows = viewer->shows_whole_summary ? canvas->rows * 2 / 3
                          : canvas->rows >= 21        ? canvas->rows / 7
                                                      : min_int(canvas->rows / 3, 3);
    const void *result = viewer->solver->shown.result;
    const struct picture_layout picture =
        picture_begin(study, result, &viewer->view, canvas, most_rows);
    viewer->picture_size = (struct point){picture.area.cols, picture.area.rows};
    if (!show_pixels(viewer, viewer->picture_size)) {
        const struct camera camera =
            picture_draw(study, result, &viewer->view, canvas, picture.area);
        if (camera.scale.x != 0.0 && camera.scale.y != 0.0)
            viewer->camera = camera;
    }
    if (!study->is_reentrant) {
        canvas_free(&viewer->picture);
        viewer->picture = canvas_new(canvas->cols, canvas->rows, canvas->glyphs, canvas->coloured);
        copy_cells(&viewer->picture, canvas);
    }
    return picture.has_more;
}

void viewer_draw(struct scene *scene, struct canvas *canvas)
{
    struct viewer *viewer = (struct viewer *)scene;
    struct rect area = canvas_bounds(canvas);
    const struct rect status = rect_take_bottom(&area, area.rows >= 4);
    struct canvas window = canvas_window(canvas, area);

    draw_status(viewer, canvas, status, draw_picture(viewer, &window));
    draw_message(canvas, area, COLOUR_GOOD, viewer->notice);
    draw_message(canvas, area, COLOUR_BAD, viewer->failure.message);
    if (viewer->shows_help)
        draw_help(viewer, canvas);
}
