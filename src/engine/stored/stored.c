#include "engine/stored/stored.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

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

char *stored_player_folder(const struct session *session, struct error *err)
{
    char *shared = stored_folder(session, err);
    const char *name = session->player_name;
    if (!shared || !name)
        return shared;

    uint64_t hash = HASH_START;
    for (const char *at = name; *at; at++)
        hash = hash_byte(hash, (uint8_t)*at);
    char *folder = is_plain_name(name) ? store_path(shared, "players/%s", name)
                                       : store_path(shared, "players/+%016" PRIx64, hash);
    free(shared);
    return folder;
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
