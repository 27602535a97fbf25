#include "engine/picture.h"

#include "base/maths.h"
#include "canvas/writer.h"
#include "engine/figure.h"
#include "engine/progress.h"
#include "engine/summary.h"

enum { BAND_ROWS = 64 };

struct picture_layout picture_begin(const struct study *study, const void *result,
                                    const struct study_view *view, struct canvas *canvas,
                                    int most_summary_rows)
{
    struct summary summary = {0};
    summary_of_study(study, result, view, &summary);
    struct rect area = canvas_bounds(canvas);
    const int rows = summary_rows(&summary, area.cols);
    summary_draw(&summary, canvas, rect_take_bottom(&area, min_int(rows, most_summary_rows)));
    return (struct picture_layout){area, rows > most_summary_rows};
}

struct camera picture_draw(const struct study *study, const void *result,
                           const struct study_view *view, struct canvas *canvas, struct rect area)
{
    struct drawing *drawing = drawing_on_canvas(canvas);
    const struct camera camera = study->draw(result, view, drawing, area);
    drawing_free(drawing);
    return camera;
}

static void write_and_free(struct canvas *canvas, const struct session *session,
                           const struct mode_printer *printer)
{
    canvas_write(canvas, session->palette, printer->colours, printer->out);
    canvas_free(canvas);
}

static void print_whole(const struct study *study, const void *result,
                        const struct study_view *view, struct point size,
                        const struct session *session, const struct mode_printer *printer)
{
    for (int row = 0; row < size.y && !ferror(printer->out); row += BAND_ROWS) {
        struct canvas band = session_canvas(session, size.x, min_int(BAND_ROWS, size.y - row));
        study->draw_band(result, row, &band);
        write_and_free(&band, session, printer);
    }
    struct summary summary = {0};
    summary_of_study(study, result, view, &summary);
    struct canvas canvas =
        session_canvas(session, printer->size.x, summary_rows(&summary, printer->size.x));
    summary_draw(&summary, &canvas, canvas_bounds(&canvas));
    write_and_free(&canvas, session, printer);
}

static void print_text(const struct study *study, const void *result, const struct study_view *view,
                       const struct session *session, const struct mode_printer *printer)
{
    struct point whole;
    if (!printer->size_is_given && study->whole_size &&
        study->whole_size(result, session->glyphs, &whole) &&
        (!printer->is_terminal || whole.x <= printer->size.x)) {
        print_whole(study, result, view, whole, session, printer);
        return;
    }
    struct canvas canvas = session_canvas(session, printer->size.x, printer->size.y);
    picture_draw(study, result, view, &canvas,
                 picture_begin(study, result, view, &canvas, canvas.rows / 2).area);
    write_and_free(&canvas, session, printer);
}

enum mode_outcome picture_print(const struct launch *launch, const struct session *session,
                                const struct mode_printer *printer, struct error *err)
{
    const struct study *study = launch->subject.study;
    void *result = study->solve(launch->subject.data, launch->options, err);
    if (!result)
        return OUTCOME_FAILED;
    if (ftell(printer->out) < 0 || printer->is_terminal)
        progress_stop(); /* it would be written over the rows, or over a pager */
    const struct study_view view = {.time = study->duration ? study->duration(result) : 0.0,
                                    .title = launch->title.text};
    bool ok = true;
    if (format_is_figure(printer->format)) {
        ok = figure_write(&(struct figure){launch, launch->options, result, &view}, printer->format,
                          printer->out, err);
    } else if (printer->format == FORMAT_JSON || printer->format == FORMAT_GEOJSON) {
        struct json json = json_begin(printer->out);
        (printer->format == FORMAT_JSON ? study->write_json : study->write_geojson)(result, &json);
        json_end(&json);
    } else if (printer->format == FORMAT_CSV) {
        study->write_csv(result, &(struct csv){.out = printer->out});
    } else {
        print_text(study, result, &view, session, printer);
    }
    ok = ok && !(study->has_failed && study->has_failed(result, err));
    const bool answer_is_no = study->answer_is_no && study->answer_is_no(result);
    study->discard(result);
    return !ok ? OUTCOME_FAILED : answer_is_no ? OUTCOME_NO : OUTCOME_DONE;
}
