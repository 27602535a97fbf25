/*
 * A suspension is the game in progress, kept on disk as a recording without an end. Its file only
 * grows, so saving costs one small write and a crash loses only the last rows.
 *
 * The file's name holds the game's identity, and is new for each visit that owns the game. A visit
 * takes a game over by renaming its file, which only one can do, and the previous owner then finds
 * its file gone.
 *
 * The lock on the file shows its state to others: exclusive while the player is there, shared while
 * the process lives but the player may have been cut off, and none once the process is gone.
 */
#ifndef ENGINE_STORAGE_SUSPENSION_H
#define ENGINE_STORAGE_SUSPENSION_H

#include <sys/types.h>

#include "engine/session.h"
#include "engine/storage/game_identity.h"
#include "engine/storage/recording.h"

#define SUSPENSION_SUFFIX ".rec"

/* Zeroed but for the identity, there is no file yet. */
struct suspension {
    struct game_identity identity;
    char *path;
    bool is_open; /* otherwise the file is still as the last owner left it */
    int fd;
    off_t size;
    size_t runs_saved;
    bool is_current; /* the last save worked, so the file holds the game as it then was */
};

/* What the player is doing. Away means that their link may have been cut. */
enum suspension_presence { PRESENCE_PLAYING, PRESENCE_PAUSED, PRESENCE_AWAY };

/* The folder of the player's suspended games, for the caller to free, or null. */
char *suspension_folder(const struct session *session, struct error *err);

/*
 * Brings the file up to date, and syncs it unless the game is being played. It does nothing if the
 * game was taken over: see suspension_is_lost().
 */
bool suspension_save(struct suspension *suspension, const struct session *session,
                     const struct recording *recording, enum suspension_presence presence,
                     struct error *err);

/* Makes a suspended game, which holds `recording`, this visit's. False if another was quicker. */
bool suspension_take_over(struct suspension *suspension, const char *path,
                          const struct session *session, const struct recording *recording);

/* Whether another visit has taken the game over, or deleted it. */
bool suspension_is_lost(const struct suspension *suspension);

/* Leaves the file for a later visit, or removes it. The identity stays. */
void suspension_close(struct suspension *suspension);
void suspension_remove(struct suspension *suspension);

#endif
