#include "engine/stored/daily.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/store.h"
#include "engine/stored/roster.h"
#include "engine/stored/stored.h"

enum { FORMAT_VERSION = 1 };

struct occasion daily_at(time_t when)
{
    struct occasion daily = {.kind = OCCASION_DAILY, .day = "0000-00-00"};
    struct tm parts;
    if (gmtime_r(&when, &parts))
        strftime(daily.day, sizeof daily.day, "%Y-%m-%d", &parts);
    return daily;
}

uint64_t daily_seed(const struct occasion *daily)
{
    uint64_t hash = HASH_START;
    for (const char *at = daily->day; *at; at++)
        hash = hash_byte(hash, (uint8_t)*at);
    return hash % 1000000000;
}

/* The file holds the day of the player's last attempt. Null if there can be none. */
static char *attempt_path(const struct session *session)
{
    struct error ignored;
    if (session->is_kiosk && (!session->player_name || roster_is_guest(session->player_name)))
        return NULL;
    char *folder = stored_player_folder(session, &ignored);
    char *path = folder ? store_path(folder, "daily") : NULL;
    free(folder);
    return path;
}

static bool is_unused(const char *path, const struct occasion *daily, struct error *err)
{
    struct text text;
    size_t next;
    if (stored_is_missing(path))
        return true;
    if (!stored_read(path, "daily", FORMAT_VERSION, &text, &next, err))
        return false;
    const bool is_new_day = next == text.count || strcmp(text.lines[next].text, daily->day) < 0;
    text_free(&text);
    return is_new_day;
}

bool daily_has_attempt(const struct session *session, const struct occasion *daily)
{
    struct error ignored;
    char *path = attempt_path(session);
    const bool has = path && is_unused(path, daily, &ignored);
    free(path);
    return has;
}

bool daily_take_attempt(struct session *session, const struct occasion *daily)
{
    struct error err = {""};
    struct store store;
    char *path = attempt_path(session);
    bool taken = path && store_make_folders(path, &err) && store_begin(&store, path, &err);
    if (taken && is_unused(path, daily, &err)) {
        fprintf(store.out, "cellcade daily %d\n%s\n", FORMAT_VERSION, daily->day);
        taken = store_commit(&store, &err);
    } else if (taken) {
        store_abandon(&store);
        taken = false;
    }
    if (err.message[0])
        stored_report(session, &err);
    free(path);
    return taken;
}
