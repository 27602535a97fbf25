#include "engine/stored/standings.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/store.h"
#include "engine/stored/results.h"
#include "engine/stored/stored.h"

#define SUFFIX ".table"

enum { FORMAT_VERSION = 1 };

struct folder_names standings_list(const char *state)
{
    char *folder = store_path(state, "tables");
    const struct folder_names paths = folder_list_paths(folder, SUFFIX);
    free(folder);
    return paths;
}

char *standings_path(const char *state, const struct score_table *table)
{
    uint64_t hash = HASH_START;
    for (const char *at = table->name; *at; at++)
        hash = hash_byte(hash, (uint8_t)*at);
    return store_path(state, "tables/%s-%016" PRIx64 SUFFIX, table->game, hash);
}

static bool read_line(struct standings *standings)
{
    if (!standings->in || getline(&standings->line, &standings->capacity, standings->in) < 0)
        return false;
    standings->line[strcspn(standings->line, "\r\n")] = '\0';
    return true;
}

static bool read_heading(struct standings *standings, const char *path, struct error *err)
{
    if (!read_line(standings) ||
        !stored_check_heading(path, standings->line, "standings", FORMAT_VERSION, err))
        return feof(standings->in) ? error_set(err, "%s: cut short", path) : false;
    char *cursor = read_line(standings) ? standings->line : NULL;
    return (cursor && stored_is(stored_word(&cursor), "table") &&
            score_table_parse(&standings->table, cursor)) ||
           error_set(err, "%s:2: expected \"table GAME highest|lowest UNIT NAME\"", path);
}

bool standings_open(struct standings *standings, const char *path, struct error *err)
{
    *standings = (struct standings){.in = fopen(path, "r")};
    if (!standings->in)
        return stored_is_missing(path) || error_set(err, "%s: %s", path, strerror(errno));
    error_set(err, "%s: cannot read", path);
    if (read_heading(standings, path, err))
        return true;
    standings_close(standings);
    return false;
}

static bool parse_row(const char *line, struct score *row)
{
    char copy[256];
    return stored_copy(copy, sizeof copy, line) && score_parse_owned(row, copy);
}

bool standings_next(struct standings *standings, struct score *row)
{
    while (read_line(standings))
        if (parse_row(standings->line, row))
            return true;
    return false;
}

void standings_close(struct standings *standings)
{
    if (standings->in)
        fclose(standings->in);
    free(standings->line);
    *standings = (struct standings){0};
}

static bool find_row(const char *path, const char *owner, struct score *row)
{
    struct standings standings;
    struct error ignored;
    bool found = false;
    standings_open(&standings, path, &ignored);
    while (!found && standings_next(&standings, row))
        found = strcmp(row->owner, owner) == 0;
    standings_close(&standings);
    return found;
}

bool standings_would_keep(const char *state, const struct score_table *table,
                          const struct score *score)
{
    struct score row;
    char *path = standings_path(state, table);
    const bool has_row = find_row(path, score->owner, &row);
    free(path);
    return !has_row || row.id == score->id || score_beats(table, score->result, row.result);
}

/* Finishes `store`, with the rows that are not the owner's and with `score`, unless that is null.
 */
static bool rewrite(struct store *store, const struct score_table *table, const char *owner,
                    const struct score *score, struct error *err)
{
    struct standings old;
    bool is_read = standings_open(&old, store->path, err);
    fprintf(store->out, "cellcade standings %d\n", FORMAT_VERSION);
    score_table_write_heading(table ? table : &old.table, store->out);
    while (read_line(&old)) {
        struct score row;
        const bool is_row = parse_row(old.line, &row);
        if (is_row && score && score_beats(table, score->result, row.result)) {
            score_write_owned(score, store->out);
            score = NULL;
        }
        if (!is_row || strcmp(row.owner, owner) != 0)
            fprintf(store->out, "%s\n", old.line);
    }
    if (score)
        score_write_owned(score, store->out);
    if (old.in && ferror(old.in))
        is_read = error_set(err, "%s: cannot read", store->path);
    standings_close(&old);
    if (is_read)
        return store_commit(store, err);
    store_abandon(store);
    return false;
}

bool standings_add(const char *state, const struct score_table *table, const struct score *score,
                   uint64_t *dropped, struct error *err)
{
    struct store store;
    struct score row;
    *dropped = 0;
    char *path = standings_path(state, table);
    const bool begun = store_make_folders(path, err) && store_begin(&store, path, err);
    free(path);
    if (!begun)
        return false;
    const bool has_row = find_row(store.path, score->owner, &row);
    if (has_row && (row.id == score->id || !score_beats(table, score->result, row.result))) {
        store_abandon(&store);
        *dropped = row.id == score->id ? 0 : score->id;
        return true;
    }
    if (!rewrite(&store, table, score->owner, score, err))
        return false;
    *dropped = has_row ? row.id : 0;
    return true;
}

bool standings_remove_player(const char *state, const char *owner, struct error *err)
{
    struct folder_names paths = standings_list(state);
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        struct store store;
        struct score row;
        if (find_row(paths.items[i], owner, &row))
            ok =
                store_begin(&store, paths.items[i], err) && rewrite(&store, NULL, owner, NULL, err);
    }
    folder_names_free(&paths);
    return ok && results_forget_latest(state, owner, err);
}
