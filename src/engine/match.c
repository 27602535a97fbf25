#include "engine/match.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/safe_write.h"

/* So a recording has a check at least once a second. */
enum { LONGEST_RUN = TICKS_PER_SECOND };

bool match_check_options(const struct options *options, struct error *err)
{
    const char *path = options_text(options, "record");
    if (options_has(options, "ticks") && !options_flag(options, "bot"))
        return error_set(err, "--ticks stops the bot; add --bot");
    if (!path)
        return true;
    if (strcmp(path, "-") == 0)
        return error_set(err, "--record: '-' is standard input; name a file");
    if (options_integer(options, "ticks") > RECORDING_MOST_TICKS)
        return error_set(err, "--ticks is beyond the limit of a recording, %d hours or %d ticks",
                         RECORDING_MOST_HOURS, RECORDING_MOST_TICKS);
    return safe_write_check(path, err);
}

static bool begin(struct match *match, const struct launch *launch, int revision, struct error *err)
{
    const struct game *game = launch->subject.game;
    *match = (struct match){
        .game = game, .options = options_copy(launch->options), .revision = revision};
    match->state = game->create(launch->subject.data, match->options, revision, err);
    if (!match->state) {
        match_end(match);
        return false;
    }
    match->status = game->status(match->state);
    match->first_state = memory_copy(match->state, 1, game->state_size);
    if (game->medals)
        match->medals = game->medals(match->state);
    return true;
}

bool match_begin(struct match *match, const struct launch *launch, struct error *err)
{
    return begin(match, launch, game_newest_revision(launch->subject.game, launch->options), err);
}

bool match_begin_recorded(struct match *match, const struct recording *recording,
                          const struct mode *mode, struct error *err)
{
    const char *path = recording->path ? recording->path : "the recording";
    *match = (struct match){0};
    struct launch *launch = recording_header_open(&recording->header, mode, path, err);
    if (!launch)
        return false;
    if (!begin(match, launch, recording->header.revision, err)) {
        launch_close(launch);
        return error_prefix(err, "%s: its level: ", path);
    }
    match->own_launch = launch;
    return true;
}

void match_restart(struct match *match)
{
    memcpy(match->state, match->first_state, match->game->state_size);
    match->status = match->game->status(match->state);
    match->tick = match->ticks_waited = 0;
    match->input = (struct game_input){0};
    match->is_recorded = false;
    recording_free(&match->recording);
    match->recording = (struct recording){0};
}

void match_end(struct match *match)
{
    free(match->first_state);
    if (match->state)
        match->game->destroy(match->state);
    options_free(match->options);
    launch_close(match->own_launch);
    recording_free(&match->recording);
    *match = (struct match){0};
}

void match_record(struct match *match, const struct launch *launch)
{
    match_record_on(match,
                    &(struct recording){.header = recording_header_of(launch, match->revision)});
}

void match_record_on(struct match *match, struct recording *recording)
{
    assert(!match->is_recorded && recording_ticks(recording) == match->tick);
    match->is_recorded = true;
    match->recording = *recording;
    match->recording.end_tick = recording_ticks(recording);
    match->recording.end_hash = match->game->hash(match->state);
    *recording = (struct recording){0};
}

const struct recording *match_recording(struct match *match)
{
    assert(match->is_recorded);
    if (match->tick > recording_ticks(&match->recording) && match->tick <= RECORDING_MOST_TICKS)
        recording_add(&match->recording, (int32_t)match->tick, match->input,
                      match->game->hash(match->state));
    return &match->recording;
}

static bool ends_run(const struct match *match, struct game_input next)
{
    const struct game_input last = match->input;
    return next.dx != last.dx || next.dy != last.dy || next.fire != last.fire ||
           match->tick % LONGEST_RUN == 0;
}

void match_tick(struct match *match, struct game_input input)
{
    if (match->is_recorded && ends_run(match, input))
        match_recording(match);
    match->game->tick(match->state, input);
    match->status = match->game->status(match->state);
    match->input = input;
    match->tick++;
    match->ticks_waited += match->status.is_waiting;
}

enum medal match_medal(const struct match *match)
{
    const struct game_status *status = &match->status;
    return status->is_over && status->is_ranked
               ? medals_earned(&match->medals, match->game->ranking, status->results[0])
               : MEDAL_NONE;
}
