#include "modes/scores/listing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/cabinet/score_view.h"
#include "engine/stored/score_store.h"

/* Games played for points come first. */
static int compare_tables(const void *first, const void *second)
{
    const struct score_table *a = first, *b = second;
    if (!a->unit[0] != !b->unit[0])
        return a->unit[0] ? 1 : -1;
    const int by_game = strcmp(a->game, b->game);
    return by_game ? by_game : strcmp(a->name, b->name);
}

struct listing listing_load(struct session *session)
{
    struct listing listing = {.scores = score_store_load(session)};
    const struct scores *scores = &listing.scores;
    if (scores->count > 0)
        qsort(scores->tables, scores->count, sizeof *scores->tables, compare_tables);

    listing.lines = memory_new(scores->count * (SCORE_PLACES + 2), sizeof *listing.lines);
    for (size_t i = 0; i < scores->count; i++) {
        const struct score_table *table = &scores->tables[i];
        if (table->count == 0)
            continue;
        listing.count += listing.count > 0;
        listing.lines[listing.count++].table = table;
        for (int place = 0; place < table->count; place++) {
            const struct score *score = &table->scores[place];
            listing.lines[listing.count++] =
                (struct listing_line){table, score, score_store_recording(session, score)};
        }
    }
    return listing;
}

void listing_free(struct listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->lines[i].recording);
    free(listing->lines);
    scores_free(&listing->scores);
}

void listing_draw_line(const struct listing_line *line, bool is_marked, struct canvas *canvas)
{
    const struct score_table *table = line->table;
    if (line->score) {
        score_draw(table, (int)(line->score - table->scores), is_marked, canvas, 0);
    } else if (table) {
        const int x = canvas_printf(canvas, 0, 0, ink_bold(COLOUR_GOOD), "%s: ", table->game);
        canvas_text(canvas, x, 0, ink_bold(COLOUR_DEFAULT), table->name);
    }
}
