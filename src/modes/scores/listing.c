#include "modes/scores/listing.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/storage/game_identity.h"
#include "engine/storage/leaderboard.h"

enum { USUAL_PLACES = 10, USUAL_DAYS = 7, USUAL_HISTORY = 20, PREVIEW_LINES = 40 };

static bool is_daily(const struct score_table *table)
{
    return strncmp(table->name, CATEGORY_DAILY_TABLE, strlen(CATEGORY_DAILY_TABLE)) == 0;
}

/* Games played for points come first. A game's daily tables come last, from the latest. */
static int compare_tables(const void *first, const void *second)
{
    const struct score_table *a = first, *b = second;
    if (!a->unit[0] != !b->unit[0])
        return a->unit[0] ? 1 : -1;
    const int by_game = strcmp(a->game, b->game);
    if (by_game || is_daily(a) != is_daily(b))
        return by_game ? by_game : is_daily(a) - is_daily(b);
    return is_daily(a) ? strcmp(b->name, a->name) : strcmp(a->name, b->name);
}

static void add_line(struct listing *listing, struct listing_line line)
{
    listing->lines =
        memory_reserve(listing->lines, &listing->capacity, (size_t)listing->count + 1, sizeof line);
    listing->lines[listing->count++] = line;
}

static void add_heading(struct listing *listing, enum listing_kind kind,
                        const struct score_table *table)
{
    if (listing->count > 0)
        add_line(listing, (struct listing_line){.kind = LISTED_GAP});
    add_line(listing, (struct listing_line){.kind = kind, .table = table});
}

struct walk {
    struct listing *listing;
    struct session *session;
    int heading; /* its index */
    int places;
    struct score own;
    struct score_columns columns;
};

static bool take_place(void *context, const struct score *score, int rank)
{
    struct walk *walk = context;
    struct listing_line *heading = &walk->listing->lines[walk->heading];
    const bool is_own = score->owner[0] && strcmp(score->owner, walk->own.owner) == 0;
    heading->rank = rank;
    if (rank > walk->places && !is_own)
        return true;
    score_columns_fit(&walk->columns, score, rank);
    add_line(walk->listing,
             (struct listing_line){.kind = LISTED_SCORE,
                                   .table = heading->table,
                                   .score = *score,
                                   .rank = rank,
                                   .is_own = is_own,
                                   .recording = leaderboard_recording_path(walk->session, score)});
    return true;
}

static void add_table(struct listing *listing, const struct score_table *table, int places,
                      struct session *session)
{
    add_heading(listing, LISTED_TABLE, table);
    struct walk walk = {.listing = listing,
                        .session = session,
                        .heading = listing->count - 1,
                        .places = places,
                        .own = leaderboard_new_score(session, 0.0, SCORE_NOBODY, 0),
                        .columns = SCORE_LEAST_COLUMNS};
    leaderboard_walk(session, table, take_place, &walk);
    for (int i = walk.heading; i < listing->count; i++)
        listing->lines[i].columns = walk.columns;
}

static void add_history(struct listing *listing, size_t most, const struct session *session)
{
    listing->history = result_log_history(session, most);
    if (listing->history.count > 0)
        add_heading(listing, LISTED_HISTORY, NULL);
    for (size_t i = 0; i < listing->history.count; i++) {
        const struct result_entry *result = &listing->history.items[i];
        add_line(listing, (struct listing_line){
                              .kind = LISTED_RESULT,
                              .result = result,
                              .score = result->score,
                              .recording = leaderboard_recording_path(session, &result->score)});
    }
}

struct listing listing_load(struct session *session, enum listing_extent extent)
{
    struct listing listing = {.scores = leaderboard_load(session)};
    const struct score_tables *scores = &listing.scores;
    if (scores->count > 0)
        qsort(scores->tables, scores->count, sizeof *scores->tables, compare_tables);

    int days = 0;
    for (size_t i = 0; i < scores->count; i++) {
        const struct score_table *table = &scores->tables[i];
        if (i > 0 && strcmp(table->game, table[-1].game) != 0)
            days = 0;
        days += is_daily(table);
        if (extent == LISTING_PREVIEW && listing.count >= PREVIEW_LINES)
            break;
        if (table->count > 0 && (extent == LISTING_ALL || !is_daily(table) || days <= USUAL_DAYS))
            add_table(&listing, table, extent == LISTING_ALL ? INT_MAX : USUAL_PLACES, session);
    }
    if (extent != LISTING_PREVIEW && leaderboard_is_by_player(session))
        add_history(&listing, extent == LISTING_ALL ? SIZE_MAX : USUAL_HISTORY, session);
    return listing;
}

struct listing listing_load_table(struct session *session, const struct score_table *table)
{
    struct listing listing = {0};
    add_table(&listing, score_tables_get(&listing.scores, table), USUAL_PLACES, session);
    return listing;
}

void listing_free(struct listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->lines[i].recording);
    free(listing->lines);
    score_tables_free(&listing->scores);
    result_log_free(&listing->history);
    *listing = (struct listing){0};
}

static void draw_heading(const struct listing_line *line, struct canvas *canvas)
{
    int x = canvas_printf(canvas, 0, 0, ink_bold(COLOUR_GOOD), "%s: ", line->table->game);
    x = canvas_text(canvas, x, 0, ink_bold(COLOUR_DEFAULT), line->table->name);
    if (line->rank > USUAL_PLACES)
        canvas_printf(canvas, x, 0, ink(COLOUR_FAINT), " (%d)", line->rank);
}

static void draw_result(const struct result_entry *result, bool is_marked, struct canvas *canvas)
{
    const struct ink text = is_marked ? ink_bold(COLOUR_ACCENT) : ink(COLOUR_DEFAULT);
    const int x =
        canvas_printf(canvas, 0, 0, text, "%c %s %9s  ", is_marked ? '>' : ' ', result->score.date,
                      score_text(result->score.result, result->unit).text);
    canvas_printf(canvas, x, 0, is_marked ? text : ink(COLOUR_FAINT), "%s: %s", result->game,
                  result->table);
}

void listing_draw_line(const struct listing_line *line, bool is_marked, struct canvas *canvas)
{
    if (line->kind == LISTED_TABLE)
        draw_heading(line, canvas);
    else if (line->kind == LISTED_HISTORY)
        canvas_text(canvas, 0, 0, ink_bold(COLOUR_GOOD), "Your games");
    else if (line->kind == LISTED_RESULT)
        draw_result(line->result, is_marked, canvas);
    else if (line->kind == LISTED_SCORE)
        score_draw(&line->score, line->rank, line->table->unit, line->columns, is_marked, canvas);
    if (line->is_own)
        canvas_text(canvas, score_row_cols(line->columns), 0, ink_bold(COLOUR_GOOD), "you");
}
