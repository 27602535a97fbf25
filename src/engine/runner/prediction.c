#include "engine/runner/prediction.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

/* Returns how many of the ticks may be shown. If not all, the copy has gone one too far. */
static int play_ahead(void *copy, const struct match *match, struct controls controls,
                      struct point screen, int ticks)
{
    const struct game *game = match->game;
    memcpy(copy, match->state, game->state_size);
    for (int played = 0; played < ticks; played++) {
        game->tick(copy, controls_input(&controls, game, copy, screen));
        const struct game_status status = game->status(copy);
        const bool has_setback = status.setbacks > match->status.setbacks;
        if (status.is_over || (has_setback && !game->undo_setback))
            return played;
        if (has_setback)
            game->undo_setback(copy);
    }
    return ticks;
}

void prediction_update(struct prediction *prediction, const struct match *match,
                       const struct controls *controls, struct point screen, int ticks)
{
    const struct game *game = match->game;
    if (ticks == 0) {
        prediction_free(prediction);
        return;
    }
    if (!prediction->state)
        *prediction = (struct prediction){memory_copy(match->state, 1, game->state_size),
                                          memory_new(1, game->state_size), match->tick};
    void *shown = prediction->before, *before = prediction->state;
    const int showable = play_ahead(shown, match, *controls, screen, ticks);
    if (showable < ticks)
        play_ahead(shown, match, *controls, screen, showable);

    const int64_t present = match->tick + ticks;
    if (game->smooth_prediction)
        game->smooth_prediction(
            shown, match->state, before,
            (int)clamp((double)(present - prediction->tick), 0, TICKS_PER_SECOND));
    *prediction = (struct prediction){shown, before, present};
}

void prediction_free(struct prediction *prediction)
{
    free(prediction->state);
    free(prediction->before);
    *prediction = (struct prediction){0};
}
