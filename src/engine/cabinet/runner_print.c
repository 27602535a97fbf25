/* Runs the bot or a recording with no screen, and reports the game. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/store.h"
#include "canvas/writer.h"
#include "engine/cabinet/runner_state.h"
#include "engine/cabinet/score_view.h"

bool runner_wants_bot(const struct launch *launch)
{
    return options_is_on(launch->options, "bot");
}

struct bot *runner_new_bot(const struct launch *launch, struct error *err)
{
    return bot_new(launch->subject.game, (enum bot_skill)options_choice(launch->options, "bot"),
                   err);
}

/* A good bot may never lose. */
int64_t runner_tick_limit(const struct launch *launch)
{
    return options_holds(launch->options, "ticks") ? options_integer(launch->options, "ticks")
                                                   : RECORDING_MOST_TICKS;
}

const char *runner_record_path(const struct launch *launch)
{
    return options_holds(launch->options, "record") ? options_text(launch->options, "record")
                                                    : NULL;
}

bool runner_check_options(const struct launch *launch, struct error *err)
{
    const char *path = runner_record_path(launch);
    if (options_holds(launch->options, "ticks") && !runner_wants_bot(launch))
        return error_set(err, "--ticks stops the bot; add --bot");
    if (!path)
        return true;
    if (!launch->subject.game->settings)
        return error_set(err, "%s is not recorded; leave out --record",
                         launch->subject.game->title);
    if (strcmp(path, "-") == 0)
        return error_set(err, "--record: '-' is standard input; name a file");
    if (runner_tick_limit(launch) > RECORDING_MOST_TICKS)
        return error_set(err, "--ticks is beyond the limit of a recording, %d hours or %d ticks",
                         RECORDING_MOST_HOURS, RECORDING_MOST_TICKS);
    /* Better to learn now than after the game. */
    return store_check(path, err);
}

/* A match, and where its inputs come from. */
struct run {
    struct match match;
    struct playback *playback; /* or null for the bot */
    struct bot *bot;
    int64_t tick_limit;
};

static bool step(struct run *run)
{
    struct match *match = &run->match;
    if (run->playback)
        return playback_step(run->playback, match);
    if (match->status.is_over || match->tick >= run->tick_limit)
        return false;
    match_tick(match, bot_input(run->bot, match->state));
    return true;
}

static bool write_row(const struct match *match, struct csv *csv)
{
    csv_integer(csv, match->tick);
    csv_integer(csv, match->input.dx);
    csv_integer(csv, match->input.dy);
    csv_integer(csv, match->input.fire);
    csv_number(csv, match->status.results[0]);
    csv_number(csv, match->status.players > 1 ? match->status.results[1] : NAN);
    return csv_end_row(csv);
}

static struct number_text hash_text(const struct match *match)
{
    struct number_text hash;
    snprintf(hash.text, sizeof hash.text, "%016" PRIx64, match->game->hash(match->state));
    return hash;
}

static void write_json(const struct run *run, FILE *out)
{
    const struct match *match = &run->match;
    struct json json = json_begin(out);
    if (match->game->write_json)
        match->game->write_json(match->state, &json);
    json_integer(&json, "ticks", match->tick);
    json_bool(&json, "game_over", match->status.is_over);
    if (options_holds(match->options, "seed"))
        json_unsigned(&json, "seed", options_seed(match->options, "seed"));
    if (match->game->hash)
        json_string(&json, "hash", hash_text(match).text);
    if (run->playback) {
        const bool has_departed = run->playback->has_departed;
        json_bool(&json, "verified", !has_departed);
        json_number(&json, "departs_at", has_departed ? (double)run->playback->departure : NAN);
    }
    json_end(&json);
}

static void summarise(const struct run *run, struct summary *summary)
{
    const struct match *match = &run->match;
    const struct game *game = match->game;
    if (run->playback && !run->playback->has_departed)
        summary_add(summary, "verified");
    for (int player = 0; player < match->status.players; player++)
        summary_add(summary, "%s%s", game->unit[0] ? "" : "score ",
                    score_text(match->status.results[player], game->unit).text);
    summary_add(summary, "%" PRId64 " ticks", match->tick);
    if (options_holds(match->options, "seed"))
        summary_add(summary, "seed %" PRIu64, options_seed(match->options, "seed"));
    if (game->kind == GAME_ARCADE)
        summary_add(summary, "hash %s", hash_text(match).text);
    if (match->status.is_over)
        summary_add(summary, "%s", match->status.verdict[0] ? match->status.verdict : "game over");

    struct error departure;
    if (run->playback && run->playback->has_departed) {
        playback_explain(run->playback, &departure);
        summary_note(summary, COLOUR_BAD, "The recording %s.", departure.message);
    }
}

static void write_picture(const struct run *run, const struct session *session,
                          const struct printer *printer)
{
    struct summary summary = {0};
    summarise(run, &summary);
    struct canvas canvas =
        canvas_new(printer->size.x, printer->size.y, session->glyphs, session->coloured);
    struct rect area = canvas_bounds(&canvas);
    const int rows = summary_rows(&summary, area.cols);
    summary_draw(&summary, &canvas, rect_take_bottom(&area, rows));

    const struct game_view view = {
        .best = NAN, .autofire = run->match.input.fire, .label = run->playback ? "REPLAY" : "BOT"};
    struct canvas window = canvas_window(&canvas, area);
    run->match.game->draw(run->match.state, &view, &window);
    canvas_write(&canvas, session->palette, printer->colours, printer->out);
    canvas_free(&canvas);
}

static void play_out(struct run *run, const struct printer *printer)
{
    struct csv csv = {.out = printer->out};
    const bool has_rows = printer->format == FORMAT_CSV;
    if (has_rows)
        csv_header(&csv, "tick,dx,dy,fire,result,result_2");
    while ((!has_rows || write_row(&run->match, &csv)) && step(run))
        continue;
}

static void report(const struct run *run, const struct session *session,
                   const struct printer *printer)
{
    if (printer->format == FORMAT_JSON)
        write_json(run, printer->out);
    else if (printer->format == FORMAT_TEXT)
        write_picture(run, session, printer);
}

static bool begin_bot(struct run *run, const struct launch *launch, struct error *err)
{
    const struct game *game = launch->subject.game;
    if (!runner_wants_bot(launch))
        return error_set(err, "a game that a person plays cannot be printed; %s",
                         game->expert ? "add --bot, or leave out --format" : "leave out --format");
    run->tick_limit = runner_tick_limit(launch);
    return runner_check_options(launch, err) && (run->bot = runner_new_bot(launch, err)) &&
           match_begin(&run->match, game, launch->subject.data, launch->options, err);
}

enum outcome runner_print(struct launch *launch, struct session *session,
                          const struct printer *printer, struct error *err)
{
    struct run run = {0};
    if (!begin_bot(&run, launch, err)) {
        bot_free(run.bot);
        return OUTCOME_FAILED;
    }
    const char *path = runner_record_path(launch);
    if (path)
        match_record(&run.match);
    play_out(&run, printer);
    const bool is_kept = !path || recording_save(match_recording(&run.match), path, err);
    report(&run, session, printer);
    match_end(&run.match);
    bot_free(run.bot);
    return is_kept ? OUTCOME_DONE : OUTCOME_FAILED;
}

enum outcome runner_verify(struct launch *launch, const struct recording *recording,
                           struct session *session, const struct printer *printer,
                           struct error *err)
{
    struct playback playback;
    struct run run = {.playback = &playback};
    if (!playback_begin(&playback, &run.match, recording, launch->subject.game,
                        launch->subject.data, launch->options, err))
        return OUTCOME_FAILED;
    play_out(&run, printer);
    report(&run, session, printer);
    const bool checks = !playback.has_departed || playback_explain(&playback, err);
    match_end(&run.match);
    playback_free(&playback);
    return checks ? OUTCOME_DONE : OUTCOME_NO;
}
