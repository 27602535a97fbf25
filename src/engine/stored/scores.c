#include "engine/stored/scores.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "engine/stored/stored.h"

enum { FORMAT_VERSION = 1 };

static const char *const rankings[] = {[HIGHEST_WINS] = "highest", [LOWEST_WINS] = "lowest"};

/* So that a result compares the same before and after it is stored. */
static double to_thousandth(double result)
{
    return round(result * 1000.0) / 1000.0;
}

struct score score_new(double result, const char *initials)
{
    struct score score = {.result = to_thousandth(result), .id = stored_new_id()};
    if (!stored_copy(score.initials, sizeof score.initials, initials))
        strcpy(score.initials, SCORE_NOBODY);
    const time_t now = time(NULL);
    struct tm today;
    if (!localtime_r(&now, &today) || !strftime(score.date, sizeof score.date, "%Y-%m-%d", &today))
        strcpy(score.date, "0000-00-00");
    return score;
}

/* A name is the rest of a line in the file, so it is made what reading that gives back. */
static void set_name(struct score_table *table, const char *name)
{
    snprintf(table->name, sizeof table->name, "%s", name + strspn(name, " \t"));
    for (size_t end = strlen(table->name); end > 0 && strchr(" \t", table->name[end - 1]); end--)
        table->name[end - 1] = '\0';
    utf8_make_printable(table->name);
}

struct score_table score_table_new(const struct game *game, const void *state)
{
    struct score_table table = {.ranking = game->ranking};
    char name[sizeof table.name] = "";
    game->table_name(state, name, sizeof name);
    set_name(&table, name);
    stored_copy(table.game, sizeof table.game, game->name);
    stored_copy(table.unit, sizeof table.unit, game->unit);
    return table;
}

int score_table_place(const struct score_table *table, double result)
{
    const double sense = table->ranking == HIGHEST_WINS ? 1.0 : -1.0;
    int place = 0;
    while (place < table->count &&
           sense * table->scores[place].result >= sense * to_thousandth(result))
        place++;
    return place < SCORE_PLACES && isfinite(result) ? place : SCORE_UNPLACED;
}

int score_table_find(const struct score_table *table, uint64_t id)
{
    for (int place = 0; place < table->count; place++)
        if (table->scores[place].id == id)
            return place;
    return SCORE_UNPLACED;
}

void score_table_add(struct score_table *table, const struct score *score)
{
    const int place = score_table_place(table, score->result);
    if (place == SCORE_UNPLACED || score_table_find(table, score->id) != SCORE_UNPLACED)
        return;
    if (table->count < SCORE_PLACES)
        table->count++;
    for (int lower = table->count - 1; lower > place; lower--)
        table->scores[lower] = table->scores[lower - 1];
    table->scores[place] = *score;
}

struct score_table *scores_table(struct scores *scores, const struct score_table *like)
{
    for (size_t i = 0; i < scores->count; i++)
        if (stored_is(scores->tables[i].game, like->game) &&
            strcmp(scores->tables[i].name, like->name) == 0)
            return &scores->tables[i];

    scores->tables =
        memory_reserve(scores->tables, &scores->capacity, scores->count + 1, sizeof *like);
    struct score_table *table = &scores->tables[scores->count++];
    *table = *like;
    table->count = 0;
    return table;
}

void scores_free(struct scores *scores)
{
    free(scores->tables);
    *scores = (struct scores){0};
}

/* Null if the line is damaged. */
static struct score_table *parse_table(struct scores *scores, char *cursor)
{
    struct score_table table = {0};
    const char *game = stored_word(&cursor);
    const char *ranking = stored_word(&cursor);
    const char *unit = stored_word(&cursor);
    table.ranking = stored_is(ranking, rankings[LOWEST_WINS]) ? LOWEST_WINS : HIGHEST_WINS;
    if (!stored_copy(table.game, sizeof table.game, game) ||
        !stored_is(ranking, rankings[table.ranking]) ||
        !(stored_is(unit, "points") || stored_copy(table.unit, sizeof table.unit, unit)))
        return NULL;
    set_name(&table, cursor);
    return scores_table(scores, &table);
}

static bool parse_score(struct score_table *table, const char *first, char *cursor)
{
    struct score score;
    struct error ignored;
    if (!table || !number_parse(first, &score.result, &ignored) ||
        !stored_copy(score.initials, sizeof score.initials, stored_word(&cursor)) ||
        !stored_copy(score.date, sizeof score.date, stored_word(&cursor)) ||
        !stored_hex(stored_word(&cursor), 16, &score.id) || *stored_word(&cursor))
        return false;
    score_table_add(table, &score);
    return true;
}

static bool parse_text(struct scores *scores, const struct text *text, struct error *err)
{
    size_t next;
    if (!stored_open(text, "scores", FORMAT_VERSION, &next, err))
        return false;

    bool is_whole = true;
    struct score_table *table = NULL;
    for (; next < text->count; next++) {
        const struct line *line = &text->lines[next];
        char *cursor = line->text;
        const char *first = stored_word(&cursor);
        if (stored_is(first, "end"))
            return is_whole;
        if (stored_is(first, "table")) {
            table = parse_table(scores, cursor);
            if (!table && is_whole)
                is_whole =
                    line_error(line, err, "expected \"table GAME highest|lowest UNIT NAME\"");
        } else if (first[0] && !parse_score(table, first, cursor)) {
            /* It may have been a table's line, so the scores below it cannot be placed. */
            table = NULL;
            if (is_whole)
                is_whole = line_error(line, err, "expected a table, or RESULT INITIALS DATE ID");
        }
    }
    return is_whole && error_set(err, "%s: cut short, with no \"end\" line", text->path);
}

bool scores_parse(struct scores *scores, const struct input *input, struct error *err)
{
    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    const bool parsed = parse_text(scores, &text, err);
    text_free(&text);
    return parsed;
}

void scores_write(const struct scores *scores, FILE *out)
{
    fprintf(out, "cellcade scores %d\n", FORMAT_VERSION);
    for (size_t i = 0; i < scores->count; i++) {
        const struct score_table *table = &scores->tables[i];
        if (table->count > 0)
            fprintf(out, "\ntable %s %s %s %s\n", table->game, rankings[table->ranking],
                    table->unit[0] ? table->unit : "points", table->name);
        for (const struct score *score = table->scores; score < table->scores + table->count;
             score++)
            fprintf(out, "%.15g %s %s %016" PRIx64 "\n", score->result, score->initials,
                    score->date, score->id);
    }
    fputs("\nend\n", out);
}
