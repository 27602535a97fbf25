/*
 * Games in progress, kept on disk as recordings without an end. Each has a file of its own, which
 * only grows, so saving costs one small write and a cut loses only the last rows.
 *
 * The lock on a file tells others how things stand: exclusive while its game is attended, shared
 * while its process lives but the player may have been cut off, and none once the process is gone.
 */
#ifndef ENGINE_STORED_SUSPENSION_H
#define ENGINE_STORED_SUSPENSION_H

#include <sys/types.h>

#include "engine/match.h"
#include "engine/session.h"

/* Of each game. With so many, a new one replaces another, or a kiosk's visitor could fill the disk.
 */
enum { SUSPENSION_MOST_KEPT = 20 };

/* The file of the game that this process is playing. Zeroed, there is none yet. */
struct suspension {
    char *path;
    int fd;
    off_t size;
    size_t runs_saved;
};

enum presence { PRESENCE_PLAYING, PRESENCE_PAUSED, PRESENCE_AWAY };

/* Brings the file up to date. Except in play, which it would hold up, it waits for the disk. */
bool suspension_save(struct suspension *suspension, const struct session *session,
                     const struct recording *recording, enum presence presence, struct error *err);

/* Leaves the file for a later visit, or removes it. */
void suspension_close(struct suspension *suspension);
void suspension_remove(struct suspension *suspension);

/*
 * Finds the player's latest game that nobody attends and that suits the launch (see
 * origin_suits()), and plays it into `match`. Returns its path, for the caller to free, or null.
 * Damaged files are reported and left alone.
 */
char *suspension_find(struct match *match, const struct launch *launch, struct session *session);

/* Removes a game that was found. If its process lives and plays on, that saves it anew. */
bool suspension_delete(const char *path, struct error *err);

/* These two read every file, which would release the lock on one that this process has open. */

/* How many of that game the player has, attended or not. */
int suspension_count(const struct session *session, const struct game *game);

/* Removes the oldest of that game that nobody attends, until there is room for one more. */
bool suspension_make_room(const struct session *session, const struct game *game,
                          struct error *err);

#endif
