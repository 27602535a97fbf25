#include "engine/stored/score_file.h"

#include <stdlib.h>

#include "base/store.h"
#include "engine/stored/stored.h"

struct copies {
    char *main_path, *spare_path;
    bool main_is_sound, spare_is_sound; /* whole or missing, and so safe to replace */
};

static struct copies copies_in(const char *folder)
{
    return (struct copies){.main_path = store_path(folder, "scores"),
                           .spare_path = store_path(folder, "scores.spare")};
}

static void copies_free(struct copies *copies)
{
    free(copies->main_path);
    free(copies->spare_path);
}

static bool read_copy(struct scores *scores, const char *path, struct session *session)
{
    struct error err, notice;
    struct input input;
    if (stored_is_missing(path))
        return true;
    bool is_sound = stored_load(&input, path, &err);
    if (is_sound) {
        is_sound = scores_parse(scores, &input, &err);
        input_free(&input);
    }
    if (is_sound)
        return true;
    error_set(&notice, "%s; the file is left as it is", err.message);
    stored_report(session, &notice);
    return false;
}

static struct scores read_copies(struct copies *copies, struct session *session)
{
    struct scores scores = {0};
    copies->main_is_sound = read_copy(&scores, copies->main_path, session);
    copies->spare_is_sound = read_copy(&scores, copies->spare_path, session);
    return scores;
}

struct scores score_file_load(const char *state, struct session *session)
{
    struct copies copies = copies_in(state);
    const struct scores scores = read_copies(&copies, session);
    copies_free(&copies);
    return scores;
}

static bool write_spare(const struct scores *scores, const char *path, struct error *err)
{
    struct store store;
    if (!store_begin(&store, path, err))
        return false;
    scores_write(scores, store.out);
    return store_commit(&store, err);
}

/* Finishes `primary`, whose lock guards both copies. True if either was written. */
static bool write_copies(const struct scores *scores, const struct copies *copies,
                         struct store *primary, struct session *session)
{
    struct error err = {""};
    bool written = copies->spare_is_sound && write_spare(scores, copies->spare_path, &err);
    if (copies->main_is_sound) {
        scores_write(scores, primary->out);
        written = store_commit(primary, &err) || written;
    } else {
        store_abandon(primary);
    }
    if (err.message[0])
        stored_report(session, &err);
    return written;
}

/* Called with the lock held, through `primary`, which it finishes. */
static bool add_locked(struct session *session, struct copies *copies, struct store *primary,
                       const struct score_table *like, const struct score *score, uint64_t *dropped)
{
    struct scores scores = read_copies(copies, session);
    struct score_table *table = scores_table(&scores, like);
    const uint64_t last = table->count > 0 ? table->scores[table->count - 1].id : 0;
    score_table_add(table, score);
    const bool written = write_copies(&scores, copies, primary, session);
    if (written && score_table_find(table, score->id) == SCORE_UNPLACED)
        *dropped = score->id;
    else if (written && score_table_find(table, last) == SCORE_UNPLACED)
        *dropped = last;
    scores_free(&scores);
    return written;
}

bool score_file_add(const char *state, struct session *session, const struct score_table *table,
                    const struct score *score, uint64_t *dropped)
{
    struct error err;
    struct copies copies = copies_in(state);
    struct store primary;
    bool written = false;
    *dropped = 0;
    if (store_make_folders(copies.main_path, &err) && store_begin(&primary, copies.main_path, &err))
        written = add_locked(session, &copies, &primary, table, score, dropped);
    else
        stored_report(session, &err);
    copies_free(&copies);
    return written;
}
