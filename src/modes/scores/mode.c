#include "modes/scores/mode.h"

#include "engine/launch.h"
#include "modes/scores/report.h"
#include "modes/scores/screen.h"

static const struct option_spec scores_options[] = {
    {.name = "all",
     .kind = OPTION_FLAG,
     .command_only = true,
     .help = "show every place, every day's challenge and, on a host, all of your games"},
    {0},
};

static enum listing_extent extent_of(const struct launch *launch)
{
    return options_flag(launch->options, "all") ? LISTING_ALL : LISTING_USUAL;
}

static enum mode_outcome print(struct launch *launch, struct session *session,
                               const struct mode_printer *printer, struct error *err)
{
    (void)err;
    struct listing listing = listing_load(session, extent_of(launch));
    if (printer->format == FORMAT_JSON) {
        struct json json = json_begin(printer->out);
        listing_write_json(&listing, &json);
        json_end(&json);
    } else if (printer->format == FORMAT_CSV) {
        listing_write_csv(&listing, printer->out);
    } else {
        listing_write_text(&listing, session, printer);
    }
    listing_free(&listing);
    return OUTCOME_DONE;
}

static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    (void)err;
    return scores_screen_new(session, extent_of(launch));
}

const struct mode scores_mode = {
    .name = "scores",
    .operands = "",
    .summary = "show the high scores and the best results of every game",
    .options = (const struct option_spec *const[]){scores_options, NULL},
    .menu_items = (const struct menu_item[]){{.section = MENU_OTHER, .label = "High scores"}, {0}},
    .show = show,
    .print = print,
};
