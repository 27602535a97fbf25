#include "engine/storage/scores_by_player.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/safe_write.h"
#include "base/token.h"
#include "engine/storage/result_log.h"
#include "engine/storage/signature.h"

#define SUFFIX ".table"

enum { FORMAT_VERSION = 1 };

struct folder_names scores_by_player_list(const char *state)
{
    char *folder = folder_path(state, "tables");
    const struct folder_names paths = folder_list_paths(folder, SUFFIX);
    free(folder);
    return paths;
}

char *scores_by_player_path(const char *state, const struct score_table *table)
{
    const uint64_t hash = hash_string(HASH_START, table->name);
    return folder_path(state, "tables/%s-%016" PRIx64 SUFFIX, table->game, hash);
}

static bool read_line(struct score_reader *reader)
{
    if (!reader->in || getline(&reader->line, &reader->capacity, reader->in) < 0)
        return false;
    reader->line[strcspn(reader->line, "\r\n")] = '\0';
    return true;
}

static bool read_heading(struct score_reader *reader, const char *path, struct error *err)
{
    if (!read_line(reader) ||
        !signature_check_line(path, reader->line, "standings", FORMAT_VERSION, err))
        return feof(reader->in) ? error_set(err, "%s: cut short", path) : false;
    char *cursor = read_line(reader) ? reader->line : NULL;
    return (cursor && token_is(token_next(&cursor), "table") &&
            score_table_parse(&reader->table, cursor)) ||
           error_set(err, "%s:2: expected \"table GAME highest|lowest UNIT NAME\"", path);
}

bool score_reader_open(struct score_reader *reader, const char *path, struct error *err)
{
    *reader = (struct score_reader){0};
    if (file_is_empty(path))
        return true;
    reader->in = fopen(path, "r");
    if (!reader->in)
        return file_is_missing(path) || error_set(err, "%s: %s", path, strerror(errno));
    error_set(err, "%s: cannot read", path);
    if (read_heading(reader, path, err))
        return true;
    score_reader_close(reader);
    return false;
}

static bool parse_row(const char *line, struct score *row)
{
    char copy[256];
    return token_copy(copy, sizeof copy, line) && score_parse_owned(row, copy);
}

bool score_reader_next(struct score_reader *reader, struct score *row)
{
    while (read_line(reader))
        if (parse_row(reader->line, row))
            return true;
    return false;
}

void score_reader_close(struct score_reader *reader)
{
    if (reader->in)
        fclose(reader->in);
    free(reader->line);
    *reader = (struct score_reader){0};
}

static bool find_row(const char *path, const char *owner, struct score *row)
{
    struct score_reader reader;
    struct error ignored;
    bool found = false;
    score_reader_open(&reader, path, &ignored);
    while (!found && score_reader_next(&reader, row))
        found = strcmp(row->owner, owner) == 0;
    score_reader_close(&reader);
    return found;
}

bool scores_by_player_would_keep(const char *state, const struct score_table *table,
                                 const struct score *score)
{
    struct score row;
    char *path = scores_by_player_path(state, table);
    const bool has_row = find_row(path, score->owner, &row);
    free(path);
    return !has_row || row.id == score->id || score_beats(table, score->result, row.result);
}

/* Commits `file`: the old rows, less the owner's, and `score` in its place unless that is null. */
static bool rewrite(struct safe_write *file, const struct score_table *table, const char *owner,
                    const struct score *score, struct error *err)
{
    assert(owner);
    struct score_reader old;
    bool is_read = score_reader_open(&old, file->path, err);
    fprintf(file->out, "cellcade standings %d\n", FORMAT_VERSION);
    score_table_write_heading(table ? table : &old.table, file->out);
    while (read_line(&old)) {
        struct score row;
        const bool is_row = parse_row(old.line, &row);
        if (is_row && score && score_beats(table, score->result, row.result)) {
            score_write_owned(score, file->out);
            score = NULL;
        }
        if (!is_row || strcmp(row.owner, owner) != 0)
            fprintf(file->out, "%s\n", old.line);
    }
    if (score)
        score_write_owned(score, file->out);
    if (old.in && !feof(old.in)) /* getline() need not set the error flag if memory runs out */
        is_read = error_set(err, "%s: cannot read", file->path);
    score_reader_close(&old);
    if (is_read)
        return safe_write_commit(file, err);
    safe_write_abandon(file);
    return false;
}

bool scores_by_player_add(const char *state, const struct score_table *table,
                          const struct score *score, uint64_t *dropped, struct error *err)
{
    struct safe_write file;
    struct score row;
    *dropped = 0;
    char *path = scores_by_player_path(state, table);
    const bool begun = folder_make_parents(path, err) && safe_write_begin(&file, path, err);
    free(path);
    if (!begun)
        return false;
    const bool has_row = find_row(file.path, score->owner, &row);
    if (has_row && (row.id == score->id || !score_beats(table, score->result, row.result))) {
        safe_write_abandon(&file);
        *dropped = row.id == score->id ? 0 : score->id;
        return true;
    }
    if (!rewrite(&file, table, score->owner, score, err))
        return false;
    *dropped = has_row ? row.id : 0;
    return true;
}

bool scores_by_player_remove(const char *state, const char *owner, struct error *err)
{
    struct folder_names paths = scores_by_player_list(state);
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        struct safe_write file;
        struct score row;
        if (find_row(paths.items[i], owner, &row))
            ok = safe_write_begin(&file, paths.items[i], err) &&
                 rewrite(&file, NULL, owner, NULL, err);
    }
    folder_names_free(&paths);
    return ok && result_log_forget_latest(state, owner, err);
}
