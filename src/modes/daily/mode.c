#include "modes/daily/mode.h"

#include <inttypes.h>

#include "engine/course.h"
#include "engine/runner/runner.h"
#include "engine/stack.h"
#include "engine/storage/daily.h"
#include "modes/centipede/mode.h"
#include "modes/scores/report.h"

struct score_table daily_table_today(void)
{
    const struct score_category today = daily_at(time(NULL));
    struct score_table table = {.ranking = HIGHEST_WINS};
    snprintf(table.game, sizeof table.game, "%s", centipede_mode.name);
    score_category_name_table(&today, table.name, sizeof table.name);
    return table;
}

static void close_launch(void *launch)
{
    launch_close(launch);
}

/* Everyone has the game's own settings, whatever theirs are. */
static struct launch *open_game(const struct launch *launch, const struct session *session,
                                const struct score_category *today, struct error *err)
{
    const char *name = launch->word_count > 0 ? launch->words[0] : centipede_mode.name;
    const struct mode *mode = launch_find_mode(session->modes, name);
    if (mode && builtin_next(mode->name, NULL))
        return course_open_daily(mode, daily_seed(today), err);
    if (mode != &centipede_mode) {
        error_set(err, "daily: '%s' is not a game; name its command, such as maze", name);
        return NULL;
    }
    struct options *options = launch_options(mode);
    options_set_number(options, "seed", (double)daily_seed(today), FROM_USER);
    return launch_open_level(mode, NULL, options, err);
}

static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    const struct score_category today = daily_at(time(NULL));
    struct launch *game = open_game(launch, session, &today, err);
    struct scene *runner = game ? runner_new_in_category(game, &today, session, err) : NULL;
    if (!runner) {
        launch_close(game);
        return NULL;
    }
    struct scene *stack = stack_new();
    stack_push(stack, runner, close_launch, game);
    return stack;
}

static bool find_table(struct score_table *table, bool *is_course, const struct launch *launch,
                       const struct session *session, const struct score_category *today,
                       struct error *err)
{
    struct match match;
    struct launch *game = open_game(launch, session, today, err);
    const bool is_found = game && match_begin(&match, game, err);
    if (is_found) {
        *table = score_table_new(match.game, match.state);
        score_category_name_table(today, table->name, sizeof table->name);
        *is_course = match.game->kind == GAME_COURSE;
        match_end(&match);
    }
    launch_close(game);
    return is_found;
}

static enum mode_outcome print(struct launch *launch, struct session *session,
                               const struct mode_printer *printer, struct error *err)
{
    const struct score_category today = daily_at(time(NULL));
    struct score_table table;
    bool is_course;
    if (!find_table(&table, &is_course, launch, session, &today, err))
        return OUTCOME_FAILED;
    const bool has_attempt = is_course || daily_has_attempt(session, &today);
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
        if (listing.count <= 1) /* only the heading */
            fputs("  No scores yet.\n", printer->out);
        fprintf(printer->out, "\nToday's seed is %" PRIu64 ". %s\n", daily_seed(&today),
                is_course     ? "Your best run of the day counts."
                : has_attempt ? "Only your first attempt counts."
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
    .operands = "[GAME]",
    .summary = "play today's challenge or course, or with --format print its table",
    .most_operands = 1,
    .has_word_operands = true,
    .menu_items = menu_items,
    .show = show,
    .print = print,
};
