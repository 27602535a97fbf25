#include "modes/daily/mode.h"

#include <inttypes.h>

#include "engine/cabinet/runner.h"
#include "engine/stack.h"
#include "engine/stored/daily.h"
#include "modes/centipede/mode.h"
#include "modes/scores/report.h"

static struct score_table table_of(const struct occasion *daily)
{
    struct score_table table = {.ranking = HIGHEST_WINS};
    snprintf(table.game, sizeof table.game, "%s", centipede_mode.name);
    occasion_name_table(daily, table.name, sizeof table.name);
    return table;
}

struct score_table daily_table_today(void)
{
    const struct occasion today = daily_at(time(NULL));
    return table_of(&today);
}

static void close_launch(void *launch)
{
    launch_close(launch);
}

/* Everyone has the cabinet's own switches, whatever their settings. */
static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    (void)launch;
    const struct occasion today = daily_at(time(NULL));
    struct options *options = launch_options(&centipede_mode);
    options_set_number(options, "seed", (double)daily_seed(&today), FROM_USER);
    struct launch *game = launch_open_level(&centipede_mode, NULL, options, err);
    struct scene *runner = game ? runner_new_for(game, &today, session, err) : NULL;
    if (!runner) {
        launch_close(game);
        return NULL;
    }
    struct scene *stack = stack_new();
    stack_push(stack, runner, close_launch, game);
    return stack;
}

static enum outcome print(struct launch *launch, struct session *session,
                          const struct printer *printer, struct error *err)
{
    (void)launch;
    (void)err;
    const struct occasion today = daily_at(time(NULL));
    const struct score_table table = table_of(&today);
    const bool has_attempt = daily_has_attempt(session, &today);
    struct listing listing = listing_load_table(session, &table);
    if (printer->format == FORMAT_JSON) {
        struct json json = json_begin(printer->out);
        json_string(&json, "date", today.day);
        json_unsigned(&json, "seed", daily_seed(&today));
        json_bool(&json, "has_attempt", has_attempt);
        listing_write_json(&listing, &json);
        json_end(&json);
    } else if (printer->format == FORMAT_CSV) {
        listing_write_csv(&listing, printer->out);
    } else {
        listing_write_text(&listing, session, printer);
        fprintf(printer->out, "\nToday's seed is %" PRIu64 ". %s\n", daily_seed(&today),
                has_attempt ? "Your first attempt counts; it needs a terminal."
                            : "You have no attempt left that counts.");
    }
    listing_free(&listing);
    return OUTCOME_DONE;
}

static const struct menu_item menu_items[] = {
    {MENU_PLAY, "Daily challenge", NULL, NULL,
     "one game of Centipede for everyone, new each day at midnight UTC. Your first attempt "
     "counts."},
    {0},
};

const struct mode daily_mode = {
    .name = "daily",
    .operands = "",
    .summary = "play today's challenge, or with --format print its table",
    .menu_items = menu_items,
    .show = show,
    .print = print,
};
