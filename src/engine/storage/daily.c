#include "engine/storage/daily.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/safe_write.h"
#include "base/token.h"
#include "engine/storage/roster.h"
#include "engine/storage/signature.h"
#include "engine/storage/state_folder.h"

enum { FORMAT_VERSION = 1 };

struct score_category daily_at(time_t when)
{
    struct score_category daily = {.kind = CATEGORY_DAILY, .day = "0000-00-00"};
    struct tm parts;
    if (gmtime_r(&when, &parts))
        strftime(daily.day, sizeof daily.day, "%Y-%m-%d", &parts);
    return daily;
}

uint64_t daily_seed(const struct score_category *daily)
{
    const uint64_t hash = hash_string(HASH_START, daily->day);
    return hash % 1000000000;
}

/* The file holds the day of the player's last attempt. Null if there can be none. */
static char *attempt_path(const struct session *session)
{
    struct error ignored;
    if (session->is_kiosk && (!session->player_name || roster_is_guest(session->player_name)))
        return NULL;
    char *folder = state_folder_of_player(session, &ignored);
    char *path = folder ? folder_path(folder, "daily") : NULL;
    free(folder);
    return path;
}

static bool is_unused(const char *path, const struct score_category *daily, struct error *err)
{
    struct text text;
    size_t next;
    if (file_is_missing(path) || file_is_empty(path))
        return true;
    if (!signature_load_file(path, "daily", FORMAT_VERSION, &text, &next, err))
        return false;
    while (next < text.count && line_is_blank_or_comment(&text.lines[next]))
        next++;
    const bool is_new_day =
        next == text.count || strcmp(token_next(&text.lines[next].text), daily->day) < 0;
    text_free(&text);
    return is_new_day;
}

bool daily_has_attempt(const struct session *session, const struct score_category *daily)
{
    struct error ignored;
    char *path = attempt_path(session);
    const bool has = path && is_unused(path, daily, &ignored);
    free(path);
    return has;
}

bool daily_take_attempt(struct session *session, const struct score_category *daily)
{
    struct error err = {""};
    struct safe_write file;
    char *path = attempt_path(session);
    bool taken = path && folder_make_parents(path, &err) && safe_write_begin(&file, path, &err);
    if (taken && is_unused(path, daily, &err)) {
        fprintf(file.out, "cellcade daily %d\n%s\n", FORMAT_VERSION, daily->day);
        taken = safe_write_commit(&file, &err);
    } else if (taken) {
        safe_write_abandon(&file);
        taken = false;
    }
    if (err.message[0])
        session_report(session, &err);
    free(path);
    return taken;
}
