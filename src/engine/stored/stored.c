#include "engine/stored/stored.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/store.h"

#define SPACES " \t"

enum { LONGEST_PLAIN_NAME = 32 };

char *stored_folder(const struct session *session, struct error *err)
{
    char *folder =
        session->state_dir ? memory_copy_string(session->state_dir) : store_folder(STORE_STATE);
    if (!folder)
        error_set(err, "scores and games cannot be kept; set HOME or XDG_STATE_HOME");
    return folder;
}

/* Any other name could lead out of the folder, or meet its twin where case is ignored. */
static bool is_plain_name(const char *name)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return !name[length] && length <= LONGEST_PLAIN_NAME;
}

struct stored_owner stored_owner(const char *player_name)
{
    struct stored_owner owner;
    uint64_t hash = HASH_START;
    for (const char *at = player_name; *at; at++)
        hash = hash_byte(hash, (uint8_t)*at);
    if (is_plain_name(player_name))
        snprintf(owner.text, sizeof owner.text, "%s", player_name);
    else
        snprintf(owner.text, sizeof owner.text, "+%016" PRIx64, hash);
    return owner;
}

bool stored_is_owner(const char *word)
{
    return word[0] && strlen(word) <= LONGEST_PLAIN_NAME && is_plain_name(word + (word[0] == '+'));
}

char *stored_player_folder(const struct session *session, struct error *err)
{
    char *shared = stored_folder(session, err);
    if (!shared || !session->player_name)
        return shared;
    char *folder = store_path(shared, "players/%s", stored_owner(session->player_name).text);
    free(shared);
    return folder;
}

bool stored_check_room_in(const char *folder, const struct session *session, struct error *err)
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
bool stored_check_room(const struct session *session, struct error *err)
{
    if (!session->is_kiosk)
        return true;
    char *folder = session->player_name ? stored_player_folder(session, err)
                                        : store_path(session->state_dir, "suspended");
    const bool has_room = stored_check_room_in(folder, session, err);
    free(folder);
    return has_room;
}

void stored_report(struct session *session, const struct error *err)
{
    session->notice = *err;
}

bool stored_is_missing(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

bool stored_is_empty(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
}

bool stored_load(struct input *input, const char *path, struct error *err)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(err, "%s: not an ordinary file", path);
    return input_load(input, path, err);
}

uint64_t stored_new_id(void)
{
    static int64_t calls;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t instant = hash_integer(hash_integer(HASH_START, now.tv_sec), now.tv_nsec);
    return hash_integer(hash_integer(instant, getpid()), calls++);
}

/* Room for a heading and whatever may follow it. */
struct heading {
    char text[80];
};

static struct heading heading_of(const struct line *line)
{
    struct heading heading;
    snprintf(heading.text, sizeof heading.text, "%s", line->text + strspn(line->text, SPACES));
    return heading;
}

size_t stored_find_heading(const struct text *text, const char *kind)
{
    for (size_t i = 0; i < text->count; i++) {
        struct heading heading = heading_of(&text->lines[i]);
        char *cursor = heading.text;
        if (stored_is(stored_word(&cursor), "cellcade") && stored_is(stored_word(&cursor), kind))
            return i;
    }
    return text->count;
}

bool stored_check_version(const struct line *heading, int newest, struct error *err)
{
    struct heading copy = heading_of(heading);
    char *cursor = copy.text;
    stored_word(&cursor);
    stored_word(&cursor);
    int64_t version;
    if (!stored_integer(stored_word(&cursor), 1, INT64_MAX, &version))
        return line_error(heading, err, "no version is given; expected %d", newest);
    if (version > newest)
        return line_error(heading, err, "version %" PRId64 " needs a newer cellcade", version);
    return true;
}

bool stored_open(const struct text *text, const char *kind, int newest, size_t *next,
                 struct error *err)
{
    const size_t heading = stored_find_heading(text, kind);
    *next = heading + 1;
    if (heading == text->count)
        return error_set(err, "%s: not a %s file, which starts \"cellcade %s %d\"", text->path,
                         kind, kind, newest);
    return stored_check_version(&text->lines[heading], newest, err);
}

bool stored_read(const char *path, const char *kind, int newest, struct text *text, size_t *next,
                 struct error *err)
{
    struct input input;
    if (!stored_load(&input, path, err))
        return false;
    const bool decoded = text_decode(text, &input, err);
    input_free(&input);
    if (decoded && stored_open(text, kind, newest, next, err))
        return true;
    if (decoded)
        text_free(text);
    return false;
}

bool stored_check_heading(const char *path, char *line, const char *kind, int newest,
                          struct error *err)
{
    struct line first = {.path = path, .number = 1};
    first.text = line;
    struct text text = {.lines = &first, .count = 1, .path = memory_copy_string(path)};
    size_t next;
    const bool is_heading = stored_open(&text, kind, newest, &next, err);
    free(text.path);
    return is_heading;
}

bool stored_write_at(int fd, const void *bytes, size_t size, off_t offset)
{
    for (size_t done = 0; done < size;) {
        const ssize_t count =
            pwrite(fd, (const char *)bytes + done, size - done, offset + (off_t)done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

const char *stored_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, SPACES);
    if (*word == '#')
        return "";
    *cursor = word + strcspn(word, SPACES);
    if (**cursor)
        *(*cursor)++ = '\0';
    return word;
}

bool stored_is(const char *word, const char *keyword)
{
    return strcasecmp(word, keyword) == 0;
}

bool stored_integer(const char *word, int64_t least, int64_t most, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(word, &end, 10);
    return end != word && !*end && errno == 0 && *value >= least && *value <= most;
}

bool stored_hex(const char *word, size_t digits, uint64_t *value)
{
    *value = strtoull(word, NULL, 16);
    return strspn(word, "0123456789abcdefABCDEF") == digits && !word[digits];
}

bool stored_copy(char *to, size_t size, const char *word)
{
    const size_t length = strlen(word);
    if (length == 0 || length >= size)
        return false;
    memcpy(to, word, length + 1);
    return true;
}
