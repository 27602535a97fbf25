#include "engine/storage/playback.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SNAPSHOT_SPACING = 60 * TICKS_PER_SECOND };

struct playback {
    struct source source;
    const struct recording *recording;
    size_t run; /* the first whose check is still to come */

    bool has_diverged;       /* a check has failed, and the game is played no further */
    int64_t divergence_tick; /* of that check */
    int64_t last_good_tick;

    unsigned char *snapshots; /* of the state, at even spacing from tick 0 */
    size_t snapshot_count, snapshot_capacity;
};

static bool passes_run(struct playback *playback, const struct match *match)
{
    const struct recording *recording = playback->recording;
    if (playback->run == recording->run_count ||
        recording->runs[playback->run].last_tick > match->tick)
        return true;
    const struct recording_run *run = &recording->runs[playback->run++];
    if (run->check != recording_check(run->last_tick, run->input, match->game->hash(match->state)))
        return false;
    if (match->tick > playback->last_good_tick)
        playback->last_good_tick = match->tick;
    return true;
}

static bool passes_end(const struct playback *playback, const struct match *match)
{
    const struct recording *recording = playback->recording;
    if (playback->run < recording->run_count)
        return !match->status.is_over;
    return !recording->has_end || (recording->end_tick == match->tick &&
                                   recording->end_hash == match->game->hash(match->state));
}

/* Arcade games keep to integers. The others may use functions whose last digits vary. */
static void describe_divergence(const struct playback *playback, const struct game *game,
                                struct error *err)
{
    const char *cause = game->kind == GAME_COURSE
                            ? ". It was changed, or it drifts on this machine's arithmetic"
                            : "";
    if (playback->last_good_tick == playback->divergence_tick)
        error_set(err, "departs at tick %" PRId64 ": the game does not end as recorded",
                  playback->divergence_tick);
    else
        error_set(err, "departs at tick %" PRId64 "; it last agreed at tick %" PRId64 "%s",
                  playback->divergence_tick, playback->last_good_tick, cause);
}

static enum source_state poll_input(struct source *source, const struct match *match,
                                    struct error *err)
{
    struct playback *playback = (struct playback *)source;
    if (!passes_run(playback, match) || !passes_end(playback, match)) {
        playback->has_diverged = true;
        playback->divergence_tick = match->tick;
    }
    if (playback->has_diverged && match->tick >= playback->divergence_tick) {
        describe_divergence(playback, match->game, err);
        return SOURCE_ERROR;
    }
    if (playback->run < playback->recording->run_count)
        return SOURCE_READY;
    return playback->recording->has_end ? SOURCE_END : SOURCE_WAIT;
}

static struct game_input take(struct source *source, const struct match *match)
{
    struct playback *playback = (struct playback *)source;
    const size_t size = match->game->state_size;
    if (match->tick == (int64_t)playback->snapshot_count * SNAPSHOT_SPACING) {
        playback->snapshots = memory_reserve(playback->snapshots, &playback->snapshot_capacity,
                                             playback->snapshot_count + 1, size);
        memcpy(playback->snapshots + playback->snapshot_count++ * size, match->state, size);
    }
    return playback->recording->runs[playback->run].input;
}

static int64_t length(const struct source *source)
{
    const struct playback *playback = (const struct playback *)source;
    return playback->has_diverged ? playback->divergence_tick
                                  : recording_ticks(playback->recording);
}

static void restore_snapshot(struct playback *playback, struct match *match, size_t index)
{
    const size_t size = match->game->state_size;
    memcpy(match->state, playback->snapshots + index * size, size);
    match->status = match->game->status(match->state);
    match->tick = (int64_t)index * SNAPSHOT_SPACING;

    const struct recording *recording = playback->recording;
    playback->run = 0;
    while (playback->run < recording->run_count &&
           recording->runs[playback->run].last_tick <= match->tick)
        playback->run++;
}

static void jump(struct source *source, struct match *match, int64_t tick)
{
    struct playback *playback = (struct playback *)source;
    if (playback->snapshot_count == 0)
        return;
    size_t nearest = tick > 0 ? (size_t)(tick / SNAPSHOT_SPACING) : 0;
    if (nearest >= playback->snapshot_count)
        nearest = playback->snapshot_count - 1;
    if (tick < match->tick || (int64_t)nearest * SNAPSHOT_SPACING > match->tick)
        restore_snapshot(playback, match, nearest);
}

static void destroy(struct source *source)
{
    free(((struct playback *)source)->snapshots);
    free(source);
}

struct source *playback_new(const struct recording *recording)
{
    static const struct source_type type = {
        .poll = poll_input, .take = take, .destroy = destroy, .length = length, .jump = jump};
    struct playback *playback = memory_new(1, sizeof *playback);
    playback->source = (struct source){&type, "REPLAY", "The recording does not check", -1};
    playback->recording = recording;
    return &playback->source;
}
