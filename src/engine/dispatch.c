#include "engine/dispatch.h"

#include "engine/picture.h"
#include "engine/runner/headless.h"
#include "engine/runner/runner.h"
#include "engine/viewer.h"

struct scene *dispatch_scene(struct launch *launch, struct session *session, struct error *err)
{
    if (launch->mode->show)
        return launch->mode->show(launch, session, err);
    if (launch->subject.show)
        return launch->subject.show(launch, session, err);
    if (launch_is_game(launch))
        return runner_new(launch, session, err);
    return viewer_new(launch, session, err);
}

enum mode_outcome dispatch_print(struct launch *launch, struct session *session,
                                 const struct mode_printer *printer, struct error *err)
{
    const struct study *study = launch->subject.study;
    if (printer->format == FORMAT_GEOJSON && !(study && study->write_geojson)) {
        error_set(err, "%s: only a single run of route prints as geojson; use json",
                  launch->mode->name);
        return OUTCOME_FAILED;
    }
    if (format_is_figure(printer->format) && (launch->mode->print || launch_is_game(launch))) {
        error_set(err, "%s: a game or a listing has no figure; it prints as text, json or csv",
                  launch->mode->name);
        return OUTCOME_FAILED;
    }
    if (launch->mode->print)
        return launch->mode->print(launch, session, printer, err);
    if (launch_is_game(launch))
        return headless_run_bot(launch, session, printer, err);
    return picture_print(launch, session, printer, err);
}
