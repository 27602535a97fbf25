/*
 * The files of a host's state folder: tables by player, results, the daily attempt, players, bans
 * and the greeting. The signature line picks the reader; an input without one is given one. A
 * recording is read as the broadcast of a live game.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/memory.h"
#include "engine/live/broadcast_reader.h"
#include "engine/live/follower.h"
#include "engine/storage/daily.h"
#include "engine/storage/greeting.h"
#include "engine/storage/result_log.h"
#include "engine/storage/roster.h"
#include "engine/storage/scores_by_player.h"
#include "modes/modes.h"
#include "modes/scores/report.h"
#include "support/fixture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct score_table table = {.game = "hoop", .name = "level-5", .unit = "m"};

/* Everything that the `scores` command reads and writes. */
static void list_scores(struct session *session)
{
    char *text;
    size_t size;
    FILE *out = memory_open_stream(&text, &size);
    struct listing listing = listing_load(session, LISTING_ALL);
    struct json json = json_begin(out);
    listing_write_json(&listing, &json);
    listing_write_csv(&listing, out);
    listing_write_text(&listing, session, &(struct mode_printer){.out = out, .size = {80, 24}});
    listing_free(&listing);
    memory_close_stream(out);
    free(text);
}

static int count_rows_of_others(const char *path, const char *owner)
{
    struct score_reader reader;
    struct error ignored;
    int count = 0;
    score_reader_open(&reader, path, &ignored);
    for (struct score row; score_reader_next(&reader, &row);)
        count += strcmp(row.owner, owner) != 0;
    score_reader_close(&reader);
    return count;
}

/* Adding one player's score must lose nobody else's. */
static void use_table(struct session *session, const char *path)
{
    struct error ignored;
    struct score score = {.result = 3.0, .date = "2026-12-25", .id = 1};
    uint64_t dropped;
    score_set_owner(&score, "ada", "ada");
    list_scores(session);
    const int others = count_rows_of_others(path, "ada");
    scores_by_player_add(session->state_dir, &table, &score, &dropped, &ignored);
    if (count_rows_of_others(path, "ada") != others)
        abort();
}

static void use_history(struct session *session, const char *path)
{
    (void)path;
    list_scores(session);
}

static void use_daily(struct session *session, const char *path)
{
    (void)path;
    daily_has_attempt(session, &(struct score_category){CATEGORY_DAILY, "2026-12-25"});
}

static void use_roster(struct session *session, const char *path)
{
    (void)path;
    struct error ignored;
    size_t count;
    free(roster_list(session->state_dir, &count));
    roster_check(session->state_dir, "ada", "SHA256:1");
    roster_is_banned(session->state_dir, "SHA256:1");
    roster_unban(session->state_dir, "eve", &ignored);
}

static void use_greeting(struct session *session, const char *path)
{
    (void)path;
    free(greeting_load(session->state_dir));
}

enum { MOST_TICKS = 120 };

static void follow(const struct session *session, uint64_t id)
{
    struct recording recording;
    struct match match;
    struct error err;
    struct source *source = follower_new(session, id, &recording, &err);
    if (!source)
        return;
    /* Other games are slow to set up, and fuzz_recording covers their headers. */
    if (strcmp(recording.header.game, "centipede") == 0 &&
        match_begin_recorded(&match, &recording, mode_find("centipede"), &err)) {
        source->type->backlog(source, &match);
        source_seek(source, &match, MOST_TICKS, &err);
        match_end(&match);
    }
    recording_free(&recording);
    source_free(source);
}

static void write_broadcast(const struct broadcast *broadcast, const void *bytes, size_t size,
                            size_t offset)
{
    if (!broadcast->path || !file_write_at(broadcast->fd, bytes, size, (off_t)offset))
        abort();
}

/*
 * The input is what follows the status, and its last bytes are the status too. The signature and
 * the check are put right, since no fuzzer would find them.
 */
static void read_as_broadcast(const uint8_t *data, size_t size)
{
    static struct session session;
    if (!session.state_dir)
        session.state_dir = scratch_path("state");
    struct broadcast broadcast;
    struct broadcast_status *status = &broadcast.status;
    broadcast_open(&broadcast, &session, BROADCAST_PLAYING, NULL);
    const uint64_t id = status->id;
    const size_t kept = sizeof status->signature, rest = sizeof *status - kept;
    const size_t taken = size < rest ? size : rest;
    memcpy((char *)status + kept, data + size - taken, taken);
    status->state %= BROADCAST_RACING + 2;

    /* Mostly the header ends where a recording's would, and binary runs come after it. */
    const uint8_t *comment = memchr(data, '#', size);
    if (comment)
        status->header_size = (uint32_t)(comment - data);
    write_broadcast(&broadcast, data, size, sizeof *status);
    broadcast_write_status(&broadcast);

    struct broadcast_list list = broadcast_list_all(&session);
    broadcast_list_free(&list);
    follow(&session, id);
    broadcast_close(&broadcast);
}

static const struct kind {
    const char *signature;
    const char *file; /* null for that of the table */
    void (*use)(struct session *session, const char *path);
} kinds[] = {
    {"cellcade standings", NULL, use_table},
    {"cellcade results", "players/ada/history", use_history},
    {"cellcade daily", "players/ada/daily", use_daily},
    {"cellcade player", "server/players/ada", use_roster},
    {"cellcade bans", "server/bans", use_roster},
    {"cellcade greeting", "notices/greeting", use_greeting},
};

static const struct kind *kind_of(const uint8_t *data, size_t size)
{
    for (const struct kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
        if (size >= strlen(kind->signature) &&
            memcmp(data, kind->signature, strlen(kind->signature)) == 0)
            return kind;
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *state;
    if (size > 18 && memcmp(data, "cellcade recording", 18) == 0) {
        read_as_broadcast(data, size);
        return 0;
    }
    if (!state)
        state = scratch_path("state");
    const struct kind *own = kind_of(data, size);
    const struct kind *kind = own ? own : &kinds[size % COUNT_OF(kinds)];
    char *path =
        kind->file ? folder_path(state, "%s", kind->file) : scores_by_player_path(state, &table);

    struct error err;
    FILE *out = folder_make_parents(path, &err) ? fopen(path, "wb") : NULL;
    if (!out)
        abort();
    if (!own)
        fprintf(out, "%s 1\n", kind->signature);
    if (fwrite(data, 1, size, out) != size || fclose(out) != 0)
        abort();

    kind->use(&(struct session){.is_kiosk = true, .state_dir = state, .player_name = "ada"}, path);
    unlink(path);
    free(path);
    return 0;
}
