/*
 * The tables of a host, where a result belongs to a player and each player has one row. A table is
 * a file in the folder `tables`, best first, with the signature "cellcade standings". It is read a
 * row at a time, so its length costs no memory. A damaged row is skipped, and kept.
 */
#ifndef ENGINE_STORAGE_SCORES_BY_PLAYER_H
#define ENGINE_STORAGE_SCORES_BY_PLAYER_H

#include "base/folder.h"
#include "engine/storage/score_table.h"

struct score_reader {
    struct score_table table; /* its name and kind; it holds no scores */
    FILE *in;                 /* null if there are no rows */
    char *line;               /* the last that was read */
    size_t capacity;
};

/* The files of all the tables, and that of one, which need not exist. The caller frees them. */
struct folder_names scores_by_player_list(const char *state);
char *scores_by_player_path(const char *state, const struct score_table *table);

/* A missing file has no rows. Nor has one that fails to open. Close the reader either way. */
bool score_reader_open(struct score_reader *reader, const char *path, struct error *err);
bool score_reader_next(struct score_reader *reader, struct score *row);
void score_reader_close(struct score_reader *reader);

/* Whether the score would be its owner's row, or is that already. */
bool scores_by_player_would_keep(const char *state, const struct score_table *table,
                                 const struct score *score);

/*
 * Makes the score its owner's row, unless that is as good. `*dropped` is then the id of whichever
 * of the two has no row, or 0.
 */
bool scores_by_player_add(const char *state, const struct score_table *table,
                          const struct score *score, uint64_t *dropped, struct error *err);

/* From every table, and from the latest results. */
bool scores_by_player_remove(const char *state, const char *owner, struct error *err);

#endif
