#include "engine/storage/result_log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/memory.h"
#include "base/safe_write.h"
#include "base/token.h"
#include "base/utf8.h"
#include "engine/storage/signature.h"
#include "engine/storage/state_folder.h"

enum { FORMAT_VERSION = 1 };

struct result_entry result_entry_new(const struct score_table *table, const struct score *score)
{
    struct result_entry result = {.made_at = time(NULL), .score = *score};
    token_copy(result.game, sizeof result.game, table->game);
    token_copy(result.table, sizeof result.table, table->name);
    token_copy(result.unit, sizeof result.unit, table->unit);
    return result;
}

void result_log_free(struct result_log *results)
{
    free(results->items);
    *results = (struct result_log){0};
}

/* "TIME GAME UNIT TABLE", a tab, and a row as score_write_owned() gives it. TABLE has no tab. */
static void write_result(const struct result_entry *result, FILE *out)
{
    fprintf(out, "%lld %s %s %s\t", (long long)result->made_at, result->game,
            result->unit[0] ? result->unit : "points", result->table);
    score_write_owned(&result->score, out);
}

static bool parse_result(struct result_entry *result, char *cursor)
{
    *result = (struct result_entry){0};
    char *tab = strchr(cursor, '\t');
    if (!tab)
        return false;
    *tab = '\0';
    utf8_make_printable(cursor);
    int64_t made_at;
    if (!token_to_integer(token_next(&cursor), 0, INT64_MAX, &made_at) ||
        !token_copy(result->game, sizeof result->game, token_next(&cursor)) ||
        !token_copy(result->unit, sizeof result->unit, token_next(&cursor)))
        return false;
    if (token_is(result->unit, "points"))
        result->unit[0] = '\0';
    result->made_at = (time_t)made_at;
    token_copy(result->table, sizeof result->table, cursor);
    return score_parse_owned(&result->score, tab + 1);
}

static void keep_result(struct result_log *results, const struct result_entry *result, size_t most)
{
    if (results->count == most && most > 0)
        memmove(results->items, results->items + 1, --results->count * sizeof *result);
    if (results->count == most)
        return;
    results->items =
        memory_reserve(results->items, &results->capacity, results->count + 1, sizeof *result);
    results->items[results->count++] = *result;
}

/* The last `most` results of a file, oldest first, and whether any in it has that id. */
struct reading {
    struct result_log results;
    size_t most;
    uint64_t id;
    bool has_id;
};

static bool read_results(const char *path, struct reading *reading, struct error *err)
{
    FILE *in = fopen(path, "r");
    if (!in)
        return file_is_missing(path) || error_set(err, "%s: %s", path, strerror(errno));
    char *line = NULL;
    size_t capacity = 0;
    bool ok = true;
    for (bool is_first = true; ok && getline(&line, &capacity, in) >= 0; is_first = false) {
        struct result_entry result;
        line[strcspn(line, "\r\n")] = '\0';
        if (is_first) {
            ok = signature_check_line(path, line, "results", FORMAT_VERSION, err);
        } else if (parse_result(&result, line)) {
            reading->has_id |= result.score.id == reading->id;
            keep_result(&reading->results, &result, reading->most);
        }
    }
    free(line);
    fclose(in);
    return ok;
}

/* Takes over `path`, which may be null. */
static struct result_log read_latest_first(char *path, size_t most)
{
    struct reading reading = {.most = most};
    struct error ignored;
    if (path)
        read_results(path, &reading, &ignored);
    free(path);
    struct result_entry *items = reading.results.items;
    for (size_t low = 0, high = reading.results.count; low + 1 < high; low++, high--) {
        const struct result_entry swapped = items[low];
        items[low] = items[high - 1];
        items[high - 1] = swapped;
    }
    return reading.results;
}

static char *history_path(const struct session *session, struct error *err)
{
    char *folder = state_folder_of_player(session, err);
    char *path = folder ? folder_path(folder, "history") : NULL;
    free(folder);
    return path;
}

static char *latest_path(const char *state)
{
    return folder_path(state, "tables/latest");
}

struct result_log result_log_history(const struct session *session, size_t most)
{
    struct error ignored;
    return read_latest_first(history_path(session, &ignored), most);
}

struct result_log result_log_latest(const char *state)
{
    return read_latest_first(latest_path(state), RESULT_LOG_LATEST_KEPT);
}

static bool append_result(const char *path, const struct result_entry *result, struct error *err)
{
    FILE *out = fopen(path, "a+");
    if (!out)
        return error_set(err, "%s: cannot write: %s", path, strerror(errno));
    /* A full disk may have left part of a line. */
    const bool is_mid_line = fseek(out, -1, SEEK_END) == 0 && fgetc(out) != '\n';
    fseek(out, 0, SEEK_END);
    fputs(is_mid_line ? "\n" : "", out);
    write_result(result, out);
    const bool written = (fflush(out) == 0 && fsync(fileno(out)) == 0) ||
                         error_set(err, "%s: cannot write: %s", path, strerror(errno));
    fclose(out);
    return written;
}

/* `file` creates the history. Once that exists it is appended to, and `file` is only its lock. */
static bool add_to_history(struct safe_write *file, const struct result_entry *result,
                           struct error *err)
{
    struct reading reading = {.id = result->score.id};
    if (file_is_missing(file->path) || file_is_empty(file->path)) {
        fprintf(file->out, "cellcade results %d\n", FORMAT_VERSION);
        write_result(result, file->out);
        return safe_write_commit(file, err);
    }
    const bool ok = read_results(file->path, &reading, err) &&
                    (reading.has_id || append_result(file->path, result, err));
    safe_write_abandon(file);
    return ok;
}

bool result_log_add_to_history(const struct session *session, const struct result_entry *result,
                               struct error *err)
{
    struct safe_write file;
    char *path = history_path(session, err);
    const bool begun = path && folder_make_parents(path, err) && safe_write_begin(&file, path, err);
    free(path);
    return begun && add_to_history(&file, result, err);
}

/* Adds `result` and leaves out those of `owner`. Either may be null. */
static bool change_latest(const char *state, const struct result_entry *result, const char *owner,
                          struct error *err)
{
    struct safe_write file;
    char *path = latest_path(state);
    const bool begun = folder_make_parents(path, err) && safe_write_begin(&file, path, err);
    free(path);
    if (!begun)
        return false;
    struct reading reading = {.most = RESULT_LOG_LATEST_KEPT, .id = result ? result->score.id : 0};
    bool ok = read_results(file.path, &reading, err);
    if (result && !reading.has_id)
        keep_result(&reading.results, result, reading.most);
    fprintf(file.out, "cellcade results %d\n", FORMAT_VERSION);
    for (size_t i = 0; i < reading.results.count; i++)
        if (!owner || strcmp(reading.results.items[i].score.owner, owner) != 0)
            write_result(&reading.results.items[i], file.out);
    result_log_free(&reading.results);
    if (ok)
        ok = safe_write_commit(&file, err);
    else
        safe_write_abandon(&file);
    return ok;
}

bool result_log_add_to_latest(const char *state, const struct result_entry *result,
                              struct error *err)
{
    return change_latest(state, result, NULL, err);
}

bool result_log_forget_latest(const char *state, const char *owner, struct error *err)
{
    return change_latest(state, NULL, owner, err);
}
