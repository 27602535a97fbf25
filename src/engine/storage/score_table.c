#include "engine/storage/score_table.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/token.h"
#include "base/unique.h"
#include "base/utf8.h"
#include "engine/storage/signature.h"
#include "engine/storage/state_folder.h"

enum { FORMAT_VERSION = 1 };

static const char *const rankings[] = {[HIGHEST_WINS] = "highest", [LOWEST_WINS] = "lowest"};

static void trim_end(char *text)
{
    for (size_t end = strlen(text); end > 0 && strchr(" \t", text[end - 1]); end--)
        text[end - 1] = '\0';
}

/* So that a result compares the same before and after it is stored. */
static double to_thousandth(double result)
{
    return round(result * 1000.0) / 1000.0;
}

struct score score_new(double result, const char *initials)
{
    struct score score = {.result = to_thousandth(result), .id = unique_id()};
    if (!token_copy(score.initials, sizeof score.initials, initials))
        strcpy(score.initials, SCORE_NOBODY);
    const time_t now = time(NULL);
    struct tm today;
    if (!localtime_r(&now, &today) || !strftime(score.date, sizeof score.date, "%Y-%m-%d", &today))
        strcpy(score.date, "0000-00-00");
    return score;
}

/* Cuts it short if need be. This runs for each row of a long table, where snprintf() is slow. */
static void copy_name(char to[SCORE_LONGEST_NAME + 1], const char *name)
{
    const size_t length = strnlen(name, SCORE_LONGEST_NAME);
    memcpy(to, name, length);
    to[length] = '\0';
}

void score_set_owner(struct score *score, const char *owner, const char *player)
{
    copy_name(score->owner, owner);
    copy_name(score->player, player);
    utf8_make_printable(score->player);
    strcpy(score->initials, SCORE_NOBODY);
    for (int count = 0; *player && count < SCORE_INITIALS; player++)
        if ((unsigned char)*player < 0x80 && isalnum((unsigned char)*player))
            score->initials[count++] = (char)toupper((unsigned char)*player);
}

const char *score_name(const struct score *score)
{
    return score->player[0] ? score->player : score->initials;
}

/* A name is stored as the rest of a line, so it is trimmed now as reading it back would trim it. */
static void set_name(struct score_table *table, const char *name)
{
    snprintf(table->name, sizeof table->name, "%s", name + strspn(name, " \t"));
    trim_end(table->name);
    utf8_make_printable(table->name);
}

struct score_table score_table_new(const struct game *game, const void *state)
{
    struct score_table table = {.ranking = game->ranking};
    char name[sizeof table.name] = "";
    game->table_name(state, name, sizeof name);
    set_name(&table, name);
    token_copy(table.game, sizeof table.game, game->name);
    token_copy(table.unit, sizeof table.unit, game->unit);
    return table;
}

bool score_beats(const struct score_table *table, double result, double other)
{
    return table->ranking == HIGHEST_WINS ? result > other : result < other;
}

int score_table_place(const struct score_table *table, double result)
{
    int place = 0;
    while (place < table->count &&
           !score_beats(table, to_thousandth(result), table->scores[place].result))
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

static int place_of_owner(const struct score_table *table, const char *owner)
{
    for (int place = 0; owner[0] && place < table->count; place++)
        if (strcmp(table->scores[place].owner, owner) == 0)
            return place;
    return SCORE_UNPLACED;
}

const struct score *score_table_own_best(const struct score_table *table)
{
    if (table->own.owner[0])
        return table->own_rank > 0 ? &table->own : NULL;
    return table->count > 0 ? &table->scores[0] : NULL;
}

void score_table_add(struct score_table *table, const struct score *score)
{
    const int place = score_table_place(table, score->result);
    const int held = place_of_owner(table, score->owner);
    if (place == SCORE_UNPLACED || score_table_find(table, score->id) != SCORE_UNPLACED ||
        (held != SCORE_UNPLACED && held < place))
        return;
    if (held == SCORE_UNPLACED && table->count < SCORE_PLACES)
        table->count++;
    for (int lower = held == SCORE_UNPLACED ? table->count - 1 : held; lower > place; lower--)
        table->scores[lower] = table->scores[lower - 1];
    table->scores[place] = *score;
}

struct score_table *score_tables_get(struct score_tables *scores, const struct score_table *like)
{
    for (size_t i = 0; i < scores->count; i++)
        if (token_is(scores->tables[i].game, like->game) &&
            strcmp(scores->tables[i].name, like->name) == 0)
            return &scores->tables[i];

    scores->tables =
        memory_reserve(scores->tables, &scores->capacity, scores->count + 1, sizeof *like);
    struct score_table *table = &scores->tables[scores->count++];
    *table = *like;
    table->count = 0;
    return table;
}

void score_tables_free(struct score_tables *scores)
{
    free(scores->tables);
    *scores = (struct score_tables){0};
}

bool score_table_parse(struct score_table *table, char *cursor)
{
    *table = (struct score_table){0};
    const char *game = token_next(&cursor);
    const char *ranking = token_next(&cursor);
    const char *unit = token_next(&cursor);
    table->ranking = token_is(ranking, rankings[LOWEST_WINS]) ? LOWEST_WINS : HIGHEST_WINS;
    if (!token_copy(table->game, sizeof table->game, game) ||
        !token_is(ranking, rankings[table->ranking]) ||
        !(token_is(unit, "points") || token_copy(table->unit, sizeof table->unit, unit)))
        return false;
    set_name(table, cursor);
    return true;
}

void score_table_write_heading(const struct score_table *table, FILE *out)
{
    fprintf(out, "table %s %s %s %s\n", table->game, rankings[table->ranking],
            table->unit[0] ? table->unit : "points", table->name);
}

bool score_parse_owned(struct score *score, char *cursor)
{
    struct error ignored;
    if (!number_parse(token_next(&cursor), &score->result, &ignored) ||
        !token_copy(score->date, sizeof score->date, token_next(&cursor)))
        return false;
    const char *owner = token_next(&cursor);
    if (!owner_id_is_valid(owner) || !token_to_hex(token_next(&cursor), 16, &score->id))
        return false;
    trim_end(cursor);
    score_set_owner(score, owner, *cursor ? cursor : owner);
    return true;
}

void score_write_owned(const struct score *score, FILE *out)
{
    const bool has_other_name = strcmp(score->owner, score->player) != 0;
    fprintf(out, "%.15g %s %s %016" PRIx64 "%s%s\n", score->result, score->date, score->owner,
            score->id, has_other_name ? " " : "", has_other_name ? score->player : "");
}

/* Null if the line is damaged. */
static struct score_table *parse_table(struct score_tables *scores, char *cursor)
{
    struct score_table table;
    return score_table_parse(&table, cursor) ? score_tables_get(scores, &table) : NULL;
}

static bool parse_score(struct score_table *table, const char *first, char *cursor)
{
    struct score score = {0};
    struct error ignored;
    if (!table || !number_parse(first, &score.result, &ignored) ||
        !token_copy(score.initials, sizeof score.initials, token_next(&cursor)) ||
        !token_copy(score.date, sizeof score.date, token_next(&cursor)) ||
        !token_to_hex(token_next(&cursor), 16, &score.id) || *token_next(&cursor))
        return false;
    score_table_add(table, &score);
    return true;
}

static bool parse_text(struct score_tables *scores, const struct text *text, struct error *err)
{
    size_t next;
    if (!signature_check(text, "scores", FORMAT_VERSION, &next, err))
        return false;

    bool is_whole = true;
    struct score_table *table = NULL;
    for (; next < text->count; next++) {
        const struct line *line = &text->lines[next];
        char *cursor = line->text;
        const char *first = token_next(&cursor);
        if (token_is(first, "end"))
            return is_whole;
        if (token_is(first, "table")) {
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

bool score_tables_parse(struct score_tables *scores, const struct input *input, struct error *err)
{
    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    const bool parsed = parse_text(scores, &text, err);
    text_free(&text);
    return parsed;
}

void score_tables_write(const struct score_tables *scores, FILE *out)
{
    fprintf(out, "cellcade scores %d\n", FORMAT_VERSION);
    for (size_t i = 0; i < scores->count; i++) {
        const struct score_table *table = &scores->tables[i];
        if (table->count > 0) {
            fputc('\n', out);
            score_table_write_heading(table, out);
        }
        for (const struct score *score = table->scores; score < table->scores + table->count;
             score++)
            fprintf(out, "%.15g %s %s %016" PRIx64 "\n", score->result, score->initials,
                    score->date, score->id);
    }
    fputs("\nend\n", out);
}
