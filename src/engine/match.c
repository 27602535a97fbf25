#include "engine/match.h"

#include <assert.h>

/* So a recording has a check at least once a second. */
enum { LONGEST_RUN = TICKS_PER_SECOND };

bool match_begin(struct match *match, const struct game *game, void *subject,
                 const struct options *options, struct error *err)
{
    return match_begin_revision(match, game, subject, options, game_newest_revision(game, options),
                                err);
}

bool match_begin_revision(struct match *match, const struct game *game, void *subject,
                          const struct options *options, int revision, struct error *err)
{
    *match = (struct match){.game = game, .options = options_copy(options)};
    match->state = game->create(subject, match->options, revision, err);
    if (!match->state) {
        match_end(match);
        return false;
    }
    match->status = game->status(match->state);
    return true;
}

void match_end(struct match *match)
{
    if (match->state)
        match->game->destroy(match->state);
    if (match->options)
        options_free(match->options);
    recording_free(&match->recording);
    *match = (struct match){0};
}

void match_record(struct match *match)
{
    assert(match->tick == 0);
    if (match->game->settings) {
        struct recording empty = recording_new(match->game, match->options);
        match_record_on(match, &empty);
    }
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
}
