#include "engine/stored/playback.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SNAPSHOT_SPACING = 60 * TICKS_PER_SECOND };

static void depart(struct playback *playback, int64_t tick)
{
    playback->has_departed = true;
    playback->departure = tick;
}

static void check_end(struct playback *playback, const struct match *match)
{
    const struct recording *recording = playback->recording;
    if (playback->run == recording->run_count && recording->has_end &&
        (recording->end_tick != match->tick ||
         recording->end_hash != match->game->hash(match->state)))
        depart(playback, match->tick);
}

bool playback_begin(struct playback *playback, struct match *match,
                    const struct recording *recording, const struct game *game, void *subject,
                    const struct options *options, struct error *err)
{
    *playback = (struct playback){.recording = recording};
    struct options *recorded = options_copy(options);
    const bool begun =
        recording_configure(recording, game, recorded, err) &&
        match_begin_revision(match, game, subject, recorded, recording->revision, err);
    options_free(recorded);
    if (begun)
        check_end(playback, match);
    return begun;
}

void playback_free(struct playback *playback)
{
    free(playback->snapshots);
    *playback = (struct playback){0};
}

int64_t playback_length(const struct playback *playback)
{
    return playback->has_departed ? playback->departure : recording_ticks(playback->recording);
}

static void take_snapshot(struct playback *playback, const struct match *match)
{
    const size_t size = match->game->state_size;
    playback->snapshots = memory_reserve(playback->snapshots, &playback->snapshot_capacity,
                                         playback->snapshot_count + 1, size);
    memcpy(playback->snapshots + playback->snapshot_count++ * size, match->state, size);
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

bool playback_step(struct playback *playback, struct match *match)
{
    if (match->tick >= playback_length(playback))
        return false;
    if (match->status.is_over) {
        depart(playback, match->tick);
        return false;
    }

    const struct recording_run *run = &playback->recording->runs[playback->run];
    match_tick(match, run->input);
    if (match->tick == (int64_t)playback->snapshot_count * SNAPSHOT_SPACING)
        take_snapshot(playback, match);
    if (match->tick < run->last_tick)
        return true;

    playback->run++;
    if (run->check !=
        recording_check(run->last_tick, run->input, match->game->hash(match->state))) {
        depart(playback, match->tick);
        return true;
    }
    if (match->tick > playback->last_agreement)
        playback->last_agreement = match->tick;
    check_end(playback, match);
    return true;
}

void playback_seek(struct playback *playback, struct match *match, int64_t tick)
{
    if (playback->snapshot_count == 0 && match->tick == 0)
        take_snapshot(playback, match);
    if (playback->snapshot_count > 0) {
        size_t nearest = tick > 0 ? (size_t)(tick / SNAPSHOT_SPACING) : 0;
        if (nearest >= playback->snapshot_count)
            nearest = playback->snapshot_count - 1;
        if (tick < match->tick || (int64_t)nearest * SNAPSHOT_SPACING > match->tick)
            restore_snapshot(playback, match, nearest);
    }
    while (match->tick < tick && playback_step(playback, match))
        continue;
}

bool playback_explain(const struct playback *playback, struct error *err)
{
    if (playback->last_agreement == playback->departure)
        return error_set(err, "departs at tick %" PRId64 ": the game does not end as recorded",
                         playback->departure);
    return error_set(err, "departs at tick %" PRId64 "; it last agreed at tick %" PRId64,
                     playback->departure, playback->last_agreement);
}
