/* The state folder, where scores and games are kept, and each player's part of it. */
#ifndef ENGINE_STORAGE_STATE_FOLDER_H
#define ENGINE_STORAGE_STATE_FOLDER_H

#include "engine/session.h"

/* The folder that all players share, and that of this one. Null with no home. The caller frees. */
char *state_folder_path(const struct session *session, struct error *err);
char *state_folder_of_player(const struct session *session, struct error *err);

/* What stands for a player in files and their names: the name itself if it is plain, or a hash. */
struct owner_id {
    char text[33];
};

struct owner_id owner_id_of(const char *player_name);
bool owner_id_is_valid(const char *word);

/* In a kiosk, fails once the player's folder, or the given one, has reached --max-disk. */
bool state_folder_check_quota(const struct session *session, struct error *err);
bool state_folder_check_quota_of(const char *folder, const struct session *session,
                                 struct error *err);

#endif
