#include "engine/storage/scores_by_initials.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/safe_write.h"

struct copies {
    char *main_path, *spare_path;
    bool main_is_valid, spare_is_valid; /* whole or missing, and so safe to replace */
};

static struct copies copies_in(const char *folder)
{
    return (struct copies){.main_path = folder_path(folder, "scores"),
                           .spare_path = folder_path(folder, "scores.spare")};
}

static void copies_free(struct copies *copies)
{
    free(copies->main_path);
    free(copies->spare_path);
}

static bool read_copy(struct score_tables *scores, const char *path, struct session *session)
{
    struct error err, notice;
    struct input input;
    if (file_is_missing(path))
        return true;
    bool is_valid = file_load_regular(&input, path, &err);
    if (is_valid) {
        is_valid = score_tables_parse(scores, &input, &err);
        input_free(&input);
    }
    if (is_valid)
        return true;
    error_set(&notice, "%s; the file is left as it is", err.message);
    session_report(session, &notice);
    return false;
}

static struct score_tables read_copies(struct copies *copies, struct session *session)
{
    struct score_tables scores = {0};
    copies->main_is_valid = read_copy(&scores, copies->main_path, session);
    copies->spare_is_valid = read_copy(&scores, copies->spare_path, session);
    return scores;
}

struct score_tables scores_by_initials_load(const char *state, struct session *session)
{
    struct copies copies = copies_in(state);
    const struct score_tables scores = read_copies(&copies, session);
    copies_free(&copies);
    return scores;
}

static bool write_spare(const struct score_tables *scores, const char *path, struct error *err)
{
    struct safe_write file;
    if (!safe_write_begin(&file, path, err))
        return false;
    score_tables_write(scores, file.out);
    return safe_write_commit(&file, err);
}

/* Finishes `primary`, whose lock guards both copies. True if either was written. */
static bool write_copies(const struct score_tables *scores, const struct copies *copies,
                         struct safe_write *primary, struct session *session)
{
    struct error err = {""};
    bool written = copies->spare_is_valid && write_spare(scores, copies->spare_path, &err);
    if (copies->main_is_valid) {
        score_tables_write(scores, primary->out);
        written = safe_write_commit(primary, &err) || written;
    } else {
        safe_write_abandon(primary);
    }
    if (err.message[0])
        session_report(session, &err);
    return written;
}

/* Called with the lock held, through `primary`, which it finishes. */
static bool add_locked(struct session *session, struct copies *copies, struct safe_write *primary,
                       const struct score_table *like, const struct score *score, uint64_t *dropped)
{
    struct score_tables scores = read_copies(copies, session);
    struct score_table *table = score_tables_get(&scores, like);
    const uint64_t last = table->count > 0 ? table->scores[table->count - 1].id : 0;
    score_table_add(table, score);
    const bool written = write_copies(&scores, copies, primary, session);
    if (written && score_table_find(table, score->id) == SCORE_UNPLACED)
        *dropped = score->id;
    else if (written && score_table_find(table, last) == SCORE_UNPLACED)
        *dropped = last;
    score_tables_free(&scores);
    return written;
}

bool scores_by_initials_add(const char *state, struct session *session,
                            const struct score_table *table, const struct score *score,
                            uint64_t *dropped)
{
    struct error err;
    struct copies copies = copies_in(state);
    struct safe_write primary;
    bool written = false;
    *dropped = 0;
    if (folder_make_parents(copies.main_path, &err) &&
        safe_write_begin(&primary, copies.main_path, &err))
        written = add_locked(session, &copies, &primary, table, score, dropped);
    else
        session_report(session, &err);
    copies_free(&copies);
    return written;
}
