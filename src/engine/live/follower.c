#include "engine/live/follower.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "engine/live/broadcast_reader.h"

enum {
    RUNS_AT_ONCE = 128,
    READ_EVERY_TICKS = 4,
    /* Inputs come in bursts, so smooth playback must stay some ticks behind the newest. */
    USUAL_LAG_TICKS = 8,
    MOST_LAG_TICKS = 14
};

struct follower {
    struct source source;
    char label[SCORE_LONGEST_NAME + 8];
    int fd;
    struct follower_news news;
    int64_t read_at_tick;

    struct broadcast_run runs[RUNS_AT_ONCE];
    uint32_t first, count; /* the broadcast's runs that are in `runs` */
    uint32_t next;         /* the first whose check is still to come */
    bool has_diverged;
};

/* Null after the last run that has ended, and for one that cannot be read. */
static const struct broadcast_run *next_run(struct follower *follower)
{
    const struct broadcast_status *status = &follower->news.status;
    if (follower->next >= status->run_count)
        return NULL;
    if (follower->next >= follower->first + follower->count) {
        const uint32_t left = status->run_count - follower->next;
        const size_t size = sizeof *follower->runs;
        const ssize_t bytes =
            pread(follower->fd, follower->runs, (left < RUNS_AT_ONCE ? left : RUNS_AT_ONCE) * size,
                  (off_t)(sizeof *status + status->header_size + follower->next * size));
        follower->first = follower->next;
        follower->count = bytes > 0 ? (uint32_t)((size_t)bytes / size) : 0;
        follower->has_diverged |= follower->count == 0;
    }
    return follower->count ? &follower->runs[follower->next - follower->first] : NULL;
}

static struct game_input input_of(struct broadcast_input input)
{
    return (struct game_input){input.dx, input.dy, input.fire != 0};
}

/* Closing is noticed first, so that the status read after it is the last. */
static void read_news(struct follower *follower, const struct match *match)
{
    struct follower_news *news = &follower->news;
    const bool has_run_out = match->tick >= news->status.tick;
    if (news->has_left ||
        (!has_run_out && match->tick < follower->read_at_tick + READ_EVERY_TICKS) ||
        news->status.tick > match->tick + TICKS_PER_SECOND)
        return;
    news->has_left = has_run_out && broadcast_is_closed(follower->fd);
    broadcast_read_status(follower->fd, &news->status);
    follower->read_at_tick = match->tick;
}

static enum source_state poll_input(struct source *source, const struct match *match,
                                    struct error *err)
{
    struct follower *follower = (struct follower *)source;
    read_news(follower, match);
    const struct broadcast_run *run = next_run(follower);
    if (run && run->last_tick <= match->tick) {
        follower->has_diverged |=
            run->check !=
            recording_check(run->last_tick, input_of(run->input), match->game->hash(match->state));
        follower->next++;
    }
    if (follower->has_diverged) {
        error_set(err, "it departs from the player's at tick %" PRId64, match->tick);
        return SOURCE_ERROR;
    }
    if (match->tick < follower->news.status.tick && match->tick < RECORDING_MOST_TICKS)
        return SOURCE_READY;
    return follower->news.has_left ? SOURCE_END : SOURCE_WAIT;
}

static struct game_input take(struct source *source, const struct match *match)
{
    (void)match;
    struct follower *follower = (struct follower *)source;
    const struct broadcast_run *run = next_run(follower);
    return input_of(run ? run->input : follower->news.status.input);
}

static int64_t backlog(const struct source *source, const struct match *match)
{
    const int64_t lag = ((const struct follower *)source)->news.status.tick - match->tick;
    return lag > MOST_LAG_TICKS ? lag - USUAL_LAG_TICKS : 0;
}

static void destroy(struct source *source)
{
    close(((struct follower *)source)->fd);
    free(source);
}

static bool read_header(int fd, const struct broadcast_status *status, struct recording *recording,
                        struct error *err)
{
    const size_t size = status->header_size;
    struct stat file;
    if (fstat(fd, &file) != 0 || (off_t)size > file.st_size)
        return error_set(err, "the game of %s cannot be read", status->player);
    char *bytes = memory_new(size + 1, 1);
    const ssize_t count = pread(fd, bytes, size, sizeof *status);
    struct input input = input_from_memory("the live game", bytes, count > 0 ? (size_t)count : 0);
    const bool parsed = recording_parse(recording, &input, err);
    input_free(&input);
    free(bytes);
    return parsed;
}

struct source *follower_new(const struct session *session, uint64_t id, struct recording *recording,
                            struct error *err)
{
    static const struct source_type type = {
        .poll = poll_input, .take = take, .destroy = destroy, .backlog = backlog};
    struct broadcast_status status;
    const int fd = broadcast_open_for_reading(session, id);
    const bool is_read = fd >= 0 && broadcast_read_status(fd, &status);
    if (!is_read)
        error_set(err, "that game has just ended");
    if (!is_read || !read_header(fd, &status, recording, err)) {
        if (fd >= 0)
            close(fd);
        return NULL;
    }
    struct follower *follower = memory_new(1, sizeof *follower);
    snprintf(follower->label, sizeof follower->label, "LIVE %s", status.player);
    follower->source = (struct source){.type = &type,
                                       .label = follower->label,
                                       .failure = "This game cannot be followed",
                                       .descriptor = -1};
    follower->fd = fd;
    follower->news.status = status;
    return &follower->source;
}

const struct follower_news *follower_news(const struct source *follower)
{
    return &((const struct follower *)follower)->news;
}
