#include "modes/replay/mode.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "engine/runner/headless.h"
#include "engine/runner/runner.h"
#include "engine/stack.h"
#include "engine/storage/playback.h"

static void release(void *recording)
{
    recording_free(recording);
    free(recording);
}

static struct recording *read_whole(const struct input *input, struct error *err)
{
    struct recording *recording = memory_new(1, sizeof *recording);
    if (recording_parse(recording, input, err)) {
        if (recording->has_end)
            return recording;
        error_set(err,
                  "%s: cut short after tick %d, with no \"end\" line; if it is a suspended game, "
                  "finish it first",
                  recording->path, (int)recording_ticks(recording));
    }
    release(recording);
    return NULL;
}

static const struct mode *mode_of(const struct recording *recording, const struct session *session)
{
    return launch_find_mode(session->modes, recording->header.game);
}

static bool push(struct scene *stack, const struct input *input, struct session *session,
                 struct error *err)
{
    struct recording *recording = read_whole(input, err);
    struct match match;
    if (!recording)
        return false;
    if (!match_begin_recorded(&match, recording, mode_of(recording, session), err)) {
        release(recording);
        return false;
    }
    stack_push(stack, runner_watch(&match, playback_new(recording), session), release, recording);
    return true;
}

bool replay_push(struct scene *stack, const char *path, struct session *session, struct error *err)
{
    struct input input;
    if (!file_load_regular(&input, path, err))
        return false;
    const bool pushed = push(stack, &input, session, err);
    input_free(&input);
    return pushed;
}

static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    struct scene *stack = stack_new();
    if (push(stack, &launch->inputs[0], session, err))
        return stack;
    stack->type->destroy(stack);
    return NULL;
}

static enum mode_outcome print(struct launch *launch, struct session *session,
                               const struct mode_printer *printer, struct error *err)
{
    struct recording *recording = read_whole(&launch->inputs[0], err);
    if (!recording)
        return OUTCOME_FAILED;
    const enum mode_outcome outcome =
        headless_replay(recording, mode_of(recording, session), session, printer, err);
    if (outcome == OUTCOME_NO)
        session_report(session, err);
    release(recording);
    return outcome;
}

const struct mode replay_mode = {
    .name = "replay",
    .operands = "FILE",
    .summary = "watch the recording of a game, or with --format verify it",
    .least_operands = 1,
    .most_operands = 1,
    .keys = (const struct key_group[]){{"Keys for watching", runner_watch_keys}, {0}},
    .show = show,
    .print = print,
};
