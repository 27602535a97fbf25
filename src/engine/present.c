#include "engine/present.h"

#include "engine/cabinet/printout.h"
#include "engine/cabinet/runner.h"
#include "engine/picture.h"
#include "engine/viewer.h"

struct scene *present_scene(struct launch *launch, struct session *session, struct error *err)
{
    if (launch->mode->show)
        return launch->mode->show(launch, session, err);
    if (launch->subject.show)
        return launch->subject.show(launch, session, err);
    if (launch_is_game(launch))
        return runner_new(launch, session, err);
    return viewer_new(launch, session, err);
}

enum outcome present_print(struct launch *launch, struct session *session,
                           const struct printer *printer, struct error *err)
{
    if (format_is_figure(printer->format) && (launch->mode->print || launch_is_game(launch))) {
        error_set(err, "%s: only a study has a figure; this prints as text, json or csv",
                  launch->mode->name);
        return OUTCOME_FAILED;
    }
    if (launch->mode->print)
        return launch->mode->print(launch, session, printer, err);
    if (launch_is_game(launch))
        return printout_bot(launch, session, printer, err);
    return picture_print(launch, session, printer, err);
}
