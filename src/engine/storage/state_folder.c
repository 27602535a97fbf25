#include "engine/storage/state_folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/folder.h"
#include "base/hash.h"
#include "base/memory.h"

enum { LONGEST_PLAIN_NAME = 32 };

char *state_folder_path(const struct session *session, struct error *err)
{
    char *folder =
        session->state_dir ? memory_copy_string(session->state_dir) : folder_xdg(FOLDER_STATE);
    if (!folder)
        error_set(err, "scores and games cannot be kept; set HOME or XDG_STATE_HOME");
    return folder;
}

/* Other names could lead out of the folder, or collide on a file system that ignores case. */
static bool is_plain_name(const char *name)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return !name[length] && length <= LONGEST_PLAIN_NAME;
}

struct owner_id owner_id_of(const char *player_name)
{
    struct owner_id owner;
    const uint64_t hash = hash_string(HASH_START, player_name);
    if (is_plain_name(player_name))
        snprintf(owner.text, sizeof owner.text, "%s", player_name);
    else
        snprintf(owner.text, sizeof owner.text, "+%016" PRIx64, hash);
    return owner;
}

bool owner_id_is_valid(const char *word)
{
    return word[0] && strlen(word) <= LONGEST_PLAIN_NAME && is_plain_name(word + (word[0] == '+'));
}

char *state_folder_of_player(const struct session *session, struct error *err)
{
    char *shared = state_folder_path(session, err);
    if (!shared || !session->player_name)
        return shared;
    char *folder = folder_path(shared, "players/%s", owner_id_of(session->player_name).text);
    free(shared);
    return folder;
}

bool state_folder_check_quota_of(const char *folder, const struct session *session,
                                 struct error *err)
{
    if (!session->is_kiosk || !session->command_line)
        return true;
    const int64_t megabytes = options_integer(session->command_line, "max-disk");
    return folder_size(folder) < megabytes * 1000000 ||
           error_set(err,
                     "your games fill the %" PRId64 " MB that a player has here, so no more is "
                     "kept; delete a saved game",
                     megabytes);
}

/* Visitors without names have no folder of their own, but share one for their games. */
bool state_folder_check_quota(const struct session *session, struct error *err)
{
    if (!session->is_kiosk)
        return true;
    char *folder = session->player_name ? state_folder_of_player(session, err)
                                        : folder_path(session->state_dir, "suspended");
    const bool has_room = state_folder_check_quota_of(folder, session, err);
    free(folder);
    return has_room;
}
