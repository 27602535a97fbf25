#include "engine/storage/roster.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/memory.h"
#include "base/safe_write.h"
#include "base/token.h"
#include "base/utf8.h"
#include "engine/storage/signature.h"

enum { FORMAT_VERSION = 1 };
enum { REMOVAL_TIMEOUT_MS = 10000, REMOVAL_RETRY_MS = 20 };

struct roster_name roster_name_of_login(const char *login)
{
    struct roster_name name = {""};
    size_t length = 0;
    while (*login && length < ROSTER_LONGEST_NAME) {
        const uint32_t code = utf8_next(&login);
        if (code >= 'A' && code <= 'Z')
            name.text[length++] = (char)(code - 'A' + 'a');
        else if ((code >= 'a' && code <= 'z') || (code >= '0' && code <= '9') || code == '_')
            name.text[length++] = (char)code;
        else if (length > 0 && name.text[length - 1] != '-')
            name.text[length++] = '-';
    }
    if (length > 0 && name.text[length - 1] == '-')
        name.text[length - 1] = '\0';
    return name;
}

bool roster_is_guest(const char *name)
{
    const size_t length = strlen(ROSTER_GUEST);
    return strncmp(name, ROSTER_GUEST, length) == 0 && (!name[length] || name[length] == '-');
}

static char *record_path(const char *state, const char *name)
{
    return folder_path(state, "server/players/%s", name);
}

/* False if there is no such player. */
static bool read_record(const char *state, const char *name, struct roster_entry *entry)
{
    *entry = (struct roster_entry){.name = roster_name_of_login(name)};
    if (!*name || strcmp(entry->name.text, name) != 0)
        return false;
    char *path = record_path(state, name);
    struct stat status;
    const bool exists = !file_is_missing(path);
    if (stat(path, &status) == 0)
        entry->seen_at = status.st_mtime;

    struct text text;
    struct error ignored;
    size_t next;
    if (exists && signature_load_file(path, "player", FORMAT_VERSION, &text, &next, &ignored)) {
        for (; next < text.count; next++) {
            char *cursor = text.lines[next].text;
            if (token_is(token_next(&cursor), "key"))
                token_copy(entry->key, sizeof entry->key, token_next(&cursor));
        }
        text_free(&text);
    }
    free(path);
    return exists;
}

enum roster_verdict roster_check(const char *state, const char *name, const char *key)
{
    struct roster_entry entry;
    if (!read_record(state, name, &entry))
        return NAME_IS_FREE;
    return strcmp(entry.key, key) == 0 ? NAME_IS_OWN : NAME_IS_TAKEN;
}

struct roster_name roster_suggest(const char *state, const char *name, const char *key)
{
    for (int number = 2;; number++) {
        struct roster_name other;
        const int digits = snprintf(NULL, 0, "%d", number);
        snprintf(other.text, sizeof other.text, "%.*s%d", ROSTER_LONGEST_NAME - digits, name,
                 number);
        if (roster_check(state, other.text, key) != NAME_IS_TAKEN || number == 9999)
            return other;
    }
}

static bool claim(const char *state, const char *name, const char *key, struct error *err)
{
    char *path = record_path(state, name);
    struct safe_write file;
    const bool begun = folder_make_parents(path, err) && safe_write_begin(&file, path, err);
    free(path);
    if (!begun)
        return false;
    if (roster_check(state, name, key) != NAME_IS_FREE) {
        safe_write_abandon(&file);
        return true;
    }
    fprintf(file.out, "cellcade player %d\nkey %s\n", FORMAT_VERSION, key);
    return safe_write_commit(&file, err);
}

int roster_enter(const char *state, const char *name, const char *key, struct error *err)
{
    if (roster_check(state, name, key) == NAME_IS_FREE && !claim(state, name, key, err))
        return -1;
    if (roster_check(state, name, key) != NAME_IS_OWN) {
        error_set(err, "the name '%s' has just been taken by another key", name);
        return -1;
    }
    char *path = record_path(state, name);
    const int held = open(path, O_RDONLY | O_CLOEXEC);
    if (held < 0) {
        error_set(err, "%s: %s", path, strerror(errno));
    } else {
        fcntl(held, F_SETLK, &(struct flock){.l_type = F_RDLCK});
        futimens(held, NULL);
    }
    free(path);
    return held;
}

bool roster_was_removed(int held)
{
    struct stat status;
    return fstat(held, &status) == 0 && status.st_nlink == 0;
}

static struct folder_names list_names(const char *state)
{
    char *folder = record_path(state, "");
    const struct folder_names names = folder_list(folder, "");
    free(folder);
    return names;
}

size_t roster_count(const char *state)
{
    struct folder_names names = list_names(state);
    const size_t count = names.count;
    folder_names_free(&names);
    return count;
}

struct roster_entry *roster_list(const char *state, size_t *count)
{
    struct folder_names names = list_names(state);
    struct roster_entry *entries = memory_new(names.count + 1, sizeof *entries);
    *count = 0;
    for (size_t i = 0; i < names.count; i++)
        *count += read_record(state, names.items[i], &entries[*count]);
    folder_names_free(&names);
    return entries;
}

static bool find_player(const char *state, const char *name, struct roster_entry *entry,
                        struct error *err)
{
    return read_record(state, name, entry) ||
           error_set(err, "no player is called '%s'; 'cellcade serve --list-players' names them",
                     name);
}

static bool is_visiting(int record)
{
    struct flock lock = {.l_type = F_WRLCK};
    return fcntl(record, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

bool roster_remove(const char *state, const char *name, struct error *err)
{
    struct roster_entry entry;
    if (!find_player(state, name, &entry, err))
        return false;
    char *path = record_path(state, name);
    const int record = open(path, O_RDONLY | O_CLOEXEC);
    const bool removed =
        unlink(path) == 0 || error_set(err, "%s: cannot remove: %s", path, strerror(errno));
    free(path);
    if (record < 0)
        return removed;
    for (int waited_ms = 0; removed && waited_ms < REMOVAL_TIMEOUT_MS && is_visiting(record);
         waited_ms += REMOVAL_RETRY_MS)
        nanosleep(&(struct timespec){.tv_nsec = REMOVAL_RETRY_MS * 1000000L}, NULL);
    close(record);
    return removed;
}

/*
 * The bans are lines of "KEY NAME". Counts those with the key or the name of `entry` in `*matches`,
 * and writes the others to `out`, unless that is null.
 */
static bool filter_bans(const char *path, const struct roster_entry *entry, FILE *out, int *matches,
                        struct error *err)
{
    struct text text;
    size_t next;
    *matches = 0;
    if (file_is_missing(path) || file_is_empty(path))
        return true;
    if (!signature_load_file(path, "bans", FORMAT_VERSION, &text, &next, err))
        return false;
    for (; next < text.count; next++) {
        char *cursor = text.lines[next].text;
        const char *key = token_next(&cursor), *name = token_next(&cursor);
        if (*key && (strcmp(key, entry->key) == 0 || (*name && token_is(name, entry->name.text))))
            ++*matches;
        else if (*key && out)
            fprintf(out, "%s %s\n", key, name);
    }
    text_free(&text);
    return true;
}

static bool change_bans(const char *state, const struct roster_entry *entry, bool is_banned,
                        struct error *err)
{
    char *path = folder_path(state, "server/bans");
    struct safe_write file;
    bool ok = folder_make_parents(path, err) && safe_write_begin(&file, path, err);
    if (ok) {
        /* An earlier owner of the name stays banned. */
        struct roster_entry sought = *entry;
        if (is_banned)
            sought.name.text[0] = '\0';
        int matches;
        fprintf(file.out, "cellcade bans %d\n", FORMAT_VERSION);
        ok = filter_bans(path, &sought, file.out, &matches, err) &&
             (is_banned || matches > 0 || error_set(err, "'%s' is not banned", entry->name.text));
        if (is_banned)
            fprintf(file.out, "%s %s\n", entry->key, entry->name.text);
        if (ok)
            ok = safe_write_commit(&file, err);
        else
            safe_write_abandon(&file);
    }
    free(path);
    return ok;
}

bool roster_ban(const char *state, const char *name, struct error *err)
{
    struct roster_entry entry;
    if (!find_player(state, name, &entry, err))
        return false;
    if (!entry.key[0])
        return error_set(err, "the record of '%s' is damaged, so no key can use that name", name);
    return change_bans(state, &entry, true, err);
}

bool roster_unban(const char *state, const char *name, struct error *err)
{
    struct roster_entry entry;
    read_record(state, name, &entry);
    return change_bans(state, &entry, false, err);
}

bool roster_check_bans(const char *state, struct error *err)
{
    int matches;
    char *path = folder_path(state, "server/bans");
    const bool is_readable = filter_bans(path, &(struct roster_entry){0}, NULL, &matches, err);
    free(path);
    return is_readable;
}

bool roster_is_banned(const char *state, const char *key)
{
    struct roster_entry entry = {0};
    struct error ignored;
    int matches = 0;
    char *path = folder_path(state, "server/bans");
    if (token_copy(entry.key, sizeof entry.key, key))
        filter_bans(path, &entry, NULL, &matches, &ignored);
    free(path);
    return matches > 0;
}
