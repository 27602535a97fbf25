/*
 * What other processes write while we read: the broadcast of a game, and the answers of a user's
 * --program to each command that takes one.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "engine/live/broadcast_reader.h"
#include "engine/live/follower.h"
#include "modes/modes.h"
#include "support/fixture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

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

/* One program answers each line with one of the input's. The other writes it all, unasked. */
static void read_as_answers(const uint8_t *data, size_t size)
{
    static const char *const commands[] = {"centipede --seed 1 --ticks 20", "hoop --time 0.2",
                                           "maze mouse"};
    static const char *path;
    if (!path)
        path = scratch_path("answers");
    FILE *out = fopen(path, "wb");
    if (!out || fwrite(data, 1, size, out) != size || fclose(out) != 0 ||
        setenv("ANSWERS", path, 1) != 0)
        abort();
    const size_t index = size % 3;
    const bool waits = index < 2 && size % 12 < 9;
    const struct run run = run_command(
        "%s --format json --program '%s'", commands[index],
        waits ? "while read -r _ && read -r l <&3; do printf \"%s\\n\" \"$l\"; done 3<\"$ANSWERS\""
              : "exec cat \"$ANSWERS\"");
    if (run.status == OUTCOME_FAILED && strchr(run.errors, '\n') != strrchr(run.errors, '\n'))
        abort(); /* an error is one line, whatever it quotes */
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && data[0] == 'c') /* as a recording starts */
        read_as_broadcast(data, size);
    else if (size < 5000) /* which is room for the longest line */
        read_as_answers(data, size);
    return 0;
}
