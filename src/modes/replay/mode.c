#include "modes/replay/mode.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/cabinet/runner.h"
#include "engine/stack.h"
#include "engine/stored/stored.h"
#include "modes/modes.h"

struct replay {
    struct recording recording;
    struct launch *game;
};

static void release(void *data)
{
    struct replay *replay = data;
    launch_close(replay->game);
    recording_free(&replay->recording);
    free(replay);
}

static bool open_game(struct replay *replay, const struct session *session, struct error *err)
{
    const struct recording *recording = &replay->recording;
    if (!recording->has_end)
        return error_set(err, "%s: cut short after tick %d, with no \"end\" line", recording->path,
                         (int)recording_ticks(recording));
    const struct mode *mode = mode_find(recording->game);
    if (!mode || mode->least_operands > 0)
        return recording_configure(recording, NULL, NULL, err);
    replay->game = launch_open(mode, NULL, 0, launch_options(mode), session, err);
    return replay->game &&
           recording_configure(recording, replay->game->subject.game, replay->game->options, err);
}

static struct replay *replay_new(const struct input *input, const struct session *session,
                                 struct error *err)
{
    struct replay *replay = memory_new(1, sizeof *replay);
    if (recording_parse(&replay->recording, input, err) && open_game(replay, session, err))
        return replay;
    release(replay);
    return NULL;
}

static bool push(struct scene *stack, const struct input *input, struct session *session,
                 struct error *err)
{
    struct replay *replay = replay_new(input, session, err);
    struct scene *scene =
        replay ? runner_replay(replay->game, &replay->recording, session, err) : NULL;
    if (scene)
        stack_push(stack, scene, release, replay);
    else if (replay)
        release(replay);
    return scene != NULL;
}

bool replay_push(struct scene *stack, const char *path, struct session *session, struct error *err)
{
    struct input input;
    if (!stored_load(&input, path, err))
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

static enum outcome print(struct launch *launch, struct session *session,
                          const struct printer *printer, struct error *err)
{
    struct replay *replay = replay_new(&launch->inputs[0], session, err);
    if (!replay)
        return OUTCOME_FAILED;
    const enum outcome outcome =
        runner_verify(replay->game, &replay->recording, session, printer, err);
    if (outcome != OUTCOME_DONE)
        error_prefix(err, "%s: ", launch->inputs[0].name);
    if (outcome == OUTCOME_NO)
        stored_report(session, err);
    release(replay);
    return outcome;
}

const struct mode replay_mode = {
    .name = "replay",
    .operands = "FILE",
    .summary = "watch a Centipede recording, or with --format verify it",
    .least_operands = 1,
    .most_operands = 1,
    .keys = (const struct key_group[]){{"Keys for watching", runner_watch_keys}, {0}},
    .show = show,
    .print = print,
};
