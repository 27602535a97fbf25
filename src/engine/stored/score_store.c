#include "engine/stored/score_store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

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

static char *recording_path(const char *folder, uint64_t id)
{
    return store_path(folder, "recordings/%016" PRIx64 ".rec", id);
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

struct scores score_store_load(struct session *session)
{
    struct error err;
    char *folder = stored_folder(session, &err);
    if (!folder) {
        stored_report(session, &err);
        return (struct scores){0};
    }
    struct copies copies = copies_in(folder);
    const struct scores scores = read_copies(&copies, session);
    copies_free(&copies);
    free(folder);
    return scores;
}

void score_store_fetch(struct session *session, struct score_table *table)
{
    struct scores scores = score_store_load(session);
    *table = *scores_table(&scores, table);
    scores_free(&scores);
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

static void save_recording(const char *folder, uint64_t id, const struct recording *recording,
                           struct session *session)
{
    struct error err;
    char *path = recording_path(folder, id);
    if (!store_make_folders(path, &err) || !recording_save(recording, path, &err))
        stored_report(session, &err);
    free(path);
}

static void remove_recording(const char *folder, uint64_t id)
{
    char *path = recording_path(folder, id);
    unlink(path);
    free(path);
}

/* Called with the lock held, through `primary`, which it finishes. */
static bool add_locked(struct session *session, const char *folder, struct copies *copies,
                       struct store *primary, struct score_table *table, const struct score *score)
{
    struct scores scores = read_copies(copies, session);
    struct score_table *stored = scores_table(&scores, table);
    const struct score_table before = *stored;
    score_table_add(stored, score);
    *table = *stored;
    const bool written = write_copies(&scores, copies, primary, session);
    scores_free(&scores);

    for (int i = 0; written && i < before.count; i++)
        if (score_table_find(table, before.scores[i].id) == SCORE_UNPLACED)
            remove_recording(folder, before.scores[i].id);
    return written;
}

bool score_store_add(struct session *session, struct score_table *table, const struct score *score,
                     const struct recording *recording)
{
    struct error err;
    score_table_add(table, score);
    char *folder = stored_folder(session, &err);
    if (!folder) {
        stored_report(session, &err);
        return false;
    }

    /* The recording goes first, so that no score is ever seen without it. */
    if (recording)
        save_recording(folder, score->id, recording, session);
    struct copies copies = copies_in(folder);
    struct store primary;
    bool written = false;
    if (store_make_folders(copies.main_path, &err) && store_begin(&primary, copies.main_path, &err))
        written = add_locked(session, folder, &copies, &primary, table, score);
    else
        stored_report(session, &err);
    if (!written || score_table_find(table, score->id) == SCORE_UNPLACED)
        remove_recording(folder, score->id);
    copies_free(&copies);
    free(folder);
    return written;
}

char *score_store_recording(const struct session *session, const struct score *score)
{
    struct error ignored;
    char *folder = stored_folder(session, &ignored);
    char *path = folder ? recording_path(folder, score->id) : NULL;
    free(folder);
    if (path && access(path, F_OK) == 0)
        return path;
    free(path);
    return NULL;
}
