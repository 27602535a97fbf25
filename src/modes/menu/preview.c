#include "modes/menu/preview.h"

#include <math.h>

#include "base/maths.h"
#include "engine/storage/leaderboard.h"
#include "modes/daily/mode.h"
#include "modes/menu/logo.h"

void preview_free(struct preview *preview)
{
    match_end(&preview->match);
    if (preview->result)
        preview->launch->subject.study->discard(preview->result);
    launch_close(preview->launch);
    listing_free(&preview->listing);
    *preview = (struct preview){0};
}

void preview_load(struct preview *preview, const struct catalogue_entry *entry,
                  struct session *session)
{
    preview_free(preview);
    preview->kind = entry->kind;
    if (entry->kind == ENTRY_SCORES) {
        preview->listing = listing_load(session, LISTING_PREVIEW);
    } else if (entry->kind == ENTRY_DAILY) {
        const struct score_table today = daily_table_today();
        preview->listing = listing_load_table(session, &today);
    } else if (entry->kind == ENTRY_COMMAND) {
        preview->launch = catalogue_entry_open(entry, session, &preview->failure);
    }
    if (!preview->launch)
        return;

    const struct mode_subject *subject = &preview->launch->subject;
    const struct options *options = preview->launch->options;
    if (!launch_is_game(preview->launch)) {
        const struct study *study = subject->study;
        preview->result = (study->solve_preview ? study->solve_preview : study->solve)(
            subject->data, options, &preview->failure);
    } else if (match_begin(&preview->match, preview->launch, &preview->failure)) {
        preview->table = score_table_new(subject->game, preview->match.state);
        score_category_name_table(&entry->category, preview->table.name,
                                  sizeof preview->table.name);
        leaderboard_fetch_first(session, &preview->table);
    }
}

static void draw_game(const struct preview *preview, struct canvas *canvas)
{
    const struct match *match = &preview->match;
    const struct game_view view = {.best = preview->table.count ? preview->table.scores[0].result
                                                                : NAN};
    if (match->game->draw_poster)
        match->game->draw_poster(match->state, canvas);
    else
        match->game->draw(match->state, &view, canvas);
}

static void draw_study(const struct preview *preview, struct canvas *canvas)
{
    const struct study *study = preview->launch->subject.study;
    const struct study_view view = {.time =
                                        study->duration ? study->duration(preview->result) : 0.0};
    struct drawing *drawing = drawing_on_canvas(canvas);
    study->draw(preview->result, &view, drawing, canvas_bounds(canvas));
    drawing_free(drawing);
}

static void draw_scores(const struct listing *listing, struct canvas *canvas)
{
    if (listing->count <= 1)
        canvas_centre_text(canvas, canvas->rows / 2, ink(COLOUR_FAINT), "No scores yet");
    for (int y = 0; y < min_int(listing->count, canvas->rows); y++) {
        struct canvas row = canvas_window(canvas, (struct rect){1, y, canvas->cols - 1, 1});
        listing_draw_line(&listing->lines[y], false, &row);
    }
}

void preview_draw(const struct preview *preview, struct canvas *canvas)
{
    if (preview->match.state)
        draw_game(preview, canvas);
    else if (preview->result)
        draw_study(preview, canvas);
    else if (preview->kind == ENTRY_SCORES || preview->kind == ENTRY_DAILY)
        draw_scores(&preview->listing, canvas);
    else if (preview->kind == ENTRY_SETTINGS)
        logo_draw_test_card(canvas);
    else if (preview->kind == ENTRY_QUIT)
        canvas_centre_text(canvas, canvas->rows / 2, ink(COLOUR_FAINT), "Thanks for playing");
    else
        canvas_paragraph(canvas, canvas_bounds(canvas), ink(COLOUR_WARNING),
                         preview->failure.message);
}
