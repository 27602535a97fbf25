#include "engine/runner/headless.h"

#include <inttypes.h>
#include <math.h>

#include "canvas/writer.h"
#include "engine/bot.h"
#include "engine/runner/score_view.h"
#include "engine/storage/playback.h"

/* A match, where its inputs come from, and how they ended. */
struct run {
    struct match match;
    struct source *source;
    bool is_replay;
    enum source_state end;
    struct error failure;
};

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
    if (match->game->kind == GAME_COURSE)
        json_integer(&json, "medal", match_medal(match));
    if (options_has_if_known(match->options, "seed"))
        json_unsigned(&json, "seed", options_seed(match->options, "seed"));
    json_string(&json, "hash", hash_text(match).text);
    if (run->is_replay) {
        const bool has_diverged = run->end == SOURCE_ERROR;
        json_bool(&json, "verified", !has_diverged);
        json_number(&json, "departs_at", has_diverged ? (double)match->tick : NAN);
    }
    json_end(&json);
}

static void summarise(const struct run *run, struct summary *summary)
{
    const struct match *match = &run->match;
    const struct game *game = match->game;
    if (run->is_replay && run->end != SOURCE_ERROR)
        summary_add(summary, "verified");
    for (int player = 0; player < match->status.players; player++)
        summary_add(summary, "%s%s", game->kind == GAME_ARCADE ? "score " : "",
                    score_text(match->status.results[player], game->unit).text);
    summary_add(summary, "%" PRId64 " ticks", match->tick);
    if (options_has_if_known(match->options, "seed"))
        summary_add(summary, "seed %" PRIu64, options_seed(match->options, "seed"));
    if (game->kind == GAME_ARCADE)
        summary_add(summary, "hash %s", hash_text(match).text);
    if (match->status.is_over)
        summary_add(summary, "%s", match->status.verdict[0] ? match->status.verdict : "game over");
    if (match_medal(match) != MEDAL_NONE)
        summary_add(summary, "%s medal", medal_name(match_medal(match)));

    if (run->end == SOURCE_ERROR)
        summary_note(summary, COLOUR_BAD, "The recording %s.", run->failure.message);
}

static void write_picture(const struct run *run, const struct session *session,
                          const struct mode_printer *printer)
{
    struct summary summary = {0};
    summarise(run, &summary);
    struct canvas canvas = session_canvas(session, printer->size.x, printer->size.y);
    struct rect area = canvas_bounds(&canvas);
    const int rows = summary_rows(&summary, area.cols);
    summary_draw(&summary, &canvas, rect_take_bottom(&area, rows));

    const struct game_view view = {
        .best = NAN, .autofire = run->match.input.fire, .label = run->source->label};
    struct canvas window = canvas_window(&canvas, area);
    run->match.game->draw(run->match.state, &view, &window);
    canvas_write(&canvas, session->palette, printer->colours, printer->out);
    canvas_free(&canvas);
}

static void play_out(struct run *run, const struct mode_printer *printer)
{
    struct csv csv = {.out = printer->out};
    const bool has_rows = printer->format == FORMAT_CSV;
    if (has_rows)
        csv_header(&csv, "tick,dx,dy,fire,result,result_2");
    while (run->end == SOURCE_READY && (!has_rows || write_row(&run->match, &csv))) {
        do
            run->end = source_step(run->source, &run->match, &run->failure);
        while (run->end == SOURCE_WAIT);
    }
}

static void report(const struct run *run, const struct session *session,
                   const struct mode_printer *printer)
{
    if (printer->format == FORMAT_JSON)
        write_json(run, printer->out);
    else if (printer->format == FORMAT_TEXT)
        write_picture(run, session, printer);
}

static void run_free(struct run *run)
{
    source_free(run->source);
    match_end(&run->match);
}

enum mode_outcome headless_run_bot(const struct launch *launch, const struct session *session,
                                   const struct mode_printer *printer, struct error *err)
{
    if (!options_flag(launch->options, "bot")) {
        error_set(err,
                  "a game that a person plays cannot be printed; add --bot, or leave out --format");
        return OUTCOME_FAILED;
    }
    struct run run = {.source = bot_for_options(launch->subject.game, launch->options, err)};
    bool ok = run.source && match_check_options(launch->options, err) &&
              match_begin(&run.match, launch, err);
    if (ok) {
        const char *path = options_text(launch->options, "record");
        if (path)
            match_record(&run.match, launch);
        play_out(&run, printer);
        ok = !path || recording_save(match_recording(&run.match), path, err);
        if (run.end == SOURCE_ERROR)
            ok = error_set(err, "%s", run.failure.message);
        else
            report(&run, session, printer);
    }
    run_free(&run);
    return ok ? OUTCOME_DONE : OUTCOME_FAILED;
}

enum mode_outcome headless_replay(const struct recording *recording, const struct mode *mode,
                                  const struct session *session, const struct mode_printer *printer,
                                  struct error *err)
{
    struct run run = {.is_replay = true};
    if (!match_begin_recorded(&run.match, recording, mode, err))
        return OUTCOME_FAILED;
    run.source = playback_new(recording);
    play_out(&run, printer);
    report(&run, session, printer);
    run_free(&run);
    if (run.end != SOURCE_ERROR)
        return OUTCOME_DONE;
    error_set(err, "%s: %s", recording->path, run.failure.message);
    return OUTCOME_NO;
}
